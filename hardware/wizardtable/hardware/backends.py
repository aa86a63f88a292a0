"""Chooses and opens the library that gpiozero reaches the pins through."""

import contextlib
import importlib
import os
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

from wizardtable.hardware import chips
from wizardtable.hardware.errors import HardwareError, PinsForbiddenError

# In order of preference. Only the first uses no CPU while no button is pressed.
BACKENDS = ("periphery", "lgpio", "rpigpio")
LGPIO_PROGRAM, OUR_PROGRAM = "a program that uses lgpio", "Wizard Table"
_VENV_FIX = "and use a venv made with --system-site-packages."
_NOT_INSTALLED = {
    "periphery": "python-periphery is not installed. Run `sudo ./install.sh` again, or use pip.",
    "lgpio": f"lgpio is not installed. Run `sudo apt install python3-lgpio`, {_VENV_FIX}",
    # rpi-lgpio replaces RPi.GPIO. The original has no edge detection on new kernels, and fails on a Pi 5.
    "rpigpio": f"RPi.GPIO is not installed. Run `sudo apt install python3-rpi-lgpio`, {_VENV_FIX}",
}
_GROUP_FIX = "Join the gpio group with `sudo usermod -aG gpio $USER`, and log in again."
DEFAULT_BACKEND_FIX = "Remove the backend line from the config."


@contextlib.contextmanager
def open_pins(backend: str | None = None) -> Iterator[Any]:
    """Opens a gpiozero pin factory. GPIOZERO_PIN_FACTORY overrides `backend`."""
    from gpiozero import Device

    name = os.environ.get("GPIOZERO_PIN_FACTORY", "").strip().lower() or backend
    if Device.pin_factory is None and name in (None, *BACKENDS):
        with contextlib.closing(_open_own(name)) as factory:
            yield factory
        return
    try:
        Device.ensure_pin_factory()
    except Exception as error:
        raise HardwareError(f"GPIOZERO_PIN_FACTORY={name} cannot be used: {error}. Unset it.") from error
    yield Device.pin_factory


def pi_model() -> str | None:
    """The model of this Pi, such as "Zero2W" or "4B", or None on any other computer."""
    from gpiozero.exc import PinUnknownPi
    from gpiozero.pins import local, pi

    try:
        return str(pi.PiBoardInfo.from_revision(local.get_pi_revision()).model)
    except (PinUnknownPi, OSError, ValueError):
        return None


def backend_of(factory: Any) -> str:
    return type(factory).__module__.rpartition(".")[2].removesuffix("pins")


def stamps_edges(factory: Any) -> bool:
    """Whether this back end stamps each edge with the kernel's monotonic time."""
    return backend_of(factory) in ("periphery", "lgpio")


def is_rpi_lgpio() -> bool:
    """Whether the RPi.GPIO that was imported is Raspberry Pi OS's stand-in, which is built on lgpio."""
    return hasattr(sys.modules.get("RPi.GPIO"), "lgpio")


def _open_own(name: str | None) -> Any:
    if pi_model() is None:
        raise HardwareError("This is not a Raspberry Pi. To play on this computer, use `wizard-table sim`.")
    try:
        chip = chips.header_chip()
    except PermissionError as error:
        raise PinsForbiddenError(f"You may not open {error.filename}. {_GROUP_FIX}") from error
    openers = {"periphery": _open_periphery, "lgpio": _open_lgpio, "rpigpio": _open_rpigpio}
    candidates = [name] if name else list(BACKENDS)
    if name is None and chip is None:
        # periphery must be told which chip to open. The other two can guess.
        candidates.remove("periphery")
    for candidate in candidates:
        with contextlib.suppress(ImportError):
            return openers[candidate](chip)
    raise HardwareError(_NOT_INSTALLED[candidates[0]])


