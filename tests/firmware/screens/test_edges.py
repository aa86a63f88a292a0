"""Screens at the ends of their ranges, and what they say when they refuse."""

import pytest

from tests.panel_reader import read_wizards

FIREBALL = "game fireball/players Ann Bo Cy/"
BLAST = FIREBALL + "lives 5 9 9/overcharge Ann/hit/"
WAR = "game war/players Ann Bo Cy/"


@pytest.mark.parametrize(
    ("record", "steps", "moves"),
    [
        (BLAST, "up down down ok", ["blast 0"]),
        (FIREBALL + "lives 98", "a left up up ok", ["life Ann 1"]),
        (FIREBALL, "a left seat4 up ok", ["life Ann 1"]),
        (WAR, "a left up right up up ok", []),
        (WAR, "a left up up up hold:down:2000 right down right down down ok", ["cards 2 W A"]),
        (WAR + "mode clock/minutes 1", "wait:61000 seat1", []),
    ],
)
def test_presses_record_these_moves(device, record, steps, moves):
    table = device(record)
    before = len(table.moves)
    assert table.press(steps).moves[before:] == moves


@pytest.mark.parametrize(
    ("record", "steps", "words"),
    [
        (BLAST, "choose:Menu choose:'Fix lives'", "Finish the blast first"),
        (FIREBALL + "leave Ann/leave Bo", "choose:Menu choose:'Fix lives'", "Undo the ending first"),
        (WAR, "a up up ok", "Mark two or more"),
        (WAR + "mode clock", "a up ok", "Mark who won"),
        (WAR, "a left up right up up ok", "Set each card"),
        (WAR + "mode clock", "a left up right up up ok", "Bo wins"),
    ],
)
def test_the_screen_says(device, record, steps, words):
    assert words in device(record).press(steps).says


def test_a_recount_runs_from_no_cards_to_the_whole_deck_and_keeps_a_balance(device):
    table = device("game war/players Ann Bo/count 1 55").menu("Recount")
    assert "1 lost" in table.press("down").says
    assert table.press("down").read_numbers() == [0, 55]
    assert table.press("right up up").read_numbers() == [0, 56]
    assert "1 extra" in table.press("left up").says
    assert "1 too many" in table.press("ok").says and table.scores == [1, 55]


def test_picking_shows_a_sign_only_for_those_who_are_out(device):
    table = device("game war/players Ann Bo Cy Di Ed/leave Ed/tie Ann Bo Cy").press("a up up")
    assert [value and value[0] for _, value in read_wizards(table.panel)] == ["✓", "?", "?", None, "door"]


def test_a_paused_clock_is_stored_to_the_second_and_a_running_one_every_three(device):
    table = device(WAR + "mode clock").press("wait:31000 ok wait:60000")
    assert "0:31" in table.restart().texts
    assert next(table.state.glob("games/*.txt")).read_text().count("#: clock") == 11


def test_a_clock_with_no_limit_stops_after_six_hours_without_a_press(device):
    table = device(WAR + "mode clock")
    # In one stride, to save drawing every second of it.
    table.now += 7 * 3_600_000
    table.step()
    assert {"Paused", "360:00"} <= set(table.press("up up").texts)


def test_the_count_of_three_and_the_orders_of_a_tie_go_on_while_the_clock_is_paused(device):
    table = device("game war/players Ann Bo Cy/count 1 1 20/tie Ann Bo").restart().press("wait:1000")
    for beat in ("3", "2", "1", "Go!", "Who won?"):
        assert beat in table.press("wait:1000").texts
    table = device("game war/players Ann Bo Cy Di/count 30 4 4 2/tie Ann Bo Cy Di").restart()
    seen = " ".join(table.press("wait:2000").says for _ in range(3))
    assert "3 down" in seen and "Di is short" in seen


def test_a_hold_stops_at_the_ends_of_a_list_and_a_tap_goes_round(device):
    table = device(FIREBALL).press("a down")
    assert "▶ Power off" in table.press("hold:down:5000").texts
    assert "▶ Redo" in table.press("hold:up:5000").texts
    assert "▶ Power off" in table.press("up").texts


def test_ok_turns_every_page_of_help_and_then_closes_it(device):
    table = device(FIREBALL).menu("How to play")
    pages = []
    while "Menu" not in table.texts and len(pages) < 30:
        pages.append(table.says)
        table.press("ok")
    assert all(f"{number} of {len(pages)}" in page for number, page in enumerate(pages, 1)) and len(pages) > 2


def test_the_log_scrolls_back_to_its_newest_line_and_no_further(device):
    table = device(FIREBALL + "fireball Bo/hit/" * 8).press("a right")
    newest = table.says
    assert table.press("down " * 6).says != newest
    assert table.press("up " * 9 + "wait:9000").says == newest


def test_switching_the_sound_on_is_heard_and_other_settings_are_not(device):
    table, heard = device(FIREBALL).menu("Settings").press("down"), []
    table.daemon.watchers.append(lambda: heard.append(table.board.tone))
    table.press("ok down ok")
    assert not any(heard)
    table.press("ok")
    assert any(heard)


def test_an_empty_history_and_one_that_cannot_be_read_say_so(device, tmp_path):
    assert "No games yet" in device().menu("History").press("ok").says
    (tmp_path / "games").write_text("")
    assert "would not let me" in device(FIREBALL, state=tmp_path).menu("History").says


def test_phones_make_a_hat_a_table_with_seats(device):
    table = device("game war/players Ann Bo", "adafruit-bonnet")
    assert "◀ Who won? ▶" in table.texts
    assert "Slap if you win" in table.menu("Share").press("ok up b b").texts
    table = device(board="adafruit-bonnet").menu("Share").press("ok up b b right ok")
    assert "Slap to sit" in table.says and "Count cards" in table.press("ok").texts


def test_an_old_games_b_has_its_word(device):
    assert "OK go on A delete B back" in device(FIREBALL).menu("History").press("ok ok").texts
