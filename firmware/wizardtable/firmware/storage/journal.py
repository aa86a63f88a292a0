"""Appends to one file: at once to the kernel, and soon after to the card."""

import contextlib
import logging
import os
from pathlib import Path

from wizardtable.firmware.storage import disk
from wizardtable.firmware.worker import Worker

log = logging.getLogger(__name__)

# Without O_BINARY, Windows writes each new line as CRLF.
_APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Journal:
    """Keeps a file equal to `data`, and writes nothing before the first `flush` or `append`.

    What a full or read-only disk refuses waits for the next `flush`. A file that holds anything else is
    set aside, and written again.
    """

    def __init__(self, path: Path, syncer: Worker, data: bytes) -> None:
        self.path = path
        self.data = bytearray(data)
        self._syncer = syncer
        self._written = 0
        # The inode, size and time of the file as it was last known to be right.
        self._stamp: tuple[int, int, int] | None = None
        self._folder_unsynced = True
        self._write_error: OSError | None = None
        self._sync_error: OSError | None = None

    @property
    def error(self) -> OSError | None:
        return self._write_error or self._sync_error

    def append(self, text: str) -> None:
        self.data += text.encode()
        self.flush()

    def flush(self, read_back: bool = False) -> None:
        """Writes what the file lacks. `read_back` also finds a change that kept its size and time."""
        try:
            if not self._is_ours(read_back):
                self._write_again()
            elif self._written < len(self.data):
                try:
                    self._write_rest(self.path)
                except PermissionError:
                    self._write_again()
            elif not self._sync_error:
                self._write_error = None
                return
        except OSError as error:
            self._write_error, self._stamp = error, None
        else:
            self._write_error = None
            self._syncer.submit(self, self._sync)

    def _is_ours(self, read_back: bool) -> bool:
        """Whether the file can be added to: it holds the start of `data`, or is not there."""
        try:
            info = os.stat(self.path)
            stamp = (info.st_ino, info.st_size, info.st_mtime_ns)
            if stamp == self._stamp and not read_back:
                return True
            found = disk.read_file(self.path, len(self.data))
        except FileNotFoundError:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._written, self._folder_unsynced = 0, True
            return True
        except OSError:
            return False
        if len(found) < self._written or not self.data.startswith(found):
            return False
        # An editor may have saved it unchanged, as a new file under the old name.
        self._folder_unsynced |= stamp != self._stamp
        self._written, self._stamp = len(found), stamp
        return True

    def _write_rest(self, path: Path) -> None:
        descriptor = os.open(path, _APPEND, 0o644)
        try:
            while self._written < len(self.data):
                self._written += os.write(descriptor, self.data[self._written :])
            info = os.fstat(descriptor)
        finally:
            os.close(descriptor)
        self._stamp = (info.st_ino, self._written, info.st_mtime_ns)

    def _write_again(self) -> None:
        temporary = disk.temporary_for(self.path)
        disk.remove(temporary)
        self._written, self._folder_unsynced = 0, True
        self._write_rest(temporary)
        disk.replace(temporary, self.path, keep_as="damaged")
        log.warning("%s was damaged or changed. It is set aside, and written again.", self.path)

    def _sync(self) -> None:
        try:
            # A file that has gone is written again by the next `flush`.
            with contextlib.suppress(FileNotFoundError):
                disk.sync_file(self.path)
                if self._folder_unsynced:
                    disk.sync_folder(self.path.parent)
                    disk.sync_folder(self.path.parent.parent)
                    self._folder_unsynced = False
        except OSError as error:
            self._sync_error = error
        else:
            self._sync_error = None
