"""A stored game: a record under a line that names the format, in a file named by its id and its uid."""

import os
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wizardtable.engine.games import GAMES
from wizardtable.engine.notation import Notation
from wizardtable.engine.record import STORED_HEADER
from wizardtable.engine.rules import Move, Setup
from wizardtable.engine.setups import write_setup
from wizardtable.firmware.storage.notes import DAMAGED, OLD, PEOPLE, SERIES, UID, read_note, write_notes
from wizardtable.firmware.translation import N_

FORMAT = 5
MAX_LINES = 200_000
UID_DIGITS = 16
_UID = f"[0-9a-f]{{{UID_DIGITS}}}"
_FILE_NAME = re.compile(rf"([0-9]{{6}}|[1-9][0-9]{{6,14}})(-{_UID})?\.txt")


class Unreadable(Exception):
    """A file does not even hold the set-up of a game."""

    notice = N_("Last game damaged, not opened")


class NewerFormat(Unreadable):
    notice = N_("Saved by a newer version")


class StoredGame(NamedTuple):
    """A game file as it was read. It is kept small, since an import holds thousands in a Pi's memory.

    `packed` is the undamaged part of the file, compressed, and `added` the notes that it has gained since.
    """

    file: str
    packed: bytes
    notes: dict[str, Any]
    setup: Setup
    moves: tuple[Move, ...]
    is_over: bool
    added: str = ""

    def data(self) -> bytes:
        """What the file should hold."""
        return zlib.decompress(self.packed) + self.added.encode()

    @property
    def uid(self) -> str:
        """The same on every device, and shared by games that forked from one. The first release had none."""
        noted = read_note(self.notes, UID, "")
        return noted if re.fullmatch(_UID, noted) else uid_of(self.file)

    @property
    def series(self) -> str:
        return read_note(self.notes, SERIES, self.uid)

    @property
    def names(self) -> tuple[str, ...]:
        """The names that the players had then. The moves are written in those of `setup`."""
        return tuple(self.notes[PEOPLE]["names"]) if PEOPLE in self.notes else self.setup.names

    @property
    def people(self) -> tuple[str, ...]:
        """Each seat's person, by id. If that note is lost, `Roster.settle` finds them by name."""
        stand_ins = (f"{self.uid}-{seat}" for seat in range(len(self.setup.names)))
        return tuple(self.notes[PEOPLE]["ids"] if PEOPLE in self.notes else stand_ins)

    @property
    def corrections(self) -> int:
        """How often somebody else was put in one of its seats."""
        return read_note(self.notes.get(PEOPLE, {}), "changes", 0)

    @property
    def old(self) -> dict[str, Any]:
        """What the upgrade kept of an older format."""
        return read_note(self.notes, OLD, {})

    @property
    def options(self) -> str:
        """The set-up without the names."""
        return repr((self.setup.game, len(self.names), sorted(self.setup.options.items()), self.setup.chairs))

    @property
    def is_damaged(self) -> bool:
        """Whether part of it was lost, and nobody has played on since."""
        return read_note(self.notes, DAMAGED, [None])[:1] == [len(self.moves)]

    @property
    def fault(self) -> tuple[str, str] | None:
        """What is wrong with the file, for the log and for the panel, until the players have been told."""
        match self.notes.get(DAMAGED):
            case [_, str(reason), str(notice)]:
                return reason, notice
        return None

    def has_moves_of(self, other: "StoredGame") -> bool:
        return self.options == other.options and self.moves[: len(other.moves)] == other.moves

    def with_notes(self, notes: Mapping[str, object]) -> "StoredGame":
        new = {key: value for key, value in notes.items() if value != self.notes.get(key)}
        return self._replace(added=self.added + write_notes(new), notes=self.notes | new)

    def with_old(self, **values: object) -> "StoredGame":
        return self.with_notes({OLD: self.old | values})

    def with_damage(self, reason: str, notice: str) -> "StoredGame":
        return self.with_notes({DAMAGED: [len(self.moves), reason, notice]})


def people_note(ids: Sequence[str], names: Sequence[str], changes: int = 0) -> dict[str, Any]:
    return {PEOPLE: {"ids": list(ids), "names": list(names), "changes": changes}}


def new_uid() -> str:
    return os.urandom(UID_DIGITS // 2).hex()


def file_name(game_id: int, uid: str) -> str:
    """The name of a game's file. Before format 4, it had only the number."""
    return f"{game_id:06}-{uid}.txt" if uid else f"{game_id:06}.txt"


def id_of(file: str) -> int:
    return int(file.removesuffix(".txt").partition("-")[0])


def uid_of(file: str) -> str:
    return file.removesuffix(".txt").partition("-")[2]


def is_game_file(name: str) -> bool:
    return bool(_FILE_NAME.fullmatch(name))


def new_game(file: str, setup: Setup, moves: Sequence[Move], notes: dict[str, Any]) -> StoredGame:
    """A game that is written out afresh. It does not know whether it is over."""
    lines = [*write_setup(setup), *map(Notation(GAMES[setup.game], setup.names).write, moves), ""]
    text = f"{STORED_HEADER}{FORMAT}\n{write_notes(notes)}" + "\n".join(lines)
    return StoredGame(file, zlib.compress(text.encode()), notes, setup, tuple(moves), is_over=False)
