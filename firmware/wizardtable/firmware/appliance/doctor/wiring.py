"""Checks of the bus and the panel. They are safe while the service runs."""

import time
from importlib.util import find_spec
from typing import Any, NamedTuple

from wizardtable.firmware.appliance.bootconfig import BOOT_CONFIG, FAST_I2C
from wizardtable.firmware.appliance.doctor.findings import FAIL, NOTE, OK, SKIP, Finding
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.hardware.boards import PanelWiring
from wizardtable.hardware.bus import NO_OPERATION, PanelBus
from wizardtable.hardware.drivers import driver_for
from wizardtable.hardware.errors import HardwareError

# Which controllers give each value of the status byte's low four bits.
_IDENTITIES = {0x08: ("sh1106",), **dict.fromkeys((0x03, 0x06), ("ssd1306", "ssd1309", "ssd1315"))}
_SILENT_PANEL_FIX = """\
Power off, and check its wires: VCC to header pin 1, SDA to 3, SCL to 5, GND to 9.
A 2.42" module with seven pins is on SPI: run `sudo wizard-table install --panel ssd1309 --bus spi`.
Some 2.42" modules that are set for I2C never answer until their diode D2 is bridged."""


def check_bus(machine: Machine, wiring: PanelWiring) -> Finding:
    if machine.stat(wiring.device_file) is None:
        fix = f"Switch {wiring.bus.upper()} on with `sudo raspi-config nonint do_{wiring.bus} 0`, and reboot."
        if (wiring.bus, wiring.port) not in (("i2c", 1), ("spi", 0)):
            fix = (
                f"Add this port's dtoverlay to {BOOT_CONFIG} and reboot, or change panel.port in the config."
            )
        return Finding(FAIL, f"There is no {wiring.device_file}.", fix)
    if wiring.bus == "spi" and not _has_spidev():
        return Finding(FAIL, "Python's spidev is not installed.", "Run `sudo apt install python3-spidev`.")
    return Finding(OK, wiring.device_file)


def _has_spidev() -> bool:
    try:
        return find_spec("spidev") is not None
    except ValueError:  # imported already, without a spec
        return True


def check_speed(machine: Machine, wiring: PanelWiring) -> Finding:
    if wiring.bus == "spi":
        return Finding(OK, "The program sets SPI's speed itself.")
    hz = int.from_bytes(machine.read_bytes(f"/sys/bus/i2c/devices/i2c-{wiring.port}/of_node/clock-frequency"))
    if not hz:
        return Finding(SKIP, "This bus does not report its speed.")
    if hz < FAST_I2C:
        fix = f"Put dtparam=i2c_arm_baudrate={FAST_I2C} in {BOOT_CONFIG}, and reboot."
        return Finding(NOTE, f"{hz // 1000} kHz works, but whole screens change slowly.", fix)
    return Finding(OK, f"{hz // 1000} kHz")


def check_panel(machine: Machine, wiring: PanelWiring, factory: Any) -> Finding:
    if wiring.bus == "spi":
        return Finding(SKIP, "An SPI panel cannot answer. See it work with `wizard-table doctor --buttons`.")
    # A module with a reset pin answers only while something holds that pin high.
    drives_reset = factory is not None and not machine.service_runs
    wiring = wiring if drives_reset else wiring._replace(reset=None)
    answer = _probe(wiring, factory)
    if isinstance(answer, _Answer):
        return _check_identity(wiring.controller, answer)
    if wiring.address is not None:
        other = _probe(wiring._replace(address=None), factory)
        if isinstance(other, _Answer):
            return Finding(
                FAIL,
                f"Nothing answers at 0x{wiring.address:02X}, but something does at 0x{other.address:02X}.",
                f"Put address = 0x{other.address:02X} under [panel] in the config, and restart the service.",
            )
    if machine.stat(wiring.device_file) is None or "permission" in str(answer).lower():
        return Finding(SKIP, f"It cannot be asked until {wiring.device_file} can be used.")
    return Finding(FAIL, f"Nothing answers ({answer}).", _SILENT_PANEL_FIX)


class _Answer(NamedTuple):
    address: int | None
    identity: int | None


def _check_identity(controller: str, answer: _Answer) -> Finding:
    answers = f"It answers at 0x{answer.address:02X}"
    if answer.identity not in _IDENTITIES:
        return Finding(OK, f"{answers}, and does not say which controller it has.")
    likely, *_ = possible = _IDENTITIES[answer.identity]
    if controller in possible:
        return Finding(OK, f"{answers}, as an {controller.upper()} does.")
    return Finding(
        FAIL,
        f"{answers} as an {likely.upper()} does, but the config has an {controller.upper()}.",
        f'If the picture is wrong, put controller = "{likely}" under [panel], and restart the service.',
    )


def _probe(wiring: PanelWiring, factory: Any) -> _Answer | Exception:
    """Sends a command that does nothing, and reads the status."""
    try:
        bus = PanelBus(wiring, factory)
    except HardwareError:  # the check of the pins reports this
        bus = PanelBus(wiring._replace(reset=None), factory)
    try:
        if bus.pins.pulse_reset():
            time.sleep(driver_for(bus).RESET_SECONDS)
        bus.command(NO_OPERATION)
        # Some clones return a random status, so it counts only if three reads agree.
        status, *others = {bus.status() for _ in range(3)}
        return _Answer(bus.wiring.address, None if others or status is None else status & 0x0F)
    except Exception as error:
        return error
    finally:
        bus.disconnect()
        bus.pins.close()
