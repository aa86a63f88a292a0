"""Random evenings on one device and on three, against a plain model that knows each person."""

import json
import random
import shutil
from collections import Counter
from itertools import count

import pytest

from tests.family import delete, go_on_with, phone, pick, rename, spell, type_name, win, wins_shown
from tests.firmware.storage.kills import killed_after
from tests.journeys.people_model import DEFAULTS, Game, Model
from wizardtable.firmware.cli import main
from wizardtable.firmware.web.share.standings import Standings, take_snapshot

FACES = dict(enumerate(["top", "right", "bottom", "bottom", "bottom", "left", "top"], 1))


class Home(Model):
    """One device. Each step does one thing on it, and the same in the model."""

    def __init__(self, family, device):
        super().__init__(family.numbers)
        self.family, self.rng, self.device = family, family.rng, device
        self.in_setup, self.in_series = False, True

    def steps(self):
        if self.in_setup:
            names = [self.somebody_else, self.somebody_else, self.rename, self.wins_from_0]
            seats = [self.sit, self.sit, self.move, self.leave, self.nudge, self.handicap, self.handicap]
            return [*names, *seats, self.back, *[self.start] * 4, self.restart, self.kill]
        anytime = [self.restart, self.kill, self.reopen, self.delete, self.rename, self.join, self.take_in]
        if self.game.winner:
            return [*anytime, *[self.rematch] * 6, self.correct]
        return [*anytime, *[self.finish] * 6, self.somebody_else, self.new_game]

    # Set-up, always on its last page

    def rematch(self, steps="ok"):
        self.device.press(steps)
        self.in_setup = self.in_series = True
        self.keep(self.table)

    def new_game(self):
        self.device.menu("New game")
        self.rematch("ok ok ok ok")

    def wins_from_0(self):
        if self.rng.random() < 0.3:
            self.device.menu("Wins from 0")
            self.in_series = False

    def any_chair(self):
        return self.rng.choice(sorted(self.table if self.in_setup else self.game.seats))

    def sit(self):
        if len(self.table) == 4:
            return
        chair = self.rng.choice([chair for chair in FACES if chair not in self.table])
        self.device.press(f"seat{chair}")
        seated, wins = list(map(self.people.name, self.table.values())), self.wins() if self.in_series else {}
        free = [name for name in (DEFAULTS[chair - 1], *DEFAULTS) if name not in seated]
        newcomer = self.person(next((name for name in free if self.people.called(name) not in wins), free[0]))
        self.set_lives(newcomer, self.usual)
        self.keep(self.table | {chair: newcomer})
        # On several devices, two newcomers with one default name would be taken for one person.
        if len(self.family.homes) > 1:
            self.somebody_else(chair, self.family.new_name())

    def move(self):
        chairs, old = self.table, self.any_chair()
        new = self.rng.choice([chair for chair in FACES if chair != old])
        self.device.press(f"a right seat{old} seat{new} {f'seat{old}' if new in chairs else ''} ok")
        mover, other = chairs.pop(old), chairs.get(new)
        self.keep(chairs | {new: mover} | ({old: other} if other else {}))

    def leave(self):
        if len(self.table) > 2:
            chair = self.any_chair()
            self.device.press(f"a right seat{chair} ok")
            self.keep({other: person for other, person in self.table.items() if other != chair})

    def nudge(self):
        slip = self.rng.choice(["up down", "up b ok", f"seat{self.rng.randint(1, 7)} b", "seat2 seat5 b b"])
        self.device.press(f"a up ok {slip} ok ok ok")

    def handicap(self):
        chair, clicks, is_for_all = self.any_chair(), self.rng.choice([-1, 1]), self.rng.random() < 0.3
        self.device.press(f"a up ok ok {'' if is_for_all else f'seat{chair}'} turn:{clicks} ok ok")
        lives = {
            one: self.lives(one) + clicks * (is_for_all or at == chair) for at, one in self.table.items()
        }
        self.usual += clicks * is_for_all
        for person, value in lives.items():
            self.set_lives(person, value)

    def back(self):
        """Through Seats first, after which B takes back no newcomer."""
        self.device.press("a right ok")
        while self.device.daemon.navigator.is_in_setup:
            self.device.press("b")
        self.in_setup = False

    def start(self):
        self.device.press("ok")
        uid, table = next(self.family.numbers), self.table
        series = self.game.series if self.game and self.in_series else uid
        self.game = Game(uid, series, table, {chair: self.lives(person) for chair, person in table.items()})
        self.games.append(self.game)
        self.in_setup, self.kept_after = False, uid

    # Names

    def somebody_else(self, chair=None, name=None):
        chair, known = chair or self.any_chair(), list(map(self.people.name, self.players()))
        name = name or self.rng.choice([self.family.new_name(), *known[-3:], *known[:3]])
        if not self.in_setup or self.rng.random() < 0.4:
            assert phone(self.device, chair, name) == {"problem": ""}
        elif name in known:
            pick(self.device, chair, name)
        else:
            spell(self.device, chair, name).press("b")
        seats = (
            self.table if self.in_setup else {at: self.people.now(one) for at, one in self.game.seats.items()}
        )
        swap = {seats[chair]: self.person(name), self.person(name): seats[chair]}
        if len(swap) == 2 and seats[chair] in self.table.values():
            self.keep({at: swap.get(person, person) for at, person in self.table.items()})
        if len(swap) == 2 and not self.in_setup:
            self.game.seats = {at: swap.get(person, person) for at, person in seats.items()}
            self.game.corrected = (
                self.game.corrected[0] + 1,
                *map(self.people.name, self.game.seats.values()),
            )

    def rename(self):
        chair, name = self.any_chair(), self.family.new_name()
        person = self.people.now((self.table if self.in_setup else self.game.seats)[chair])
        earlier = [game for game in self.games if game is not self.game or game.winner]
        if any(person in map(self.people.now, game.seats.values()) for game in earlier):
            rename(self.device.menu("Names"), chair, name).press("b")
        elif self.in_setup or not self.game.winner:
            assert phone(self.device, chair, name, "rename") == {"problem": ""}
        self.people.names[person] = (self.people.names[person][0] + 1, name)

    def join(self):
        """Every device hears of it at once, so that none can seat the two together meanwhile."""
        self.family.exchange()
        one, other = self.rng.sample(self.players(), 2)
        tables = [
            seats
            for home in self.family.homes
            for seats in (home.table, *(game.seats for game in home.games))
        ]
        if any({one, other} <= set(map(self.people.now, seats.values())) for seats in tables):
            return
        self.device.menu("People").choose(self.people.name(one)).choose("Rename")
        type_name(self.device, self.people.name(other)).press("ok b b b")
        renames = max(self.people.names[person][0] for person in (one, other)) + 1
        self.people.names[other], self.people.joined[one] = (renames, self.people.name(other)), other
        if one in self.people.handicaps:
            self.people.handicaps.setdefault(other, self.people.handicaps[one])
        self.family.joins += 1
        self.family.exchange(first=self)

    # Games

    def finish(self):
        chair = self.any_chair()
        win(self.device, chair)
        self.game.moves += (chair,)

    def correct(self):
        self.device.press("b b")
        self.game.moves += (0,)

    def restart(self):
        self.device.restart()
        self.in_setup = False

    def kill(self):
        """Goes on from the files as they are, which nothing has closed."""
        daemon, state = self.device.daemon, self.device.state
        daemon.store.syncer.wait()
        self.device.state = shutil.copytree(
            state, state.with_name(f"killed-{next(self.family.numbers)}-{state.name[-9:]}")
        )
        self.restart()

    def _number(self, game):
        """As History shows it. A game that comes back has its old place, so the model asks."""
        as_played = self.family.run(f"history --json --state {self.device.state}")
        return next(one["number"] for one in as_played if one["id"] == self.ids[game])

    def reopen(self):
        self.game = self.rng.choice(self.games[-4:])
        go_on_with(self.device, self._number(self.game))

    def delete(self):
        if (game := self.rng.choice(self.games[-4:])) is not self.game:
            delete(self.device, self._number(game))
            self.games.remove(game)

    def take_in(self, other=None):
        other = other or self.rng.choice(self.family.homes)
        if other is self:
            return
        self.device.daemon.close()
        other.device.daemon.store.syncer.wait()
        words = ["import", str(other.device.state), "--state", str(self.device.state)]
        with killed_after(self.rng.randrange(40)):
            main(words)
        assert main(words) == 0
        self.restart()
        self.merge(other)

    def check(self):
        name, wins, state = self.people.name, self.wins(), self.device.state
        seats = self.table if self.in_setup else self.game.seats
        cards = Standings().describe(take_snapshot(self.device.daemon))["players"]
        assert {card["chair"]: card["name"] for card in cards} == {at: name(one) for at, one in seats.items()}
        if self.in_setup or not self.game.winner:
            lives = {at: self.lives(one) for at, one in seats.items()} if self.in_setup else self.game.lives
            shown = {(one["faces"], one["player"], int(one["text"])) for one in self.device.numbers}
            assert shown == {(FACES[at], name(one), lives[at]) for at, one in seats.items()}
        else:
            assert wins_shown(self.device) == {
                name(one): wins[self.people.now(one)] for one in seats.values()
            }
        played = Counter(name(one) for game in self.counted() for one in game.seats.values())
        won = Counter(name(game.winner) for game in self.counted())
        listed = self.family.run(f"people --json --state {state}")
        assert {one["name"]: (one["games"], one["wins"]) for one in listed if one["games"]} == {
            one: (games, won[one]) for one, games in played.items()
        }
        self._check_files(state)

    def _check_files(self, state):
        """Finds each game's file by its uid and its wins, and so learns its id."""
        stored = {}
        for path in state.glob("games/*.txt"):
            lines = path.read_text().splitlines()
            uid = next(line for line in lines if line.startswith("#: uid"))
            players = next(line for line in lines if line.startswith("players")).split()[1:]
            seats = tuple(players.index(line.split()[1]) for line in lines if line.startswith("winner"))
            stored[uid, seats] = int(path.name[:6])
            if path.name in self.device.daemon.store.files_in_use():
                self.family.uids.setdefault(self.game.uid, uid)
        self.ids = {
            game: stored.pop(
                (self.family.uids[game.uid], tuple(list(game.seats).index(at) for at in game.moves if at))
            )
            for game in self.games
        }
        assert not stored


