"""Guards, which make the device ignore some buttons for a moment. `Controls` asks them about every press."""

from typing import NamedTuple

from wizardtable.firmware.timing import SLAP_WINDOW


class Guard(NamedTuple):
    """Ignores the buttons whose names begin with `prefix`, until `length` milliseconds have passed.

    With `renews`, each press that it ignores starts that time again. With `clears_notice`, an ignored press
    still takes away any notice, as one that counts would.
    """

    prefix: str
    length: int
    renews: bool = False
    clears_notice: bool = False


# Keeps a mashed OK from skipping a death or answering a question. `Screen.guards_ok` says when it starts.
MASHED_OK = Guard("ok", 600, renews=True)
# A slap that was meant for a fireball which has just landed must not launch another, or count for a blast.
LATE_SLAPS = Guard("seat", 600, clears_notice=True)
# Tied players slap together. If the first only closed something or woke the panel, the next must not win.
SLAPS_TOGETHER = Guard("seat", SLAP_WINDOW + 1, clears_notice=True)
WAKING_SLAPS = Guard("seat", SLAP_WINDOW + 1)
# A joystick that is pushed at a slant closes two directions. If one wakes the panel, the other must not act.
WAKING_TILT = Guard("", 81)
# Ignores the rest of a twist of the dial, once it has woken the panel or changed the screen.
REST_OF_TWIST = Guard("dial", 301, renews=True)


class Guards:
    """The guards that have been started, with the time at which each ends."""

    def __init__(self) -> None:
        self._ends_at: dict[Guard, int] = {}

    def start(self, guard: Guard, now: int) -> None:
        self._ends_at[guard] = now + guard.length

    def against(self, button: str, now: int) -> Guard | None:
        """The guard that ignores this press, or None. If that guard `renews`, its time starts again."""
        for guard, ends_at in self._ends_at.items():
            if now < ends_at and button.startswith(guard.prefix):
                if guard.renews:
                    self.start(guard, now)
                return guard
        return None
