"""What a page needs to draw a simulated device."""

import base64

from wizardtable.engine.setups import CHAIRS
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.scene import Scene, texts
from wizardtable.firmware.play.people import PICTURES
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.share.standings import seated
from wizardtable.hardware.sim import SimulatedBoard


def device_view(daemon: Daemon, board: SimulatedBoard) -> Message:
    """The message from which a page draws the device. Call it on the daemon's thread."""
    wiring, people = board.board, seated(daemon)
    names = dict(zip(people.buttons, people.names, strict=True))
    return {
        "board": {
            "name": wiring.name,
            "buttons": list(wiring.buttons),
            "joystick": wiring.joystick,
            "size": daemon.peripherals.panel.size,
            "dial": wiring.dial is not None,
            "buzzer": wiring.buzzer is not None,
            "pictures": PICTURES,
        },
        "pixels": base64.b64encode(board.picture().tobytes()).decode(),
        "lit": board.lit,
        "contrast": board.contrast,
        "tone": board.tone,
        "texts": _spoken(daemon.scene),
        "names": [names.get(chair, "") for chair in CHAIRS],
        "standing": daemon.settings_store.settings.standing,
        "down": [button for button in wiring.buttons if daemon.inputs.is_down(button)],
        "spelling": board.lit and daemon.navigator.top.accepts_letters,
        "needs_panel": _needs_panel(daemon, board),
        "hint": daemon.navigator.top.refuse().hint.replace("Ⓞ", "OK").replace("\n", " · "),
    }


def _needs_panel(daemon: Daemon, board: SimulatedBoard) -> bool:
    """Whether the panel shows something that the scoreboard does not: a screen, a notice, a mark or sleep."""
    has_remark = daemon.feedback.notice or daemon.store.error
    return bool(has_remark or not board.lit or not daemon.navigator.top.is_on_scoreboard)


def _spoken(scene: Scene) -> list[str]:
    """The scene's texts for a screen reader. A number gets its player's name first, unless that is drawn."""
    drawn, spoken = texts(scene), []
    for item, text in zip((item for item in scene if item.text), drawn, strict=True):
        owner = item.number_info and item.number_info.player
        spoken += [owner, text] if owner and owner not in drawn else [text]
    return spoken
