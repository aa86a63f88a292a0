"""A thread for work that may stall, so that the main loop never does."""

import logging
import threading
from collections.abc import Callable, Hashable
from typing import Any, Protocol

log = logging.getLogger(__name__)


class RunInBackground(Protocol):
    def __call__(
        self, work: Callable[[], Any], on_done: Callable[[Any], object], is_urgent: bool = False
    ) -> None:
        """Runs `work` on another thread, and then `on_done`, with its result, on this one."""


class Worker:
    """Runs jobs in order. A job replaces one with the same key that is still waiting."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._waiting: dict[Hashable, Callable[[], None]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._busy = False
        self._closed = False
        self._is_held = False

    def submit(self, key: Hashable, job: Callable[[], None]) -> None:
        with self._changed:
            self._waiting[key] = job
            if not self._is_held:
                self._changed.notify_all()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
                self._thread.start()

    def hold(self) -> None:
        """Keeps new jobs from waking the thread until `release`. On one core it would slow the caller."""
        self._is_held = True

    def release(self) -> None:
        self._is_held = False
        if self._waiting:
            with self._changed:
                self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._busy), seconds)

    def close(self, seconds: float) -> None:
        self.wait(seconds)
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if not self._waiting:
                    return
                job = self._waiting.pop(next(iter(self._waiting)))
                self._busy = True
            try:
                job()
            except Exception:
                log.exception("A background job failed.")
