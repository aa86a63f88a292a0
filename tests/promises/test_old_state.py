"""The state folder that each release wrote opens whole."""

import json

import pytest

from tests.firmware.folder_faults import files
from tests.promises.release import PROMISES, as_far_as, every_pinned, every_release, pinned


@pytest.fixture(params=["as it was left", "upgraded", "imported"])
def state(request, run, folder):
    if request.param == "upgraded":
        run("press --state state")
    elif request.param == "imported":
        (folder / "state").rename(folder / "old")
        run("import old --state state")


@every_release
def test_the_history_lists_each_game_once_under_its_id(run, release, state):
    listed = [game["listed"] for game in pinned(release, "games").values()]
    assert as_far_as(listed, json.loads(run("history --state state --json"))) == listed


@every_pinned("games")
def test_each_game_has_its_players_and_every_move(run, key, value, state):
    export = f"export --state state --game {key}"
    assert as_far_as(value["json"], json.loads(run(f"{export} | replay - --json"))) == value["json"]
    assert " ".join(line.split()[0] for line in run(export).splitlines()) == value["words"]


@every_release
def test_the_upgrade_keeps_the_old_files_aside(device, folder, release):
    table = device(state=folder / "state").press("seat2 seat1").restart()
    assert files(table.state / "before-upgrade-1") == files(PROMISES / release / "state")
    assert len(files(table.state)) == len(pinned(release, "games"))
