"""What happened in a step of Fireball, and why, for a child."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from wizardtable.engine.dealt.deck import Card
from wizardtable.engine.fireball import COVER, Fireball
from wizardtable.engine.rules import Move
from wizardtable.engine.text import listed


class Event(NamedTuple):
    # The move's word, or deal, draw, discard, reshuffle or result.
    kind: str
    seat: int | None = None
    shown: Mapping[int, Sequence[Card]] = {}
    move: Move | None = None


def tell(event: Event, before: Fireball, after: Fireball) -> str:
    if event.seat is None:
        if event.kind == "reshuffle":
            return "The pile has run low, so the used cards are shuffled and go back under it."
        return _blast(cast(Move, event.move), before, after) if event.kind == "blast" else _result(after)
    name, cards = after.names[event.seat], event.shown.get(event.seat, ())
    if event.kind == "deal":
        return f"Every wizard gets two cards, never a fireball, and {name} goes first."
    if event.kind == "draw":
        if len(cards) > 1:
            return f"{name} starts a new round with two cards, and keeps both: {_named(cards)}."
        return f"{name} draws {_named(cards)} and keeps it, because it is not a fireball."
    if event.kind == "discard":
        return f"{name} may only hold five cards, and throws away {_named(cards)}."
    if after.phase == "flight":
        return f"{name} {_throw(event.kind, cards, before, after)}."
    return f"{name} {_landing(event.kind, event.seat, cards, before, after)}."


def _throw(kind: str, cards: Sequence[Card], before: Fireball, after: Fireball) -> str:
    target = after.names[cast(int, after.target)]
    if kind == "overcharge":
        return (
            f"draws two fireballs at once, so an overcharged one flies at {target} with {after.damage} damage"
        )
    if kind == "fireball":
        kept = [card for card in cards if card.effect != "fireball"]
        drawn = f"{_named(kept)} and a fireball" if kept else "a fireball"
        return f"draws {drawn}, which must be thrown now, and aims it at {target}"
    change = "still at" if after.damage == before.damage else "up to"
    if after.damage < before.damage:
        change = "down to"
    return f"plays {_named(cards)} to send the fireball at {target}, {change} {after.damage} damage"


def _landing(kind: str, seat: int, cards: Sequence[Card], before: Fireball, after: Fireball) -> str:
    loss = f"loses {_lives(before.lives[seat] - after.lives[seat])}"
    if not after.lives[seat]:
        loss = (
            "loses their last life"
            if before.lives[seat] == 1
            else f"loses their last {before.lives[seat]} lives"
        )
    if kind == "counter":
        return f"plays {_named(cards)}, so the fireball fizzles out and nobody is hurt"
    if kind == "cover":
        return f"plays {_named(cards)}, which stops up to {COVER} damage, and {loss}"
    if kind == "hit":
        return f"has no cards to play, so is hit and {loss}"
    price = ", but may draw only one card" if after.lives[seat] else ""
    return f"takes the hit on purpose to save cards and {loss}{price}"


def _blast(move: Move, before: Fireball, after: Fireball) -> str:
    drawn = move.numbers[0]
    start = "A wizard is out, so the others draw a card each"
    if not drawn:
        return f"{start}: no fireballs, so nobody is hurt."
    fallen = [after.names[seat] for seat in before.playing if seat not in after.playing]
    end = f", which puts out {listed(fallen, 'and')}" if fallen else ""
    return f"{start}: {drawn} fireball{'s' * (drawn > 1)}, so they all lose {_lives(drawn)}{end}."


def _result(state: Fireball) -> str:
    if state.phase != "over":
        return "This game has gone on so long that the wizards stop, with no winner."
    if not state.winners:
        return "The blast left no wizard standing, so it is a draw."
    return f"{state.names[state.winners[0]]} is the last wizard standing, and wins!"


def _named(cards: Sequence[Card]) -> str:
    return listed((card.name for card in cards), "and")


def _lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count or 'no'} lives"
