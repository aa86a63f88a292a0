"""What the device remembers between games."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from wizardtable.engine.names import name_key
from wizardtable.engine.rules import Setup, Value
from wizardtable.firmware.play.people import WIZARDS, People

BRIGHTNESS = {1: 16, 2: 56, 3: 112, 4: 176, 5: 255}
SLEEP_MINUTES = (5, 15, 30, 60, 120)
MAX_KNOWN_NAMES = 30
NO_NAMES = ("",) * len(WIZARDS)
Answer = TypeVar("Answer")


def usual(answers: Sequence[Answer]) -> Answer:
    """A new player starts like most of the others."""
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
        return People(
            tuple(self.names[chair - 1] for chair in self.chairs) or self.names[: self.players], self.chairs
        )

    def with_name(self, seat: int, name: str) -> "Lineup":
        return self.with_name_at(self.people.buttons[seat], name)

    def with_name_at(self, chair: int, name: str) -> "Lineup":
        """A chair that has the name already takes this one's old one, so names stay distinct."""
        at = chair - 1
        names = [self.names[at] if name_key(old) == name_key(name) else old for old in self.names]
        names[at] = name
        return self._replace(names=tuple(names))

    def counting(self, players: int) -> "Lineup":
        """A plain count, with no chairs."""
        lineup = self.seating({chair: chair for chair in range(1, players + 1)}) if self.chairs else self
        return lineup._replace(players=players, chairs=())

    def seating(self, came_from: Mapping[int, int | None]) -> "Lineup":
        """Each chair gets whoever had the chair given, with their name and handicap, or else a newcomer."""
        chairs, before = tuple(sorted(came_from)), self.people.buttons
        origins = [came_from[chair] for chair in chairs]

        def follow(answer: Value) -> Value:
            if not isinstance(answer, tuple) or not answer:
                return answer
            own = dict(zip(before, answer, strict=False))
            return tuple(own.get(origin or 0, usual(answer)) for origin in origins)

        answers = {key: follow(answer) for key, answer in self.answers.items()}
        lineup = self._replace(players=len(chairs), chairs=chairs, answers=answers)
        kept = {seat: self.names[origin - 1] for seat, origin in enumerate(origins) if origin}
        for seat, picture in enumerate(lineup.people.pictures):
            if seat not in kept:
                taken = set(map(name_key, kept.values()))
                kept[seat] = next(
                    name for name in (WIZARDS[picture], *WIZARDS.values()) if name_key(name) not in taken
                )
            lineup = lineup.with_name(seat, kept[seat])
        return lineup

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
    lineup: Lineup = Lineup()
    known_names: tuple[str, ...] = ()
    # By chair, who is to play the next game, if a name has been given since the last one started.
    next_names: tuple[str, ...] = NO_NAMES

    def lineup_after(self, last: Setup | None) -> Lineup:
        """As the last game was set up, but for the names given since."""
        if last is None:
            return self.lineup
        lineup = self.lineup._replace(game=last.game, players=len(last.names), chairs=last.chairs)
        for chair, name in (
            *zip(lineup.people.buttons, last.names, strict=True),
            *enumerate(self.next_names, 1),
        ):
            lineup = lineup.with_name_at(chair, name) if name else lineup
        for key, value in last.options.items():
            lineup = lineup.with_answer(key, value)
        return lineup

    def knowing(self, name: str) -> "Settings":
        others = (known for known in self.known_names if name_key(known) != name_key(name))
        return self._replace(known_names=(name, *others)[:MAX_KNOWN_NAMES])
