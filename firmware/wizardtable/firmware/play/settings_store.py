"""The settings in force, kept in step with their file."""

from collections.abc import Callable, Mapping, Sequence
from types import NoneType
from typing import Any, NamedTuple

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.setups import CHAIRS, fit_chairs
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.play.language import FOLLOWS_SYSTEM, use_language
from wizardtable.firmware.play.lineup import DEFAULT_NAMES, Lineup, Player, likely_usual
from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES, Settings
from wizardtable.firmware.storage.roster import are_names
from wizardtable.firmware.storage.settingsfile import SettingsFile


class OldNames(NamedTuple):
    """What earlier releases kept in the settings: the names on offer, and each chair's for the next game."""

    known: Sequence[str]
    next: Sequence[str]


class SettingsStore:
    """Holds the settings, and writes them to their file whenever they change."""

    def __init__(self, file: SettingsFile, config: Config) -> None:
        self._file, self._config = file, config
        self.load()

    def load(self) -> None:
        """Reads the file, and puts its settings in force."""
        fields = self._file.read(_CHECKS)
        if not self._file.was_read:
            fields["language"] = FOLLOWS_SYSTEM
        fields["lineup"] = lineup = _read_lineup(fields)
        self.settings = Settings(**{key: fields[key] for key in Settings._fields if key in fields})
        use_language(self.settings.language, self._config)
        is_old = not lineup.players[0].id and not fields.keys().isdisjoint(("people", "names"))
        old_names = OldNames(fields.get("known_names", ()), fields.get("next_names", ()))
        self.old_names = old_names if is_old else None

    def save(self, settings: Settings) -> None:
        if settings.language != self.settings.language:
            use_language(settings.language, self._config)
        if settings != self.settings:
            self.settings = settings
            # In the file, the lineup's fields stand beside the others.
            fields = settings._asdict()
            lineup = fields.pop("lineup")._asdict()
            people = [{"name": one.name, "chair": one.chair, "id": one.id} for one in lineup.pop("players")]
            self._file.save(fields | lineup | {"people": people})


def _read_lineup(fields: Mapping[str, Any]) -> Lineup:
    others = {key: fields[key] for key in ("game", "has_chairs", "answers", "after") if key in fields}
    lineup = Lineup(**others)
    if "people" in fields:
        players = (
            Player(one["name"], one["chair"], str(one.get("id", "")), {"fireball": one.get("handicap") or 0})
            for one in fields["people"]
        )
        return lineup._replace(players=tuple(players))
    # The first two releases stored a name for every chair, a count, and everybody's lives as one answer.
    count, chairs = fields.get("players", 2), fields.get("chairs", ())
    names, has_chairs = fields.get("names", DEFAULT_NAMES), len(chairs) == count
    players = (Player(names[chair - 1], chair) for chair in (chairs if has_chairs else CHAIRS[:count]))
    old = Lineup("fireball", tuple(players), has_chairs, lineup.answers)
    lives = fields.get("answers", {}).get("fireball.lives")
    if isinstance(lives, list) and set(map(type, lives)) == {int}:
        usual = likely_usual("fireball", "lives", lives[:count])
        old = old.with_handicaps("lives", usual, [*lives, *[usual] * count][:count])
    return old._replace(game=lineup.game)


def _are_next_names(value: Any) -> bool:
    is_by_chair = isinstance(value, list) and len(value) == len(CHAIRS)
    return is_by_chair and are_names([name for name in value if name != ""])


def _are_chairs(value: Any) -> bool:
    try:
        return value == [] or (isinstance(value, list) and len(fit_chairs(value, len(value))) > 1)
    except IllegalMove:
        return False


def _are_people(value: Any) -> bool:
    if not isinstance(value, list) or not value or not all(isinstance(one, dict) for one in value):
        return False
    names, chairs, handicaps = ([one.get(key) for one in value] for key in ("name", "chair", "handicap"))
    return are_names(names) and _are_chairs(chairs) and set(map(type, handicaps)) <= {int, NoneType}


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
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "people": _are_people,
    "has_chairs": _one_of(False, True),
    "answers": lambda value: isinstance(value, dict),
    "after": lambda value: isinstance(value, str),
    # Only earlier releases wrote these.
    "known_names": are_names,
    "chairs": _are_chairs,
    "next_names": _are_next_names,
    "players": _one_of(*range(2, len(CHAIRS) + 1)),
    "names": lambda value: are_names(value) and len(value) == len(CHAIRS),
}
