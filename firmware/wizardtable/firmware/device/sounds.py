"""Plays tunes a note at a time from the main loop."""

from collections.abc import Callable

from wizardtable.firmware.timing import NEVER
from wizardtable.firmware.ui.tunes import Tune


class TunePlayer:
    def __init__(self, sound: Callable[[float | None], None]) -> None:
        self._sound = sound
        self._notes: Tune = ()
        self.wakes_at = NEVER

    def play(self, tune: Tune, now: int) -> None:
        """Cuts off whatever was playing; an empty tune is silence."""
        self._notes, self.wakes_at = tune, now

    @property
    def is_playing(self) -> bool:
        return self.wakes_at != NEVER

    def tick(self, now: int) -> None:
        """A note that starts late still ends on time, so that delays do not add up."""
        if now < self.wakes_at:
            return
        pitch = None
        while self._notes and self.wakes_at <= now:
            (pitch, length), self._notes = self._notes[0], self._notes[1:]
            self.wakes_at += length
        if self.wakes_at <= now:
            pitch, self.wakes_at = None, NEVER
        self._sound(pitch)
