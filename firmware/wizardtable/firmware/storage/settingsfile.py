"""Reads settings.json, and replaces it atomically."""

import json
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.notes import read_json
from wizardtable.firmware.worker import Worker

log = logging.getLogger(__name__)

SETTINGS = "settings.json"
FORMAT = 1
MAX_SETTINGS_BYTES = 1024 * 1024


def parse_settings(data: bytes) -> dict[str, Any]:
    """Returns the fields of a settings file. Raises ValueError."""
    fields = read_json(disk.as_text(data))
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise ValueError("it names no format")
    return fields


def read_settings(path: Path) -> dict[str, Any]:
    """Reads and parses a settings file. Raises OSError or ValueError."""
    return parse_settings(disk.read_file(path, MAX_SETTINGS_BYTES))


class SettingsFile:
    """The settings' file. A damaged one is set aside, and one from a newer version is never written."""

    def __init__(self, path: Path, syncer: Worker) -> None:
        self._path = path
        self._syncer = syncer
        self.damaged = self.newer = self.was_read = False
        self.error: OSError | None = None
        self._fields: Mapping[str, object] = {}

    def save(self, fields: Mapping[str, object]) -> None:
        self._fields = fields
        if not self.newer:
            self._syncer.submit(self, self._write)

    @property
    def is_saved(self) -> bool:
        return not (self.error or (self.newer and self._fields))

    def retry(self) -> None:
        if self.error:
            self._syncer.submit(self, self._write)

    def read(self, checks: Mapping[str, Callable[[Any], bool]]) -> dict[str, Any]:
        """Returns the fields that pass their checks."""
        try:
            stored = read_settings(self._path)
            self.newer = stored["format"] > FORMAT
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError) as error:
            self.damaged = True
            log.warning("%s is damaged (%s). Using the default settings.", self._path, error)
            return {}
        if self.newer:
            log.warning("%s is from a newer Wizard Table. It is left as it is, and not used.", self._path)
            return {}
        self.was_read = True
        good = {key: stored[key] for key, fits in checks.items() if key in stored and fits(stored[key])}
        if bad := [key for key in checks if key in stored and key not in good]:
            self.damaged = True
            log.warning("%s has a bad value for %s. Using the default.", self._path, ", ".join(bad))
        return good

    def _write(self) -> None:
        text = json.dumps({"format": FORMAT, **self._fields}, ensure_ascii=False, indent=1)
        data = text.encode(errors="backslashreplace")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_all([(self._path, data)], {self._path: "damaged" if self.damaged else ""})
        except OSError as error:
            self.error = error
        else:
            self.error, self.damaged = None, False
