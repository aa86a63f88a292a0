"""What people and disks do to a state folder, and ways to read it."""

import errno
import os
import sys
import time
from pathlib import Path

from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.storage.loaded import open_to_read
from wizardtable.firmware.storage.roster import Roster

FOREIGN = b"# wizard-table format 1\ngame war\nplayers Di Ed\ndeck 56\nminutes 0\nmode count\nwin Di\n"
SETUP = ("#", "game ", "players ", "chairs ", "lives ", "deck ", "minutes ", "mode ")


def files(state):
    return {path.name: path.read_bytes() for path in sorted(state.glob("games/*")) if path.is_file()}


def everything(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def game_files(state):
    """Without those that were set aside."""
    return [path for path in sorted(state.glob("games/*.txt")) if ".damaged" not in path.name]


def file_of(state, game_id):
    (path,) = (path for path in game_files(state) if int(path.name[:6]) == game_id)
    return path


def newest(state):
    return game_files(state)[-1]


def set_aside(state):
    return [path.read_bytes() for path in sorted(state.glob("games/*.damaged-*"))]


def history(state):
    """With today's names."""
    games = open_to_read(state)
    entries, roster = read_history(games)[0], Roster(games.roster)
    return [entry._replace(players=list(roster.names(entry.people, entry.players))) for entry in entries]


def moves_in(data):
    return [line for line in data.decode().splitlines() if not line.startswith(SETUP)]


def save_as_editors_do(path, data):
    draft = path.with_suffix(".swp")
    draft.write_bytes(data)
    disk.replace(draft, path)


ACTS = {
    "replace": lambda path: save_as_editors_do(path, path.read_bytes().replace(b"lives 20", b"lives 30")),
    "comment": lambda path: save_as_editors_do(path, path.read_bytes() + b"# a good one\n"),
    "add": lambda path: path.write_bytes(path.read_bytes() + b"undo\n"),
    "delete": disk.remove,
    "truncate": lambda path: os.truncate(path, max(0, path.stat().st_size - 9)),
    "zero": lambda path: path.write_bytes(bytes(path.stat().st_size)),
}


def comes_true(table, condition):
    """Syncs run on a real thread, so they need real time as well as the device's."""
    for _ in range(1000):
        if condition():
            return True
        time.sleep(0.01)
        table.press("wait:200")
    return False


def replace_syncs(monkeypatch, sync):
    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setattr(os, "fdatasync", sync, raising=False)
    if sys.platform == "darwin":
        monkeypatch.setattr("fcntl.fcntl", lambda descriptor, _: sync(descriptor))


class Disk:
    """`room` is in bytes, or None for plenty. Faked, since root may write anywhere."""

    def __init__(self, monkeypatch):
        self.room, self.read_only = None, False
        self._open, self._write = os.open, os.write
        monkeypatch.setattr(os, "open", self.open)
        monkeypatch.setattr(os, "write", self.write)
        monkeypatch.setattr(Path, "write_bytes", lambda path, data: self.write_bytes(path, data))

    def write_bytes(self, path, data):
        """A test can still change files. The settings are spared too, since another thread writes them."""
        if path.suffix != ".new" or path.name.startswith("settings"):
            with open(path, "wb") as file:
                file.write(data)
            return
        with open(self.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)), "wb") as file:
            while data:
                data = data[self.write(file.fileno(), data) :]

    def open(self, path, flags, *more, **options):
        if self.read_only and flags & os.O_WRONLY:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return self._open(path, flags, *more, **options)

    def write(self, descriptor, data):
        if self.read_only or self.room == 0:
            code = errno.EROFS if self.read_only else errno.ENOSPC
            raise OSError(code, os.strerror(code))
        written = self._write(descriptor, data[: self.room])
        if self.room:
            self.room -= written
        return written
