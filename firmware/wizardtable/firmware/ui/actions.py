"""The changes that a screen or a web page can ask for. The `Dispatcher` carries them out."""

from collections.abc import Mapping
from typing import NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.settings import Lineup, Settings
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.timing import SHORT_NOTICE
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.firmware.ui.views import MomentView


class PlayMoves(NamedTuple):
    """Several moves, stored in one write and with one tune. A single `Move` is an action by itself."""

    moves: tuple[Move, ...]


class SaveNote(NamedTuple):
    """Stores something with the game in play that is not a move, such as the time on its clock."""

    key: str
    value: object


class StartGame(NamedTuple):
    """With `in_series`, the wins so far are carried over from the game before."""

    match: Match
    notes: Mapping[str, object]
    in_series: bool = False


class ReopenGame(NamedTuple):
    stored: StoredGame
    match: Match


class RenamePlayer(NamedTuple):
    """Changes a name in the game in play."""

    seat: int
    name: str


class NameChair(NamedTuple):
    """Says who sits on a chair in the next game."""

    chair: int
    name: str


class SetLineup(NamedTuple):
    """Replaces the answers given so far in set-up."""

    lineup: Lineup


class SaveSettings(NamedTuple):
    settings: Settings


class SwitchShare(NamedTuple):
    on: bool


class AllowPhonePresses(NamedTuple):
    allowed: bool


class RefreshShare:
    """Looks the network address up again."""


class ShowNotice(NamedTuple):
    """Shows a few words over the screen, until the next press at the latest. Empty text clears them."""

    text: str
    duration: int = SHORT_NOTICE
    # The player whom they are for.
    seat: int | None = None


class PlayTune(NamedTuple):
    tune: Tune


class Moment(NamedTuple):
    view: MomentView
    tune: Tune
    # Whether a slap only ends it. Any other press also acts as usual.
    takes_slap: bool = False


class ShowMoments(NamedTuple):
    """Shows big moments one after another, in place of any that are showing."""

    moments: tuple[Moment, ...] = ()


_GameAction = Move | PlayMoves | SaveNote | StartGame | ReopenGame | RenamePlayer
_SettingsAction = NameChair | SetLineup | SaveSettings
_ShareAction = SwitchShare | AllowPhonePresses | RefreshShare
Action = _GameAction | _SettingsAction | _ShareAction | ShowNotice | PlayTune | ShowMoments
