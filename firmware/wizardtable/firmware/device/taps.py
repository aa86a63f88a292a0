"""Makes the choices that pages and `press` ask for, by pressing the buttons that each one names."""

from collections.abc import Callable, Sequence

from wizardtable.engine.errors import IllegalName
from wizardtable.engine.names import clean_name
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import CLOSE, Reply
from wizardtable.firmware.ui.words import why_not_a_name

NOT_OFFERED = N_("The screen had changed, so that did not count.")
TOO_QUICK = N_("That was too quick, so it did not count.")
_PRIVATE = N_("That can only be done on the device itself.")


class Taps:
    """Each method returns why the tap was dropped, or "". With `is_remote`, private screens are kept shut.

    Unlike a button, a tap acts even while the panel is dark or shows a big moment, since a page does neither.
    """

    def __init__(self, navigator: Navigator, ui_clock: UiClock, is_remote: bool) -> None:
        self._navigator, self._ui_clock, self._is_remote = navigator, ui_clock, is_remote

    @property
    def is_shut_out(self) -> bool:
        return self._is_remote and self._navigator.top.is_private

    def offered(self) -> list[Choice]:
        """The top screen's choices and shortcuts that have a label."""
        choices = self._navigator.choices(with_shortcuts=True)
        return [one for one in choices if one.label and (one.buttons == "b" or not self.is_shut_out)]

    def choose(self, choice: Choice) -> str:
        if choice.act and not choice.buttons:
            return self._run(choice.act)
        buttons = choice.buttons.split()
        problem = self.press(buttons)
        if len(buttons) > 1 and self._navigator.top.uses_four_directions:
            # The arm was refused, and the page never showed the cross.
            self._navigator.run(lambda: CLOSE)
        return problem

    def press(self, buttons: Sequence[str], is_repeat: bool = False) -> str:
        """Presses the buttons in turn, until one is refused."""
        navigator = self._navigator
        if buttons and navigator.guards.against(buttons[0], self._ui_clock.now):
            return _(TOO_QUICK)
        if self.is_shut_out and list(buttons) != ["b"]:
            return _(_PRIVATE)
        self._wake()
        was_shut_out = self.is_shut_out
        for button in buttons:
            if not navigator.press(button, is_repeat):
                break
            if self.is_shut_out and not was_shut_out:
                navigator.run(lambda: CLOSE)
                return _(_PRIVATE)
        return ""

    def type_name(self, text: str) -> str:
        if not (use_name := self._navigator.top.use_name):
            return _(NOT_OFFERED)
        try:
            name = clean_name(text)
        except IllegalName as error:
            return why_not_a_name(error)
        return self._run(lambda: use_name(name))

    def _run(self, act: Callable[[], Reply]) -> str:
        self._wake()
        if refusal := self._navigator.run(act, after_ok=True):
            self._navigator.refuse(refusal)
        return ""

    def _wake(self) -> None:
        self._ui_clock.note_press(None)
        self._navigator.feedback.show_notice()
        self._navigator.feedback.show_moments()
