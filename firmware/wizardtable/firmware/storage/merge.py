"""Adds games from elsewhere to a state folder that no daemon is using."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.backup import Backup
from wizardtable.firmware.storage.history import read_games
from wizardtable.firmware.storage.lineage import Lineage, trace
from wizardtable.firmware.storage.notes import GAME_ID, MAX_STORED_NUMBER, UID, new_uid
from wizardtable.firmware.storage.summary import Summary, summarise


class Merge:
    """Plans new files, and changes no old one. Raises Unreadable if the game in play cannot be known."""

    def __init__(self, state: Path) -> None:
        self._state = state
        self._games = list(read_games(state, use_index=False)[0].values())
        self._in_play, problems = gamefile.read_latest(state)
        if problems and isinstance(problems[-1], gamefile.NewerFormat):
            raise problems[-1]
        in_play = self._in_play.number if self._in_play else None
        self._game_in_play = next((game for game in self._games if game[-1].file == in_play), None)
        self._highest = next(gamefile.numbers_newest_first(state), 0)
        self._planned: dict[int, bytes] = {}
        self.added = self.continued = self.skipped = 0

    def add_backup(self, backup: Backup) -> None:
        games = sorted(trace(backup.summaries).values(), key=lambda game: game[-1].file)
        known = dict(self._recognise([game[-1] for game in games]))
        new = [game for game in games if game[-1].file not in known]
        # An empty folder gets the same numbers, and so the same ids.
        keeps_numbers = not self._highest
        for number in sorted(file.file for game in new for file in game):
            self._plan(backup.files[number], number if keeps_numbers else None)
        self._games += new
        self.added += len(new)
        for number, game in known.items():
            stored = gamefile.parse_game("", number, backup.files[number])
            if len(summarise(stored).move_checksums) > len(game[-1].move_checksums):
                self._continue(game, stored)
            else:
                self.skipped += 1

    def add_record(self, match: Match) -> None:
        summary = summarise(gamefile.StoredGame(0, match, {}))
        if any(_content(file) == _content(summary) for game in self._games for file in game):
            self.skipped += 1
        else:
            self._plan(gamefile.write_game(match, {UID: new_uid()}).encode())
            self._games.append([summary])
            self.added += 1

    def write(self, settings: tuple[Path, bytes] | None) -> None:
        """All, or nothing. Raises OSError."""
        if self._planned and self._in_play:
            self._plan(_copy(self._in_play, self._in_play.game_id))
        written = []
        try:
            # The game in play first, so that it is still in play should the power fail.
            for number in sorted(self._planned, reverse=True):
                written.append(gamefile.game_path(self._state, number))
                disk.write_whole(written[-1], self._planned[number], owner=self._state)
            if settings:
                disk.write_whole(*settings, owner=self._state)
        except BaseException:
            for path in filter(Path.exists, reversed(written)):
                disk.remove(path)
            raise

    def _recognise(self, incoming: list[Summary]) -> Iterator[tuple[int, Lineage]]:
        """Pairs them with games that are here. Each of those is used once, since two games can go alike."""
        candidates: dict[Hashable, list[Lineage]] = defaultdict(list)
        for game in self._games:
            for key in {key for file in game for key in _keys(file)}:
                candidates[key].append(game)
        paired, used = set(), set()
        # Matches by uid first, then by content, then by set-up and names.
        for sign in range(3):
            for file in incoming:
                found = [] if file.file in paired else candidates[_keys(file)[sign]]
                if game := next(
                    (
                        candidate
                        for candidate in found
                        if id(candidate) not in used and _is_same(file, candidate[-1])
                    ),
                    [],
                ):
                    paired.add(file.file)
                    used.add(id(game))
                    yield file.file, game

    def _continue(self, game: Lineage, further: gamefile.StoredGame) -> None:
        game_id = game[-1].claimed_id
        self._plan(_copy(further, game_id))
        if self._in_play and game is self._game_in_play:
            self._in_play = self._in_play._replace(
                match=further.match, notes=further.notes | {GAME_ID: game_id}
            )
        game.append(summarise(further)._replace(claimed_id=game_id))
        self.continued += 1

    def _plan(self, data: bytes, number: int | None = None) -> None:
        self._highest = self._highest + 1 if number is None else number
        if self._highest > MAX_STORED_NUMBER:
            raise UserError(f"No number is left in {self._state / 'games'}; give its last file a lower one")
        self._planned[self._highest] = data


def _copy(stored: gamefile.StoredGame, game_id: int) -> bytes:
    return gamefile.write_game(
        stored.match, gamefile.notes_of_copy(stored.match, stored.notes, game_id)
    ).encode()


def _content(file: Summary) -> Hashable:
    return file.setup_key, tuple(file.players), file.move_checksums


def _keys(file: Summary) -> list[Hashable]:
    return [file.uid or _content(file), _content(file), (file.setup_key, tuple(file.players))]


def _is_same(incoming: Summary, here: Summary) -> bool:
    """The same game, perhaps at another point. Only a uid can show that the incoming one has gone further."""
    if incoming.setup_key != here.setup_key:
        return False
    if not (incoming.uid and here.uid):
        return here.move_checksums.startswith(incoming.move_checksums)
    return incoming.uid == here.uid and all(map(str.__eq__, incoming.move_checksums, here.move_checksums))
