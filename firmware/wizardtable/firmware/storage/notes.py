"""What a game file holds beyond its record: comments of the form `#: key JSON`. The last for a key counts."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from wizardtable.engine import Match

NOTE = "#: "
# docs/storage.md says what each key holds.
UID, ALIASES, DERIVED, CLOCK = "uid", "aliases", "derived", "clock"
NAMES, RENAMES, SERIES, WINS, OPENING = "names", "renames", "series", "wins", "opening"
DAMAGED, FAULT, NOTICE, UNPLAYED, LATE = "damaged", "fault", "notice", "unplayed", "late"
# The notes that hold wins by name, and so change with a rename.
SCORE = (WINS, OPENING)
MAX_STORED_NUMBER = 10**15 - 1
_MAX_DEPTH = 20


def write_notes(notes: Mapping[str, object]) -> str:
    return "".join([f"{NOTE}{key} {json.dumps(value)}\n" for key, value in notes.items()])


def read_notes(lines: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """The notes, and the keys of those that cannot be read."""
    written = dict(line[len(NOTE) :].partition(" ")[::2] for line in lines if line.startswith(NOTE))
    notes = {}
    for key, value in written.items():
        try:
            notes[key] = read_json(value)
        except ValueError:
            continue
    # Any other key may be a comment that only looks like a note.
    return notes, [
        key for key in written if key not in notes and (key == NAMES or written[key][:1].isdecimal())
    ]


def read_note(notes: Mapping[str, Any], key: str, default: int) -> int:
    value = notes.get(key)
    return value if type(value) is int and value >= 0 else default


def read_word(notes: Mapping[str, Any], key: str) -> str | None:
    value = notes.get(key)
    return value if isinstance(value, str) else None


def read_wins(notes: Mapping[str, Any], key: str) -> Counter[str]:
    wins = notes.get(key)
    return Counter({name: read_note(wins, name, 0) for name in wins} if isinstance(wins, dict) else {})


def scoring_seats(match: Match, notes: Mapping[str, Any]) -> tuple[int, ...]:
    """The winners, unless the device ended the game with its first move."""
    last = match.last
    is_unplayed = notes.get(UNPLAYED) and last and last.number == 1 and last.move.word == "winner"
    return () if is_unplayed else match.state.winners


def read_json(text: str) -> Any:
    """Raises ValueError, also for numbers and nesting that would trouble the code that uses them."""
    try:
        value = json.loads(text, parse_int=_small_number)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    level = [value]
    for _ in range(_MAX_DEPTH):
        holders = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        if not (level := [item for holder in holders for item in holder]):
            return value
    raise ValueError("it is nested too deeply")


def _small_number(digits: str) -> int:
    if abs(float(digits)) > MAX_STORED_NUMBER:
        raise ValueError("a number in it is too large")
    return int(digits)
