"""What a screen can ask to have done. It changes nothing itself."""

from collections.abc import Mapping
from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.settings import Lineup, Settings
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.timing import SHORT_NOTICE
from wizardtable.firmware.ui.tunes import Tune


class PlayMoves(NamedTuple):
    """Several moves, stored and heard as one."""

    moves: tuple[Move, ...]


class SaveNote(NamedTuple):
    key: str
    value: object


class StartGame(NamedTuple):
    match: Match
    notes: Mapping[str, object]
    in_series: bool = False


class NameChair(NamedTuple):
    chair: int
    typed: str


class ShowNotice(NamedTuple):
    """A few words over the screen, until the next press at the latest. No words end a notice."""

    text: str
    duration: int = SHORT_NOTICE


class PlayTune(NamedTuple):
    tune: Tune


# A value is a wish too: play this move, keep these settings, take these answers, go on with that game.
Action = (
    Move
    | Settings
    | Lineup
    | StoredGame
    | PlayMoves
    | SaveNote
    | StartGame
    | NameChair
    | ShowNotice
    | PlayTune
)
