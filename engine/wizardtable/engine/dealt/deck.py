"""A Fireball deck, checked and built from its owner's list of cards."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.fireball import MAX_POINTS
from wizardtable.engine.text import cite, listed

EFFECTS = ("fireball", "redirect", "cover", "counter")
MAX_CARDS = 1000
MAX_NAME_LENGTH = 40
_KEYS = ("name", "count", "effect", "damage")
_AS_PRINTED = {"take cover": "cover", "counterspell": "counter"}


class DeckError(ValueError):
    """A deck that cannot be read or played. The message names the cause and the fix."""


class Card(NamedTuple):
    name: str
    effect: str
    # What a redirect adds to the fireball.
    damage: int = 0


def make_deck(kinds: Sequence[Mapping[str, object]]) -> tuple[Card, ...]:
    """Every card of a deck, from the name, count, effect and damage of each kind."""
    cards: list[Card] = []
    for number, kind in enumerate(kinds, 1):
        name = kind.get("name")
        try:
            card, count = _read_kind(kind)
        except DeckError as error:
            label = f" ({cite(name)})" if isinstance(name, str) else ""
            raise DeckError(f"card {number}{label}: {error}") from None
        cards += [card] * count
        if len(cards) > MAX_CARDS:
            raise DeckError(f"the deck has over {MAX_CARDS} cards, which is the most; check the counts")
    if not any(card.effect == "fireball" for card in cards):
        raise DeckError('no game could end, since the deck has no fireballs; add some: effect = "fireball"')
    # Sorted, so that a seed deals the same game however the list is ordered.
    return tuple(sorted(cards, key=lambda card: (card.effect, card.damage, card.name)))


def _read_kind(kind: Mapping[str, object]) -> tuple[Card, int]:
    for key in kind:
        if key not in _KEYS:
            raise DeckError(f"a card has no {cite(key)}; it has {listed(_KEYS, 'and')}")
    for key in ("name", "count", "effect"):
        if key not in kind:
            raise DeckError(f"{key} is missing; every card needs name, count and effect")
    name, effect = _text(kind, "name"), unicodedata.normalize("NFKC", _text(kind, "effect")).casefold()
    if not 1 <= len(name) <= MAX_NAME_LENGTH or "Cc" in map(unicodedata.category, name):
        raise DeckError(f"name must be 1 to {MAX_NAME_LENGTH} printable characters")
    effect = _AS_PRINTED.get(effect, effect)
    if effect not in EFFECTS:
        raise DeckError(f"effect cannot be {cite(effect)}; give {listed(EFFECTS)}")
    damage = _number(kind, "damage", -MAX_POINTS, MAX_POINTS)
    if damage and effect != "redirect":
        raise DeckError(f"only a redirect changes the damage; take damage off this {effect} card")
    return Card(name, effect, damage), _number(kind, "count", 0, MAX_CARDS)


def _text(kind: Mapping[str, object], key: str) -> str:
    value = kind[key]
    if not isinstance(value, str):
        raise DeckError(f"{key} must be text, in double quotes")
    return " ".join(value.split())


def _number(kind: Mapping[str, object], key: str, least: int, most: int) -> int:
    value = kind.get(key, 0)
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?\d{1,9}\s*", value):
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise DeckError(f"{key} must be a whole number from {least} to {most}")
    return value
