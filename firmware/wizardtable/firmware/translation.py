"""Puts messages into the players' language. The whole process has one language at a time.

Call `_` where words are shown. A constant is marked with `N_`, and goes through `_` when it is used.
"""

import gettext
import os
from collections.abc import Callable, Iterable
from functools import cache

FOLDER = os.path.join(os.path.dirname(__file__), "languages")
ENGLISH = "en"


class Catalogue(gettext.GNUTranslations):
    """One language's compiled messages. English needs no file, and stands in for any missing message."""

    _catalog: dict[str | tuple[str, int], str]
    plural: Callable[[int], int]

    def __init__(self, language: str = ENGLISH) -> None:
        super().__init__()
        self.language, self._catalog, self.plural = language, {}, lambda count: int(count != 1)
        if language != ENGLISH:
            with open(os.path.join(FOLDER, f"{language}.mo"), "rb") as file:
                super().__init__(file)

    @property
    def messages(self) -> Iterable[tuple[str | tuple[str, int], str]]:
        """Each key with its translation. A key is the English text, or for a plural (text, form number)."""
        return self._catalog.items()


_load = cache(Catalogue)
_current = _load(ENGLISH)


def languages() -> list[str]:
    return [ENGLISH, *sorted(name.removesuffix(".mo") for name in os.listdir(FOLDER) if name.endswith(".mo"))]


def set_language(language: str) -> None:
    global _current
    _current = _load(language)


def current_catalogue() -> Catalogue:
    return _current


def current_language() -> str:
    return _current.language


def _(message: str, /, **fields: object) -> str:
    # To gettext, the empty message is the catalogue's header.
    text = message and _current.gettext(message)
    return text.format_map(fields) if fields else text


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translates a message whose English has several meanings. `context` says which one is meant."""
    return _current.pgettext(context, message).format_map(fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translates a message that has plural forms. `count` picks the form, and fills the field {count}."""
    return _current.ngettext(singular, plural, count).format(count=count, **fields)


def N_(message: str) -> str:
    return message
