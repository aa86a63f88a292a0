"""The Share screen: its switch, the link for phones, and the Pi's own Wi-Fi."""

from functools import partial

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.sharing import Level, OwnWifi, ShareSwitch, WifiProblem
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.choices import Choice, hint, ups
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen, back
from wizardtable.firmware.ui.views import LinkView, PageView, View, WifiView

REFRESH_EVERY = 3 * SECOND
# Each level's label, its hint, and the notice that it has been set.
_LEVELS = {
    Level.WATCH: (N_("Watch"), N_("watch"), N_("Phones\nonly watch\nnow")),
    Level.SEATS: (N_("Seats"), N_("seats"), N_("Phones\nmay slap\nnow")),
    Level.KEEP_SCORE: (N_("Keep score"), N_("keep score"), N_("Phones may\nkeep score\nnow")),
}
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

    is_private = True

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

    def choices(self) -> list[Choice]:
        share, wifi = self._share, self._wifi
        if not share.is_on:
            return [Choice(_("Share"), "ok", self._switch_on, "share", _("share")), back()]
        last = [Choice(_("Stop sharing"), "a", self._ask_to_stop, hint=_("stop")), back()]
        if not self._shows_wifi:
            level = hint("up/down", _(_LEVELS[share.level][1]))
            # Only a fixed IPv6 address is too long for a QR code, and a fixed address rules out the hotspot.
            to_wifi = [Choice(_("Its own Wi-Fi"), "right", hint=_("Wi-Fi"))] if share.status.code else []
            return [level, *to_wifi, *last] if share.status.link else last
        if wifi.name:
            return [Choice(_("Next"), "ok", partial(self.on_left_right, 1), hint=_("next")), *last[::-1]]
        if wifi.is_starting:
            return last
        label, word = (_("Try again"), _("try again")) if wifi.problem else (_("Turn on"), _("turn on"))
        to_link = [Choice(_("The link"), "left", hint=_("link"))] if share.status.has_network else []
        return [Choice(label, "ok", self._start_wifi, hint=word), *to_link, *last[::-1]]

    def shortcuts(self) -> list[Choice]:
        if self._shows_wifi or not self._share.status.link:
            return []
        choices = []
        for level, (label, _word, _notice) in _LEVELS.items():
            buttons = ups(level - self._share.level)
            choices.append(Choice(_(label), buttons, detail="" if buttons else "✓", place="step"))
        return choices

    def _ask_to_stop(self) -> Screen:
        question = Confirm("share", _("Stop sharing?\nThis link will end."), self._share.switch_off)
        question.is_private = True
        return question

    def _switch_on(self) -> None:
        # OK is guarded, because with no network a double tap would also start the Wi-Fi.
        self.turned_to_wifi, self.guards_ok = False, "after ok"
        self._share.switch_on()

    def _start_wifi(self) -> None:
        self.turned_to_wifi, self._refresh_at = True, self._ui_clock.now
        self._share.start_wifi()

    def on_left_right(self, step: int) -> Reply:
        if not self._share.is_on or not self._share.status.has_network or self._wifi.is_starting:
            return Refusal()
        self.turned_to_wifi = not self.turned_to_wifi
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        # Each level takes a press of its own, so that a long one does not hand the whole game over.
        if is_repeat or not self._share.is_on:
            return Refusal()
        self._share.set_level(Level(max(min(Level), min(self._share.level + step, max(Level)))))
        return ShowNotice(_(_LEVELS[self._share.level][2]))

    def timers(self) -> list[Timer]:
        return [Timer(self._refresh_at, self._refresh)] if self._share.is_on else []

    def _refresh(self) -> None:
        self._refresh_at = self._ui_clock.now + (SECOND if self._wifi.is_starting else REFRESH_EVERY)
        self._share.refresh()

    def view(self) -> View:
        status = self._share.status
        if not self._share.is_on:
            offer = _("Watch the game on\nphones and TVs, and\ntype your names there.")
            return PageView(_("Share is off"), offer)
        if self._shows_wifi:
            return self._wifi_view()
        if not status.link:
            return PageView(_("Share"), status.problem or _("Starting…"))
        return LinkView(_("Share"), status.link, status.code)

    def _wifi_view(self) -> View:
        wifi = self._wifi
        if wifi.name:
            return WifiView((_("Join"), wifi.name), (_("Password"), wifi.password), wifi.code)
        if wifi.is_starting:
            return PageView(_("Its own Wi-Fi"), _("Starting…"))
        if wifi.problem:
            return PageView(_("No Wi-Fi of its own"), _(_WIFI_PROBLEMS[wifi.problem]))
        if self._share.status.has_network:
            offer = _("Phones join the table.\nIt leaves its usual\nWi-Fi until Share stops.")
            return PageView(_("Its own Wi-Fi"), offer)
        return PageView(_("No network"), _("The table can make\nits own Wi-Fi, for\nphones to join."))
