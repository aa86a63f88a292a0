"""Recent games and the hall of fame. The disk is read on another thread, so a slow card delays no press."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wizardtable.engine import Match
from wizardtable.firmware.play.score import count_totals
from wizardtable.firmware.screens.dialogs import ListScreen, Options, Pages, Row
from wizardtable.firmware.screens.log import log_lines
from wizardtable.firmware.screens.old_games import OldGame, RecentGames, names_in
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable
from wizardtable.firmware.storage.history import Entry, read_history
from wizardtable.firmware.storage.roster import Roster
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.actions import ReopenGame, ShowNotice
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import CLOSE, HOME, BackgroundJob, Refusal, Reply, back
from wizardtable.firmware.ui.views import MIN_ROWS, PageView, View
from wizardtable.firmware.ui.words import mark_name

_DISK_REFUSED = N_("The disk would not let me")


class History(ListScreen):
    title = N_("History")
    offers_backup = True

    def __init__(self, store: Store, games: Mapping[str, Game], after_deleting: Callable[[], None]) -> None:
        self._store, self._games, self._after_deleting = store, games, after_deleting
        self._entries: Sequence[Entry] | None = None

    def on_open(self) -> Reply:
        return self._load()

    def _load(self, delete: Sequence[Entry] = (), notice: str = "", is_all: bool = False) -> Reply:
        """Deletes any games that are given, and then reads the list of games, all in the background."""

        def read() -> tuple[Sequence[Entry], str]:
            try:
                if delete:
                    self._store.delete_games((entry.file for entry in delete), is_all)
                return read_history(self._store.games())[0], notice
            except (OSError, Unreadable):
                return before, _(_DISK_REFUSED)

        def show(result: tuple[Sequence[Entry], str]) -> Reply:
            self._entries, outcome = result
            if delete:
                self._after_deleting()
            return ShowNotice(outcome) if outcome else None

        before, self._entries = self._entries or (), None
        return BackgroundJob(read, show)

    def rows(self) -> Sequence[Row]:
        entries, roster = self._entries or (), self._store.roster
        clear = partial(self._load, entries, _("History cleared"), is_all=True)
        return [
            Row(
                _("Recent games"),
                lambda: RecentGames(entries, roster, self._games, self._look_at),
                "log",
                str(len(entries)),
            ),
            Row(
                _("Hall of fame"),
                lambda: Pages(_("Hall of fame"), hall_of_fame(entries, roster, self._games)),
                "history",
            ),
            Row(
                _("Clear history"),
                lambda: ask_to_delete(_("Forget all earlier games?"), _("No, keep them"), clear),
                "bin",
            ),
        ]

    def _look_at(self, entry: Entry) -> Reply:
        players = self._store.roster.names(entry.people, entry.players)
        names = names_in(entry, self._store.roster)

        def show(stored: StoredGame, match: Match) -> Reply:
            game = self._games[entry.game]
            log = [line for line, played in log_lines(game, stored, match.renamed(players))]
            reopen, delete = partial(self._reopen, entry), partial(self._ask_to_delete, entry)
            return OldGame(entry, names, _(game.title), log, reopen, delete)

        return self._read(entry, show)

    def _reopen(self, entry: Entry) -> Reply:
        if entry.file in self._store.files_in_use()[-1:]:
            return HOME
        return self._read(entry, lambda stored, match: [ReopenGame(stored, match), HOME])

    def _ask_to_delete(self, entry: Entry) -> Reply:
        if entry.file in self._store.files_in_use()[-1:]:
            return Refusal(_("Start a new game first"))
        if entry.file in self._store.files_in_use():
            return Refusal(_(_DISK_REFUSED))
        # Deleting also closes the game's screen and the list of games, which would be out of date.
        return ask_to_delete(
            _("Delete game #{number}?", number=entry.number),
            _("No, keep it"),
            lambda: [CLOSE, CLOSE, self._load([entry], _("Game deleted"))],
        )

    def _read(self, entry: Entry, reply: Callable[[StoredGame, Match], Reply]) -> Reply:
        def read() -> Reply:
            try:
                return reply(*self._store.games().read(entry.file))
            except Unreadable:
                return ShowNotice(_("That game cannot be read"))

        return BackgroundJob(read, lambda found: found)

    def choose(self, button: str) -> Reply:
        if self._entries or button != "ok":
            return super().choose(button)
        return Refusal(_("One moment") if self._entries is None else _("No games yet"))

    def choices(self) -> list[Choice]:
        return [back()] if self._entries is None else super().choices()

    def view(self) -> View:
        if self._entries is None:
            return PageView(self.heading(), _("Reading the games…"))
        return super().view()


def ask_to_delete(question: str, no: str, delete: Callable[[], Reply]) -> Options:
    """Asks before deleting, which cannot be undone. The cursor starts on No, where mashing OK is harmless."""
    rows = [Row(no, lambda: CLOSE), Row(_("Yes, for ever"), lambda: [CLOSE, delete()])]
    screen = Options(question, rows)
    screen.is_private = True
    return screen


def hall_of_fame(
    entries: Sequence[Entry], roster: Roster, games: Mapping[str, Game]
) -> list[tuple[str, str]]:
    winners = [(totals.person.name, totals.wins.total()) for totals in count_totals(entries, roster).values()]
    lines = [
        ngettext("{name}: {count} win", "{name}: {count} wins", wins, name=mark_name(name))
        for name, wins in sorted(winners, key=lambda winner: -winner[1])
        if wins
    ]
    lines = lines or [_("Nobody has won yet")]
    pages = [
        (_("Hall of fame"), "\n".join(lines[top : top + MIN_ROWS])) for top in range(0, len(lines), MIN_ROWS)
    ]
    for game in games.values():
        played = [entry for entry in entries if entry.game == game.rules.name]
        best = max(played, key=lambda entry: entry.feat, default=None)
        if game.rules.feat and best and best.feat:
            name = names_in(best, roster)[best.feat_seat]
            words = _("{size}, at {name}\nin game #{number}", size=best.feat, name=name, number=best.number)
            pages.append((_(game.feat_title), words))
    return pages
