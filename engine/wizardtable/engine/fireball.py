"""Fireball's damage, lives and deaths."""

from typing import Any, NamedTuple, cast

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.rules import Move, Option, Rules, Setup
from wizardtable.engine.text import listed

# The limit for both lives and damage.
MAX_POINTS = 99
# The damage that taking cover stops.
COVER = 5
LAUNCHES = {"fireball": 1, "overcharge": 5}
LANDINGS = ("hit", "cover", "accept", "counter")
_ALLOWED = {
    "calm": (*LAUNCHES, "life", "leave", "winner"),
    "flight": ("raise", "redirect", *LANDINGS, "life"),
    "blast": ("blast",),
    "over": ("undo",),
}
_SITUATION = {
    "calm": "no fireball is flying",
    "flight": "a fireball is flying",
    "blast": "a wizard has just died",
    "over": "the game is over",
}


class Draw(NamedTuple):
    seat: int
    cards: int


def damage_taken(landing: str, damage: int) -> int:
    if landing == "counter":
        return 0
    return max(0, damage - COVER) if landing == "cover" else damage


class Fireball(NamedTuple):
    names: tuple[str, ...]
    lives: tuple[int, ...]
    phase: str = "calm"
    damage: int = 0
    target: int | None = None
    draw: Draw | None = None
    # The seat whose death began the blasts. The next round starts to its left.
    first_fallen: int = 0
    winners: tuple[int, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.lives

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat, lives in enumerate(self.lives) if lives)

    def same_step(self, after: "Fireball") -> bool:
        """One undo takes back a whole flight, however often its damage and target changed."""
        return self.phase == after.phase == "flight"

    def apply(self, move: Move) -> "Fireball":
        word, seats, numbers = move
        if word not in _ALLOWED[self.phase]:
            choices = listed(_ALLOWED[self.phase])
            raise IllegalMove(f"{word} cannot be played now: {_SITUATION[self.phase]}; use {choices}")
        if word == "life":
            return self._change_life(seats[0], numbers[0])
        if word == "blast":
            return self._blast(numbers[0])
        if word == "winner":
            return self._end(seats)
        target = self._living(seats[0]) if seats else self.target
        if word == "leave":
            return self._leave(seats[0])
        if word in LAUNCHES:
            return Fireball(self.names, self.lives, "flight", LAUNCHES[word], target)
        if word in LANDINGS:
            return self._land(word, target)
        if word == "raise" and numbers[0] == 0:
            raise IllegalMove("raise 0 changes nothing; give a number such as 2 or -1")
        if word == "redirect" and target == self.target:
            raise IllegalMove(f"{self.names[seats[0]]} is the target already; name another wizard")
        # Only `raise` and `redirect` get this far.
        damage = self.damage + sum(numbers)
        if not 0 <= damage <= MAX_POINTS:
            raise IllegalMove(f"the damage would be {damage}; it must stay within 0 to {MAX_POINTS}")
        return Fireball(self.names, self.lives, "flight", damage, target)

    def left_of(self, seat: int) -> int:
        """The first living wizard to the left of a seat."""
        return next((other for other in self.playing if other > seat), self.playing[0])

    def _living(self, seat: int) -> int:
        if not self.lives[seat]:
            living = listed(self.names[other] for other in self.playing)
            raise IllegalMove(f"{self.names[seat]} is out; name a living wizard: {living}")
        return seat

    def _with_lives(self, seat: int, lives: int) -> "Fireball":
        return self._replace(lives=(*self.lives[:seat], max(0, lives), *self.lives[seat + 1 :]))

    def _land(self, word: str, target: int | None) -> "Fireball":
        calm = Fireball(self.names, self.lives)
        if target is None:
            if word != "counter":
                example = self.names[self.playing[0]]
                raise IllegalMove(f"the fireball has no target; name who it lands on, such as {example}")
            return calm
        calm = calm._with_lives(target, self.lives[target] - damage_taken(word, self.damage))
        if not calm.lives[target]:
            return calm._after_death(target)
        return calm._replace(draw=Draw(target, 1 if word == "accept" else 2))

    def _after_death(self, first_fallen: int) -> "Fireball":
        if len(self.playing) < 2:
            return self._end(self.playing)
        return Fireball(self.names, self.lives, "blast", first_fallen=first_fallen)

    def _end(self, winners: tuple[int, ...]) -> "Fireball":
        for seat in map(self._living, winners):
            if winners.count(seat) > 1:
                raise IllegalMove(f"{self.names[seat]} is named twice; name each wizard once")
        return Fireball(self.names, self.lives, "over", winners=tuple(sorted(winners)))

    def _blast(self, drawn: int) -> "Fireball":
        survivors = len(self.playing)
        if not 0 <= drawn <= survivors:
            raise IllegalMove(f"{survivors} wizards drew a card each, so the blast is 0 to {survivors}")
        after = Fireball(self.names, tuple(max(0, lives - drawn) for lives in self.lives))
        if len(after.playing) < survivors:
            return after._after_death(self.first_fallen)
        return after._replace(draw=Draw(after.left_of(self.first_fallen), 2))

    def _change_life(self, seat: int, change: int) -> "Fireball":
        name, lives = self.names[seat], self.lives[seat]
        if change == 0:
            raise IllegalMove("a change of 0 lives changes nothing; give a number such as 2 or -1")
        if change < 0 and not lives:
            raise IllegalMove(f"{name} is out and has no lives to lose; only a gain is allowed")
        if lives + change > MAX_POINTS:
            raise IllegalMove(f"{name} would have {lives + change} lives; the most is {MAX_POINTS}")
        after = self._with_lives(seat, lives + change)
        if after.lives[seat]:
            return after
        if self.phase == "flight":
            raise IllegalMove(f"that would kill {name} while a fireball is flying; land it first")
        return after._after_death(seat)

    def _leave(self, seat: int) -> "Fireball":
        after = self._with_lives(seat, 0)
        if len(after.playing) == 1:
            return after._after_death(seat)
        if self.draw and self.draw.seat == seat:
            return after._replace(draw=Draw(after.left_of(seat), 2))
        return after

    def as_json(self) -> dict[str, Any]:
        return {
            "game": "fireball",
            "phase": self.phase,
            "players": [
                {"name": name, "lives": lives, "out": not lives}
                for name, lives in zip(self.names, self.lives, strict=True)
            ],
            "damage": self.damage if self.phase == "flight" else None,
            "target": None if self.target is None else self.names[self.target],
            "draw": self.draw and {"player": self.names[self.draw.seat], "cards": self.draw.cards},
            "winners": [self.names[seat] for seat in self.winners],
        }

    def describe(self) -> str:
        if self.phase == "flight":
            aim = "with no target yet" if self.target is None else f"at {self.names[self.target]}"
            return f"A fireball of {self.damage} is flying {aim}."
        if self.phase == "blast":
            return "Blast! Every living wizard draws a card."
        return f"{self.names[self.draw.seat]} draws {self.draw.cards}." if self.draw else "All is calm."


def landing(before: Fireball, move: Move) -> tuple[int, int] | None:
    """The fireball's damage and the wizard it came down on, if this move landed one on somebody."""
    target = move.seats[0] if move.seats else before.target
    return (before.damage, target) if move.word in LANDINGS and target is not None else None


def _start(setup: Setup) -> Fireball:
    return Fireball(setup.names, cast(tuple[int, ...], setup.options["lives"]))


RULES = Rules(
    name="fireball",
    title="Fireball",
    unit="lives",
    players=range(2, 7),
    options={"lives": Option(20, range(1, MAX_POINTS + 1), per_player=True)},
    moves={
        **dict.fromkeys((*LAUNCHES, *LANDINGS), "[NAME]"),
        "raise": "N",
        "redirect": "NAME [N]",
        "blast": "N",
        "life": "NAME N",
        "leave": "NAME",
        "winner": "NAME…",
    },
    start=_start,
    feat=landing,
    landings=LANDINGS,
    mid_round=("flight",),
)
