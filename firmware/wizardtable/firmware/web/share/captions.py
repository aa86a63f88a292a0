"""The scoreboard's words: a picture and a sentence for the middle, and a few words for each player."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from wizardtable.engine.match import describe
from wizardtable.engine.played import Played
from wizardtable.engine.rules import State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.game import Extras, Game, Report
from wizardtable.firmware.ui.words import ordinal

SETTING_UP = {"sentence": "Tap your wizard to type your name.", "emblem": ("hat", None), "clock": None}
EMPTY_CARD = {"score": "", "remark": "", "badge": "", "role": "", "note": "", "left": False}
HAS_LEFT = {"remark": "has left", "left": True}
UNDONE, _MENDED = Report("Undone."), Report("Mended.")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def headline(state: State, extras: Extras) -> dict[str, Any]:
    if state.phase == "over":
        emblem = "trophy" if state.winners else "skull"
        return {"sentence": describe(state), "emblem": (emblem, None), "clock": None}
    return {
        "sentence": extras.get("sentence") or describe(state),
        "emblem": extras.get("emblem", ("hat", None)),
        "clock": extras.get("clock"),
    }


def goes_first(name: str) -> str:
    return f"{name} goes first."


def report_of(game: Game, played: Played, people: People) -> Report:
    """A mend plays the later moves again, and those are old news."""
    report = _MENDED if played.amendment else game.report(played, people)
    ending = describe(played.after) if played.after.phase == "over" else ""
    return report._replace(words=f"{report.words} {ending}".strip())


def player_card(state: State, seat: int, unit: str, extras: Extras) -> dict[str, Any]:
    card: dict[str, Any] = dict(EMPTY_CARD)
    if extras.get("counting", True):
        score = state.scores[seat]
        card |= {"score": score, "remark": _singular(unit) if score == 1 else unit}
    if seat in state.winners:
        return card | {"role": "winner", "badge": "trophy"}
    if seat not in state.playing:
        return card | {"role": "out", "remark": "out"}
    if remark := extras.get("remarks", {}).get(seat):
        words, badge, glows = remark
        return card | {"role": "target" if glows else "", "badge": badge, "remark": words}
    return card


def _singular(unit: str) -> str:
    return "life" if unit == "lives" else unit.removesuffix("s")


def result(name: str, place: int | None, wins: int | None, next_name: str) -> dict[str, Any]:
    """What a card says once the game is over. `wins` are those of the series, once they are counted."""
    next_name = "" if next_name == name else next_name
    notes = ("" if wins is None else _wins(wins), next_name and f"next: {next_name}")
    note = " · ".join(filter(None, notes))
    return {"remark": ordinal(place) if place else "", "note": note, "next": next_name}


def same_player_question(old_name: str, new_name: str, wins: int) -> str:
    question = f"{old_name} has {_wins(wins)}. Is {new_name} the same player, or somebody new?"
    return isolated([question], [old_name, new_name])[0]


def _wins(count: int) -> str:
    return "1 win" if count == 1 else f"{count} wins"


def isolated(lines: Iterable[str], names: Sequence[str]) -> list[str]:
    """Puts Unicode isolates round right-to-left names, which would reorder the numbers beside them."""
    right_to_left = [name for name in names if _RIGHT_TO_LEFT & set(map(unicodedata.bidirectional, name))]
    if not right_to_left:
        return list(lines)
    longest_first = sorted(right_to_left, key=len, reverse=True)
    pattern = "|".join(map(re.escape, longest_first))
    return [re.sub(pattern, "\u2068\\g<0>\u2069", line) for line in lines]
