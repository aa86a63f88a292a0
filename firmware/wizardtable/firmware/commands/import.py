"""Adds games from backups, state folders and typed records. The device must be stopped."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from wizardtable.engine.record import STORED_HEADER
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.changing import changing
from wizardtable.firmware.commands.sources import Record, read_sources
from wizardtable.firmware.config import folders
from wizardtable.firmware.storage.gamefile import (
    people_note,
)
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.merge import ADDED, KNOWN, UPDATED, Merge, derive_uid
from wizardtable.firmware.storage.notes import UID
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.storage.settingsfile import SETTINGS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a zip from `export --all`, a state folder, or a record"
    )
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--settings", action="store_true", help="replace the settings that are here, too")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_fill()
    # Every source is read first, so that a bad one changes nothing.
    sources = list(read_sources(args.paths))
    records = [source for source in sources if isinstance(source, Record)]
    backups = [source for source in sources if isinstance(source, LoadedFolder)]
    # The fullest backup is likely the newest, so it gives the ids, the game in play and the settings.
    backups.sort(key=_fullness, reverse=True)
    offered = next((backup.settings for backup in backups if backup.settings), None)
    takes_settings = args.settings or not os.path.lexists(state / SETTINGS)
    with changing(state, "Nothing was imported") as here:
        merge, people = Merge(here.games, here.order), here.roster.everybody()
        for backup in backups:
            here.roster.merge(backup.roster)
        added = [merge.add(backup.as_played()) for backup in backups]
        files, skipped = _add_records(records, here, merge)
        here.put_in_order([*added, files])
        here.save(offered if takes_settings else None)
    for person in people:
        if (name := here.roster[person.id].name) != person.name:
            print(f"{person.name} is now called {name}.")
    for path in skipped:
        print(f"{path} is skipped: that game is there already.")
    _report(state, merge)
    if offered:
        print("The settings were imported." if takes_settings else "Its settings are kept; see --settings.")
    return 0


def _fullness(backup: LoadedFolder) -> tuple[int, int]:
    return len(backup.games), sum(len(game.moves) for game in backup.games.values())


def _add_records(records: Sequence[Record], here: LoadedFolder, merge: Merge) -> tuple[list[str], list[str]]:
    """Adds typed games. Returns their files here, and the paths of those that were skipped."""
    games, roster = list(here.games.values()) if records else [], here.roster
    # What `export` prints has no title, and is known by what it says.
    known = {
        (one.options, names, one.moves)
        for one in games
        for names in (one.names, roster.names(one.people, one.names))
    }
    # The last release left a record's title out of its uid. The first record to fit such a game claims it.
    unclaimed = {
        one.uid: one for one in games if not one.old and one.data().startswith(f"{STORED_HEADER}4".encode())
    }
    files, skipped = [], []
    for path, title, game in records:
        content, added_before = (game.options, game.names, game.moves), merge.outcomes[ADDED]
        uid = derive_uid(content, title) if title else derive_uid(content)
        ours = unclaimed.pop(derive_uid(content), None) if title else None
        if ours:
            here.games[ours.file] = ours.with_old(uids=[uid])
        if ours or (not title and content in known):
            merge.outcomes[KNOWN] += 1
        else:
            people = [roster.named(name) or Person(derive_uid(uid, name), name) for name in game.names]
            roster.put(*(person for person in people if person.id not in roster))
            notes = {UID: uid} | people_note([person.id for person in people], game.names)
            files += merge.add([game.with_notes(notes)])
        skipped += [path] if merge.outcomes[ADDED] == added_before else []
    return files, skipped


def _report(state: Path, merge: Merge) -> None:
    outcomes = [ADDED, UPDATED, KNOWN] if merge.outcomes[UPDATED] else [ADDED, KNOWN]
    print(f"Games in {state}: {', '.join(f'{merge.outcomes[outcome]} {outcome}' for outcome in outcomes)}.")
    for ours, theirs in merge.forks:
        print(f"A game was played on differently in two places. Both are kept: ids {ours} and {theirs}.")
