"""Check a Raspberry Pi, and say how to fix what is wrong. Exits with 1 if a check fails."""

import argparse
import logging
import os
import signal
from functools import partial
from pathlib import Path

from wizardtable.firmware.appliance.doctor.buttons import ButtonTest
from wizardtable.firmware.appliance.doctor.findings import FAIL, OK, Finding
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.appliance.doctor.report import examine
from wizardtable.firmware.config.configfile import Config, load_config
from wizardtable.firmware.config.folders import SERVICE_CONFIG, SERVICE_STATE, own_state
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.peripherals import Peripherals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--buttons", action="store_true", help="draw a test pattern, and light each button as it is pressed"
    )
    parser.add_argument("--board", choices=BOARDS, help="default: the config's board, or table")
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"default: {SERVICE_CONFIG}, if it exists"
    )
    parser.add_argument(
        "--state", type=Path, metavar="DIR", help=f"default: {SERVICE_STATE} once installed, or else your own"
    )


def main(args: argparse.Namespace) -> int:
    machine = Machine()
    installed = machine.stat(SERVICE_CONFIG) is not None
    path = args.config or (machine.locate(SERVICE_CONFIG) if installed else None)
    try:
        config = load_config(path, args.board)
        verdict = Finding(OK, f"{config.board.name}, from {path}" if path else config.board.name)
    except UserError as error:
        if args.config or args.buttons:
            raise
        config = load_config(None, args.board)
        verdict = Finding(FAIL, str(error), f"Edit that file. The checks below assume {config.board.name}.")
    if args.buttons:
        return _test_buttons(machine, config)

    state = args.state or (SERVICE_STATE if installed or machine.stat(SERVICE_STATE) else own_state())
    print(verdict.describe("board"))
    failures = int(verdict.verdict == FAIL)
    for topic, finding in examine(machine, config, Path(os.path.realpath(state))):
        print(finding.describe(topic), flush=True)
        failures += finding.verdict == FAIL
    print(f"\n{failures} failed. Start with the first." if failures else "\nNothing failed.")
    return int(failures > 0)


def _test_buttons(machine: Machine, config: Config) -> int:
    # RPi.GPIO would not notice that the pins are taken.
    if machine.service_runs:
        raise UserError(
            "The service holds the pins. Free them with `sudo systemctl stop wizard-table`; "
            "afterwards, `sudo systemctl start wizard-table` resumes the game."
        )
    # The test prints the panel's faults in its own words.
    logging.getLogger("wizardtable.hardware.panel").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return ButtonTest(partial(Peripherals, config.board, backend=config.backend)).run()
