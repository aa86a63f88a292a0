"""Fits words into the room there is. Names give way first, so that a sentence keeps its meaning."""

import re
from functools import lru_cache
from itertools import chain

from wizardtable.firmware.drawing.fonts import ELLIPSIS, TEXT, Font

# Unicode's isolates, which stand round a name.
_OPEN, _CLOSE = "\u2068", "\u2069"
# Stands where a name first differs from another that begins alike.
_TELLING = "\u2063"
_NAME = re.compile(f"{_OPEN}(.*?){_CLOSE}")
# Four letters are never cut.
_NARROWEST_NAME = 24


def mark_name(text: str, alike: int = 0) -> str:
    """Marks a name as one word that may be shortened. Its first `alike` letters are those of another."""
    name = unmarked(text).replace(" ", "\u00a0")
    at = min(alike, len(name) - 1)
    return _OPEN + (name[:at] + _TELLING + name[at:] if at else name) + _CLOSE


def unmarked(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "").replace(_TELLING, "")


def _shortened(name: str, width: int, font: Font) -> str:
    start, _, rest = name.partition(_TELLING)
    short = font.shorten(start + rest, width)
    if not rest or short.startswith(start + rest[0]):
        return short
    # The letters that tell it from the other name stay.
    return font.shorten(start + rest, width - font.width(rest[:2]) - font.gap) + rest[:2]


def _with_names_within(text: str, width: int, font: Font) -> str:
    return _NAME.sub(lambda name: _shortened(name[1], max(width, _NARROWEST_NAME), font), text)


def fit_line(text: str, width: int, font: Font = TEXT) -> str:
    if font.width(unmarked(text)) <= width:
        return unmarked(text)
    rest, names = _NAME.subn("", text)
    room = width - font.width(rest) - names * font.gap * bool(rest)
    return font.shorten(_with_names_within(text, room // max(1, names), font), width)


@lru_cache(maxsize=128)
def _wrapped(text: str, width: int, most: int, shorten_names: bool) -> tuple[tuple[str, ...], bool]:
    """And whether that kept every word."""
    rooms = (width, width - 4, width * 3 // 4, width // 2, width // 3, 0)
    shortened = (_with_names_within(text, room, TEXT) for room in rooms if shorten_names and _OPEN in text)
    for fitted in chain([unmarked(text)], shortened):
        lines = TEXT.wrap(fitted, width)
        if len(lines) <= most and " ".join(lines).split() == fitted.split():
            return tuple(lines), True
    if len(lines) > most:
        lines[most - 1 :] = [TEXT.shorten(" ".join(lines[most - 1 :]) + ELLIPSIS, width)]
    return tuple(lines), False


def fit_lines(text: str, width: int, most: int = 99) -> tuple[str, ...]:
    return _wrapped(text, width, most, True)[0]


def fits(text: str, width: int, most: int, shorten_names: bool = False) -> bool:
    return _wrapped(text, width, most, shorten_names)[1]
