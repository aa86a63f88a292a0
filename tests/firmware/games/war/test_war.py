import pytest

TWO = "game war/players Ann Bo/minutes 15/"
FOUR = "game war/players Ann Bo Cy Di/minutes 15/"
MINUTE = "game war/players Ann Bo Cy/minutes 1/"
CHAIRS = "chairs 1 2 3 4/"
UNTIL_TIME_IS_UP = "right wait:60000 "


@pytest.mark.parametrize(
    ("record", "steps", "moves"),
    [
        (FOUR, "ok ok right ok left left ok", ["win Ann", "win Ann", "win Bo", "win Di"]),
        (FOUR, "seat3 wait:100 seat3 wait:600 seat3", ["win Cy"]),
        (FOUR, "seat3 wait:951 seat1", ["win Cy", "win Ann"]),
        (FOUR, "seat3 wait:950 seat1", ["win Cy", "undo", "tie Ann Cy"]),
        (FOUR + CHAIRS, "seat2 wait:850 seat4", ["win Bo", "undo", "tie Bo Di"]),
        (FOUR, "seat3 wait:2450 seat1 up", ["win Cy", "win Ann", "undo", "undo", "tie Ann Cy"]),
        (FOUR, "seat3 wait:2451 seat1 up", ["win Cy", "win Ann"]),
        (FOUR, "seat3 seat3 up", ["win Cy", "win Cy"]),
        (FOUR, "seat3 right ok up", ["win Cy", "win Bo"]),
        (FOUR, "seat3 seat1 seat2 up", ["win Cy", "win Ann", "win Bo", *["undo"] * 3, "tie Ann Bo Cy"]),
        (FOUR, "seat1 seat2 seat1 up", ["win Ann", "win Bo", "win Ann", "undo", "undo", "tie Ann Bo"]),
        (FOUR + "tie Ann Bo", "seat1 seat2 up", ["win Ann", "win Bo", "undo", "undo", "tie Ann Bo"]),
        (FOUR + "tie Ann Bo", "seat1 seat3 up", ["win Ann", "win Cy"]),
        (FOUR + CHAIRS, "seat4 wait:4000 ok", ["win Di"]),
        (FOUR + CHAIRS, "seat4 ok ok", ["win Di", "win Ann"]),
        (FOUR + CHAIRS, "seat4 right ok ok", ["win Di", "win Bo", "win Bo"]),
        (FOUR, "seat4 ok", ["win Di", "win Ann"]),
        (TWO, "a left up right up up ok seat2", ["cards 2 3"]),
        (TWO, "a left up right up ok seat1 wait:300 seat2", ["cards 2 2"]),
        (TWO, "a left up right up ok seat1 seat2", ["cards 2 2", "win Bo"]),
        (
            FOUR,
            "seat3 wait:600 seat1 wait:600 seat4",
            ["win Cy", "undo", "tie Ann Cy", "undo", "tie Ann Cy Di"],
        ),
        (FOUR, "seat3 wait:100 b wait:100 seat1", ["win Cy", "undo", "win Ann"]),
        (FOUR, "seat5 up down", []),
        (FOUR, "seat3 wait:50 up wait:50 left wait:50 seat1", ["win Cy", "undo", "tie Ann Cy"]),
        (FOUR, "wait:3600000 seat1 wait:100 seat2", []),
        (FOUR + "count 4 9 9 1", "left seat1 wait:0 seat2 ok", ["win Ann", "undo", "tie Ann Bo", "win Ann"]),
        (FOUR + "count 2 9 9 1", "left seat1 wait:0 seat4 ok", ["win Ann", "undo", "tie Ann Di", "win Di"]),
        (MINUTE, "wait:30000 seat1 b wait:29000 ok", ["win Ann", "undo"]),
        (FOUR + "tie Ann Bo", "seat3 wait:100 seat2 wait:100 seat4", ["win Bo"]),
        (TWO + "count 1 9", "seat2 wait:200 seat1", ["win Bo", "undo", "tie Ann Bo"]),
        (TWO, "a up", ["tie Ann Bo"]),
        (FOUR, "a up ok up ok right right up down right up ok", ["tie Ann Di"]),
        (FOUR, "a up seat1 seat2 seat3 seat1 ok", ["tie Bo Cy"]),
        (FOUR + "tie Bo Di", "a up ok", ["tie Bo Di", "win Bo"]),
        (FOUR, "left seat2 wait:0 seat4 ok", ["win Bo", "undo", "tie Bo Di", "win Di"]),
        (TWO, "a left ok up ok right down ok", ["cards 2 W"]),
        (TWO + "deck 60", "a left up seat2 hold:up:9000 ok", ["cards jester W"]),
        (TWO, "choose:Menu choose:Recount up ok right down ok", ["count 29 27"]),
        (FOUR, "choose:Menu choose:'A player leaves' seat3 ok", ["leave Cy"]),
        (FOUR + "mode clock", "seat1 left ok ok a left up right down ok ok", []),
        (FOUR + "mode clock", "a up ok up left up ok", ["winner Ann Di"]),
        (MINUTE, UNTIL_TIME_IS_UP + "wait:600 seat2 ok", ["win Bo", "time"]),
        (MINUTE, UNTIL_TIME_IS_UP + "wait:600 a left down ok", ["count 17 18 18"]),
        (MINUTE + "win Ann/win Bo", UNTIL_TIME_IS_UP + "wait:600 ok b b b", ["time", "undo", "undo", "undo"]),
        (MINUTE + "mode clock", "wait:61000 ok right up ok", ["winner Bo"]),
    ],
)
def test_presses_record_these_moves(device, record, steps, moves):
    table = device(record)
    before = len(table.moves)
    assert table.press(steps).moves[before:] == moves


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("tie Ann Bo", ["3 down, 1 up", "pot 12"]),
        ("count 30 4 9 9/tie Ann Bo", ["3 down, 1 up", "Bo: 2 down, 1 up"]),
        ("count 3 2 9 9/tie Ann Bo", ["1 down, 1 up", "Bo: 1 up"]),
        ("count 3 1 9 9/tie Ann Bo", ["1 down, 1 up", "Bo: card stands"]),
        ("count 30 3 9 9/tie Ann Bo", ["Bo is short, Ann takes all"]),
        ("count 30 3 9 9/tie Ann Bo Cy", ["3 down, 1 up", "Bo is short"]),
        ("count 30 1 9 9/win Ann", ["Bo is out"]),
        ("win Cy", ["Cy +3"]),
    ],
)
def test_the_screen_tells_each_player_what_to_do(device, moves, words):
    table = device(FOUR + moves)
    assert all(one in table.says for one in words), table.says


