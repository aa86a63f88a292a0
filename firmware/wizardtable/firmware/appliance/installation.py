"""What `install` puts on a Pi, and `uninstall` takes off again."""

import os
from pathlib import Path

from wizardtable.firmware.appliance import bootconfig, hotspot
from wizardtable.firmware.appliance.bootconfig import BOOT_CONFIG, FAST_I2C
from wizardtable.firmware.appliance.generated_config import Flags, describe, flags_behind
from wizardtable.firmware.appliance.target import Target
from wizardtable.firmware.appliance.units import SCRIPT_VENV, SERVICE, UNITS, running_program, unit_text
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.config.folders import SERVICE_CONFIG, SERVICE_STATE, last_installed
from wizardtable.firmware.errors import UserError
from wizardtable.hardware.boards import Board, PanelWiring

USER = "wizard-table"
UNIT_FOLDER = Path("/etc/systemd/system")
BOOT_LINK = UNIT_FOLDER / "multi-user.target.wants" / SERVICE
KEYS_DROP_IN = UNIT_FOLDER / f"{SERVICE}.d/usb-keys.conf"
COMMAND_LINK = Path("/usr/local/bin/wizard-table")
ACCOUNTS = Path("/etc/sysusers.d/wizard-table.conf")
MODULES = Path("/etc/modules-load.d/wizard-table.conf")
WIFI_SETTINGS = Path("/etc/NetworkManager/conf.d/wizard-table.conf")

_ACCOUNTS_TEXT = f"""\
u {USER} - "Wizard Table" {SERVICE_STATE}
g gpio -
g i2c -
g spi -
m {USER} gpio
m {USER} i2c
m {USER} spi
"""
_KEYS_TEXT = """\
# `wizard-table install` keeps this file here while the config has usb = true under [keys].
[Service]
SupplementaryGroups=input
DeviceAllow=char-input r
"""
_WIFI_TEXT = """\
# Wi-Fi power saving holds some packets back for a second or more, and a phone's slap that late is dropped.
[connection-wizard-table]
wifi.powersave=2
"""


def install(target: Target, flags: Flags) -> None:
    if target.is_live and not target.exists(BOOT_CONFIG):
        raise UserError(
            f"This is not Raspberry Pi OS: it has no {BOOT_CONFIG}. On a PC, use `wizard-table sim`."
        )
    _require_root(target, "install")
    program = running_program()
    units = {name: unit_text(name, program) for name in UNITS}

    # The config goes first, so that a faulty one stops the install before any change.
    board = _settle_config(target, flags)
    boot_changed = _switch_bus_on(target, board.panel)
    # It counts from the next boot, since restarting NetworkManager would cut off whoever is installing.
    target.write(WIFI_SETTINGS, _WIFI_TEXT)
    target.write(ACCOUNTS, _ACCOUNTS_TEXT)
    target.run("systemd-sysusers", str(ACCOUNTS))
    if target.is_link(COMMAND_LINK) or not target.exists(COMMAND_LINK):
        target.link(COMMAND_LINK, program)
    for name, text in units.items():
        target.write(UNIT_FOLDER / name, text)
    _allow_keys(target, board.usb_keys is not None)
    target.link(BOOT_LINK, UNIT_FOLDER / SERVICE)
    # People often reboot a Pi by pulling its plug, which would lose what is not yet on the card.
    target.run("sync")

    needs_reboot = boot_changed or not os.path.exists(board.panel.device_file)
    target.systemctl("daemon-reload")
    target.systemctl("try-restart" if needs_reboot else "restart", SERVICE)
    if target.is_live:
        next_step = "To start playing: sudo reboot" if needs_reboot else "It is running."
        print(f"Wizard Table is installed for {describe(board)}. {next_step}")
    else:
        print(f"That is for {describe(board)}.")


