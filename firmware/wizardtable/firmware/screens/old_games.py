"""The list of stored games, and the screen that shows one of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.dialogs import Confirm, ListScreen, Options, Row
from wizardtable.firmware.storage.history import Entry
from wizardtable.firmware.storage.roster import Roster
from wizardtable.firmware.translation import N_, _, ngettext, pgettext
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import Reply, back
from wizardtable.firmware.ui.words import BIN, display_names, list_of, ordinal

# How many rows left and right jump.
_LEAP = 10


def names_in(entry: Entry, roster: Roster) -> Sequence[str]:
    return display_names(People(roster.names(entry.people, entry.players), tuple(entry.chairs)))


def _day_of(entry: Entry) -> str:
    if not entry.day:
        return ""
    year, month, day = entry.day.split("-")
    return _("{year}-{month}-{day}", year=year, month=month, day=day)


class _Rows(Sequence[Row]):
    """The list's rows. Each is made only when it is asked for, since there may be thousands."""

    def __init__(self, entries: Sequence[Entry], make_row: Callable[[Entry], Row]) -> None:
        self._entries, self._row = entries, make_row

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self._row(entry) for entry in self._entries[index]]
        return self._row(self._entries[index])


class RecentGames(ListScreen):
    """Lists the games, newest first, each with its winners or else its players. The heading has the day."""

    title = N_("Recent games")
    ok_hint = N_("look")

    def __init__(
        self,
        entries: Sequence[Entry],
        roster: Roster,
        games: Mapping[str, Game],
        look_at: Callable[[Entry], Reply],
    ) -> None:
        self._entries, self._roster, self._games, self._look_at = entries[::-1], roster, games, look_at

    def heading(self) -> str:
        return _day_of(self._entries[self.cursor]) or super().heading()

    def prompt(self) -> str:
        return _(self.title)

    def rows(self) -> Sequence[Row]:
        return _Rows(self._entries, self._row)

    def _row(self, entry: Entry) -> Row:
        game, names = self._games[entry.game], names_in(entry, self._roster)
        players = [names[seat] for seat in entry.scored] or names
        icon = "history" if entry.scored else "finish" if entry.finished else "start"
        message = N_("{game}: {names} won") if entry.scored else N_("{game}: {names}")
        message = N_("Copy: {names}") if entry.copy else message
        message = N_("Damaged {game}: {names}") if entry.damaged else message
        words = _(message, game=_(game.short_title or game.title), names=", ".join(players))
        return Row(words, partial(self._look_at, entry), icon, f"#{entry.number}", _day_of(entry))

    def on_left_right(self, step: int) -> Reply:
        return self.point_at(max(0, min(self.cursor + step * _LEAP, len(self._entries) - 1)))


class OldGame(Options):
    """A stored game's result, places and log. OK asks before reopening it, and A before deleting it."""

    def __init__(
        self,
        entry: Entry,
        names: Sequence[str],
        title: str,
        log: Sequence[str],
        reopen: Callable[[], Reply],
        delete: Callable[[], Reply],
    ) -> None:
        self._delete = delete
        winners = [names[seat] for seat in entry.scored]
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
        self._ask = partial(Confirm, "start", question, reopen)
        lines = [_("Nobody played")] if entry.unplayed else [result, *places, *log]
        lines = [_("A copy, not counted"), *lines] if entry.copy else lines
        super().__init__(f"#{entry.number} {title}", [Row(line) for line in lines])

    def choices(self) -> list[Choice]:
        return [
            Choice(_("Go on"), "ok", self._ask, "start", pgettext("old game", "go on")),
            Choice(_("Delete"), "a", self._delete, "bin", BIN),
            back(),
        ]
