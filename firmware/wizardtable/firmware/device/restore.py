"""Imports a backup while the device plays. Another thread reads and writes, so that no press waits."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.folder import ORDER
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable
from wizardtable.firmware.storage.importing import Import, left_out, load_to_change, load_zip
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.reader import parse_game
from wizardtable.firmware.storage.roster import ROSTER
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import ReopenGame
from wizardtable.firmware.ui.screen import HOME, Destination

log = logging.getLogger(__name__)

FAILED = N_("That backup could not be restored.")
_ATTEMPTS = 3


class _Plan(NamedTuple):
    """The folder as it will be."""

    here: LoadedFolder
    settings: bytes | None
    report: list[str]
    # The game to put in play, if there is none or the backup has got further with it.
    opening: tuple[StoredGame, Match] | None


class Restore:
    """Restores one zip, and calls `on_done` with the report. `start` and `on_done` run on the main thread.

    The import is worked out from the disk, and again if play has meanwhile changed what it depends on.
    """

    def __init__(
        self, daemon: Daemon, name: Path, data: bytes, on_done: Callable[[list[str]], object]
    ) -> None:
        self._daemon, self._store = daemon, daemon.store
        self._name, self._data, self._on_done = name, data, on_done
        self._attempts = 0
        # Why it failed.
        self._cause = ""

    def start(self) -> None:
        if not self._store.are_games_saved():
            self._on_done([_(FAILED), _("Cannot save. Play goes on")])
        elif self._attempts == _ATTEMPTS:
            self._on_done([_(FAILED), _("Somebody is playing. Try again after the game.")])
        else:
            self._attempts += 1
            self._progress, self._in_play = self._store.progress, self._store.files_in_use()
            self._daemon.run_in_background(self._work_out, self._commit)

    def _work_out(self) -> _Plan | None:
        with self._noting_failure():
            backup, here = load_zip(self._name, self._data), load_to_change(self._store.folder)
            done, opening = Import(here, [backup]), None
            for game in here.as_played()[-1:]:
                if not self._in_play or game.file in set(self._in_play).intersection(here.changed()):
                    opening = parse_game(Path(game.file), game.data())
            return _Plan(here, done.settings, [*done.report("Wizard Table"), *left_out(backup)], opening)
        return None

    def _commit(self, plan: _Plan | None) -> None:
        if plan is None:
            self._on_done([_(FAILED), self._cause])
            return
        # Moves in the game in play matter only if the backup would replace it.
        depends_on = slice(3 if plan.opening else 2)
        if self._store.progress[depends_on] != self._progress[depends_on]:
            self.start()
            return
        self._store.list_imported(plan.here.order, plan.here.roster)
        if plan.opening:
            navigator, reopen = self._daemon.navigator, ReopenGame(*plan.opening)
            # The open screens belong to the game that was in play. History comes back, for the report.
            history = Destination.HISTORY if navigator.top.offers_backup else None
            navigator.run(lambda: [reopen, HOME, history])
        # The store has written these itself.
        leave = {ORDER, ROSTER, *self._store.files_in_use()}
        self._daemon.run_in_background(lambda: self._write(plan, leave), lambda result: self._finish(plan))

    def _write(self, plan: _Plan, leave: set[str]) -> None:
        with self._noting_failure():
            plan.here.save(plan.settings, leave)

    def _finish(self, plan: _Plan) -> None:
        daemon = self._daemon
        if plan.settings and not self._cause:
            daemon.settings_store.load()
            daemon.next_game.catch_up()
        daemon.recorder.read_other_games()
        if daemon.navigator.top.offers_backup:
            daemon.navigator.run(daemon.navigator.top.on_open)
        self._on_done([_(FAILED), self._cause] if self._cause else plan.report)

    @contextlib.contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (UserError, Unreadable, OSError) as error:
            self._cause = str(error)
        except Exception as error:
            # The page is waiting for an answer, whatever happens.
            log.exception("A restore failed.")
            self._cause = repr(error)
