"""How a command reads the history and the people."""

import sys

from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.folder import GameFolder
from wizardtable.firmware.storage.gamefile import Unreadable
from wizardtable.firmware.storage.history import Entry, read_history
from wizardtable.firmware.storage.roster import Roster


def read_games(games: GameFolder) -> tuple[list[Entry], Roster]:
    """Returns the history and the people. Files that cannot be read are named on stderr."""
    try:
        entries, problems = read_history(games)
    except Unreadable as problem:
        raise UserError(str(problem)) from None
    for stray in games.strays:
        try:
            games.read(stray)
        except Unreadable as problem:
            problems.append(problem)
    for unreadable in problems:
        print(f"{unreadable}. It is not listed.", file=sys.stderr)
    roster = Roster(games.roster)
    roster.add_missing([(entry.people, entry.players) for entry in entries])
    return entries, roster
