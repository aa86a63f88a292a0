"""Puts the moves of any game into words. `leave` and `winner` are the same in all, and are worded here."""

from collections.abc import Sequence

from wizardtable.engine.played import Played
from wizardtable.firmware.play.steps import Steps, as_told, step_ending_in
from wizardtable.firmware.translation import _, ngettext
from wizardtable.firmware.ui.game import Game


def log_line(game: Game, played: Played, names: Sequence[str]) -> str:
    who = ", ".join(names[seat] for seat in played.move.seats)
    if played.move.word == "leave":
        return _("{name} leaves", name=who)
    return _("Won: {names}", names=who) if played.move.word == "winner" else game.log_line(played, names)


def name_step(game: Game, last: Played, steps: Steps, names: Sequence[str]) -> str:
    """Names the step that ends in this move, for Undo, Redo and Rewind."""
    count = len({played.move.seats for played in step_ending_in(last, steps)})
    if count > 1:
        return ngettext("{count}\u00a0fix", "{count}\u00a0fixes", count)
    if last.move.word == "leave" and not last.amendment:
        return _("exit of {name}", name=names[last.move.seats[0]])
    if last.move.word == "winner" and not last.amendment:
        return _("the ending")
    return (game.name_step or game.log_line)(next(as_told(last, steps)), names)
