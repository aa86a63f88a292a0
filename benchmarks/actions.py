"""What people's hands do in a five-player game of Fireball, for each way to play, beside the cardboard's."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from benchmarks.figures import Row, row
from benchmarks.games import virtual, without_decoding
from wizardtable.engine import Match
from wizardtable.engine.dealt import FireballDealer, Step
from wizardtable.engine.fireball import LAUNCHES, Fireball
from wizardtable.firmware.bots.presses import point
from wizardtable.firmware.games.fireball.deckfile import EXAMPLE_DECK, read_deck
from wizardtable.firmware.games.fireball.screens import LANDINGS
from wizardtable.firmware.virtual.steps import read_steps, take_steps
from wizardtable.hardware.boards import SEATS

NAMES = ["Nova", "Luna", "Kit", "Fizz", "Pip"]
GAMES = 20
CROSS = {"cover": "left", "counter": "up", "accept": "right"}
EVERY_CARD, EVERY_LANDING, ONLY_HITS = (
    "following every card",
    "naming every landing",
    "naming only who is hit",
)
BUTTONS, DIAL, TOUCH = "seats", "seats and dial", "touch"


class Way(NamedTuple):
    has_seats: bool
    has_dial: bool
    detail: str

    def __str__(self) -> str:
        return f"{'Seats' if self.has_seats else 'Joystick'}{' and dial' * self.has_dial}, {self.detail}"

    def actions(self, step: Step, before: Fireball, shown: Fireball) -> list[str]:
        """The steps of `press` for one move. `shown` is the device's game, which may aim elsewhere."""
        word, seats, numbers = step.move
        if word == "blast":
            return [*self._change(numbers[0]), "ok"]
        aim = self._aim(shown, seats[0])
        aim_now = aim if self.detail == EVERY_CARD else []
        if word == "fireball":
            return aim if self.has_seats else ["up", *aim_now]
        if word == "overcharge":
            return [*(self._change(LAUNCHES[word]) if self.has_dial else ["a", "up"]), *aim_now]
        if word == "redirect":
            return [*aim_now, *self._change(sum(numbers))]
        if self.detail == ONLY_HITS and step.state.lives == before.lives:
            return ["b"]
        if word == "hit" or (word == "accept" and self.detail == ONLY_HITS):
            return [*aim, f"hold:{SEATS[seats[0]]}:900" if self.has_seats else "ok"]
        return [*aim, "a", CROSS[word]]

    def _aim(self, shown: Fireball, seat: int) -> list[str]:
        if self.has_seats:
            return [SEATS[seat]] * (shown.target != seat)
        taps = point(shown.playing, shown.target, seat, "")
        return [button for tap in taps for button in tap.buttons * tap.times]

    def _change(self, points: int) -> list[str]:
        if self.has_dial and points:
            return [f"turn:{points}"]
        return ["up" if points > 0 else "down"] * abs(points)


class ByTouch(NamedTuple):
    """Plays on a page, where each action is one tap."""

    detail: str
    has_seats: bool = True

    def __str__(self) -> str:
        return f"Touch, {self.detail}"

    def actions(self, step: Step, before: Fireball, shown: Fireball) -> list[str]:
        return [f"choose:{label}" for label in self._labels(step, shown)]

    def _labels(self, step: Step, shown: Fireball) -> list[str]:
        word, seats, numbers = step.move
        if word == "blast":
            return [*["+1"] * numbers[0], "Blast"]
        aim = [NAMES[seats[0]]] * (shown.target != seats[0])
        aim_now = aim if self.detail == EVERY_CARD else []
        if word == "fireball":
            return aim
        if word == "overcharge":
            return ["Overcharged", *aim_now]
        if word == "redirect":
            threes, rest = divmod(max(0, change := sum(numbers)), 3)
            return [*aim_now, *["−1"] * -change, *["+3"] * threes, *[f"+{rest}"] * bool(rest)]
        return [*aim, LANDINGS[word][0]]


