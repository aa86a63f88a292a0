"""Random evenings against a plain model that knows each person."""

import json
import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass

import pytest

from tests.family import delete, go_on_with, open_box, save_name, spell, win, wins_shown
from wizardtable.firmware.cli import main
from wizardtable.firmware.web.share.standings import Standings, take_snapshot

DEFAULTS = ["Nova", "Luna", "Kit", "Fizz", "Pip", "Hop", "Rex"]
TYPED = ["Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Nova"]
FACES = dict(enumerate(["top", "right", "bottom", "bottom", "bottom", "left", "top"], 1))


@dataclass
class Person:
    name: str
    lives: int


@dataclass
class Table:
    chairs: dict[int, Person]
    usual: int

    @property
    def names(self):
        return [self.chairs[chair].name for chair in sorted(self.chairs)]

    def find(self, name):
        return next((person for person in self.chairs.values() if person.name == name), None)


@dataclass(eq=False)
class Game:
    table: Table
    series: int
    winner: Person | None = None


class Evening:
    """Each step does one thing on the device, and the same in the model."""

    def __init__(self, device, rng):
        self.device, self.rng = device.press("ok seat1 seat3 seat6").start(), rng
        table = Table({chair: Person(DEFAULTS[chair - 1], 20) for chair in (1, 3, 6)}, 20)
        self.games = [Game(table, series=0)]
        self.game = self.games[0]
        # The table that was kept for the next game, and the game that it follows.
        self.kept, self.kept_after = deepcopy(table), self.game
        # Only while set-up is open.
        self.draft, self.is_rematch, self.is_named, self.strays = None, False, False, []

    @property
    def series(self):
        return [game for game in self.games if game.series == self.game.series]

    def next_table(self):
        return deepcopy(self.kept if self.kept_after is self.game else self.game.table)

    def keep(self, table):
        self.kept, self.kept_after = deepcopy(table), self.game

    def wins(self, games):
        return Counter(game.winner.name for game in games if game.winner)

    def steps(self):
        if self.draft:
            names = [self.name_on_device, self.name_for_next, self.swap_names]
            seats = [self.sit, self.sit, self.move, self.leave, self.nudge, self.handicap]
            return [*names, *seats, self.back, self.start, self.start, self.start, self.restart]
        anytime = [self.restart, self.reopen, self.delete]
        if self.game.winner:
            return [*anytime, *[self.rematch] * 6, self.name_for_next, self.correct]
        return [*anytime, *[self.finish] * 5, self.name_in_game, self.name_in_game, self.new_game]

    # Set-up, always on its last page

    def rematch(self):
        self.device.press("ok")
        self.draft, self.is_rematch, self.is_named, self.strays = self.next_table(), True, False, []

    def new_game(self):
        self.device.menu("New game").press("ok ok ok ok ok")
        self.draft, self.is_rematch, self.is_named, self.strays = self.next_table(), False, False, []

    def changed(self):
        if self.is_named:
            self.keep(self.draft)

    def any_chair(self, table=None):
        return self.rng.choice(sorted((table or self.draft).chairs))

    def sit(self):
        if len(self.draft.chairs) == 4:
            return
        chair = self.rng.choice([chair for chair in FACES if chair not in self.draft.chairs])
        self.device.press(f"seat{chair}")
        free = [name for name in (DEFAULTS[chair - 1], *DEFAULTS) if name not in self.draft.names]
        wins = self.wins(self.series if self.is_rematch else [])
        name = next((name for name in free if not wins[name]), free[0])
        self.draft.chairs[chair] = Person(name, self.draft.usual)
        self.strays.append((chair, name))
        self.changed()

    def move(self):
        chairs, old = self.draft.chairs, self.any_chair()
        new = self.rng.choice([chair for chair in FACES if chair != old])
        self.device.press(f"a right seat{old} seat{new} {f'seat{old}' if new in chairs else ''} ok")
        mover, other = chairs.pop(old), chairs.get(new)
        chairs |= {new: mover} | ({old: other} if other else {})
        self.strays = []
        self.changed()

    def leave(self):
        if len(self.draft.chairs) > 2:
            chair = self.any_chair()
            self.device.press(f"a right seat{chair} ok")
            del self.draft.chairs[chair]
            self.strays = []
            self.changed()

    def nudge(self):
        slip = self.rng.choice(["up down", "up b ok", f"seat{self.rng.randint(1, 7)} b", "seat2 seat5 b b"])
        self.device.press(f"a up ok {slip} ok ok ok ok")
        self.strays = []

    def handicap(self):
        chair, clicks = self.any_chair(), self.rng.choice([-1, 1, 2])
        people = [self.draft.chairs[chair]] if self.rng.random() < 0.7 else list(self.draft.chairs.values())
        self.device.press(f"a up ok ok {f'seat{chair}' if len(people) == 1 else ''} turn:{clicks} ok ok ok")
        for person in people:
            person.lives += clicks
        self.draft.usual += clicks if len(people) > 1 else 0
        self.strays = []
        self.changed()

    def back(self):
        """As often as it takes to lose a stray newcomer, or else to close set-up."""
        chair, name = self.strays.pop() if self.strays else (None, None)
        if chair and self.draft.chairs[chair].name == name:
            self.device.press("b")
            del self.draft.chairs[chair]
            self.changed()
            return
        while self.device.daemon.navigator.is_in_setup:
            self.device.press("b")
        self.draft = None

    def start(self):
        self.device.press("ok")
        series = self.game.series if self.is_rematch else max(game.series for game in self.games) + 1
        self.game, self.draft = Game(self.draft, series), None
        self.games.append(self.game)
        self.keep(self.game.table)

    # Names

    def rename(self, table, chair, games, give):
        """`give` takes the name, and whether it is the same player, or None if nobody should be asked."""
        person = table.chairs[chair]
        name = self.rng.choice([name for name in TYPED if name not in table.names])
        played = {name for game in games for name in game.table.names}
        is_same = self.rng.random() < 0.5 if self.wins(games)[person.name] and name not in played else None
        give(name, is_same)
        old_name, is_other = person.name, is_same is False or {person.name, name} <= played
        for game in games if is_same else []:
            if earlier := game.table.find(old_name):
                earlier.name = name
        person.name = name
        return old_name, is_other

    def by_phone(self, chair):
        def give(name, is_same):
            box = open_box(self.device, chair)
            answer = save_name(self.device, box, name)
            assert ("question" in answer) == (is_same is not None) and not answer["problem"]
            if is_same is not None:
                save_name(self.device, box, name, same=is_same)

        return give

    def name_next(self, table, chair, give):
        games = self.series if self.is_rematch or not self.draft else []
        _, is_other = self.rename(table, chair, games, give)
        if is_other:
            table.chairs[chair].lives = table.usual
        self.is_named = True
        self.keep(table)

    def name_for_next(self):
        table = self.draft or self.next_table()
        chair = self.any_chair(table)
        self.name_next(table, chair, self.by_phone(chair))

    def name_on_device(self):
        def give(name, is_same):
            assert ("Somebody new" in spell(self.device, chair, name).texts) == (is_same is not None)
            if is_same is not None:
                self.device.choose("The same player" if is_same else "Somebody new")
            self.device.press("b")

        chair = self.any_chair()
        self.name_next(self.draft, chair, give)

    def swap_names(self):
        chairs = self.draft.chairs
        one, other = self.rng.sample(sorted(chairs), 2)
        self.device.press(f"a left seat{one} ok").choose(chairs[other].name).press("b")
        chairs[one], chairs[other] = chairs[other], chairs[one]
        self.is_named = True
        self.changed()

    def name_in_game(self):
        chair, following = self.any_chair(self.game.table), self.next_table()
        old_name, is_other = self.rename(self.game.table, chair, self.series, self.by_phone(chair))
        name = self.game.table.chairs[chair].name
        if (person := following.find(old_name)) and not following.find(name):
            person.name, person.lives = name, following.usual if is_other else person.lives
        self.keep(following)

    # Games

    def finish(self):
        chair = self.any_chair(self.game.table)
        win(self.device, chair)
        self.game.winner = self.game.table.chairs[chair]

    def correct(self):
        self.device.press("b b")
        self.game.winner = None

    def restart(self):
        self.device.restart()
        self.draft = None

    def reopen(self):
        self.game = self.rng.choice(self.games[-4:])
        go_on_with(self.device, self.games.index(self.game) + 1)

    def delete(self):
        if (game := self.rng.choice(self.games[-4:])) is not self.game:
            delete(self.device, self.games.index(game) + 1)
            self.games.remove(game)

    def check(self, history):
        table, wins = self.draft or self.game.table, self.wins(self.series)
        expected = [(chair, person.name, person.lives) for chair, person in sorted(table.chairs.items())]
        cards = Standings().describe(take_snapshot(self.device.daemon))["players"]
        assert [(card["chair"], card["name"]) for card in cards] == [one[:2] for one in expected]
        if self.draft or not self.game.winner:
            shown = {(one["faces"], one["player"], int(one["text"])) for one in self.device.numbers}
            assert shown == {(FACES[chair], name, lives) for chair, name, lives in expected}
        else:
            assert wins_shown(self.device) == {name: wins[name] for name in table.names}
        as_begun = sorted(history, key=lambda game: game["id"])
        assert [game["players"] for game in as_begun] == [game.table.names for game in self.games]
        in_series = [game for game in history if game["series"] == history[-1]["series"]]
        assert Counter(name for game in in_series for name in game["winners"]) == wins


@pytest.mark.parametrize("seed", range(3))
def test_an_evening_agrees_with_the_model(device, capsys, long_run, seed):
    for evening_seed in range(seed, 300 if long_run else 3, 3):
        evening = Evening(device(), random.Random(evening_seed))
        for count in range(150):
            step = evening.rng.choice(evening.steps())
            step()
            assert main(["history", "--state", str(evening.device.state), "--json"]) == 0
            try:
                evening.check(json.loads(capsys.readouterr().out))
            except AssertionError as error:
                error.add_note(f"seed {evening_seed}, step {count}: {step.__name__}")
                raise
        evening.device.daemon.close()
