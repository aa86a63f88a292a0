"""The main loop. One thread owns all state; other threads only post jobs to its queue."""

import contextlib
import gc
import logging
import math
import random
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from wizardtable.engine import Match
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.auto_off import AutoOff
from wizardtable.firmware.device.controls import Controls
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.renderer import Renderer
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.device.sounds import TunePlayer
from wizardtable.firmware.device.systemd import SystemdNotifier
from wizardtable.firmware.device.taps import Taps
from wizardtable.firmware.device.warmup import warm_up_jobs
from wizardtable.firmware.drawing.scene import Scene
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.button_check import ButtonCheck
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.about import About, CheckUp
from wizardtable.firmware.screens.button_test import ButtonTest
from wizardtable.firmware.screens.cross import Cross
from wizardtable.firmware.screens.history import History
from wizardtable.firmware.screens.log import Log
from wizardtable.firmware.screens.menu import Menu
from wizardtable.firmware.screens.names import Names
from wizardtable.firmware.screens.people import Everybody
from wizardtable.firmware.screens.power import AskToPowerOff
from wizardtable.firmware.screens.preferences import Preferences
from wizardtable.firmware.screens.rematch import drop_rematch
from wizardtable.firmware.screens.setup.screen import SetupScreen
from wizardtable.firmware.screens.share import ShareScreen
from wizardtable.firmware.screens.upgrading import Upgrading
from wizardtable.firmware.screens.welcome import WelcomeBack
from wizardtable.firmware.sharing import ShareSwitch
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import LONG_NOTICE, NEVER, SECOND, fire_due, to_milliseconds
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import Destination, Refusal, Reply
from wizardtable.firmware.worker import Worker
from wizardtable.hardware.peripherals import OpenPeripherals
from wizardtable.hardware.protocols import Edge, ReadClock

log = logging.getLogger(__name__)

Job = Callable[[], object]
Result = TypeVar("Result")


