"""A joystick that tips while it is clicked does just what the click alone would do."""

import pytest

from wizardtable.hardware.press_queue import PressQueue

THREE = "game fireball/players Ann Bo Cy/"
FLYING = THREE + "fireball Bo/raise 6"
JOYSTICKS = pytest.mark.parametrize("board", ["adafruit-bonnet", "waveshare-hat"])


@JOYSTICKS
@pytest.mark.parametrize("direction", ["up", "down", "left", "right"])
@pytest.mark.parametrize(
    "order", ["{} wait:30 ok", "ok wait:30 {}", "hold:{}:20 wait:10 hold:up:20 wait:10 ok"]
)
def test_a_direction_that_comes_with_a_click_counts_for_nothing(device, board, direction, order):
    table = device(FLYING, board).press(order.format(direction))
    assert table.moves == ["fireball Bo", "raise 6", "hit"]


@JOYSTICKS
def test_a_slip_is_dropped_in_menus_and_set_up_too(device, board):
    assert "Redone: hit on Bo" in device(FLYING + "/hit/undo", board).press("a down down wait:20 ok").texts
    assert device(FLYING, board).press("a left wait:20 ok").game["phase"] == "flight"
    assert device(THREE, board).press("a left up right wait:20 ok").scores == [21, 20, 20]
    assert len(device(None, board).press("ok up wait:20 ok").start().scores) == 2
    war = device("game war/players Ann Bo/minutes 1", board).press("right wait:20 ok")
    assert war.scores == [29, 27]
    assert "Paused" not in war.press("a right wait:20 ok wait:4000").says


def test_a_slip_does_not_cost_what_could_be_redone(device):
    table = device(FLYING + "/hit/undo/undo", "adafruit-bonnet").press("up wait:20 ok a down ok a down ok")
    assert table.scores == [20, 13, 20]


def test_a_direction_counts_outside_the_window_and_on_separate_buttons(device):
    assert device(FLYING, "adafruit-bonnet").press("up wait:31 ok").scores[1] == 12
    assert device(FLYING, "table").press("up wait:0 ok").scores[1] == 12


@JOYSTICKS
@pytest.mark.parametrize("click", ["up wait:20 ok", "ok wait:20 up", "left wait:20 up"])
def test_a_tipped_click_or_a_slanted_push_that_wakes_the_screen_does_nothing_else(device, board, click):
    table = device(FLYING, board)
    before = table.game
    assert table.press(f"wait:1800000 {click}").game == before


@pytest.mark.parametrize(
    ("board", "acts_after"), [("adafruit-bonnet", 81), ("waveshare-hat", 81), ("table", 2)]
)
def test_only_a_joysticks_direction_waits(device, board, acts_after):
    table = device(FLYING, board)
    table.board.press("up")
    table.step()
    table.wait(acts_after - 1)
    assert table.game["damage"] == 7
    table.wait(1)
    assert table.game["damage"] == 8


@JOYSTICKS
def test_the_click_the_dial_and_usb_keys_do_not_wait_and_are_no_slips(device, board):
    table = device(FLYING, board)
    table.daemon.inputs.add(keys := PressQueue(table.daemon.wake))
    keys.move("a key", "up", True, 0)
    table.step()
    assert table.game["damage"] == 8
    table.turn(1)
    assert table.game["damage"] == 9
    table.push("ok")
    assert table.scores == [20, 11, 20]


@JOYSTICKS
def test_a_direction_keeps_its_place_before_a_press_that_does_not_wait(device, board):
    assert device(THREE, board).press("a hold:up:20 wait:0 turn:2").moves == ["overcharge", *["raise 1"] * 2]
    assert device(THREE, board).press("hold:up:20 wait:0 b").moves == ["fireball", "undo"]


@JOYSTICKS
@pytest.mark.parametrize(("held", "damage"), [(399, 1), (401, 2), (1001, 5)])
def test_a_hold_is_timed_from_the_press_and_not_from_the_end_of_the_wait(device, board, held, damage):
    assert device(THREE, board).press(f"hold:up:{held}").game["damage"] == damage
