"""Reads as much of a damaged game file as can be trusted, and says what is missing."""

from typing import Any, NamedTuple

from wizardtable.engine import Match, RecordError
from wizardtable.engine.record import play_lines, read_head, stored_format
from wizardtable.engine.text import cite
from wizardtable.engine.title import loose_words
from wizardtable.firmware.storage.notes import COPIED, UID, read_note, read_notes


class Damage(NamedTuple):
    """`notice` is for the panel."""

    line: int
    reason: str
    notice: str = "File damaged: moves lost"


class Salvage(NamedTuple):
    match: Match
    notes: dict[str, Any]
    damage: Damage | None


def salvage(text: str) -> Salvage:
    """Raises RecordError if even the set-up is damaged."""
    if stored_format(text.partition("\n")[0]) is not None:
        return _salvage(text, literally=True)
    # A typed record put in the folder. The first release read those literally, and played on in them.
    readings, refusals = [], []
    for literally in (False, True):
        try:
            readings.append(_salvage(text, literally))
        except RecordError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return max(readings, key=lambda reading: len(reading.match.entries))


def _salvage(text: str, literally: bool) -> Salvage:
    # Whatever follows the last newline may have been torn off in mid-write: "raise 1" of "raise 12".
    *lines, torn = text.split("\n")
    # Zeros may hide a line break, so even a comment that holds them is damage.
    good = next((index for index, line in enumerate(lines) if "\0" in line), len(lines))
    damage = None
    if good < len(lines):
        damage = Damage(good + 1, "this line is damaged")
    elif "\0" in torn or torn.lstrip()[:1] not in ("", "#"):
        damage = Damage(good + 1, "the last line has no end, so is not sure", "Damaged: last move lost")
    try:
        match, first_move = read_head(lines[:good] or [""], literally)
    except RecordError as error:
        raise RecordError(*damage[:2]) if damage and error.line >= good else error from None
    try:
        play_lines(match, lines[:good], first_move)
    except RecordError as error:
        good, damage = error.line - 1, Damage(error.line, error.reason)
    notes, bad_keys = read_notes(lines[:good])
    # The device writes every option. A default in place of a lost one would be another game.
    is_cut = not match.entries and (damage or stored_format(lines[0]) is not None)
    if is_cut or UID in notes or COPIED in notes:
        given = {word.text.casefold() for line in lines[:first_move] for word in loose_words(line)[:1]}
        if lost := [key for key in match.setup.options if key not in given]:
            raise RecordError(first_move, f"the set-up has lost its {lost[0]} line")
    if len(match.entries) < read_note(notes, COPIED, 0):
        damage = damage or Damage(good, "this copy of a game has fewer moves than it was made with")
    elif bad_keys and not damage:
        line = max(index for index, line in enumerate(lines, 1) if line.startswith(f"#: {bad_keys[0]} "))
        reason = f"the number for {cite(bad_keys[0])} is too large or damaged, and is left out"
        damage = Damage(line, reason, "File damaged: no move lost")
    return Salvage(match, notes, damage)
