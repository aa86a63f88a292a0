"""Checks of the Pi itself: model, accounts, storage, power and the service."""

import os
import shlex
import shutil
import stat
from pathlib import Path

from wizardtable.firmware.appliance.doctor.findings import FAIL, NOTE, OK, SKIP, Finding
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.appliance.installation import USER
from wizardtable.firmware.config.folders import SERVICE_STATE
from wizardtable.hardware.backends import pi_model
from wizardtable.hardware.boards import Board

INSTALL = "`sudo wizard-table install`"
_READ_LOG = "Read why with `journalctl -u wizard-table -b`."
_MIN_FREE_BYTES = 1_000_000
_UNDERVOLTAGE_NOW, _UNDERVOLTAGE_SINCE_BOOT = 0x1, 0x10000


def check_model(machine: Machine) -> Finding:
    name = machine.read("/proc/device-tree/model")
    if name.startswith("Raspberry Pi"):
        return Finding(OK, name)
    if model := pi_model():
        return Finding(OK, f"Raspberry Pi {model}")
    return Finding(FAIL, "This is not a Raspberry Pi.", "To play on this computer, use `wizard-table sim`.")


def check_groups(machine: Machine, board: Board) -> Finding:
    """Checks the device groups, and that this user is in them. The service gets its own from its unit."""
    ids = {name: machine.number_of(name, "/etc/group") for name in ("gpio", "i2c", "spi")}
    if absent := [name for name, number in ids.items() if number is None]:
        return Finding(FAIL, f"These groups do not exist: {', '.join(absent)}.", f"Run {INSTALL}.")
    devices = {board.panel.device_file: board.panel.bus} | dict.fromkeys(
        machine.find("/dev/gpiochip*"), "gpio"
    )
    for device, group in devices.items():
        found = machine.stat(device)
        if found and not (found.st_mode & stat.S_IWOTH or _group_writes(found, ids[group])):
            return Finding(
                FAIL,
                f"The {group} group may not use {device}.",
                "Restore Raspberry Pi OS's udev rules with "
                "`sudo apt install --reinstall raspberrypi-sys-mods`, and reboot.",
            )
    needed = ("gpio", board.panel.bus)
    missing = [name for name in needed if machine.user_id != 0 and ids[name] not in machine.group_ids]
    if missing:
        fix = f"Run `sudo usermod -aG {','.join(missing)} $USER`, and log in again."
        return Finding(FAIL, f"You are not in {' or '.join(missing)}.", fix)
    return Finding(OK, f"You may use {' and '.join(needed)}.")


def _group_writes(found: os.stat_result, group: int | None) -> bool:
    return found.st_gid == group and bool(found.st_mode & stat.S_IWGRP)


def check_state(machine: Machine, state: Path) -> Finding:
    nearest = next(folder for folder in (state, *state.parents) if machine.stat(folder))
    located = machine.locate(nearest)
    if not located.is_dir():
        return Finding(
            FAIL, f"{nearest} is a file, not a folder.", "Move it away, or choose another --state."
        )
    if "ro" in _mount_of(machine, state)[1]:
        fix = "Reboot. If it stays read-only the card is failing: copy the games off, and replace it."
        return Finding(FAIL, f"{state} is on a read-only disk.", fix)
    free = shutil.disk_usage(located).free
    if free < _MIN_FREE_BYTES:
        fix = "Make room, for example with `sudo apt clean` and `sudo journalctl --vacuum-size=20M`."
        return Finding(FAIL, f"The disk that holds {state} is full.", fix)
    if state == SERVICE_STATE:
        # systemd makes this folder itself, so only one that exists can be wrong.
        owner = machine.number_of(USER, "/etc/passwd")
        inside = (machine.stat(state), machine.stat(state / "games"))
        if owner is not None and any(found and found.st_uid != owner for found in inside):
            fix = f"Run `sudo chown -R {USER}: {state}`."
            return Finding(FAIL, f"{state} does not all belong to the service.", fix)
    elif not os.access(located, os.W_OK | os.X_OK):
        fix = f"Choose another --state, or run `sudo install -d -o $USER {shlex.quote(str(state))}`."
        return Finding(FAIL, f"You may not write to {nearest}.", fix)
    made = "" if nearest == state else " is made at the first start, and"
    return Finding(OK, f"{state}{made} has {free // 1_000_000:,} MB free.")


