"""The cross: the screen that A opens, with one more choice in each direction."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.screen import CLOSE, Destination, Reply, Screen, close_then
from wizardtable.firmware.ui.views import Arm, CrossView, View

OPEN_FOR = 20 * SECOND


class Choice(NamedTuple):
    """One arm of a cross. `lives` is what the fireball's target would have left."""

    words: str
    picture: str
    act: Callable[[], Reply]
    lives: int | None = None


class Cross(Screen):
    """Offers a choice in each direction. Down is always the menu."""

    uses_four_directions = True
    hint = N_("Press an arrow, or Ⓑ")

    def __init__(self, ui_clock: UiClock, choices: Mapping[str, Choice], centre: str = "") -> None:
        self._ui_clock = ui_clock
        self._choices = {**choices, "down": Choice(_("Menu"), "", lambda: Destination.MENU)}
        self._centre = centre
        self._closes_at = ui_clock.now + OPEN_FOR

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        if button in self._choices:
            return close_then(self._choices[button].act())
        return super().press(button, is_repeat)

    def timers(self) -> list[Timer]:
        return [Timer(self._closes_at, lambda: CLOSE)]

    def view(self) -> View:
        arms = {
            direction: Arm(choice.words, choice.picture, choice.lives)
            for direction, choice in self._choices.items()
        }
        return CrossView(arms, self._centre)
