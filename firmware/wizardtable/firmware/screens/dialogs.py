"""Lists, pages to read, and yes-or-no questions."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.choices import Choice, hint, ups
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen, back, close_then
from wizardtable.firmware.ui.views import MIN_ROWS, ListView, PageView, SignView, View


class Row(NamedTuple):
    """One row of a list. With no `act` it is only for reading. Only a page has room for its `detail`."""

    words: str
    act: Callable[[], Reply] | None = None
    icon: str = ""
    value: str = ""
    detail: str = ""


class ListScreen(Screen):
    title = ""
    # The hint for OK, on a row that can be chosen.
    ok_hint = N_("choose")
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
            return Refusal()
        return self.point_at((self.cursor - step) % count)

    def point_at(self, cursor: int) -> Reply:
        self.cursor = cursor
        self.first = max(min(self.first, self.cursor), self.cursor - MIN_ROWS + 1)
        return None

    def choices(self) -> list[Choice]:
        if act := self.rows()[self.cursor].act:
            return [hint("up/down"), Choice("", "ok", act, hint=_(self.ok_hint)), back()]
        return [hint("up/down", _("scroll")), back()]

    def shortcuts(self) -> list[Choice]:
        view = self.view()
        if not isinstance(view, ListView):
            return []
        rows, shown = self.rows(), view.on_page
        choices = [
            Choice(rows[index].words, ups(self.cursor - index, "ok"), place="row", number=index)
            for index in shown
            if rows[index].act
        ]
        if shown.start:
            choices.append(Choice(_("Previous"), ups(self.cursor - shown.start + 1)))
        if shown.stop < len(rows):
            choices.append(Choice(_("Next"), ups(self.cursor - shown.stop)))
        return choices

    def view(self) -> View:
        return ListView(self.heading(), self.rows(), self.cursor, self.first)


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

    page = 0

    def __init__(self, title: str, pages: Sequence[tuple[str, str]]) -> None:
        self._title, self._pages = title, pages

    def prompt(self) -> str:
        return self._title

    def on_left_right(self, step: int) -> Reply:
        self.page = (self.page + step) % len(self._pages)
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Refusal() if is_repeat else self.on_left_right(-step)

    def _turn_or_close(self) -> Reply:
        return self.on_left_right(1) if self.page + 1 < len(self._pages) else CLOSE

    def choices(self) -> list[Choice]:
        place = _("{page} of {pages}", page=self.page + 1, pages=len(self._pages))
        turning = [hint("left/right", place)] if len(self._pages) > 1 else []
        return [*turning, back()]

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return self._turn_or_close() if button == "ok" else super().press(button, is_repeat)

    def view(self) -> View:
        return PageView(*self._pages[self.page], book=self._pages)


class Confirm(Screen):
    """Asks a yes-or-no question. With no icon, its first line is a heading, and more words fit."""

    guards_ok = "after ok"

    def __init__(self, icon: str, question: str, act: Callable[[], Reply]) -> None:
        self._icon, self._question, self._act = icon, question, act

    def choices(self) -> list[Choice]:
        return [
            Choice(_("Yes"), "ok", lambda: close_then(self._act()), hint=_("yes")),
            Choice(_("No"), "b", lambda: CLOSE, hint=_("no")),
        ]

    def view(self) -> View:
        if not self._icon:
            title, _newline, words = self._question.partition("\n")
            return PageView(title, words)
        return SignView(self._icon, self._question)
