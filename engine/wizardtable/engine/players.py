"""Reads and writes the `players` line, which people type in many ways."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.names import JOINERS, check_names, write_name
from wizardtable.engine.rules import Rules
from wizardtable.engine.text import Word, cite

_NUMBER = re.compile(r"[(\[]?(\d{1,9})[)\]]?[:.x]?")
_NAME_AND_NUMBER = re.compile(r"([^:=(]+)[:=(](\d{1,9})\)?")


def read_players(rules: Rules, words: Sequence[Word], literally: bool = False) -> tuple[str, ...]:
    """The names on a `players` line. With `literally`, as for a stored game, every word is a name."""
    if not literally:
        words = _without_joiners(words)
        _refuse_numbers(rules, words)
    has_commas = any(word.after_comma for word in words[1:])
    for first, second in pairwise(words):
        if has_commas and not (first.quoted or second.quoted or second.after_comma):
            raise IllegalMove(
                "this line mixes spaces with other separators; put a comma between two players, "
                f"and a name with spaces in quotes: {cite(f'{first.text} {second.text}')}"
            )
    bare = [word.text for word in words if not word.quoted]
    if any(text[0] in "'’" for text in bare) and any(text[-1] in "'’" for text in bare):
        raise IllegalMove('an apostrophe is a letter of a name; use double quotes, as in "Mary Jo"')
    return check_names(rules, [word.text for word in words])


def write_players(names: Sequence[str]) -> str:
    if all(map(str.isdecimal, names)):
        return " ".join(["players", *names])
    written = (f'"{name}"' if _NUMBER.fullmatch(name) else write_name(name) for name in names)
    return " ".join(["players", *written])


def advise_players(names: Sequence[str]) -> str:
    """A `players` line to suggest in an error message, short and printable whatever was typed."""
    return write_players([cite(name)[1:-1] for name in names[:8]])


def split_at_commas(words: Sequence[Word]) -> list[str]:
    """Splits a list of names at commas and joining words, but not at spaces."""
    pieces = (("\n" if word.after_comma else " ") + word.text for word in _without_joiners(words))
    return [name.strip() for name in "".join(pieces).split("\n") if name]


def _without_joiners(words: Sequence[Word]) -> list[Word]:
    """Drops joining words and list numbers ("and", "2."), and counts each of them as a comma."""
    kept: list[Word] = []
    is_joined = False
    for word in words:
        place = len(kept) + 1
        if not word.quoted and word.text.casefold() in (*JOINERS, f"{place}.", f"{place})"):
            is_joined = True
        else:
            kept.append(word._replace(after_comma=word.after_comma or is_joined))
            is_joined = False
    return kept


def _refuse_numbers(rules: Rules, words: Sequence[Word]) -> None:
    found = [None if word.quoted else _NUMBER.fullmatch(word.text) for word in words]
    numbers = [str(int(number[1])) for number in found if number]
    names = [word.text.rstrip(":=") for word, number in zip(words, found, strict=True) if not number]
    pairs = [pair for word in words if not word.quoted and (pair := _NAME_AND_NUMBER.fullmatch(word.text))]
    if not names or len(words) < 2:
        return
    if len(pairs) == len(words):
        raise _numbers_after(rules, [pair[1] for pair in pairs], [pair[2] for pair in pairs])
    has_adjacent_numbers = any(first and second for first, second in pairwise(found))
    if len(numbers) > 1 and found[-1] and not found[0] and not has_adjacent_numbers:
        groups = "".join(
            "\n" if number else f" {word.text}" for word, number in zip(words, found, strict=True)
        )
        raise _numbers_after(rules, [name.strip(" :=") for name in groups.split("\n")[:-1]], numbers)
    if found[0] and len(names) > 1:
        is_numbered = numbers == [str(place + 1) for place in range(len(names))]
        if is_numbered or int(numbers[0]) in (*rules.players, len(names)):
            raise IllegalMove(
                f"players takes only names, not a count; write: {advise_players(names)} "
                f'(or "{numbers[0]}" in quotes, if that is a name)'
            )


def _numbers_after(rules: Rules, names: Sequence[str], numbers: Sequence[str]) -> IllegalMove:
    own_lines = [" ".join([key, *numbers]) for key, option in rules.options.items() if option.per_player]
    lines = " and under it: ".join([advise_players(names), *own_lines[:1]])
    return IllegalMove(
        f"players takes no number after a name; write: {lines} "
        f"(or {cite(f'{names[0]} {numbers[0]}')} in quotes, if that is one name)"
    )
