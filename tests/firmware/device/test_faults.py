"""Faults of the panel and of the screens' own code, with a game going on."""

import pytest

from wizardtable.firmware.games.fireball.screens import Calm, Flight
from wizardtable.firmware.timing import Timer
from wizardtable.firmware.ui.layout import upright_middle
from wizardtable.hardware.boards import BOARDS, DEFAULT_SPI
from wizardtable.hardware.errors import HardwareError, NotTheServiceError
from wizardtable.hardware.sim import SimulatedBoard

FLYING = "game fireball/players Ann Bo Cy/fireball Bo/raise 6"
every_board = pytest.mark.parametrize("board", BOARDS)


@every_board
def test_play_goes_on_without_a_panel_from_boot(device, board):
    simulated = SimulatedBoard(BOARDS[board])
    simulated.unplug()
    table = device(FLYING, board, simulated=simulated).press("ok wait:60000")
    simulated.plug()
    assert table.press("wait:5000").read_numbers() == [20, 13, 20]


@every_board
def test_the_picture_heals_after_noise_on_the_bus(device, board):
    table = device(FLYING, board).press("wait:1000")
    right = table.panel.tobytes()
    table.board.model.command(bytes.fromhex("A0 C0 A7 55 D3 08"))
    assert table.press("wait:5000").panel.tobytes() == right
    table.board.model.memory[:] = [bytearray(b"\x55" * len(page)) for page in table.board.model.memory]
    assert table.press("wait:50000").panel.tobytes() == right


def test_a_press_waits_for_one_page_of_upkeep_at_most(device):
    table, sent = device(FLYING, "waveshare-hat").press("wait:1000"), []

    def transfer(size):
        sent.append(size)
        if size == 128 and sent.count(128) == 2:
            table.daemon.post(lambda: sent.append("handled"))

    table.board.on_wire = transfer
    table.press("wait:3000")
    assert sent[: sent.index("handled")].count(128) == 2 and sent.count(128) == 8


def test_an_ssd1309_comes_on_once_it_has_had_its_time(device):
    simulated = SimulatedBoard(BOARDS["table"]._replace(panel=DEFAULT_SPI._replace(controller="ssd1309")))
    table = device(FLYING, simulated=simulated)
    assert (table.now, table.read_numbers()) == (100, [20, 20, 20])


@every_board
def test_a_panel_unplugged_in_play_comes_back_without_flooding_the_log(device, board, caplog):
    table = device(FLYING, board)
    table.board.unplug()
    table.press("up " * 5 + "ok wait:100000")
    table.board.plug()
    assert table.press("wait:5000").read_numbers() == [20, 8, 20] and len(caplog.records) <= 2


@every_board
def test_a_silently_reset_panel_comes_back(device, board):
    table = device(FLYING, board).press("wait:2500")
    table.board.reset_silently()
    assert table.press("wait:5000").panel_shows(table.daemon.scene)


def crash(*_):
    raise ZeroDivisionError


def take_errors(caplog):
    errors = [record for record in caplog.records if record.exc_info]
    caplog.clear()
    return errors


def test_an_exception_in_a_press_is_logged_once_and_the_game_is_kept(device, monkeypatch, caplog):
    monkeypatch.setattr(Flight, "on_left_right", crash)
    table = device(FLYING).press("right right left")
    assert "Oops! The game is safe" in table.texts and len(take_errors(caplog)) == 1
    assert table.press("ok").scores == [20, 13, 20]


@pytest.mark.parametrize("method", ["view", "choices", "timers", "__init__"])
def test_a_screen_that_always_crashes_makes_no_crash_loop_and_has_a_way_out(
    device, monkeypatch, caplog, method
):
    monkeypatch.setattr(Calm, method, crash)
    table = device(FLYING + "/hit").press("ok")
    table.daemon.post(lambda: table.daemon.show_notice("A notice"))
    table.step()
    table.press("wait:60000")
    assert len(take_errors(caplog)) == 1
    assert "▶ Redo" in table.press("a down").texts
    assert table.press("b b").game["damage"] == 7
    take_errors(caplog)


def test_a_timer_that_always_crashes_makes_no_crash_loop(device, monkeypatch, caplog):
    monkeypatch.setattr(Calm, "timers", lambda screen: [Timer(2000, crash)])
    table = device(FLYING + "/hit").press("wait:60000")
    assert len(take_errors(caplog)) == 1 and table.daemon.wakes_at > table.now
    assert table.press("b").game["damage"] == 7


def test_a_layout_that_crashes_leaves_the_way_out_on_show(device, monkeypatch, caplog):
    monkeypatch.setattr(upright_middle, "with_notice", crash)
    table = device(FLYING + "/hit").press("b")
    assert "This screen is broken" in table.says and len(take_errors(caplog)) == 1
    assert "20→13♥" in table.press("wait:5000").texts


def test_power_off_asks_first_and_leaves_its_words_on_the_panel(device):
    table, asked = device(FLYING), []
    table.daemon.power_off = lambda: asked.append(table.texts)
    table.menu("Power off").press("b ok")
    assert not asked
    table.press("ok b ok up")
    assert len(asked) == 1 and "Unplug when the green light stops" in table.texts
    table.daemon.close()
    assert table.board.lit and table.panel_shows(table.daemon.scene)


@pytest.mark.parametrize(
    ("error", "words"),
    [(NotTheServiceError(), "Run: sudo poweroff"), (HardwareError("No space"), "Cannot power off: No space")],
)
def test_a_power_off_that_fails_says_so_and_any_other_exit_blanks_the_panel(device, error, words):
    def refuse():
        raise error

    table = device(FLYING)
    table.daemon.power_off = refuse
    assert words in table.menu("Power off").press("ok").says
    assert "20→13♥" in table.press("b").texts
    table.daemon.close()
    assert not table.board.lit
