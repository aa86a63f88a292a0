"""The main loop. One thread owns all state; other threads only post to its queue."""

import contextlib
import logging
import math
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from wizardtable.engine import Match
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.auto_repeat import AutoRepeat
from wizardtable.firmware.device.controls import Controls
from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.renderer import Renderer
from wizardtable.firmware.device.screen_factory import ScreenFactory
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.device.sounds import TunePlayer
from wizardtable.firmware.device.systemd import SystemdNotifier
from wizardtable.firmware.device.warmup import warm_up_jobs
from wizardtable.firmware.drawing.scene import Scene
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.storage.worker import Worker
from wizardtable.firmware.timing import LONG_NOTICE, NEVER, SECOND, to_milliseconds
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.sharing import Sharing
from wizardtable.hardware.errors import HardwareError
from wizardtable.hardware.peripherals import OpenPeripherals
from wizardtable.hardware.protocols import Display, Edge, ReadClock

log = logging.getLogger(__name__)

Job = Callable[[], object]
Result = TypeVar("Result")


class Daemon:
    """The whole device. `run`, `sim` and `press` differ only in what they hand it here."""

    def __init__(
        self,
        config: Config,
        state: Path,
        open_peripherals: OpenPeripherals,
        *,
        clock: ReadClock = time.monotonic,
        power_off: Job = lambda: None,
        new_game: Match | None = None,
        randrange: Callable[[int], int] = random.randrange,
        open_share: "Callable[[Daemon], Sharing] | None" = None,
        early_panel: Display | None = None,
    ) -> None:
        self.config = config
        self.power_off = power_off
        # Called on the main thread after each change has reached the panel. They must not block.
        self.watchers: list[Job] = []
        self._clock = clock
        # None only wakes the loop.
        self._events: SimpleQueue[Job | None] = SimpleQueue()
        self._systemd = SystemdNotifier()
        self._background = Worker("background")
        self._open_share = open_share
        self._share: Sharing | None = None
        self._stopped = False
        with contextlib.ExitStack() as opened:
            self.store = Store(state)
            opened.callback(self.store.close)
            self.ui_clock, self.settings_store = (
                UiClock(self._read_clock()),
                SettingsStore(self.store.settings),
            )
            self.recorder = GameRecorder(self.store, self.ui_clock)
            self.dispatcher = Dispatcher(self.recorder, self.settings_store, self.ui_clock, config.board)
            if new_game:
                self.recorder.start(new_game, {})
            else:
                self.say(self.recorder.resume())
            places = ScreenFactory(
                self.dispatcher, self.store, randrange, lambda: self.share, self._power_off
            )
            self.navigator = Navigator(self.dispatcher, places.open, self.run_in_background)
            self._screensaver = Screensaver(self.dispatcher)
            self._renderer = Renderer(self.navigator, self.dispatcher, self._screensaver, self.store)
            if early_panel:  # the pins take a quarter of the start
                self._renderer.draw(early_panel)
            self.peripherals = open_peripherals(self.wake, clock)
            # Further sources of presses, made with `wake`, can be added and removed at any time.
            self.inputs = self.peripherals.inputs
            opened.callback(lambda: self.peripherals.close(self.navigator.top.stays_on_exit))
            self._opened = opened.pop_all()
        self._controls = Controls(self.navigator, self.dispatcher, self._screensaver, config.board.joystick)
        self._auto_repeat = AutoRepeat()
        self._player = TunePlayer(self.peripherals.buzzer.play)
        self._redraw_at = self._chores_at = self.ui_clock.now
        self._report_stuck_buttons()

    def post(self, job: Job) -> None:
        """Runs a job on the main thread, then redraws. Safe from any thread, and from a signal handler."""
        self._events.put(job)

    def wake(self) -> None:
        """Has the main thread read its sources of presses. Safe from any thread."""
        self._events.put(None)

    def stop(self) -> None:
        self.post(lambda: setattr(self, "_stopped", True))

    def run_in_background(self, job: Callable[[], Result], deliver: Callable[[Result], object]) -> None:
        """Runs something slow on another thread, and hands its result back on this one."""

        def run_errand() -> None:
            result = job()
            self.post(lambda: deliver(result))

        self._background.submit(run_errand, run_errand)

    def wait_for_background_jobs(self) -> None:
        self._background.wait()

    @property
    def match(self) -> Match | None:
        return self.recorder.current_game.match if self.recorder.current_game else None

    @property
    def scene(self) -> Scene:
        return self._renderer.scene

    @property
    def shift(self) -> int:
        """How far the scene has been moved to the right, against burn-in."""
        return self._screensaver.shift

    def say(self, notice: str) -> None:
        self.dispatcher.dispatch(ShowNotice(notice, LONG_NOTICE))

    @property
    def share(self) -> Sharing | None:
        """Opened on first use, so that the web server costs nothing until then."""
        if self._share is None and self._open_share:
            self._share = self._open_share(self)
            self._opened.callback(self._share.close)
        return self._share

    def _power_off(self) -> str:
        """An errand. Returns why it failed, if it did."""
        self.store.syncer.wait(5)
        try:
            self.power_off()
        except HardwareError as error:
            return str(error)
        return ""

    def run(self) -> None:
        """Plays until `stop`."""
        self.step()
        self._systemd.ready()
        for job in warm_up_jobs(self.peripherals.panel.size):
            self._do(job)
            self.step()
        while not self._stopped:
            try:
                first = self._events.get(timeout=max(0, self.wakes_at / SECOND - self._clock()))
            except Empty:
                first = None
            self.step(first)
        self._systemd.stopping()

    def close(self) -> None:
        self._background.close(seconds=1)
        self._opened.close()

    @property
    def wakes_at(self) -> int:
        redraw_at = self._redraw_at if self._redraw_at <= self._settled_through else NEVER
        return min(redraw_at, self._chores_at, self._player.wakes_at, to_milliseconds(self.inputs.wakes_at))

    @property
    def _settled_through(self) -> int:
        """Timers wait while an edge is being judged, so that it comes before all that followed it."""
        until = self.inputs.settled_until
        return NEVER if until == math.inf else round(until * SECOND) - 1

    def step(self, first: Job | None = None) -> None:
        """Handles every waiting event, then draws once: a slow bus drops frames, never presses."""
        eventful = self._handle(first)
        while not self._events.empty():
            eventful |= self._handle(self._events.get_nowait())
        now = self._read_clock()
        sure = min(now, self._settled_through)
        is_due = sure >= self._redraw_at or now >= self._player.wakes_at
        if eventful or is_due or self._renderer.mark_is_stale:
            self._advance(sure)
            if button := self._auto_repeat.repeat(sure):
                self._press(button, held=True)
            self._present()
        if now >= self._chores_at:
            self._do_chores(now)

    def _handle(self, job: Job | None) -> bool:
        """The presses so far, and then the job. Returns whether there was either."""
        edges = self.inputs.poll(self._clock())
        for edge in edges:
            self._do(partial(self._edge, edge))
        if job is not None:
            self._do(job)
        return bool(edges) or job is not None

    def _do(self, job: Job) -> None:
        try:
            job()
        except Exception:
            log.exception("An event could not be handled. The game is kept.")

    def _read_clock(self) -> int:
        return round(self._clock() * SECOND)

    def _edge(self, edge: Edge) -> None:
        button, at = edge.button, round(edge.at * SECOND)
        if at > self._settled_through:
            # Time is about to pass a source that cannot yet say whether its button is still held.
            self.ui_clock.holding = None
        self._advance(at)
        if not edge.down:
            self._auto_repeat.release(button)
            self._controls.release(button)
            return
        self._controls.origin = edge.origin
        if self._press(button):
            self._auto_repeat.begin_hold(button, at)

    def _press(self, button: str, held: bool = False) -> bool:
        may_repeat = self._controls.press(button, held)
        if not may_repeat:
            self._auto_repeat.end_hold()
        return may_repeat

    def _advance(self, now: int) -> None:
        self.ui_clock.now = max(self.ui_clock.now, now)
        was_showing = type(self.navigator.top)
        self._controls.tick()
        if type(self.navigator.top) is not was_showing:
            self._auto_repeat.end_hold()

    def _present(self) -> None:
        dispatcher, settings = self.dispatcher, self.settings_store.settings
        self._renderer.draw(self.peripherals.panel)
        # After the frame, so that a slow bus cannot stretch a short note.
        if dispatcher.tune is not None:
            self._player.play(dispatcher.tune if settings.sound else (), self.ui_clock.now)
            dispatcher.tune = None
        self._player.tick(self._read_clock())
        self._redraw_at = min(
            self.navigator.wakes_at(), self._screensaver.wakes_at(), self._auto_repeat.wakes_at
        )
        for watcher in self.watchers:
            self._do(watcher)

    def _do_chores(self, now: int) -> None:
        """On the panel's beat, so that an idle loop wakes at most once a second."""
        self.store.maintain()
        seconds = self._clock()
        panel_due = self.peripherals.panel.maintain(seconds)
        due = min(panel_due, max(self._systemd.maintain(seconds), seconds + 1))
        # With more to do at once, the loop still looks for presses first.
        self._chores_at = now if due <= seconds else max(now + 1, to_milliseconds(due))

    def _report_stuck_buttons(self) -> None:
        if stuck := [button for button in self.config.board.buttons if self.inputs.is_down(button)]:
            log.warning("Down since the start, and ignored until released: %s.", ", ".join(stuck))
            self.say(f"Button {stuck[0].upper()} is stuck")
