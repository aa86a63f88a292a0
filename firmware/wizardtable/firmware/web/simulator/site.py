"""The simulator's site: the device on a page, with /play/, the scoreboard and the demo beside it."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from aiohttp import web

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.translation import _
from wizardtable.firmware.virtual.device import stand_up
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.channel import Channel, Debounce, Message
from wizardtable.firmware.web.server.limits import Rate
from wizardtable.firmware.web.server.server import redirect, static_file
from wizardtable.firmware.web.share.scoreboard import SCOREBOARD_FILES, Scoreboard
from wizardtable.firmware.web.simulator.demo_page import STATIC, DemoPage
from wizardtable.firmware.web.simulator.device_view import device_view
from wizardtable.firmware.web.simulator.virtual_buttons import VirtualButtons
from wizardtable.hardware.boards import Board
from wizardtable.hardware.sim import SimulatedBoard

# Against DNS rebinding: any other name could be a stranger's. Any port is allowed, for SSH tunnels.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_EDGES = Rate(at_once=500, per_second=200)


class DevicePage:
    """One simulated device. Its page's links are relative, so it can be served from any folder."""

    def __init__(self, daemon: Daemon, board: SimulatedBoard) -> None:
        self._daemon = daemon
        self._board = board
        self._buttons = VirtualButtons(board)
        self._view = device_view(self._daemon, self._board)
        self._channel = Channel(lambda: self._view, Debounce(), _EDGES)
        daemon.watchers.append(self._watch)

    def _watch(self) -> None:
        view = device_view(self._daemon, self._board)
        if view != self._view:
            self._view = view
            self._channel.changed()

    async def serve(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        if name != "live":
            return static_file(name or "simulator.html", STATIC, SCOREBOARD_FILES)
        page = object()

        async def on_message(message: Message) -> None:
            match message:
                case {"button": str(button), "down": bool(down)} if button in self._buttons.names:
                    await self._buttons.move(page, button, down)
                case {"turn": int(1 | -1 as way)} if self._board.board.dial:
                    self._board.turn(way)
                case {"standing": bool(standing)}:
                    self._daemon.post(partial(stand_up, self._daemon, standing))

        try:
            return await self._channel.serve(request, on_message)
        finally:
            await self._buttons.release_all(page)


class Simulator:
    """Routes requests to the device, the scoreboard, which is also /play/, and the demo.

    Given `ask_for_device`, it starts with only the demo, and calls that when a viewer wants to play. Its
    future gives None once `attach` has been called, or else what went wrong.
    """

    def __init__(self, board: Board, ask_for_device: Callable[[], Future[str | None]] | None = None) -> None:
        self._ask_for_device = ask_for_device
        self._asking = asyncio.Lock()
        self._demo = DemoPage(board, self._get_device, starts_by_itself=ask_for_device is not None)
        self._playing: tuple[DevicePage, Scoreboard] | None = None

    def attach(self, daemon: Daemon, board: SimulatedBoard) -> None:
        """Starts to serve this device and its scoreboard. Call it on the daemon's thread."""
        scoreboard = Scoreboard(daemon, is_remote=False)
        scoreboard.watch()
        daemon.watchers += [scoreboard.watch, self._demo.watch_language]
        self._playing = DevicePage(daemon, board), scoreboard

    def close(self) -> None:
        """Closes the demo's device. Call it once the server has closed."""
        self._demo.close()

    async def _get_device(self) -> str | None:
        async with self._asking:
            if self._playing is None and self._ask_for_device:
                return await asyncio.wrap_future(self._ask_for_device())
        return None

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        if not _OWN_HOST.fullmatch(request.headers.get("Host", "")):
            return refusal(403, _("The simulator answers only at 127.0.0.1 and localhost."))
        match request.path.split("/")[1:], self._playing:
            case ["demo" | "scoreboard" | "play" as folder], _:
                return redirect(f"/{folder}/")
            case ["demo", name], _:
                return await self._demo.serve(request, name)
            case [""] | ["scoreboard" | "play", "" | "plain"], None:
                return redirect("/demo/")
            case ["live"] | ["scoreboard" | "play", "live"], None:
                # A page left open from an earlier run must not open the saved games by itself.
                return refusal(409, _("Only the demo is running."))
            case ["scoreboard" | "play", name], (_, scoreboard):
                return await scoreboard.serve(request, name)
            case [name], (device, _):
                return await device.serve(request, name)
        return refusal(404, _("There is no such page."))
