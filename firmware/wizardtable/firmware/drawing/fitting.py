"""Fits text into a given width. Names are shortened first, so that a sentence keeps its meaning."""

import re
from functools import lru_cache
from itertools import chain

from wizardtable.firmware.drawing.fonts import ELLIPSIS, TEXT, Font

# Invisible characters that mark the start and the end of a name.
_OPEN, _CLOSE = "\u2068", "\u2069"
# Marks the first letter in which a name differs from a similar one, as in Anna and Annie.
_DIFFERS_HERE = "\u2063"
_NAME = re.compile(f"{_OPEN}(.*?){_CLOSE}")
# In pixels. A name of four letters always fits this.
_NARROWEST_NAME = 24


def mark_name(text: str, shared_letters: int = 0) -> str:
    """Marks a name as one word that may be shortened. `shared_letters` is the length of a shared prefix."""
    name = unmarked(text).replace(" ", "\u00a0")
    if index := min(shared_letters, len(name) - 1):
        name = name[:index] + _DIFFERS_HERE + name[index:]
    return _OPEN + name + _CLOSE


def unmarked(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "").replace(_DIFFERS_HERE, "")


def _shortened(name: str, width: int, font: Font) -> str:
    start, _, rest = name.partition(_DIFFERS_HERE)
    short = font.shorten(start + rest, width)
    if not rest or short.startswith(start + rest[0]):
        return short
    # Two letters that tell it from the other name are put back after the ellipsis.
    return font.shorten(start + rest, width - font.width(rest[:2]) - font.gap) + rest[:2]


def _with_names_within(text: str, width: int, font: Font) -> str:
    return _NAME.sub(lambda name: _shortened(name[1], max(width, _NARROWEST_NAME), font), text)


def fit_line(text: str, width: int, font: Font = TEXT) -> str:
    if font.width(unmarked(text)) <= width:
        return unmarked(text)
    rest, name_count = _NAME.subn("", text)
    gaps = name_count * font.gap if rest else 0
    width_per_name = (width - font.width(rest) - gaps) // max(1, name_count)
    return font.shorten(_with_names_within(text, width_per_name, font), width)


@lru_cache(maxsize=128)
def _wrapped(text: str, width: int, max_lines: int, shorten_names: bool) -> tuple[tuple[str, ...], bool]:
    """The wrapped lines, and whether every word fits. Names may be shortened step by step until all do."""
    name_widths: tuple[int, ...] = ()
    if shorten_names and _OPEN in text:
        name_widths = (width, width - 4, width * 3 // 4, width // 2, width // 3, 0)
    shortened = (_with_names_within(text, name_width, TEXT) for name_width in name_widths)
    for attempt in chain([unmarked(text)], shortened):
        lines = TEXT.wrap(attempt, width)
        has_every_word = " ".join(lines).split() == attempt.split()
        if len(lines) <= max_lines and has_every_word:
            return tuple(lines), True
    if len(lines) > max_lines:
        lines[max_lines - 1 :] = [TEXT.shorten(" ".join(lines[max_lines - 1 :]) + ELLIPSIS, width)]
    return tuple(lines), False


def fit_lines(text: str, width: int, max_lines: int = 99) -> tuple[str, ...]:
    return _wrapped(text, width, max_lines, True)[0]


def fits(text: str, width: int, max_lines: int, shorten_names: bool = False) -> bool:
    return _wrapped(text, width, max_lines, shorten_names)[1]
