"""Recent games and the hall of fame. The disk is read on another thread, so a slow card delays no press."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wizardtable.engine.games import GAMES
from wizardtable.firmware.screens.dialogs import ListScreen, Pages, Row
from wizardtable.firmware.screens.log import log_lines
from wizardtable.firmware.screens.old_games import OldGame, RecentGames, names_in
from wizardtable.firmware.storage import gamefile
from wizardtable.firmware.storage.history import Entry, clear_history, read_history, wins_by_name
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import LONG_NOTICE
from wizardtable.firmware.ui.actions import ReopenGame, ShowNotice
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import CLOSE, HOME, BackgroundJob, Refusal, Reply
from wizardtable.firmware.ui.views import MIN_ROWS, PageView, View
from wizardtable.firmware.ui.words import mark_name

MAX_FAMOUS_NAMES = 12


class History(ListScreen):
    title = "History"

    def __init__(self, store: Store, games: Mapping[str, Game]) -> None:
        self._store, self._games = store, games
        self._entries: Sequence[Entry] | None = None

    def on_open(self) -> Reply:
        return self._load(clear=False)

    def _load(self, clear: bool) -> Reply:
        store = self._store

        def read() -> Sequence[Entry] | None:
            try:
                if clear:
                    clear_history(store.folder, store.unsaved(), store.files_in_use)
                return read_history(store.folder, store.unsaved())
            except (OSError, gamefile.Unreadable):
                return None

        def show(entries: Sequence[Entry] | None) -> Reply:
            self._entries = entries or ()
            if entries is None:
                return ShowNotice("The card would not let me")
            return ShowNotice("History cleared") if clear else None

        self._entries = None
        return BackgroundJob(read, show)

    def rows(self) -> Sequence[Row]:
        entries = self._entries or ()
        return [
            Row("Recent games", lambda: RecentGames(entries, self._look_at), "log", str(len(entries))),
            Row("Hall of fame", lambda: Pages(hall_of_fame(entries)), "history"),
            Row("Clear history", lambda: ClearHistory(partial(self._load, True)), "leave"),
        ]

    def _look_at(self, entry: Entry) -> Reply:
        def show(stored: gamefile.StoredGame) -> Reply:
            log = [line for line, _ in log_lines(self._games[entry.game], stored.match)]
            return OldGame(entry, log, partial(self._reopen, entry))

        return self._read(entry, show)

    def _reopen(self, entry: Entry) -> Reply:
        if entry.file in self._store.files_in_use()[-1:]:
            return HOME
        return self._read(
            entry, lambda stored: [ReopenGame(stored), HOME, ShowNotice(stored.notice or "", LONG_NOTICE)]
        )

    def _read(self, entry: Entry, reply: Callable[[gamefile.StoredGame], Reply]) -> Reply:
        def read() -> Reply:
            try:
                return reply(self._store.read(entry.file))
            except gamefile.Unreadable:
                return ShowNotice("That game cannot be read")

        return BackgroundJob(read, lambda found: found)

    def on_ok(self) -> Reply:
        if self._entries:
            return super().on_ok()
        return Refusal("One moment" if self._entries is None else "No games yet")

    def view(self) -> View:
        if self._entries is None:
            return PageView(self.title, "Reading the games…", "Ⓑ back")
        return super().view()


class ClearHistory(ListScreen):
    """This cannot be undone, so the cursor starts on No, where mashing OK does no harm."""

    title = "Forget all earlier games?"

    def __init__(self, clear: Callable[[], Reply]) -> None:
        self._clear = clear

    def rows(self) -> Sequence[Row]:
        return [Row("No, keep them", lambda: CLOSE), Row("Yes, for ever", lambda: [CLOSE, self._clear()])]


def hall_of_fame(entries: Sequence[Entry]) -> list[tuple[str, str]]:
    lines = [
        f"{mark_name(name)}: {wins} {'win' if wins == 1 else 'wins'}"
        for name, wins in wins_by_name(entries)[:MAX_FAMOUS_NAMES]
    ]
    lines = lines or ["Nobody has won yet"]
    pages = [
        ("Hall of fame", "\n".join(lines[top : top + MIN_ROWS])) for top in range(0, len(lines), MIN_ROWS)
    ]
    for rules in GAMES.values():
        played = [entry for entry in entries if entry.game == rules.name]
        best = max(played, key=lambda entry: entry.feat, default=None)
        if rules.feat and best and best.feat:
            name = names_in(best)[best.feat_seat]
            pages.append((rules.feat.title, f"{best.feat}, at {name}\nin game #{best.number}"))
    return pages
