"""Reads settings.json, and replaces it atomically."""

import json
import logging
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import clean_name, name_key
from wizardtable.engine.text import decode
from wizardtable.firmware.settings import BRIGHTNESS, PICTURES, SLEEP_MINUTES, Lineup, Settings
from wizardtable.firmware.storage.journal import sync_folder
from wizardtable.firmware.storage.worker import Worker

log = logging.getLogger(__name__)

FORMAT = 1


class SettingsFile:
    """A damaged file is set aside before it is replaced. One from a newer version is never written."""

    def __init__(self, path: Path, syncer: Worker) -> None:
        self._path = path
        self._syncer = syncer
        self.damaged = self.newer = False
        self.error: OSError | None = None
        self.value = self._read()

    def save(self, settings: Settings) -> None:
        if settings != self.value:
            self.value = settings
            if not self.newer:
                self._syncer.submit(self, self._write)

    def retry(self) -> None:
        if self.error:
            self._syncer.submit(self, self._write)

    def _read(self) -> Settings:
        try:
            stored = json.loads(decode(self._path.read_bytes()))
            self.newer = stored["format"] > FORMAT
        except (FileNotFoundError, NotADirectoryError):
            return Settings()
        except (OSError, ValueError, TypeError, KeyError, RecursionError) as error:
            self.damaged = True
            log.warning("%s is damaged (%s). Using the default settings.", self._path, error)
            return Settings()
        if self.newer:
            log.warning("%s is from a newer Wizard Table. It is left as it is, and not used.", self._path)
            return Settings()
        good = {
            key: _frozen(stored[key]) for key, fits in _FITS.items() if key in stored and fits(stored[key])
        }
        if bad := [key for key in _FITS if key in stored and key not in good]:
            self.damaged = True
            log.warning("%s has a bad value for %s. Using the default.", self._path, ", ".join(bad))
        lineup = Lineup(**{key: good.pop(key) for key in Lineup._fields if key in good})
        return Settings(lineup=lineup, **good)

    def _write(self) -> None:
        fields = self.value._asdict()
        lineup = fields.pop("lineup")._asdict()
        draft = self._path.with_suffix(".new")
        try:
            with open(draft, "w", encoding="utf-8") as file:
                json.dump({"format": FORMAT, **fields, **lineup}, file, ensure_ascii=False, indent=1)
                file.flush()
                os.fsync(file.fileno())
            if self.damaged and os.path.lexists(self._path):
                spare = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
                self._path.rename(next(path for path in spare if not path.exists()))
            self.damaged = False
            draft.replace(self._path)
            sync_folder(self._path.parent)
        except OSError as error:
            self.error = error
        else:
            self.error = None


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(value) if isinstance(value, list) else value


def _are_names(value: Any) -> bool:
    if not isinstance(value, list):
        return False
    try:
        clean = all(isinstance(name, str) and clean_name(name) == name for name in value)
    except IllegalMove:
        return False
    return clean and len(set(map(name_key, value))) == len(value)


def _one_of(*allowed: object) -> Callable[[Any], bool]:
    return lambda value: type(value) is type(allowed[0]) and value in allowed


# Each answer is checked by the set-up question that reads it.
_FITS: dict[str, Callable[[Any], bool]] = {
    "upside_down": _one_of(False, True),
    "brightness": _one_of(*BRIGHTNESS),
    "sound": _one_of(False, True),
    "sleep_minutes": _one_of(*SLEEP_MINUTES),
    "known_names": _are_names,
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "players": _one_of(*range(2, len(PICTURES) + 1)),
    "names": lambda value: _are_names(value) and len(value) == len(PICTURES),
    "answers": lambda value: isinstance(value, dict),
}
