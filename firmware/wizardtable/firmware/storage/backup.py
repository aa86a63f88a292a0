"""The files of a state folder, read from the folder or from a zip."""

import io
import os
import zipfile
import zlib
from collections.abc import Container
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wizardtable.engine.text import cite
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.folder import GAMES, ORDER, GameFolder
from wizardtable.firmware.storage.gamefile import MAX_FILE_BYTES, Unreadable, is_game_file
from wizardtable.firmware.storage.settingsfile import MAX_SETTINGS_BYTES, SETTINGS

# Starts the name of a folder of files that an upgrade set aside.
OLD_FILES = "before-upgrade"
MEBIBYTE = 1024 * 1024
MAX_BACKUP_BYTES, MAX_FILES = 64 * MEBIBYTE, 50_000
_LIMITS = f"a backup holds at most {MAX_FILES:,} files and {MAX_BACKUP_BYTES // MEBIBYTE} MiB"
# Starts each entry of a zip's directory, which zipfile reads whole before anything can be checked.
_ENTRY_MARK = b"PK\x01\x02"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


class Backup(NamedTuple):
    """`files` and `problems` are by name, without a folder. `problems` says why a file could not be read."""

    origin: Path
    files: dict[str, bytes]
    problems: dict[str, Unreadable]


def read_folder(state: Path) -> Backup:
    """Raises UserError if it cannot be listed."""
    games, backup = GameFolder(state), Backup(state, {}, {})
    if games.problem:
        raise UserError(str(games.problem))
    others = [name for name in (ORDER, SETTINGS) if os.path.lexists(state / name)]
    for name in [*games.newest_first(), *others]:
        try:
            backup.files[name] = disk.read_file(state / place_of(name), _limit(name))
        except OSError as error:
            backup.problems[name] = Unreadable(f"{state / place_of(name)}: {error.strerror}")
    return backup


def write_zip(backup: Backup, unreadable: Container[str], path: Path) -> None:
    """Replaces the file only once the new one is whole. Raises OSError, or UserError."""
    files, packed = backup.files, io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            # ZipInfo's own date, since a Pi's may be before the earliest that a zip can hold.
            member = zipfile.ZipInfo(f"unreadable/{name}.kept" if name in unreadable else place_of(name))
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    if len(files) > MAX_FILES or max(packed.tell(), sum(map(len, files.values()))) > MAX_BACKUP_BYTES:
        raise UserError(f"There is too much to save: {_LIMITS}. Copy the folder, which import also takes")
    disk.write_all([(path, packed.getvalue())])


def read_zip(path: Path) -> Backup:
    """Raises UserError, or OSError. Nothing is unpacked to the disk."""
    if path.stat().st_size > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large: {_LIMITS}")
    data = disk.read_file(path, MAX_BACKUP_BYTES)
    if data.count(_ENTRY_MARK) > MAX_FILES:
        raise UserError(f"{path} has too many files: {_LIMITS}")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return Backup(path, _unpack(path, archive), {})
    except _ZIP_FAULTS as error:
        raise UserError(f"{path} is damaged, or not a zip file ({error}); copy it again") from None


def _unpack(path: Path, archive: zipfile.ZipFile) -> dict[str, bytes]:
    if sum(member.file_size for member in archive.infolist()) > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large once unpacked: {_LIMITS}")
    files = {}
    for name, member in _choose_members(path, archive):
        if name in files:
            raise UserError(f"{path} holds {name} twice; unpack it, and import each folder")
        if member.file_size > _limit(name):
            raise UserError(f"{path}: {name} is over the limit of {_limit(name) // MEBIBYTE} MiB")
        # With the other methods, zipfile unpacks past the size that is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UserError(f"{path} is packed in an unusual way; unpack it, and import the folder")
        with archive.open(member) as file:
            files[name] = file.read(member.file_size + 1)
    return files


def _choose_members(path: Path, archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """A zip that was made by hand may have its files in any folder, and in any case."""
    members = {}
    for member in filter(lambda member: not member.is_dir(), archive.infolist()):
        place = members[member] = PurePosixPath(member.filename.replace("\\", "/").lower())
        if ".." in place.parts or place.is_absolute():
            raise UserError(f"{path} is not a backup: {cite(member.filename)} points outside it")
    games = [member for member, place in members.items() if is_game_file(place.name)]
    # Only if there are no others do games count that are outside games/, or that the upgrade set aside.
    games = [member for member in games if members[member].parent.name == GAMES] or games
    games = [member for member in games if not members[member].match(f"{OLD_FILES}-*/*/*")] or games
    others = [member for member, place in members.items() if place.name in (ORDER, SETTINGS)]
    if not games and (not others or any(place.suffix == ".txt" for place in members.values())):
        advice = "make a backup with: wizard-table export --all FILE.zip. To import records, unpack them"
        raise UserError(f"{path} holds no games under the names that they are stored with; {advice}")
    return [(members[member].name, member) for member in games + others]


def place_of(name: str) -> str:
    return name if name in (ORDER, SETTINGS) else f"{GAMES}/{name}"


def _limit(name: str) -> int:
    return MAX_SETTINGS_BYTES if name == SETTINGS else MAX_FILE_BYTES
