"""Corrections of lives. Each wizard's is a `life` move, and a note groups those that one OK entered."""

from collections.abc import Sequence
from itertools import islice

from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.ui.actions import PlayMoves, SaveNote
from wizardtable.firmware.ui.screen import Reply

# The key of that note. It has [first, last] move numbers for each fix that changed several wizards.
FIXES = "fixes"


def _read_fixes(game: CurrentGame) -> list[range]:
    """Reads each fix's range of move numbers from the note, skipping malformed items."""
    note, fixes = game.notes.get(FIXES), []
    for item in note if isinstance(note, list) else ():
        match item:
            case [int(first), int(last), *_] if 0 < first <= last:
                fixes.append(range(first, last + 1))
    return fixes


def fix_of(game: CurrentGame, played: Played) -> range | None:
    """The move numbers of the fix that this move belongs to, or None if the note has no such fix."""
    fix = next((fix for fix in _read_fixes(game) if played.number in fix), None)
    if fix is None:
        return None
    # A fix that was undone or rewound stays in the note, so other kinds of move may have its numbers.
    so_far = islice(newest_first(played), played.number - fix.start + 1)
    return fix if all(one.move.word == "life" for one in so_far) else None


def play_fix(game: CurrentGame, lives: Sequence[int]) -> Reply:
    """The reply that gives the wizards these lives."""
    old, last = game.match.state.scores, game.match.last
    changed = [seat for seat, value in enumerate(lives) if value != old[seat]]
    if not changed:
        return None
    # A death must come last, since the rules allow no `life` move after one.
    changed.sort(key=lambda seat: lives[seat] == 0)
    moves = tuple(Move("life", (seat,), (lives[seat] - old[seat],)) for seat in changed)
    first = last.number + 1 if last else 1
    fixes = [[fix[0], fix[-1]] for fix in _read_fixes(game) if fix[-1] < first]
    if len(moves) > 1:
        fixes.append([first, first + len(moves) - 1])
    return [SaveNote(FIXES, fixes or None), PlayMoves(moves)]
