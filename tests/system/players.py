"""Plays on the guest's pins, and after each press waits for its panel to show what the simulator shows."""

import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tests.system.guest import TIMEOUT
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.web.share.switch import Share

RESTART = "restart"
# Longer than the device ignores a button after a landing or a death.
PAUSE_MS = 1000
# The picture moves by a pixel now and then, against burn-in.
SHIFTS = ((0, 0), (1, 0))


class Sight(NamedTuple):
    pictures: set[bytes]
    texts: list[str]
    record: str | None


class Players:
    """`seen` is the simulator's account of the screen that the guest has just matched."""

    def __init__(self, guest):
        self._guest = guest
        self._story = []
        self.seen = None

    def press(self, *turns):
        """Buttons in one turn, such as "ok seat1", are checked only after the last."""
        for turn in turns:
            for button in turn.split():
                time.sleep(PAUSE_MS / 1000)
                self._guest.tap(button)
                self._story.append(button)
            self.look()

    def press_elsewhere(self, button, press):
        """`press` works something other than a pin, which should do what this button does."""
        time.sleep(PAUSE_MS / 1000)
        press()
        self._story.append(button)
        self.look()

    def accept_setup(self):
        pages = next(count for count in range(20) if foresee(self._story + ["ok"] * count).record)
        # The last page picks who goes first by chance, until a seat button settles it.
        self.press(*["ok"] * (pages - 2), "ok seat1", "ok")

    def choose_from_menu(self, row):
        self.press("a", "down")
        ups = next(count for count in range(20) if f"▶ {row}" in foresee(self._story + ["up"] * count).texts)
        self.press(*["up"] * ups, "ok")

    def see_restart(self):
        """Sees Welcome back, if a game is stored, and goes on."""
        self._story.append(RESTART)
        self.look()
        if self.seen.record:
            self.press("b")

    def look(self):
        wanted = foresee(self._story)
        deadline = time.monotonic() + TIMEOUT
        while (picture := self._guest.picture()).tobytes() not in wanted.pictures:
            if time.monotonic() > deadline:
                path = self._guest.console.with_name("panel.png")
                picture.save(path)
                raise AssertionError(f"After {self._story} the panel shows {path}, not {wanted.texts}")
            time.sleep(0.1)
        self.seen = wanted

    def read(self, words):
        return words in " ".join(self.seen.texts)


def foresee(story):
    """The guest's clock is not ours, so any picture that follows without a press will do."""
    # Like the guest, the simulator has no network to share on.
    config = load_config(None, "table")._replace(share_address="")
    with tempfile.TemporaryDirectory() as state:
        twin = VirtualDevice(config, Path(state), open_share=Share)
        for step in story:
            twin.wait(PAUSE_MS)
            if step == RESTART:
                twin.switch_off_and_on()
            else:
                twin.hold(step)
        with twin:
            twin.wait(PAUSE_MS)
            match = twin.daemon.match
            sight = Sight(set(), twin.texts, match.record().strip() if match else None)
            for _ in range(30):
                sight.pictures.update(_shifted(twin.board.picture(), shift) for shift in SHIFTS)
                twin.wait(PAUSE_MS)
    return sight


def _shifted(picture, shift):
    moved = Image.new("1", picture.size)
    moved.paste(picture, shift)
    return moved.tobytes()
