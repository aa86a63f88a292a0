"""Stands between presses and screens: turns the directions, and makes slips and mashing harmless."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wizardtable.engine.match import Bookmark
from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.play.settings import Lineup, Settings
from wizardtable.firmware.timing import LONG_AGO, SLAP_WINDOW
from wizardtable.firmware.ui.actions import PlayMoves, PlayTune, ShowNotice
from wizardtable.firmware.ui.revertible import Revertible, RevertibleField
from wizardtable.hardware.protocols import Origin

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
OK_GUARD = 600
CLICK_WINDOW = 80
# Clicks of the dial this close together are one twist.
TWIST_GAP = 300


class _Before(NamedTuple):
    """The device as it was before a direction, in case a click shows that to have been a slip."""

    at: int
    revision: int
    bookmark: Bookmark | None
    lineup: Lineup
    settings: Settings
    drafts: Sequence[tuple[Revertible, Mapping[str, Any]]]


class Controls(Revertible):
    _ok_ignored_until = RevertibleField(LONG_AGO)

    def __init__(
        self, navigator: Navigator, dispatcher: Dispatcher, sleep: Screensaver, joystick: bool
    ) -> None:
        self._navigator, self._screensaver, self._joystick = navigator, sleep, joystick
        self._dispatcher, self._settings_store, self._ui_clock = (
            dispatcher,
            dispatcher.settings_store,
            dispatcher.ui_clock,
        )
        # Where the latest press came from, and so its repeats too.
        self.origin = Origin.BOARD
        self._clicked_at = self._woken_at = self._twist_spent_at = LONG_AGO
        self._directions: list[_Before] = []

    def press(self, button: str, held: bool = False) -> bool:
        """Returns whether holding the button should repeat it."""
        if self.origin is not Origin.DIAL:
            return self._press(button, held)
        now, top = self._ui_clock.now, self._navigator.top
        if now - self._twist_spent_at <= TWIST_GAP:
            self._twist_spent_at = now
        elif top.uses_four_directions:
            self._dispatcher.dispatch(ShowNotice(top.hint))
        else:
            was_dark = self._screensaver.is_dark
            self._press(button, held)
            # Like a hold, a twist does nothing more once it has woken the screen or left it.
            if was_dark or not self._carries_on(type(top), button):
                self._twist_spent_at = now
        return False

    def _press(self, button: str, held: bool) -> bool:
        ui_clock, navigator, recorder = self._ui_clock, self._navigator, self._dispatcher.recorder
        if self._settings_store.settings.upside_down and self.origin is Origin.BOARD:
            button = OPPOSITE.get(button, button)
        ui_clock.holding = button, ui_clock.now
        if self._is_ignored(button, held):
            return False
        self._dispatcher.dispatch(ShowNotice(""))
        was_showing, current_game, revision = type(navigator.top), recorder.current_game, recorder.revision
        applied = navigator.press(button, held)
        has_moved = recorder.revision != revision and current_game is recorder.current_game
        is_animated = has_moved and current_game and not current_game.follows_undo and button not in OPPOSITE
        ui_clock.animation_started_at = ui_clock.now if is_animated else LONG_AGO
        self._guard_ok()
        if button == "ok" and applied and navigator.top.ok_commits:
            self._ok_ignored_until = ui_clock.now + OK_GUARD
        return applied and self._carries_on(was_showing, button) and button in ("up", "down")

    def _carries_on(self, was_showing: type, button: str) -> bool:
        top = self._navigator.top
        return type(top) is was_showing or (button == "up" and top.inherits_hold)

    def release(self, button: str) -> None:
        if self._ui_clock.holding and self._ui_clock.holding[0] == button:
            self._ui_clock.holding = None

    def tick(self) -> None:
        self._navigator.tick()
        self._guard_ok()

    def _is_ignored(self, button: str, held: bool) -> bool:
        now, was_dark = self._ui_clock.now, self._screensaver.is_dark
        self._ui_clock.pressed_at = now
        if was_dark:
            self._woken_at = now
            return True
        # Tied players slap together; if one of them woke the screen, the others must not count alone.
        if button.startswith("seat") and now - self._woken_at <= SLAP_WINDOW:
            return True
        if self._joystick and not held and self._is_slip(button):
            return True
        if button == "ok" and now < self._ok_ignored_until:
            self._ok_ignored_until = now + OK_GUARD
            return True
        return False

    def _guard_ok(self) -> None:
        if self._navigator.needs_ok_guard and len(self._navigator.stack) == 1:
            self._navigator.needs_ok_guard = False
            self._ok_ignored_until = self._ui_clock.now + OK_GUARD

    def _is_slip(self, button: str) -> bool:
        """Clicking a joystick often tips it too, just before or just after."""
        now = self._ui_clock.now
        recent = [before for before in self._directions if now - before.at <= CLICK_WINDOW]
        self._directions = []
        if self.origin is not Origin.BOARD:
            return False
        if button in OPPOSITE:
            if now - max(self._clicked_at, self._woken_at) <= CLICK_WINDOW:
                return True
            self._directions = [*recent, self._remember()]
        elif button == "ok":
            self._clicked_at = now
            if recent:
                self._roll_back(recent[0])
            return now - self._woken_at <= CLICK_WINDOW
        return False

    def _remember(self) -> _Before:
        controller, settings_store = self._dispatcher.controller, self._settings_store
        holders = [self, self._navigator, *self._navigator.stack, *([controller] if controller else [])]
        drafts = [(holder, holder.drafts) for holder in holders]
        bookmark = controller.current_game.match.bookmark() if controller else None
        return _Before(
            self._ui_clock.now,
            self._dispatcher.recorder.revision,
            bookmark,
            settings_store.lineup,
            settings_store.settings,
            drafts,
        )

    def _roll_back(self, before: _Before) -> None:
        recorder, back = self._dispatcher.recorder, None
        if recorder.current_game and before.bookmark and recorder.revision != before.revision:
            back = PlayMoves(tuple(recorder.current_game.match.way_back(before.bookmark)))
        self._navigator.attempt(lambda: [back, before.lineup, before.settings, PlayTune(())])
        for holder, drafts in before.drafts:
            holder.drafts = drafts
