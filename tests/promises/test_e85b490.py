"""What is particular to the state folder and the backup zip that release e85b490 wrote."""

import re

import pytest

from tests import family

pytestmark = pytest.mark.parametrize("release", ["e85b490"])

# From the fireball in flight at Bo: Bo dies, nobody draws one, and Mary Jo dies.
ANN_WINS = "up ok wait:3000 ok a up seat6 ok wait:5000"


@pytest.fixture(params=["the folder", "the zip"])
def state(request, run, folder):
    if request.param == "the folder":
        return folder / "state"
    run("import backup.zip --state restored")
    return folder / "restored"


def players(table, *keys):
    return [tuple(player[key] for key in keys) for player in table.game["players"]]


def test_the_latest_game_comes_back_in_flight_with_its_chairs_house_rule_and_undo(device, state):
    table = device(state=state)
    assert players(table, "name", "chair", "lives") == [("Ann", 1, 10), ("Bo", 3, 8), ("Mary Jo", 6, 5)]
    assert (table.game["target"], table.game["damage"]) == ("Bo", 7)
    assert table.press("seat1").game["damage"] == 8
    assert (table.press("b b").game["target"], table.scores) == ("Mary Jo", [10, 8, 8])


def test_the_series_keeps_its_wins(device, state):
    table = device(state=state).press(ANN_WINS)
    assert players(table, "name", "place") == [("Ann", 1), ("Bo", 3), ("Mary Jo", 2)]
    wins_in_order_of_place = re.findall(r"(\d+) wins?", table.says)
    assert wins_in_order_of_place == ["2", "1", "0"]


def test_a_rematch_keeps_the_names_chairs_and_handicap(device, state):
    table = device(state=state).press(f"{ANN_WINS} ok ok")
    assert players(table, "name", "chair", "lives") == [("Ann", 1, 10), ("Bo", 3, 8), ("Mary Jo", 6, 8)]


def test_the_settings_hold(device, state):
    table = device(state=state)
    assert table.board.contrast == 112
    assert {number["faces"] for number in table.numbers} == {"bottom"}
    table.push("up")
    assert table.board.tone is None and table.game["damage"] == 8
    table.release("up")
    assert table.press("wait:3500000").board.lit and not table.press("wait:200000").board.lit


def test_set_up_remembers_the_other_games_answers_and_a_name_that_nobody_has_now(device, state):
    table = family.pick(device(state=state).menu("New game"), 1, "Bob")
    assert table.press("right").start().stored.record().splitlines()[1:] == [
        'players Bob Bo "Mary Jo"',
        "chairs 1 3 6",
        "deck 56",
        "minutes 17",
        "mode count",
    ]


def test_a_stored_yes_to_slaps_that_add_damage_stays_yes(device, folder):
    table = device("game fireball/players Ann Bo", state=folder / "state")
    assert table.press("seat1 seat2").game["damage"] == 2
