"""Plays a bots' game in real time, with pause, step and speed. Use it on one event loop's thread."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from wizardtable.firmware.bots.game import DemoPlan, DemoStep
from wizardtable.firmware.demo.presses import perform, temporary_device
from wizardtable.firmware.demo.script import script
from wizardtable.firmware.timing import SECOND
from wizardtable.firmware.translation import current_language
from wizardtable.hardware.boards import Board


class DemoPlayer:
    """Plays one demo game, and starts paused. Raises OSError if it cannot make a temporary folder."""

    def __init__(self, plan: DemoPlan, board: Board, changed: Callable[[], None]) -> None:
        self.plan, self.language = plan, current_language()
        self._changed = changed
        self._opened = contextlib.ExitStack()
        self.device = self._opened.enter_context(temporary_device(board))
        self._demo_steps = script(plan, self.device)
        self.demo_step: DemoStep = next(self._demo_steps)
        self.step_number = 1
        self._rest_of_step: Iterator[int] = perform(self.demo_step, self.device)
        self._speed = 1.0
        self._is_playing = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def tone(self) -> float | None:
        """The buzzer's pitch, or None while paused, since a tune can outlast its step and would drone on."""
        return self.device.board.tone if self._timer else None

    def play(self, speed: float) -> None:
        self._speed, self._is_playing = speed, True
        if self._timer is None:
            self._advance()

    def pause(self) -> None:
        """Pauses, and finishes the current step at once so that no button stays down."""
        self._is_playing = False
        self._cancel_timer()
        for _ in self._rest_of_step:
            pass
        self._changed()

    def step(self) -> None:
        """Plays one more step, and stays paused."""
        self.pause()
        if self._next_step():
            self._advance()

    def skip_to(self, step_number: int) -> None:
        while self.step_number < step_number:
            self.pause()
            if not self._next_step():
                return

    def close(self) -> None:
        self._cancel_timer()
        self._opened.close()

    def _advance(self) -> None:
        self._timer = None
        wait = next(self._rest_of_step, None)
        if wait is None and self._is_playing and self._next_step():
            wait = next(self._rest_of_step)
        if wait is not None:
            self._timer = asyncio.get_running_loop().call_later(wait / SECOND / self._speed, self._advance)
        self._changed()

    def _next_step(self) -> bool:
        demo_step = next(self._demo_steps, None)
        if demo_step is not None:
            self.demo_step, self._rest_of_step = demo_step, perform(demo_step, self.device)
            self.step_number += 1
        return demo_step is not None

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
