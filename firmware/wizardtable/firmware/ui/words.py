"""Signs and phrases that every screen writes the same way."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wizardtable.engine.errors import IllegalName
from wizardtable.engine.names import MAX_NAME_LENGTH
from wizardtable.firmware.drawing.fitting import mark_name as mark_name
from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import MISSING, TEXT
from wizardtable.firmware.drawing.sprites import read_art
from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.play.score import Totals
from wizardtable.firmware.translation import N_, _, ngettext, pgettext

# A door stands for a player who has left.
SKULL, DOOR, CUP, BIN = "☠", "🚪", "🏆", "🗑"
KEEP_HOLDING, NOT_SAVED, QR_CODE = N_("Keep holding"), N_("Not saved"), N_("QR code")
NOBODY_PLAYED = N_("Nobody played, so nobody wins")
WHAT_A_SLAP_IS = N_("To slap is to press your own picture.")
SLAP_TO_SIT, CHAIR = N_("Slap to sit"), N_("chair {number}")
DIRECTION_NAMES = {"up": N_("up"), "down": N_("down"), "left": N_("left"), "right": N_("right")}
_WHY_NOT_A_NAME = {
    "length": N_("A name has 1 to {count} characters."),
    "quote": N_("A name cannot hold a double quote; leave it out."),
    "unreadable": N_("That name holds an unreadable character; type it again."),
    "taken": N_("Somebody who has played with them has that name."),
}
_PAGE_WIDTH, _PAGE_LINES, _LONGEST_WORD = 127, 4, 21
_ORDINALS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"))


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
    """The name, prefixed with its chair's default name if it looks like a button or cannot be drawn."""
    is_boxes = all(glyph == TEXT.glyph(MISSING) for glyph in map(TEXT.glyph, name) if glyph.bits)
    return f"{WIZARDS[picture]} {name}" if is_boxes or name.upper() in ("A", "B") else name


def check_picture(name: str) -> None:
    """Raises ValueError if the panel has no such picture."""
    if name not in (known := read_art("pictures")):
        raise ValueError(f"drawing/art/pictures.txt has no picture {name!r}. It has: {', '.join(known)}.")


def with_heart(lives: int) -> str:
    return f"{lives}♥" if lives else SKULL


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(place: int) -> str:
    return _(_ORDINALS[place - 1])


def list_of(items: Iterable[str]) -> str:
    """Joins the items into a list such as "Ann, Bo and Cy"."""
    *others, last = items
    if not others:
        return last
    if re.match("h?[ií](?![aeo])", unmarked(last), re.IGNORECASE):
        return pgettext("before i", "{others} and {last}", others=", ".join(others), last=last)
    return _("{others} and {last}", others=", ".join(others), last=last)


def sentences(*whole: str) -> str:
    """Joins sentences with spaces, leaving out empty ones."""
    return " ".join(filter(None, whole))


def in_pages(text: str) -> list[str]:
    """Cuts a text of any length into pieces that each fit a page on the smallest panel."""
    # A path may be longer than a line.
    lines = TEXT.wrap(" ".join(textwrap.wrap(text, _LONGEST_WORD, break_on_hyphens=False)), _PAGE_WIDTH)
    return [" ".join(lines[top : top + _PAGE_LINES]) for top in range(0, len(lines), _PAGE_LINES)]


def as_plain_text(words: str, keep_lines: bool = False) -> str:
    """The panel's words for a page or a voice."""
    words = unmarked(words).replace("\u00a0", " ")
    return words if keep_lines else words.replace("\n", " ")


def as_sentence(words: str) -> str:
    """Turns the panel's words into a sentence for a page or a voice: one line, with a full stop."""
    return as_plain_text(words) + "."


def why_not_a_name(error: IllegalName) -> str:
    return _(_WHY_NOT_A_NAME[error.why], count=MAX_NAME_LENGTH)


def games_and_wins(totals: Totals) -> str:
    games = ngettext("{count} game", "{count} games", totals.games.total())
    return _("{games}, {wins}", games=games, wins=wins_in_words(totals.wins.total()))


def wins_in_words(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count)
