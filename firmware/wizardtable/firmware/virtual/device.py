"""The daemon on a simulated board and a fake clock: the device that `press` and the tests play on."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from wizardtable.engine import Match
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.rotation import OPPOSITE_EDGE, RotatedArea
from wizardtable.firmware.drawing.scene import texts
from wizardtable.firmware.sharing import ShareSwitch
from wizardtable.firmware.timing import SECOND
from wizardtable.hardware.sim import SimulatedBoard

# How many milliseconds a tap, and a click of the dial, take.
TAP, CLICK = 50, 20
# `_randrange` moves on to its next number this often. Changing it changes who goes first in `press`.
_MILLISECONDS_PER_CHOICE = 7


def stand_up(daemon: Daemon, standing: bool = True) -> None:
    """Sets whether the device stands up, as one that is shown on a monitor should."""
    daemon.settings_store.save(daemon.settings_store.settings._replace(standing=standing))


class VirtualDevice:
    def __init__(
        self,
        config: Config,
        state: Path,
        new_game: Match | None = None,
        board: SimulatedBoard | None = None,
        open_share: Callable[[Daemon], ShareSwitch] | None = None,
    ) -> None:
        self.now = 0
        self._press_ms = config.board.contacts.press_ms
        self._config, self._state, self._open_share = config, state, open_share
        self._switch_on(board, new_game, welcomes_back=False)

    def _switch_on(self, board: SimulatedBoard | None, new_game: Match | None, welcomes_back: bool) -> None:
        self.board = board or SimulatedBoard(self._config.board.with_a_dial())
        self.daemon = Daemon(
            self._config,
            self._state,
            self.board.open,
            clock=lambda: self.now / SECOND,
            new_game=new_game,
            welcomes_back=welcomes_back,
            randrange=self._randrange,
            open_share=self._open_share,
        )
        self.step()
        # Some panels take a while to come on after their reset.
        if not self.board.lit and not self.daemon.peripherals.panel.fault:
            self.wait(self.daemon.wakes_at - self.now)

    def switch_off_and_on(self) -> None:
        """Restarts the device. Welcome back shows only after this, so that a script can span several runs."""
        self.daemon.close()
        self._switch_on(None, None, welcomes_back=True)

    def _randrange(self, stop: int) -> int:
        """Derives a "random" number from the time of the press, so that equal steps give the same screen."""
        return (self.now - self._press_ms) // _MILLISECONDS_PER_CHOICE % stop

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.daemon.close()

    @property
    def texts(self) -> list[str]:
        return texts(self.daemon.scene)

    @property
    def numbers(self) -> list[dict[str, object]]:
        """The large numbers on the panel, each with its player, its box and the edge that it faces."""
        daemon = self.daemon
        is_turned = daemon.settings_store.settings.upside_down
        panel = RotatedArea(Area(0, 0, *daemon.peripherals.panel.size), "top" if is_turned else "bottom")
        found: list[dict[str, object]] = []
        for item in daemon.scene:
            if item.number_info:
                box, player, faces = item.number_info
                box = panel.locate(box._replace(x=box.x + daemon.screensaver.shift))
                faces = OPPOSITE_EDGE[faces] if is_turned else faces
                found.append({"text": item.text, "player": player, "box": list(box), "faces": faces})
        return found

    def step(self) -> None:
        self.daemon.step()
        # Background jobs take no time on this clock, so the same steps always give the same screen.
        while self.daemon.wait_for_background_jobs():
            self.daemon.step()

    def wait(self, milliseconds: int) -> None:
        end = self.now + milliseconds
        while self.daemon.wakes_at <= end:
            self.now = max(self.now, self.daemon.wakes_at)
            self.daemon.step()
        self.now = end

    def finish_tilt(self) -> None:
        """Waits until a direction that a joystick board is holding back has been handled."""
        while self.daemon.inputs.holds_a_direction:
            self.wait(1)

    def push(self, button: str, at_most: int = TAP) -> None:
        """Puts a button down, and waits until the device has seen it."""
        self.board.press(button)
        self.step()
        self.wait(min(at_most, self.board.board.contacts.press_ms))
        self.step()

    def release(self, button: str) -> None:
        self.board.release(button)
        self.step()

    def hold(self, button: str, milliseconds: int = TAP) -> None:
        end = self.now + milliseconds
        self.push(button, milliseconds)
        self.wait(end - self.now)
        self.release(button)

    def tap(self, act: Callable[[], str]) -> str:
        """Calls a method of the daemon's `taps` as a page would, and returns why it was dropped, or ""."""
        problems = []
        self.daemon.post(lambda: problems.append(act()))
        self.step()
        self.wait(TAP)
        return "".join(problems)

    def turn(self, clicks: int) -> None:
        """Turns the dial: clockwise if `clicks` is positive."""
        for _ in range(abs(clicks)):
            self.board.turn(1 if clicks > 0 else -1)
            self.step()
            self.wait(CLICK)
