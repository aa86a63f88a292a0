"""The bitmap fonts: one for text, the same doubled for titles, and large digits in several heights."""

import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from wizardtable.firmware.drawing.sprites import STRIDE, Rows, Sprite, doubled, from_rows, read_art

MISSING = "□"
ELLIPSIS = "…"
# French puts this before ! ? : and inside « ».
_NARROW_SPACE = "\u202f"
# One row for accents, seven for a capital, and one for descenders.
_LETTER_ROWS = 9
# In accents.txt, an accent above the letter has this many rows. One below it has one.
_ACCENT_ROWS = 2
# Letters that are drawn like another: punctuation, then Cyrillic, then Greek.
_DRAWN_AS = {
    **dict(zip("’‘ʼ–—„“”ºÐ", "'''−−\"\"\"°Đ", strict=True)),
    **dict(zip("АВЕКМНОРСТХІЈЅӘӨҮ", "ABEKMHOPCTXIJSƏΘY", strict=True)),
    **dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABГEZHIKMNOПPTYФX", strict=True)),
}
# Unicode's categories for marks and formatting, such as a variation selector. They are not drawn.
_INVISIBLE = ("Mn", "Me", "Cf")


class Font:
    def __init__(self, draw: Callable[[str], Sprite], gap: int) -> None:
        self._draw = draw
        self.glyph = lru_cache(maxsize=512)(self._draw_letter)
        self.width = lru_cache(maxsize=512)(self._measure)
        self.sprite = lru_cache(maxsize=256)(self._draw_text)
        self.gap = gap

    def _draw_letter(self, letter: str) -> Sprite:
        if unicodedata.category(letter) in _INVISIBLE:
            # The negative width cancels the gap that follows every letter.
            return Sprite(0, -self.gap, 0, 0)
        return self._draw(letter)

    def _measure(self, text: str) -> int:
        return sum([glyph.width for glyph in map(self.glyph, text)]) + self.gap * max(0, len(text) - 1)

    def shorten(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        ends = accumulate(self.glyph(letter).width + self.gap for letter in text)
        return text[: bisect(list(ends), width - self.width(ELLIPSIS))].rstrip() + ELLIPSIS

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks text into lines at plain spaces and newlines. A word too wide for a line is shortened."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                if line and self.width(f"{line} {word}") <= width:
                    line += f" {word}"
                else:
                    lines += [line] if line else []
                    line = self.shorten(word, width)
            lines.append(line)
        return lines

    def _draw_text(self, text: str) -> Sprite:
        glyphs = [self.glyph(letter) for letter in text]
        top = min((glyph.top for glyph in glyphs if glyph.bits), default=0)
        bottom = max((glyph.top + glyph.height for glyph in glyphs if glyph.bits), default=0)
        bits = x = 0
        for glyph in glyphs:
            if glyph.bits:
                bits |= glyph.bits << (glyph.top - top) * STRIDE + x
            x += glyph.width + self.gap
        return Sprite(bits, max(0, x - self.gap), top, bottom - top)


def _letter_rows(letter: str) -> Rows:
    """A letter's text art, composed from another letter if it has none of its own."""
    if letter.isspace():
        return ["." if letter == _NARROW_SPACE else ".."] * _LETTER_ROWS
    letters = read_art("letters")
    rows = letters.get(_DRAWN_AS.get(letter, letter))
    if rows:
        blank = "." * len(rows[0])
        return rows if len(rows) == _LETTER_ROWS else [blank, *rows, blank][:_LETTER_ROWS]
    base, *marks = list(unicodedata.normalize("NFKD", letter))
    if base != letter:
        return _with_accents(base, marks)
    # Cyrillic and Greek are drawn in capitals only.
    capital = letter.upper()[0]
    return _letter_rows(capital if capital != letter else MISSING)


def _with_accents(base: str, marks: list[str]) -> Rows:
    accents = [rows for mark in marks if (rows := read_art("accents").get(f"{ord(mark):04X}"))]
    has_one_above = any(len(accent) == _ACCENT_ROWS for accent in accents)
    rows = list(_letter_rows("ı" if base == "i" and accents else base))
    width = len(rows[0])
    if has_one_above and "#" in rows[1]:
        # A tall letter gives up one row. With two, a capital would be no taller than a small letter.
        rows = [rows[0], rows[0], rows[1], *rows[3:]]
        # A flat accent moves up, clear of the letter.
        accents = [one[::-1] if "#" not in one[0] else one for one in accents]
    for accent in accents:
        fitted = [_fit_row(row, width) for row in accent]
        if len(accent) == _ACCENT_ROWS:
            rows[:_ACCENT_ROWS] = fitted
        else:
            rows[-1:] = fitted
    return rows


def _fit_row(row: str, width: int) -> str:
    """Centres a row of an accent over its letter. One that is too wide keeps both of its ends."""
    return row.center(width, ".") if len(row) <= width else row[: width - 1] + row[-1]


def _digit_font(art: str, gap: int) -> Font:
    return Font(lambda letter: from_rows(read_art(art)[letter]), gap)


TEXT = Font(lambda letter: from_rows(_letter_rows(letter), top=-1), gap=1)
TITLE = Font(lambda letter: from_rows(doubled(_letter_rows(letter)), top=-2), gap=2)
# For each height of digits, the pixels between two of them.
_GAPS = {56: 3, 44: 2, 36: 2, 32: 2, 28: 2, 26: 2, 22: 2, 18: 2, 14: 1}
DIGITS = {height: _digit_font(f"digits-{height}", gap) for height, gap in _GAPS.items()}
# Three of these take the room of two. The largest size is only for a hit, which never has three.
NARROW_DIGITS = {height: _digit_font(f"narrow-{height}", gap) for height, gap in _GAPS.items() if height < 56}
