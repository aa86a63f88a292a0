"""The time, as screens and controllers see it."""

from typing import NamedTuple

from wizardtable.firmware.timing import LONG_AGO, NEVER, next_interval

ANIMATION_FRAMES = 4
FRAME_LENGTH = 120


class HeldButton(NamedTuple):
    button: str
    since: int


class UiClock:
    """The current time and that of the last press, in milliseconds. Only the main loop changes it.

    `now` stands still while an event is handled. During a press it is the time when the button went down.
    """

    def __init__(self, now: int) -> None:
        self.now = now
        self.pressed_at = now
        self.animation_started_at = LONG_AGO
        # The button that was pressed last, until it is released.
        self.held_button: HeldButton | None = None

    @property
    def frame(self) -> int | None:
        """The current frame of the last move's animation, or None once that has ended."""
        frame = (self.now - self.animation_started_at) // FRAME_LENGTH
        return frame if frame < ANIMATION_FRAMES else None

    @property
    def next_frame_at(self) -> int:
        if self.frame is None:
            return NEVER
        return next_interval(self.now, self.animation_started_at, FRAME_LENGTH)
