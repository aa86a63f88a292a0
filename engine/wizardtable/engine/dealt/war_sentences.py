"""What happened in a step of Wizard's War, and why, for a child."""

from collections.abc import Iterable, Mapping, Sequence

from wizardtable.engine.rules import Move
from wizardtable.engine.text import listed
from wizardtable.engine.war import FACE_DOWN, War


def deal(state: War) -> str:
    spare = f", with {state.removed} left over for the box" if state.removed else ""
    return f"Everyone gets a pile of {state.cards[0]} cards, face down{spare}."


def showdown(move: Move, before: War, after: War, face_up: Mapping[int, str], ranks: Sequence[int]) -> str:
    """`face_up` names what each contender showed, and `ranks` gives the same in order, as numbers."""
    who = _names(before, move.seats)
    if move.word == "winner":
        return f"After {after.battles} battles it is time to stop and count the cards."
    if move.word == "win":
        return f"{_win(move.seats[0], before, face_up)}{_knocked_out(before, after)}."
    if before.phase == "rps":
        return f"Nobody wins this rock, paper, scissors, so {who} go again."
    tied = [rank for seat, rank in zip(before.contenders, ranks, strict=True) if seat in move.seats]
    cards = listed(dict.fromkeys(f"{face_up[seat]}s" for seat in move.seats), "and")
    upset = ", which beats even a higher card" if max(ranks) > max(tied) else ""
    return f"{who} tie with {cards}{upset}, {_after_tie(move.seats, after)}."


def result(state: War) -> str:
    who = _names(state, state.winners)
    if len(state.winners) > 1:
        return f"{who} have the most cards, and share the win!"
    return f"{who} has {'all the' if len(state.playing) == 1 else 'the most'} cards, and wins the war!"


def _win(seat: int, before: War, face_up: Mapping[int, str]) -> str:
    name, card = before.names[seat], face_up[seat]
    pot = before.pot or len(face_up)
    taken = "both cards" if pot == 2 else f"all {pot} cards"
    if before.phase == "rps" or len(face_up) == 2:
        beaten = next(shown for other, shown in face_up.items() if other != seat)
        return f"{name} takes {taken}, because {card} beats {beaten}"
    return f"{name} takes {taken}, because {card} is the highest"


def _knocked_out(before: War, after: War) -> str:
    out = [seat for seat in before.playing if seat not in after.playing]
    return f", and {_names(after, out)} {'is' if len(out) == 1 else 'are'} out of cards" if out else ""


def _after_tie(tied: Sequence[int], after: War) -> str:
    assert after.tie_step is not None
    short, laid = after.tie_step
    going_on = _names(after, (seat for seat in tied if seat not in short))
    if short:
        outcome = f"only {going_on} go on" if after.pot else f"{going_on} takes everything"
        return f"but {_names(after, short)} cannot lay three cards, so {outcome}"
    if not laid:
        return "but have no cards left, so they play rock, paper, scissors"
    if min(laid) > FACE_DOWN:
        return "so each lays three cards face down and one face up"
    return "so they lay up to four more cards, the last one face up"


def _names(state: War, seats: Iterable[int]) -> str:
    return listed((state.names[seat] for seat in seats), "and")
