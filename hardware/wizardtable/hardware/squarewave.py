"""A tone on any output, timed by a thread that exists only while it sounds."""

import threading
import time
from collections.abc import Callable


class SquareWave:
    """Toggles an output at `hz` until it is stopped. It starts high at once, and ends low."""

    def __init__(self, write: Callable[[bool], None], hz: float):
        self.hz = hz
        self._write = write
        self._is_on = True
        write(True)
        self._thread = threading.Thread(target=self._run, args=[time.monotonic()], name="tone", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._is_on = False
        self._thread.join()
        self._write(False)

    def _run(self, due: float) -> None:
        level = True
        while self._is_on:
            half, now = 0.5 / self.hz, time.monotonic()
            # Each sleep runs over a little, so fixed deadlines keep the pitch right. A long stall is skipped.
            due = max(due + half, now)
            time.sleep(due - now)
            level = not level
            self._write(level)
