"""Reads a whole record."""

from collections.abc import Sequence
from itertools import takewhile

from wizardtable.engine.errors import IllegalMove, RecordError
from wizardtable.engine.match import Match
from wizardtable.engine.players import advise_players, read_players, split_at_commas
from wizardtable.engine.rules import Move, Rules, Value
from wizardtable.engine.setups import fit_chairs, fit_option, read_option, setup_lines
from wizardtable.engine.text import Word, cite, decode, split_words, unify_newlines
from wizardtable.engine.title import check_title, find_game, loose_words

MAX_RECORD_BYTES = 4 * 1024 * 1024
STORED_HEADER = "# wizard-table format "


def replay(record: str | bytes) -> Match:
    """The match that a record describes. Raises RecordError at its first bad line."""
    size = len(record if isinstance(record, bytes) else record.encode(errors="replace"))
    if size > MAX_RECORD_BYTES:
        raise RecordError(1, "this is over 4 MiB, too large for a record; check that it is the right file")
    try:
        text = decode(record) if isinstance(record, bytes) else unify_newlines(record)
    except UnicodeError as error:
        raise RecordError(1, str(error)) from None
    lines = text.split("\n")
    match, first_move = read_head(lines, literally=stored_format(lines[0]) is not None)
    play_lines(match, lines, first_move)
    return match


def stored_format(first_line: str) -> float | None:
    """The format version in a stored game's first line, or None. A float, as int() refuses huge numbers."""
    version = first_line.removeprefix(STORED_HEADER).strip()
    return float(version) if first_line.startswith(STORED_HEADER) and version.isdecimal() else None


def read_head(lines: Sequence[str], literally: bool) -> tuple[Match, int]:
    """The match before its first move, and the index of the line where the moves begin."""
    rules, game_index = find_game(lines)
    check_title(rules, lines[:game_index], literally)
    settable = setup_lines(rules)
    names: tuple[str, ...] = ()
    options: dict[str, Value] = {}
    given_at: dict[str, int] = {}
    end = len(lines)
    try:
        for index in range(game_index + 1, len(lines)):
            words = split_words(lines[index])
            if not words:
                continue
            key = words[0].text.casefold()
            if key in given_at:
                raise IllegalMove(f"{key} was set on line {given_at[key] + 1} already; give it once")
            if key == "players":
                _refuse_names_below(rules, words[1:], lines[index + 1 : index + 20])
                names = read_players(rules, words[1:], literally)
            elif key in settable:
                options[key] = read_option(key, settable[key], words[1:])
            else:
                end = index
                break
            given_at[key] = index
        if not names:
            index = end if end < len(lines) else game_index
            found = f"{cite(key)} stands before any players line" if index == end else "nobody is playing"
            raise IllegalMove(f"{found}; first add a line such as: players Ann Bo")
        chairs: tuple[int, ...] = ()
        if "chairs" in options:
            index = given_at["chairs"]
            chairs = fit_chairs(options.pop("chairs"), len(names))
        for key, value in options.items():
            index = given_at[key]
            fit_option(key, rules.options[key], value, len(names))
    except IllegalMove as error:
        raise RecordError(index + 1, str(error)) from None
    return Match(rules.name, names, chairs=chairs, **options), end


def _refuse_names_below(rules: Rules, given: Sequence[Word], below: Sequence[str]) -> None:
    """Refuses names listed under the `players` line, since they cannot be told from misspelt moves."""
    if len(given) > 1:
        return
    keywords = {"game", "players", "undo", "redo", *setup_lines(rules), *rules.moves}
    word_rows = filter(None, map(loose_words, below))
    rows = takewhile(lambda row: row[0].text.casefold() not in keywords, word_rows)
    names = [name for row in rows for name in split_at_commas(row)]
    if names:
        line = advise_players(
            [*(word.text for word in given if not word.text.strip("():").isdecimal()), *names]
        )
        raise IllegalMove(f"the names belong on this line, not under it; write: {line}")


def play_lines(match: Match, lines: Sequence[str], start: int) -> None:
    """Plays `lines[start:]`. After a RecordError the match holds every move before the bad line."""
    # A long record repeats a few lines, so each is read once.
    known: dict[str, Move | None] = {}
    for index in range(start, len(lines)):
        line = lines[index]
        try:
            if line not in known:
                words = split_words(line)
                known[line] = match.notation.read(words) if words else None
            if move := known[line]:
                match.enter(move)
        except IllegalMove as error:
            raise RecordError(index + 1, str(error)) from None
