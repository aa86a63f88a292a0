"""Tells systemd that the daemon is up and still running. The protocol is in sd_notify(3)."""

import math
import os
import socket

# systemd suggests two feeds a period. A third leaves room for one that is late or lost.
FEEDS_PER_PERIOD = 3


class SystemdNotifier:
    """Outside systemd every method does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        # A leading @ stands for an abstract socket, whose name really starts with a zero byte.
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._interval = _watchdog_period() / FEEDS_PER_PERIOD
        is_watched = bool(self._address) and self._interval < math.inf
        self._next_feed = -math.inf if is_watched else math.inf

    def ready(self) -> None:
        self._send(b"READY=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def maintain(self, now: float) -> float:
        """Feed the watchdog if it is due, and return when to call again."""
        if now >= self._next_feed:
            self._send(b"WATCHDOG=1")
            self._next_feed = now + self._interval
        return self._next_feed

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message, socket.MSG_DONTWAIT, self._address)
        except OSError:
            # The game matters more than the report, and systemd acts on silence by itself.
            return


def _watchdog_period() -> float:
    """Seconds of silence after which this process is restarted; infinite if it is not watched."""
    watched_process = os.environ.get("WATCHDOG_PID", str(os.getpid()))
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    if watched_process != str(os.getpid()) or not microseconds.isdecimal():
        return math.inf
    return float(microseconds) / 1e6 or math.inf
