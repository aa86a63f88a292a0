"""The calls that differ from one operating system to another. So does the lock, in lock.py."""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

# Windows will not replace or delete a file that is open, as in a backup or a virus scanner. So we retry.
_PAUSES = (0.01, 0.04, 0.15, 0.3) if sys.platform == "win32" else ()
# Without O_BINARY, Windows writes each new line as CRLF.
_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)


def read_file(path: Path, limit: int) -> bytes:
    """Raises OSError, also for a file over the limit, and for a pipe or device, which might never end."""
    info = os.stat(path)
    if not stat.S_ISREG(info.st_mode):
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    if info.st_size > limit:
        raise OSError(errno.EFBIG, f"Larger than the limit of {limit // 1024} KB", str(path))
    return _with_retries(path.read_bytes)


def open_to_append(path: Path, create: bool) -> int:
    """Raises FileExistsError if it is to be created and the name is taken."""
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    return os.open(path, _APPEND | (os.O_CREAT | os.O_EXCL if create else 0), 0o644)


def write_synced(path: Path, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        sync_file(file.fileno())


def write_whole(path: Path, data: bytes, owner: Path | None = None) -> None:
    """The file has all of it, or is as it was. Under sudo, it is given to whoever has the `owner` folder."""
    temporary = path.with_name(f"{path.name}.new")
    if owner:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        remove(temporary)
        write_synced(temporary, data)
        if sys.platform != "win32" and owner and os.geteuid() == 0:
            info = owner.stat()
            for made in (path.parent, temporary):
                os.chown(made, info.st_uid, info.st_gid, follow_symlinks=False)
        replace(temporary, path)
    finally:
        remove(temporary)
    sync_folder(path.parent)


def replace(source: Path, target: Path) -> None:
    _with_retries(lambda: source.replace(target))


def remove(path: Path) -> None:
    """If it is there."""
    with contextlib.suppress(FileNotFoundError):
        if sys.platform == "win32":
            # Only here does being read-only keep a file from being deleted.
            path.chmod(stat.S_IWRITE)
        _with_retries(path.unlink)


def sync_file(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A plain fsync there stops at the drive's cache. Some file systems offer nothing better.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    getattr(os, "fdatasync", os.fsync)(descriptor)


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
