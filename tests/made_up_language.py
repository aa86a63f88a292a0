"""A language that marks every message: its letters are the full-width ones, which the panel draws alike."""

import re
import string
from functools import cache

from tools import catalogues
from wizardtable.firmware.play.lineup import DEFAULT_NAMES

CODE = "eo"
_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# The same in every language: the product and its board, the players, and what is on cards and buttons.
_NOT_WORDS = re.compile(
    rf"Wizard Table|table SSD1306 I2C|\b({'|'.join(DEFAULT_NAMES)}|Ann|Bo|Cy|Ba|OK|BB|[A-Z])\b"
)

template = cache(catalogues.extract)


def mark(text):
    return re.sub(
        r"\{\w+\}|[^{]+", lambda part: part[0] if "{" in part[0] else part[0].translate(_FULL_WIDTH), text
    )


def write():
    """Into the folder of languages, which the `own_languages` fixture has replaced."""
    catalogue = catalogues.update(CODE, template())
    for message in catalogue:
        if message.id:
            message.string = tuple(map(mark, message.id)) if message.pluralizable else mark(message.id)
    catalogues.po_file(CODE).with_suffix(".mo").write_bytes(catalogues.compiled(catalogue))


def unmarked_words(text):
    return set(re.findall("[A-Za-z]+", _NOT_WORDS.sub("", text)))
