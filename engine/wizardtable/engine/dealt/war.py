"""Wizard's War with a virtual pile of cards for each player."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from wizardtable.engine.dealt.steps import Outcome, Seed, Step, WarTable
from wizardtable.engine.rules import Move, leaders
from wizardtable.engine.setups import make_setup
from wizardtable.engine.war import RANKS, RULES, SUITS, TieStep, War, judge, rank_name

MAX_BATTLES = 10_000
# Each sign beats the one before it, and the first beats the last.
SIGNS = ("rock", "paper", "scissors")
_WINS = [Move("win", (seat,)) for seat in range(max(RULES.players))]


def judge_signs(signs: Sequence[int]) -> list[int]:
    """The indexes of the signs that nobody beat, or all of them if every sign was beaten."""
    unbeaten = [place for place, sign in enumerate(signs) if (sign + 1) % len(SIGNS) not in signs]
    return unbeaten or list(range(len(signs)))


class WarDealer:
    unit = "battle"

    def __init__(self, names: Sequence[str], deck: int | None = None, limit: int = MAX_BATTLES) -> None:
        self.setup = make_setup("war", names, {} if deck is None else {"deck": deck})
        self.limit = limit
        self._opening = cast(War, RULES.start(self.setup))

    def play(self, seed: Seed) -> Outcome:
        game = _DealtWar(self._opening, seed)
        moves = list(game.moves(self.limit))
        counts = {"ties": game.ties, "first_battle_ties": int(moves[0].word == "tie")}
        return Outcome(moves, game.state, game.state.battles, counts, moves[-1].word == "winner")

    def walk(self, seed: Seed) -> Iterator[Step]:
        game = _DealtWar(self._opening, seed)
        before = game.state
        seats = range(len(before.names))
        face_down = [0 for _ in seats]

        def table(face_up: dict[int, str], ranks: Sequence[int] = ()) -> WarTable:
            piles, shown = tuple(map(len, game.piles)), tuple(map(face_up.get, seats))
            return WarTable(piles, shown, tuple(ranks), tuple(face_down), game.state.pot)

        yield Step("deal", None, before, before, table({}))
        for move in game.moves(self.limit):
            names = [SIGNS[shown] if before.phase == "rps" else rank_name(shown) for shown in game.shown]
            face_up = dict(zip(before.contenders, names, strict=False))
            if before.phase == "tie" and before.tie_step:
                for seat, laid in zip(before.contenders, before.tie_step.laid, strict=True):
                    face_down[seat] += max(0, laid - 1)
            yield Step(move.word, move, before, game.state, table(face_up, game.shown))
            before = game.state
            if not before.pot:
                face_down = [0 for _ in seats]
        yield Step("result", None, before, before, table({}))


class _DealtWar:
    def __init__(self, opening: War, seed: Seed) -> None:
        self.state = opening
        self._rng = Random(seed)
        deck = [rank for rank in RANKS[opening.deck] for _ in range(SUITS)]
        self._rng.shuffle(deck)
        each = opening.cards[0]
        self.piles = [deque(deck[seat * each : (seat + 1) * each]) for seat in opening.playing]
        # The ranks or signs that the latest move judged, in the order of its contenders.
        self.shown: list[int] = []
        self.ties = 0
        self._top_card: dict[int, int] = {}

    def moves(self, limit: int) -> Iterator[Move]:
        """Plays the game, and yields each move once it is made."""
        state, piles, rng = self.state, self.piles, self._rng
        pot: list[int] = []
        while (phase := state.phase) != "over":
            seats = state.contenders
            if phase == "rps":
                self.shown = [rng.randrange(len(SIGNS)) for _ in seats]
                best = judge_signs(self.shown)
            elif phase == "tie":
                self.shown = [self._top_card[seat] for seat in seats]
                best = judge(self.shown)
            elif state.battles < limit:
                self.shown = [piles[seat].popleft() for seat in seats]
                pot = self.shown.copy()
                best = judge(pot)
            else:
                yield self._stop()
                return
            if len(best) == 1:
                taker = seats[best[0]]
                move = _WINS[taker]
                state = state.apply(move)
                self._pick_up(taker, pot)
            else:
                move = Move("tie", tuple(seats[place] for place in best))
                if phase != "rps":
                    self.ties += 1
                    self._top_card.update(zip(seats, self.shown, strict=True))
                state = state.apply(move)
                self._lay(move.seats, state, pot)
            self.state = state
            yield move

    def _lay(self, tied: Sequence[int], after: War, pot: list[int]) -> None:
        """Moves the cards that the rules ask of the tied players."""
        short, laid = cast(TieStep, after.tie_step)
        for seat in short:
            pot += self.piles[seat]
            self.piles[seat].clear()
        for seat, count in zip(after.contenders, laid, strict=False):
            # A player with nothing to lay keeps the card that is face up.
            if count:
                pot += [self.piles[seat].popleft() for _ in range(count)]
                self._top_card[seat] = pot[-1]
        if not after.pot:
            self._pick_up(next(seat for seat in tied if seat not in short), pot)

    def _pick_up(self, seat: int, pot: list[int]) -> None:
        # The pot is shuffled, or a game could loop for ever. For two cards, a coin toss is a cheaper shuffle.
        if len(pot) > 2:
            self._rng.shuffle(pot)
        elif self._rng.random() < 0.5:
            pot.reverse()
        self.piles[seat].extend(pot)

    def _stop(self) -> Move:
        move = Move("winner", leaders(self.state))
        self.state, self.shown = self.state.apply(move), []
        return move
