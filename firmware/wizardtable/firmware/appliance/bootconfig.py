"""Switches the panel's bus on in a Pi's config.txt, in one marked block that can be taken out again."""

import re
from pathlib import Path

from wizardtable.hardware.boards import PanelWiring

BOOT_CONFIG = Path("/boot/firmware/config.txt")
# At a Pi's default of 100 kHz, a whole frame takes a tenth of a second.
FAST_I2C = 400_000

_BEGIN = "# Begin Wizard Table: wizard-table install rewrites these lines"
_END = "# End Wizard Table"
_BLOCK = re.compile(rf"(?:\r?\n)?{_BEGIN}\r?\n.*?{_END}(?:\r?\n|\Z)", re.DOTALL)
_SPEED = re.compile(r"^[ \t]*dtparam=[^#\n]*\bi2c(?:_arm|1)?_baudrate=(\d{1,9})", re.MULTILINE)
_SERIAL_PORT = re.compile(
    r"^[ \t]*(enable_uart=1|dtparam=uart0(=on)?|dtoverlay=(pi3-)?disable-bt)[ \t\r]*(#|$)", re.MULTILINE
)
_FILTER = re.compile(r"^[ \t]*\[([^\]\n]*)\]", re.MULTILINE)


def bus_settings(panel: PanelWiring, boot_config: str) -> list[str]:
    """The config.txt lines that switch the panel's bus on. Empty for a port whose overlay is unknown."""
    if (panel.bus, panel.port) == ("i2c", 1):
        set_elsewhere = _SPEED.search(without_block(boot_config))
        speed = [] if set_elsewhere else [f"dtparam=i2c_arm_baudrate={i2c_speed(boot_config)}"]
        return ["dtparam=i2c_arm=on", *speed]
    if (panel.bus, panel.port) == ("spi", 0):
        return ["dtparam=spi=on"]
    if (panel.bus, panel.port) == ("spi", 1):
        return [f"dtoverlay=spi1-{panel.device + 1}cs"]
    return []


def i2c_speed(boot_config: str) -> int:
    """The I2C speed to use. One already set anywhere in config.txt is kept, since long wires may need it."""
    speeds = _SPEED.findall(without_block(boot_config)) or _SPEED.findall(boot_config)
    return int(speeds[-1]) if speeds else FAST_I2C


def switches_serial_port_on(boot_config: str) -> bool:
    return bool(_SERIAL_PORT.search(boot_config))


def has_block(boot_config: str) -> bool:
    return bool(_BLOCK.search(boot_config))


def with_block(boot_config: str, settings: list[str]) -> str:
    newline = "\r\n" if "\r\n" in boot_config else "\n"
    # Without [all], the settings would fall under a last filter such as [pi5].
    block = newline.join(["", _BEGIN, "[all]", *settings, _END, ""])
    return _BLOCK.sub(block, boot_config) if has_block(boot_config) else boot_config + block


def without_block(boot_config: str) -> str:
    block = _BLOCK.search(boot_config)
    if not block:
        return boot_config
    before, after = boot_config[: block.start()], boot_config[block.end() :]
    if after.strip():
        # Settings added after the block must still start on a new line, and still fall under [all].
        newline = "\r\n" if "\r\n" in boot_config else "\n"
        before += "" if before.endswith("\n") else newline
        before += "" if _FILTER.findall(before)[-1:] in ([], ["all"]) else f"[all]{newline}"
    return before + after
