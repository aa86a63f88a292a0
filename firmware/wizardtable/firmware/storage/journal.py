"""Appends to one game file: at once to the kernel, and soon after to the card."""

import os
from pathlib import Path

from wizardtable.firmware.storage.worker import Worker


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class Journal:
    """What a full or read-only disk refuses is kept in memory, in order, until `retry` succeeds."""

    def __init__(self, path: Path, syncer: Worker, is_new: bool) -> None:
        self._path = path
        self._syncer = syncer
        self._is_new = is_new
        self._folder_unsynced = is_new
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

    def append(self, text: str) -> None:
        self._unwritten += text.encode()
        self.retry()

    def retry(self) -> None:
        try:
            if self._descriptor is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                creation = os.O_CREAT | os.O_EXCL if self._is_new else 0
                self._descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | creation, 0o644)
            while self._unwritten:
                del self._unwritten[: os.write(self._descriptor, bytes(self._unwritten))]
        except OSError as error:
            self._write_error = error
        else:
            self._write_error = None
            self._syncer.submit((self, "sync"), self._sync)

    def close(self) -> None:
        # In the syncer's own order, so that no sync meets a closed file.
        self._syncer.submit((self, "close"), self._close)

    def _sync(self) -> None:
        assert self._descriptor is not None
        try:
            # macOS, where the simulator also runs, has no fdatasync.
            getattr(os, "fdatasync", os.fsync)(self._descriptor)
            if self._folder_unsynced:
                sync_folder(self._path.parent)
                sync_folder(self._path.parent.parent)
                self._folder_unsynced = False
        except OSError as error:
            self._sync_error = error
        else:
            self._sync_error = None

    def _close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
