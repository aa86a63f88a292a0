"""Who is at the table, and where."""

from typing import NamedTuple

from wizardtable.engine.rules import Setup
from wizardtable.firmware.translation import N_

# Each chair's picture, and the name that goes with it until somebody chooses another.
WIZARDS = {
    "star": "Nova",
    "moon": "Luna",
    "cat": "Kit",
    "potion": "Fizz",
    "apple": "Pip",
    "rabbit": "Hop",
    "crown": "Rex",
}
PICTURES = tuple(WIZARDS)
PICTURE_NAMES = {
    "star": N_("star"),
    "moon": N_("moon"),
    "cat": N_("cat"),
    "potion": N_("potion"),
    "apple": N_("apple"),
    "rabbit": N_("rabbit"),
    "crown": N_("crown"),
}
# The edge of the panel that each chair's numbers face.
EDGES = {1: "top", 2: "right", 3: "bottom", 4: "bottom", 5: "bottom", 6: "left", 7: "top"}


class People(NamedTuple):
    """The players of one game, by seat."""

    names: tuple[str, ...]
    chairs: tuple[int, ...] = ()

    @classmethod
    def of(cls, setup: Setup) -> "People":
        return cls(setup.names, setup.chairs)

    @property
    def buttons(self) -> tuple[int, ...]:
        """The number of each player's seat button: their chair, or without chairs 1, 2, 3 and so on."""
        return self.chairs or tuple(range(1, len(self.names) + 1))

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(PICTURES[button - 1] for button in self.buttons)

    def seat_at(self, button: int) -> int | None:
        return self.buttons.index(button) if button in self.buttons else None
