"""A state folder or a backup, read whole and upgraded in memory."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path

from wizardtable.firmware.storage import disk, folder, gamefile
from wizardtable.firmware.storage.backup import LISTS, Backup, place_of, read_folder
from wizardtable.firmware.storage.copies import join_copies
from wizardtable.firmware.storage.folder import GAMES, OLD_FILES, ORDER, GameFolder, Progress, write_order
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of, is_game_file, uid_of
from wizardtable.firmware.storage.merge import Merge
from wizardtable.firmware.storage.roster import ROSTER, Roster
from wizardtable.firmware.storage.settingsfile import SETTINGS, parse_settings
from wizardtable.firmware.storage.upgrade import upgrade, with_openings


def no_progress(files: Sequence[str], step: str) -> Sequence[str]:
    return files


class LoadedFolder:
    """Holds `games` and `problems`, both by file name. Nothing on the disk changes before `save`."""

    def __init__(self, backup: Backup, progress: Progress = no_progress) -> None:
        self.backup, self._progress = backup, progress
        self.problems: dict[str, Unreadable] = {}
        self._as_read: dict[str, StoredGame] = {}
        lists = dict(self._read_files())
        self.settings, self.roster = lists.get(SETTINGS), Roster(folder.as_lines(lists.get(ROSTER, b"")))
        self.order = _each_where_last(
            filter(is_game_file, map(str.strip, disk.as_text(lists.get(ORDER, b"")).split("\n")))
        )
        self._upgrade()
        # The files whose games now have another. Newest first, so that a kill leaves an earlier state.
        self._replaced = sorted(self._as_read.keys() - self.games.keys(), reverse=True)
        self._as_read = {file: game for file, game in self._as_read.items() if file in self.games}

    def _read_files(self) -> Iterator[tuple[str, bytes]]:
        """Reads the games into `_as_read`, and yields the other files."""
        for file in self._progress(sorted(self.backup.files), "Reading"):
            path, read = self.backup.origin / self.backup.place_of(file), partial(self.backup.read, file)
            try:
                if file in LISTS:
                    yield file, _checked(file, read())
                else:
                    self._as_read[file] = folder.read_game(path, read)[0]
            except (OSError, ValueError) as error:
                self.problems[file] = Unreadable(f"{path} is damaged ({error})")
            except Unreadable as problem:
                self.problems[file] = problem

    def _upgrade(self) -> None:
        """Gives every game that was read the present format, an id of its own and a place in the order."""
        named = {file: game for file, game in self._as_read.items() if is_game_file(file)}
        old = [game for file, game in named.items() if not uid_of(file)]
        # Of two files with one id, the one that was played later was copied in.
        own = {id_of(file): named[file] for file in reversed(self.order) if file in named and uid_of(file)}
        self.games = {game.file: game for game in upgrade(list(own.values()), self.roster)}
        copied_in = [game for file, game in named.items() if uid_of(file) and file not in self.games]
        # An unreadable file may come last, where the players are told of it, only if it was the newest.
        newest = max(map(id_of, named), default=0)
        unreadable = sorted(filter(is_game_file, self.problems), key=id_of)
        merge, order = Merge(self.games, self.order), [*self.order]
        order += [file for file in unreadable if id_of(file) < newest]
        for games in (copied_in, join_copies(old)):
            order += merge.add(upgrade(games, self.roster), keeps_ids=True)
        self.order = list(dict.fromkeys(order + unreadable))
        strays = (_renamed(game) for file, game in self._as_read.items() if file not in named)
        self.put_in_order([merge.add(upgrade(games, self.roster), keeps_ids=True) for games in strays])

    def as_played(self) -> list[StoredGame]:
        return [self.games[file] for file in self.order if file in self.games]

    def put_in_order(self, added: Sequence[list[str]]) -> None:
        """Lists the added files and their people. The game in play stays in play, if there is one."""
        # After an import that was cut short, the order has games that are only here now.
        ours = [file for file in self.order if file in self.games]
        in_play = self.order[-1:] if not added else next(filter(None, [ours, *added]), [])[-1:]
        self.order = _each_where_last([*dict.fromkeys(chain(self.order, *added)), *in_play])
        self.roster.settle((game.people, game.names) for game in self.as_played())
        self.games.update({game.file: game for game in with_openings(self.games.values(), self.roster)})

    def changed(self) -> list[str]:
        """The games to write. The latest is first, so that it is in play even after a kill half way."""
        return [game.file for game in reversed(self.as_played()) if game != self._as_read.get(game.file)]

    def save(self, settings: bytes | None = None, leave: Container[str] = ()) -> None:
        """Writes what has changed, but for the files to `leave`. Sets replaced ones aside. Raises OSError."""
        state, replaced = self.backup.origin, self._replaced
        # The order is first, so that after a kill each game gets the same id again.
        files: dict[str, Callable[[], bytes]] = {ORDER: write_order(self.order).encode}
        files[ROSTER] = self.roster.text.encode
        files |= {file: self.games[file].data for file in self.changed()}
        if settings:
            files[SETTINGS] = partial(bytes, settings)
        files[folder.UPGRADED] = f"{gamefile.FORMAT}\n".encode
        damaged = [*self.problems, *(file for file, game in self._as_read.items() if game.fault)]
        names = self._progress([file for file in files if file not in leave], "Writing")
        contents = ((state / place_of(file), files[file]()) for file in names)
        disk.write_all(contents, {state / place_of(file): "damaged" for file in damaged}, owner=state)
        folders = (state / f"{OLD_FILES}-{number}" / GAMES for number in count(1))
        aside = next(new for new in folders if not any((new / file).exists() for file in replaced))
        disk.remove(state / "history.sqlite3")
        for file in replaced:
            disk.make_folders(aside, owner=state)
            disk.replace(state / GAMES / file, aside / file)

    def as_if_saved(self) -> GameFolder:
        unwritten = {file: self.games[file].data for file in self.changed()} | dict.fromkeys(self._replaced)
        return GameFolder(self.backup.origin, (write_order(self.order), self.roster.text), unwritten)


def _checked(file: str, data: bytes) -> bytes:
    """Returns the bytes of a file that is no game. Raises ValueError if they cannot be used."""
    if file == SETTINGS:
        parse_settings(data)
    elif data.count(b"\n") > gamefile.MAX_LINES:
        raise ValueError(f"it is over the limit of {gamefile.MAX_LINES:,} lines")
    return data


def _renamed(game: StoredGame) -> list[StoredGame]:
    """A game from a file such as "000003 (conflicted copy).txt", under the name that it would have."""
    number = int(game.file[:6]) if game.file[:6].isdecimal() else 0
    game = game._replace(file=gamefile.file_name(number, ""))
    return [game] if game.uid else join_copies([game])


def _each_where_last(files: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(reversed(list(files))))[::-1]


def open_to_read(state: Path) -> GameFolder:
    """Opens a folder without changing it, even if it needs the upgrade."""
    games = GameFolder(state)
    return LoadedFolder(read_folder(state)).as_if_saved() if games.needs_upgrade() else games
