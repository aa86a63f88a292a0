"""Teaches Wizard Table a USB device: press its keys as they are asked for, and the config is printed."""

import argparse
import contextlib
import os
from collections.abc import Sequence
from queue import Empty, SimpleQueue
from typing import NamedTuple

from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.config.folders import SERVICE_CONFIG
from wizardtable.firmware.config.values import choice
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import CONTROLS, SEATS
from wizardtable.hardware.keydevice import KeyDevice
from wizardtable.hardware.keymaps import MODIFIERS, NUM_LOCK
from wizardtable.hardware.usbkeys import KeyDevices, event_files

# Keys that follow a release this closely come from the same press, as the second 0 of a pad's 00 does.
_QUIET_SECONDS = 0.1


class Key(NamedTuple):
    device: KeyDevice
    name: str

    def is_same(self, other: "Key") -> bool:
        """Whether the config would give both keys the same device and name."""
        return (self.device.id_at_port, self.name) == (other.device.id_at_port, other.name)


class Listener:
    """Listens to every key of every input device."""

    def __init__(self) -> None:
        files = event_files()
        if not files:
            raise UserError("No keys are plugged in. Plug the device in, and run this again.")
        if not any(os.access(path, os.R_OK) for path in files):
            raise UserError("You may not read the keys. Run this with sudo, or join the input group.")
        self._moves = SimpleQueue[tuple[Key, bool]]()
        self._found: list[KeyDevice] = []
        self._devices = KeyDevices(
            self._select_keys, lambda device, name, _, down: self._moves.put((Key(device, name), down))
        )

    def next_press(self) -> Key:
        """Waits for a press. If it sends several keys, returns the first that is not Shift or the like."""
        keys: list[Key] = []
        is_released = False
        with contextlib.suppress(Empty):
            while True:
                key, down = self._moves.get(timeout=_QUIET_SECONDS if is_released else None)
                if down:
                    keys.append(key)
                if keys and key == keys[0]:
                    is_released = not down
        return min(keys, key=lambda key: key.name in MODIFIERS)

    def section_of(self, device: KeyDevice) -> str:
        """The device's name in the config, with its USB port if another of the same model is plugged in."""
        has_twin = any(
            (other.id, other.keys) == (device.id, device.keys) and other.id_at_port != device.id_at_port
            for other in self._found
        )
        return device.id_at_port if has_twin else device.id

    def close(self) -> None:
        self._devices.close()

    def _select_keys(self, device: KeyDevice) -> dict[str, str]:
        self._found.append(device)
        # Some pads send Num Lock round every digit, so it can never stand for a button.
        return {name: name for name in device.keys - {NUM_LOCK}}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "buttons", nargs="*", metavar="BUTTON", help="such as ok or seat1 (default: every button, in turn)"
    )


def main(args: argparse.Namespace) -> int:
    every = (*CONTROLS, *SEATS)
    buttons = list(dict.fromkeys(choice("A button", name, every) for name in args.buttons)) or every
    if Machine().service_runs:
        raise UserError(
            "The service may be holding the keys. Stop it with `sudo systemctl stop wizard-table`."
        )
    with contextlib.closing(Listener()) as listener:
        learnt = _ask_for(buttons, listener)
    if not learnt:
        raise UserError("No key was pressed.")
    sections: dict[str, list[str]] = {} if _are_keys_on() else {"keys": ["usb = true"]}
    for button, key in learnt.items():
        section = f'keys."{listener.section_of(key.device)}"'
        sections.setdefault(section, []).append(f'{button} = "{key.name}"')
    print(f"\n# Put this in {SERVICE_CONFIG}, then run: sudo wizard-table install")
    for section, lines in sections.items():
        print(f"\n[{section}]", *lines, sep="\n")
    return 0


def _ask_for(buttons: Sequence[str], listener: Listener) -> dict[str, Key]:
    learnt: dict[str, Key] = {}
    print("A key that you have given already skips a button, and Ctrl-C skips the rest.")
    with contextlib.suppress(KeyboardInterrupt):
        for button in buttons:
            print(f"Press {button}: ", end="", flush=True)
            key = listener.next_press()
            if earlier := [name for name, known in learnt.items() if known.is_same(key)]:
                print(f"skipped, since that key is {earlier[0]}")
            else:
                learnt[button] = key
                print(f"{key.name} on {listener.section_of(key.device)}")
    return learnt


def _are_keys_on() -> bool:
    """Whether the service's config has USB keys on. If so, printing a second [keys] would break its TOML."""
    try:
        return load_config(SERVICE_CONFIG, None).board.usb_keys is not None
    except UserError:
        return False
