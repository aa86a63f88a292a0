"""The scoreboard's words: a picture and a sentence for the middle, and a few words for each player."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from wizardtable.engine.played import Played
from wizardtable.engine.rules import State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _, ngettext
from wizardtable.firmware.ui.announcements import Report
from wizardtable.firmware.ui.game import Extras, Game
from wizardtable.firmware.ui.words import list_of, ordinal, sentences, wins_in_words

EMPTY_CARD = {"score": "", "remark": "", "badge": "", "role": "", "note": "", "left": False}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def setup_headline() -> dict[str, Any]:
    return {"sentence": _("Tap your wizard to type your name."), "emblem": ("hat", None), "clock": None}


def headline(game: Game, state: State, extras: Extras) -> dict[str, Any]:
    if state.phase == "over":
        emblem = "trophy" if state.winners else "skull"
        return {"sentence": _ending(state), "emblem": (emblem, None), "clock": None}
    return {
        "sentence": extras.get("sentence", ""),
        "emblem": extras.get("emblem", (game.picture, None)),
        "clock": extras.get("clock"),
    }


def _ending(state: State) -> str:
    if not state.winners:
        return _("Nobody is left: it is a draw.")
    names = list_of(state.names[seat] for seat in state.winners)
    return ngettext("{names} wins.", "{names} share the win.", len(state.winners), names=names)


def report_of(game: Game, played: Played, people: People) -> Report:
    """The scoreboard's big moment for a move. A mend only says "Mended.", since its last move is old news."""
    report = Report(_("Mended.")) if played.amendment else game.report(played, people)
    ending = _ending(played.after) if played.after.phase == "over" else ""
    return report._replace(words=sentences(report.words, ending))


def player_card(game: Game, state: State, seat: int, extras: Extras, has_scores: bool) -> dict[str, Any]:
    card: dict[str, Any] = dict(EMPTY_CARD)
    if has_scores:
        card |= {"score": state.scores[seat], "remark": game.unit(state.scores[seat])}
    if seat in state.winners:
        return card | {"role": "winner", "badge": "trophy"}
    if seat not in state.playing:
        return card | {"role": "out", "remark": _("out")}
    if remark := extras.get("remarks", {}).get(seat):
        words, badge, glows = remark
        return card | {"role": "target" if glows else "", "badge": badge, "remark": words}
    return card


def result(name: str, place: int | None, wins: int | None, next_name: str) -> dict[str, Any]:
    """What a player's card says once the game is over. `wins` is for the series, or None until counted."""
    next_name = "" if next_name == name else next_name
    notes = ("" if wins is None else wins_in_words(wins), next_name and _("next: {name}", name=next_name))
    note = " · ".join(filter(None, notes))
    remark = _("{ordinal} place", ordinal=ordinal(place)) if place else ""
    return {"remark": remark, "note": note, "next": next_name}


def isolated(lines: Iterable[str], names: Sequence[str]) -> list[str]:
    """Puts Unicode isolates round right-to-left names, which would reorder the numbers beside them."""
    right_to_left = [name for name in names if _RIGHT_TO_LEFT & set(map(unicodedata.bidirectional, name))]
    if not right_to_left:
        return list(lines)
    longest_first = sorted(right_to_left, key=len, reverse=True)
    pattern = "|".join(map(re.escape, longest_first))
    return [re.sub(pattern, "\u2068\\g<0>\u2069", line) for line in lines]
