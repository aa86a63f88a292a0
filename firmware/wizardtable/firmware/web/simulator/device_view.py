"""What a page needs to draw a simulated device."""

import base64
from collections.abc import Sequence

from wizardtable.engine.setups import CHAIRS
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.scene import Scene, texts
from wizardtable.firmware.play.people import PICTURES
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.words import as_plain_text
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
        "labels": _labels(daemon.navigator.choices(with_shortcuts=True)),
    }


def _labels(choices: Sequence[Choice]) -> dict[str, str]:
    """What each button does now, in the panel's word for it if there is one."""
    labels: dict[str, str] = {}
    # The first choice that has a word for a button names it.
    for choice in sorted(choices, key=lambda one: not (one.hint or one.label)):
        words = choice.hint if any(map(str.isalpha, choice.hint)) else choice.label
        words = words or (_("more") if choice.buttons == "a" else _("picks"))
        if choice.place != "row" and " " not in choice.buttons:
            labels = dict.fromkeys(choice.buttons.split("/"), as_plain_text(words)) | labels
    return labels


def _spoken(scene: Scene) -> list[str]:
    """The scene's texts for a screen reader. A number gets its player's name first, unless that is drawn."""
    drawn, spoken = texts(scene), []
    for item, text in zip((item for item in scene if item.text), drawn, strict=True):
        owner = item.number_info and item.number_info.player
        spoken += [owner, text] if owner and owner not in drawn else [text]
    return spoken
