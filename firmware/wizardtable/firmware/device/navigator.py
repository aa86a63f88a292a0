"""The stack of screens. The game's phase picks the bottom one; crosses and menus lie on top."""

import logging
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from wizardtable.engine import IllegalMove
from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.drawing.scene import Scene
from wizardtable.firmware.screens.play import BROKEN, BrokenScreen
from wizardtable.firmware.timing import NEVER
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.revertible import Revertible, RevertibleField
from wizardtable.firmware.ui.screen import CLOSE, HOME, BackgroundJob, Destination, Refusal, Reply, Screen

log = logging.getLogger(__name__)

# Runs work on another thread, and hands its result to the second function on this one.
RunInBackground = Callable[[Callable[[], Any], Callable[[Any], object]], None]


class Navigator(Revertible):
    """Follows the screens' replies, and survives their exceptions."""

    stack = RevertibleField[tuple[Screen, ...]](())
    # A death, an ending or "Time is up" has appeared, and OK has not been guarded against it yet.
    needs_ok_guard = RevertibleField(False)

    def __init__(
        self,
        dispatcher: Dispatcher,
        open_place: Callable[[Destination, bool], Reply],
        run_in_background: RunInBackground,
    ) -> None:
        self._dispatcher = dispatcher
        self._open_place = open_place
        self._run_in_background = run_in_background
        self._revision = dispatcher.recorder.revision
        self._faults: set[str] = set()
        self.settle()
        if (controller := dispatcher.controller) and (entry := controller.current_game.entry):
            self.attempt(partial(controller.restore, entry[0], entry[1:]))

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def playing(self) -> GameController | None:
        """The host of the game in play, unless set-up is open."""
        return None if any(screen.is_setup for screen in self.stack) else self._dispatcher.controller

    def settle(self) -> None:
        """Puts the screen for the game's phase at the bottom."""
        controller, revision = self._dispatcher.controller, self._dispatcher.recorder.revision
        if controller is None:
            self._follow(None if self.stack else Destination.NEW_GAME)
            return
        try:
            wanted, has_changed = controller.screen(), self._revision != revision
            if not self.stack or type(self.stack[0]) is not type(wanted) or has_changed:
                by_undo = has_changed and controller.undos_in_a_row
                self.needs_ok_guard = bool(self.stack) and wanted.guards_ok and not by_undo
                self.stack = (wanted, *self.stack[1:])
        except Exception as fault:
            self._report(fault)
            self.stack = (BrokenScreen(controller), *self.stack[1:])
        self._revision = revision

    def press(self, button: str, held: bool) -> bool:
        """Returns whether the press applied."""
        controller = self._dispatcher.controller

        def deliver() -> Reply:
            if controller and (reply := controller.intercept(button)) is not None:
                return reply
            if self.top.passes_through(button):
                self._follow(CLOSE)
            return self.top.press(button, held)

        refusal = self.attempt(deliver, after_fault=HOME)
        if refusal and not held:
            self._follow(ShowNotice(refusal.hint))
        return not refusal

    def tick(self) -> None:
        controller = self._dispatcher.controller
        if self._dispatcher.ui_clock.now >= self._dispatcher.notice_ends_at:
            self._follow(ShowNotice(""))
        if controller:
            self.attempt(partial(controller.tick, self.stack[1:]), is_tick=True)
        self.attempt(self.top.tick, is_tick=True)

    def wakes_at(self) -> int:
        controller = self._dispatcher.controller
        try:
            due = min(self.top.wakes_at(), controller.wakes_at() if controller else NEVER)
        except Exception as fault:
            self._report(fault)
            due = NEVER
        # A deadline that a faulty tick left in the past must not spin the loop.
        return min(due if due > self._dispatcher.ui_clock.now else NEVER, self._dispatcher.notice_ends_at)

    def scene(self, viewport: Viewport) -> Scene:
        try:
            return lay_out(self.top.view(), viewport, self._dispatcher.notice)
        except Exception as fault:
            self._report(fault)
            return lay_out(BROKEN, viewport)

    def attempt(
        self, act: Callable[[], Reply], after_fault: Reply = None, is_tick: bool = False
    ) -> Refusal | None:
        """Follows what `act` replies, as far as that can be done."""
        try:
            reply = act()
            if is_tick and reply is None:
                return None
            refusal = reply if isinstance(reply, Refusal) else None
            self._follow(None if refusal else reply)
        except IllegalMove:
            refusal = self.top.refuse()
        except Exception as fault:
            self._report(fault)
            self._follow(after_fault)
            refusal = Refusal("Oops! The game is safe")
        self.settle()
        return refusal

    def _follow(self, reply: Reply) -> None:
        if reply is None:
            return
        if isinstance(reply, list):
            for one in reply:
                self._follow(one)
        elif reply is HOME or reply is CLOSE:
            self.stack = self.stack[: 1 if reply is HOME else max(1, len(self.stack) - 1)]
        elif isinstance(reply, Destination):
            self._follow(self._open_place(reply, self.playing is None))
        elif isinstance(reply, Screen):
            self.stack += (reply,)
            self._follow(reply.on_open())
        elif isinstance(reply, BackgroundJob):
            self._run_in_background(reply.work, partial(self._answer, self.top, reply))
        else:
            self._follow(
                self._dispatcher.dispatch(ShowNotice(reply.hint) if isinstance(reply, Refusal) else reply)
            )

    def _answer(self, asker: Screen, job: BackgroundJob, result: object) -> None:
        reply = job.then(result)
        if asker is self.top or isinstance(reply, ShowNotice):
            self.attempt(lambda: reply)

    def _report(self, fault: Exception) -> None:
        *_, (frame, line) = traceback.walk_tb(fault.__traceback__)
        kind = f"{type(fault).__name__} in {frame.f_code.co_qualname}, line {line}"
        if kind not in self._faults:
            self._faults.add(kind)
            log.error("%s. The game is kept, and this is logged only once.", kind, exc_info=fault)
