"""The time, as screens and games see it."""

from wizardtable.firmware.timing import LONG_AGO, NEVER, next_interval

FRAMES, FRAME_LENGTH = 4, 120


class UiClock:
    """Now, and when things last happened. Only the main loop moves it on."""

    def __init__(self, now: int) -> None:
        self.now = self.pressed_at = now
        self.animation_started_at = LONG_AGO
        # The last button to be pressed and when, for as long as it stays down.
        self.holding: tuple[str, int] | None = None

    @property
    def frame(self) -> int | None:
        """Of the animation that the last move began, while it lasts."""
        frame = (self.now - self.animation_started_at) // FRAME_LENGTH
        return frame if frame < FRAMES else None

    @property
    def next_frame_at(self) -> int:
        return (
            NEVER if self.frame is None else next_interval(self.now, self.animation_started_at, FRAME_LENGTH)
        )
