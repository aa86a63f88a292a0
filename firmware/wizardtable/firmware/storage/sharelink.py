"""Keeps Share's link over a restart. It is a secret, so it has a file of its own, which no backup holds."""

import contextlib
import logging
import re
from pathlib import Path

from wizardtable.firmware.storage import disk
from wizardtable.firmware.worker import Worker

log = logging.getLogger(__name__)

_LINK = re.compile(r"HTTP://\S+:\d{1,5}/[0-9A-Z]{14}")
_MAX_BYTES = 1024


class LinkFile:
    """`link` is the stored link, or "" if there is none or it is damaged."""

    def __init__(self, folder: Path, syncer: Worker) -> None:
        self._path, self._syncer = folder / "share-link", syncer
        self.link = ""
        with contextlib.suppress(OSError, ValueError):
            found = _LINK.fullmatch(disk.as_text(disk.read_file(self._path, _MAX_BYTES)).strip())
            self.link = found[0] if found else ""

    def save(self, link: str) -> None:
        """Stores the link on another thread, or with "" deletes it."""
        if link != self.link:
            self.link = link
            self._syncer.submit(self, self._write)

    def _write(self) -> None:
        try:
            if link := self.link:
                disk.write_all([(self._path, f"{link}\n".encode())], {}, mode=0o600)
            else:
                self._path.unlink(missing_ok=True)
                disk.sync_folder(self._path.parent)
        except OSError as error:
            log.warning("Cannot update %s: %s.", self._path, error.strerror)
