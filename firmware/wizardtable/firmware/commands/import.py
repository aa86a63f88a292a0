"""Adds games from backups, state folders and typed records. The device must be stopped."""

import argparse
import glob
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine.record import STORED_HEADER, stored_format
from wizardtable.engine.text import decode
from wizardtable.engine.title import find_game
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import read_bytes, read_record
from wizardtable.firmware.commands.stored import changing, show_progress
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.backup import Backup, read_folder, read_zip
from wizardtable.firmware.storage.folder import GAMES, may_be_game
from wizardtable.firmware.storage.gamefile import (
    MAX_LINES,
    StoredGame,
    file_name,
    is_game_file,
    new_game,
    people_note,
)
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.merge import ADDED, KNOWN, UPDATED, Merge, derive_uid
from wizardtable.firmware.storage.notes import UID
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.storage.settingsfile import SETTINGS


class Record(NamedTuple):
    """A typed game. `title` is the words above its `game` line."""

    path: str
    title: str
    game: StoredGame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a zip from `export --all`, a state folder, or a record"
    )
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--settings", action="store_true", help="replace the settings that are here, too")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_fill()
    # Every source is read first, so that a bad one changes nothing, and sorted, so that order never matters.
    sources = list(_read_all(sorted(name for pattern in args.paths for name in _matches(pattern))))
    backups = [source for source in sources if isinstance(source, LoadedFolder)]
    # The fullest backup is likely the newest, so it gives the ids, the game in play and the settings.
    backups.sort(
        key=lambda loaded: (len(loaded.games), sum(len(game.moves) for game in loaded.games.values())),
        reverse=True,
    )
    offered = next((backup.settings for backup in backups if backup.settings), None)
    takes_settings = args.settings or not os.path.lexists(state / SETTINGS)
    with changing(state, "Nothing was imported") as here:
        merge, people = here.merge(), here.roster.everybody()
        for backup in backups:
            here.roster.merge(backup.roster)
        added = [merge.add(backup.as_played()) for backup in backups]
        files, skipped = _add_records(
            [source for source in sources if isinstance(source, Record)], here, merge
        )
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


def _add_records(records: Sequence[Record], here: LoadedFolder, merge: Merge) -> tuple[list[str], list[str]]:
    """Returns the files that they have here, and the paths of those that were skipped."""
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
        if title and (ours := unclaimed.pop(derive_uid(content), None)):
            here.games[ours.file] = ours.with_old(uids=[uid])
        if ours if title else content in known:
            merge.outcomes[KNOWN] += 1
        else:
            people = [roster.named(name) or Person(derive_uid(uid, name), name) for name in game.names]
            roster.put(*(person for person in people if person.id not in roster))
            files += merge.add(
                [game.with_notes({UID: uid} | people_note([one.id for one in people], game.names))]
            )
        skipped += [path] if merge.outcomes[ADDED] == added_before else []
    return files, skipped


def _report(state: Path, merge: Merge) -> None:
    outcomes = [ADDED, UPDATED, KNOWN] if merge.outcomes[UPDATED] else [ADDED, KNOWN]
    print(f"Games in {state}: {', '.join(f'{merge.outcomes[outcome]} {outcome}' for outcome in outcomes)}.")
    for ours, theirs in merge.forks:
        print(f"A game was played on differently in two places. Both are kept: ids {ours} and {theirs}.")


def _matches(pattern: str) -> list[str]:
    """Expands * and ? on Windows, whose shells leave that to the program. No name there can hold them."""
    found = glob.glob(pattern.replace("[", "[[]")) if sys.platform == "win32" else []
    return found or [pattern]


def _read_all(names: Sequence[str]) -> Iterator[LoadedFolder | Record]:
    # Game files from one folder are read together, since older formats kept a game as several.
    game_files = defaultdict(list)
    for name in names:
        path, start = Path(name), b""
        if os.path.isfile(path):
            with open(path, "rb") as file:
                start = file.read(len(STORED_HEADER))
        if os.path.isdir(path):
            yield _read_folder(path)
        elif path.suffix.lower() == ".zip" or start.startswith(b"PK\x03\x04"):
            yield _read_zip(path)
        elif is_game_file(path.name) and start == STORED_HEADER.encode():
            game_files[path.parent].append(path.name)
        else:
            yield _read_game(name)
    for folder, files in game_files.items():
        yield _whole(LoadedFolder(_loose_files(folder, files), show_progress))


def _loose_files(folder: Path, files: Sequence[str]) -> Backup:
    return Backup(folder, set(files), lambda file: disk.read_file(folder / file))


def _whole(loaded: LoadedFolder, advice: str = "") -> LoadedFolder:
    """Refuses a source that has an unreadable game."""
    if problem := next(iter(loaded.problems.values()), None):
        raise UserError(f"{problem}{advice}")
    return loaded


def _read_zip(path: Path) -> LoadedFolder:
    return _whole(
        LoadedFolder(read_zip(path), show_progress),
        ". To take the rest, unpack the zip and import the folder",
    )


def _read_game(name: str) -> LoadedFolder | Record:
    # Even a stored game is replayed as a record first, so that a bad line is refused and not dropped.
    data = read_bytes(name)
    match, lines = read_record(name, data), decode(data).split("\n")
    if len(lines) > MAX_LINES - 100:
        raise UserError(f"{name}: a stored game has at most {MAX_LINES:,} lines")
    if stored_format(lines[0]) is None:
        title = " ".join(" ".join(lines[: find_game(lines)[1]]).split())
        return Record(name, title, new_game(file_name(0, ""), match.setup, match.entries, {}))
    return _whole(
        LoadedFolder(Backup(Path(name).parent, [Path(name).name], lambda _: "\n".join([*lines, ""]).encode()))
    )


def _read_folder(path: Path) -> LoadedFolder:
    files = list(filter(may_be_game, os.listdir(path)))
    is_games_folder = any(map(is_game_file, files)) and not os.path.isdir(path / GAMES)
    loaded = LoadedFolder(_loose_files(path, files) if is_games_folder else read_folder(path), show_progress)
    has_games = loaded.games or any(map(is_game_file, loaded.problems))
    has_strays = files or any(path.glob("[Gg][Aa][Mm][Ee][Ss]/*.txt"))
    if not has_games and (has_strays or not loaded.backup.files):
        raise UserError(f"{path} is not a state folder; give the one that holds games/, or each record")
    for problem in loaded.problems.values():
        print(f"{problem}. It is left out.", file=sys.stderr)
    return loaded
