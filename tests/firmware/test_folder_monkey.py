"""Play, restarts and acts on the folder, mixed at random. Each move shown is stored, or marked unsaved."""

from random import Random

from tests.firmware.folder_faults import ACTS, FOREIGN, Disk, files, moves_in
from wizardtable.engine import Match
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.ui.actions import RenamePlayer, StartGame


class Evening:
    """Each game has a player of its own, by whom it is known. `shown` has each one's moves."""

    def __init__(self, table, disk, rng):
        self.table, self.disk, self.rng = table, disk, rng
        self.shown, self.meddled = {}, set()
        self.begun = self.copied_in = 0
        self.begin()

    @property
    def is_marked(self):
        return "Not saved" in self.table.texts

    def begin(self):
        self.begun += 1
        self.table.daemon.perform(StartGame(Match("fireball", [f"P{self.begun}", "Bo"]), {}))
        self.table.daemon.post(lambda: None)

    def play(self):
        self.table.press(self.rng.choice(["seat1 up", "seat2 ok", "up b"]))

    def rename(self):
        self.table.daemon.perform(RenamePlayer(1, self.rng.choice(["Bo", "Cy"])))

    def reopen(self):
        self.table.menu("History").choose("Recent").press("down " * self.rng.randrange(3) + "ok ok ok")
        match = self.table.daemon.match
        # Only what was done to a file may leave an older version of a game to be listed.
        if self.moves != self.shown.get(match.setup.names[0]):
            assert match.setup.names[0] not in self.shown or match.setup.names[0] in self.meddled

    def restart(self):
        was_marked, match, number = self.is_marked, self.table.daemon.match, self.in_play
        if was_marked:
            assert "NOT saved" in self.table.menu("Power off").says
            self.shown = {key: moves for key, moves in self.shown.items() if self.is_stored(key, moves)}
        self.table.restart()
        if not self.table.daemon.match:
            assert was_marked
            self.begin()
        elif not was_marked and self.copied_in < number:
            assert self.table.daemon.match.record() == match.record()
        elif self.table.daemon.match.setup.names[0] not in self.shown:
            self.begin()

    def meddle(self):
        path = self.table.state / f"games/{self.in_play:06}.txt"
        if path.exists():
            self.meddled.add(self.table.daemon.match.setup.names[0])
            ACTS[self.rng.choice(list(ACTS))](path)

    def copy_in(self):
        self.copied_in = max([0, *(int(name[:6]) for name in files(self.table.state))]) + self.rng.randint(
            1, 2
        )
        (self.table.state / f"games/{self.copied_in:06}.txt").write_bytes(
            FOREIGN.replace(b"Di", b"D%d" % self.copied_in)
        )

    def fill(self):
        self.disk.room = self.rng.randrange(150)

    def protect(self):
        self.disk.read_only = True

    def free(self):
        self.disk.room, self.disk.read_only = None, False

    @property
    def in_play(self):
        return self.table.daemon.store.files_in_use()[-1]

    @property
    def moves(self):
        return moves_in(self.table.daemon.match.record().encode())

    def is_stored(self, player, moves):
        stored = files(self.table.state)
        listed = (
            stored[f"{one.file:06}.txt"] for one in read_history(self.table.state) if player in one.players
        )
        return any(
            [line.split()[0] for line in moves_in(data)] == [line.split()[0] for line in moves]
            for data in listed
        )

    def run(self, steps):
        acts = [self.play] * 4 + [self.free, self.meddle] * 2
        acts += [self.begin, self.rename, self.reopen, self.restart, self.copy_in, self.fill, self.protect]
        for act in self.rng.choices(acts, k=steps):
            in_use = self.table.daemon.store.files_in_use()
            others = {
                name: data for name, data in files(self.table.state).items() if int(name[:6]) not in in_use
            }
            act()
            self.table.press("wait:6000")
            self.shown[self.table.daemon.match.setup.names[0]] = self.moves
            assert self.is_marked or all(self.is_stored(*game) for game in self.shown.items()), act
            assert others.items() <= files(self.table.state).items(), act
            assert not self.is_marked or self.disk.read_only or self.disk.room == 0, act


def test_whatever_happens_to_the_folder(device, monkeypatch, long_run):
    disk = Disk(monkeypatch)
    for seed in range(200) if long_run else (*range(5), 92):
        disk.room, disk.read_only = None, False
        table = device("game war/players Ann Bo")
        Evening(table, disk, Random(seed)).run(steps=50)
        table.daemon.close()
