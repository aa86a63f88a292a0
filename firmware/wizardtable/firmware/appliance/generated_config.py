"""The config that `install` writes from its flags. It may be replaced only while nobody has edited it."""

import argparse
import tomllib
from itertools import product
from typing import NamedTuple

from wizardtable.firmware.config.configfile import Config, config_from
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.translation import languages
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
_NAMES = ("board", "panel", "bus", "dial", "use of USB keys", "language", "powering off by itself")
_AUTO_OFF_MINUTES = 30
_ON_OFF: dict[object, str] = {True: "on", False: "off", None: "not set"}


class Flags(NamedTuple):
    """The flags of `install` that decide the config. A flag that was not given is None."""

    board: str | None = None
    panel: str | None = None
    bus: str | None = None
    dial: bool | None = None
    usb_keys: bool | None = None
    language: str | None = None
    auto_off: bool | None = None

    @classmethod
    def from_arguments(cls, args: argparse.Namespace) -> "Flags":
        return cls(*(getattr(args, name) for name in cls._fields))

    @classmethod
    def from_words(cls, words: list[str]) -> "Flags":
        parser = argparse.ArgumentParser(prog="wizard-table/flags on the card")
        add_flags(parser)
        return cls.from_arguments(parser.parse_args(words))

    def words(self) -> list[str]:
        """The flags as they are typed."""
        given = {name.replace("_", "-"): value for name, value in self._asdict().items() if value is not None}
        return [
            f"--{name}" if value is True else f"--no-{name}" if value is False else f"--{name}={value}"
            for name, value in given.items()
        ]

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
        language = f'language = "{self.language}"\n' if self.language else ""
        auto_off = f"power_off_minutes = {_AUTO_OFF_MINUTES}\n" if self.auto_off else ""
        return f'{_HEADING}board = "{self.board}"\n{language}{auto_off}{below}'

    def to_board(self) -> Board:
        if self.panel in SPI_ONLY and self.bus == "i2c":
            raise UserError(
                f"An {self.panel.upper()} has no I2C. Use --bus spi, and wire the panel for that."
            )
        return config_from(tomllib.loads(self.text())).board

    def unmet_by(self, config: Config) -> list[str]:
        """For each flag that an edited config contradicts, a sentence that says what to write there."""
        board = config.board
        has_dial, has_keys = board.dial is not None, board.usb_keys is not None
        hardware = Flags(board.name, board.panel.controller, board.panel.bus, has_dial, has_keys)
        actual = hardware._replace(language=config.language, auto_off=bool(config.power_off_minutes))
        lines = (
            f'board = "{self.board}"',
            f'controller = "{self.panel}" under [panel]',
            f'bus = "{self.bus}" under [panel]',
            f"dial = {list(DEFAULT_DIAL) if self.dial else 'false'} under [pins]",
            f"usb = {'true' if self.usb_keys else 'false'} under [keys]",
            f'language = "{self.language}" at the top',
            f"power_off_minutes = {_AUTO_OFF_MINUTES if self.auto_off else 0} at the top",
        )
        return [
            f"The {name} is still {_ON_OFF.get(now, now)}. To change it, write {line} in that file."
            for name, asked, now, line in zip(_NAMES, self, actual, lines, strict=True)
            if asked not in (None, now)
        ]


def add_flags(parser: argparse.ArgumentParser) -> None:
    on_or_off = argparse.BooleanOptionalAction
    parser.add_argument("--board", choices=list(BOARDS), help="default: table")
    parser.add_argument(
        "--panel", type=str.lower, choices=CONTROLLERS, help="the panel's controller (default: the board's)"
    )
    parser.add_argument("--bus", type=str.lower, choices=BUSES, help="the panel's bus (default: the board's)")
    parser.add_argument("--dial", action=on_or_off, help="a rotary encoder on GPIO 14 and 15")
    parser.add_argument("--usb-keys", action=on_or_off, help="a number pad, gamepad or arcade kit")
    parser.add_argument(
        "--language", type=str.lower, choices=languages(), help="until Settings picks another"
    )
    parser.add_argument(
        "--auto-off", action=on_or_off, help=f"power off after {_AUTO_OFF_MINUTES} minutes with a dark panel"
    )


def describe(board: Board) -> str:
    return f"{board.name}, with an {board.panel.controller.upper()} on {board.panel.bus.upper()}"


def flags_behind(text: str | None) -> Flags | None:
    """The flags that wrote this config, or None if it has been edited. No config gives the defaults."""
    if text is None:
        return Flags("table")
    off_on, panels, buses = (False, True), (None, *CONTROLLERS), (None, *BUSES)
    for values in product(BOARDS, panels, buses, off_on, off_on, (None, *languages()), off_on):
        if (flags := Flags(*values)).text() == text.removesuffix(_EARLIER_ENDING):
            return flags
    return None
