"""The settings in force, kept in step with their file."""

from collections.abc import Callable
from typing import Any, Protocol

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import clean_name, name_key
from wizardtable.engine.setups import CHAIRS, fit_chairs
from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES, Lineup, Settings
from wizardtable.firmware.storage.settingsfile import SettingsFile


class SettingsReader(Protocol):
    """The read-only side of a `SettingsStore`, for screens and pages."""

    @property
    def settings(self) -> Settings: ...

    @property
    def lineup(self) -> Lineup: ...


class SettingsStore:
    """Holds the settings, and writes them to their file whenever they change."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        fields = _frozen(file.read(_CHECKS))
        lineup = Lineup(**{key: fields.pop(key) for key in Lineup._fields if key in fields})
        if len(lineup.chairs) != lineup.players:
            lineup = lineup._replace(chairs=())
        self.settings = Settings(lineup=lineup, **fields)
        # The answers so far in set-up. They go into `settings` when a game starts.
        self.lineup = lineup

    def save(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            # In the file, the lineup's fields stand beside the others.
            fields = settings._asdict()
            lineup = fields.pop("lineup")._asdict()
            self._file.save(fields | lineup)

    def name_chair(self, chair: int, typed: str) -> None:
        """Names a chair for the next game, even if set-up is closed before then. Raises IllegalMove."""
        name = clean_name(typed)
        self.lineup = self.lineup.with_name_at(chair, name)
        names, taken_chairs = self.lineup.names, {chair, *self.lineup.people.buttons}
        next_names = tuple(names[other - 1] if other in taken_chairs else "" for other in CHAIRS)
        stored_lineup = self.settings.lineup._replace(names=names)
        self.save(self.settings.with_known_name(name)._replace(lineup=stored_lineup, next_names=next_names))

    def remember_renaming(self, chair: int, name: str) -> None:
        """A new name in the game in play replaces any that this chair was given for the next game."""
        next_names = list(self.settings.next_names)
        next_names[chair - 1] = ""
        self.save(self.settings.with_known_name(name)._replace(next_names=tuple(next_names)))


def _frozen(value: Any) -> Any:
    """JSON's lists as tuples."""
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


def _are_next_names(value: Any) -> bool:
    if not isinstance(value, list) or len(value) != len(CHAIRS):
        return False
    return _are_names([name for name in value if name != ""])


def _are_chairs(value: Any) -> bool:
    if not isinstance(value, list) or len(value) == 1:
        return False
    try:
        if value:
            fit_chairs(value, len(value))
    except IllegalMove:
        return False
    return True


def _one_of(*allowed: object) -> Callable[[Any], bool]:
    return lambda value: type(value) is type(allowed[0]) and value in allowed


# A check for each field of the file. Each of the answers is checked by the `Question` that reads it.
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "upside_down": _one_of(False, True),
    "brightness": _one_of(*BRIGHTNESS),
    "sound": _one_of(False, True),
    "standing": _one_of(False, True),
    "chairs": _are_chairs,
    "sleep_minutes": _one_of(*SLEEP_MINUTES),
    "known_names": _are_names,
    "next_names": _are_next_names,
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "players": _one_of(*range(2, len(CHAIRS) + 1)),
    "names": lambda value: _are_names(value) and len(value) == len(CHAIRS),
    "answers": lambda value: isinstance(value, dict),
}
