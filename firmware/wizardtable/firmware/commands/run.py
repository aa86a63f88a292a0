"""Plays on a Raspberry Pi's pins and panel."""

import argparse
import contextlib
import gc
import logging
import os
import re
import signal
import sys
import time
from datetime import date
from functools import partial
from pathlib import Path

from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.check_up import check_up, doctors_faults
from wizardtable.firmware.config import folders
from wizardtable.firmware.config.configfile import Config, load_config
from wizardtable.firmware.config.system_language import system_language
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.failure import show_failure
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.play.language import stored_language, use_language
from wizardtable.firmware.storage.settingsfile import SETTINGS
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.errors import HardwareError, PinsForbiddenError
from wizardtable.hardware.peripherals import Peripherals
from wizardtable.hardware.power import request_power_off

_HOTSPOT_SOCKET = "/run/wizard-table-hotspot.socket"
# systemd-timesyncd makes this file once it has set the clock. Until then, a Pi's date is a guess.
_SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
_RETRY_SECONDS, _UDEV_TRIES = 0.1, 200
# How long another thread may hold the GIL while a press waits. The default, 5 ms, adds up as Share starts.
_SWITCH_SECONDS = 0.0002

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser)
    arguments.add_state(parser)


def main(args: argparse.Namespace) -> int:
    state, config = args.state or folders.own_state(), None
    with contextlib.ExitStack() as opened:
        try:
            config = load_config(args.config, args.board)._replace(system_language=system_language())
            daemon = _open(config, state, opened)
        except Exception as error:
            # At a terminal the error can be read, and the panel may be the service's.
            if _is_the_service():
                opened.close()
                _explain(error, config or _last_installed(args), state)
            raise
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: daemon.stop())
        opened.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_SECONDS)
        # Garbage collections then skip every object that exists now, and so are too short to delay a press.
        gc.freeze()
        daemon.run()
    return 0


def _is_the_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def _today() -> date | None:
    return date.today() if os.path.exists(_SYNCHRONISED) else None


def _open(config: Config, state: Path, opened: contextlib.ExitStack) -> Daemon:
    """Opens the device. The service starts so early that it may have to wait for udev to allow the pins."""
    for attempt in range(_UDEV_TRIES if _is_the_service() else 0):
        try:
            return _open_once(config, state, opened)
        except PinsForbiddenError as error:
            opened.close()
            if attempt == 0:
                log.warning("Waiting for udev to allow the pins. %s", error)
            time.sleep(_RETRY_SECONDS)
    return _open_once(config, state, opened)


def _open_once(config: Config, state: Path, opened: contextlib.ExitStack) -> Daemon:
    # The pins are opened first, so that a PC with no pins fails without making a state folder.
    pins = opened.enter_context(open_pins(config.backend))
    daemon = Daemon(
        config,
        state,
        partial(Peripherals, config.board, pin_factory=pins),
        today=_today,
        power_off=request_power_off,
        check_up=lambda: check_up(state, doctors_faults(config, state, pins)),
        open_share=lambda daemon: Share(daemon, _HOTSPOT_SOCKET),
    )
    opened.callback(daemon.close)
    return daemon


def _last_installed(args: argparse.Namespace) -> Config | None:
    """The config that `install` last accepted, if there is one."""
    with contextlib.suppress(UserError):
        return load_config(args.config and folders.last_installed(args.config), args.board)
    return None


def _explain(error: Exception, config: Config | None, state: Path) -> None:
    if config:
        is_foreseen = isinstance(error, UserError | HardwareError)
        reason = str(error) if is_foreseen else repr(error)
        log.error("Cannot start: %s", reason)
        use_language(stored_language(state / SETTINGS), config)
        # So that stopping the service blanks the panel.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # A file's folder would take most of the first page.
        show_failure(config, re.sub(r"^/\S+/(?=\S+: )", "", reason))
