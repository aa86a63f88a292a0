"""Switching the Pi off.

The daemon has no privileges. It makes a file, and a root unit that watches for it shuts the system down.
"""

import os
from pathlib import Path

from wizardtable.hardware.errors import HardwareError, NotTheServiceError

# Set by wizard-table.service alone, so a daemon started by hand can never switch off somebody's PC.
REQUEST_FILE_VARIABLE = "WIZARD_TABLE_POWER_OFF_FILE"
# systemd keeps a folder here for each login. Trixie has no utmp, which other ways of asking rely on.
USER_SLICES = Path("/sys/fs/cgroup/user.slice")


def is_anybody_logged_in() -> bool:
    return any(USER_SLICES.glob("user-*.slice/session-*.scope"))


def request_power_off() -> None:
    """Ask the system to shut down, and return at once. SIGTERM follows."""
    request = os.environ.get(REQUEST_FILE_VARIABLE)
    if not request:
        raise NotTheServiceError("Only the installed service can power off.")
    try:
        os.close(os.open(request, os.O_WRONLY | os.O_CREAT, 0o600))
    except OSError as error:
        raise HardwareError(f"{request}: {error.strerror}") from error
