"""Share: the switch, and the link."""

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.timing import NEVER, SECOND
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen
from wizardtable.firmware.ui.sharing import Sharing
from wizardtable.firmware.ui.views import LinkView, PageView, View

CHECK_EVERY = 3 * SECOND


class ShareScreen(Screen):
    """OK only ever switches on, so that mashing it cannot cut the phones off."""

    def __init__(self, ui_clock: UiClock, share: Sharing) -> None:
        self._ui_clock, self._share = ui_clock, share
        self._check_at = ui_clock.now

    def on_ok(self) -> Reply:
        if self._share.is_on:
            return self.refuse()
        self._share.switch_on()
        return None

    def on_up_down(self, step: int, held: bool) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        self._share.allows_presses = step > 0
        return ShowNotice("Phones\nmay slap\nnow" if step > 0 else "Phones\nonly watch\nnow")

    def on_a(self) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        return Confirm("share", "Stop sharing?\nThis link will end.", self._share.switch_off)

    def refuse(self) -> Refusal:
        return Refusal("Ⓐ stops,\nⒷ goes back" if self._share.is_on else "Ⓞ shares, Ⓑ goes back")

    def tick(self) -> Reply:
        if self._ui_clock.now >= self._check_at:
            self._check_at = self._ui_clock.now + CHECK_EVERY
            self._share.check()
        return None

    def wakes_at(self) -> int:
        return self._check_at if self._share.is_on else NEVER

    def view(self) -> View:
        if not self._share.is_on:
            offer = "Watch the game on\nphones and TVs, and\ntype your names there."
            return PageView("Share is off", offer, "Ⓞ share    Ⓑ back")
        link, code, problem = self._share.status
        if link:
            return LinkView(
                "Share",
                link,
                code,
                ("▼ no slaps" if self._share.allows_presses else "▲ let slap", "Ⓐ stop Ⓑ↶"),
            )
        return PageView("Share", problem or "Starting…", "Ⓐ stop    Ⓑ back")
