"""The config that `install` writes from its flags. It may be replaced only while nobody has edited it."""

import tomllib
from itertools import product
from typing import NamedTuple

from wizardtable.firmware.config.configfile import config_from
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import BOARDS, BUSES, CONTROLLERS, DEFAULT_DIAL, SPI_ONLY, Board

# If these texts are reworded, every config that was written with them will count as edited.
_HEADING = "# After a change here, run: sudo wizard-table install\n"
_EARLIER_ENDING = """
# Whatever differs from that board goes below. For example:
#
# [pins]
# ok = 24
#
# [panel]
# controller = "sh1106"
# address = 0x3D
"""
_NAMES = ("board", "panel", "bus", "dial", "use of USB keys")
_ON_OFF: dict[object, str] = {True: "on", False: "off"}


class Flags(NamedTuple):
    """The flags of `install` that decide the config. A flag that was not given is None."""

    board: str | None = None
    panel: str | None = None
    bus: str | None = None
    dial: bool | None = None
    usb_keys: bool | None = None

    def over(self, installed: "Flags") -> "Flags":
        """These flags, with those not given taken from `installed`. A new board resets the panel and bus."""
        if self.board not in (None, installed.board):
            installed = installed._replace(panel=None, bus=None)
        if self.panel in SPI_ONLY:
            installed = installed._replace(bus=None)
        return installed._replace(
            **{name: value for name, value in self._asdict().items() if value is not None}
        )

    def text(self) -> str:
        panel = {"controller": self.panel, "bus": self.bus}
        sections = {
            "panel": "".join(f'{key} = "{value}"\n' for key, value in panel.items() if value),
            "pins": f"dial = {list(DEFAULT_DIAL)}\n" if self.dial else "",
            "keys": "usb = true\n" if self.usb_keys else "",
        }
        below = "".join(f"\n[{name}]\n{lines}" for name, lines in sections.items() if lines)
        return f'{_HEADING}board = "{self.board}"\n{below}'

    def to_board(self) -> Board:
        if self.panel in SPI_ONLY and self.bus == "i2c":
            raise UserError(
                f"An {self.panel.upper()} has no I2C. Use --bus spi, and wire the panel for that."
            )
        return config_from(tomllib.loads(self.text())).board

    def unmet_by(self, board: Board) -> list[str]:
        """For each flag that an edited config contradicts, a sentence that says what to write there."""
        has_dial, has_keys = board.dial is not None, board.usb_keys is not None
        actual = Flags(board.name, board.panel.controller, board.panel.bus, has_dial, has_keys)
        lines = (
            f'board = "{self.board}"',
            f'controller = "{self.panel}" under [panel]',
            f'bus = "{self.bus}" under [panel]',
            f"dial = {list(DEFAULT_DIAL) if self.dial else 'false'} under [pins]",
            f"usb = {'true' if self.usb_keys else 'false'} under [keys]",
        )
        return [
            f"The {name} is still {_ON_OFF.get(now, now)}. To change it, write {line} in that file."
            for name, asked, now, line in zip(_NAMES, self, actual, lines, strict=True)
            if asked not in (None, now)
        ]


def flags_behind(text: str | None) -> Flags | None:
    """The flags that wrote this config, or None if it has been edited. No config gives the defaults."""
    if text is None:
        return Flags("table")
    for values in product(BOARDS, (None, *CONTROLLERS), (None, *BUSES), (False, True), (False, True)):
        if (flags := Flags(*values)).text() == text.removesuffix(_EARLIER_ENDING):
            return flags
    return None
