"""Chooses and opens the library that gpiozero reaches the pins through."""

import contextlib
import os
import sys
from typing import Any

from wizardtable.hardware.errors import HardwareError

BACKENDS = ("lgpio", "rpigpio")
LGPIO_PROGRAM = "a program that uses lgpio"
_HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_DEVICES = "/dev"
_LINE_IN_USE = 0x01
_GROUP_FIX = "Join the gpio group with `sudo usermod -aG gpio $USER`, and log in again."


def open_pins(backend: str | None = None) -> tuple[Any, bool]:
    """A gpiozero pin factory, and whether the caller must close it. GPIOZERO_PIN_FACTORY wins."""
    from gpiozero import Device

    name = os.environ.get("GPIOZERO_PIN_FACTORY", "").strip().lower() or backend
    if Device.pin_factory is not None or name not in (None, *BACKENDS):
        try:
            Device.ensure_pin_factory()
        except Exception as error:
            raise HardwareError(
                f"GPIOZERO_PIN_FACTORY={name} cannot be used: {error}. Unset it, or set it to lgpio."
            ) from error
        return Device.pin_factory, False
    if pi_model() is None:
        raise HardwareError("This is not a Raspberry Pi. To play on this computer, use `wizard-table sim`.")
    openers = {"lgpio": _open_lgpio, "rpigpio": _open_rpigpio}
    for candidate in [name] if name else BACKENDS:
        try:
            return openers[candidate](), True
        except ImportError:
            continue
    library, package = ("RPi.GPIO", "rpi.gpio") if name == "rpigpio" else ("lgpio", "lgpio")
    raise HardwareError(
        f"{library} is not installed. Run `sudo apt install python3-{package}`, "
        "and use a venv made with --system-site-packages."
    )


def pi_model() -> str | None:
    """Such as "Zero2W" or "4B", or None on any other computer."""
    from gpiozero.exc import PinUnknownPi
    from gpiozero.pins import local, pi

    try:
        return str(pi.PiBoardInfo.from_revision(local.get_pi_revision()).model)
    except (PinUnknownPi, OSError, ValueError):
        return None


def pin_holder(factory: Any, pin: int) -> str | None:
    """What holds a pin. None if nothing does, or if the back end cannot ask the kernel."""
    if not is_lgpio(factory):
        return None
    lgpio = _import_lgpio()
    try:
        handle = lgpio.gpiochip_open(factory.chip)
        try:
            _, _, flags, _, user = lgpio.gpio_get_line_info(handle, pin)
        finally:
            lgpio.gpiochip_close(handle)
    except lgpio.error:
        return None
    if not flags & _LINE_IN_USE:
        return None
    return {"lg": LGPIO_PROGRAM, "": "the kernel"}.get(user, str(user))


def is_lgpio(factory: Any) -> bool:
    return type(factory).__module__ == "gpiozero.pins.lgpio"


def _open_lgpio() -> Any:
    lgpio = _import_lgpio()
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("lgpio 0.0.0.2 is an empty package")
    from gpiozero.pins.lgpio import LGPIOFactory

    try:
        return LGPIOFactory(chip=_header_chip(lgpio))
    except lgpio.error as error:
        raise HardwareError(f"The pins cannot be opened: {error}. {_GROUP_FIX}") from error


def _import_lgpio() -> Any:
    """Importing lgpio makes a pipe in the working folder, or in LG_WD, which it then moves into."""
    try:
        with contextlib.ExitStack() as undo:
            if "lgpio" not in sys.modules and "LG_WD" not in os.environ:
                import tempfile

                os.environ["LG_WD"] = undo.enter_context(tempfile.TemporaryDirectory(prefix="wizard-table-"))
                undo.callback(os.environ.pop, "LG_WD")
            # Under sudo -u, the working folder may be one that this user cannot enter.
            if os.access(".", os.X_OK):
                undo.callback(os.chdir, os.getcwd())
            import lgpio
    except OSError as error:
        raise HardwareError(
            f"lgpio cannot start: {error}. Set LG_WD to a folder that this user can write to."
        ) from error
    return lgpio


def _header_chip(lgpio: Any) -> int | None:
    """The chip behind the 40-pin header, whose number differs between kernels. None lets gpiozero pick."""
    suffixes = (name.removeprefix("gpiochip") for name in os.listdir(_DEVICES) if name.startswith("gpiochip"))
    for chip in sorted(int(suffix) for suffix in suffixes if suffix.isdecimal()):
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            continue
        try:
            if lgpio.gpio_get_chip_info(handle)[3] in _HEADER_CHIPS:
                return chip
        finally:
            lgpio.gpiochip_close(handle)
    return None


def _open_rpigpio() -> Any:
    try:
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        return RPiGPIOFactory()
    except RuntimeError as error:
        raise HardwareError(
            f'RPi.GPIO cannot be used ({error}). Set backend = "lgpio" in the config.'
        ) from error


def claim_error(factory: Any, pin: int, use: str, error: Exception) -> HardwareError:
    """Explains why a pin could not be claimed."""
    if holder := pin_holder(factory, pin):
        return HardwareError(f"GPIO {pin} ({use}) is held by {holder}. {how_to_free(holder)}")
    if "/dev/mem" in str(error):
        fix = _GROUP_FIX
    elif "peripheral base" in str(error):
        fix = 'RPi.GPIO does not work on a Pi 5: set backend = "lgpio" in the config.'
    else:
        fix = how_to_free(LGPIO_PROGRAM)
    return HardwareError(f"GPIO {pin} ({use}) cannot be used ({error}). {fix}")


def how_to_free(holder: str) -> str:
    if holder.startswith(("onewire", "w1")):
        return "Switch 1-Wire off with `sudo raspi-config nonint do_onewire 1`, and reboot."
    if holder == LGPIO_PROGRAM:
        return (
            "If the service is running, stop it with `sudo systemctl stop wizard-table`. "
            "Otherwise stop the other program, or choose another pin in the config."
        )
    return "Remove its dtoverlay line from /boot/firmware/config.txt, or choose another pin in the config."
