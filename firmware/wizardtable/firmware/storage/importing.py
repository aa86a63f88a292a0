"""Imports backups into a folder that has been loaded: for the `import` command, and for a page's restore."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.backup import LISTS, read_folder, read_zip
from wizardtable.firmware.storage.folder import Progress
from wizardtable.firmware.storage.gamefile import NewerFormat, is_game_file
from wizardtable.firmware.storage.loaded import LoadedFolder, no_progress
from wizardtable.firmware.storage.merge import ADDED, KNOWN, UPDATED, Merge
from wizardtable.firmware.storage.settingsfile import SETTINGS
from wizardtable.firmware.translation import _


def load_zip(path: Path, data: bytes, progress: Progress = no_progress) -> LoadedFolder:
    """Loads a backup. Raises UserError if it is damaged; any `problems` are then only stray files."""
    loaded = LoadedFolder(read_zip(path, data), progress)
    for file, problem in loaded.problems.items():
        if is_game_file(file) or file in LISTS or not loaded.games:
            raise UserError(f"{problem}. To take the rest, unpack the zip and import the folder")
    return loaded


def load_to_change(state: Path, progress: Progress = no_progress) -> LoadedFolder:
    """Loads a state folder. Raises NewerFormat if a later release has written in it."""
    here = LoadedFolder(read_folder(state), progress)
    for problem in here.problems.values():
        if isinstance(problem, NewerFormat):
            raise problem
    return here


def left_out(loaded: LoadedFolder) -> list[str]:
    return [f"{problem}. It is left out." for problem in loaded.problems.values()]


class Import:
    """Adds backups to `here`, in memory. `add_more` may add other games after them, and gives their files."""

    def __init__(
        self,
        here: LoadedFolder,
        backups: Sequence[LoadedFolder],
        replaces_settings: bool = False,
        add_more: Callable[[Merge], list[str]] = lambda merge: [],
    ) -> None:
        self._here, self._people_before = here, here.roster.everybody()
        # The fullest backup is likely the newest, so it gives the ids, the game in play and the settings.
        backups = sorted(backups, key=_fullness, reverse=True)
        self.offered_settings = next((backup.settings for backup in backups if backup.settings), None)
        takes_settings = replaces_settings or not os.path.lexists(here.backup.origin / SETTINGS)
        # Those to save, if any.
        self.settings = self.offered_settings if takes_settings else None
        self._merge = Merge(here.games, here.order)
        for backup in backups:
            here.roster.merge(backup.roster)
        added = [self._merge.add(backup.as_played()) for backup in backups]
        here.put_in_order([*added, add_more(self._merge)])

    def report(self, place: object) -> list[str]:
        """Says what was done, a sentence to a line. `place` names where the games are."""
        renamed = ((person.name, self._here.roster[person.id].name) for person in self._people_before)
        lines = [_("{old} is now called {new}.", old=old, new=new) for old, new in renamed if old != new]
        added, updated, known = (self._merge.outcomes[outcome] for outcome in (ADDED, UPDATED, KNOWN))
        counts = (
            _("Games in {place}: {added} added, {updated} brought up to date, {known} there already.")
            if updated
            else _("Games in {place}: {added} added, {known} there already.")
        )
        lines.append(counts.format(place=place, added=added, updated=updated, known=known))
        fork = _("A game was played on differently in two places. Both are kept: ids {ours} and {theirs}.")
        lines += [fork.format(ours=ours, theirs=theirs) for ours, theirs in self._merge.forks]
        return [*lines, _("The settings were imported.")] if self.settings else lines


def _fullness(backup: LoadedFolder) -> tuple[int, int]:
    return len(backup.games), sum(len(game.moves) for game in backup.games.values())
