"""The simulator's site: the device on a page, and the scoreboard beside it."""

import base64
import re

from aiohttp import web

from wizardtable.firmware.daemon import Daemon
from wizardtable.firmware.drawing.scene import texts
from wizardtable.firmware.settings import PICTURES
from wizardtable.firmware.web.channel import Channel, Message, Pace
from wizardtable.firmware.web.fingers import Fingers
from wizardtable.firmware.web.limits import Rate
from wizardtable.firmware.web.scoreboard import Scoreboard
from wizardtable.firmware.web.seats import seated
from wizardtable.firmware.web.server import redirect, refusal, static_file
from wizardtable.hardware.sim import SimulatedBoard

# Any other name could be a stranger's, pointed at this computer. Any port will do, for a tunnel's sake.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_EDGES = Rate(at_once=500, per_second=200)


class DevicePage:
    """One simulated device. Its page's links are relative, so it can be served from any folder."""

    def __init__(self, daemon: Daemon, board: SimulatedBoard) -> None:
        self._daemon = daemon
        self._board = board
        self._fingers = Fingers(board)
        self._view = self._look()
        self._channel = Channel(lambda: self._view, Pace(), _EDGES)
        daemon.watchers.append(self._watch)

    def _watch(self) -> None:
        view = self._look()
        if view != self._view:
            self._view = view
            self._channel.changed()

    def _look(self) -> Message:
        board, wiring = self._board, self._board.board
        return {
            "board": {
                "name": wiring.name,
                "buttons": list(wiring.buttons),
                "joystick": wiring.joystick,
                "buzzer": wiring.buzzer is not None,
                "pictures": PICTURES,
            },
            "pixels": base64.b64encode(board.picture().tobytes()).decode(),
            "lit": board.lit,
            "contrast": board.contrast,
            "tone": board.tone,
            "texts": texts(self._daemon.scene),
            "names": seated(self._daemon),
            "down": [button for button in wiring.buttons if self._daemon.rig.buttons.is_down(button)],
        }

    async def serve(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        if name != "live":
            return static_file(name or "simulator.html")
        page = object()

        async def hear(message: Message) -> None:
            button, down = message.get("button"), message.get("down")
            if isinstance(button, str) and button in self._board.board.buttons and isinstance(down, bool):
                await self._fingers.move(page, button, down)

        try:
            return await self._channel.serve(request, hear)
        finally:
            await self._fingers.let_go(page)


class Simulator:
    """Make it on the daemon's thread."""

    def __init__(self, daemon: Daemon, board: SimulatedBoard) -> None:
        self._device = DevicePage(daemon, board)
        self._scoreboard = Scoreboard(daemon)
        self._scoreboard.watch()
        daemon.watchers.append(self._scoreboard.watch)

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        if not _OWN_HOST.fullmatch(request.headers.get("Host", "")):
            return refusal(403, "The simulator answers only at 127.0.0.1 and localhost.")
        match request.path.split("/")[1:]:
            case ["scoreboard"]:
                return redirect("/scoreboard/")
            case ["scoreboard", name]:
                return await self._scoreboard.serve(request, name)
            case [name]:
                return await self._device.serve(request, name)
        return refusal(404, "There is no such page.")
