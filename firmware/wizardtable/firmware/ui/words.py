"""Signs and phrases that every screen writes the same way. Ⓐ, Ⓑ and Ⓞ are the buttons' badges."""

from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.fitting import mark_name as mark_name
from wizardtable.firmware.drawing.fonts import MISSING, TEXT
from wizardtable.firmware.play.people import WIZARDS, People

SKULL, CUP = "☠", "🏆"
MORE_AND_UNDO = "Ⓐ more Ⓑ↶"


@lru_cache(maxsize=16)
def display_names(people: People) -> tuple[str, ...]:
    """The names to put in a sentence, which a layout shortens only where it must."""
    names = list(map(_readable, people.names, people.pictures))
    return tuple(mark_name(name, _alike(name, names[:at] + names[at + 1 :])) for at, name in enumerate(names))


def _alike(name: str, others: Sequence[str]) -> int:
    """How many of its first letters another name has too."""
    return sum(any(other.startswith(name[: end + 1]) for other in others) for end in range(len(name)))


def _readable(name: str, picture: str) -> str:
    # A lone A or B would read as a button, and a row of boxes as nobody.
    is_boxes = all(TEXT.glyph(letter) == TEXT.glyph(MISSING) for letter in name.replace(" ", ""))
    return f"{WIZARDS[picture]} {name}" if is_boxes or name.upper() in ("A", "B") else name


def with_heart(lives: int) -> str:
    return f"{lives}♥" if lives else SKULL


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"
