"""The time, as screens and controllers see it."""

from typing import NamedTuple

from wizardtable.firmware.timing import LONG_AGO, NEVER, SECOND, next_interval

# Words that do not fit together take turns. They stop in the end, so that an idle table sends no frames.
TURN_LENGTH, TURNS_END_AFTER = 2 * SECOND, 28 * SECOND
# A pause this long ends a burst of presses.
BURST_GAP = 10 * SECOND


class HeldButton(NamedTuple):
    button: str
    since: int


class UiClock:
    """The current time and that of the last press, in milliseconds. Only the main loop changes it.

    `now` stands still while an event is handled. During a press it is the time when the button went down.
    """

    def __init__(self, now: int) -> None:
        self.now = now
        self.pressed_at = self.burst_began_at = now
        # Until when the game goes on without presses, as while its clock runs. That keeps the panel on.
        self.busy_until = LONG_AGO
        # The button that was pressed last, until it is released.
        self.held_button: HeldButton | None = None

    def note_press(self, held: HeldButton | None) -> None:
        """Notes a press at `now`. A tap on a page holds no button."""
        if self.now - self.pressed_at >= BURST_GAP:
            self.burst_began_at = self.now
        self.pressed_at, self.held_button = self.now, held

    def turn(self, delay: int = 0) -> int:
        """Counts the turns that begin `delay` after the last press. Negative before, and 0 once they end."""
        idle = self.now - self.pressed_at
        return (idle - delay) // TURN_LENGTH if idle < TURNS_END_AFTER else 0

    @property
    def next_turn_at(self) -> int:
        is_over = self.now - self.pressed_at >= TURNS_END_AFTER
        return NEVER if is_over else next_interval(self.now, self.pressed_at, TURN_LENGTH)
