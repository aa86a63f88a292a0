"""The notice and the tune that go out with the next frame."""

from typing import NamedTuple

from wizardtable.firmware.timing import NEVER
from wizardtable.firmware.ui.tunes import Tune


class Notice(NamedTuple):
    """A few words shown over the screen."""

    text: str = ""
    ends_at: int = NEVER


class Feedback:
    """The `Dispatcher` fills it in, and the main loop reads it when it draws."""

    def __init__(self) -> None:
        self.notice = Notice()
        self.tunes_queued = 0
        self._tune: Tune | None = None

    def queue_tune(self, tune: Tune) -> None:
        """Replaces any tune that has not started yet."""
        self._tune = tune
        self.tunes_queued += 1

    def take_tune(self) -> Tune | None:
        tune, self._tune = self._tune, None
        return tune
