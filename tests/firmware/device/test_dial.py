"""The dial and loose keys, on the whole device."""

import json

import pytest

from wizardtable.firmware.cli import main
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.press_queue import PressQueue

THREE = "game fireball/players Ann Bo Cy/"
FLYING = THREE + "fireball Bo/raise 6"


def rotated(table):
    table.daemon.settings_store.settings = table.daemon.settings_store.settings._replace(upside_down=True)
    return table


def with_keys(table):
    """Returns a way to hold a key for so many milliseconds."""
    table.daemon.inputs.add(keys := PressQueue(table.daemon.wake))

    def hold(button, milliseconds=10):
        for down in (True, False):
            keys.move("key", button, down, table.now / 1000)
            table.step()
            table.wait(milliseconds * down)

    return hold


@pytest.mark.parametrize("board", BOARDS)
def test_a_card_is_one_twist_on_any_board(device, board):
    assert device(THREE, board).press("turn:5 turn:+4 turn:-2 right ok").scores == [13, 20, 20]


def test_clockwise_is_up_and_keys_keep_their_directions_when_the_board_is_turned(device):
    table = rotated(device(FLYING)).press("turn:3")
    with_keys(table)("up", 450)
    assert table.game["damage"] == 7 + 3 + 2
    assert table.press("up").game["damage"] == 11


@pytest.mark.parametrize("clicks", [3, -3])
def test_the_dial_never_chooses_on_a_cross(device, clicks):
    table = device(FLYING).press(f"a turn:{clicks}")
    assert "▲▼◀▶ choose" in table.says
    assert table.press("left").moves[2:] == ["cover"]


def test_neither_the_dial_nor_keys_are_taken_for_a_tipped_joystick(device):
    assert device(FLYING, "adafruit-bonnet").press("turn:2 wait:0 ok wait:0 turn:1").moves[2:] == [
        *("raise 1", "raise 1", "hit", "fireball"),
    ]
    table = device(FLYING, "adafruit-bonnet")
    hold = with_keys(table)
    for button in ("up", "ok"):
        hold(button)
    assert table.scores == [20, 12, 20]


def test_a_twist_that_wakes_the_screen_does_nothing_else(device):
    table = device(FLYING).press("wait:3600000 turn:40")
    assert (table.board.lit, table.game["damage"]) == (True, 7)
    assert table.press("turn:2").game["damage"] == 9


def test_a_twist_ends_with_its_screen(device):
    def after(steps):
        table = device("game war/players Ann Bo/minutes 1/mode clock").press("wait:61000")
        assert "Time is up" in table.says
        return table.press(steps).says

    assert "5:00" in after("turn:4") == after("up")
    assert "Time is up" in after("turn:4 b")


def test_press_turns_the_dial_of_the_config(tmp_path, capsys):
    (tmp_path / "config.toml").write_text("pins.dial = [25, 24]\ncontacts.dial_steps = 2")
    (tmp_path / "game.txt").write_text(FLYING.replace("/", "\n"))
    files = ["--config", str(tmp_path / "config.toml"), "--from", str(tmp_path / "game.txt")]
    assert main(["press", *files, "--json", "turn:-3", "turn:0"]) == 0
    assert json.loads(capsys.readouterr().out)["damage"] == 4


@pytest.mark.parametrize("step", ["turn:", "turn:1.5", "turn:1001", "turn:--1", "turn:" + "9" * 5000])
def test_a_bad_turn_is_refused(step, capsys):
    assert (main(["press", step]), "whole number of clicks" in capsys.readouterr().err) == (2, True)
