"""Claims input pins, and queues their raw edges for the main loop."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from gpiozero import InputDevice

from wizardtable.hardware.backends import claim_error, stamps_edges
from wizardtable.hardware.protocols import ReadClock, Wake

# After a poll that finds a change, the next comes this soon, so that a spike is not taken for a press.
_QUICK_POLL_SECONDS = 0.001
# Old kernels stamp edges with the wall clock, which shows as an absurd age.
_OLDEST_EDGE_SECONDS = 5.0

log = logging.getLogger(__name__)


class Input(NamedTuple):
    pin: int
    use: str
    active_high: bool = False


class RawEdge(NamedTuple):
    at: float
    pin: int
    closed: bool


class InputPins:
    def __init__(
        self, inputs: Iterable[Input], factory: Any, wake: Wake, clock: ReadClock, poll_seconds: float
    ):
        self._wake, self._clock = wake, clock
        self._is_stamped = stamps_edges(factory)
        self._devices: dict[int, Any] = {}
        self._active_levels: dict[int, bool] = {}
        self._edges: deque[RawEdge] = deque()
        self._listeners: list[Callable[[float, int], None]] = []  # gpiozero holds them only weakly
        self._polled: dict[int, bool] = {}
        self._stop = threading.Event()
        self._poller: threading.Thread | None = None
        for number, use, active_high in inputs:
            try:
                self._claim(number, active_high, factory)
            except Exception as error:
                self.close()
                raise claim_error(factory, number, use, error) from error
        if self._polled:
            log.info("The kernel refuses this back end's edge detection, so the pins are polled.")
            self._poller = threading.Thread(target=self._poll, args=[poll_seconds], name="pins", daemon=True)
            self._poller.start()

    def is_closed(self, number: int) -> bool:
        return bool(self._devices[number].pin.state) == self._active_levels[number]

    def poll(self) -> list[RawEdge]:
        return [self._edges.popleft() for _ in range(len(self._edges))]

    def close(self) -> None:
        self._stop.set()
        if self._poller is not None:
            self._poller.join()
        devices, self._devices = self._devices, {}
        for device in devices.values():
            device.pin.when_changed = None
            device.close()

    def _claim(self, number: int, active_high: bool, factory: Any) -> None:
        # Only a pin's own callback carries the time of the edge, so gpiozero's Button is of no use here.
        device = self._devices[number] = InputDevice(number, pull_up=not active_high, pin_factory=factory)
        self._active_levels[number] = active_high
        self._listeners.append(partial(self._changed, number))
        device.pin.edges = "both"
        try:
            device.pin.when_changed = self._listeners[-1]
        except RuntimeError:
            # RPi.GPIO's edge detection fails from kernel 6.6 on, but it still reads levels.
            device.pin.when_changed = None
            self._polled[number] = bool(device.pin.state)

    def _changed(self, number: int, ticks: float, level: int) -> None:
        # Under lgpio, an exception that escapes a callback silently stops every button.
        try:
            self._edges.append(RawEdge(self._time_of(ticks), number, level == self._active_levels[number]))
            self._wake()
        except Exception:
            log.exception("An edge of GPIO %d was dropped.", number)

    def _time_of(self, ticks: float) -> float:
        now = self._clock()
        if not self._is_stamped:
            return now
        # The kernel's stamp is on the real monotonic clock, which ours may not be.
        real_now = now if self._clock is time.monotonic else time.monotonic()
        age = real_now - ticks
        return now - age if 0 <= age < _OLDEST_EDGE_SECONDS else now

    def _poll(self, interval: float) -> None:
        pins = [(number, self._devices[number].pin) for number in self._polled]
        pause = interval
        while not self._stop.wait(pause):
            pause = interval
            for number, pin in pins:
                if (level := bool(pin.state)) != self._polled[number]:
                    self._polled[number], pause = level, _QUICK_POLL_SECONDS
                    self._changed(number, time.monotonic(), level)