def _open_periphery(chip: int | None) -> Any:
    from wizardtable.hardware.peripherypins import PeripheryFactory

    if chip is None:
        raise HardwareError('No GPIO chip is known to be the header. Set backend = "lgpio" in the config.')
    return PeripheryFactory(chip)


def _open_lgpio(chip: int | None) -> Any:
    lgpio = _import_tidily("lgpio")
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("lgpio 0.0.0.2 is an empty package")
    from gpiozero.pins.lgpio import LGPIOFactory

    try:
        return LGPIOFactory(chip=chip)
    except lgpio.error as error:
        raise PinsForbiddenError(f"The pins cannot be opened: {error}. {_GROUP_FIX}") from error


def _open_rpigpio(chip: int | None) -> Any:
    if chip is not None:
        # rpi-lgpio would guess the chip, and on a Pi 5 its guess depends on its version.
        os.environ.setdefault("RPI_LGPIO_CHIP", str(chip))
    try:
        return _import_tidily("gpiozero.pins.rpigpio").RPiGPIOFactory()
    except (ImportError, HardwareError):
        raise
    except Exception as error:
        raise HardwareError(f"RPi.GPIO cannot be used ({error}). {DEFAULT_BACKEND_FIX}") from error


def _import_tidily(name: str) -> Any:
    """Imports a module that loads lgpio, and keeps the pipe that lgpio makes out of the working folder."""
    try:
        with contextlib.ExitStack() as undo:
            if "lgpio" not in sys.modules and "LG_WD" not in os.environ:
                os.environ["LG_WD"] = undo.enter_context(tempfile.TemporaryDirectory(prefix="wizard-table-"))
                undo.callback(os.environ.pop, "LG_WD")
            # lgpio changes directory to LG_WD. Under sudo -u, this user may be unable to change back.
            if os.access(".", os.X_OK):
                undo.callback(os.chdir, os.getcwd())
            return importlib.import_module(name)
    except OSError as error:
        raise HardwareError(
            f"lgpio cannot start: {error}. Set LG_WD to a folder that this user can write to."
        ) from error


def pin_holders(factory: Any, pins: list[int]) -> dict[int, str] | None:
    """What holds each of the pins that are not free. None if the kernel cannot be asked."""
    names = {"lg": LGPIO_PROGRAM, chips.OUR_LABEL: OUR_PROGRAM, "": "the kernel"}
    try:
        chip = chips.header_chip() if backend_of(factory) in BACKENDS else None
        if chip is None:
            return None
        holders = {pin: chips.line_holder(chip, pin) for pin in pins}
    except OSError:
        return None
    return {pin: names.get(holder, holder) for pin, holder in holders.items() if holder is not None}


def claim_error(factory: Any, pin: int, use: str, error: Exception) -> HardwareError:
    """Explains why a pin could not be claimed."""
    if holders := pin_holders(factory, [pin]):
        return HardwareError(f"GPIO {pin} ({use}) is held by {holders[pin]}. {how_to_free(holders[pin])}")
    problem = f"GPIO {pin} ({use}) cannot be used ({error})."
    if "/dev/mem" in str(error):
        return PinsForbiddenError(f"{problem} {_GROUP_FIX}")
    if "peripheral base" in str(error):
        return HardwareError(f"{problem} RPi.GPIO does not work on a Pi 5. {DEFAULT_BACKEND_FIX}")
    return HardwareError(f"{problem} {how_to_free(OUR_PROGRAM)}")


def how_to_free(holder: str) -> str:
    if holder.startswith(("onewire", "w1")):
        return "Switch 1-Wire off with `sudo raspi-config nonint do_onewire 1`, and reboot."
    if holder in (LGPIO_PROGRAM, OUR_PROGRAM):
        return (
            "If the service is running, stop it with `sudo systemctl stop wizard-table`. "
            "Otherwise stop the other program, or choose another pin in the config."
        )
    return "Remove its dtoverlay line from /boot/firmware/config.txt, or choose another pin in the config."
