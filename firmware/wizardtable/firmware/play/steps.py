"""Steps: moves that were entered as one, so that one B takes them all back. A note lists their numbers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from wizardtable.engine.played import Played

# The note's key. It holds [first, last] for each step of several moves.
STEPS = "fixes"
# The last move of a step that more may join. So the note need not be written again for each of them.
OPEN_END = 999_999
# The whole note is written at each change, so it forgets the oldest steps.
_MOST_STEPS = 200

Steps = tuple[range, ...]


def read_steps(notes: Mapping[str, object]) -> Steps:
    """Reads the note, skipping malformed items."""
    note, steps = notes.get(STEPS), []
    for item in note if isinstance(note, list) else ():
        match item:
            case [int(first), int(last), *_] if 0 < first <= last:
                steps.append(range(first, last + 1))
    return tuple(steps)


def with_step(steps: Steps, first: int, last: int) -> list[list[int]] | None:
    """The note, once the moves with these numbers are a step. It drops the steps of undone moves."""
    earlier = [(step.start, min(step[-1], first - 1)) for step in steps]
    return [[start, end] for start, end in (*earlier, (first, last)) if start < end][-_MOST_STEPS:] or None


def start_of_step(number: int, steps: Steps) -> int:
    return next((step.start for step in reversed(steps) if number in step), number)


def step_ending_in(last: Played, steps: Steps) -> list[Played]:
    """The moves of a step up to this one, newest first. Each takes an undo of its own."""
    first, moves = start_of_step(last.number, steps), [last]
    while moves[-1].number > first:
        earlier = moves[-1].previous
        # An undo may go back further by itself. And older files kept the steps of undone moves.
        if not (earlier and earlier is moves[-1].before_step and earlier.move.word == last.move.word):
            break
        moves.append(earlier)
    return moves


def as_told(last: Played | None, steps: Steps) -> Iterator[Played]:
    """Yields the moves newest first. Those of a step that name the same players are added up."""
    while last:
        moves = step_ending_in(last, steps)
        yield from (_added_up(list(run)) for seats, run in groupby(moves, lambda played: played.move.seats))
        last = moves[-1].previous


def _added_up(moves: Sequence[Played]) -> Played:
    if len(moves) == 1:
        return moves[0]
    newest, oldest = moves[0], moves[-1]
    numbers = tuple(map(sum, zip(*(played.move.numbers for played in moves), strict=True)))
    return Played(newest.move._replace(numbers=numbers), oldest.before, newest.after, oldest.previous)
