"""Reads, replaces and syncs files safely on every operating system."""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import TypeVar

from wizardtable.engine.text import unify_newlines

Result = TypeVar("Result")

MAX_FILE_BYTES = 16 * 1024 * 1024
# Windows will not replace or delete a file that is open, as in a backup or a virus scanner. So we retry.
_PAUSES = (0.01, 0.04, 0.15, 0.3) if sys.platform == "win32" else ()


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Reads a file. Raises OSError, also if it is over the limit, or a pipe, which might never end."""
    info = os.stat(path)
    if not stat.S_ISREG(info.st_mode):
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    if info.st_size > limit:
        raise OSError(errno.EFBIG, f"Larger than the limit of {limit // 1024} KB", str(path))
    return _with_retries(path.read_bytes)


def as_text(data: bytes) -> str:
    """Decodes a stored file. They are UTF-8, though an editor may have added a BOM or other line ends."""
    return unify_newlines(data.decode(errors="replace").lstrip("\ufeff"))


def write_all(
    files: Iterable[tuple[Path, bytes]],
    keep: Mapping[Path, str],
    owner: Path | None = None,
    mode: int = 0o666,
) -> None:
    """Writes the files, and moves them into place, in order, only once all are on the disk.

    An old file in `keep` is set aside under that word. Under sudo, new files get the `owner` folder's owner.
    """
    paths = []
    try:
        for path, data in files:
            paths.append(path)
            if owner:
                make_folders(path.parent, owner)
            remove(temporary_for(path))
            temporary_for(path).touch(mode)
            temporary_for(path).write_bytes(data)
            sync_file(temporary_for(path))
            _give(temporary_for(path), owner)
        for path in paths:
            replace(temporary_for(path), path, keep.get(path, ""))
    finally:
        for path in paths:
            remove(temporary_for(path))
    for folder in {path.parent for path in paths}:
        sync_folder(folder)


def make_folders(folder: Path, owner: Path) -> None:
    if not folder.is_dir():
        make_folders(folder.parent, owner)
        folder.mkdir()
        _give(folder, owner)


def _give(path: Path, owner: Path | None) -> None:
    if sys.platform != "win32" and owner and os.geteuid() == 0:
        os.chown(path, owner.stat().st_uid, owner.stat().st_gid, follow_symlinks=False)


def temporary_for(path: Path) -> Path:
    return path.with_name(f"{path.name}.new")


def spare_name(path: Path, word: str) -> Path:
    """A free name for a file that is set aside, such as games.old-1.zip."""
    names = (path.with_suffix(f".{word}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def replace(source: Path, target: Path, keep_as: str = "") -> None:
    """Moves a file over another, which is first set aside if `keep_as` gives a word for its name."""
    if keep_as and os.path.lexists(target):
        spare = spare_name(target, keep_as)
        # With a link, no kill can leave the target missing. Windows could not replace a read-only one.
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.link(target, spare)
        if not os.path.lexists(spare):
            replace(target, spare)
    _with_retries(lambda: source.replace(target))


def remove(path: Path) -> None:
    """Deletes a file, if it is there."""
    with contextlib.suppress(FileNotFoundError):
        if sys.platform == "win32":
            # Only here does being read-only keep a file from being deleted.
            path.chmod(stat.S_IWRITE)
        _with_retries(path.unlink)


def sync_file(path: Path) -> None:
    # Only Windows needs the right to write for this.
    with open(path, "r+b" if sys.platform == "win32" else "rb", buffering=0) as file:
        if sys.platform == "darwin":
            import fcntl

            # A plain fsync there stops at the drive's cache. Some file systems offer nothing better.
            with contextlib.suppress(OSError):
                fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)
                return
        getattr(os, "fdatasync", os.fsync)(file.fileno())


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder as a file, and leaves its entries to the file system's journal.
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _with_retries(act: Callable[[], Result]) -> Result:
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()
