"""A passive buzzer on a PWM pin."""

import contextlib
import logging
from typing import Any

from gpiozero import OutputDevice

log = logging.getLogger(__name__)


class Buzzer:
    """Plays tones. It stays silent, and never raises, if the pin is missing, busy or cannot do PWM."""

    def __init__(self, pin: int | None, factory: Any):
        self._hz: float | None = None
        self._output: Any = None
        if pin is not None:
            try:
                self._output = OutputDevice(pin, pin_factory=factory)
            except Exception as error:
                log.warning("No sound: the buzzer's pin, GPIO %d, cannot be used (%r).", pin, error)

    def play(self, hz: float | None) -> None:
        """Starts a tone, or with None stops it and leaves the pin low."""
        hz = hz or None
        if self._output is None or hz == self._hz:
            return
        self._hz = hz
        pin = self._output.pin
        try:
            # PWM runs only during a tone: in software it costs a thread's wake-ups.
            pin.frequency = hz
            pin.state = 0.5 if hz else 0
        except Exception as error:
            log.warning("No sound: the buzzer's pin, %s, cannot play a tone (%r).", pin, error)
            self.close()

    def close(self) -> None:
        output, self._output = self._output, None
        if output is not None:
            with contextlib.suppress(Exception):
                output.pin.frequency = None
            with contextlib.suppress(Exception):
                output.off()
                output.close()
