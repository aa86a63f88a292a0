"""The menu's "End this game", for a game in which the highest score wins."""

from wizardtable.engine.rules import Move
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.storage.notes import UNPLAYED
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import PlayTune, SaveNote, ShowMoments
from wizardtable.firmware.ui.screen import HOME, Screen
from wizardtable.firmware.ui.words import display_names, list_of


def ask_to_end(game: CurrentGame, leaders: tuple[int, ...], message: str) -> Screen:
    """The screen that asks whether to end the game now. `message` has the leaders as its field {names}."""
    ending = Move("winner", leaders)
    if game.match.last is None:
        question = _("End now? Nobody played, so no win counts")
        no_fanfare = (ShowMoments(()), PlayTune(()))
        return Confirm("history", question, lambda: [SaveNote(UNPLAYED, True), ending, *no_fanfare, HOME])
    names = display_names(game.people)
    question = _(message, names=list_of(names[seat] for seat in leaders))
    return Confirm("history", question, lambda: [ending, HOME])
