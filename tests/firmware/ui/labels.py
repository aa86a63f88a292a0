"""What each label of a button on the panel promises, as a check of the device before and after that press."""

import re
from typing import NamedTuple


class Observation(NamedTuple):
    says: str
    moves: list
    depth: int


def look(table):
    return Observation(
        table.says, table.moves if table.daemon.match else [], len(table.daemon.navigator.stack)
    )


def moved(*words):
    return lambda old, new: len(new.moves) > len(old.moves) and new.moves[-1].split()[0] in words


def shows(words):
    return lambda old, new: words in new.says and (new.moves == old.moves or not new.moves)


def changes_no_game(old, new):
    return new.says != old.says and new.moves == old.moves


def closes(old, new):
    return new.depth < old.depth


def backs_out(old, new):
    return closes(old, new) and new.moves == old.moves


def either(*checks):
    return lambda old, new: any(check(old, new) for check in checks)


MEANINGS = {
    "OK hit": either(moved("hit"), shows("Who got hit?")),
    **dict.fromkeys(("OK none", "OK blast"), moved("blast")),
    "A shield": shows("Counterspell"),
    "OK go": either(backs_out, shows("Go on with")),
    "OK wins": moved("win"),
    "OK finish": moved("time", "winner"),
    "OK rewind": closes,
    "A new": shows("Wins start from 0"),
    "A help": shows("How to play"),
    "OK leave": moved("leave"),
    "OK sits": backs_out,
    "OK judge": either(moved("cards"), shows("Set each card")),
    "OK mend": either(moved("amend"), shows("A shield")),
    "OK fix": shows("Fix lives"),
    "OK done": either(closes, shows("OK start")),
    "OK start": lambda old, new: new.depth == 1 and "OK start" not in new.says,
    "OK play": either(shows("OK start"), shows("How many")),
    "OK pause": shows("Paused"),
    "OK pick": shows("Who won?"),
    "OK change": shows("Who sits here?"),
    "OK look": lambda before, after: after.depth > before.depth,
    "OK yes": lambda old, new: "OK yes" not in new.says,
    **dict.fromkeys(("OK next", "OK joins", "OK change", "OK type", "OK share"), changes_no_game),
    "OK turn": shows("Wi-Fi of its own"),
    "OK choose": lambda old, new: new.says != old.says,
    **dict.fromkeys(("A more", "A change"), shows("Menu")),
    "A done": either(backs_out, shows("▶ OK type")),
    "A stop": shows("Stop sharing?"),
    "A delete": shows("Delete game"),
    "B undo": either(moved("undo"), shows("Nothing to undo"), shows("Who else"), shows("How many")),
    **dict.fromkeys(("B back", "B no", "B done"), either(backs_out, shows("Time is up"))),
    "B erase": changes_no_game,
    "▲ fireball": moved("fireball"),
    "▲ mark": shows("✓"),
    "▼ unmark": shows("▲ mark"),
    **dict.fromkeys(("▲ +5", "▲ five"), shows("5:00")),
    "▲ sit": shows("lift"),
    "▲ lift": shows("got up"),
    "A◀ names": shows("OK change"),
    "A▶ resume": lambda old, new: "Paused" in old.says and "Paused" not in new.says,
}
BUTTONS = {"OK": "ok", "A": "a", "B": "b", "▲": "up", "▼": "down", "A◀": "a left", "A▶": "a right"}


def labels(table):
    # A sentence may begin as a label does.
    keys = (text for text in table.texts if not re.match(r"▲ for each|A (draw|slap|player|battle|tie)", text))
    return {
        found for text in keys for found in re.findall(r"(?:^|(?<=[ /]))(?:OK|A[◀▶]?|B|▲|▼) [a-z+]\w*", text)
    }
