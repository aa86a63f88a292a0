"""State folders in formats 1 to 3."""

import shutil
from pathlib import Path

from tests.promises.release import PROMISES
from wizardtable.firmware.storage.store import Store


def old_folder(games, name="old"):
    """`games` is by number, or a list from 1. A slash stands for a new line."""
    Path(name, "games").mkdir(parents=True)
    for number, game in games.items() if isinstance(games, dict) else enumerate(games, 1):
        text = f"# wizard-table format 1/{game}/".replace("/", "\n") if game else ""
        Path(name, f"games/{number:06}.txt").write_text(text, newline="\n")
    return Path(name)


def released(release, name="old"):
    return shutil.copytree(PROMISES / release / "state", Path(name))


def upgrade(state):
    """As a start does it, but on this thread."""
    store = Store(state)
    try:
        if store.at_start.needs_upgrade():
            store.upgrade(lambda files, _: files)
    finally:
        store.close()
