"""Serves the scoreboard. Its page watches and types names, and if allowed, presses a seat or plays."""

from functools import partial
from pathlib import Path

from aiohttp import web

from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.sharing import Level
from wizardtable.firmware.timing import SECOND
from wizardtable.firmware.translation import _, current_language
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.channel import Channel, Debounce, Message
from wizardtable.firmware.web.server.limits import Rate
from wizardtable.firmware.web.server.server import BACKUP, static_file
from wizardtable.firmware.web.share.asking import on_main_thread
from wizardtable.firmware.web.share.backups import Backups
from wizardtable.firmware.web.share.layout import lay_out, lay_out_own
from wizardtable.firmware.web.share.naming import TRY_AGAIN, NameBoxes, NameRequest
from wizardtable.firmware.web.share.phones import NOT_ALLOWED, Phones
from wizardtable.firmware.web.share.plain import plain_page
from wizardtable.firmware.web.share.standings import Snapshot, Standings, take_snapshot
from wizardtable.firmware.web.share.taps import act_on
from wizardtable.hardware.boards import SEATS

SCOREBOARD_FILES = Path(__file__).with_name("static")
# Updates go out in the gaps between presses, when the main thread does not need the GIL.
DEBOUNCE = Debounce(quiet=0.04, longest=0.25)
# A page that exceeds this rate is cut off, so it is well above what a drumming finger sends.
MESSAGES = Rate(at_once=60, per_second=30)


class Scoreboard:
    """If it `is_remote`, Share's level limits its pages. The simulator's own may do everything."""

    def __init__(self, daemon: Daemon, is_remote: bool) -> None:
        self._daemon, self._is_remote = daemon, is_remote
        self._taps = daemon.remote_taps if is_remote else daemon.taps
        # Whether a finger is waiting to see what it did.
        self._was_tapped = False
        self._snapshot = Snapshot(next(iter(GAMES.values())), People(()))
        self._standings = Standings()
        self._channel = Channel(self._describe, DEBOUNCE, MESSAGES)
        self._phones: Phones | None = None
        self._naming, self._backups = NameBoxes(daemon), Backups(daemon)

    @property
    def _level(self) -> Level:
        return self._daemon.share.level if self._is_remote and self._daemon.share else Level.KEEP_SCORE

    def watch(self) -> None:
        """Updates the pages, and whether phones may press. The main thread calls it after each draw."""
        daemon, may_press = self._daemon, self._level >= Level.SEATS
        if may_press and self._phones is None:
            self._phones = Phones(daemon.wake, daemon.clock)
            daemon.inputs.add(self._phones)
        elif self._phones and not may_press:
            daemon.inputs.remove(self._phones)
            self._phones = None
        snapshot = take_snapshot(daemon)._replace(
            may_press=may_press,
            own=lay_out_own(daemon, self._taps) if may_press else None,
            screen=lay_out(daemon, self._taps) if self._level is Level.KEEP_SCORE else None,
            language=current_language(),
        )
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            self._channel.changed(at_once=self._was_tapped)
        self._was_tapped = False

    def _describe(self) -> Message:
        return self._standings.describe(self._snapshot)

    async def serve(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        if name == BACKUP:
            may_keep_score = self._level is Level.KEEP_SCORE
            return await self._backups.serve(request) if may_keep_score else refusal(403, _(NOT_ALLOWED))
        if name == "plain":
            return plain_page(self._describe(), request.query_string)
        if name == "awake.mp4":
            # Safari plays a video only if it can ask for parts of it, which this allows.
            return web.FileResponse(SCOREBOARD_FILES / name)
        if name != "live":
            return static_file(name or "scoreboard.html", SCOREBOARD_FILES)
        page = object()
        try:
            return await self._channel.serve(request, partial(self._on_message, page))
        finally:
            if phones := self._phones:
                phones.release_all(page)

    async def _on_message(self, page: object, message: Message) -> Message | None:
        match message:
            # A phone asks for the device's time, to stamp its presses with.
            case {"asked": int(asked) | float(asked)}:
                return {"asked": asked, "now": self._daemon.clock() * SECOND}
            case {"press": "down" | "held" | "up" as press, "chair": int(chair), "at": int(at) | float(at)}:
                if not (phones := self._phones):
                    return {"dropped": _(NOT_ALLOWED)}
                if chair in range(1, len(SEATS) + 1):
                    problem = phones.on_message(page, press, SEATS[chair - 1], at)
                    return {"dropped": problem} if problem else None
            case {
                "act": "open" | "seat" | "rename" | "join" as act,
                "chair": int(chair),
                "name": str(name),
                "old_name": str(old_name),
                "game": int(game),
                "next": bool(is_for_next),
            }:
                answer = await self._naming.ask(NameRequest(act, chair, name, old_name, game, is_for_next))
                return {"named": chair, "act": act, **answer}
            case {"at": int() | float()}:
                problem = await on_main_thread(self._daemon, partial(self._tap, message), _(TRY_AGAIN))
                return {"dropped": problem} if problem else None
        return None

    def _tap(self, message: Message) -> str:
        self._was_tapped = True
        return act_on(self._daemon, self._taps, self._level, message)
