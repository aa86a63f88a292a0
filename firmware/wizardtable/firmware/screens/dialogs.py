"""Lists, pages to read, and yes-or-no questions."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.screen import CLOSE, Reply, Screen, close_then
from wizardtable.firmware.ui.views import MIN_ROWS, ListView, PageView, SignView, View


class Row(NamedTuple):
    words: str
    act: Callable[[], Reply]
    icon: str = ""
    value: str = ""


class ListScreen(Screen):
    title = ""
    keys = N_("▲▼  Ⓞ choose  Ⓑ back")
    hint = N_("Use ▲▼, then Ⓞ")
    cursor = 0
    # The row that is scrolled to the top.
    first = 0

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def heading(self) -> str:
        return _(self.title)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        count = len(self.rows())
        # A tap wraps round, but a hold stops at the end.
        if is_repeat and not 0 <= self.cursor - step < count:
            return self.refuse()
        return self.point_at((self.cursor - step) % count)

    def point_at(self, cursor: int) -> Reply:
        self.cursor = cursor
        self.first = max(min(self.first, self.cursor), self.cursor - MIN_ROWS + 1)
        return None

    def on_ok(self) -> Reply:
        return self.rows()[self.cursor].act()

    def view(self) -> View:
        return ListView(self.heading(), self.rows(), _(self.keys), self.cursor, self.first)


class Options(ListScreen):
    """A list whose heading and rows never change."""

    def __init__(self, heading: str, rows: Sequence[Row]) -> None:
        self._heading, self._rows = heading, rows

    def heading(self) -> str:
        return self._heading

    def rows(self) -> Sequence[Row]:
        return self._rows


class Pages(Screen):
    """Pages to read, each a heading and a text. Any direction, or OK, turns the page."""

    hint = N_("◀▶ turns the page")
    page = 0

    def __init__(self, pages: Sequence[tuple[str, str]]) -> None:
        self._pages = pages

    def on_left_right(self, step: int) -> Reply:
        self.page = (self.page + step) % len(self._pages)
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.refuse() if is_repeat else self.on_left_right(-step)

    def on_ok(self) -> Reply:
        return self.on_left_right(1) if self.page + 1 < len(self._pages) else CLOSE

    def view(self) -> View:
        keys = _("◀ {page} of {pages} ▶    Ⓑ back", page=self.page + 1, pages=len(self._pages))
        return PageView(*self._pages[self.page], keys if len(self._pages) > 1 else _("Ⓑ back"), ruled=True)


class Confirm(Screen):
    """Asks a yes-or-no question. With no icon, its first line is a heading, and more words fit."""

    hint = N_("Ⓞ for yes, Ⓑ for no")
    guards_ok = "after ok"

    def __init__(self, icon: str, question: str, act: Callable[[], Reply]) -> None:
        self._icon, self._question, self._act = icon, question, act

    def on_ok(self) -> Reply:
        return close_then(self._act())

    def view(self) -> View:
        if not self._icon:
            title, _newline, words = self._question.partition("\n")
            return PageView(title, words, _("Ⓞ yes    Ⓑ no"))
        return SignView(self._icon, self._question, _("Ⓞ yes    Ⓑ no"))
