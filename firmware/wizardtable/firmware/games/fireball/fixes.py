"""Fixes of lives. The record has only their `life` moves, so a note says which of those one OK made."""

from collections.abc import Sequence

from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.ui.actions import PlayMoves, SaveNote
from wizardtable.firmware.ui.screen import Reply

# The note that lists the first and the last move's number of each fix of several wizards.
FIXES = "fixes"


def _read_fixes(game: CurrentGame) -> list[range]:
    """The numbers of each fix's moves. Whatever else the note holds is left out."""
    note, fixes = game.notes.get(FIXES), []
    for item in note if isinstance(note, list) else ():
        match item:
            case [int(first), int(last), *_] if 0 < first <= last:
                fixes.append(range(first, last + 1))
    return fixes


def fix_of(game: CurrentGame, played: Played) -> range | None:
    """The numbers of the moves of the fix that this move is part of."""
    # A fix that was undone stays in the note, for redo, so another kind of move may have its number.
    if played.move.word != "life":
        return None
    return next((fix for fix in _read_fixes(game) if played.number in fix), None)


def play_fix(game: CurrentGame, lives: Sequence[int]) -> Reply:
    """The reply that gives the wizards these lives."""
    old, last = game.match.state.scores, game.match.last
    changed = [seat for seat, value in enumerate(lives) if value != old[seat]]
    if not changed:
        return None
    # A death comes last, since no `life` can follow one.
    changed.sort(key=lambda seat: lives[seat] == 0)
    moves = tuple(Move("life", (seat,), (lives[seat] - old[seat],)) for seat in changed)
    first = last.number + 1 if last else 1
    fixes = [[fix[0], fix[-1]] for fix in _read_fixes(game) if fix[-1] < first]
    if len(moves) > 1:
        fixes.append([first, first + len(moves) - 1])
    return [SaveNote(FIXES, fixes or None), PlayMoves(moves)]
