"""What is particular to the state folder and the backup zip that release 511c909 wrote."""

import json

import pytest

from tests import family
from tests.firmware.storage.folder_faults import files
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