def test_orders_that_do_not_fit_take_turns(device):
    table = device(FOUR + "count 30 4 4 2/tie Ann Bo Cy Di")
    seen = " ".join(table.press("wait:2000").says for _ in range(3))
    assert all(words in seen for words in ("3 down", "Bo: 2 down", "Cy: 2 down", "Di is short"))


def test_rock_paper_scissors_counts_down_and_then_asks(device):
    table = device(FOUR + "count 1 1 20 20/tie Ann Bo")
    assert "Rock, paper, scissors!" in table.press("wait:1000").texts
    assert [table.press("wait:1000").texts[-1] for _ in range(4)] == ["3", "2", "1", "Go!"]
    assert "Who won?" in table.press("wait:1000").texts
    assert table.press("right ok").scores == [0, 4, 19, 19]


@pytest.mark.parametrize("mode", ["count", "clock"])
@pytest.mark.parametrize(
    ("cards", "reason", "result"),
    [
        ("up right down right up right up up", "Tie! The 2s beat the Wizard", "Ann and Cy go on"),
        ("up right down down right up up right up up up", "The Ace beats the 4", "Bo wins"),
        ("up right down right up right down", "Tie! The 2s and Wizards go on", "These 4 go on"),
    ],
)
def test_the_referee_says_who_and_why(device, mode, cards, reason, result):
    table = device(f"{FOUR}mode {mode}").press(f"a left {cards} ok")
    assert table.texts[:2] == [reason, result] and len(table.moves) == (mode == "count")


def test_the_verdict_has_room_for_long_names(device):
    table = device("game war/players Maximilian Christopher Marguerite").press(
        "a left up right up right up ok"
    )
    assert "Maximilian, Christopher and Marguerite go on" in table.texts


@pytest.mark.parametrize(
    ("lines", "steps", "lit"),
    [
        ("mode clock", "up", "OK pause"),
        ("mode clock", "ok up", "OK resume"),
        ("minutes 1", "wait:60000 left", "OK finish"),
        ("minutes 1/mode clock", "wait:60000 left", "OK pick winners"),
        ("winner Bo", "left", "OK play again"),
    ],
)
def test_a_press_that_cannot_apply_lights_up_the_button_that_can(device, lines, steps, lit):
    assert f"▶ {lit}" in device(f"game war/players Ann Bo/{lines}").press(steps).texts


