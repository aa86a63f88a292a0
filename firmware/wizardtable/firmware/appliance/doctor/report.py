"""Runs every check, in an order that shows a cause before its effects."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wizardtable.firmware.appliance.doctor import pins, system, wifi, wiring
from wizardtable.firmware.appliance.doctor.findings import FAIL, SKIP, Finding
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.config.configfile import Config
from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.errors import HardwareError


def examine(
    machine: Machine, config: Config, state: Path, factory: Any = None
) -> Iterator[tuple[str, Finding]]:
    """Yields each topic and finding. The daemon lends its pin `factory`, which a second one could disturb."""
    board = config.board
    model = system.check_model(machine)
    yield "Pi", model
    yield "groups", system.check_groups(machine, board)
    with contextlib.ExitStack() as opened:
        try:
            factory = factory or opened.enter_context(open_pins(config.backend))
        except HardwareError as error:
            cause, _, fix = str(error).partition(". ")
            yield "back end", Finding(FAIL, f"{cause}.", fix)
            yield "pins", Finding(SKIP, "They cannot be checked without a back end.")
        else:
            yield "back end", pins.check_backend(machine, factory)
            for finding in pins.check_pins(machine, board, factory):
                yield "pins", finding
        if board.usb_keys is not None:
            yield "keys", pins.check_keys(machine)
        yield "bus", wiring.check_bus(machine, board.panel)
        yield "bus speed", wiring.check_speed(machine, board.panel)
        if factory is None and model.verdict == FAIL:
            # On a PC, the I2C buses lead to its own chips, which must not be probed.
            yield "panel", Finding(SKIP, "Only a Pi's bus is called.")
        else:
            yield "panel", wiring.check_panel(machine, board.panel, factory)
    yield "state folder", system.check_state(machine, state)
    yield "overlay", system.check_overlay(machine, state)
    yield "power", system.check_power(machine)
    yield "service", system.check_service(machine)
    yield "own Wi-Fi", wifi.check_hotspot(machine)
