"""Rewind, through the buttons. `make soak` tries 300 bursts of mashing in each game."""

import random
from collections import Counter

import pytest

from tests.firmware.storage.folder_faults import files
from wizardtable.engine import replay

THREE = "game fireball/players Ann Bo Cy/"
# Bo loses 1, then Cy 2, then Ann 3, with a pause after each.
ROUNDS = "seat2 ok wait:12000 seat3 up ok wait:12000 seat1 up up ok wait:12000"
REWIND = "a down down ok"
MASHED = {
    "Fireball": ("game fireball/players Ann Bo Cy/chairs 2 4 6/", "seat2 up ok seat4 ok", "table"),
    "Fireball on a HAT": (THREE + "lives 5/", "up right ok", "adafruit-bonnet"),
    "War": ("game war/players Ann Bo Cy/chairs 2 4 6/minutes 15/", "seat2 wait:4000 seat4", "table"),
}


def test_rounds_that_were_undone_and_played_over_come_back(device):
    table = device(THREE).press(f"{ROUNDS} b b b seat2 {REWIND}")
    assert table.read_numbers() == [17, 19, 18] and "hit on Ann" in table.texts
    assert table.press("ok").scores == [17, 19, 18] and "Back at: hit on Ann" in table.texts
    assert table.game["phase"] == "calm" and table.stored.as_json() == table.game


def test_up_and_down_step_through_the_positions_in_order_and_b_changes_nothing(device):
    table = device(THREE).press(f"{ROUNDS} b b seat2 turn:9 ok wait:12000 {REWIND} turn:-9")
    moves, seen = table.moves, [table.press("wait:3000").read_numbers()]
    assert "the start" in table.texts
    seen += [table.press("up").read_numbers() for _ in range(4)]
    assert seen == [[20, 20, 20], [20, 19, 20], [20, 19, 18], [17, 19, 18], [20, 9, 18]]
    assert "That is all" in table.press("up").texts
    assert table.press("b").moves == moves and table.scores == [20, 9, 18]


def test_the_position_that_a_rewind_left_is_where_the_next_one_opens(device):
    table = device(THREE).press(f"{ROUNDS} {REWIND} down down ok wait:12000")
    assert table.scores == [20, 20, 20]
    assert table.press(f"{REWIND} ok").scores == [17, 19, 18]


def test_after_a_restart_it_opens_one_position_back(device):
    table = device(THREE).press(f"seat2 ok seat3 ok seat1 ok restart ok {REWIND}")
    assert table.read_numbers() == [20, 19, 19]


def test_it_opens_at_most_thirty_moves_back(device):
    assert device(THREE).press("seat2 ok " * 18 + REWIND).read_numbers() == [20, 17, 20]


def test_it_goes_back_over_a_death_an_ending_and_a_leaver(device):
    table = device("game fireball/players Ann Bo Cy/lives 1/leave Cy").press(f"seat2 ok wait:12000 {REWIND}")
    assert "exit of Cy" in table.texts and table.read_numbers() == [1, 1, 0] and "☠" not in table.texts
    assert table.press("down ok").scores == [1, 1, 1]
    assert table.press(f"{REWIND} turn:2 ok").game["winners"] == ["Ann"] and not table.daemon.feedback.moments


def test_in_war_it_skips_ties_and_works_by_touch(device):
    table = device("game war/players Ann Bo/win Ann/tie Ann Bo/win Bo")
    assert table.press("choose:Menu choose:Rewind").read_numbers() == [29, 27]
    assert table.press("choose:Earlier choose:Later choose:Later").read_numbers() == [24, 32]
    assert table.press("choose:Earlier 'choose:Go on from here'").scores == [29, 27]


def test_a_fix_of_one_wizard_is_still_one_b_where_a_rewound_fix_had_two(device):
    table = device(THREE).press("seat1 ok a left up ok b b b wait:12000")
    table.press("a left up ok a left up right up ok b b wait:12000")
    assert table.press(f"{REWIND} turn:-9 up up ok").scores == [20, 20, 20] and "Ann" in table.says
    assert table.press("b").scores == [19, 20, 20] and table.game["phase"] == "calm"


def test_a_rewind_that_would_pass_the_limit_of_mends_changes_nothing(device):
    table = device(THREE + "fireball Bo/hit/" + "amend 1 hit Bo 2/undo/" * 200 + "undo/undo")
    assert "Too many mends" in table.press(f"{REWIND} turn:2 ok").says and table.scores == [20, 20, 20]


def test_a_game_with_no_move_has_nothing_to_rewind(device):
    assert "Nothing has happened yet" in device(THREE).press(REWIND).texts


@pytest.mark.parametrize("game", MASHED)
def test_one_rewind_puts_a_burst_of_mashing_right_and_none_deletes_anything(device, game, long_run):
    """Run it with -s to see what became of the bursts."""
    (record, opening, board), outcomes = MASHED[game], Counter()
    for seed in range(300 if long_run else 12):
        rng, table = random.Random(seed), device(record + "winner Ann", board)
        table.begin(record).press(f"{opening} wait:15000")
        scores, game_in_play, stored = table.scores, table.daemon.controller, files(table.state)
        for _ in range(30):
            pause, button = rng.choice([80, 200, 500, 1000]), rng.choice(list(table.board.board.buttons))
            table.press(f"wait:{pause} {button}")
        now = files(table.state)
        assert all(now[name].startswith(stored[name]) for name in stored), seed
        table.press("wait:15000")
        if table.daemon.controller is not game_in_play or table.daemon.navigator.top.stays_on_exit:
            outcomes["left the game"] += 1
        elif table.scores == scores:
            outcomes["changed no number"] += 1
        else:
            outcomes["put right"] += 1
            while len(table.daemon.navigator.stack) > 1:
                table.press("b")
            assert table.press("choose:Menu choose:Rewind ok").scores == scores, seed
            assert replay(table.stored.record()).as_json() == table.game
        table.daemon.close()
    print(game, dict(outcomes))
    assert outcomes["put right"] >= 4
