"""The game files of a state folder, in the order of play."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of, is_game_file
from wizardtable.firmware.storage.reader import parse_game

GAMES = "games"
# A game's file name is added to this list whenever it is begun or reopened, so the last is in play.
ORDER = "order"
# Takes file names and a word for what is done to them. It yields the names, and shows how far that has come.
Progress = Callable[[Sequence[str], str], Iterable[str]]


class GameFolder:
    """`order` and `unwritten` stand in for what the disk does not have yet. None there hides a file."""

    def __init__(
        self, state: Path, order: str | None = None, unwritten: Mapping[str, bytes | None] | None = None
    ) -> None:
        self.state = state
        self.unwritten = unwritten or {}
        # Why the games cannot be listed, if they cannot.
        self.problem: Unreadable | None = None
        self._names = set(self.unwritten)
        try:
            self._names.update(os.listdir(state / GAMES))
        except FileNotFoundError:
            pass
        except OSError as error:
            self.problem = Unreadable(f"{state / GAMES}: {error.strerror}")
        self._names.difference_update(name for name, data in self.unwritten.items() if data is None)
        text = _read_order(state) if order is None else order
        # What the order's file should hold: it is only added to, and lists every game.
        self.order = text + write_order(unlisted(text.split(), self._names))

    def newest_first(self) -> Iterator[str]:
        """Lazy, so that thousands of games do not delay the first frame."""
        listed = dict.fromkeys(reversed(self.order.split()))
        return (file for file in listed if file in self._names and is_game_file(file))

    def read(self, file: str) -> tuple[StoredGame, Match]:
        """Raises Unreadable."""
        path, data = self.state / GAMES / file, self.unwritten.get(file)
        try:
            data = disk.read_file(path, gamefile.MAX_FILE_BYTES) if data is None else data
        except OSError as error:
            raise Unreadable(f"{path}: {error.strerror}") from None
        return parse_game(path, data)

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
        """An old file with no game in it is never upgraded, and stays where it is."""
        for file in filter(is_game_file, [name for name in self._names if "-" not in name]):
            with contextlib.suppress(Unreadable):
                self.read(file)
                return True
        return False


def _read_order(state: Path) -> str:
    """A last line without its end is given one. If it was torn, it names no file."""
    try:
        text = disk.as_text(disk.read_file(state / ORDER, gamefile.MAX_FILE_BYTES))
    except OSError:
        return ""
    return text if text.endswith("\n") or not text else f"{text}\n"


def write_order(files: Iterable[str]) -> str:
    return "".join(f"{file}\n" for file in files)


def unlisted(listed: Iterable[str], names: set[str]) -> list[str]:
    """The games among `names` that the order lacks. They count as played last."""
    return sorted(filter(is_game_file, sorted(names.difference(listed))), key=id_of)
