"""What the history needs to know of one game file."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wizardtable.engine.match import newest_first
from wizardtable.engine.rules import Move
from wizardtable.firmware.storage.gamefile import StoredGame, setup_key
from wizardtable.firmware.storage.notes import COPIED, GAME_ID, SERIES, UID, read_note, read_word

# Hexadecimal digits for each entry of a trail.
_STEP = 6


class Summary(NamedTuple):
    """`move_checksums` has one for every entry. In a copy, `copied` is the part of it that was copied."""

    file: int
    game: str
    players: Sequence[str]
    winners: Sequence[str]
    finished: bool
    damaged: bool
    feat: int
    feat_seat: int
    places: Sequence[int | None]
    chairs: Sequence[int]
    claimed_id: int
    uid: str | None
    series: str | None
    setup_key: str
    move_checksums: str
    copied: str | None


def summarise(stored: StoredGame) -> Summary:
    match, notes, feat = stored.match, stored.notes, stored.match.rules.feat
    names, end = match.setup.names, match.state
    feats = (feat.measure(played.before, played.move) for played in newest_first(match.last)) if feat else ()
    move_checksums = "".join(map(_checksum, match.entries))
    return Summary(
        stored.number,
        match.rules.name,
        list(names),
        [names[seat] for seat in end.winners],
        end.phase == "over",
        bool(stored.damage),
        *max(filter(None, feats), default=(0, 0)),
        list(match.places()),
        list(match.setup.chairs),
        stored.game_id,
        read_word(notes, UID),
        read_word(notes, SERIES),
        setup_key(match),
        move_checksums,
        move_checksums[: read_note(notes, COPIED, len(match.entries)) * _STEP] if GAME_ID in notes else None,
    )


@lru_cache(1024)
def _checksum(move: Move) -> str:
    return f"{zlib.crc32(repr(tuple(move)).encode()):08x}"[:_STEP]
