"""Teaches Wizard Table a USB device: press its keys as they are asked for, and the config is printed."""

import argparse
import contextlib
import os
from collections.abc import Sequence
from queue import SimpleQueue
from typing import NamedTuple

from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.config.folders import SERVICE_CONFIG
from wizardtable.firmware.config.values import choice
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import CONTROLS, SEATS
from wizardtable.hardware.keydevice import KeyDevice
from wizardtable.hardware.usbkeys import KeyDevices, event_files


class Key(NamedTuple):
    device: str
    key: str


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
    presses = SimpleQueue[Key]()
    with contextlib.closing(_listen(presses)):
        learnt = _ask_for(buttons, presses)
    if not learnt:
        raise UserError("No key was pressed.")
    print(f"\n# Put this in {SERVICE_CONFIG}, then run: sudo wizard-table install\n[keys]\nusb = true")
    for device in dict.fromkeys(key.device for key in learnt):
        print(f'\n[keys."{device}"]')
        print(
            *(f'{button} = "{key.key}"' for key, button in learnt.items() if key.device == device), sep="\n"
        )
    return 0


def _listen(presses: SimpleQueue[Key]) -> KeyDevices:
    def on_key(device: KeyDevice, key: str, _: str, down: bool) -> None:
        if down:
            presses.put(Key(device.id, key))

    files = event_files()
    if not files:
        raise UserError("No keys are plugged in. Plug the device in, and run this again.")
    if not any(os.access(path, os.R_OK) for path in files):
        raise UserError("You may not read the keys. Run this with sudo, or join the input group.")
    return KeyDevices(lambda device: {key: key for key in device.keys}, on_key)


def _ask_for(buttons: Sequence[str], presses: SimpleQueue[Key]) -> dict[Key, str]:
    learnt: dict[Key, str] = {}
    print("A key that you have given already skips a button, and Ctrl-C skips the rest.")
    with contextlib.suppress(KeyboardInterrupt):
        for button in buttons:
            print(f"Press {button}: ", end="", flush=True)
            key = presses.get()
            print("skipped" if key in learnt else f"{key.key} on {key.device}")
            learnt.setdefault(key, button)
    return learnt
