"""Plays a seeded random evening with a release's own code, and prints what that release says of its games.

Arguments: a folder and a seed.
"""

import contextlib
import io
import json
import os
import shutil
import sys
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from wizardtable.firmware.cli import COMMANDS, main

RECORDS = (
    "game fireball\nplayers Nova Luna\nlives 6\n",
    "game fireball\nplayers Nova Luna Kit\nfireball Kit\nhit\n",
    "game war\nplayers Nova Luna\nmode clock\n",
    "game war\nplayers Nova Luna Kit\nwin Kit\n",
)
TAPS = ["seat1", "seat2", "seat3", "ok", "ok", "ok", "up", "up", "right", "b", "wait:7000"]


def run(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(list(map(str, words))) == 0, words
    return printed.getvalue()


def choose(state, *rows):
    """The steps to these rows, one inside the other from the menu, or None if one is not there."""
    steps = ["a", "down"]
    for row in rows:
        for _ in range(12):
            screen = json.loads(run("press", "--state", state, "--json", *steps))["screen"]
            if any(text.startswith(f"▶ {row}") for text in screen):
                break
            steps.append("down")
        else:
            return None
        steps.append("ok")
    return steps


def rename(rng, device, _):
    """Only a page can ask for this, so it needs each release's own name for it."""
    daemon, seat = device.daemon, rng.randrange(2)
    if hasattr(daemon, "_parts"):
        act = partial(daemon._parts.next_game.rename_in_game, is_same_player=rng.random() < 0.5)
    else:
        act = daemon.keeper.rename if hasattr(daemon, "keeper") else daemon.table.rename_player
    act(seat, rng.choice([("Nova", "Zoë O’Neil"), ("Luna", "Bo")][seat]))


def act(state, rng):
    kind = rng.choice(
        ["begin", "play", "play", "play", "rematch", "rename", "reopen", "mend", "tear", "import"]
    )
    press = ("press", "--state", state)
    if kind == "begin" or not os.path.exists(state):
        Path("record.txt").write_text(rng.choice(RECORDS))
        run(*press, "--from", "record.txt")
    elif kind == "play":
        run(*press, *rng.choices(TAPS, k=rng.randrange(25)))
    elif kind == "rematch":
        run(*press, *["seat2", "turn:30" if "import" in COMMANDS else "hold:up:5000", "ok"] * 2, "ok", "ok")
    elif kind == "rename":
        with mock.patch("wizardtable.firmware.commands.press.take_steps", partial(rename, rng)):
            run(*press)
    elif kind == "reopen" and (steps := choose(state, "History", "Recent")):
        run(*press, *steps, *["down"] * rng.randrange(4), "ok", "ok", "ok")
    elif kind == "mend" and (steps := choose(state, "Log")):
        run(*press, *steps, "ok", "up", "ok")
    elif kind == "tear":
        with max(Path(state).glob("games/*.txt")).open("a") as file:
            file.write("rais")
    elif kind == "import" and "import" in COMMANDS and os.path.exists("other"):
        run("import", *({"state", "other"} - {state}), "--state", state)


def report(state):
    games = json.loads(run("history", "--state", state, "--json"))
    records = [run("export", "--state", state, "--game", game["id"]) for game in games]
    return {"games": games, "records": records, "in_play": run("export", "--state", state)}


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    rng = Random(sys.argv[2])
    for step in range(40):
        act("other" if step % 4 == 3 else "state", rng)
        if step == 25:
            shutil.copytree("state", f"earlier-{len(os.listdir())}")
    if "import" in COMMANDS:
        run("export", "--state", "state", "--all", f"backup-{len(os.listdir())}.zip")
    print(json.dumps(report("state")))