def check_overlay(machine: Machine, state: Path) -> Finding:
    kind = _mount_of(machine, state)[0]
    if kind == "overlay":
        fix = "Switch it off with `sudo raspi-config nonint do_overlayfs 1`, and reboot."
        return Finding(FAIL, "Games are on an overlay file system, and vanish at each reboot.", fix)
    if kind in ("tmpfs", "ramfs"):
        return Finding(
            FAIL, "Games are kept in memory, and vanish at each reboot.", "Choose another --state."
        )
    return Finding(OK, f"None: games are on {kind}.") if kind else Finding(SKIP, "Mounts cannot be listed.")


def _mount_of(machine: Machine, path: Path) -> tuple[str, list[str]]:
    """The type and options of the file system that holds the path: the deepest mount, and then the latest."""
    kind, options, depth = "", [], 0
    for fields in map(str.split, machine.read("/proc/mounts").splitlines()):
        if len(fields) >= 4:
            point = Path(fields[1].replace("\\040", " "))
            if path.is_relative_to(point) and len(point.parts) >= depth:
                kind, options, depth = fields[2], fields[3].split(","), len(point.parts)
    return kind, options


def check_power(machine: Machine) -> Finding:
    flags = _throttle_flags(machine)
    if flags is None:
        return Finding(SKIP, "This machine does not report undervoltage.")
    if flags & (_UNDERVOLTAGE_NOW | _UNDERVOLTAGE_SINCE_BOOT):
        when = "now" if flags & _UNDERVOLTAGE_NOW else "at some time since boot"
        fix = "Use a stronger supply or power bank, and a short, thick cable."
        return Finding(FAIL, f"Undervoltage {when}. It resets panels and damages cards.", fix)
    return Finding(OK, "No undervoltage.")


def _throttle_flags(machine: Machine) -> int | None:
    if machine.find("/dev/vcio*") or machine.stat("/dev/vchiq"):
        try:
            return int(machine.ask("vcgencmd", "get_throttled").partition("=")[2], 16)
        except ValueError:
            pass
    # vcgencmd needs the video group. The kernel's sensor does not, but misses past undervoltage.
    for name in machine.find("/sys/class/hwmon/*/name"):
        if machine.read(name) == "rpi_volt":
            return int(machine.read(name.removesuffix("name") + "in0_lcrit_alarm") == "1")
    return None


def check_service(machine: Machine) -> Finding:
    service = machine.service
    if service.get("LoadState") == "masked":
        return Finding(FAIL, "It is masked.", f"Run `sudo systemctl unmask wizard-table`, then {INSTALL}.")
    if service.get("LoadState") != "loaded":
        return Finding(FAIL, "It is not installed, so the Pi will not boot into the game.", f"Run {INSTALL}.")
    if service.get("ActiveState") == "failed" or service.get("SubState", "").startswith("auto-restart"):
        return Finding(FAIL, "It fails when it starts.", _READ_LOG)
    if service.get("UnitFileState") != "enabled":
        return Finding(FAIL, "It does not start at boot.", "Run `sudo systemctl enable --now wizard-table`.")
    if not machine.service_runs:
        return Finding(FAIL, "It is stopped.", "Run `sudo systemctl start wizard-table`.")
    restarts = service.get("NRestarts", "0")
    if service["ActiveState"] != "active":
        return Finding(NOTE if restarts == "0" else FAIL, "It has not drawn its first frame.", _READ_LOG)
    if restarts != "0":
        return Finding(NOTE, f"It is running, and has been restarted after a fault ({restarts}×).", _READ_LOG)
    return Finding(OK, "It is running, and starts at boot.")
