"""Times the repeats of a held up or down. All times are in milliseconds."""

from typing import NamedTuple

from wizardtable.firmware.timing import NEVER, SECOND

FIRST_REPEAT, SLOW_REPEAT, FAST_REPEAT = 400, 200, 100
FAST_AFTER = 2 * SECOND
# Longer than any number takes to run its whole range, so only a jammed button gets here.
MAX_HOLD = 30 * SECOND


class Hold(NamedTuple):
    button: str
    since: int
    due: int


class AutoRepeat:
    def __init__(self) -> None:
        self._hold: Hold | None = None

    def start(self, button: str, at: int) -> None:
        self._hold = Hold(button, at, at + FIRST_REPEAT)

    def release(self, button: str) -> None:
        if self._hold and self._hold.button == button:
            self.stop()

    def stop(self) -> None:
        self._hold = None

    @property
    def wakes_at(self) -> int:
        return self._hold.due if self._hold else NEVER

    def take_due(self, now: int) -> str | None:
        """The held button, if a repeat is due."""
        if self._hold is None or now < self._hold.due:
            return None
        button, since, due = self._hold
        if now - since > MAX_HOLD:
            self.stop()
            return None
        pause = FAST_REPEAT if due - since >= FAST_AFTER else SLOW_REPEAT
        # After a stall, carry on from now: a burst of late repeats would overshoot.
        next_due = due + pause if due + pause > now else now + pause
        self._hold = Hold(button, since, next_due)
        return button
