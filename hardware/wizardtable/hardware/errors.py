"""The errors that this package raises for faults a person can put right."""


class HardwareError(Exception):
    """The pins or the power cannot be used. The message names the cause and the fix."""


class PinsForbiddenError(HardwareError):
    """This user may not open the GPIO device. Early in a boot, udev may be about to allow it."""


class NotTheServiceError(HardwareError):
    """The daemon was started by hand, so it may not power off."""
