"""Keeps a state folder to one process, for as long as that lives."""

import logging
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from wizardtable.firmware.errors import UserError

log = logging.getLogger(__name__)


def lock_folder(folder: Path, advice: str) -> ExitStack:
    """Locks the folder until the result is closed. Raises UserError, with the advice, if it is in use."""
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise UserError(f"{folder} is a file; give --state a folder")
    held = ExitStack()
    try:
        if not os.path.lexists(folder):
            folder.mkdir(parents=True, exist_ok=True)
        _take(folder, held)
    except (BlockingIOError, TimeoutError):
        held.close()
        raise UserError(f"Another wizard-table is already running on {folder}; {advice}") from None
    except OSError as error:
        outcome = "Run only one wizard-table on it" if os.path.isdir(folder) else "Games will not be saved"
        log.warning("Cannot lock %s: %s. %s.", folder, error.strerror, outcome)
    return held


if sys.platform == "win32":
    from filelock import FileLock

    def _take(folder: Path, held: ExitStack) -> None:
        """Locks a file, as Windows cannot lock a folder. One that a killed process leaves is harmless."""
        held.enter_context(FileLock(folder / "lock", timeout=0, thread_local=False))

else:
    import fcntl

    def _take(folder: Path, held: ExitStack) -> None:
        """Locks the folder itself: that works on a read-only disk, and every release looks there."""
        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
