"""Adds games from backups, state folders and typed records. The device must be stopped."""

import argparse
from collections.abc import Sequence
from functools import partial

from wizardtable.engine.record import STORED_HEADER
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.changing import changing
from wizardtable.firmware.commands.sources import Record, read_sources
from wizardtable.firmware.config import folders
from wizardtable.firmware.storage.gamefile import people_note
from wizardtable.firmware.storage.importing import Import
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.merge import ADDED, KNOWN, Merge, derive_uid
from wizardtable.firmware.storage.notes import UID
from wizardtable.firmware.storage.roster import Person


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
    skipped: list[str] = []
    with changing(state, "Nothing was imported") as here:
        done = Import(here, backups, args.settings, partial(_add_records, records, here, skipped))
        here.save(done.settings)
    for path in skipped:
        print(f"{path} is skipped: that game is there already.")
    print(*done.report(state), sep="\n")
    if done.offered_settings and not done.settings:
        print("Its settings are kept; see --settings.")
    return 0


def _add_records(
    records: Sequence[Record], here: LoadedFolder, skipped: list[str], merge: Merge
) -> list[str]:
    """Adds typed games. Returns their files here. The paths of those that were there go in `skipped`."""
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
    files = []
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
    return files
