"""Signs and phrases that every screen writes the same way. Ⓐ, Ⓑ and Ⓞ are the buttons' badges."""

from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.fitting import mark_name as mark_name
from wizardtable.firmware.drawing.fonts import MISSING, TEXT
from wizardtable.firmware.play.people import WIZARDS, People

# A door stands for a player who has left.
SKULL, DOOR, CUP = "☠", "🚪", "🏆"
MORE_AND_UNDO, BACK = "Ⓐ more Ⓑ↶", "Ⓑ back"
# What a screen reader says for things that have no words.
KEEP_HOLDING, NOT_SAVED, QR_CODE, SLAP_TO_SIT = "Keep holding", "Not saved", "QR code", "Slap to sit"
CHAIR, HAS_LEFT = "chair {number}", "has left"


@lru_cache(maxsize=16)
def display_names(people: People) -> tuple[str, ...]:
    """The names to use in sentences, marked so that a layout can shorten them before any other word."""
    names = list(map(_readable, people.names, people.pictures))
    marked = []
    for seat, name in enumerate(names):
        others = names[:seat] + names[seat + 1 :]
        marked.append(mark_name(name, _shared_prefix_length(name, others)))
    return tuple(marked)


def _shared_prefix_length(name: str, others: Sequence[str]) -> int:
    length = 0
    while length < len(name) and any(other.startswith(name[: length + 1]) for other in others):
        length += 1
    return length


def _readable(name: str, picture: str) -> str:
    """Puts the chair's default name before one that looks like a button, or that the font cannot draw."""
    is_boxes = all(TEXT.glyph(letter) == TEXT.glyph(MISSING) for letter in name.replace(" ", ""))
    return f"{WIZARDS[picture]} {name}" if is_boxes or name.upper() in ("A", "B") else name


def with_heart(lives: int) -> str:
    return f"{lives}♥" if lives else SKULL


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(place: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(place, "th")
    return f"{place}{suffix}"
