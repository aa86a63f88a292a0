"""Every stored game in a list, and one of them to look at."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from wizardtable.engine.games import GAMES
from wizardtable.engine.text import listed
from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.dialogs import Confirm, ListScreen, Row
from wizardtable.firmware.storage.history import Entry
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.words import display_names, ordinal

# The rows that left and right jump over.
_LEAP = 10


def names_in(entry: Entry) -> Sequence[str]:
    return display_names(People(tuple(entry.players), tuple(entry.chairs)))


class _Rows(Sequence[Row]):
    """Each row is made when it is asked for, since there may be thousands."""

    def __init__(self, entries: Sequence[Entry], look_at: Callable[[Entry], Reply]) -> None:
        self._entries, self._look_at = entries, look_at

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._row(entry) for entry in self._entries[index]]
        return self._row(self._entries[index])

    def _row(self, entry: Entry) -> Row:
        short_title = GAMES[entry.game].title.split()[-1]
        prefix = "Damaged " if entry.damaged else ""
        words = f"{prefix}{short_title}: {', '.join(names_in(entry))}"
        icon = "history" if entry.finished else "start"
        return Row(words, partial(self._look_at, entry), icon, f"#{entry.number}")


class RecentGames(ListScreen):
    title = "Recent games"
    keys = "▲▼  Ⓞ look  Ⓑ back"

    def __init__(self, entries: Sequence[Entry], look_at: Callable[[Entry], Reply]) -> None:
        self._rows = _Rows(entries[::-1], look_at)

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_left_right(self, step: int) -> Reply:
        return self.point_at(max(0, min(self.cursor + step * _LEAP, len(self._rows) - 1)))


class OldGame(ListScreen):
    """A stored game's result, places and log. OK asks before reopening it, and A before deleting it."""

    keys = "Ⓞ go on  Ⓐ delete  Ⓑ"

    def __init__(
        self, entry: Entry, log: Sequence[str], reopen: Callable[[], Reply], delete: Callable[[], Reply]
    ) -> None:
        self._delete = delete
        title, names = GAMES[entry.game].title, names_in(entry)
        self.title = f"#{entry.number} {title}"
        winners = [names[entry.players.index(name)] for name in entry.winners]
        if winners:
            result = f"{listed(winners, 'and')} won"
        else:
            result = "A draw" if entry.finished else "Not finished"
        order = sorted(zip(entry.places, names, strict=True), key=lambda pair: pair[0] or 0)
        places = [f"{ordinal(place)} {name}" if place else f"{name} is still in" for place, name in order]
        ask = partial(Confirm, "start", f"Go on with {title}?\n{', '.join(names)}", reopen)
        self._rows = [Row(line, ask) for line in (result, *places, *log)]

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_a(self) -> Reply:
        return self._delete()
