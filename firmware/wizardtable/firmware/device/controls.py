"""Decides whether a press counts, and as which button, before any screen gets it. It also repeats holds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.play.ui_clock import HeldButton, UiClock
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.ui.guards import REST_OF_TWIST, WAKING_SLAPS, WAKING_TILT
from wizardtable.firmware.ui.screen import Refusal
from wizardtable.hardware.protocols import Edge, Origin

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
# The pauses of a held up or down, in milliseconds.
FIRST_REPEAT, SLOW_REPEAT, FAST_REPEAT = 400, 200, 100
FAST_AFTER = 2 * SECOND
# Longer than any number takes to run its whole range, so only a jammed button gets here.
MAX_HOLD = 30 * SECOND


class _Hold(NamedTuple):
    """A held up or down. It repeats at `due`, if the same kind of `screen` is still on top."""

    edge: Edge
    screen: type
    since: int
    due: int


class Controls:
    """Swaps the directions of a rotated device, and drops a press that wakes the panel or meets a guard."""

    def __init__(
        self,
        navigator: Navigator,
        settings_store: SettingsStore,
        screensaver: Screensaver,
        ui_clock: UiClock,
        has_joystick: bool,
    ) -> None:
        self._navigator = navigator
        self._guards = navigator.guards
        self._settings_store = settings_store
        self._screensaver = screensaver
        self._ui_clock = ui_clock
        self._waking_guards = [WAKING_SLAPS, WAKING_TILT] if has_joystick else [WAKING_SLAPS]
        self._hold: _Hold | None = None

    def handle(self, edge: Edge) -> None:
        self._navigator.top.on_edge(edge._replace(button=self._button_of(edge)))
        if edge.down:
            self._go_down(edge)
        else:
            self._release(edge.button)

    def _go_down(self, edge: Edge) -> None:
        self._hold, now = None, self._ui_clock.now
        if edge.origin is Origin.DIAL:
            self._turn_dial(edge)
        elif self._press(edge) and edge.button in ("up", "down"):
            self._hold = _Hold(edge, type(self._navigator.top), now, now + FIRST_REPEAT)

    def _release(self, button: str) -> None:
        if self._hold and self._hold.edge.button == button:
            self._hold = None
        if self._ui_clock.held_button and self._ui_clock.held_button.button == button:
            self._ui_clock.held_button = None

    def timers(self) -> Iterator[Timer]:
        if self._hold:
            yield Timer(self._hold.due, partial(self._repeat, self._hold))

    def _repeat(self, hold: _Hold) -> None:
        self._hold, now = None, self._ui_clock.now
        is_over = now - hold.since > MAX_HOLD or type(self._navigator.top) is not hold.screen
        if not is_over and self._press(hold.edge, is_repeat=True):
            pause = FAST_REPEAT if hold.due - hold.since >= FAST_AFTER else SLOW_REPEAT
            # After a stall, carry on from now: a burst of late repeats would overshoot.
            due = hold.due + pause if hold.due + pause > now else now + pause
            self._hold = _Hold(hold.edge, type(self._navigator.top), hold.since, due)

    def _turn_dial(self, edge: Edge) -> None:
        now, screen = self._ui_clock.now, self._navigator.top
        if self._guards.against("dial", now):
            return
        if screen.uses_four_directions:
            self._navigator.refuse(Refusal())
            return
        was_dark = self._screensaver.is_dark
        self._press(edge)
        if was_dark or not self._hold_continues(type(screen), edge.button):
            self._guards.start(REST_OF_TWIST, now)

    def _press(self, edge: Edge, is_repeat: bool = False) -> bool:
        """Passes a press on, unless it is ignored. Returns whether holding the button could do more."""
        button, now, was_dark = edge.button, self._ui_clock.now, self._screensaver.is_dark
        self._ui_clock.note_press(HeldButton(button, now))
        if was_dark:
            for waking in self._waking_guards:
                self._guards.start(waking, now)
            return False
        if guard := self._guards.against(button, now):
            if guard.clears_notice:
                self._navigator.feedback.show_notice()
            return False
        button, old_screen = self._button_of(edge), type(self._navigator.top)
        return self._navigator.press(button, is_repeat) and self._hold_continues(old_screen, button)

    def _button_of(self, edge: Edge) -> str:
        is_turned = self._settings_store.settings.upside_down and edge.origin is Origin.BOARD
        return OPPOSITE.get(edge.button, edge.button) if is_turned else edge.button

    def _hold_continues(self, old_screen: type, button: str) -> bool:
        """Whether a hold or a twist goes on. Up also carries on from a launch into the flight."""
        screen = self._navigator.top
        return type(screen) is old_screen or (button == "up" and screen.inherits_hold)
