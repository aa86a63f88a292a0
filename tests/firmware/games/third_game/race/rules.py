"""A race to a few points. Nobody may leave it."""

from typing import NamedTuple

from wizardtable.engine.rules import Option, Rules


class Race(NamedTuple):
    names: tuple
    scores: tuple
    goal: int

    playing = property(lambda self: tuple(range(len(self.names))))
    winners = property(lambda self: tuple(seat for seat in self.playing if self.scores[seat] == self.goal))
    phase = property(lambda self: "over" if self.winners else "racing")

    def apply(self, move):
        return self._replace(
            scores=tuple(score + (seat in move.seats) for seat, score in enumerate(self.scores))
        )

    def same_step(self, after):
        return False

    def as_json(self):
        players = [
            {"name": name, "points": points, "out": False}
            for name, points in zip(self.names, self.scores, strict=True)
        ]
        winners = [self.names[seat] for seat in self.winners]
        return {"game": "race", "phase": self.phase, "players": players, "winners": winners}

    def describe(self):
        return f"First to {self.goal}."


RULES = Rules(
    name="race",
    title="Race",
    unit="points",
    players=range(3, 5),
    options={"goal": Option(3, range(1, 10))},
    moves={"point": "NAME"},
    start=lambda setup: Race(setup.names, (0,) * len(setup.names), setup.options["goal"]),
)