class Family:
    def __init__(self, devices, run, rng):
        self.run, self.rng, self.numbers, self.uids, self.joins = run, rng, count(1), {}, 0
        self.homes = first, *others = [Home(self, device) for device in devices]
        first.device.press("ok seat1 seat3 seat6 ok ok ok")
        first.in_setup, first.kept = True, {chair: first.person(DEFAULTS[chair - 1]) for chair in (1, 3, 6)}
        for chair in first.table if others else ():
            first.somebody_else(chair, self.new_name())
        first.start()
        first.check()
        for home in others:
            home.take_in(first)
            home.game = home.games[0]
            home.keep(first.table)
            home.check()

    def new_name(self):
        return f"P{next(self.numbers)}x"

    def exchange(self, first=None):
        hub = first or self.homes[0]
        for home in () if first else self.homes:
            hub.take_in(home)
        for home in self.homes:
            home.take_in(hub)
            home.check()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("devices", [1, 3])
def test_an_evening_agrees_with_the_model(device, capsys, long_run, devices, seed):
    def run(line):
        capsys.readouterr()
        assert main(line.split()) == 0
        return json.loads(capsys.readouterr().out)

    joins = 0
    for evening_seed in range(seed, 100 if long_run else 2, 2):
        family = Family([device() for _ in range(devices)], run, random.Random(evening_seed))
        for number in range(200):
            home = family.rng.choice(family.homes)
            step = family.rng.choice(home.steps())
            try:
                step()
                home.check()
            except AssertionError as error:
                error.add_note(f"seed {evening_seed}, step {number}: {step.__name__}")
                raise
        for home in family.homes:
            home.device.daemon.close()
        joins += family.joins
    assert joins
