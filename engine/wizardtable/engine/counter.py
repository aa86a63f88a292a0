"""The life counter, for any game in which players have lives."""

from typing import Any, NamedTuple, cast

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.rules import Move, Option, Rules, Setup

MAX_LIVES = 999


class Counter(NamedTuple):
    names: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()

    @property
    def phase(self) -> str:
        return "over" if self.winners else "playing"

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat, lives in enumerate(self.scores) if lives)

    def same_step(self, after: "Counter") -> bool:
        return False

    def apply(self, move: Move) -> "Counter":
        word, seats, numbers = move
        if self.winners:
            raise IllegalMove(f"{word} cannot be played now: the game is over; use undo")
        if word == "life":
            return self._change(seats[0], numbers[0])
        for seat in seats:
            if not self.scores[seat]:
                raise IllegalMove(f"{self.names[seat]} is out; name a player who is still in")
            if seats.count(seat) > 1:
                raise IllegalMove(f"{self.names[seat]} is named twice; name each player once")
        if word == "leave":
            return self._change(seats[0], -self.scores[seats[0]])
        return self._replace(winners=tuple(sorted(seats)))

    def _change(self, seat: int, change: int) -> "Counter":
        name, lives = self.names[seat], self.scores[seat]
        if change == 0:
            raise IllegalMove("a change of 0 lives changes nothing; give a number such as 2 or -1")
        if change < 0 and not lives:
            raise IllegalMove(f"{name} is out and has no lives to lose; only a gain is allowed")
        if lives + change > MAX_LIVES:
            raise IllegalMove(f"{name} would have {lives + change} lives; the most is {MAX_LIVES}")
        after = self._replace(scores=(*self.scores[:seat], max(0, lives + change), *self.scores[seat + 1 :]))
        return after._replace(winners=after.playing) if len(after.playing) == 1 else after

    def as_json(self) -> dict[str, Any]:
        return {
            "game": "counter",
            "phase": self.phase,
            "players": [
                {"name": name, "lives": lives, "out": not lives}
                for name, lives in zip(self.names, self.scores, strict=True)
            ],
            "winners": [self.names[seat] for seat in self.winners],
        }

    def describe(self) -> str:
        return f"{len(self.playing)} players are still in."


def _start(setup: Setup) -> Counter:
    return Counter(setup.names, cast(tuple[int, ...], setup.options["lives"]))


RULES = Rules(
    name="counter",
    title="Life counter",
    unit="lives",
    players=range(2, 8),
    options={"lives": Option(20, range(1, MAX_LIVES + 1), per_player=True)},
    moves={"life": "NAME N", "leave": "NAME", "winner": "NAME…"},
    start=_start,
)
