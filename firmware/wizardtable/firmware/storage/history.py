"""A summary of each stored game, from which History, the score and everybody's totals are made."""

import contextlib
import json
import os
import re
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.played import newest_first
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.folder import GAMES, GameFolder
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of
from wizardtable.firmware.storage.notes import DAY, UNPLAYED, read_note

INDEX = "history.cache"
# Makes zlib use gzip's format, whose checksum shows any damage.
_GZIP = 31


class Entry(NamedTuple):
    """One game. `people` are ids, `players` the names that they had then, and `winners` are seats."""

    file: str
    id: int
    uid: str
    series_uid: str
    game: str
    people: Sequence[str]
    players: Sequence[str]
    winners: Sequence[int]
    places: Sequence[int | None]
    chairs: Sequence[int]
    finished: bool
    unplayed: bool
    damaged: bool
    length: int
    day: str
    # Its greatest feat, such as the biggest fireball, and whom that concerned.
    feat: int
    feat_seat: int
    # What people see: 1, 2, 3 in the order begun.
    number: int = 0
    # The id of its series' first game.
    series: int = 0
    # Whether it forked from another game, which is counted in its place.
    copy: bool = False

    @property
    def scored(self) -> Sequence[int]:
        """The seats that have really won."""
        return () if self.unplayed else self.winners


def is_unplayed(stored: StoredGame, match: Match) -> bool:
    """Whether the device ended the game before any move. Then its winners have won nothing."""
    last = match.last
    return bool(stored.notes.get(UNPLAYED) and last and last.number == 1 and last.move.word == "winner")


def entry_of(stored: StoredGame, match: Match, with_feat: bool = True) -> Entry:
    """Sums a game up, without `number`, `series` and `copy`, which depend on the other games."""
    feat, day = match.rules.feat if with_feat else None, read_note(stored.notes, DAY, "")
    feats = (feat(played.before, played.move) for played in newest_first(match.last)) if feat else ()
    best, best_seat = max(filter(None, feats), default=(0, 0))
    return Entry(
        file=stored.file,
        id=id_of(stored.file),
        uid=stored.uid,
        series_uid=stored.series,
        game=match.rules.name,
        people=stored.people,
        players=stored.names,
        winners=match.state.winners,
        places=match.places(),
        chairs=match.setup.chairs,
        finished=match.state.phase == "over",
        unplayed=is_unplayed(stored, match),
        damaged=stored.is_damaged,
        length=len(match.entries),
        day=day if re.fullmatch("[0-9]{4}(-[0-9]{2}){2}", day) else "",
        feat=best,
        feat_seat=best_seat,
    )


def without_copies(entries: Iterable[Entry]) -> list[Entry]:
    """Keeps one of the games that forked from one: a finished one, and then the one that went further."""
    # The winners break a tie, so that every device keeps the same score.
    ranked = sorted(entries, key=lambda entry: (entry.finished, entry.length, list(entry.winners), -entry.id))
    return list({entry.uid: entry for entry in ranked}.values())


def read_history(games: GameFolder) -> tuple[list[Entry], list[Unreadable]]:
    """Returns the games in the order played, and what is wrong with other files. Raises Unreadable."""
    if games.problem:
        raise games.problem
    known, rows, entries, problems = _read_index(games.state), {}, [], []
    files = list(games.newest_first())
    for file in reversed(files):
        # Taken before the file is read, so that a change in between makes the row stale.
        stamp = "" if file in games.unwritten else _stamp(games.state / GAMES / file)
        try:
            row = known.get(stamp) or json.dumps(entry_of(*games.read(file)))
        except Unreadable as problem:
            problems.append(problem)
            continue
        entries.append(Entry(*json.loads(row)))
        # Damage may be a fault of the card that passes, and the game in play is about to change.
        if stamp and not entries[-1].damaged and file != files[0]:
            rows[stamp] = row
    # A folder that is not yet upgraded is left as it is, and a full or read-only disk does without.
    if rows != known and not games.unwritten:
        with contextlib.suppress(OSError):
            text = "\n".join(f"{stamp}\t{row}" for stamp, row in rows.items())
            disk.remove(games.state / INDEX)
            (games.state / INDEX).write_bytes(zlib.compress(text.encode(), wbits=_GZIP))
    return _numbered(entries), problems


def _stamp(path: Path) -> str:
    """A text that changes whenever the file does, or a release changes `Entry`."""
    try:
        info = os.stat(path)
    except OSError:
        return ""
    # A tool can set mtime back, but not ctime.
    return f"{path.name} {info.st_ino} {info.st_size} {info.st_mtime_ns} {info.st_ctime_ns} {Entry._fields}"


def _read_index(state: Path) -> dict[str, str]:
    try:
        text = zlib.decompress(disk.read_file(state / INDEX), _GZIP).decode()
        return dict(line.split("\t") for line in text.splitlines())
    except (OSError, zlib.error, ValueError):
        return {}


def _numbered(entries: Sequence[Entry]) -> list[Entry]:
    as_begun = sorted(entries, key=lambda entry: entry.id)
    ids = {entry.uid: entry.id for entry in reversed(as_begun)}
    originals, numbered = {entry.file for entry in without_copies(entries)}, {}
    for number, entry in enumerate(as_begun, 1):
        # If the first game of a series is gone, the next one stands for it.
        series = ids.setdefault(entry.series_uid, entry.id)
        numbered[entry.file] = entry._replace(number=number, series=series, copy=entry.file not in originals)
    return [numbered[entry.file] for entry in entries]
