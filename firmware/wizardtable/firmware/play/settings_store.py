"""The settings in force, kept in step with their file."""

from collections.abc import Callable
from typing import Any, Protocol

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import clean_name, name_key
from wizardtable.engine.setups import fit_chairs
from wizardtable.firmware.play.people import PICTURES
from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES, Lineup, Settings
from wizardtable.firmware.storage.settingsfile import SettingsFile


class SettingsReader(Protocol):
    """A `SettingsStore`, as screens see it."""

    @property
    def settings(self) -> Settings: ...

    @property
    def lineup(self) -> Lineup: ...


class SettingsStore:
    """What the device remembers between games. A change is stored at once."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        fields = _frozen(file.read(_FITS))
        lineup = Lineup(**{key: fields.pop(key) for key in Lineup._fields if key in fields})
        lineup = lineup if len(lineup.chairs) == lineup.players else lineup._replace(chairs=())
        self.settings = Settings(lineup=lineup, **fields)
        # The answers so far in set-up. They are kept once a game starts.
        self.lineup = lineup

    def keep(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings, fields = settings, settings._asdict()
            lineup = fields.pop("lineup")._asdict()
            self._file.save(fields | lineup)

    def name_chair(self, chair: int, typed: str) -> None:
        """Gives a name for the next game, which outlasts set-up. Raises IllegalMove."""
        name = clean_name(typed)
        lineup = self.lineup = self.lineup.with_name_at(chair, name)
        named = {chair, *lineup.people.buttons}
        next_names = tuple(one if at in named else "" for at, one in enumerate(lineup.names, 1))
        kept = self.settings.lineup._replace(names=lineup.names)
        self.keep(self.settings.knowing(name)._replace(lineup=kept, next_names=next_names))

    def note_renaming(self, chair: int, name: str) -> None:
        """A new name in the game in play holds for the next game too."""
        next_names = tuple("" if at == chair else one for at, one in enumerate(self.settings.next_names, 1))
        self.keep(self.settings.knowing(name)._replace(next_names=next_names))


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


def _are_chairs(value: Any) -> bool:
    try:
        return value == [] or (isinstance(value, list) and len(fit_chairs(value, len(value))) > 1)
    except IllegalMove:
        return False


def _one_of(*allowed: object) -> Callable[[Any], bool]:
    return lambda value: type(value) is type(allowed[0]) and value in allowed


# Each answer is checked by the set-up question that reads it.
_FITS: dict[str, Callable[[Any], bool]] = {
    "upside_down": _one_of(False, True),
    "brightness": _one_of(*BRIGHTNESS),
    "sound": _one_of(False, True),
    "standing": _one_of(False, True),
    "chairs": _are_chairs,
    "sleep_minutes": _one_of(*SLEEP_MINUTES),
    "known_names": _are_names,
    "next_names": lambda value: (
        isinstance(value, list)
        and len(value) == len(PICTURES)
        and _are_names([one for one in value if one != ""])
    ),
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "players": _one_of(*range(2, len(PICTURES) + 1)),
    "names": lambda value: _are_names(value) and len(value) == len(PICTURES),
    "answers": lambda value: isinstance(value, dict),
}
