"""Feeds mangled files to one reader, under caps on memory and CPU: `python -m tests.firmware.storage.fuzz`.

Arguments: the reader, the number of tries, and a folder. The input that failed is left there.
"""

import contextlib
import logging
import signal
import sys
from pathlib import Path
from random import Random

from wizardtable.engine import RecordError, replay
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.fireball.deckfile import read_deck
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.storage.backup import Backup
from wizardtable.firmware.storage.history import entry_of
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.reader import parse_game
from wizardtable.firmware.storage.settingsfile import SettingsFile

MEMORY, CPU_SECONDS = 512 * 2**20, 3
RELEASE = Path(__file__).parents[2] / "promises/511c909"
GAMES = sorted(RELEASE.parent.glob("*/state/games/*"))
CASES = Path(__file__).parents[2] / "engine/cases"
PIECES = [
    *"\0\n\r \t#=:,.-+\"'\\[]{}()9“”„’\u0301\ufeff²",
    *["a.", '"a".', '\\"', '"""', "[[", "a={", '{"a":', "1. ", " and ", "\\ud800", "1e999", "NaN", "true"],
    *[
        "undo\n",
        "players ",
        "lives ",
        "#: id ",
        "#: copied ",
        "#: names ",
        "#: aliases ",
        "#: people ",
        "game ",
    ],
]


class AtOnce:
    def submit(self, key, job):
        job()


def read_record(path):
    with contextlib.suppress(RecordError):
        match = replay(path.read_bytes())
        assert replay(match.record()).as_json() == match.as_json()


def read_game(path):
    """Whatever the upgrade makes of a file must read back as the same game."""
    files = {"000001.txt": GAMES[0].read_bytes(), "000002.txt": path.read_bytes()}
    files["000003-0123456789abcdef.txt"] = files["000002.txt"]
    for game in LoadedFolder(Backup(path.parent, files, files.get)).games.values():
        stored, match = parse_game(Path(game.file), game.data())
        assert (stored.names, stored.moves) == (game.names, game.moves)
        # JSON's escapes can take a huge note over its limit. That is reported, and costs only the note.
        assert stored.data() == game.data() or "too large" in stored.fault[0]
        entry_of(stored, match)


def read_settings(path):
    store = SettingsStore(SettingsFile(path, AtOnce()), load_config(None, None))
    store.save(store.settings._replace(sound=not store.settings.sound))
    for spare in path.parent.glob("*.damaged-*"):
        spare.unlink()


READERS = {
    "record": (read_record, sorted(CASES.glob("*.txt"))),
    "game": (read_game, GAMES),
    "config": (lambda path: load_config(path, None), [RELEASE / "i2c.toml", RELEASE / "spi.toml"]),
    "deck": (read_deck, [RELEASE / "deck.toml"]),
    "settings": (read_settings, sorted(RELEASE.parent.glob("*/state/settings.json"))),
}


def mangle(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        if rng.random() < 0.5:
            # To the start of a line or a word, where it is more often read.
            start = data.rfind(rng.choice([b"\n", b" "]), 0, start) + 1
        piece = rng.choice([rng.choice(PIECES).encode(), data[start : start + 9], rng.randbytes(1)])
        times = rng.choice([0, 1, 1, 1, 40, 900, 60_000 // max(1, len(piece))])
        data = data[:start] + piece * times + data[start + rng.choice([0, 0, 1, 5, 30]) :]
    return data


def main(name, tries, folder):
    import resource  # which Windows lacks

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    logging.disable()
    (read, samples), rng, path = READERS[name], Random(name), Path(folder) / "input"
    for _ in range(int(tries)):
        path.write_bytes(mangle(rng.choice(samples).read_bytes(), rng))
        # Counts this process's own CPU, so a loaded machine does not matter. The signal ends the process.
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        with contextlib.suppress(UserError):
            read(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
