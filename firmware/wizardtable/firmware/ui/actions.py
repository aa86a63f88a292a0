"""The replies that change the game in play, or show or sound something. The `Navigator` carries them out."""

from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.rules import Move
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.timing import SHORT_NOTICE
from wizardtable.firmware.ui.guards import Guard
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.firmware.ui.views import MomentView


class PlayMoves(NamedTuple):
    """Several moves, stored in one write and with one tune. A single `Move` is an action by itself."""

    moves: tuple[Move, ...]
    # Whether one B takes them all back, and whether it takes back the step before them too.
    as_step: bool = False
    joins_last: bool = False


class SaveNote(NamedTuple):
    """Stores something with the game in play that is not a move, such as the time on its clock."""

    key: str
    value: object


class ReopenGame(NamedTuple):
    """Puts a stored game back in play."""

    stored: StoredGame
    match: Match


class ShowNotice(NamedTuple):
    """Shows a few words over the screen, until the next press at the latest. Empty text clears them."""

    text: str
    duration: int = SHORT_NOTICE
    # The player whom the notice is for.
    seat: int | None = None


class PlayTune(NamedTuple):
    tune: Tune


class Moment(NamedTuple):
    """A picture that takes the whole panel for two seconds. A press ends it, and also acts as usual."""

    view: MomentView
    tune: Tune
    # If set, a slap only ends the moment, and starts this guard.
    slap_guard: Guard | None = None


class ShowMoments(NamedTuple):
    """Shows big moments one after another, in place of any that are showing."""

    moments: tuple[Moment, ...]


# Follows a move, to drop its big moments and its tune.
NO_FANFARE = (ShowMoments(()), PlayTune(()))

Action = Move | PlayMoves | SaveNote | ReopenGame | ShowNotice | PlayTune | ShowMoments | Guard
