"""Plays tunes a note at a time from the main loop."""

from collections.abc import Callable

from wizardtable.firmware.timing import Timer
from wizardtable.firmware.ui.tunes import Tune


class TunePlayer:
    """`sound` takes a pitch, or None for silence. `read_clock` gives milliseconds."""

    def __init__(self, sound: Callable[[float | None], None], read_clock: Callable[[], int]) -> None:
        self._sound = sound
        self._read_clock = read_clock
        self._notes: Tune = ()
        self._note_ends_at = 0
        self.is_playing = False

    def play(self, tune: Tune) -> None:
        """Starts a tune in place of whatever was playing. An empty one is silence."""
        self._notes, self._note_ends_at = tune, self._read_clock()
        self._next_note()

    def timers(self) -> list[Timer]:
        return [Timer(self._note_ends_at, self._next_note)] if self.is_playing else []

    def _next_note(self) -> None:
        # A note that starts late still ends on time, so that delays do not add up.
        pitch, now = None, self._read_clock()
        while self._notes and self._note_ends_at <= now:
            (pitch, length), self._notes = self._notes[0], self._notes[1:]
            self._note_ends_at += length
        self.is_playing = now < self._note_ends_at
        self._sound(pitch if self.is_playing else None)
