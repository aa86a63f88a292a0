"""From power-on to a winner through the pins, with the numbers read from the panel's memory."""

import pytest

from wizardtable.hardware.boards import BOARDS

every_board = pytest.mark.parametrize("board", BOARDS)


@every_board
def test_fireball(device, board):
    table = device(board=board).press("ok up up ok " + "down " * 12).start()
    assert table.read_numbers() == [8, 8, 8, 8]
    assert table.press("up up up right right ok").read_numbers() == [8, 5, 8, 8]
    assert table.press("a up up up left a left").read_numbers() == [8, 5, 8, 6]
    assert table.press("up up right a up").read_numbers() == [8, 5, 8, 6]
    assert table.press("hold:up:1300 a right left left ok").read_numbers() == [8, 5, 2, 6]
    assert "Kit draws 1" in table.texts
    table.press("a up right right").restart()
    assert "Luna is out" in table.press("ok").texts and table.press("up").read_numbers() == [7, 0, 1, 5]
    assert "Kit is out" in table.press("up ok").texts and table.scores == [6, 0, 0, 4]
    assert table.press("up ok").read_numbers() == [5, 0, 0, 3] and "Fizz draws 2" in table.texts
    assert "Nova wins!" in table.press("up up up left ok wait:2000").texts
    assert "Fizz wins!" in table.press("b right up up ok").restart().texts
    assert table.panel_shows(table.daemon.scene) and table.stored.as_json() == table.game


def war(device, players, board="table", other_way=False):
    return device(board=board).press("right ok " + "up " * (players - 2) + "ok " + "up " * other_way).start()


def slap(*seats):
    return " wait:100 ".join(f"seat{seat}" for seat in seats) + " "


def recount(table, *counts):
    table.menu("Recount")
    for before, after in zip(table.scores, counts, strict=True):
        table.press("up " * (after - before) + "down " * (before - after) + "right")
    assert table.press("ok").read_numbers() == list(counts)


def test_war_for_two_counted_to_the_last_card(device):
    table = war(device, 2)
    assert table.press(slap(1) + slap(1, 2)).read_numbers() == [24, 22] and "3 down, 1 up" in table.says
    assert table.press(slap(1) * 19).read_numbers() == [52, 4]
    assert table.press(slap(2, 1)).read_numbers() == [47, 0] and "Luna: 2 down, 1 up" in table.says
    assert table.press(slap(2) + slap(1) * 6).read_numbers() == [53, 3]
    assert "Nova wins!" in table.press(slap(1, 2) + "wait:2000").texts and table.scores == [56, 0]


def test_war_for_three_through_every_kind_of_tie_and_a_break_for_dinner(device):
    table = war(device, 3)
    recount(table, 3, 1, 50)
    assert "Luna: card stands" in table.press(slap(1, 2)).says
    assert "Rock, paper, scissors!" in table.press(slap(1, 2)).texts
    assert (
        table.press("wait:6000 " + slap(2) + "wait:2000").read_numbers() == [0, 5, 49]
        and "Nova is out" in table.says
    )
    recount(table, 30, 3, 21)
    assert "Luna is short, Nova takes all" in table.press(slap(1, 2) + "wait:2000").says
    before = table.daemon.controller.clock.seconds(table.now)
    assert not table.press("wait:3600000").board.lit
    assert table.restart().read_numbers() == [34, 0, 20] and "Paused" in table.texts
    assert before - table.daemon.controller.clock.seconds(table.now) == 58
    assert "Nova wins!" in table.press(slap(1) * 20 + "wait:2000").texts


@every_board
def test_war_for_seven_with_five_more_minutes_and_a_shared_win(device, board):
    table = war(device, 7, board, other_way=board != "table")
    assert table.read_numbers() == [8] * 7
    assert table.press("a up up right up right up ok").read_numbers() == [3, 3, 3, 7, 7, 7, 7]
    assert table.press("a left up right up right down ok ok").read_numbers() == [0, 0, 3, 7, 7, 7, 7]
    assert table.game["contenders"] == ["Nova", "Luna"] and "2 down, 1 up" in table.says
    table.press("ok")
    recount(table, 10, 10, 6, 6, 8, 8, 8)
    for extra in ("up", "ok"):
        while "Time is up" not in table.texts:
            table.press("right wait:50000")
        table.press(f"wait:1000 {extra}")
    assert "Nova and Luna share the win!" in table.texts
    assert table.daemon.controller.clock.played == 20 * 60_000


@pytest.mark.parametrize("players", [2, 3, 7])
def test_war_on_the_clock_alone(device, players):
    table = war(device, players, "adafruit-bonnet")
    assert "10:00" in table.press("wait:300000").texts
    assert "Luna wins" in table.press("a left up right down ok").texts
    assert "Paused" in table.press("ok ok wait:7200000 up").texts
    assert "Time is up" in table.press("ok wait:600000").texts
    assert "Time is up" in table.press("up wait:300000").texts
    assert "share the win!" in table.press("wait:600 ok up left up ok").says
    assert table.moves == [f"winner Nova {table.game['players'][-1]['name']}"]
