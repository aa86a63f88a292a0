"""Sitting down, moving, and taking a hit by holding one's own button."""

import pytest

from wizardtable.hardware.press_queue import PressQueue

FIVE = "game fireball/players Ann Bo Cy Dev Eli/chairs 1 3 4 5 7/lives 20 25 20 20 12/"
WON = FIVE + "leave Ann/leave Bo/leave Cy/leave Dev"


def seating(table):
    return {one["chair"]: (one["name"], one.get("lives")) for one in table.game["players"]}


def test_a_roll_call_seats_people_in_the_order_of_their_chairs(device):
    table = device().press("ok")
    assert "Slap to sit" in table.texts
    table.press("seat7 seat3 seat3 seat2 b seat5").start()
    assert seating(table) == {3: ("Kit", 20), 5: ("Pip", 20), 7: ("Rex", 20)}
    assert "chairs 3 5 7" in table.stored.record()
    assert table.press("seat5").game["target"] == "Pip" and table.press("seat2").game["target"] == "Pip"


@pytest.mark.parametrize(
    ("steps", "players"),
    [
        ("seat4 ok up", 3),
        ("seat2 seat6 up", 3),
        ("seat3 seat5 b b", 2),
        ("seat3 b", 2),
        ("up up seat3 b", 4),
    ],
)
def test_only_the_arrows_give_a_plain_count(device, steps, players):
    assert [one["chair"] for one in device().press(f"ok {steps}").start().game["players"]] == [None] * players


def test_fireball_seats_six_and_war_seven(device):
    everybody = " ".join(f"seat{chair}" for chair in range(1, 8))
    table = device().press(f"ok {everybody}")
    assert "2 to 6 can play" in table.texts and list(seating(table.start())) == [1, 2, 3, 4, 5, 6]
    table.menu("New game").press(f"right ok {everybody}").start()
    assert len(seating(table)) == 7 and len(seating(table.menu("New game").press("left").start())) == 6


def test_a_rematch_is_two_presses_and_the_seating_outlasts_a_restart(device):
    table, before = device(WON), seating(device(FIVE))
    assert seating(table.press("ok ok")) == before
    assert seating(table.restart().menu("New game").start()) == before


def test_a_new_roll_call_finds_names_and_handicaps_by_chair(device):
    table = device(FIVE).menu("New game").press("ok seat7 seat2 seat3").start()
    assert seating(table) == {2: ("Luna", 20), 3: ("Bo", 25), 7: ("Eli", 12)}
    assert list(seating(table.menu("New game").press("ok seat1 seat4 b b").start())) == [2, 3, 7]


def test_at_a_rematch_a_newcomer_slaps_an_empty_chair_and_a_player_picks_who_goes_first(device):
    table = device(WON).press("ok seat4 seat2")
    assert "2 to 6 can play" in table.press("seat6").says
    assert seating(table.press("ok")) == seating(device(FIVE)) | {2: ("Luna", 20)}
    assert "▶ Cy" in table.texts


@pytest.mark.parametrize(
    ("steps", "changes"),
    [
        ("seat3 seat6 ok", {3: None, 6: ("Bo", 25)}),
        ("seat3 wait:300 seat3 wait:600 seat3 seat2 wait:100 seat2 ok", {3: None, 2: ("Bo", 25)}),
        ("seat7 ok", {7: None}),
        ("seat7 seat7 ok", {}),
        ("seat3 seat7 seat3 ok", {3: ("Eli", 12), 7: ("Bo", 25)}),
        ("seat3 seat2 seat3 ok", {2: ("Bo", 25), 3: ("Kit", 20)}),
        ("seat3 seat6 b", {}),
        ("left down left up ok", {7: None, 6: ("Eli", 12)}),
    ],
)
def test_in_seats_people_move_and_leave_with_their_names_and_handicaps(device, steps, changes):
    table = device(WON).press(f"ok a right {steps} ok")
    assert seating(table) == {chair: one for chair, one in (seating(device(FIVE)) | changes).items() if one}


@pytest.mark.parametrize("board", ["adafruit-bonnet", "waveshare-hat"])
def test_a_hat_seats_people_by_the_directions(device, board):
    table = device(None, board).press("ok a up up ok")
    assert "2 to 6 can play" in table.texts
    table.press("right right right up left left left left up ok").start()
    assert list(seating(table)) == [1, 4, 7] and table.press("up left ok").scores == [20, 20, 19]


