"""Reads a game file of any format. Of a damaged one it gives what is sure, and says what is missing."""

import zlib
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from wizardtable.engine import Match, RecordError
from wizardtable.engine.record import play_lines, read_head, stored_format
from wizardtable.engine.rules import Move, Setup
from wizardtable.engine.text import cite
from wizardtable.engine.title import loose_words
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.gamefile import FORMAT, MAX_LINES, NewerFormat, StoredGame, Unreadable
from wizardtable.firmware.storage.notes import NOTE, PEOPLE, UID, read_notes
from wizardtable.firmware.storage.roster import are_names
from wizardtable.firmware.translation import N_


def parse_game(path: Path, data: bytes) -> tuple[StoredGame, Match]:
    """Reads a game, with the names that its moves are written in. Raises Unreadable."""
    text = disk.as_text(data)
    if not text.strip("\0"):
        raise Unreadable(f"{path} is empty")
    if text.count("\n") > MAX_LINES:
        raise Unreadable(f"{path} is over the limit of {MAX_LINES:,} lines")
    version = stored_format(text.partition("\n")[0])
    if version and version > FORMAT:
        raise NewerFormat(f"{path} was stored by a newer Wizard Table; upgrade to open it")
    readings, refusals = [], []
    # With no version it is a typed record. The first release read those literally, and played on in them.
    for literally in (False, True) if version is None else (True,):
        try:
            readings.append(_salvage(path.name, text, literally))
        except RecordError as refusal:
            refusals.append(refusal)
    if not readings:
        raise Unreadable(f"{path}:{refusals[0].line}: {refusals[0].reason}")
    return max(readings, key=lambda reading: len(reading[0].moves))


def _salvage(file: str, text: str, literally: bool) -> tuple[StoredGame, Match]:
    # Whatever follows the last newline may have been torn off in mid-write: "raise 1" of "raise 12".
    *lines, torn = text.split("\n")
    # Zeros may hide a line break, so even a comment that holds them is damage.
    good = next((index for index, line in enumerate(lines) if "\0" in line), len(lines))
    damage, notice = None, N_("File damaged: moves lost")
    if good < len(lines):
        damage = RecordError(good + 1, "this line is damaged")
    elif "\0" in torn or torn.lstrip()[:1] not in ("", "#"):
        damage = RecordError(good + 1, "the last line has no end, so is not sure")
        notice = N_("Damaged: last move lost")
    try:
        match, first_move = read_head(lines[:good] or [""], literally)
    except RecordError as error:
        raise damage if damage and error.line >= good else error from None
    try:
        play_lines(match, lines[:good], first_move)
    except RecordError as error:
        good, damage, notice = error.line - 1, error, N_("File damaged: moves lost")
    notes, bad_keys = read_notes(lines[:good])
    # The device writes every option. A default in place of a lost one would be another game.
    is_cut = not match.entries and (damage or stored_format(lines[0]) is not None)
    if is_cut or UID in read_notes(takewhile(lambda line: line.startswith("#"), lines))[0]:
        given = {word.text.casefold() for line in lines[:first_move] for word in loose_words(line)[:1]}
        if lost := [key for key in match.setup.options if key not in given]:
            raise RecordError(first_move, f"the set-up has lost its {lost[0]} line")
    if PEOPLE in notes and not _are_people(notes[PEOPLE], match.setup):
        del notes[PEOPLE]
        bad_keys.append(PEOPLE)
    bad_notes = tuple(f"{NOTE}{key} " for key in bad_keys)
    if bad_keys and not damage:
        line = max(index for index, line in enumerate(lines, 1) if line.startswith(bad_notes[0]))
        damage = RecordError(line, f"the note {cite(bad_keys[0])} is damaged or too large, and is left out")
        notice = N_("File damaged: no move lost")
    text = "".join([f"{line}\n" for line in lines[:good] if not line.startswith(bad_notes)])
    moves, is_over = tuple(map(_shared, match.entries)), match.state.phase == "over"
    stored = StoredGame(file, zlib.compress(text.encode()), notes, match.setup, moves, is_over)
    return stored.with_damage(f"{file}:{damage.line}: {damage.reason}", notice) if damage else stored, match


@lru_cache(maxsize=4096)
def _shared(move: Move) -> Move:
    """An equal move that other games hold too, which saves most of their memory."""
    return move


def _are_people(note: Any, setup: Setup) -> bool:
    match note:
        case {"ids": list(ids), "names": names} if set(map(type, ids)) == {str} and are_names(names):
            return len(ids) == len(set(ids)) == len(names) == len(setup.names)
    return False
