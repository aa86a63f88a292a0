"""What is particular to the state folder that release f18d2eb wrote."""

import json

import pytest

from tests.panel_reader import read_wizards

pytestmark = pytest.mark.parametrize("release", ["f18d2eb"])


@pytest.fixture
def table(device, folder):
    """Its settings turn the device round, so here the buttons `up` and `down` have changed places."""
    return device(state=folder / "state")


def test_the_latest_game_comes_back_with_its_clock_and_its_five_more_minutes(table):
    assert table.read_numbers() == [19, 22, 19] and {"4:09", "Paused"} <= set(table.texts)
    assert [player["name"] for player in table.game["players"]] == ["and", "-", "Émile"]
    assert "damaged" not in table.says
    assert table.press("b").restart().read_numbers() == [20, 23, 17]


def test_the_settings_hold(table):
    assert table.board.contrast == 56
    assert {wizard.faces for wizard, _ in read_wizards(table.board.picture())} == {"top"}
    table.push("seat1")
    assert table.board.tone is None and table.scores == [21, 21, 18]
    table.release("seat1")
    assert table.press("wait:3500000").board.lit and not table.press("wait:200000").board.lit


def test_set_up_remembers_the_names_and_answers(run, folder):
    for path in (folder / "state/games").iterdir():
        path.unlink()
    war = run("press --state state " + "ok " * 7 + "| export --state state")
    assert war.splitlines()[2:] == ["deck 60", "minutes 2", "mode count"]
    new_game = "a " + "up " * 7 + "ok "
    played = json.loads(run(f"press --state state --json {new_game} right " + "ok " * 5 + "seat1 seat2 ok"))
    assert [(one["name"], one["lives"]) for one in played["players"]] == [
        ("and", 20),
        ("-", 21),
        ("Émile", 20),
    ]


def test_a_name_that_nobody_has_now_is_still_on_offer(run):
    naming = "a " + "up " * 7 + "ok " * 7 + "a right ok ok " + "up " * 9
    assert "Zoë O’Neil" in " ".join(json.loads(run(f"press --state state --json {naming}"))["screen"])


def test_a_reopened_game_keeps_its_house_rule(run, folder):
    (folder / "state/games/000007.txt").unlink()
    assert json.loads(run("press --state state --json seat1 seat2"))["damage"] == 2