class Daemon:
    """The whole device. `run`, `sim` and `press` differ only in the arguments that they give it."""

    def __init__(
        self,
        config: Config,
        state: Path,
        open_peripherals: OpenPeripherals,
        *,
        clock: ReadClock = time.monotonic,
        today: Callable[[], date | None] = lambda: None,
        power_off: Job = lambda: None,
        check_up: Callable[[], CheckUp] = CheckUp,
        new_game: Match | None = None,
        welcomes_back: bool = True,
        randrange: Callable[[int], int] = random.randrange,
        open_share: "Callable[[Daemon], ShareSwitch] | None" = None,
    ) -> None:
        self.config = config
        self.power_off, self._check_up = power_off, check_up
        # Called on the main thread after each draw and each note. They must not block.
        self.watchers: list[Job] = []
        # Monotonic seconds. Safe from any thread.
        self.clock = clock
        # None only wakes the loop.
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._systemd = SystemdNotifier()
        self._background, self._urgent = Worker("background"), Worker("urgent")
        self._stopped = self._is_unsaved = self._keeps_picture = False
        # Whether a press has been handled and not yet drawn.
        self._has_press = False
        self._randrange, self._welcomes_back = randrange, welcomes_back
        self._tunes_played = 0
        with contextlib.ExitStack() as opened:
            self.store = Store(state)
            opened.callback(self.store.close)
            self.peripherals = open_peripherals(self.wake, clock)
            opened.callback(lambda: self.peripherals.close(self._keeps_picture))
            self.share = open_share(self) if open_share else None
            if self.share:
                opened.callback(self.share.close)
            self._make_parts(today)
            if self.store.at_start.needs_upgrade():
                self._upgrade_and_open(new_game)
            else:
                self._open_game(new_game)
            self._opened = opened.pop_all()
        self._redraw_at = self._maintenance_at = self._ui_clock.now
        self._report_stuck_buttons()

    def _make_parts(self, today: Callable[[], date | None]) -> None:
        self._ui_clock = ui_clock = UiClock(self._read_clock())
        self.recorder = GameRecorder(self.store, ui_clock, self.run_in_background, today)
        self.settings_store = settings_store = SettingsStore(self.store.settings, self.config)
        self.next_game = NextGame(settings_store, self.recorder)
        self._options = PlayOptions(self.config.board, self.share, settings_store, self._randrange)
        self.navigator = navigator = Navigator(
            self.recorder, ui_clock, self._options, self._screen_for, self.run_in_background
        )
        self.feedback = navigator.feedback
        self.screensaver = Screensaver(settings_store, ui_clock)
        self.controls = Controls(
            navigator, settings_store, self.screensaver, ui_clock, self.config.board.joystick
        )
        minutes = self.config.power_off_minutes
        self._auto_off = AutoOff(minutes, self.screensaver, ui_clock, self.store, self.power_off)
        # For the simulator and `press`, and for Share.
        self.taps, self.remote_taps = (Taps(navigator, ui_clock, is_remote) for is_remote in (False, True))
        self._renderer = Renderer(navigator, settings_store, self.screensaver)
        self._tune_player = TunePlayer(self.peripherals.buzzer.play, self._read_clock)
        # More sources of presses, such as phones, can be added and removed at any time.
        self.inputs = self.peripherals.inputs
        if self.config.board.joystick:
            self.inputs.drop_slips()

    def _screen_for(self, destination: Destination) -> Reply:
        """Builds one of the screens that all games share, handing it the few things that it needs."""
        controller, next_game, ui_clock = self.controller, self.next_game, self._ui_clock
        match destination:
            case Destination.NEW_GAME | Destination.REMATCH:
                next_game.begin()
                naming = Naming(self.recorder, next_game, in_game=False)
                has_game, is_rematch = controller is not None, destination is Destination.REMATCH
                return SetupScreen(GAMES, next_game, naming, self._options, ui_clock, has_game, is_rematch)
            case Destination.NEW_SERIES:
                next_game.in_series = False
                return ShowNotice(_("Wins start from 0"))
            case Destination.CROSS:
                return Cross(ui_clock, self.navigator.choices(), self.navigator.view())
            case Destination.MENU if controller and not self.navigator.is_in_setup:
                return Menu(controller.game, controller)
            case Destination.MENU:
                return Menu(GAMES[next_game.lineup.game], None)
            case Destination.LOG if controller:
                own = controller.own_choices().get(destination)
                return own.act() if own and own.act else Log(controller)
            case Destination.DROP_REMATCH:
                return drop_rematch(self.recorder, next_game)
            case Destination.NAMES:
                return Names(Naming(self.recorder, next_game, in_game=not self.navigator.is_in_setup))
            case Destination.PEOPLE:
                return Everybody(Naming(self.recorder, next_game, in_game=False), GAMES)
            case Destination.SETTINGS:
                return Preferences(self.settings_store, self._options, GAMES.values())
            case Destination.BUTTON_TEST:
                return ButtonTest(ui_clock, ButtonCheck(self.config.board.buttons))
            case Destination.ABOUT:
                return About(self.config.board, self._check_up)
            case Destination.HISTORY:
                return History(self.store, GAMES, after_deleting=self.recorder.read_other_games)
            case Destination.SHARE if self.share:
                return ShareScreen(ui_clock, self.share)
            case Destination.POWER_OFF:
                return AskToPowerOff(ui_clock, self.store, self.power_off)
        return Refusal(_("Not on this device"))

    def _open_game(self, new_game: Match | None) -> None:
        """Starts the new game if one was given, or else goes on with the one that was in play."""
        if new_game:
            self.recorder.start(new_game, {})
        else:
            self.show_notice(self.recorder.resume())
        self.next_game.catch_up()
        self.navigator.start()
        if self._welcomes_back and (controller := self.controller) and not new_game:
            self.navigator.run(partial(WelcomeBack, controller))

    def _upgrade_and_open(self, new_game: Match | None) -> None:
        """Upgrades an older release's games on another thread, so that the panel and the watchdog are fed."""
        screen = Upgrading(self._ui_clock)
        self.navigator.start(screen)
        upgrade = partial(self._run_safely, partial(self.store.upgrade, screen.follow))
        self.run_in_background(upgrade, lambda result: self._open_game(new_game))

    def post(self, job: Job) -> None:
        """Runs a job on the main thread, then redraws. Safe from any thread, and from a signal handler."""
        self._jobs.put(job)

    def wake(self) -> None:
        """Makes the main thread poll its sources of presses. Safe from any thread."""
        self._jobs.put(None)

    def stop(self) -> None:
        self.post(lambda: setattr(self, "_stopped", True))

    def run_in_background(
        self, work: Callable[[], Result], on_done: Callable[[Result], object], is_urgent: bool = False
    ) -> None:
        """Runs `work` on another thread, and then `on_done` with its result on the main thread."""

        def run() -> None:
            result = work()
            self.post(lambda: on_done(result))

        (self._urgent if is_urgent else self._background).submit(key=run, job=run)

    def wait_for_background_jobs(self) -> bool:
        """Waits until the background threads are idle, and returns whether they left anything for `step`."""
        self._urgent.wait()
        self._background.wait()
        return not self._jobs.empty()

    def show_notice(self, text: str) -> None:
        self.feedback.show_notice(text, LONG_NOTICE)

    @property
    def controller(self) -> GameController | None:
        return self.navigator.controller

    @property
    def match(self) -> Match | None:
        return self.controller.current_game.match if self.controller else None

    @property
    def scene(self) -> Scene:
        return self._renderer.scene

    def run(self) -> None:
        """Plays until `stop`."""
        self.step()
        self._systemd.ready()
        for job in warm_up_jobs(self.peripherals.panel.size):
            self._run_safely(job)
            self.step()
        while not self._stopped:
            try:
                first_job = self._jobs.get(timeout=max(0, self.wakes_at / SECOND - self.clock()))
            except Empty:
                first_job = None
            # A collection can take a Pi Zero longer than a whole press, so it waits until the frame is out.
            gc.disable()
            self.step(first_job)
            gc.enable()
        self._systemd.stopping()

    def close(self) -> None:
        self._keeps_picture = self.navigator.top.stays_on_exit
        self._background.close(seconds=1)
        self._urgent.close(seconds=1)
        self._opened.close()

    @property
    def wakes_at(self) -> int:
        """When `step` must next be called, if no event comes first."""
        redraw_at = self._redraw_at if self._redraw_at <= self._settled_through else NEVER
        notes = (timer.at for timer in self._tune_player.timers())
        return min(redraw_at, to_milliseconds(self.inputs.wakes_at), self._maintenance_at, *notes)

    @property
    def _settled_through(self) -> int:
        """The last millisecond for which every press and release is known.

        A bouncing button or a tipped joystick may yet turn out to be a press. Timers do not run past that
        time until it is decided, so that presses and timers are handled in their true order.
        """
        until = self.inputs.settled_until
        return NEVER if until == math.inf else round(until * SECOND) - 1

    def step(self, first_job: Job | None = None) -> None:
        """Handles every waiting event, then draws once: a slow bus drops frames, never presses."""
        # A move is written at once, but its sync can wait until the frame is out.
        self.store.syncer.hold()
        had_events = self._handle_events(first_job)
        while not self._jobs.empty():
            had_events |= self._handle_events(self._jobs.get_nowait())
        now = self._read_clock()
        settled = min(now, self._settled_through)
        is_mark_stale = bool(self.store.error) != self._is_unsaved
        if had_events or settled >= self._redraw_at or is_mark_stale:
            self._advance_to(settled)
            # Only now, so that a button whose release was waiting does not repeat once more.
            fire_due(chain(self.controls.timers(), self._auto_off.timers()), self._ui_clock.now)
            self._update_outputs()
        elif fire_due(self._tune_player.timers(), now):
            self._tell_watchers()
        self.store.syncer.release()
        if now >= self._maintenance_at:
            self._maintain(now)

    def _handle_events(self, job: Job | None) -> bool:
        """Handles the presses and releases so far, and then the job. Returns whether there was any."""
        edges = self.inputs.poll(self.clock())
        for edge in edges:
            self._run_safely(partial(self._handle_edge, edge))
        if job is not None:
            self._advance_to(min(self._read_clock(), self._settled_through))
            self._run_safely(job)
        return bool(edges) or job is not None

    def _run_safely(self, job: Job) -> None:
        try:
            job()
        except Exception:
            log.exception("An event could not be handled. The game is kept.")

    def _read_clock(self) -> int:
        return round(self.clock() * SECOND)

    def _handle_edge(self, edge: Edge) -> None:
        at = round(edge.at * SECOND)
        if at > self._settled_through:
            # A slow phone has not yet said whether its seat button is still down. Moving the clock on would
            # make that look like the long hold that takes a hit, so it counts as released.
            self._ui_clock.held_button = None
        self._advance_to(at)
        self._has_press |= edge.down
        self.controls.handle(edge)

    def _advance_to(self, now: int) -> None:
        """Moves the screens' clock on, and fires their timers that are due."""
        self._ui_clock.now = max(self._ui_clock.now, now)
        fire_due(self.navigator.timers(), self._ui_clock.now)

    def _update_outputs(self) -> None:
        """Draws, plays any new tune, finds when to draw again and tells the watchers."""
        has_new_tune = self._tunes_played != self.feedback.tunes_queued
        # One transfer is quickest, but neither a tune that goes on nor the next press may wait for all of it.
        in_one_go = self._has_press and (has_new_tune or not self._tune_player.is_playing)
        is_drawn = self._draw(None if in_one_go else self._between_pages)
        self._has_press = False
        # The tune starts after the frame is sent, so that a slow bus cannot stretch its first note.
        if has_new_tune:
            self._tunes_played = self.feedback.tunes_queued
            self._tune_player.play(self.feedback.tune if self.settings_store.settings.sound else ())
        fire_due(self._tune_player.timers(), self._read_clock())
        if not is_drawn:
            self._redraw_at = self._read_clock()
            return
        parts = (self.navigator, self.screensaver, self.controls, self._auto_off)
        timers = chain.from_iterable(part.timers() for part in parts)
        # A timer whose action failed is still due, and would make the loop spin.
        self._redraw_at = min((at for at, action in timers if at > self._ui_clock.now), default=NEVER)
        self._tell_watchers()

    def _between_pages(self) -> bool:
        """Keeps the tune in time. Returns whether to go on: only a press's frame makes other events wait."""
        fire_due(self._tune_player.timers(), self._read_clock())
        return self._has_press or self._jobs.empty()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            self._run_safely(watcher)

    def _draw(self, go_on: Callable[[], bool] | None) -> bool:
        error = self.store.error
        if error and not self._is_unsaved:
            log.warning("Cannot save in %s: %s. Play goes on.", self.store.folder, error.strerror)
            self.show_notice(_("Cannot save. Play goes on"))
        self._is_unsaved = bool(error)
        return self._renderer.draw(self.peripherals.panel, self._is_unsaved, go_on)

    def _maintain(self, now: int) -> None:
        """Checks the game's file and Share, refreshes the panel and feeds systemd's watchdog.

        They share one timer, so that an idle loop wakes at most once a second.
        """
        self.store.maintain()
        if self.share:
            self.share.maintain(now)
        seconds = self.clock()
        panel_due = self.peripherals.panel.maintain(seconds)
        watchdog_due = max(self._systemd.maintain(seconds), seconds + 1)
        due = min(panel_due, watchdog_due)
        # If the panel has more to send at once, it gets its turn after the loop has polled for presses.
        self._maintenance_at = now if due <= seconds else max(now + 1, to_milliseconds(due))

    def _report_stuck_buttons(self) -> None:
        stuck = [button for button in self.config.board.buttons if self.inputs.is_down(button)]
        if stuck:
            log.warning("Down since the start, and ignored until released: %s.", ", ".join(stuck))
            self.show_notice(_("Button {button} is stuck", button=stuck[0].upper()))
