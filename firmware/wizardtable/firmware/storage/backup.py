"""The files of a state folder, read from the folder or from a zip."""

import contextlib
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection, Container, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wizardtable.engine.text import cite
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.folder import GAMES, OLD_FILES, ORDER, UPGRADED, GameFolder, may_be_game
from wizardtable.firmware.storage.gamefile import is_game_file
from wizardtable.firmware.storage.roster import ROSTER
from wizardtable.firmware.storage.settingsfile import MAX_SETTINGS_BYTES, SETTINGS

# The files that are not games.
LISTS = (ORDER, ROSTER, SETTINGS, UPGRADED)
MEBIBYTE = 1024 * 1024
MAX_BACKUP_BYTES, MAX_FILES = 64 * MEBIBYTE, 50_000
_LIMITS = f"a backup holds at most {MAX_FILES:,} files and {MAX_BACKUP_BYTES // MEBIBYTE} MiB"
# Starts each entry of a zip's directory, which zipfile reads whole before anything can be checked.
_ENTRY_MARK = b"PK\x01\x02"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


def place_of(name: str) -> str:
    """Where a file belongs in a state folder."""
    return name if name in LISTS else f"{GAMES}/{name}"


class Backup(NamedTuple):
    """The files' names, without a folder. `read` gives one's bytes, so that they are not all held at once."""

    origin: Path
    files: Collection[str]
    read: Callable[[str], bytes]
    place_of: Callable[[str], str] = place_of


def read_folder(state: Path) -> Backup:
    """Lists a state folder's files. Raises UserError."""
    games = GameFolder(state)
    if games.problem:
        raise UserError(str(games.problem))
    files = [*games.newest_first(), *games.strays, *(name for name in LISTS if os.path.lexists(state / name))]
    return Backup(state, files, lambda name: disk.read_file(state / place_of(name), _limit(name)))


def make_zip(backup: Backup, unreadable: Container[str]) -> bytes:
    """Packs a backup. Raises OSError or UserError."""
    packed, size = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(backup.files):
            # ZipInfo's own date, since a Pi's may be before the earliest that a zip can hold.
            member = zipfile.ZipInfo(f"unreadable/{name}.kept" if name in unreadable else place_of(name))
            member.external_attr = 0o644 << 16
            try:
                archive.writestr(member, backup.read(name), zipfile.ZIP_DEFLATED)
            except OSError:
                if name not in unreadable:
                    raise
            size += member.file_size
    if len(backup.files) > MAX_FILES or max(packed.tell(), size) > MAX_BACKUP_BYTES:
        raise UserError(f"There is too much to save: {_LIMITS}. Copy the folder, which import also takes")
    return packed.getvalue()


def check_size(path: Path, size: int) -> None:
    """Refuses a zip that is too large, before it is read."""
    if size > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large: {_LIMITS}")


def read_zip(path: Path, data: bytes) -> Backup:
    """Checks a zip, and lists its files. Nothing is unpacked to the disk. Raises UserError."""
    if data.count(_ENTRY_MARK) > MAX_FILES:
        raise UserError(f"{path} has too many files: {_LIMITS}")
    with _refusing_damage(path):
        archive, members = zipfile.ZipFile(io.BytesIO(data)), {}
    if sum(member.file_size for member in archive.infolist()) > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large once unpacked: {_LIMITS}")
    for name, member in _choose_members(path, archive):
        if name in members:
            raise UserError(f"{path} holds {name} twice; unpack it, and import each folder")
        if member.file_size > _limit(name):
            raise UserError(f"{path}: {name} is over the limit of {_limit(name) // MEBIBYTE} MiB")
        # With the other methods, zipfile unpacks past the size that is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UserError(f"{path} is packed in an unusual way; unpack it, and import the folder")
        members[name] = member

    def read(name: str) -> bytes:
        with _refusing_damage(path), archive.open(members[name]) as file:
            return file.read(members[name].file_size + 1)

    return Backup(path, members, read)


@contextlib.contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS as error:
        raise UserError(f"{path} is damaged, or not a zip file ({error}); copy it again") from None


def _choose_members(path: Path, archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Finds the games and the lists. A zip made by hand may have them in any folder, and in any case."""
    members = {}
    for member in filter(lambda member: not member.is_dir(), archive.infolist()):
        place = members[member] = PurePosixPath(member.filename.replace("\\", "/").lower())
        if ".." in place.parts or place.is_absolute():
            raise UserError(f"{path} is not a backup: {cite(member.filename)} points outside it")
    # Games outside games/, and those that the upgrade set aside, count only if there are no others.
    games = [one for one, place in members.items() if place.parent.name == GAMES and may_be_game(place.name)]
    games = games or [member for member, place in members.items() if is_game_file(place.name)]
    games = [member for member in games if not members[member].match(f"{OLD_FILES}-*/*/*")] or games
    others = [member for member, place in members.items() if place.name in LISTS]
    if not games and (not others or any(place.suffix == ".txt" for place in members.values())):
        advice = "make a backup with: wizard-table export --all FILE.zip. To import records, unpack them"
        raise UserError(f"{path} holds no games under the names that they are stored with; {advice}")
    return [(members[member].name, member) for member in games + others]


def _limit(name: str) -> int:
    return MAX_SETTINGS_BYTES if name == SETTINGS else disk.MAX_FILE_BYTES