def test_the_verdict_says_whether_it_is_counted_and_a_second_ok_records_nothing(device):
    table = device(TWO).press("a left up right up ok")
    assert "counted" in table.says and table.press("ok").moves == ["cards 2 2"]
    assert "counted" not in device(TWO + "mode clock").press("a left up right up ok").says


def test_two_quick_wins_are_offered_as_a_tie(device):
    assert "A tie? Press ▲" in device(FOUR).press("seat2 seat4").texts
    assert "A tie? Press ▲" not in device(FOUR).press("seat2 wait:3000 seat4").texts


def test_with_chairs_a_slap_hides_the_pointer_even_through_a_restart(device):
    table = device(FOUR + CHAIRS)
    assert "▶ Ann" in table.texts and "▶ Ann" not in table.press("seat4").texts
    assert "▶ Ann" not in table.restart().texts
    assert "▶ Ann" in table.press("ok").texts and table.moves == ["win Di"]


def test_the_verdict_explains_a_forfeit_and_does_not_hide_the_count_of_three(device):
    tied = "a left up right up ok"
    assert "Ann is short, Bo takes all" in device(TWO + "count 2 9").press(tied).texts
    assert "Rock, paper, scissors!" in device(TWO + "count 1 1").press(f"{tied} wait:8500 ok").texts


def test_every_tie_names_its_buttons(device):
    assert {"OK wins", "A more B undo"} <= set(device(TWO + "tie Ann Bo").press("wait:2000").texts)
    assert "OK wins" in device(TWO + "count 9 4/tie Ann Bo").press("wait:3000").texts


def test_time_running_out_behind_a_menu_is_announced(device):
    assert "Time is up" in device(MINUTE + "mode clock").press("a down wait:59000").texts


def test_the_referee_refuses_five_of_a_kind(device):
    table = device("game war/players Ann Bo Cy Di Ed/mode clock").press("a left " + "up right " * 5 + "ok")
    assert "Only four of a kind exist" in table.texts


def test_the_clock_counts_down_warns_and_keeps_the_screen_on(device):
    table = device("game war/players Ann Bo/mode clock/minutes 45")
    assert "45:00" in table.texts
    assert "One minute left!" in table.press("wait:2640000").texts and table.board.lit
    assert "Time is up" in table.press("wait:60000").texts
    assert table.press("wait:1799000").board.lit and not table.press("wait:1000").board.lit


def test_with_no_limit_the_clock_counts_up_and_ok_pauses_it(device):
    table = device("game war/players Ann Bo/mode clock").press("wait:75000 ok wait:600000")
    assert {"Paused", "1:15"} <= set(table.texts)
    assert {"Time played", "1:20"} <= set(table.press("ok wait:5000").texts)


def test_a_minute_without_a_press_pauses_a_count_with_no_refund_until_the_next_battle(device):
    table = device(TWO).press("wait:10000 seat1 wait:900000")
    assert {"Paused", "13:50"} <= set(table.texts)
    assert "13:50" in table.press("right b wait:5000").texts
    assert "13:45" in table.press("seat2 wait:5000").texts


@pytest.mark.parametrize("played", [4900, 61_999, 302_500])
def test_the_clock_survives_a_restart_to_within_five_seconds_and_comes_back_paused(device, played):
    table = device(TWO + "mode clock").press(f"wait:{played}").restart().press("wait:9000")
    assert "Paused" in table.texts
    assert 0 <= played - table.daemon.controller.clock.played < 4000


def test_time_is_up_waits_for_a_tie_and_then_guards_ok(device):
    table = device(MINUTE + "tie Ann Bo").press(UNTIL_TIME_IS_UP)
    assert "0:00" in table.texts and "Time is up" not in table.texts
    assert "No more battles" in table.press("ok wait:300 ok wait:300 ok").texts
    assert table.press("ok").game["winners"] == ["Bo"]


def test_five_more_minutes_survive_a_restart_and_undo_never_turns_the_clock_back(device):
    table = device(MINUTE + "win Ann").press(UNTIL_TIME_IS_UP).restart()
    assert "Time is up" in table.press("b").texts and table.game["battles"] == 0
    assert "5:00" in table.press("hold:up:900").texts
    assert "5:00" in table.restart().texts