def moves(seed: int) -> list[tuple[Fireball, Step]]:
    steps = FireballDealer(NAMES, read_deck(EXAMPLE_DECK)).walk(seed)
    return [(last.state, step) for last, step in pairwise(steps) if step.move]


def on_the_tracker(game: list[tuple[Fireball, Step]]) -> int:
    """The cardboard's damage tracker is set at each launch and each change of damage."""
    played = (step.move for _, step in game)
    return sum(move.word in LAUNCHES or (move.word == "redirect" and bool(move.numbers)) for move in played)


def losses(game: list[tuple[Fireball, Step]]) -> Iterator[tuple[int, int, int]]:
    """Each change of lives: the seat, the lives before, and the lives after."""
    for before, step in game:
        pairs = enumerate(zip(before.lives, step.state.lives, strict=True))
        yield from ((seat, was, now) for seat, (was, now) in pairs if was != now)


def on_cardboard(game: list[tuple[Fireball, Step]]) -> int:
    return on_the_tracker(game) + len(list(losses(game)))


def on_the_counter(game: list[tuple[Fireball, Step]], way: str) -> int:
    """The life counter keeps the lives, and the cardboard tracks the damage."""
    count, selected = on_the_tracker(game), 0
    with virtual(Match("counter", NAMES), "table") as table:
        without_decoding(table.board)
        for seat, was, now in losses(game):
            if table.daemon.match.state.phase == "over":
                break
            slap, selected = [SEATS[seat]] * (seat != selected), seat
            # A twist stops at 1 life, so a death takes one more press.
            twist = [f"turn:{max(now, 1) - was}"] * (was > 1) + ["down"] * (now == 0)
            actions = slap + (twist if way == DIAL else ["down"] * (was - now))
            take_steps(table, read_steps([*actions, "wait:2500"], table.board.board))
            # A tap on a card's −1 is a slap and a down in one.
            count += was - now if way == TOUCH else len(actions)
            if table.daemon.match.state.scores[seat] != now:
                raise SystemExit(f"Counter, {way}: after {actions} seat {seat} does not have {now} lives")
    return count


def on_the_device(game: list[tuple[Fireball, Step]], way: Way | ByTouch) -> int:
    count = 0
    match = Match("fireball", NAMES, chairs=[1, 2, 3, 4, 5] if way.has_seats else ())
    with virtual(match, "table" if way.has_seats else "adafruit-bonnet") as table:
        without_decoding(table.board)
        for before, step in game:
            actions = way.actions(step, before, table.daemon.match.state)
            take_steps(table, read_steps(actions, table.board.board))
            count += len(actions)
            shown = table.daemon.match.state
            if (shown.lives, shown.damage) != (step.state.lives, step.state.damage):
                raise SystemExit(f"{way}: after {actions} the device has {shown}, not {step.state}")
    return count


WAYS = [
    Way(has_seats, has_dial, detail)
    for has_seats in (False, True)
    for has_dial in (False, True)
    for detail in (EVERY_CARD, EVERY_LANDING, ONLY_HITS)
] + [ByTouch(EVERY_CARD), ByTouch(EVERY_LANDING)]
TARGETS = {Way(True, True, ONLY_HITS): "at most 1.3", ByTouch(EVERY_LANDING): "at most 1.25"}


def rows() -> Iterator[Row]:
    games = [moves(seed) for seed in range(GAMES)]
    cardboard = mean(map(on_cardboard, games))
    for way in WAYS:
        actions = mean(on_the_device(game, way) for game in games)
        yield row(str(way), actions, cardboard, "{:.0f}", TARGETS.get(way, ""))
    for name in (BUTTONS, DIAL, TOUCH):
        actions = mean(on_the_counter(game, name) for game in games)
        yield row(f"Life counter, {name}", actions, cardboard, "{:.0f}", "")
