"""The list of stored games, and the screen that shows one of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.dialogs import Confirm, ListScreen, Row
from wizardtable.firmware.storage.history import Entry
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.words import display_names, list_of, ordinal

# How many rows left and right jump.
_LEAP = 10


def names_in(entry: Entry) -> Sequence[str]:
    return display_names(People(tuple(entry.players), tuple(entry.chairs)))


class _Rows(Sequence[Row]):
    """The list's rows. Each is made only when it is asked for, since there may be thousands."""

    def __init__(
        self, entries: Sequence[Entry], games: Mapping[str, Game], look_at: Callable[[Entry], Reply]
    ) -> None:
        self._entries, self._games, self._look_at = entries, games, look_at

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._row(entry) for entry in self._entries[index]]
        return self._row(self._entries[index])

    def _row(self, entry: Entry) -> Row:
        game = self._games[entry.game]
        message = N_("Damaged {game}: {names}") if entry.damaged else N_("{game}: {names}")
        words = _(message, game=_(game.short_title or game.title), names=", ".join(names_in(entry)))
        icon = "history" if entry.finished else "start"
        return Row(words, partial(self._look_at, entry), icon, f"#{entry.number}")


class RecentGames(ListScreen):
    title = N_("Recent games")
    keys = N_("▲▼  Ⓞ look  Ⓑ back")

    def __init__(
        self, entries: Sequence[Entry], games: Mapping[str, Game], look_at: Callable[[Entry], Reply]
    ) -> None:
        self._rows = _Rows(entries[::-1], games, look_at)

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_left_right(self, step: int) -> Reply:
        return self.point_at(max(0, min(self.cursor + step * _LEAP, len(self._rows) - 1)))


class OldGame(ListScreen):
    """A stored game's result, places and log. OK asks before reopening it, and A before deleting it."""

    keys = N_("Ⓞ go on  Ⓐ delete  Ⓑ")

    def __init__(
        self,
        entry: Entry,
        title: str,
        log: Sequence[str],
        reopen: Callable[[], Reply],
        delete: Callable[[], Reply],
    ) -> None:
        self._delete = delete
        self._heading, names = f"#{entry.number} {title}", names_in(entry)
        winners = [names[entry.players.index(name)] for name in entry.winners]
        if winners:
            result = ngettext("{names} won", "{names} won", len(winners), names=list_of(winners))
        else:
            result = _("A draw") if entry.finished else _("Not finished")
        order = sorted(zip(entry.places, names, strict=True), key=lambda pair: pair[0] or 0)
        places = [
            f"{ordinal(place)} {name}" if place else _("{name} is still in", name=name)
            for place, name in order
        ]
        question = _("Go on with {game}?\n{names}", game=title, names=", ".join(names))
        ask = partial(Confirm, "start", question, reopen)
        self._rows = [Row(line, ask) for line in (result, *places, *log)]

    def heading(self) -> str:
        return self._heading

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_a(self) -> Reply:
        return self._delete()
