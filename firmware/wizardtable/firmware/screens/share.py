"""The Share screen: its switch, and the link for phones."""

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.timing import NEVER, SECOND
from wizardtable.firmware.ui.actions import AllowPhonePresses, RefreshShare, ShowNotice, SwitchShare
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen
from wizardtable.firmware.ui.setup_views import LinkView
from wizardtable.firmware.ui.sharing import ShareReader
from wizardtable.firmware.ui.views import PageView, View

REFRESH_EVERY = 3 * SECOND


class ShareScreen(Screen):
    """OK only ever switches Share on, so that mashing it cannot cut the phones off."""

    def __init__(self, ui_clock: UiClock, share: ShareReader) -> None:
        self._ui_clock, self._share = ui_clock, share
        self._refresh_at = ui_clock.now

    def on_ok(self) -> Reply:
        return self.refuse() if self._share.is_on else SwitchShare(on=True)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        allowed = step > 0
        notice = "Phones\nmay slap\nnow" if allowed else "Phones\nonly watch\nnow"
        return [AllowPhonePresses(allowed), ShowNotice(notice)]

    def on_a(self) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        return Confirm("share", "Stop sharing?\nThis link will end.", lambda: SwitchShare(on=False))

    def refuse(self) -> Refusal:
        return Refusal("Ⓐ stops,\nⒷ goes back" if self._share.is_on else "Ⓞ shares, Ⓑ goes back")

    def tick(self) -> Reply:
        if self._ui_clock.now < self._refresh_at:
            return None
        self._refresh_at = self._ui_clock.now + REFRESH_EVERY
        return RefreshShare()

    def wakes_at(self) -> int:
        return self._refresh_at if self._share.is_on else NEVER

    def view(self) -> View:
        if not self._share.is_on:
            offer = "Watch the game on\nphones and TVs, and\ntype your names there."
            return PageView("Share is off", offer, "Ⓞ share    Ⓑ back")
        link, code, problem = self._share.status
        if link:
            toggle = "▼ no slaps" if self._share.allows_presses else "▲ let slap"
            return LinkView("Share", link, code, (toggle, "Ⓐ stop Ⓑ↶"))
        return PageView("Share", problem or "Starting…", "Ⓐ stop    Ⓑ back")
