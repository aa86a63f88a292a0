"""The button test in Settings."""

from wizardtable.firmware.play.button_check import ButtonCheck
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import CLOSE, Reply, Screen, back
from wizardtable.firmware.ui.views import ButtonsView, View
from wizardtable.hardware.protocols import Edge

# It closes by itself, in case B is the button that does not work.
CLOSE_AFTER = 20 * SECOND


def view_of(check: ButtonCheck) -> ButtonsView:
    title = _("All buttons work") if check.all_work else _("Press each button")
    if check.bridged:
        title = _("Two wires touch")
    return ButtonsView(title, check.buttons, frozenset(check.down), check.working)


class ButtonTest(Screen):
    """Lights each button while it is down. B is tested too, so it takes two of them to leave."""

    def __init__(self, ui_clock: UiClock, check: ButtonCheck) -> None:
        self._ui_clock, self._check = ui_clock, check
        self._last_pressed = ""

    def on_edge(self, edge: Edge) -> None:
        self._check.see(edge)

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        last, self._last_pressed = self._last_pressed, button
        return CLOSE if last == button == "b" else None

    def choices(self) -> list[Choice]:
        return [back() if self._last_pressed == "b" else back()._replace(buttons="b b")]

    def timers(self) -> list[Timer]:
        return [Timer(self._ui_clock.pressed_at + CLOSE_AFTER, lambda: CLOSE)]

    def view(self) -> View:
        return view_of(self._check)
