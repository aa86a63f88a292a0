"""Taps, keys and names from pages. Each is checked against Share's level when its turn comes."""

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.taps import NOT_OFFERED, Taps
from wizardtable.firmware.sharing import Level
from wizardtable.firmware.translation import _
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.share.layout import choice_id, own_choices
from wizardtable.firmware.web.share.phones import NOT_ALLOWED, TOO_LATE, is_late
from wizardtable.hardware.boards import DIRECTIONS, SEATS

_BUTTONS = (*DIRECTIONS, "ok", "a", "b", *SEATS)


def act_on(daemon: Daemon, taps: Taps, level: Level, message: Message) -> str:
    """Carries out a page's message, on the main thread. Returns why it was dropped, or ""."""
    if is_late(message["at"], daemon.clock):
        return _(TOO_LATE)
    match message, level:
        case {"choose": int(wanted)}, Level.KEEP_SCORE:
            offered = taps.offered()
        case {"choose": int(wanted), "chair": int(chair)}, Level.SEATS if chair > 0:
            offered = own_choices(daemon, taps, chair)
        case {"key": str(button), "repeats": bool(is_repeat)}, Level.KEEP_SCORE if button in _BUTTONS:
            return taps.press([button], is_repeat)
        case {"type": str(text)}, Level.KEEP_SCORE:
            return taps.type_name(text)
        case _:
            return _(NOT_ALLOWED)
    choice = next((one for one in offered if choice_id(daemon.navigator.top, one) == wanted), None)
    return taps.choose(choice) if choice else _(NOT_OFFERED)
