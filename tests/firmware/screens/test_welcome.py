"""Welcome back, which a start with a stored game shows."""

import json

import pytest

from tests.family import wins_shown
from wizardtable.firmware.cli import main

CHAIRS = "game fireball/players Ann Bo Cy/chairs 2 4 6/fireball Bo/raise 2/hit"
WON = "game fireball/players Ann Bo/lives 1/fireball Bo/hit"


def test_it_shows_the_game_and_who_has_which_number_upright_until_a_press(device):
    table = device(CHAIRS).press("restart wait:100000")
    assert table.texts == ["Ann", "20", "Bo", "17", "Cy", "20", "Fireball", "OK go on", "A new game"]
    assert {number["faces"] for number in table.numbers} == {"bottom"}


@pytest.mark.parametrize("step", ["ok", "b", "'choose:Go on'"])
def test_going_on_does_nothing_else_and_brings_back_no_instruction(device, step):
    table = device(CHAIRS)
    moves = table.moves
    assert "draws 2" in table.says
    assert table.press(f"restart {step}").texts == ["20", "17", "20"] and table.moves == moves


def test_a_mashed_ok_lands_no_fireball(device):
    assert device(CHAIRS + "/fireball Cy").press("restart ok wait:200 ok").game["phase"] == "flight"


@pytest.mark.parametrize(("step", "move"), [("up", "fireball"), ("seat6", "fireball Cy")])
def test_any_other_button_acts_as_usual(device, step, move):
    assert device(CHAIRS).press(f"restart {step}").moves[-1] == move


def test_a_new_game_starts_the_wins_from_0_but_only_once_it_starts(device):
    table = device(WON).press("restart a")
    assert "Wins start from 0" in table.texts
    assert wins_shown(table.press("b ok ok ok seat2 ok")) == {"Ann": 2, "Bo": 0}
    assert wins_shown(table.press("restart a").start().press("seat1 ok")) == {"Ann": 0, "Bo": 1}


def test_with_no_game_a_restart_opens_set_up(device):
    assert "◀▶ game" in device().press("restart").says


def test_press_shows_it_only_after_restart(tmp_path, capsys):
    def choices(*steps):
        assert main(["press", "--json", "--state", str(tmp_path), *steps]) == 0
        return json.loads(capsys.readouterr().out)["choices"]

    assert choices(*["ok"] * 5, "restart") == ["Go on", "New game", "Nova", "Luna"]
    assert "Overcharged" in choices()