def test_tied_players_slap_their_own_chairs(device):
    table = device("game war/players Ann Bo Cy/chairs 5 7 2").press("seat2 wait:100 seat1 wait:100 seat5")
    assert table.game["contenders"] == ["Ann", "Cy"] and table.game["phase"] == "tie"


@pytest.mark.parametrize(
    ("steps", "lives"),
    [
        ("seat3 up hold:seat3:800", 23),
        ("seat3 up hold:seat3:790", 25),
        ("seat3 up hold:seat3:5000", 23),
        ("hold:seat3:5000", 25),
        ("seat1 hold:seat3:5000", 25),
        ("seat3 hold:seat3:500 wait:100 hold:seat3:500", 25),
    ],
)
def test_the_target_holds_their_own_button_to_take_it(device, steps, lives):
    table = device(FIVE).press(f"{steps} wait:1000")
    assert table.scores[1] == lives and (table.game["phase"] == "calm") == (lives < 25)


@pytest.mark.parametrize("other", ["up", "a", "seat1", "seat2", "left"])
def test_any_other_press_cancels_a_hold(device, other):
    table = device(FIVE).press("seat3 wait:1000")
    table.push("seat3")
    table.wait(200)
    early = table.board.picture().histogram()[-1]
    table.wait(300)
    assert "Keep holding" in table.texts and table.board.picture().histogram()[-1] > early
    assert (
        table.press(f"wait:0 {other} wait:3000").game["phase"] == "flight"
        and "Keep holding" not in table.texts
    )


@pytest.mark.parametrize("other", ["up", "seat2", "seat3"])
def test_a_hold_does_not_go_on_while_another_button_is_held(device, other):
    """Nobody has chair 2, so that press is refused. The second seat3 comes from a USB key."""
    table = device(FIVE).press("seat3 wait:1000")
    table.daemon.inputs.add(keys := PressQueue(table.daemon.wake))
    table.push("seat3")
    table.wait(500)
    keys.move("a key", other, True, table.now / 1000)
    table.step()
    table.wait(350)
    assert table.game["phase"] == "flight"


@pytest.mark.parametrize(
    ("steps", "first"),
    [("ok", "Cy"), ("seat4 seat2 ok", "Cy"), ("seat1 ok", "Cy"), ("seat2 ok", "Cy"), ("seat4 ok", "Ann")],
)
def test_seats_keeps_who_goes_first_unless_they_leave(device, steps, first):
    table = device(WON).press(f"ok seat4 a right {steps} ok")
    assert f"▶ {first}" in table.texts and "goes first" in table.says


def test_a_short_press_says_to_hold_and_a_game_without_chairs_has_the_hold_too(device):
    assert "Hold to take it" in device(FIVE).press("seat3 seat3 wait:100").texts
    assert device("game fireball/players Ann Bo").press("seat2 hold:seat2:3000").scores == [20, 19]


@pytest.mark.parametrize("record", [FIVE, "game fireball/players Ann Bo Cy/"])
@pytest.mark.parametrize("before", ["", "seat1"])
def test_a_hand_that_rests_on_the_button_that_aimed_is_told_to_let_go(device, record, before):
    assert "Let go" not in device(record).press(f"{before} hold:seat3:700 wait:500").says
    table = device(record).press(f"{before} hold:seat3:900")
    assert "Let go, and hold again" in table.texts and table.game["phase"] == "flight"
    assert table.press("hold:seat3:900").game["phase"] == "calm"


def test_five_play_from_power_on_with_ok_only_for_set_up_and_blasts(device):
    table = device().press("ok seat5 seat1 seat7 seat3 seat4 ok hold:down:2400").start()
    for victim in (3, 7, 1, 4):
        while seating(table)[victim][1]:
            table.press(f"seat5 up seat{victim} up up hold:seat{victim}:900")
        if table.game["phase"] == "blast":
            table.press("ok")
    table.wait(2000)
    assert (
        table.game["winners"] == ["Pip"] == table.stored.as_json()["winners"] and "Pip wins!" in table.texts
    )
    assert table.moves.count("hit") == 8
