"""The life counter on the device."""

import json
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.panel_reader import read_panel
from tools.layout_check import layout_faults
from wizardtable import firmware
from wizardtable.firmware.cli import main
from wizardtable.firmware.games import registry
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import Ball, TableView

THREE = "game counter/players Ann Bo Cy/"
SEVEN = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


def test_it_is_last_in_set_up_deals_nothing_and_has_all_that_the_others_have(device, capsys):
    table = device().press("right right ok up ok hold:down:5000 up right up ok")
    assert "OK start" in table.texts
    assert table.press("ok").stored.setup.options == {"lives": (3, 2, 2)}
    assert table.press("seat2 down").restart().read_numbers() == [3, 1, 2]
    assert "Luna is out" in table.press("seat2 down").says
    assert "Nova wins!" in table.press("seat3 down down wait:2000").says
    assert "Nova: 1 win" in table.press("wait:2000").menu("History").choose("Hall of fame").texts
    assert main(["history", "--state", str(table.state), "--json"]) == 0
    (game,) = json.loads(capsys.readouterr().out)
    assert (game["game"], game["winners"]) == ("counter", ["Nova"])


def test_a_change_is_one_slap_and_one_twist(device):
    table = device(THREE).press("seat2 turn:-3")
    assert table.read_numbers() == [20, 17, 20] and "−3" in table.texts
    assert "−3" not in table.press("wait:2100").texts


def test_quick_changes_are_one_line_one_undo_and_one_redo_even_after_a_restart(device):
    table = device(THREE).press("right down wait:1800 down wait:1800 down wait:2100 up up right down")
    log = [text.removeprefix("▶ ") for text in table.restart().press("a right").texts if "♥" in text]
    assert log == ["Cy −1 → 19♥", "Bo +2 → 19♥", "Bo −3 → 17♥"]
    assert table.press("b b b").scores == [20, 17, 20] and "Undone: Bo +2" in table.says
    assert table.press("b").scores == [20, 20, 20] and table.moves[-6:] == ["undo"] * 6
    assert table.menu("Redo").scores == [20, 17, 20]


def test_a_change_after_an_undo_or_to_another_player_is_a_new_one(device):
    assert device(THREE).press("down down right down b left down b").scores == [18, 20, 20]


@pytest.mark.parametrize("steps", ["hold:down:3000", "turn:-9"])
def test_a_hold_or_a_twist_stops_at_one_life_and_one_more_press_puts_the_player_out(device, steps):
    table = device(THREE + "lives 5").press(steps)
    assert table.scores == [1, 5, 5]
    assert "Ann is out" in table.press("wait:400 down").says and table.scores == [0, 5, 5]
    assert table.press("down up").scores == [1, 5, 5]


def test_lives_stop_at_999(device):
    assert device(THREE + "lives 997").press("up up up").scores == [999, 997, 997]


def test_the_die_and_the_pick_can_be_any_that_is_possible_and_are_not_stored(device):
    table = device(THREE + "life Bo -20")
    # In tests the clock stands in for chance.
    throws = [read_panel(table.press(f"wait:{pause} a up").panel).numbers for pause in range(20)]
    faces = {number.text for numbers in throws for number in numbers if number.height == 32}
    picks = {
        text for pause in range(9) for text in table.press(f"wait:{pause} a left").texts if "pick" in text
    }
    assert faces == set("123456") and picks == {"Ann is picked", "Cy is picked"}
    assert "picked" not in table.press("b").says and table.moves == ["life Bo -20"]


@pytest.mark.parametrize("row", range(14))
def test_every_row_of_the_menu_works_and_keeps_the_file_in_step(device, row):
    table = device(THREE + "life Bo -2/life Cy 1/undo").press(f"a down {'down ' * row} ok")
    assert "Oops" not in table.says and "broken" not in table.says
    assert table.press("wait:700 ok").stored.as_json() == table.game


@pytest.mark.parametrize("panel", [None, "ssd1322", "sh1107"])
@pytest.mark.parametrize("count", [2, 4, 7])
@pytest.mark.parametrize("has_chairs", [False, True])
def test_three_digits_can_be_read_and_are_as_high_as_two(device, panel, count, has_chairs):
    lives = ["153", "20", "468", "790", "501", "365", "247"][:count]
    chairs = "/chairs " + " ".join("1234567"[:count]) if has_chairs else ""
    record = f"game counter/players {' '.join(SEVEN[:count])}{chairs}/lives {' '.join(lives)}"
    picture = device(record, panel=panel).panel
    (twenty,) = (number for number in read_panel(picture).numbers if number.text == "20")
    long = {(one.text, one.height) for one in read_panel(picture, narrow=True).numbers if len(one.text) == 3}
    assert long == {(text, twenty.height) for text in lives if text != "20"}


@pytest.mark.parametrize("size", [(128, 64), (256, 64), (128, 128)])
@pytest.mark.parametrize(("value", "change"), [(888, "−888"), (99, "+88")])
def test_the_widest_numbers_fit_at_every_seating(size, value, change):
    seatings = [chairs for count in range(2, 8) for chairs in combinations(range(1, 8), count)]
    tables = [People(SEVEN[: len(chairs)], chairs) for chairs in seatings]
    for people in tables + [People(SEVEN[:count]) for count in range(2, 8)]:
        for seat in range(len(people.names)):
            view = TableView(people, [value] * len(people.names), Ball(change, "Bo"), seat, hints=())
            assert not layout_faults(lay_out(view, ("▲▼ lives",), Viewport(size)), size), (people, seat)


def test_a_game_with_an_unknown_picture_fails_as_it_is_registered(monkeypatch):
    module = SimpleNamespace(GAME=registry.GAMES["counter"]._replace(picture="hart"))
    monkeypatch.setattr(registry, "import_module", lambda name: module)
    with pytest.raises(ValueError, match=r"no picture 'hart'\. It has: .*heart"):
        registry.find_game("counter")


def test_the_pages_have_every_games_picture():
    (pictures,) = Path(firmware.__file__).parent.rglob("pictures.svg")
    assert all(f'id="{game.picture}"' in pictures.read_text("utf-8") for game in registry.GAMES.values())