def uninstall(target: Target) -> None:
    _require_root(target, "uninstall")
    if installed := [name for name in UNITS if target.exists(UNIT_FOLDER / name)]:
        target.systemctl("stop", *installed)
    for path in (BOOT_LINK, *(UNIT_FOLDER / name for name in UNITS), ACCOUNTS, MODULES, WIFI_SETTINGS):
        target.remove(path)
    _allow_keys(target, False)
    target.systemctl("daemon-reload")
    if (boot_config := target.read(BOOT_CONFIG)) is not None:
        target.write(BOOT_CONFIG, bootconfig.without_block(boot_config))
    if not target.is_staged and hotspot.has_profile():
        target.run("nmcli", "connection", "delete", "id", hotspot.PROFILE)
    _remove_user(target)

    target.remove(last_installed(SERVICE_CONFIG))
    if flags_behind(target.read(SERVICE_CONFIG)) is None:
        print(f"Kept {target.locate(SERVICE_CONFIG)}, which has been edited.")
    else:
        target.remove(SERVICE_CONFIG)
        target.remove_if_empty(SERVICE_CONFIG.parent)
    # The program goes last, so that an uninstall which fails can be run again.
    if target.is_link(COMMAND_LINK):
        target.remove(COMMAND_LINK)
    for folder in (SCRIPT_VENV.with_name("new"), SCRIPT_VENV.with_name("old"), SCRIPT_VENV):
        target.remove(folder)
    target.remove_if_empty(SCRIPT_VENV.parent)
    if target.exists(SERVICE_STATE):
        print(f"Kept the games in {target.locate(SERVICE_STATE)}.")


def _require_root(target: Target, command: str) -> None:
    if target.is_live and os.geteuid() != 0:
        raise UserError(
            f"wizard-table {command} needs root: run it with sudo, or add --dry-run to look first."
        )


def _settle_config(target: Target, flags: Flags) -> Board:
    """Writes the config unless it has been edited, and returns its board. Raises UserError if faulty."""
    text = target.read(SERVICE_CONFIG)
    if installed := flags_behind(text):
        wanted = flags.over(installed)
        board, text = wanted.to_board(), wanted.text()
        target.write(SERVICE_CONFIG, text)
    else:
        path = target.locate(SERVICE_CONFIG)
        config = load_config(path, None)
        board = config.board
        print(f"Kept {path}, which has been edited.", *flags.unmet_by(config), sep="\n")
    target.write(last_installed(SERVICE_CONFIG), text or "")
    return board


def _switch_bus_on(target: Target, panel: PanelWiring) -> bool:
    """Enables the panel's bus and its driver at boot, and returns whether config.txt changed."""
    # The unit allows devices by their driver's name, so the driver must be loaded before it starts.
    target.write(MODULES, "i2c-dev\n" if panel.bus == "i2c" else "spidev\n")
    boot_config = target.read(BOOT_CONFIG)
    settings = bootconfig.bus_settings(panel, boot_config or "")
    if not settings:
        print(f"Switch {panel.device_file} on yourself, with the overlay for its pins in {BOOT_CONFIG}.")
    if boot_config is None:
        if settings:
            print(f"There is no {target.locate(BOOT_CONFIG)}. On the Pi it needs: {' and '.join(settings)}")
        return False
    if panel.bus == "i2c" and (speed := bootconfig.i2c_speed(boot_config)) != FAST_I2C:
        print(f"Kept the I2C speed of {speed} in {BOOT_CONFIG}. The panel is made for {FAST_I2C}.")
    return target.write(BOOT_CONFIG, bootconfig.with_block(boot_config, settings))


def _allow_keys(target: Target, is_wanted: bool) -> None:
    if is_wanted:
        target.write(KEYS_DROP_IN, _KEYS_TEXT)
    elif target.exists(KEYS_DROP_IN):
        target.remove(KEYS_DROP_IN)
        target.remove_if_empty(KEYS_DROP_IN.parent)


def _remove_user(target: Target) -> None:
    accounts = (target.read(Path("/etc/passwd")) or "").splitlines()
    if any(line.startswith(f"{USER}:") for line in accounts):
        if target.exists(SERVICE_STATE):
            # Otherwise the next account to get the same number would own the games.
            target.run("chown", "-R", "root:root", str(SERVICE_STATE))
        target.run("userdel", USER)
