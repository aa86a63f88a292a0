"""The game files of a state folder, in the order of play."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.engine.record import STORED_HEADER
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of, is_game_file
from wizardtable.firmware.storage.notes import NOTE, PEOPLE
from wizardtable.firmware.storage.reader import parse_game
from wizardtable.firmware.storage.roster import ROSTER

GAMES = "games"
# A game's file name is added to this list whenever it is begun or reopened, so the last is in play.
ORDER = "order"
# This file is written once every game has been upgraded.
UPGRADED = "format"
# Starts the name of a folder of files that an upgrade set aside.
OLD_FILES = "before-upgrade"
# Takes file names and a word for what is done to them. It yields the names, and shows how far that has come.
Progress = Callable[[Sequence[str], str], Iterable[str]]


def may_be_game(name: str) -> bool:
    """Whether a file among the games is read. Hidden ones, and those that were set aside, are not."""
    return name.lower().endswith(".txt") and not name.startswith(".") and ".damaged-" not in name


def read_game(path: Path, read: Callable[[], bytes]) -> tuple[StoredGame, Match]:
    """Parses what `read` returns. A file under an unusual name must say that it is a stored game."""
    try:
        data = read()
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from None
    if not is_game_file(path.name) and STORED_HEADER.encode() not in data[:99]:
        raise Unreadable(f"{path} is not a stored game; if it is a record, import it")
    return parse_game(path, data)


class GameFolder:
    """Lists and reads the games.

    `lists` and `unwritten` stand in for what the disk does not have yet: the text of the order and of the
    roster, and a function that gives each game's bytes. None in place of that function hides the file.
    """

    def __init__(
        self,
        state: Path,
        lists: tuple[str, str] | None = None,
        unwritten: Mapping[str, Callable[[], bytes] | None] | None = None,
    ) -> None:
        self.state, self.unwritten = state, unwritten or {}
        # Why the games cannot be listed, if they cannot.
        self.problem: Unreadable | None = None
        self._names = set(self.unwritten)
        try:
            self._names.update(os.listdir(state / GAMES))
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problem = Unreadable(f"{state / GAMES}: {error.strerror}")
        self._names.difference_update(name for name, read in self.unwritten.items() if read is None)
        text, self.roster = lists or (_read_list(state / ORDER), _read_list(state / ROSTER))
        unlisted = sorted(filter(may_be_game, self._names.difference(text.split())))
        self.strays = [name for name in unlisted if not is_game_file(name)]
        self._unlisted = sorted(filter(is_game_file, unlisted), key=id_of)
        # What the order's file should hold. Games that it lacked count as played last.
        self.order = text + write_order(self._unlisted)

    def newest_first(self) -> Iterator[str]:
        """Yields the files lazily, so that thousands of games do not delay the first frame."""
        listed = dict.fromkeys(reversed(self.order.split()))
        return (file for file in listed if file in self._names and is_game_file(file))

    def read(self, file: str) -> tuple[StoredGame, Match]:
        """Reads one game. Raises Unreadable."""
        path = self.state / GAMES / file
        return read_game(path, self.unwritten.get(file) or (lambda: disk.read_file(path)))

    def latest(self) -> tuple[tuple[StoredGame, Match] | None, list[Unreadable]]:
        """The game in play or else the latest that can be read, and what was wrong with any later files."""
        problems = [self.problem] if self.problem else []
        for file in self.newest_first():
            try:
                return self.read(file), problems
            except gamefile.NewerFormat as problem:
                return None, [*problems, problem]
            except Unreadable as problem:
                problems.append(problem)
        return None, problems

    def needs_upgrade(self) -> bool:
        """Whether any game is in an older format, or was copied in by hand."""
        is_upgraded = os.path.lexists(self.state / UPGRADED)
        old = [name for name in self._names if not is_upgraded or "-" not in name]
        # An older release may have played here since, or its whole folder may have been copied over this one.
        for file in islice(self.newest_first(), 1):
            with contextlib.suppress(OSError):
                if f"{NOTE}{PEOPLE} ".encode() not in disk.read_file(self.state / GAMES / file):
                    old.append(file)
        for file in filter(may_be_game, [*old, *self._unlisted, *self.strays]):
            with contextlib.suppress(Unreadable):
                self.read(file)
                return True
        return False


def as_lines(data: bytes) -> str:
    """Decodes a list that is only added to. A torn last line gets an end, so that it spoils no other."""
    text = disk.as_text(data)
    return text if text.endswith("\n") or not text else f"{text}\n"


def _read_list(path: Path) -> str:
    try:
        return as_lines(disk.read_file(path))
    except OSError:
        return ""


def write_order(files: Iterable[str]) -> str:
    return "".join(f"{file}\n" for file in files)
