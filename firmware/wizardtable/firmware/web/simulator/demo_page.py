"""The demo's page. Every viewer sees the same game, which runs on the server's thread while one watches."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from aiohttp import web

from wizardtable.engine.dealt import Step
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.demo.player import DemoPlayer
from wizardtable.firmware.demo.script import choose_plan
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.translation import _, current_language
from wizardtable.firmware.web.server.channel import Channel, Debounce, Message
from wizardtable.firmware.web.server.limits import Rate
from wizardtable.firmware.web.server.server import redirect, static_file
from wizardtable.firmware.web.simulator.device_view import device_view
from wizardtable.hardware.boards import Board

STATIC = Path(__file__).with_name("static")
SPEEDS = (0.5, 1, 2, 8)
_CLICKS = Rate(at_once=500, per_second=100)


class DemoPage:
    """Serves the demo. `get_device` opens the device that people play on, and returns any problem."""

    def __init__(
        self, board: Board, get_device: Callable[[], Awaitable[str | None]], starts_by_itself: bool
    ) -> None:
        self._board = board
        self._get_device = get_device
        self._starts_by_itself = starts_by_itself
        self._channel = Channel(self._describe, Debounce(), _CLICKS)
        self._player: DemoPlayer | None = None
        self._problem = ""
        self._viewers = 0
        self._paused = False
        self._speed: float = 1
        self._language = current_language()

    async def serve(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        if "afresh" in request.query:
            # The redirect drops the query, so that a reload does not start afresh again.
            self._go_back_to_the_choice()
            return redirect("./")
        if name == "games.json":
            return web.json_response(
                [(game, _(GAMES[game].title), GAMES[game].picture) for game in bot_games()]
            )
        if name != "live":
            return static_file(name or "demo.html", STATIC, *(game.static for game in bot_games().values()))
        self._viewers += 1
        try:
            if self._starts_by_itself and self._player is None:
                self._start(next(iter(bot_games())))
            self._follow_language()
            self._play_or_pause()
            return await self._channel.serve(request, self._on_message)
        finally:
            self._viewers -= 1
            self._play_or_pause()

    def watch_language(self) -> None:
        """Tells pages of a new language, so that they reload. The main thread calls it after each draw."""
        if self._language != current_language():
            self._language = current_language()
            self._channel.changed()

    def _follow_language(self) -> None:
        """Replays the game up to this step if the language has changed, since steps hold translated words."""
        if (old := self._player) and old.language != current_language():
            self._open(old.plan)
            if self._player:
                self._player.skip_to(old.step_number)

    def close(self) -> None:
        if self._player is not None:
            self._player.close()
            self._player = None

    async def _on_message(self, message: Message) -> Message | None:
        match message:
            case {"leave": True}:
                problem = await self._get_device()
                return {"cannot_leave": problem} if problem else {"leave": True}
            case {"step": True} if self._player:
                self._paused = True
                self._player.step()
                return None
            case {"game": str(game)} if game in bot_games():
                self._start(game)
            case {"paused": bool(paused)}:
                self._paused = paused
            case {"speed": speed} if speed in SPEEDS:
                self._speed = float(speed)
        self._play_or_pause()
        return None

    def _go_back_to_the_choice(self) -> None:
        """Ends the bots' game, so that the page offers the choice of games again, unless anybody watches."""
        if not self._viewers:
            self.close()
            self._starts_by_itself, self._speed = False, 1
            self._channel.changed()

    def _start(self, game: str) -> None:
        self._paused = False
        self._open(choose_plan(game, Random()))

    def _open(self, plan: DemoPlan) -> None:
        self.close()
        self._problem = ""
        try:
            self._player = DemoPlayer(plan, self._board, self._channel.changed)
        except OSError as error:
            self._problem = _(
                "The bots need a temporary folder, and cannot make one: {reason}.", reason=error.strerror
            )

    def _play_or_pause(self) -> None:
        if self._player is not None:
            if self._viewers and not self._paused:
                self._player.play(self._speed)
            else:
                self._player.pause()
        self._channel.changed()

    def _describe(self) -> Message:
        view: Message = {"paused": self._paused, "speed": self._speed, "problem": self._problem, "game": None}
        if (player := self._player) is None:
            return view
        step, sentence, press = player.demo_step[:3]
        return view | {
            "game": player.plan.game,
            "beat": player.step_number,
            "over": step is not None and _is_result(step),
            "needs_press": step is None or step.move is not None,
            "sentence": sentence,
            "press": press and press._asdict(),
            "cards": step and _cards(player.plan, step),
            "device": device_view(player.device.daemon, player.device.board) | {"tone": player.tone},
        }


def _is_result(step: Step) -> bool:
    return step.move is None and step.state.phase == "over"


def _cards(plan: DemoPlan, step: Step) -> Message:
    cards = bot_games()[plan.game].cards(step)
    for seat, wizard in enumerate(cards["wizards"]):
        wizard |= {
            "name": step.state.names[seat],
            "picture": plan.people.pictures[seat],
            "score": step.state.scores[seat],
            "out": seat not in step.state.playing,
            "winner": _is_result(step) and seat in step.state.winners,
        }
    return cards
