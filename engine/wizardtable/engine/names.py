"""Players' names: what is allowed, when two are the same, and how one is written."""

import unicodedata
from collections.abc import Sequence

from wizardtable.engine.errors import IllegalMove, IllegalName
from wizardtable.engine.rules import Rules
from wizardtable.engine.text import cite, span, tidy

MAX_NAME_LENGTH = 24
# Words and signs that people put between names, as in "Ann vs Bo".
JOINERS = ("and", "vs", "vs.", "versus", "--", "->", *"&/+|-‐‑–—−•·→")


def clean_name(typed: str) -> str:
    """The name in NFC with single spaces, or IllegalMove saying why it cannot be one."""
    name = " ".join(tidy(typed).split())
    if not _far_too_long(name):
        name = unicodedata.normalize("NFC", name)
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise IllegalName(
            f"a name has 1 to {MAX_NAME_LENGTH} characters, and {cite(name)} has {len(name)}", "length"
        )
    if '"' in name:
        raise IllegalName("a name cannot hold a double quote; leave it out", "quote")
    if any(letter == "\ufffd" or unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise IllegalName(f"the name {cite(name)} holds an unreadable character; type it again", "unreadable")
    return name


def name_key(name: str) -> str:
    """A key for comparing names, which ignores case, extra spaces and how accents are encoded."""
    if _far_too_long(name):
        return name
    plain = unicodedata.normalize("NFD", " ".join(name.split()).replace("’", "'"))
    # upper() first, so that the Turkish dotless i matches its own capital.
    return unicodedata.normalize("NFC", plain.upper().casefold())


def _far_too_long(name: str) -> bool:
    # Normalising a long run of accents takes quadratic time.
    return len(name) > 40 * MAX_NAME_LENGTH


def check_distinct(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise IllegalName(f"two players are called {cite(name)}; give each a different name", "taken")
        seen.add(name_key(name))


def check_names(rules: Rules, names: Sequence[str]) -> tuple[str, ...]:
    if len(names) not in rules.players:
        raise IllegalMove(f"{rules.title} is for {span(rules.players)} players, not {len(names)}")
    cleaned = tuple(map(clean_name, names))
    check_distinct(cleaned)
    return cleaned


def write_name(name: str) -> str:
    return name if name.isalnum() and name.casefold() not in JOINERS else f'"{name}"'
