"""The settings in force, kept in step with their file."""

from collections.abc import Callable, Mapping
from types import NoneType
from typing import Any

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import name_key
from wizardtable.engine.setups import CHAIRS, fit_chairs
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.play.language import FOLLOWS_SYSTEM, use_language
from wizardtable.firmware.play.lineup import DEFAULT_NAMES, Lineup, Player, likely_usual
from wizardtable.firmware.play.people import is_clean_name
from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES, Settings
from wizardtable.firmware.storage.settingsfile import SettingsFile


class SettingsStore:
    """Holds the settings, and writes them to their file whenever they change."""

    def __init__(self, file: SettingsFile, config: Config) -> None:
        self._file, self._config = file, config
        fields = file.read(_CHECKS)
        if not file.was_read:
            fields["language"] = FOLLOWS_SYSTEM
        is_old = "people" not in fields
        fields["lineup"] = _read_old_lineup(fields) if is_old else _read_lineup(fields)
        fields["known_names"] = tuple(fields.get("known_names", ()))
        self.settings = Settings(**{key: fields[key] for key in Settings._fields if key in fields})
        use_language(self.settings.language, config)
        # By chair. They wait for `NextGame.take_old_names`.
        next_names = fields.get("next_names", ()) if is_old else ()
        self.old_next_names = {chair: name for chair, name in enumerate(next_names, 1) if name}

    def save(self, settings: Settings) -> None:
        if settings.language != self.settings.language:
            use_language(settings.language, self._config)
        if settings != self.settings:
            self.settings = settings
            # In the file, the lineup's fields stand beside the others.
            fields = settings._asdict()
            lineup = fields.pop("lineup")._asdict()
            people = [player._asdict() for player in lineup.pop("players")]
            self._file.save(fields | lineup | {"people": people})


def _read_lineup(fields: Mapping[str, Any]) -> Lineup:
    players = tuple(Player(one["name"], one["chair"], one.get("handicap")) for one in fields["people"])
    others = {key: fields[key] for key in ("game", "has_chairs", "answers", "after") if key in fields}
    return Lineup(players=players, **others)


def _read_old_lineup(fields: Mapping[str, Any]) -> Lineup:
    """Earlier releases stored a name for every chair, a count, and everybody's lives as one answer."""
    count, chairs = fields.get("players", 2), fields.get("chairs", ())
    names = fields.get("names", DEFAULT_NAMES)
    has_chairs = len(chairs) == count
    players = tuple(Player(names[chair - 1], chair) for chair in (chairs if has_chairs else CHAIRS[:count]))
    lineup = Lineup("fireball", players, has_chairs, fields.get("answers", {}))
    lives = fields.get("answers", {}).get("fireball.lives")
    if isinstance(lives, list) and set(map(type, lives)) == {int}:
        usual = likely_usual(lives[:count], int(GAMES["fireball"].options["lives"].default))
        lineup = lineup.with_handicaps("lives", usual, [*lives, *[usual] * count][:count])
    return lineup._replace(game=fields.get("game", lineup.game))


def _are_names(value: Any) -> bool:
    is_clean = isinstance(value, list) and all(map(is_clean_name, value))
    return is_clean and len(set(map(name_key, value))) == len(value)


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


def _are_people(value: Any) -> bool:
    if not isinstance(value, list) or not value or not all(isinstance(one, dict) for one in value):
        return False
    names, chairs, handicaps = ([one.get(key) for one in value] for key in Player._fields)
    return _are_names(names) and _are_chairs(chairs) and set(map(type, handicaps)) <= {int, NoneType}


def _one_of(*allowed: object) -> Callable[[Any], bool]:
    return lambda value: type(value) is type(allowed[0]) and value in allowed


# A check for each field of the file. Each of the answers is checked by the `Question` that reads it.
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "upside_down": _one_of(False, True),
    "brightness": _one_of(*BRIGHTNESS),
    "sound": _one_of(False, True),
    "standing": _one_of(False, True),
    "language": lambda value: isinstance(value, str),
    "sleep_minutes": _one_of(*SLEEP_MINUTES),
    "known_names": _are_names,
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "people": _are_people,
    "has_chairs": _one_of(False, True),
    "answers": lambda value: isinstance(value, dict),
    "after": lambda value: isinstance(value, str),
    # Earlier releases wrote these in place of "people".
    "chairs": _are_chairs,
    "next_names": _are_next_names,
    "players": _one_of(*range(2, len(CHAIRS) + 1)),
    "names": lambda value: _are_names(value) and len(value) == len(CHAIRS),
}
