"""How a command changes a state folder: locked, read whole, and with its progress shown."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.gamefile import NewerFormat
from wizardtable.firmware.storage.importing import load_to_change
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.lock import lock_folder


def show_progress(files: Sequence[str], step: str) -> Iterable[str]:
    return tqdm(files, step, unit=" files", leave=False, disable=None)


@contextlib.contextmanager
def changing(state: Path, if_refused: str) -> Iterator[LoadedFolder]:
    """Locks and loads a folder, for the caller to change and save. `if_refused` ends any error's message."""
    with lock_folder(state, f"stop it first (on a Pi: sudo systemctl stop wizard-table). {if_refused}"):
        try:
            yield load_to_change(state, show_progress)
        except NewerFormat as problem:
            raise UserError(f"{problem}. {if_refused}") from None
        except OSError as error:
            advice = (
                " Try again with sudo." if isinstance(error, PermissionError) and os.name == "posix" else ""
            )
            raise UserError(f"Cannot write in {state}: {error.strerror}. {if_refused}.{advice}") from None
