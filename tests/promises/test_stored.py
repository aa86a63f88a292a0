"""The state folders and backups that each release wrote open whole."""

import json

import pytest

from tests.firmware.storage.folder_faults import files
from tests.promises.release import (
    PROMISES,
    RELEASES,
    as_far_as,
    every_old_format,
    every_pinned,
    every_release,
    pinned,
)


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


@every_old_format
def test_the_upgrade_keeps_the_old_files_aside(device, folder, release):
    table = device(state=folder / "state").press("seat2 seat1").restart()
    assert files(table.state / "before-upgrade-1") == files(PROMISES / release / "state")
    assert len(files(table.state)) == len(pinned(release, "games"))


@pytest.mark.parametrize("release", RELEASES[1:])
def test_the_backup_brings_back_every_game_with_its_id_number_and_series(run, release):
    games = pinned(release, "games")
    run("import backup.zip --state restored")
    listed = [game["listed"] for game in games.values()]
    assert as_far_as(listed, json.loads(run("history --state restored --json"))) == listed
    for game_id, game in games.items():
        restored = json.loads(run(f"export --state restored --game {game_id} | replay - --json"))
        assert as_far_as(game["json"], restored) == game["json"]


@pytest.mark.parametrize("release", RELEASES[1:])
def test_importing_the_backup_into_its_own_folder_adds_nothing(run):
    before = run("history --state state --json")
    run("import backup.zip --state state --settings")
    assert run("history --state state --json") == before
