"""Holds, bounces, mashing and sleep."""

import time

import pytest

from tests.hardware.waveforms import FAULTS
from wizardtable.firmware.drawing.scene import pixels
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.press_queue import PressQueue
from wizardtable.hardware.sim import SimulatedBoard

THREE = "game fireball/players Ann Bo Cy/"
FLYING = THREE + "fireball Bo/raise 6"


@pytest.mark.parametrize(
    ("held", "damage"), [(399, 1), (401, 2), (1001, 5), (2001, 10), (3001, 20), (20000, 99)]
)
def test_a_hold_repeats_after_400_ms_five_times_a_second_then_ten(device, held, damage):
    assert device(THREE).press(f"hold:up:{held}").game["damage"] == damage


def test_a_hold_carries_on_from_a_launch_but_ends_at_any_other_change_of_screen(device):
    assert device(THREE).press("a hold:up:700").game["damage"] == 7
    assert device(FLYING).press("a hold:up:3000").moves[-1] == "counter"
    assert "▶ Redo" in device(FLYING).press("a hold:down:3000").texts


def test_a_hold_stops_at_one_life(device):
    table = device(THREE).press("a left hold:down:9000")
    assert "20→1♥" in table.texts
    assert table.press("down ok").game["phase"] == "blast"


@pytest.mark.parametrize("button", ["b", "ok", "right", "seat1"])
def test_only_up_and_down_repeat(device, button):
    table = device(FLYING + "/hit/fireball Bo")
    assert len(table.press(f"hold:{button}:5000").moves) == 5


def test_a_lost_release_does_not_repeat_for_ever(device):
    table = device(THREE)
    table.push("up")
    pin = table.board.pin_factory.pin(17)
    listener, pin.when_changed = pin.when_changed, None
    table.release("up")
    pin.when_changed = listener
    assert table.press("wait:10000").game["damage"] == 1
    assert table.press("up").game["damage"] == 2


def test_a_bouncing_contact_is_one_press_and_can_still_be_held(device):
    table = device(FLYING)
    for settle in (table.push, table.release):
        for _ in range(8):
            table.hold("up", 2)
            table.wait(1)
        settle("up")
        table.wait(500)
    assert table.game["damage"] == 7 + 2


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_contact_changes_the_damage_once_or_not_at_all(device, fault):
    table, (steps, presses) = device(FLYING), FAULTS[fault]
    pin = table.board.pin_factory.pin(17)
    for level, length, *reported in steps:
        pin._state = level
        pin.when_changed(0, reported[0] if reported else level)
        table.step()
        table.wait(round(length))
    assert table.game["damage"] == 7 + presses


def test_a_dropout_delays_a_holds_repeat_but_does_not_end_it(device):
    assert device(THREE).press("hold:up:395 wait:12 hold:up:200").game["damage"] == 3


def test_a_source_can_come_and_go_and_what_it_held_is_let_go(device):
    table = device(THREE)
    table.daemon.inputs.add(queue := PressQueue(table.daemon.wake))
    queue.move("a key", "up", True, 0)
    table.step()
    table.wait(500)
    table.daemon.inputs.remove(queue)
    table.step()
    assert table.press("wait:5000").game["damage"] == 2


def test_twenty_presses_a_second_all_count(device):
    assert device(THREE).press("wait:25 hold:up:25 " * 60).game["damage"] == 60


def test_presses_that_wait_on_a_slow_bus_all_count_and_share_one_frame(device):
    table, frames = device(FLYING), []
    table.daemon.watchers.append(lambda: frames.append(table.game["damage"]))
    for _ in range(10):
        for edge in (table.board.press, table.board.release):
            table.now += 25
            edge("up")
    table.step()
    assert frames == [17]


def test_a_button_stuck_from_boot_is_named_and_blocks_nothing(device):
    board = SimulatedBoard(BOARDS["table"])
    board.press("up")
    table = device(THREE, simulated=board)
    assert "Button UP is stuck" in table.texts
    assert table.press("wait:5000 seat2 ok").scores == [20, 19, 20]


