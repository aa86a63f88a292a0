"""The games and settings of a state folder, read from the folder or from a zip file."""

import io
import os
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wizardtable.engine.text import cite, decode
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.notes import read_json
from wizardtable.firmware.storage.settingsfile import MAX_SETTINGS_BYTES, SETTINGS
from wizardtable.firmware.storage.summary import Summary, summarise

MEBIBYTE = 1024 * 1024
MAX_BACKUP_BYTES, MAX_FILES = 64 * MEBIBYTE, 50_000
_LIMITS = f"a backup holds at most {MAX_FILES:,} files and {MAX_BACKUP_BYTES // MEBIBYTE} MiB"
# Starts each entry of a zip's directory, which zipfile reads whole before anything can be checked.
_ENTRY_MARK = b"PK\x01\x02"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


class Backup(NamedTuple):
    """`unusable` has the bytes, by name, of what is neither a game nor settings, and `problems` says why."""

    files: dict[int, bytes]
    summaries: list[Summary]
    settings: bytes | None
    unusable: dict[str, bytes]
    problems: list[gamefile.Unreadable]


def read_folder(state: Path) -> Backup:
    """Raises UserError if it cannot be listed."""
    try:
        numbers = sorted(gamefile.numbers_newest_first(state))
    except gamefile.Unreadable as problem:
        raise UserError(str(problem)) from None
    limits = {gamefile.game_path(state, number): gamefile.MAX_FILE_BYTES for number in numbers}
    if os.path.lexists(state / SETTINGS):
        limits[state / SETTINGS] = MAX_SETTINGS_BYTES
    contents, problems = {}, []
    for path, limit in limits.items():
        try:
            contents[path.relative_to(state).as_posix()] = disk.read_file(path, limit)
        except OSError as error:
            problems.append(gamefile.Unreadable(f"{path}: {error.strerror}"))
    backup = _parse_contents(state, contents)
    return backup._replace(problems=problems + backup.problems)


def write_zip(backup: Backup, path: Path) -> None:
    """Replaces the file only once the new one is whole. Raises OSError, or UserError."""
    contents = {gamefile.game_path(Path(), number).as_posix(): data for number, data in backup.files.items()}
    contents |= {
        f"unreadable/{PurePosixPath(name).name}.kept": data for name, data in backup.unusable.items()
    }
    if backup.settings is not None:
        contents[SETTINGS] = backup.settings
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents.items():
            # ZipInfo's own date, since a Pi's may be before the earliest that a zip can hold.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    if len(contents) > MAX_FILES or max(packed.tell(), sum(map(len, contents.values()))) > MAX_BACKUP_BYTES:
        raise UserError(f"There is too much to save: {_LIMITS}. Copy the folder, which import also takes")
    disk.write_whole(path, packed.getvalue())


def read_zip(path: Path) -> Backup:
    """Raises UserError, or OSError. Nothing is unpacked to the disk."""
    if path.stat().st_size > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large: {_LIMITS}")
    data = disk.read_file(path, MAX_BACKUP_BYTES)
    if data.count(_ENTRY_MARK) > MAX_FILES:
        raise UserError(f"{path} has too many files: {_LIMITS}")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            contents = _unpack(path, archive)
    except _ZIP_FAULTS as error:
        raise UserError(f"{path} is damaged, or not a zip file ({error}); copy it again") from None
    backup = _parse_contents(path, contents)
    if backup.problems:
        raise UserError(f"{backup.problems[0]}. To take the rest, unpack the zip and import the folder")
    if not contents:
        raise UserError(f"{path} holds no games; make a backup with: wizard-table export --all FILE.zip")
    return backup


def _unpack(path: Path, archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Also from a zip of the folder itself, where every name starts with the folder's."""
    if sum(member.file_size for member in archive.infolist()) > MAX_BACKUP_BYTES:
        raise UserError(f"{path} is too large once unpacked: {_LIMITS}")
    contents = {}
    for member in archive.infolist():
        parts = ["", *member.filename.replace("\\", "/").split("/")]
        if ".." in parts or not parts[1]:
            raise UserError(f"{path} is not a backup: {cite(member.filename)} points outside it")
        if parts[-1] == SETTINGS:
            name, limit = SETTINGS, MAX_SETTINGS_BYTES
        elif parts[-2] == "games" and gamefile.file_number(parts[-1]) is not None:
            name, limit = f"games/{parts[-1]}", gamefile.MAX_FILE_BYTES
        else:
            continue
        if name in contents:
            raise UserError(f"{path} holds {name} twice; unpack it, and import each folder")
        if member.file_size > limit:
            raise UserError(f"{path}: {name} is over the limit of {limit // MEBIBYTE} MiB")
        # With the other methods, zipfile unpacks past the size that is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UserError(f"{path} is packed in an unusual way; unpack it, and import the folder")
        with archive.open(member) as file:
            contents[name] = file.read(member.file_size + 1)
    return contents


def _parse_contents(origin: Path, contents: dict[str, bytes]) -> Backup:
    backup = Backup({}, [], None, {}, [])
    for name, data in contents.items():
        try:
            if (number := gamefile.file_number(PurePosixPath(name).name)) is None:
                backup = backup._replace(settings=_checked_settings(origin / name, data))
            else:
                backup.summaries.append(summarise(gamefile.parse_game(origin / name, number, data)))
                backup.files[number] = data
        except gamefile.Unreadable as problem:
            backup.unusable[name] = data
            backup.problems.append(problem)
    return backup


def _checked_settings(path: Path, data: bytes) -> bytes:
    """Each value is checked when the device reads it."""
    try:
        fields = read_json(decode(data))
    except ValueError as error:
        raise gamefile.Unreadable(f"{path} is damaged ({error})") from None
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise gamefile.Unreadable(f"{path} is damaged (it names no format)")
    return data
