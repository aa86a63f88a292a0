"""The Share screen: its switch, the link for phones, and the Pi's own Wi-Fi."""

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.sharing import OwnWifi, ShareSwitch, WifiProblem
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen
from wizardtable.firmware.ui.views import LinkView, PageView, View, WifiView

REFRESH_EVERY = 3 * SECOND
_WIFI_PROBLEMS: dict[WifiProblem, str] = {
    "not-installed": N_("Only a Pi with Wizard\nTable installed can\nmake its own."),
    "fixed-address": N_("Remove share.address\nfrom the config first."),
    "no-manager": N_("NetworkManager is\nnot running."),
    "no-radio": N_("This Pi has no Wi-Fi\nradio that phones\ncan join."),
    "blocked": N_("The radio is switched off.\nSet the Wi-Fi country\nin raspi-config."),
    "failed": N_("It did not start.\nwizard-table doctor\ncan say why."),
    "stopped": N_("It has stopped."),
}


class ShareScreen(Screen):
    """Switches Share on and off. It has two pages: the link, and the Pi's own Wi-Fi.

    OK never turns from the link to the page that starts the Wi-Fi, so mashing it cannot cut phones off.
    """

    def __init__(self, ui_clock: UiClock, share: ShareSwitch) -> None:
        self._ui_clock, self._share = ui_clock, share
        self._refresh_at = ui_clock.now
        self.turned_to_wifi = self._wifi.is_starting or bool(self._wifi.name)

    @property
    def _wifi(self) -> OwnWifi:
        return self._share.status.wifi

    @property
    def _shows_wifi(self) -> bool:
        return self.turned_to_wifi or not self._share.status.has_network

    def on_ok(self) -> Reply:
        if not self._share.is_on:
            # OK is guarded, because with no network a double tap would also start the Wi-Fi.
            self.turned_to_wifi, self.guards_ok = False, "after ok"
            self._share.switch_on()
            return None
        if self._wifi.name:
            return self.on_left_right(1)
        if self._wifi.is_starting or not self._shows_wifi:
            return self.refuse()
        self.turned_to_wifi, self._refresh_at = True, self._ui_clock.now
        self._share.start_wifi()
        return None

    def on_left_right(self, step: int) -> Reply:
        if not self._share.is_on or not self._share.status.has_network or self._wifi.is_starting:
            return self.refuse()
        self.turned_to_wifi = not self.turned_to_wifi
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        self._share.allows_presses = step > 0
        return ShowNotice(_("Phones\nmay slap\nnow") if step > 0 else _("Phones\nonly watch\nnow"))

    def on_a(self) -> Reply:
        if not self._share.is_on:
            return self.refuse()
        return Confirm("share", _("Stop sharing?\nThis link will end."), self._share.switch_off)

    def refuse(self) -> Refusal:
        return Refusal(_("Ⓐ stops,\nⒷ goes back") if self._share.is_on else _("Ⓞ shares, Ⓑ goes back"))

    def timers(self) -> list[Timer]:
        return [Timer(self._refresh_at, self._refresh)] if self._share.is_on else []

    def _refresh(self) -> None:
        self._refresh_at = self._ui_clock.now + (SECOND if self._wifi.is_starting else REFRESH_EVERY)
        self._share.refresh()

    def view(self) -> View:
        if not self._share.is_on:
            offer = _("Watch the game on\nphones and TVs, and\ntype your names there.")
            return PageView(_("Share is off"), offer, _("Ⓞ share    Ⓑ back"))
        return self._wifi_view() if self._shows_wifi else self._link_view()

    def _link_view(self) -> View:
        status = self._share.status
        if not status.link:
            return PageView(_("Share"), status.problem or _("Starting…"), _("Ⓐ stop    Ⓑ back"))
        toggle = _("▼ no slaps") if self._share.allows_presses else _("▲ let slap")
        # Only a fixed IPv6 address is too long for a QR code, and a fixed address rules out the hotspot.
        to_wifi = [_("▶ Wi-Fi")] if status.code else []
        return LinkView(_("Share"), status.link, status.code, (toggle, *to_wifi, _("Ⓐ stop Ⓑ↶")))

    def _wifi_view(self) -> View:
        wifi = self._wifi
        if wifi.name:
            return WifiView((_("Join"), wifi.name), (_("Password"), wifi.password), wifi.code, _("Ⓞ next Ⓑ↶"))
        if wifi.is_starting:
            return PageView(_("Its own Wi-Fi"), _("Starting…"), _("Ⓐ stop    Ⓑ back"))
        has_network = self._share.status.has_network
        if wifi.problem:
            keys = _("Ⓞ try again    ◀ link") if has_network else _("Ⓞ try again    Ⓑ back")
            return PageView(_("No Wi-Fi of its own"), _(_WIFI_PROBLEMS[wifi.problem]), keys)
        if has_network:
            offer = _("Phones join the table.\nIt leaves its usual\nWi-Fi until Share stops.")
            return PageView(_("Its own Wi-Fi"), offer, _("Ⓞ turn on    ◀ link"))
        offer = _("The table can make\nits own Wi-Fi, for\nphones to join.")
        return PageView(_("No network"), offer, _("Ⓞ turn on    Ⓑ back"))
