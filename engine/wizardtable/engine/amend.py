"""Fireball's `amend`: an old fireball lands another way, and every later move is judged again."""

from itertools import islice
from typing import Literal, NamedTuple, cast

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.fireball import LANDINGS, MAX_POINTS, Fireball
from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import AMEND, Move

# How many moves back an amendment may reach, and how many a game may have. They bound the time of a replay.
REACH, MAX_AMENDMENTS = 2000, 200


class Round(NamedTuple):
    """A fireball that landed, counted from 1. Only a countered one can lack a target."""

    number: int
    landing: str
    target: int | None
    damage: int

    def as_move(self) -> Move:
        """The `amend` move that makes the round land this way."""
        assert self.target is not None
        return Move(AMEND, (self.target,), (self.number, LANDINGS.index(self.landing), self.damage))


class LaterMoveIllegal(IllegalMove):
    """After the amendment, the later move `played` would be made in `state`, where it is illegal.

    `why` is one of:
    - over: the game would have ended before it
    - blast due: `seat` would have died just before it, and a blast would come first
    - no blast: it is a blast, and nobody would have died
    - big blast: it is a blast of more cards than there would be survivors
    - out: it names `seat`, who would be out
    - lives: it would take `seat` above 99, or kill them in flight
    """

    def __init__(self, reason: str, played: Played, state: Fireball) -> None:
        where = f"after fireball {played.rounds}"
        super().__init__(
            f"then the {played.move.word} {where} would be illegal ({reason.partition(';')[0]}); "
            "undo back to it, or put the lives right with life"
        )
        self.played, self.state = played, state
        self.why, self.seat = _why(played.move, state)


Why = Literal["over", "blast due", "no blast", "big blast", "out", "lives"]


def _why(move: Move, state: Fireball) -> tuple[Why, int | None]:
    if state.phase == "over":
        return "over", None
    if move.word == "blast":
        return "big blast" if state.phase == "blast" else "no blast", None
    if state.phase == "blast":
        return "blast due", state.first_fallen
    out = [seat for seat in move.seats if not state.lives[seat]]
    return ("out", out[0]) if out else ("lives", move.seats[0])


def round_of(played: Played) -> Round | None:
    """The round that this move ended, if it was a landing."""
    move, before = played.move, cast(Fireball, played.before)
    if move.word not in LANDINGS:
        return None
    return Round(played.rounds, move.word, move.seats[0] if move.seats else before.target, before.damage)


def amended(last: Played | None, amendment: Move) -> Played:
    """The new last move, after the amendment. Raises IllegalMove, or LaterMoveIllegal."""
    number, landing, damage = amendment.numbers
    if last and last.after.phase == "flight":
        raise IllegalMove("amend cannot be played now: a fireball is flying; land it first")
    if not last or not last.rounds:
        raise IllegalMove("no fireball has landed yet, so there is none to amend")
    if not 1 <= number <= last.rounds:
        raise IllegalMove(f"there is no fireball {number}; those that have landed are 1 to {last.rounds}")
    if not 0 <= damage <= MAX_POINTS:
        raise IllegalMove(f"the damage cannot be {damage}; give 0 to {MAX_POINTS}")
    moves = [played for played in islice(newest_first(last), REACH) if played.rounds >= number]
    old = moves.pop()
    if old.rounds != number or old.move.word not in LANDINGS:
        raise IllegalMove(f"fireball {number} is over {REACH:,} moves back; put the lives right with life")
    move = Move(LANDINGS[landing], amendment.seats)
    before = cast(Fireball, old.before)._replace(damage=damage)
    state = before.apply(move)
    tip = Played(move, before, state, old.previous, number)
    for played in reversed(moves):
        # Keep the damage that each later move was played with, since its round may have been amended too.
        if state.damage != (damage := cast(Fireball, played.before).damage):
            state = state._replace(damage=damage)
        try:
            before, state = state, state.apply(played.move)
        except IllegalMove as error:
            raise LaterMoveIllegal(str(error), played, state) from None
        tip = Played(played.move, before, state, tip, played.rounds)
    tip.amendment, tip.before_step = amendment, last
    return tip
