"""A plain model of what one device knows of people, games and the score. It uses none of the program."""

from collections import Counter
from dataclasses import dataclass, field, replace

DEFAULTS = ["Nova", "Luna", "Kit", "Fizz", "Pip", "Hop", "Rex"]


@dataclass(eq=False)
class Game:
    """People are numbers. `moves` has a chair for each win, and 0 for each taking back."""

    uid: int
    series: int
    seats: dict[int, int]
    lives: dict[int, int]
    moves: tuple[int, ...] = ()
    # How often its seats were corrected, and to which names.
    corrected: tuple = (0,)

    @property
    def winner(self):
        return self.seats.get(self.moves[-1]) if self.moves else None


@dataclass
class People:
    # A count of renames, and the name.
    names: dict[int, tuple[int, str]] = field(default_factory=dict)
    handicaps: dict[int, int | None] = field(default_factory=dict)
    joined: dict[int, int] = field(default_factory=dict)

    def now(self, person):
        return self.now(self.joined[person]) if person in self.joined else person

    def name(self, person):
        return self.names[self.now(person)][1]

    def called(self, name):
        return next((self.now(person) for person in self.names if self.name(person) == name), None)


class Model:
    def __init__(self, numbers):
        self.numbers = numbers
        self.people, self.games, self.game, self.usual = People(), [], None, 20
        # The table for the next game, and the uid of the game that it follows.
        self.kept, self.kept_after = {}, None

    def person(self, name):
        if self.people.called(name) is None:
            self.people.names[next(self.numbers)] = (0, name)
        return self.people.called(name)

    @property
    def table(self):
        seats = self.kept if not self.game or self.kept_after == self.game.uid else self.game.seats
        return {chair: self.people.now(person) for chair, person in sorted(seats.items())}

    def keep(self, table):
        for person in set(self.table.values()) - set(table.values()):
            if self.people.name(person) in DEFAULTS:
                self.set_lives(person, self.usual)
        self.kept, self.kept_after = table, self.game and self.game.uid

    def lives(self, person):
        return self.people.handicaps.get(person) or self.usual

    def set_lives(self, person, lives):
        if lives != self.usual or person in self.people.handicaps:
            self.people.handicaps[person] = None if lives == self.usual else lives

    def counted(self):
        """One of each game's forks, if it is finished."""
        finished = sorted(
            (game for game in self.games if game.winner), key=lambda game: (len(game.moves), game.moves[-1])
        )
        return list({game.uid: game for game in finished}.values())

    def wins(self):
        series = (game for game in self.counted() if game.series == self.game.series)
        return Counter(self.people.now(game.winner) for game in series)

    def players(self):
        return sorted({self.people.now(person) for game in self.games for person in game.seats.values()})

    def merge(self, other):
        """What an import of the other device does."""
        ours, theirs = self.people, other.people
        for person, name in theirs.names.items():
            if name[1] not in DEFAULTS or person in other.players():
                ours.names[person] = max(name, ours.names.get(person, name))
        ours.handicaps, ours.joined = theirs.handicaps | ours.handicaps, ours.joined | theirs.joined
        self._take_games(other.games)

    def _take_games(self, games):
        free = list(self.games)
        for game in games:
            alike = [
                one for one in free if one.uid == game.uid and all(map(int.__eq__, one.moves, game.moves))
            ]
            if ours := max(alike, key=lambda one: one.moves == game.moves, default=None):
                free.remove(ours)
                ours.moves = max(ours.moves, game.moves)
                if game.corrected > ours.corrected:
                    ours.seats, ours.corrected = game.seats, game.corrected
            else:
                self.games.append(replace(game))
