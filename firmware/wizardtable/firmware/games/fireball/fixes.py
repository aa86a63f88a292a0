"""Fixes of lives. The record has only their `life` moves, so a note says which of those belong together."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple, cast

from wizardtable.engine.amend import Round, round_of
from wizardtable.engine.fireball import LANDINGS, MAX_POINTS, Fireball, damage_taken
from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.current_game import FIXES, CurrentGame
from wizardtable.firmware.ui.actions import PlayMoves, SaveNote
from wizardtable.firmware.ui.screen import Reply


class Fix(NamedTuple):
    """The `life` moves of one OK, by `Played.number`. `landed` is the mend that they stand in for, if any."""

    moves: range
    landed: Round | None = None

    def as_json(self) -> list[object]:
        return [self.moves[0], self.moves[-1], *(self.landed or ())]


def read_fixes(note: object) -> list[Fix]:
    """Leaves out whatever is not a fix."""
    fixes = []
    for item in note if isinstance(note, list) else ():
        match item:
            case [int(first), int(last)] if 0 < first <= last:
                fixes.append(Fix(range(first, last + 1)))
            case [int(first), int(last), int(number), str(landing), int(target), int(damage)]:
                if 0 < first <= last and landing in LANDINGS and 0 <= damage <= MAX_POINTS:
                    fixes.append(Fix(range(first, last + 1), Round(number, landing, target, damage)))
    return fixes


def fix_of(played: Played, fixes: Sequence[Fix]) -> Fix | None:
    """A fix that was undone stays in the note, for redo, so another kind of move may have its number."""
    found = (fix for fix in fixes if played.number in fix.moves and played.move.word == "life")
    return next(found, None)


def fixed_rounds(last: Played | None, fixes: Sequence[Fix]) -> dict[int, Round]:
    """By number, how each round really landed that a fix has put right and that has not been undone."""
    fixes = [fix for fix in fixes if fix.landed]
    if not fixes:
        return {}
    rounds: dict[int, Round] = {}
    for played in takewhile(lambda played: played.number >= fixes[0].moves.start, newest_first(last)):
        fix = fix_of(played, fixes)
        if fix and fix.landed and fix.landed.target in range(len(played.after.names)):
            rounds.setdefault(fix.landed.number, fix.landed)
    return rounds


def lives_if(last: Played | None, fixes: Sequence[Fix], landed: Round) -> list[int]:
    """Everybody's lives if a round had landed this way, and each later move had cost what it says."""
    rounds = fixed_rounds(last, fixes) | {landed.number: landed}
    moves = list(takewhile(lambda played: played.rounds >= min(rounds), newest_first(last)))
    lives = list(moves[-1].before.scores)
    for played in reversed(moves):
        # A fix that stands in for a mend is counted in its round.
        if not ((fix := fix_of(played, fixes)) and fix.landed):
            for seat, change in _changes(played, rounds).items():
                lives[seat] = max(0, min(lives[seat] + change, MAX_POINTS))
    return lives


def _changes(played: Played, rounds: Mapping[int, Round]) -> dict[int, int]:
    """What a move does to each seat's lives, including any damage past zero."""
    word, seats, numbers = played.move
    if landed := round_of(played):
        _, landing, target, damage = rounds.get(landed.number, landed)
        return {} if target is None else {target: -damage_taken(landing, damage)}
    if word == "blast":
        return dict.fromkeys(played.before.playing, -numbers[0])
    if word == "leave":
        return {seats[0]: -MAX_POINTS}
    return {seats[0]: numbers[0]} if word == "life" else {}


def moves_to(state: Fireball, lives: Sequence[int]) -> tuple[Move, ...]:
    """The `life` moves that give these lives. Deaths are last, since no `life` can follow one."""
    changed = [seat for seat, value in enumerate(lives) if value != state.lives[seat]]
    changed.sort(key=lambda seat: lives[seat] == 0)
    return tuple(Move("life", (seat,), (lives[seat] - state.lives[seat],)) for seat in changed)


def play_fix(game: CurrentGame, lives: Sequence[int], landed: Round | None = None) -> Reply:
    last, moves = game.match.last, moves_to(cast(Fireball, game.match.state), lives)
    if not moves:
        return None
    first = last.number + 1 if last else 1
    fixes = [fix for fix in read_fixes(game.fixes) if fix.moves.stop <= first]
    if len(moves) > 1 or landed:
        fixes.append(Fix(range(first, first + len(moves)), landed))
    return [SaveNote(FIXES, [fix.as_json() for fix in fixes] or None), PlayMoves(moves)]
