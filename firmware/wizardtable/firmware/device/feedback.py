"""The notice, the big moments and the tune that go out with the next frame."""

from collections.abc import Iterator

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import ANIMATION_FRAMES, FRAME_LENGTH, MOMENT, Timer, next_interval
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.firmware.ui.views import Words


class Feedback:
    """The `Navigator` fills it in from the screens' replies, and the main loop reads it when it draws."""

    def __init__(self, ui_clock: UiClock) -> None:
        self._ui_clock = ui_clock
        # A few words shown over the screen.
        self.notice: Words | None = None
        # Whether it only names the device's buttons, after a press that did nothing.
        self.is_hint = False
        # The big moment that is showing, and those that follow it.
        self.moments: tuple[Moment, ...] = ()
        self._notice_ends_at = self._moment_began_at = 0
        # The latest tune, and how many there have been, so that a listener can tell when one is new.
        self.tune: Tune = ()
        self.tunes_queued = 0

    def show_notice(
        self, text: str = "", duration: int = 0, seat: int | None = None, is_hint: bool = False
    ) -> None:
        self.notice, self.is_hint = Words(text, seat=seat) if text else None, is_hint
        self._notice_ends_at = self._ui_clock.now + duration

    def show_moments(self, moments: tuple[Moment, ...] = ()) -> None:
        self.moments, self._moment_began_at = moments, self._ui_clock.now
        if moments:
            self.queue_tune(moments[0].tune)

    def next_moment(self) -> None:
        self.show_moments(self.moments[1:])

    @property
    def frame(self) -> int:
        """How far the moment's animation has got."""
        return min((self._ui_clock.now - self._moment_began_at) // FRAME_LENGTH, ANIMATION_FRAMES)

    def queue_tune(self, tune: Tune) -> None:
        """Replaces any tune that has not started yet."""
        self.tune = tune
        self.tunes_queued += 1

    def timers(self) -> Iterator[Timer]:
        if self.notice:
            yield Timer(self._notice_ends_at, self.show_notice)
        if self.moments:
            yield Timer(self._moment_began_at + MOMENT, self.next_moment)
        if self.moments and self.frame < ANIMATION_FRAMES:
            yield Timer(next_interval(self._ui_clock.now, self._moment_began_at, FRAME_LENGTH))
