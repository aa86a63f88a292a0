"""Reads a Fireball deck from a TOML file."""

from pathlib import Path
from typing import Any

from wizardtable.engine.dealt import Card, DeckError, make_deck
from wizardtable.engine.text import cite
from wizardtable.firmware.config.tomlfile import read_toml
from wizardtable.firmware.errors import UserError

EXAMPLE_DECK = Path(__file__).with_name("example-deck.toml")


def read_deck(path: Path = EXAMPLE_DECK) -> tuple[Card, ...]:
    try:
        return make_deck(read_toml(path, _kinds))
    except DeckError as error:
        raise UserError(f"{path}: {error}") from None


def _kinds(document: dict[str, Any]) -> list[dict[str, Any]]:
    document = _lower_keys(document)
    for key in document:
        if key != "card":
            raise DeckError(f"a deck has no {cite(key)}; start each kind of card with a line [[card]]")
    kinds = document.get("card")
    if not kinds:
        raise DeckError(
            "it lists no cards; for a deck to start from, run: wizard-table simulate --example-deck"
        )
    if not isinstance(kinds, list) or not all(isinstance(kind, dict) for kind in kinds):
        raise DeckError("start each kind of card with a line [[card]], in double brackets")
    return [_lower_keys(kind) for kind in kinds]


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.casefold() in lowered:
            raise DeckError(f"{cite(key)} is written in two ways; keep to small letters, and give it once")
        lowered[key.casefold()] = value
    return lowered
