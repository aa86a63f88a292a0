"""The config file: a board, and whatever differs from it."""

import difflib
import ipaddress
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from wizardtable.firmware.config.inputs import read_contacts, read_dial, read_keys
from wizardtable.firmware.config.tomlfile import read_toml
from wizardtable.firmware.config.values import A_PIN, boolean, choice, number, optional_pin, shown
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.translation import ENGLISH, languages
from wizardtable.hardware.backends import BACKENDS
from wizardtable.hardware.boards import (
    BOARDS,
    BUSES,
    CONTROLLERS,
    CONTROLS,
    DEFAULT_SPI,
    PINS,
    SEATS,
    SPI_ONLY,
    Board,
    Contacts,
    PanelWiring,
)

_KEYS = {
    "": ("board", "backend", "language", "power_off_minutes", "pins", "contacts", "keys", "panel", "share"),
    "pins": (*CONTROLS, *SEATS, "buzzer", "dial"),
    "contacts": Contacts._fields,
    "keys": ("usb",),
    "panel": ("controller", "bus", "port", "address", "device", "dc", "reset", "rotation", "offset", "heal"),
    "share": ("address", "port"),
}


class Config(NamedTuple):
    board: Board
    backend: str | None = None
    share_address: str = "0.0.0.0"
    share_port: int = 8080
    language: str | None = None
    # How long the panel is dark before the Pi powers off. 0 is never.
    power_off_minutes: int = 0
    # Not from the file: `run` and `sim` look it up. None keeps the process's current language.
    system_language: str | None = ENGLISH


def load_config(path: Path | None, board: str | None) -> Config:
    """Reads the config file, or gives the defaults with no `path`. `board` (--board) overrides the file."""
    if board is not None:
        board = choice("--board", board, list(BOARDS))
    if path is None:
        return Config(BOARDS[board or "table"])
    return read_toml(path, lambda document: config_from(document, board))


def config_from(document: dict[str, Any], flag: str | None = None) -> Config:
    top = _section("", document)
    pins, panel, share = (_section(name, top.get(name, {})) for name in ("pins", "panel", "share"))
    named = choice("board", top.get("board", "table"), list(BOARDS))
    board = _with_pins(BOARDS[flag or named], pins)
    board = board._replace(panel=_wiring(board.panel, panel))
    _check_pins(board, written={*pins, *panel})
    board = board._replace(contacts=read_contacts(_section("contacts", top.get("contacts", {})), board))
    board = board._replace(usb_keys=read_keys(top.get("keys", {})))
    config = Config(board, choice("backend", top["backend"], BACKENDS) if "backend" in top else None)
    return config._replace(
        language=choice("language", top["language"], languages()) if "language" in top else None,
        power_off_minutes=number("power_off_minutes", top.get("power_off_minutes", 0), range(24 * 60 + 1)),
        share_address=_ip_address(share["address"]) if "address" in share else config.share_address,
        share_port=number("share.port", share.get("port", config.share_port), range(1, 65536)),
    )


def _section(name: str, table: object) -> dict[str, Any]:
    """The section with its keys in lower case. Raises UserError for an unknown or repeated key."""
    if not isinstance(table, dict):
        raise UserError(f"{name} is a section: write [{name}] on a line of its own, with its keys below.")
    section: dict[str, Any] = {}
    for typed, value in table.items():
        key = typed.strip().lower()
        full = f"{name}.{typed}".lstrip(".")
        if key not in _KEYS[name]:
            raise UserError(f"unknown key {shown(full)}. {_key_advice(name, key)}")
        if key in section:
            raise UserError(f"{full} is given twice. Remove one.")
        section[key] = value
    return section


def _key_advice(section: str, key: str) -> str:
    if homes := [name for name, keys in _KEYS.items() if key in keys]:
        places = (f"under [{home}]" if home else "above the first [section]" for home in homes)
        return f"Move it {' or '.join(places)}."
    close = difflib.get_close_matches(key, _KEYS[section], n=1)
    guess = f"Did you mean {close[0]}? " if close else ""
    return f"{guess}The keys here are {', '.join(_KEYS[section])}."


