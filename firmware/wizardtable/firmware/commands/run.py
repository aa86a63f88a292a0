"""Plays on a Raspberry Pi's pins and panel."""

import argparse
import contextlib
import gc
import logging
import os
import signal
import sys
import time
from datetime import date
from functools import partial
from pathlib import Path

from wizardtable.firmware.commands import arguments
from wizardtable.firmware.config import folders
from wizardtable.firmware.config.configfile import Config, load_config
from wizardtable.firmware.config.system_language import system_language
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.errors import PinsForbiddenError
from wizardtable.hardware.peripherals import Peripherals
from wizardtable.hardware.power import request_power_off

_HOTSPOT_SOCKET = "/run/wizard-table-hotspot.socket"
# systemd-timesyncd makes this file once it has set the clock. Until then, a Pi's date is a guess.
_SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
_RETRY_SECONDS = 0.1
# How long another thread may hold the GIL while a press waits. The default, 5 ms, adds up as Share starts.
_SWITCH_SECONDS = 0.0002

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser)
    arguments.add_state(parser)


def main(args: argparse.Namespace) -> int:
    config = load_config(args.config, args.board)._replace(system_language=system_language())
    state = args.state or folders.own_state()
    is_waiting = False
    while True:
        try:
            _play(config, state)
            return 0
        except PinsForbiddenError as error:
            # The service starts so early that udev may not have given the devices to their groups yet.
            if "NOTIFY_SOCKET" not in os.environ:
                raise
            if not is_waiting:
                log.warning("Waiting for udev to allow the pins. %s", error)
            is_waiting = True
            time.sleep(_RETRY_SECONDS)


def _today() -> date | None:
    return date.today() if os.path.exists(_SYNCHRONISED) else None


def _play(config: Config, state: Path) -> None:
    with contextlib.ExitStack() as opened:
        # The pins are opened first, so that a PC with no pins fails without making a state folder.
        pins = opened.enter_context(open_pins(config.backend))
        daemon = Daemon(
            config,
            state,
            partial(Peripherals, config.board, pin_factory=pins),
            today=_today,
            power_off=request_power_off,
            open_share=lambda daemon: Share(daemon, _HOTSPOT_SOCKET),
        )
        opened.callback(daemon.close)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: daemon.stop())
        opened.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Garbage collections then skip every object that exists now, and so are too short to delay a press.
        gc.freeze()
        daemon.run()
