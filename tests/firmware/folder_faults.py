"""What people and disks do to a state folder, and a reading of it that owes nothing to the store."""

import errno
import os
import sys

FOREIGN = b"# wizard-table format 1\ngame war\nplayers Di Ed\ndeck 56\nminutes 0\nmode count\nwin Di\n"
SETUP = ("#", "game ", "players ", "chairs ", "lives ", "deck ", "minutes ", "mode ")


def files(state):
    return {path.name: path.read_bytes() for path in sorted(state.glob("games/*")) if path.is_file()}


def newest(state):
    return max(state.glob("games/*.txt"))


def moves_in(data):
    return [line for line in data.decode().splitlines() if not line.startswith(SETUP)]


def save_as_editors_do(path, data):
    # Windows lets nobody replace or delete the file in play, so an editor there writes into it.
    draft = path if os.name == "nt" else path.with_suffix(".swp")
    draft.write_bytes(data)
    if draft != path:
        draft.replace(path)


ACTS = {
    "replace": lambda path: save_as_editors_do(path, path.read_bytes().replace(b"lives 20", b"lives 30")),
    "comment": lambda path: save_as_editors_do(path, path.read_bytes() + b"# a good one\n"),
    "add": lambda path: path.write_bytes(path.read_bytes() + b"undo\n"),
    "delete": lambda path: path.unlink(),
    "truncate": lambda path: os.truncate(path, max(0, path.stat().st_size - 9)),
    "zero": lambda path: path.write_bytes(bytes(path.stat().st_size)),
}
if os.name == "nt":
    del ACTS["delete"]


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
