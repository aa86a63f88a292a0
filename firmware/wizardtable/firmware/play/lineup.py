"""Who plays the next game, and the other answers given in set-up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.games import GAMES
from wizardtable.engine.names import name_key
from wizardtable.engine.rules import Setup
from wizardtable.firmware.play.people import WIZARDS, People

DEFAULT_NAMES = tuple(WIZARDS.values())
# Takes a name, and says whether that person has wins in the series.
HasWins = Callable[[str], bool]


class Player(NamedTuple):
    """A person at a chair. A newcomer has no `id` until `NextGame.change` finds or adds them by name."""

    name: str
    chair: int
    id: str = ""
    # As in `Person`.
    handicaps: Mapping[str, int] = {}


class Lineup(NamedTuple):
    """The table and the answers. Without `has_chairs`, the chairs only keep the players in order."""

    game: str = next(iter(GAMES))
    players: tuple[Player, ...] = (Player(DEFAULT_NAMES[0], 1), Player(DEFAULT_NAMES[1], 2))
    has_chairs: bool = False
    # By "game.option". The usual lives are one of them.
    answers: Mapping[str, int | str] = {}
    # The uid of the game that was in play when this was saved.
    after: str = ""

    @property
    def by_chair(self) -> dict[int, Player]:
        return {player.chair: player for player in self.players}

    @property
    def people(self) -> People:
        names = tuple(player.name for player in self.players)
        return People(names, tuple(self.by_chair) if self.has_chairs else ())

    def seat_of(self, name: str) -> int | None:
        keys = [name_key(player.name) for player in self.players]
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def answer(self, key: str) -> int | str | None:
        return self.answers.get(f"{self.game}.{key}")

    def with_answer(self, key: str, value: int | str) -> "Lineup":
        return self._replace(answers={**self.answers, f"{self.game}.{key}": value})

    def with_handicaps(self, key: str, usual: int, values: Sequence[int]) -> "Lineup":
        """Sets the usual answer, and each seat's own."""
        players = (
            player._replace(handicaps={**player.handicaps, self.game: 0 if value == usual else value})
            for player, value in zip(self.players, values, strict=True)
        )
        return self.with_answer(key, usual)._replace(players=tuple(players))

    def with_options(self, setup: Setup) -> "Lineup":
        """Takes the answers from a game with these players. The commonest lives become the usual ones."""
        lineup = self
        for key, value in setup.options.items():
            if isinstance(value, tuple):
                lineup = lineup.with_handicaps(key, likely_usual(setup.game, key, value), value)
            else:
                lineup = lineup.with_answer(key, value)
        return lineup

    def seated(
        self, seats: Mapping[int, Player | None], has_wins: HasWins, reserved: Iterable[Player] = ()
    ) -> "Lineup":
        """Puts a player at each of these chairs. None is a newcomer, who gets no `reserved` name."""
        taken = {name_key(player.name) for player in (*seats.values(), *reserved) if player}
        lineup = self._replace(players=())
        for chair, player in seats.items():
            if player is None or lineup.seat_of(player.name) is not None:
                free = (
                    name for name in (DEFAULT_NAMES[chair - 1], *DEFAULT_NAMES) if name_key(name) not in taken
                )
                player = Player(min(free, key=has_wins), chair)
                taken.add(name_key(player.name))
            lineup = lineup._replace(players=(*lineup.players, player._replace(chair=chair)))
        return lineup

    def chairs_for(self, count: int) -> list[int]:
        """The chairs that this many players take. The highest are left first, and newcomers fill the gaps."""
        if count == len(self.players):
            return list(self.by_chair)
        free = [chair for chair in range(1, len(DEFAULT_NAMES) + 1) if chair not in self.by_chair]
        return sorted([*self.by_chair, *free][:count])

    def fitted(self, has_wins: HasWins) -> "Lineup":
        """Adds or drops players, until there are as many as the game allows."""
        allowed = GAMES[self.game].players
        chairs = self.chairs_for(max(allowed[0], min(len(self.players), allowed[-1])))
        return self.seated({chair: self.by_chair.get(chair) for chair in chairs}, has_wins)


def likely_usual(game: str, key: str, values: Sequence[int]) -> int:
    """The commonest value, and of those the nearest to the option's default."""
    default = int(GAMES[game].options[key].default)
    return max(values, key=lambda value: (values.count(value), -abs(value - default)))
