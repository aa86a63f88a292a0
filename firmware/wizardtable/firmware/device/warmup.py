"""Fills caches after the start. On a Pi Zero, a press that had to fill them would be many times slower."""

import importlib
import string
from collections.abc import Callable, Iterator
from functools import partial

from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.sprites import big_picture_sprite, picture_sprite, read_art
from wizardtable.firmware.games.registry import GAMES

# The screens that a game leads to. History and Share do their slow work on another thread.
_SCREENS = ("setup.screen", "menu", "log")


def warm_up_jobs(size: tuple[int, int]) -> Iterator[Callable[[], object]]:
    """Short jobs that fill caches for a panel of this size, the likeliest first."""
    for height, font in DIGITS.items():
        if height < min(size):
            yield from (partial(font.glyph, letter) for letter in read_art(f"digits-{height}"))
    yield from (partial(TEXT.glyph, letter) for letter in read_art("letters"))
    yield from (partial(TITLE.glyph, letter) for letter in string.digits + string.ascii_letters + "!? ")
    for name in read_art("pictures"):
        yield from (partial(picture_sprite, name, large) for large in (0, 1))
    for side in (24, 48):
        yield from (partial(big_picture_sprite, name, side) for name in read_art(f"pictures-{side}"))
    for screen in _SCREENS:
        yield partial(importlib.import_module, f"wizardtable.firmware.screens.{screen}")
    for game in GAMES:
        yield partial(GAMES.get, game)
