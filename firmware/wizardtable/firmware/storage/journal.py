"""Appends to one game file: at once to the kernel, and soon after to the card."""

import os
import zlib
from functools import partial
from pathlib import Path

from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.worker import Worker


class Journal:
    """What a full or read-only disk refuses is kept in memory, in order, until `flush` succeeds.

    `existing` is what the file holds already, or None if it is to be created.
    """

    def __init__(self, path: Path, syncer: Worker, existing: bytes | None) -> None:
        self._path = path
        self._syncer = syncer
        self.exists = existing is not None
        self._size, self._checksum = len(existing or b""), zlib.crc32(existing or b"")
        # The inode, size and time of the file as it was last known to be right.
        self._stamp: tuple[int, int, int] | None = None
        self._is_unwritable = False
        self._folder_unsynced = existing is None
        self._descriptor: int | None = None
        self._unwritten = bytearray()
        self._write_error: OSError | None = None
        self._sync_error: OSError | None = None

    @property
    def error(self) -> OSError | None:
        return self._write_error or self._sync_error

    @property
    def is_written(self) -> bool:
        return not self._unwritten

    def is_ours(self, read_back: bool = False) -> bool:
        """Whether the file holds exactly what we wrote, and can still be written to.

        A change in the same tick of the kernel's clock as a write shows only with `read_back`.
        """
        if self._is_unwritable or not self.exists:
            return not self._is_unwritable
        try:
            info = os.stat(self._path)
            stamp = (info.st_ino, info.st_size, info.st_mtime_ns)
            if stamp == self._stamp and not read_back:
                return True
            data = disk.read_file(self._path, self._size)
        except OSError:
            return False
        if (len(data), zlib.crc32(data)) != (self._size, self._checksum):
            return False
        if stamp != self._stamp and self._descriptor is not None:
            # Saved again unchanged, perhaps as a new file under the old name.
            self.close()
            self._folder_unsynced = True
        self._stamp = stamp
        return True

    def append(self, text: str) -> None:
        self._unwritten += text.encode()
        self.flush()

    def flush(self) -> None:
        try:
            descriptor = self._open()
            while self._unwritten:
                written = self._unwritten[: os.write(descriptor, bytes(self._unwritten))]
                del self._unwritten[: len(written)]
                self._size, self._checksum = self._size + len(written), zlib.crc32(written, self._checksum)
            info = os.fstat(descriptor)
            self._stamp = (info.st_ino, self._size, info.st_mtime_ns)
        except OSError as error:
            self._write_error = error
        else:
            self._write_error = None
            self._syncer.submit((self, "sync"), partial(self._sync, descriptor))

    def close(self) -> None:
        if self._descriptor is not None:
            # Queued behind the syncs, so that none of them runs on a closed file.
            self._syncer.submit((self._descriptor, "close"), partial(os.close, self._descriptor))
            self._descriptor = None

    def _open(self) -> int:
        if self._descriptor is None:
            try:
                self._descriptor = disk.open_to_append(self._path, create=not self.exists)
            except (FileExistsError, PermissionError):
                # Somebody else's file, or one made read-only. Another name may do.
                self._is_unwritable = os.path.lexists(self._path)
                raise
            self.exists = True
        return self._descriptor

    def _sync(self, descriptor: int) -> None:
        try:
            disk.sync_file(descriptor)
            if self._folder_unsynced:
                disk.sync_folder(self._path.parent)
                disk.sync_folder(self._path.parent.parent)
                self._folder_unsynced = False
        except OSError as error:
            self._sync_error = error
        else:
            self._sync_error = None
