"""A game needs a folder of its own and one line that registers it, and gets everything else."""

import json

import pytest

from wizardtable.engine.rules import Move
from wizardtable.firmware.cli import main

pytestmark = pytest.mark.usefixtures("third_game")

RACING = "game race/players Ann Bo Cy/goal 2/point Bo/point Cy/undo"


def test_set_up_record_undo_resume_log_and_history_come_with_it(device, capsys):
    table = device().press("left ok ok down").start().press("seat2 seat1 b").restart()
    assert table.read_numbers() == [0, 1, 0] and "damaged" not in table.says
    assert "Luna scores" in table.menu("Log").says
    assert "Luna wins!" in table.press("b b seat2").texts
    assert table.stored.record().startswith("game race\nplayers Nova Luna Kit\ngoal 2\npoint Luna\n")
    assert "Luna: 1 win" in table.menu("History").choose("Hall of fame").texts
    assert main(["history", "--state", str(table.state), "--json"]) == 0
    assert [(game["game"], game["winners"]) for game in json.loads(capsys.readouterr().out)] == [
        ("race", ["Luna"])
    ]


MENU = [
    "Redone: a point",
    "OK rewind",
    "Bo scores",
    "Undo a wrong point",
    "Not in this game",
    "Slap to score.",
    "Race",
    "Brightness",
    "Hall of fame",
    "Share is off",
    "Wizard 1 of 3",
    "People",
    "Everything is saved",
]


@pytest.mark.parametrize(("row", "words"), list(enumerate(MENU)))
def test_every_entry_of_the_menu_works_and_keeps_the_file_in_step(device, row, words):
    table = device(RACING).press(f"a down {'down ' * row} ok")
    assert words in table.says
    assert table.press("ok").stored.as_json() == table.game


def test_that_was_the_whole_menu(device):
    assert "▶ Redo" in device(RACING).press("a down " + "down " * len(MENU)).texts


def test_a_move_that_the_record_has_no_word_for_is_not_made(device):
    table = device(RACING)
    with pytest.raises(KeyError):
        table.daemon.recorder.play([Move("leave", (0,))])
    assert table.scores == [0, 1, 0] and table.stored.as_json() == table.game
