"""Three devices, with play, faults, backups and imports mixed at random. No game is lost or doubled."""

import shutil
from random import Random

from tests.firmware.storage.folder_faults import (
    ACTS,
    Disk,
    comes_true,
    file_of,
    game_files,
    history,
    moves_in,
)
from tests.firmware.storage.kills import killed_after
from tests.firmware.storage.old_folders import old_folder, upgrade
from wizardtable.engine.amend import Round


def game_in(data):
    """A player who is in no other game, and then its moves. None if the set-up is not whole."""
    whole = data[: data.rfind(b"\n") + 1]
    if b"\nlives " not in whole:
        return None
    _, own, other = next(line for line in whole.decode().splitlines() if line.startswith("players ")).split()
    return (own, *(line.replace(other, "other") for line in moves_in(whole)))


def stored(state):
    return sorted(filter(None, (game_in(path.read_bytes()) for path in game_files(state))))


def furthest(games):
    """Without those that another has played on from."""
    return {game for game in games if not any(other[: len(game)] == game != other for other in games)}


def old_games(number):
    """Of both releases, with a rename and a reopening."""
    first, second = (f"game fireball/players {own}{number} Bo/lives 99/fireball Bo/hit" for own in "FS")
    uid, renamed = f'#: uid "{number:016x}"', first.replace("Bo", "Cy")
    return {
        1: first,
        2: f"#: id 1/#: copied 2/{renamed}",
        3: f"{uid}/{second}",
        4: f"{uid}/#: id 3/#: copied 2/{second}",
    }


class Home:
    """`games` is what its device should have."""

    def __init__(self, table, games):
        self.table, self.state, self.games = table, table.state, games
        self.meddled = False

    @property
    def in_play(self):
        return game_in(self.table.daemon.match.record().encode())

    @property
    def is_marked(self):
        return "Not saved" in self.table.texts


class Family:
    def __init__(self, device, run, disk, rng):
        self.run, self.disk, self.rng = run, disk, rng
        self.homes, self.backups, self.begun = [], [], 0
        for number in range(3):
            state = old_folder(old_games(number), f"home-{number}")
            games = {(f"{own}{number}", "fireball other", "hit") for own in "FS"}
            self.backups.append((shutil.copytree(state, f"old-{number}"), games))
            for _ in range(2):
                with killed_after(rng.randrange(25)):
                    upgrade(state)
            self.homes.append(Home(device(state=state), set(games)))

    def begin(self, home):
        self.begun += 1
        home.table.begin(f"game fireball/players P{self.begun} Bo/lives 99")
        home.games.add(home.in_play)

    def play(self, home):
        home.games.remove(home.in_play)
        home.table.press(self.rng.choice(["seat1 up", "seat2 ok", "up b"]))
        home.games.add(home.in_play)

    def mend(self, home):
        move, before = Round(1, "hit", 1, self.rng.randrange(9)).as_move(), home.in_play
        if home.table.daemon.controller.current_game.can_play(move):
            home.table.play(move)
            home.games ^= {before, home.in_play}

    def rename(self, home):
        home.table.rename(1, self.rng.choice(["Bo", "Cy", "Di"]))

    def look(self, home):
        home.table.menu("History").choose("Recent").press("down " * self.rng.randrange(4) + "ok")

    def reopen(self, home):
        self.look(home)
        home.table.press("ok ok")
        assert home.in_play in home.games

    def delete(self, home):
        self.free(home)
        self.look(home)
        number = int(home.table.texts[0].split()[0].removeprefix("#"))
        (entry,) = (entry for entry in history(home.state) if entry.number == number)
        game = game_in(file_of(home.state, entry.id).read_bytes())
        home.table.press("a")
        if game != home.in_play:
            home.games.remove(game)
            home.table.choose("Yes")
        while len(home.table.daemon.navigator.stack) > 1:
            home.table.press("b")

    def restart(self, home):
        if home.meddled:
            self.free(home)
        was_marked, record = home.is_marked, home.table.daemon.match.record()
        if was_marked:
            assert "NOT saved" in home.table.menu("Power off").says
            kept = set(stored(home.state))
            assert furthest(kept | home.games) == home.games
            home.games = kept
        home.table.restart()
        assert was_marked or home.table.daemon.match.record() == record

    def back_up(self, home):
        self.free(home)
        self.backups.append((f"{len(self.backups)}.zip", set(home.games)))
        self.run(f"export --state {home.state} --all {self.backups[-1][0]}")

    def take_in(self, home):
        self.back_up(self.rng.choice(self.homes))
        chosen, before = [self.backups[-1], *self.rng.sample(self.backups, 2)], home.in_play
        line = f"import {' '.join(str(path) for path, _ in chosen)} --state {home.state}"
        home.table.daemon.close()
        with killed_after(self.rng.randrange(30)):
            self.run(line)
        self.run(line)
        home.games = furthest(home.games.union(*(games for _, games in chosen)))
        home.table.restart()
        assert home.in_play[: len(before)] == before

    def meddle(self, home):
        for path in home.state.glob(f"games/{home.table.daemon.store.files_in_use()[-1]}"):
            home.meddled = True
            ACTS[self.rng.choice(list(ACTS))](path)

    def fill(self, _):
        self.disk.room = self.rng.randrange(150)

    def protect(self, _):
        self.disk.read_only = True

    def free(self, _):
        self.disk.room, self.disk.read_only = None, False
        for home in self.homes:
            home.table.press("wait:6000")
            assert comes_true(home.table, lambda home=home: not home.is_marked)
            home.meddled = False

    def live(self, steps):
        acts = (
            [self.play] * 5
            + [self.reopen, self.take_in] * 2
            + [self.begin, self.mend, self.rename, self.delete]
        )
        acts += [self.restart, self.back_up, self.meddle, self.fill, self.protect, self.free]
        for act in self.rng.choices(acts, k=steps):
            act(home := self.rng.choice(self.homes))
            home.table.press("wait:6000")
            if home.is_marked:
                assert self.disk.read_only or self.disk.room == 0, act
            else:
                assert stored(home.state) == sorted(home.games), act
                assert len(history(home.state)) == len(home.games), act


def test_whatever_happens_to_the_folders(device, run, monkeypatch, tmp_path, long_run):
    disk = Disk(monkeypatch)
    for seed in range(200 if long_run else 5):
        disk.room, disk.read_only = None, False
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        family = Family(device, run, disk, Random(seed))
        family.live(steps=80)
        for home in family.homes:
            home.table.daemon.close()
