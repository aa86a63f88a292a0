"""Finds the line that starts a record, and any set-up that has strayed into the title above it."""

import re
from collections.abc import Sequence

from wizardtable.engine.errors import IllegalMove, RecordError
from wizardtable.engine.games import GAMES
from wizardtable.engine.players import read_players
from wizardtable.engine.rules import Rules
from wizardtable.engine.setups import read_option, setup_lines
from wizardtable.engine.text import Word, cite, listed, split_words

_AMOUNT = r"(?:\d++|(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty)\b)"


def find_game(lines: Sequence[str]) -> tuple[Rules, int]:
    """The game, and the index of its line."""
    near_miss = None
    for index, line in enumerate(lines):
        texts = [word.text.casefold() for word in loose_words(line)] if "game" in line.casefold() else []
        if texts[:1] == ["game"]:
            if len(texts) == 2 and texts[1] in GAMES:
                return GAMES[texts[1]], index
            near_miss = index
    starts = listed(f'"game {name}"' for name in GAMES)
    if near_miss is not None:
        raise RecordError(
            near_miss + 1, f"{cite(lines[near_miss].strip())} names no game; write just {starts}"
        )
    if "\0" in lines[0]:
        raise RecordError(1, "this is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    raise RecordError(1, f"no line starts a game; begin the record with {starts}")


def check_title(rules: Rules, title: Sequence[str], literally: bool) -> None:
    keywords = ["players", *setup_lines(rules)]
    for index, line in enumerate(title):
        folded = line.casefold()
        if not any(keyword in folded for keyword in keywords):
            continue
        if _is_setup_line(rules, loose_words(line)):
            raise RecordError(
                index + 1, f"this set-up line is above the game line; move it below game {rules.name}"
            )
        if not literally and (meant := _meant_setup(rules, line)):
            raise RecordError(
                index + 1,
                f"this looks like set-up, but is above the game line; below game {rules.name} write a line "
                f"such as: {meant} (or start this one with # if it is a title)",
            )


def loose_words(line: str) -> list[Word]:
    """The words of a line that may be free text, such as a title. Empty if it cannot be split."""
    try:
        return split_words(line)
    except IllegalMove:
        return []


def _is_setup_line(rules: Rules, words: Sequence[Word]) -> bool:
    key = words[0].text.casefold() if words else ""
    try:
        if key == "players":
            read_players(rules, words[1:], literally=True)
        elif option := setup_lines(rules).get(key):
            read_option(key, option, words[1:])
        else:
            return False
    except IllegalMove:
        return False
    return True


def _meant_setup(rules: Rules, line: str) -> str | None:
    """The set-up line that a line such as "Lives: 10 each" or "10 lives each" tries to be."""
    if re.match(r"[^\w#]*+players\s*+[:=]\s*+[^\s#]", line, re.IGNORECASE):
        return "players Ann Bo"
    plain = " ".join(word.text for word in loose_words(line)).casefold()
    for key, option in setup_lines(rules).items():
        is_word = isinstance(option.default, str)
        value = "|".join(map(str, option.allowed)) if is_word else _AMOUNT
        found = re.match(rf"\W*+(?:start\w* )?{key}\W++(?:(?:each|of|is|are)\W++)?({value})", plain)
        if found := found or re.fullmatch(rf"({value}) {key}(?: each| per \w+)?\W*+", plain):
            is_usable = is_word or found[1] in map(str, option.allowed)
            return f"{key} {found[1] if is_usable else option.default}"
    return None
