"""Checks of the back end, the pins and the keys. They claim nothing, so the service may be running."""

from typing import Any

from wizardtable.firmware.appliance.bootconfig import BOOT_CONFIG, switches_serial_port_on
from wizardtable.firmware.appliance.doctor.findings import FAIL, NOTE, OK, SKIP, Finding
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.appliance.doctor.system import INSTALL
from wizardtable.firmware.appliance.installation import KEYS_DROP_IN
from wizardtable.hardware import backends
from wizardtable.hardware.backends import BACKENDS, DEFAULT_BACKEND_FIX, LGPIO_PROGRAM, OUR_PROGRAM
from wizardtable.hardware.boards import Board

_ONE_WIRE_PIN = 4
_SERIAL_PINS = (14, 15)


def check_backend(machine: Machine, factory: Any) -> Finding:
    name = backends.backend_of(factory)
    if name not in BACKENDS:
        return Finding(NOTE, f"{name}, as GPIOZERO_PIN_FACTORY asks")
    if name != "rpigpio":
        return Finding(OK, f"{name}, on /dev/gpiochip{factory.chip}")
    if backends.is_rpi_lgpio():
        return Finding(OK, "RPi.GPIO, as rpi-lgpio provides it")
    if machine.read("/proc/device-tree/model").startswith("Raspberry Pi 5"):
        return Finding(FAIL, "RPi.GPIO does not work on a Pi 5.", DEFAULT_BACKEND_FIX)
    return Finding(OK, "RPi.GPIO")


def check_pins(machine: Machine, board: Board, factory: Any) -> list[Finding]:
    uses = board.pin_uses()
    warnings = _check_serial_port(machine, uses)
    holders = backends.pin_holders(factory, [pin for pin, _ in uses])
    if holders is None:
        if not machine.find("/sys/bus/w1/devices/w1_bus_master*") or _ONE_WIRE_PIN not in dict(uses):
            return [Finding(SKIP, "The kernel cannot be asked who holds them."), *warnings]
        holders = {_ONE_WIRE_PIN: "onewire"}
    service = (OUR_PROGRAM, LGPIO_PROGRAM) if machine.service.get("ActiveState") == "active" else ()
    held: dict[str, list[str]] = {}
    for pin, use in uses:
        if pin in holders and holders[pin] not in service:
            held.setdefault(holders[pin], []).append(f"{pin} ({use})")
    failures = [
        Finding(FAIL, f"Held by {holder}: GPIO {', '.join(pins)}.", backends.how_to_free(holder))
        for holder, pins in held.items()
    ]
    return failures + warnings or [Finding(OK, "The service has them." if holders else "All are free.")]


def _check_serial_port(machine: Machine, uses: list[tuple[int, str]]) -> list[Finding]:
    """Warns if the serial port shares a pin. The kernel reports its pins as free, and hands them over."""
    shared = [f"{pin} ({use})" for pin, use in uses if pin in _SERIAL_PINS]
    # On a Pi 5, serial0 is the separate debug connector, and the port on the header is ttyAMA0.
    is_pi_5 = machine.read("/proc/device-tree/model").startswith("Raspberry Pi 5")
    is_on = machine.stat("/dev/ttyAMA0" if is_pi_5 else "/dev/serial0") is not None
    if not shared or not (is_on or switches_serial_port_on(machine.read(str(BOOT_CONFIG)))):
        return []
    text = f"The serial port is on GPIO {', '.join(shared)} too, and drives 14 while the Pi starts."
    fix = "Switch Serial Port off under Interface Options in `sudo raspi-config`, and reboot."
    return [Finding(NOTE, text, fix)]


def check_keys(machine: Machine) -> Finding:
    if machine.stat(KEYS_DROP_IN) is None:
        return Finding(
            FAIL, "The config switches USB keys on, but the service may not read them.", f"Run {INSTALL}."
        )
    return Finding(OK, "The service may read USB keys.")
