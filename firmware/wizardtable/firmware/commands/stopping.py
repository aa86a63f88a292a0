"""Turns Ctrl-C, a request to end and the closing of the terminal into an orderly stop."""

import contextlib
import sys
from collections.abc import Callable, Iterator

if sys.platform == "win32":
    import ctypes
    import threading
    from ctypes import wintypes

    _CTRL_CLOSE_EVENT = 2

    @contextlib.contextmanager
    def stopped_by(stop: Callable[[], object]) -> Iterator[None]:
        """Calls `stop` on console events. Signals miss a closed window, and do not wake a waiting thread."""
        has_stopped = threading.Event()

        def handle(event: int) -> bool:
            stop()
            if event >= _CTRL_CLOSE_EVENT:
                # Windows ends the process as soon as this returns.
                has_stopped.wait()
            return True

        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            has_stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:
    import signal

    @contextlib.contextmanager
    def stopped_by(stop: Callable[[], object]) -> Iterator[None]:
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            # Under nohup, a hang-up stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: stop())
        yield
