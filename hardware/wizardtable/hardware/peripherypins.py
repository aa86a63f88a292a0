"""gpiozero's pins over python-periphery, which is pure Python and sleeps until the kernel has an edge."""

import time
from typing import Any

from gpiozero.pins.local import LocalPiFactory, LocalPiPin
from periphery import GPIO

from wizardtable.hardware.chips import OUR_LABEL, chip_path
from wizardtable.hardware.reader_thread import ReaderThread
from wizardtable.hardware.squarewave import SquareWave

_BIASES = {"up": "pull_up", "down": "pull_down", "floating": "disable"}


class PeripheryFactory(LocalPiFactory):  # type: ignore[misc]
    def __init__(self, chip: int):
        super().__init__()
        self.chip = chip
        self.pin_class = PeripheryPin
        self.edges: list[tuple[int, bool, PeripheryPin]] = []
        self.reader_thread = ReaderThread("pins", self._deliver)
        self._wall_clock_lead = 0

    def close(self) -> None:
        super().close()
        self.reader_thread.close()

    def _deliver(self) -> None:
        """Delivers the edges of all pins in order of time, since a dial's direction depends on that."""
        # periphery stamps edges with the wall clock, so its offset from the monotonic clock is subtracted.
        # Two readings bound that offset. The old value is kept while it is within them, to avoid jitter.
        before, now, after = time.time_ns(), time.monotonic_ns(), time.time_ns()
        self._wall_clock_lead = min(max(self._wall_clock_lead, before - now), after - now)
        edges, self.edges = self.edges, []
        for stamp, level, pin in sorted(edges, key=lambda edge: edge[0]):
            pin._call_when_changed((stamp - self._wall_clock_lead) / 1e9, level)


class PeripheryPin(LocalPiPin):  # type: ignore[misc]
    """One GPIO line. Each change of mode is a new kernel request, so an input is requested on first use."""

    def __init__(self, factory: PeripheryFactory, info: Any):
        super().__init__(factory, info)
        self._line: Any = None
        self._function, self._pull, self._edges = "input", info.pull or "floating", "both"
        self._frequency: float | None = None
        self._wave: SquareWave | None = None

    def close(self) -> None:
        self.frequency = self.when_changed = None
        if self._line is not None and self._function == "output":
            self.function = "input"
        self._free()

    def output_with_state(self, state: float) -> None:
        self._request("high" if state else "low")
        self._function = "output"

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if value == "output":
            self.output_with_state(0)
        elif self._function == "output":
            self._function = value
            self._request("in")

    def _get_pull(self) -> str:
        return str(self._pull)

    def _set_pull(self, value: str) -> None:
        self._pull = value
        if self._line is not None:
            self._request("in")

    def _get_state(self) -> bool:
        if self._line is None:
            self._request("in")
        return bool(self._line.read())

    def _set_state(self, value: float) -> None:
        """Sets the level. With a frequency set, any value above 0 gives a 50% wave, as a buzzer needs."""
        if self._frequency and value:
            self._wave = self._wave or SquareWave(self._line.write, self._frequency)
        else:
            self._stop_wave()
            self._line.write(bool(value))

    def _get_frequency(self) -> float | None:
        return self._frequency

    def _set_frequency(self, value: float | None) -> None:
        self._frequency = value
        if not value:
            self._stop_wave()
        elif self._wave is not None:
            self._wave.hz = value

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value

    def _enable_event_detect(self) -> None:
        self._request("in", self._edges)
        self.factory.reader_thread.add(self._line.fd, self._read_edge)

    def _disable_event_detect(self) -> None:
        self._free()

    def _read_edge(self) -> None:
        edge, stamp = self._line.read_event()
        self.factory.edges.append((stamp, edge == "rising", self))

    def _request(self, direction: str, edge: str = "none") -> None:
        self._free()
        bias = _BIASES[self._pull] if direction == "in" else "default"
        path = chip_path(self.factory.chip)
        self._line = GPIO(path, self._number, direction, edge=edge, bias=bias, label=OUR_LABEL)

    def _free(self) -> None:
        if self._line is not None:
            self.factory.reader_thread.remove(self._line.fd)
            self._line.close()
            self._line = None

    def _stop_wave(self) -> None:
        wave, self._wave = self._wave, None
        if wave is not None:
            wave.stop()
