"""The clock of a game of Wizard's War."""

from typing import NamedTuple

from wizardtable.firmware.timing import MINUTE, NEVER, SECOND

# 999:59, the longest time that fits on the panel.
MAX_TIME = 1000 * MINUTE - SECOND


class GameClock(NamedTuple):
    """An immutable game clock, in milliseconds. A `limit` of 0 means no time limit.

    `since` is when it last started or stopped, and `played` is how long had been played by then.
    """

    limit: int
    played: int
    since: int
    running: bool

    def elapsed(self, now: int) -> int:
        since_start = now - self.since if self.running else 0
        return min(self.played + since_start, self.limit or MAX_TIME)

    @property
    def runs_out_at(self) -> int:
        return self.since + (self.limit or MAX_TIME) - self.played if self.running else NEVER

    @property
    def is_up(self) -> bool:
        return 0 < self.limit <= self.played

    def stopped(self, now: int) -> "GameClock":
        return GameClock(self.limit, self.elapsed(now), now, running=False) if self.running else self

    def started(self, now: int) -> "GameClock":
        return self if self.running or self.is_up else GameClock(self.limit, self.played, now, running=True)

    def seconds(self, now: int) -> int:
        """The seconds to show: the time left, rounded up, or with no limit the time played."""
        played = self.elapsed(now) // SECOND
        return self.limit // SECOND - played if self.limit else played

    def face(self, now: int) -> str:
        minutes, seconds = divmod(self.seconds(now), 60)
        return f"{minutes}:{seconds:02}"

    def next_second(self, now: int) -> int:
        return now + SECOND - self.elapsed(now) % SECOND if self.running else NEVER
