"""What is particular to the state folder and the backup zip that release 511c909 wrote."""

import json
import shutil
from itertools import count

import pytest

from tests import family
from tests.firmware.storage.folder_faults import Disk, files
from tests.firmware.storage.kills import killed_after
from tests.firmware.storage.old_folders import upgrade
from tests.promises.release import PROMISES

pytestmark = pytest.mark.parametrize("release", ["511c909"])


@pytest.fixture(params=["the folder", "the zip"])
def state(request, run, folder):
    if request.param == "the folder":
        return folder / "state"
    run("import backup.zip --state restored")
    return folder / "restored"


@pytest.fixture
def table(device, state):
    """Switched from German to English, so that rows can be chosen by their words."""
    settings = state / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text("utf-8")) | {"language": "en"}))
    return device(state=state)


def test_the_settings_hold(device, state):
    table = device(state=state)
    assert table.board.contrast == 112 and "Menü" in table.press("a").says
    assert table.press("wait:3500000").board.lit and not table.press("wait:200000").board.lit


def test_the_latest_game_comes_back_at_its_blast_with_its_chairs_and_undo(table):
    assert family.seating(table) == {1: ("Ann", 10), 3: ("Bo", 0), 6: ("Zoë O’Neil", 8)}
    assert table.game["phase"] == "blast"
    assert (table.press("b").game["target"], table.game["damage"]) == ("Bo", 10)


def test_the_series_keeps_its_wins_with_the_opening_score_and_the_new_name(table):
    table.press("ok seat6 turn:9 ok wait:2100")
    assert family.wins_shown(table) == {"Ann": 3, "Bo": 0, "Zoë O’Neil": 3}


def test_a_rematch_keeps_the_names_chairs_and_handicap(table):
    table.press("ok seat6 turn:9 ok wait:5000 ok ok")
    assert family.seating(table) == {1: ("Ann", 10), 3: ("Bo", 8), 6: ("Zoë O’Neil", 8)}


def test_each_fix_is_still_one_b(table):
    """Game 5 has a fix that stood in for a mend, and before it a fix of two wizards."""
    assert table.reopen(5).press("b b b b ok").scores == [7, 2, 8]
    assert table.press("b").scores == [0, 2, 8]
    assert table.press("b " * 10).scores == [12, 7, 8] and table.game["phase"] == "calm"
    assert table.press("b").scores == [10, 8, 8]


def test_playing_on_only_adds_to_the_files(table, release):
    table.press("ok seat6 ok").restart()
    released, now = files(PROMISES / release / "state"), files(table.state)
    assert now.keys() == released.keys() and all(now[name].startswith(released[name]) for name in now)


def test_the_upgrade_only_appends_and_survives_a_kill_at_any_point(run, folder, release):
    released, listed = files(folder / "state"), run("people --state state")
    for changes in count():
        state = shutil.copytree(PROMISES / release / "state", folder / f"killed-{changes}")
        with killed_after(changes) as kills:
            upgrade(state)
        assert run(f"people --state {state}") == listed
        upgrade(state)
        now = files(state)
        assert now.keys() == released.keys() and all(now[name].startswith(released[name]) for name in now)
        assert now == files(folder / "killed-0")
        if not kills:
            break
    assert changes > 15 and "Zoë O’Neil: won 1 of 2 at Fireball, 1 of 1" in listed


def test_on_a_full_disk_it_opens_whole_and_a_rename_outlasts_the_next_try(device, folder, monkeypatch, run):
    card = Disk(monkeypatch)
    card.room = 300
    table = device(state=folder / "state")
    table.rename(0, "Zed")
    card.room = None
    table.press("wait:3000").restart()
    assert [game["players"][0] for game in json.loads(run("history --json --state state"))] == ["Zed"] * 5
    assert table.press("ok seat6 turn:9 ok").daemon.controller.current_game.wins == (3, 0, 3)
