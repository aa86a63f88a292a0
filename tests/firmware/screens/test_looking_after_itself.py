"""The button test, About, and powering off when it has been forgotten."""

from importlib.metadata import version

import pytest

from tests.firmware.tiles import lit_buttons
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.screens.about import CheckUp
from wizardtable.firmware.timing import MINUTE
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware import power
from wizardtable.hardware.boards import BOARDS

GAME = "game fireball/players Ann Bo"
TEST = "choose:Menu choose:Settings 'choose:Button test'"


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_lights_and_makes_no_move_and_two_bs_leave(device, board):
    table = device(GAME, board=board).press(TEST)
    for button in BOARDS[board].buttons:
        assert "Press each button" in table.texts
        table.wait(1000)
        table.push(button)
        table.wait(200)
        assert lit_buttons(table.board) == [button]
        table.release(button)
    table.wait(100)
    assert ("All buttons work" in table.texts, lit_buttons(table.board), table.moves) == (True, [], [])
    assert "▶ Button test" in table.press("up b b").texts


def test_the_ok_that_opens_the_test_is_no_part_of_it_and_it_closes_by_itself(device):
    table = device(GAME).menu("Settings").choose("Button test")
    assert "✓" not in table.says
    assert "OK ✓" in table.press("ok wait:19000").texts
    assert "▶ Button test" in table.press("wait:2000").texts


def test_a_turned_device_lights_the_direction_that_the_players_mean(device):
    table = device(GAME).press("choose:Menu choose:Settings ok 'choose:Button test' down wait:100")
    assert "▲ ✓" in table.texts


def test_buttons_that_only_close_together_do_not_count(device):
    table = device(GAME).press(TEST)
    for change in (table.board.press, table.board.release):
        change("a"), change("seat1")
        table.wait(100)
        table.step()
    assert "Two wires touch" in table.texts and "✓" not in table.says


def test_about_gives_the_facts_and_every_word_of_each_fault(device):
    table = device(GAME, board="waveshare-hat")
    fault = "Undervoltage now. It resets panels and damages cards. " * 2 + "Use a stronger supply."
    table.daemon._check_up = lambda: CheckUp("192.168.100.100", 12000, [fault])
    table.press("choose:Menu choose:Settings choose:About")
    facts = "waveshare-hat SH1106 SPI 192.168.100.100 12000 MB free"
    assert table.texts[:2] == [f"Wizard Table {version('wizard-table')}", facts]
    pages = [table.press("right").texts for _ in range(2)]
    assert ({page[0] for page in pages}, " ".join(page[1] for page in pages)) == ({"Problem 1 of 1"}, fault)


@pytest.fixture
def forgotten(tmp_path, monkeypatch):
    """Makes a device with this config. Its `offs` are the minutes at which it asked to power off."""
    monkeypatch.setattr(power, "USER_SLICES", tmp_path / "user.slice")
    opened = []

    def make(config):
        (tmp_path / "config.toml").write_text(config)
        table = VirtualDevice(load_config(tmp_path / "config.toml", None), tmp_path / "state")
        table.offs = []
        table.daemon._auto_off._power_off = lambda: table.offs.append(table.now // MINUTE)
        opened.append(table)
        return table

    yield make
    for table in opened:
        table.daemon.close()


def test_it_powers_off_once_it_has_been_dark_that_long_and_a_press_starts_the_count_again(forgotten):
    table = forgotten("power_off_minutes = 10")
    table.wait(39 * MINUTE)
    table.hold("up")
    table.wait(40 * MINUTE + 1000)
    assert table.offs == [79]


def test_it_never_powers_off_by_default(forgotten):
    table = forgotten("")
    table.wait(3 * 60 * MINUTE)
    assert table.offs == []


def test_it_waits_while_somebody_is_logged_in(forgotten, tmp_path):
    table, login = forgotten("power_off_minutes = 1"), tmp_path / "user.slice/user-1000.slice/session-3.scope"
    login.mkdir(parents=True)
    table.wait(50 * MINUTE + 1000)
    login.rmdir()
    table.wait(MINUTE)
    assert table.offs == [51]


def test_it_stays_on_while_a_game_is_only_in_memory(forgotten, monkeypatch):
    table = forgotten("power_off_minutes = 1")
    monkeypatch.setattr(table.daemon.store, "are_games_saved", lambda: False)
    table.wait(40 * MINUTE)
    assert table.offs == []
