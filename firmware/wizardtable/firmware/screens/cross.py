"""The cross: the screen that A opens, with one more choice in each direction."""

from collections.abc import Iterable
from functools import partial

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.screen import CLOSE, Destination, Reply, Screen, back, close_then
from wizardtable.firmware.ui.views import Arm, Ball, CrossView, TableView, View

OPEN_FOR = 20 * SECOND


def cross(*arms: Choice, word: str = "") -> list[Choice]:
    """The choices that give a screen a cross: its `arms`, the menu, and A itself with this hint."""
    opener = Choice("", "a", lambda: Destination.CROSS, hint=word or _("more"))
    return [*arms, Choice(_("Menu"), "a down", lambda: Destination.MENU, place="menu"), opener]


class Cross(Screen):
    """Given the choices and view of the screen below, offers those made with A and then a direction."""

    uses_four_directions = True

    def __init__(self, ui_clock: UiClock, choices: Iterable[Choice], view: View) -> None:
        self._arms = [one for one in choices if one.label and one.buttons.startswith("a ")]
        self._closes_at = ui_clock.now + OPEN_FOR
        self._centre = ""
        match view:
            case TableView(middle=Ball(int(damage))):
                self._centre = str(damage)

    def choices(self) -> list[Choice]:
        arms = (
            arm._replace(buttons=_direction(arm), act=partial(_close_and_act, arm), hint="", place="button")
            for arm in self._arms
        )
        return [hint("up/down left/right", _("choose")), *arms, back()]

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return self.choose(button)

    def prompt(self) -> str:
        return _("More choices")

    def timers(self) -> list[Timer]:
        return [Timer(self._closes_at, lambda: CLOSE)]

    def view(self) -> View:
        return CrossView({_direction(arm): _as_arm(arm) for arm in self._arms}, self._centre)


def _direction(arm: Choice) -> str:
    return arm.buttons.removeprefix("a ")


def _close_and_act(arm: Choice) -> Reply:
    assert arm.act
    return close_then(arm.act())


def _as_arm(choice: Choice) -> Arm:
    words = _("{label}: {words}", label=choice.label, words=choice.detail) if choice.detail else choice.label
    return Arm(words, choice.picture, choice.lives() if choice.lives else None)
