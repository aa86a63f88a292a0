"""Clicking a joystick often tips it too. That direction is a slip, and must count for nothing."""

from typing import NamedTuple

from wizardtable.firmware.device.dispatcher import Checkpoint, Dispatcher
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import LONG_AGO
from wizardtable.firmware.ui.game import GameController, GetController
from wizardtable.firmware.ui.revertible import Revertible, Snapshot

# A direction within this many milliseconds of the click, before or after it, is a slip.
CLICK_WINDOW = 80


class _BeforeDirection(NamedTuple):
    at: int
    controller: GameController | None
    checkpoint: Checkpoint
    snapshots: list[tuple[Revertible, Snapshot]]


class SlipFilter:
    """A direction acts at once, so that the buttons never lag. If a click follows, it is rolled back."""

    def __init__(
        self, navigator: Navigator, dispatcher: Dispatcher, get_controller: GetController, ui_clock: UiClock
    ) -> None:
        self._navigator = navigator
        self._dispatcher = dispatcher
        self._get_controller = get_controller
        self._ui_clock = ui_clock
        self._clicked_at = LONG_AGO
        self._directions: list[_BeforeDirection] = []

    @property
    def follows_click(self) -> bool:
        return self._ui_clock.now - self._clicked_at <= CLICK_WINDOW

    def before_direction(self, also_revert: Revertible) -> None:
        """Records the state that a click may have to restore."""
        controller = self._get_controller()
        revertibles = [also_revert, self._navigator, *self._navigator.stack]
        if controller:
            revertibles.append(controller)
        snapshots = [(revertible, revertible.snapshot()) for revertible in revertibles]
        before = _BeforeDirection(self._ui_clock.now, controller, self._dispatcher.checkpoint(), snapshots)
        self._directions = [*self._recent_directions(), before]

    def before_click(self) -> None:
        """Rolls back the directions that came just before."""
        self._clicked_at = self._ui_clock.now
        slips = self._recent_directions()
        self.forget_directions()
        if slips:
            self._roll_back(slips[0])

    def forget_directions(self) -> None:
        """Something else has changed the state since, and a rollback would lose that change too."""
        self._directions = []

    def _recent_directions(self) -> list[_BeforeDirection]:
        # A background job can open another game at any time, and the old game's checkpoint must not reach it.
        earliest, controller = self._ui_clock.now - CLICK_WINDOW, self._get_controller()
        return [
            before for before in self._directions if before.at >= earliest and before.controller is controller
        ]

    def _roll_back(self, before: _BeforeDirection) -> None:
        self._navigator.run(lambda: self._dispatcher.roll_back(before.checkpoint))
        for revertible, snapshot in before.snapshots:
            revertible.revert(snapshot)
