"""Who plays the next game, and the other answers given in set-up."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.games import GAMES
from wizardtable.engine.names import name_key
from wizardtable.engine.rules import Setup
from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.play.score import Score

DEFAULT_NAMES = tuple(WIZARDS.values())


class Player(NamedTuple):
    name: str
    chair: int
    # Their own starting lives, or None for the usual ones.
    handicap: int | None = None


class Lineup(NamedTuple):
    """Without `has_chairs`, the chairs only keep the players in order, and the Nth has seat button N."""

    game: str = "fireball"
    players: tuple[Player, ...] = (Player(DEFAULT_NAMES[0], 1), Player(DEFAULT_NAMES[1], 2))
    has_chairs: bool = False
    # By "game.option". The usual lives are one of them.
    answers: Mapping[str, int | str] = {}
    # The uid of the game that this lineup follows.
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

    def is_taken(self, name: str, seat: int) -> bool:
        """Whether somebody in another seat has that name."""
        return self.seat_of(name) not in (None, seat)

    def answer(self, key: str) -> int | str | None:
        return self.answers.get(f"{self.game}.{key}")

    def with_answer(self, key: str, value: int | str) -> "Lineup":
        return self._replace(answers={**self.answers, f"{self.game}.{key}": value})

    def with_handicaps(self, key: str, usual: int, values: Sequence[int]) -> "Lineup":
        """`values` are by seat."""
        players = (
            player._replace(handicap=None if value == usual else value)
            for player, value in zip(self.players, values, strict=True)
        )
        return self.with_answer(key, usual)._replace(players=tuple(players))

    def with_name(self, seat: int, name: str, keeps_handicap: bool = True) -> "Lineup":
        """If somebody else has that name, the two change places."""
        players, other = list(self.players), self.seat_of(name)
        if other is not None and other != seat:
            players[other] = self.players[seat]._replace(chair=self.players[other].chair)
            handicap = self.players[other].handicap
        else:
            handicap = self.players[seat].handicap if keeps_handicap else None
        players[seat] = Player(name, self.players[seat].chair, handicap)
        return self._replace(players=tuple(players))

    def seated(
        self, seats: Mapping[int, Player | None], score: Score, reserved: Iterable[Player] = ()
    ) -> "Lineup":
        """`seats` says who takes each chair, in order. None is a newcomer, who gets no `reserved` name."""
        taken = {name_key(player.name) for player in (*seats.values(), *reserved) if player}
        lineup = self._replace(players=())
        for chair, player in seats.items():
            if player is None or lineup.seat_of(player.name) is not None:
                player = Player(_default_name(chair, taken, score), chair)
                taken.add(name_key(player.name))
            lineup = lineup._replace(players=(*lineup.players, player._replace(chair=chair)))
        return lineup

    def chairs_for(self, count: int) -> list[int]:
        """Those that this many players take: the last to sit leave first, and newcomers fill the gaps."""
        if count == len(self.players):
            return list(self.by_chair)
        free = [chair for chair in range(1, len(DEFAULT_NAMES) + 1) if chair not in self.by_chair]
        return sorted([*self.by_chair, *free][:count])

    def fitted(self, score: Score) -> "Lineup":
        """With a number of players that its game allows."""
        allowed = GAMES[self.game].players
        chairs = self.chairs_for(max(allowed[0], min(len(self.players), allowed[-1])))
        return self.seated({chair: self.by_chair.get(chair) for chair in chairs}, score)

    def as_in(self, setup: Setup, usual: int | None) -> "Lineup":
        """With the people and the answers of that game. If it has no lives, handicaps are kept by name."""
        handicaps = {name_key(player.name): player.handicap for player in self.players}
        players = (
            Player(name, chair, handicaps.get(name_key(name)))
            for name, chair in zip(setup.names, People.of(setup).buttons, strict=True)
        )
        lineup = self._replace(game=setup.game, players=tuple(players), has_chairs=bool(setup.chairs))
        for key, value in setup.options.items():
            if isinstance(value, tuple):
                default = int(GAMES[setup.game].options[key].default)
                lineup = lineup.with_handicaps(key, usual or likely_usual(value, default), value)
            else:
                lineup = lineup.with_answer(key, value)
        return lineup


def likely_usual(values: Sequence[int], default: int) -> int:
    """The commonest, and of those the nearest to the default."""
    return max(values, key=lambda value: (values.count(value), -abs(value - default)))


def _default_name(chair: int, taken: set[str], score: Score) -> str:
    free = [name for name in (DEFAULT_NAMES[chair - 1], *DEFAULT_NAMES) if name_key(name) not in taken]
    return min(free, key=lambda name: score.wins_of(name) > 0)
