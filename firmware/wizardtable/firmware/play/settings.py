"""What the device remembers between games."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from wizardtable.engine.names import name_key
from wizardtable.engine.rules import Setup, Value
from wizardtable.firmware.play.people import WIZARDS, People

# The panel's contrast for each level.
BRIGHTNESS = {1: 16, 2: 56, 3: 112, 4: 176, 5: 255}
SLEEP_MINUTES = (5, 15, 30, 60, 120)
MAX_KNOWN_NAMES = 30
NO_NAMES = ("",) * len(WIZARDS)
Answer = TypeVar("Answer")


def most_common(answers: Sequence[Answer]) -> Answer:
    """What a new player starts on."""
    return max(answers, key=answers.count)


class Lineup(NamedTuple):
    """The answers given in set-up. `names` has one for each chair; `answers` is keyed "game.option"."""

    game: str = "fireball"
    players: int = 2
    names: tuple[str, ...] = tuple(WIZARDS.values())
    answers: Mapping[str, Value] = {}
    chairs: tuple[int, ...] = ()

    @property
    def people(self) -> People:
        if self.chairs:
            return People(tuple(self.names[chair - 1] for chair in self.chairs), self.chairs)
        return People(self.names[: self.players])

    def with_name(self, seat: int, name: str) -> "Lineup":
        return self.with_name_at(self.people.buttons[seat], name)

    def with_name_at(self, chair: int, name: str) -> "Lineup":
        """If another chair has that name, the two chairs swap names, so that all stay different."""
        replaced = self.names[chair - 1]
        names = [replaced if name_key(other) == name_key(name) else other for other in self.names]
        names[chair - 1] = name
        return self._replace(names=tuple(names))

    def with_count(self, players: int) -> "Lineup":
        """This many players, with no chairs."""
        lineup = self
        if self.chairs:
            lineup = self.reseated({chair: chair for chair in range(1, players + 1)})
        return lineup._replace(players=players, chairs=())

    def reseated(self, came_from: Mapping[int, int | None]) -> "Lineup":
        """`came_from` maps each taken chair to its player's old chair, or to None for a newcomer.

        Players take their names and handicaps with them.
        """
        chairs = tuple(sorted(came_from))
        old_chairs = [came_from[chair] for chair in chairs]
        answers = {key: self._moved_answer(answer, old_chairs) for key, answer in self.answers.items()}
        lineup = self._replace(players=len(chairs), chairs=chairs, answers=answers)
        names = {seat: self.names[old - 1] for seat, old in enumerate(old_chairs) if old}
        for seat, picture in enumerate(lineup.people.pictures):
            if seat not in names:
                taken = set(map(name_key, names.values()))
                defaults = (WIZARDS[picture], *WIZARDS.values())
                names[seat] = next(name for name in defaults if name_key(name) not in taken)
            lineup = lineup.with_name(seat, names[seat])
        return lineup

    def _moved_answer(self, answer: Value, old_chairs: Sequence[int | None]) -> Value:
        """An answer with one value for each player, such as their lives, follows them to their new seats."""
        if not isinstance(answer, tuple) or not answer:
            return answer
        by_chair: dict[int | None, int] = dict(zip(self.people.buttons, answer, strict=False))
        return tuple(by_chair.get(chair, most_common(answer)) for chair in old_chairs)

    def with_answer(self, key: str, value: Value) -> "Lineup":
        return self._replace(answers={**self.answers, f"{self.game}.{key}": value})

    def answer(self, key: str) -> Value | None:
        return self.answers.get(f"{self.game}.{key}")


class Settings(NamedTuple):
    upside_down: bool = False
    brightness: int = 4
    sound: bool = True
    sleep_minutes: int = 30
    standing: bool = False
    # As it was when the last game started.
    lineup: Lineup = Lineup()
    # The names on offer in set-up, newest first.
    known_names: tuple[str, ...] = ()
    # By chair: a name given for the next game since the last one started, or "".
    next_names: tuple[str, ...] = NO_NAMES

    def lineup_after(self, last: Setup | None) -> Lineup:
        """What set-up opens with: the last game's set-up, and then any names given since."""
        if last is None:
            return self.lineup
        lineup = self.lineup._replace(game=last.game, players=len(last.names), chairs=last.chairs)
        for chair, name in zip(lineup.people.buttons, last.names, strict=True):
            lineup = lineup.with_name_at(chair, name)
        for chair, name in enumerate(self.next_names, 1):
            if name:
                lineup = lineup.with_name_at(chair, name)
        for key, value in last.options.items():
            lineup = lineup.with_answer(key, value)
        return lineup

    def with_known_name(self, name: str) -> "Settings":
        others = (known for known in self.known_names if name_key(known) != name_key(name))
        return self._replace(known_names=(name, *others)[:MAX_KNOWN_NAMES])
