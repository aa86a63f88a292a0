"""The stored games, as History and `wizard-table history` list them."""

import contextlib
import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.played import newest_first
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.folder import GAMES, GameFolder
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of, uid_of
from wizardtable.firmware.storage.notes import SERIES, read_word, scoring_seats

INDEX = "history.cache"
_MAX_INDEX_BYTES = 16 * 1024 * 1024
# Makes zlib use gzip's format, whose checksum shows any damage.
_GZIP = 31


class Entry(NamedTuple):
    """`number` is what people see: 1, 2, 3 in the order begun. `series` is the id of its series' first game.

    `feat` is the game's greatest, such as its biggest fireball, and `feat_seat` is whom it concerned.
    `scored` are the winners whose win counts.
    """

    file: str
    id: int
    aliases: Sequence[str]
    series_uid: str | None
    game: str
    players: Sequence[str]
    winners: Sequence[str]
    scored: Sequence[str]
    finished: bool
    damaged: bool
    feat: int
    feat_seat: int
    places: Sequence[int | None]
    chairs: Sequence[int]
    number: int = 0
    series: int = 0


def entry_of(stored: StoredGame, match: Match) -> Entry:
    """Without its `number` and `series`, which depend on the other games."""
    names, end, feat = match.setup.names, match.state, match.rules.feat
    feats = (feat(played.before, played.move) for played in newest_first(match.last)) if feat else ()
    best, best_seat = max(filter(None, feats), default=(0, 0))
    return Entry(
        file=stored.file,
        id=id_of(stored.file),
        aliases=stored.uids[1:],
        series_uid=read_word(stored.notes, SERIES),
        game=match.rules.name,
        players=list(names),
        winners=[names[seat] for seat in end.winners],
        scored=[names[seat] for seat in scoring_seats(match, stored.notes)],
        finished=end.phase == "over",
        damaged=stored.is_damaged,
        feat=best,
        feat_seat=best_seat,
        places=list(match.places()),
        chairs=list(match.setup.chairs),
    )


def read_history(games: GameFolder, from_id: int = 0) -> tuple[list[Entry], list[Unreadable]]:
    """The games in the order played, and what is wrong with other files. Raises Unreadable."""
    if games.problem:
        raise games.problem
    known, entries, problems = _read_index(games.state), [], []
    rows = dict(known) if from_id else {}
    files = [file for file in games.newest_first() if id_of(file) >= from_id]
    for file in reversed(files):
        # Taken before the file is read, so that a change in between makes the row stale.
        stamp = "" if file in games.unwritten else _stamp(games.state / GAMES / file)
        try:
            row = known.get(stamp) or json.dumps(entry_of(*games.read(file)))
        except Unreadable as problem:
            problems.append(problem)
            continue
        entries.append(Entry(*json.loads(row)))
        # Damage may be a fault of the card that passes. The game in play would soon be stale.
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
    """A tool can set mtime back, but not ctime. The fields make another release's rows stale."""
    try:
        info = os.stat(path)
    except OSError:
        return ""
    return f"{path.name} {info.st_ino} {info.st_size} {info.st_mtime_ns} {info.st_ctime_ns} {Entry._fields}"


def _read_index(state: Path) -> dict[str, str]:
    try:
        text = zlib.decompress(disk.read_file(state / INDEX, _MAX_INDEX_BYTES), _GZIP).decode()
        return dict(line.split("\t") for line in text.splitlines())
    except (OSError, zlib.error, ValueError):
        return {}


def _numbered(entries: Sequence[Entry]) -> list[Entry]:
    as_begun = sorted(entries, key=lambda entry: entry.id)
    ids = {alias: entry.id for entry in as_begun for alias in entry.aliases}
    ids |= {uid_of(entry.file): entry.id for entry in as_begun}
    numbered = {}
    for number, entry in enumerate(as_begun, 1):
        # If the first game of a series is gone, the next one stands for it.
        series = ids.setdefault(entry.series_uid, entry.id) if entry.series_uid else entry.id
        numbered[entry.file] = entry._replace(number=number, series=series)
    return [numbered[entry.file] for entry in entries]
