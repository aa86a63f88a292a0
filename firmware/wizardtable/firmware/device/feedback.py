"""The notice, the big moments and the tune that go out with the next frame."""

from typing import NamedTuple

from wizardtable.firmware.timing import ANIMATION_FRAMES, FRAME_LENGTH, MOMENT, NEVER, next_interval
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.firmware.ui.views import Words


class Notice(NamedTuple):
    """A few words shown over the screen."""

    words: Words | None = None
    ends_at: int = NEVER


class Moments(NamedTuple):
    """The big moment that is showing, and those that follow it."""

    queue: tuple[Moment, ...] = ()
    started_at: int = NEVER

    @property
    def ends_at(self) -> int:
        return self.started_at + MOMENT if self.queue else NEVER

    def frame(self, now: int) -> int:
        return min((now - self.started_at) // FRAME_LENGTH, ANIMATION_FRAMES)

    def changes_at(self, now: int) -> int:
        if self.queue and self.frame(now) < ANIMATION_FRAMES:
            return next_interval(now, self.started_at, FRAME_LENGTH)
        return self.ends_at


class Feedback:
    """The `Dispatcher` fills it in, and the main loop reads it when it draws."""

    def __init__(self) -> None:
        self.notice = Notice()
        self.moments = Moments()
        self.tunes_queued = 0
        # The one that was queued last.
        self.tune: Tune = ()
        self._tunes_taken = 0

    def queue_tune(self, tune: Tune) -> None:
        """Replaces any tune that has not started yet."""
        self.tune = tune
        self.tunes_queued += 1

    def take_tune(self) -> Tune | None:
        is_new, self._tunes_taken = self._tunes_taken != self.tunes_queued, self.tunes_queued
        return self.tune if is_new else None
