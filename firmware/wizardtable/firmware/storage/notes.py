"""What a game file holds beyond its record: comments of the form `#: key JSON`. The last for a key counts."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

Value = TypeVar("Value")

NOTE = "#: "
# docs/storage.md says what each key holds. The games have two more of their own.
UID, PEOPLE, SERIES, DAY, FIRST, CLOCK = "uid", "people", "series", "day", "first", "clock"
UNPLAYED, DAMAGED, OLD = "unplayed", "damaged", "old"
# In the `old` note: the series' wins before this game, and those of them whose games are gone, by person.
WINS, OPENING = "wins", "opening"
MAX_STORED_NUMBER = 10**15 - 1
# Parsed JSON can take thirty times the memory of its text.
_MAX_DEPTH, _MAX_KEYS, _MAX_LENGTH = 20, 50, 100_000


def write_notes(notes: Mapping[str, object]) -> str:
    return "".join([f"{NOTE}{key} {json.dumps(value)}\n" for key, value in notes.items()])


def read_notes(lines: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """Returns the notes, and the keys of those that are damaged."""
    written = dict(line[len(NOTE) :].partition(" ")[::2] for line in lines if line.startswith(NOTE))
    notes, damaged = {}, []
    for key, value in islice(written.items(), _MAX_KEYS):
        try:
            notes[key] = read_json(value)
        except ValueError:
            # What does not even start as JSON is a comment that only looks like a note.
            if value.startswith(tuple('0123456789[{"')):
                damaged.append(key)
    return notes, damaged


def read_note(notes: Mapping[str, Any], key: str, default: Value) -> Value:
    """The value for a key, or the default if it is missing, of another type, or a negative number."""
    value: Any = notes.get(key)
    is_negative = isinstance(value, int) and value < 0
    return value if type(value) is type(default) and not is_negative else default


def read_counts(notes: Mapping[str, Any], key: str) -> dict[str, int]:
    """A note that holds a number for each of its own keys."""
    counts: dict[str, Any] = read_note(notes, key, {})
    return {name: read_note(counts, name, 0) for name in counts}


def read_json(text: str) -> Any:
    """Parses JSON. Raises ValueError, also for a long text, huge numbers and deep nesting."""
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"it is over {_MAX_LENGTH:,} characters long")
    try:
        value = json.loads(text, parse_int=_small_number)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    level = [value]
    for _ in range(_MAX_DEPTH):
        holders = (item for item in level if isinstance(item, dict | list))
        level = [item for one in holders for item in (one.values() if isinstance(one, dict) else one)]
        if not level:
            return value
    raise ValueError("it is nested too deeply")


def _small_number(digits: str) -> int:
    if abs(float(digits)) > MAX_STORED_NUMBER:
        raise ValueError("a number in it is too large")
    return int(digits)
