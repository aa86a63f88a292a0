"""Reads one value of the config as people type it, or raises a UserError that says what is allowed."""

from collections.abc import Sequence

from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import PINS

A_PIN = "a BCM pin number from 2 to 27 (not the pin's place on the header)"


def choice(key: str, value: object, choices: Sequence[str]) -> str:
    if isinstance(value, str):
        for name in choices:
            if _letters(value) == _letters(name):
                return name
    raise UserError(f"{key} cannot be {shown(value)}. Use one of {', '.join(choices)}.")


def _letters(name: str) -> str:
    """The letters and digits, in lower case, so that "RPi.GPIO" matches "rpigpio" and dashes may vary."""
    return "".join(filter(str.isalnum, name.lower()))


def number(key: str, value: object, allowed: Sequence[int], advice: str | None = None) -> int:
    read = value
    if isinstance(value, str):
        text = value.strip().lower()
        try:
            read = int(text.removeprefix("gpio") if allowed is PINS else text, 16 if "x" in text else 10)
        except ValueError:
            read = None
    if type(read) is int and read in allowed:
        return read
    advice = advice or f"a whole number from {allowed[0]} to {allowed[-1]}"
    raise UserError(f"{key} cannot be {shown(value)}. Use {advice}.")


def boolean(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise UserError(f"{key} cannot be {shown(value)}. Use true or false.")
    return value


def optional_pin(key: str, value: object) -> int | None:
    return None if value is None or value is False else number(key, value, PINS, f"{A_PIN}, or false")


def shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a section"
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large"
    text = repr(value) if isinstance(value, str) else str(value).lower()
    return text if len(text) <= 40 else f"{text[:40]}…"