def test_a_late_slap_launches_nothing(device):
    assert device(FLYING).press("ok wait:549 seat1").game["phase"] == "calm"
    assert device(FLYING).press("ok wait:550 seat1").game["phase"] == "flight"


@pytest.mark.parametrize(
    ("record", "phase"),
    [
        (THREE + "lives 5/overcharge Bo", "blast"),
        ("game fireball/players Ann Bo/lives 5/overcharge Bo", "over"),
    ],
)
def test_mashing_ok_stops_at_a_death_or_the_end(device, record, phase):
    table = device(record).press("ok " + "wait:500 ok " * 12)
    shown = table.says
    assert table.game["phase"] == phase and table.moves[-1] == "hit" and "OK start" not in shown
    assert table.press("wait:550 ok").says != shown


def test_the_fourth_undo_in_a_row_asks_once(device):
    table = device(THREE + "life Ann 1/" * 9).press("b " * 10)
    assert table.scores[0] == 26 and "Undo even more?" in table.says
    assert table.press("ok b b").scores[0] == 23
    assert table.press("up b b b b").scores[0] == 21 and "Undo even more?" in table.says


def test_the_cross_closes_by_itself(device):
    table = device(FLYING).press("a wait:19900")
    assert "Menu" in table.texts
    assert "Menu" not in table.press("wait:50").texts


def test_a_double_tap_does_not_answer_a_question(device):
    assert "Power off?" in device(FLYING).menu("Power off").press("wait:60 ok").says


def test_the_screen_dims_then_goes_dark_and_the_waking_press_does_nothing_else(device):
    table = device(FLYING)
    bright = table.board.contrast
    table.press("wait:1799000")
    assert table.board.lit and 0 < table.board.contrast < bright
    assert not table.press("wait:1000").board.lit
    assert table.press("hold:up:3000").game["damage"] == 7
    assert table.board.contrast == bright and table.read_numbers() == [20, 20, 20]
    assert table.press("wait:200000 up").game["damage"] == 8


def test_the_picture_shifts_against_burn_in(device):
    table = device(FLYING)
    seen = {table.press("wait:180000").panel_bits for _ in range(4)}
    assert seen == {pixels(table.daemon.scene) << shift for shift in (0, 1)}


def test_rotating_turns_the_picture_and_the_directions(device):
    table = device(FLYING)
    upright = table.board.picture()
    table.menu("Settings").press("ok b b").restart()
    assert table.board.picture().rotate(180).tobytes() == upright.tobytes()
    assert (table.press("down left").game["damage"], table.game["target"]) == (8, "Cy")


def test_brightness_and_sleep_time_are_settings(device):
    table = device(FLYING).menu("Settings").press("down ok down down left left b b").restart()
    assert table.board.contrast == 255
    assert table.press("wait:299000").board.lit and not table.press("wait:1000").board.lit


def test_a_jump_of_the_wall_clock_upsets_no_timer(device, monkeypatch):
    table = device("game war/players Ann Bo/minutes 15/mode clock").press("wait:10000")
    for date in (0, 4e9):
        monkeypatch.setattr(time, "time", lambda date=date: date)
        monkeypatch.setattr(time, "time_ns", lambda date=date: int(date * 1e9))
        table.press("wait:10000")
    assert "14:30" in table.texts and table.board.lit


def test_an_animation_is_short_delays_no_number_and_ends_at_a_press(device):
    table = device(FLYING).press("ok")
    assert table.read_numbers() == [20, 13, 20]
    first = table.panel_bits
    still = table.press("wait:549").panel_bits
    assert first != still == table.press("wait:1400").panel_bits
    assert "Bo draws 2" in table.press("wait:10").texts and table.panel_bits != still
    assert device(FLYING).press("ok wait:10 a b").panel_bits == table.panel_bits


def test_an_idle_device_sends_no_frames_and_wakes_once_a_second(device):
    table = device(FLYING).press("wait:1000")
    before, wakes = table.board.wire_bytes, 0
    while table.daemon.wakes_at <= 101_000:
        table.now, wakes = table.daemon.wakes_at, wakes + (table.daemon.wakes_at > table.now)
        table.daemon.step()
    assert wakes <= 100 and table.board.wire_bytes - before < 45 * 100