def _with_pins(board: Board, pins: Mapping[str, Any]) -> Board:
    buttons = dict(board.buttons)
    for name, value in pins.items():
        key = f"pins.{name}"
        if name == "buzzer":
            board = board._replace(buzzer=optional_pin(key, value))
        elif name == "dial":
            board = board._replace(dial=read_dial(value))
        elif value is False or value == []:
            if name in CONTROLS:
                raise UserError(f"{key} cannot be left out, as play needs that button. Use {A_PIN}.")
            buttons.pop(name, None)
        else:
            numbers = value if isinstance(value, list) else [value]
            buttons[name] = tuple(number(key, pin, PINS, A_PIN) for pin in numbers)
    ordered = {name: buttons[name] for name in (*CONTROLS, *SEATS) if name in buttons}
    return board._replace(buttons=MappingProxyType(ordered))


def _wiring(wiring: PanelWiring, panel: Mapping[str, Any]) -> PanelWiring:
    controller = choice("panel.controller", panel.get("controller", wiring.controller), CONTROLLERS)
    spi_only = controller in SPI_ONLY
    bus = choice("panel.bus", panel.get("bus", "spi" if spi_only else wiring.bus), BUSES)
    if spi_only and (bus == "i2c" or "address" in panel):
        key = "bus" if bus == "i2c" else "address"
        raise UserError(
            f"An {controller.upper()} has no I2C. Remove panel.{key}, and wire the panel for SPI."
        )
    if bus == "spi" and wiring.bus != bus:
        wiring = DEFAULT_SPI._replace(rotation=wiring.rotation)
    elif wiring.bus != bus:
        wiring = wiring._replace(bus=bus, port=1, dc=None)
    other_bus, its_keys = ("spi", ("device", "dc")) if bus == "i2c" else ("i2c", ("address",))
    for key in its_keys:
        if key in panel:
            raise UserError(f'panel.{key} has no use on {bus}. Remove it, or set panel.bus = "{other_bus}".')
    given = wiring._asdict() | dict(panel)
    offsets = PanelWiring(controller).offsets
    return PanelWiring(
        controller=controller,
        bus=bus,
        port=number("panel.port", given["port"], range(256)),
        address=_i2c_address(given["address"]),
        device=number("panel.device", given["device"], range(2 if given["port"] == 0 else 3)),
        dc=number("panel.dc", given["dc"], PINS, A_PIN) if bus == "spi" else None,
        reset=optional_pin("panel.reset", given["reset"]),
        rotation=number("panel.rotation", given["rotation"], (0, 180), "0 or 180"),
        offset=number("panel.offset", panel["offset"], offsets) if "offset" in panel else None,
        heal=boolean("panel.heal", given["heal"]),
    )


def _i2c_address(value: object) -> int | None:
    advice = "a 7-bit address, usually 0x3C or 0x3D (printed on some modules as 0x78 and 0x7A)"
    return None if value is None else number("panel.address", value, range(0x08, 0x78), advice)


def _check_pins(board: Board, written: set[str]) -> None:
    bus_pins = board.panel.bus_pins
    free = [str(pin) for pin in board.free_pins()]
    advice = (
        f"Free pins: {', '.join(free)}." if free else "No pin is free: set a seat or the buzzer to false."
    )
    keys: dict[int, str] = {}
    # The board's own pins go first, so that a clash is blamed on a key that the file has.
    for pin, use in sorted(board.pin_uses(), key=lambda pair: pair[1] in written):
        key = f"panel.{use}" if use in _KEYS["panel"] else f"pins.{use}"
        if pin in bus_pins:
            raise UserError(
                f"{key} is GPIO {pin}, which the panel's {board.panel.bus.upper()} bus needs for "
                f"{bus_pins[pin]}. Give {key} another pin. {advice}"
            )
        if keys.get(pin) == key:
            raise UserError(f"{key} lists GPIO {pin} twice. Remove one.")
        if pin in keys:
            raise UserError(f"{key} and {keys[pin]} are both GPIO {pin}. Give one another pin. {advice}")
        keys[pin] = key


def _ip_address(value: object) -> str:
    try:
        return str(ipaddress.ip_address(value.strip() if isinstance(value, str) else ""))
    except ValueError:
        raise UserError(
            f'share.address cannot be {shown(value)}. Use an IP address of this Pi, or "0.0.0.0" for all.'
        ) from None
