"""The four more choices that A opens."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.scene import CENTRE, LEFT, Area, Scene, label, paragraph, picture
from wizardtable.firmware.screens.screen import CLOSE, FOOTER_Y, Outcome, Screen, footer, heading, in_place
from wizardtable.firmware.timing import SECOND

if TYPE_CHECKING:
    from wizardtable.firmware.table import Table

OPEN_FOR = 20 * SECOND
_ARROWS = {"up": (CENTRE, 14), "down": (CENTRE, 45), "left": (CENTRE - 16, 27), "right": (CENTRE + 16, 27)}
_SIDE_WIDTH = 42


class Choice(NamedTuple):
    """`lives` is what the choice would leave its wizard with."""

    words: str
    act: Callable[[], Outcome]
    lives: int | None = None


def with_heart(lives: int) -> str:
    return f"{lives}♥" if lives else "☠"


class Cross(Screen):
    """Down is the menu on every cross."""

    hint = "Press an arrow, or Ⓑ"

    def __init__(self, table: Table, choices: Mapping[str, Choice], centre: str = "") -> None:
        super().__init__(table)
        self.choices = {**choices, "down": Choice("Menu", self._open_menu)}
        self.centre = centre
        self.closes_at = table.now + OPEN_FOR

    def _open_menu(self) -> Outcome:
        from wizardtable.firmware.screens.menu import Menu

        return Menu(self.table)

    def press(self, button: str) -> Outcome:
        if button not in self.choices:
            return super().press(button)
        return in_place(self.choices[button].act())

    def tick(self) -> Outcome:
        return CLOSE if self.table.now >= self.closes_at else None

    def wakes_at(self) -> int:
        return self.closes_at

    def scene(self) -> Scene:
        scene = [label(self.centre, CENTRE, 25, font=DIGITS[14])] if self.centre else []
        for direction, (words, _, lives) in self.choices.items():
            scene.append(picture(direction, *_ARROWS[direction], text=direction))
            if direction == "up":
                scene.append(heading(words if lives is None else f"{words} {with_heart(lives)}"))
            elif direction == "down":
                scene.append(footer(words))
            else:
                scene += _side(0 if direction == "left" else 2 * CENTRE + 1 - _SIDE_WIDTH, words, lives)
        return [*scene, label("Ⓑ back", 0, FOOTER_Y, LEFT)]


def _side(x: int, words: str, lives: int | None) -> Scene:
    centre = x + _SIDE_WIDTH // 2
    if lives is None:
        return [paragraph(words, Area(x, 17, _SIDE_WIDTH, 30))]
    scene = [paragraph(words, Area(x, 13, _SIDE_WIDTH, 20))]
    if not lives:
        return [*scene, picture("skull", centre, 35, text="☠")]
    number = label(str(lives), centre - 4, 35, font=DIGITS[14])
    return [*scene, number, label("♥", number.area.x + number.area.width + 2, 39, LEFT)]
