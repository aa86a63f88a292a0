"""Reads the config's input settings: [contacts], the dial and [keys]."""

import re
from collections.abc import Mapping
from typing import Any

from wizardtable.firmware.config.values import A_PIN, boolean, choice, number, shown
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import CONTROLS, PINS, SEATS, Board, Contacts, KeyMaps

_PULLED_UP = {2, 3}
_KEY_CODES, _AXIS_CODES = 768, 64
_TEACH = "`wizard-table keys` prints these lines."


def read_contacts(section: Mapping[str, Any], board: Board) -> Contacts:
    given = board.contacts._asdict() | {"active_high": False} | dict(section)
    return Contacts(
        press_ms=number("contacts.press_ms", given["press_ms"], range(1, 51)),
        release_ms=number("contacts.release_ms", given["release_ms"], range(1, 201)),
        active_high=_active_high(given["active_high"], board),
        dial_steps=number("contacts.dial_steps", given["dial_steps"], (1, 2, 4), "4, 2 or 1"),
    )


def _active_high(value: object, board: Board) -> frozenset[str]:
    key, fitted = "contacts.active_high", list(board.buttons)
    if isinstance(value, bool):
        value = fitted if value else []
    buttons = [choice(key, name, fitted) for name in (value if isinstance(value, list) else [value])]
    for button in buttons:
        if pins := _PULLED_UP.intersection(board.buttons[button]):
            raise UserError(
                f"{key} has {button}, but a resistor on the Pi holds GPIO {min(pins)} high. "
                f"Give pins.{button} another pin."
            )
    return frozenset(buttons)


def read_dial(value: object) -> tuple[int, int] | None:
    if value is False or value == []:
        return None
    if not isinstance(value, list) or len(value) != 2:
        raise UserError("pins.dial needs the pins of the encoder's A and B, as in dial = [14, 15].")
    first, second = (number("pins.dial", pin, PINS, A_PIN) for pin in value)
    return first, second


def read_keys(section: object) -> KeyMaps | None:
    """Each USB device's key map, or None if USB keys are off. The maps are checked even then."""
    if not isinstance(section, dict):
        raise UserError("keys is a section: write [keys] on a line of its own, with usb = true below.")
    devices = {name.strip().lower(): table for name, table in section.items()}
    if len(devices) < len(section):
        raise UserError("Something under [keys] is given twice. Remove one.")
    is_on = boolean("keys.usb", devices.pop("usb", False))
    taught = {device: _taught(device, table) for device, table in devices.items()}
    return taught if is_on else None


def _taught(device: str, table: object) -> dict[str, str]:
    if not re.fullmatch(r"[0-9a-f]{4}:[0-9a-f]{4}(@\S+)?", device) or not isinstance(table, dict):
        raise UserError(
            f"unknown key {shown(f'keys.{device}')}. "
            f'Use usb, or a device such as [keys."0079:0006"]. {_TEACH}'
        )
    where, buttons = f'keys."{device}"', dict[str, str]()
    for name, value in table.items():
        button = choice(f"A button under [{where}]", name, (*CONTROLS, *SEATS))
        for key in value if isinstance(value, list) else [value]:
            key = _key(f"{where}.{button}", key)
            if buttons.setdefault(key, button) != button:
                raise UserError(f"{where} has {key} for both {buttons[key]} and {button}. Remove one.")
    return buttons


def _key(where: str, value: object) -> str:
    text = re.sub("[−–—]", "-", "".join(str(value).lower().split()))
    if (key := re.fullmatch(r"(?:key)?([0-9]{1,3})", text)) and int(key[1]) < _KEY_CODES:
        return f"key{int(key[1])}"
    if (axis := re.fullmatch(r"axis([0-9]{1,2})([-+])", text)) and int(axis[1]) < _AXIS_CODES:
        return f"axis{int(axis[1])}{axis[2]}"
    raise UserError(f'{where} cannot be {shown(value)}. Use a key such as "key288" or "axis1-". {_TEACH}')
