"""The ways in which a War could end wrongly."""

import pytest

TWO, THREE = "game war/players Ann Bo/", "game war/players Ann Bo Cy/"
TIME_UP = "ok wait:30000 right wait:35000"


@pytest.fixture
def hat(device):
    return lambda record: device(record, "adafruit-bonnet")


def test_a_second_ok_gives_no_pot_away(hat):
    assert hat(THREE).press("a up up right up ok wait:200 ok").game["phase"] == "tie"
    assert hat(THREE).menu("Recount").press("down ok wait:200 ok").moves == ["count 17 18 18"]
    assert hat(THREE + "winner Bo").press("ok ok wait:200 ok").moves == []
    assert hat(TWO).press("a left up right up ok ok wait:200 ok").game["phase"] == "tie"


@pytest.mark.parametrize(
    ("steps", "moves"), [("up right up ok wait:90000 ok", "cards 2 2"), ("up up right up ok b", "cards 3 2")]
)
def test_the_verdict_stays_until_ok_or_b_closes_it(hat, steps, moves):
    table = hat(TWO).press(f"a left {steps}")
    assert table.moves == [moves] and "OK go on" not in table.texts


def test_the_battle_on_the_table_can_be_entered_when_time_is_up(hat):
    table = hat(THREE + "minutes 1").press(TIME_UP)
    assert "Time is up" in table.press("a up b").texts and table.moves == ["win Ann"]
    assert "Last battle!" in table.press("a up").texts
    assert "No more battles" in table.press("ok").texts
    assert table.press("b a up a up up right up ok left ok ok").game["winners"] == ["Ann"]


def test_b_takes_five_more_minutes_back_and_then_goes_on_undoing(hat):
    table = hat(TWO + "minutes 1").press(f"{TIME_UP} up b")
    assert table.moves == ["win Ann"] and "Time is up" in table.restart().texts
    assert table.press("b").moves == ["win Ann", "undo"]
    assert table.press("up ok b").moves[-1] == "undo" and "Time is up" not in table.texts


@pytest.mark.parametrize("refused", ["up", "down", "seat5"])
def test_a_refused_press_does_not_stop_b_taking_five_more_minutes_back(device, refused):
    table = device(TWO + "minutes 1").press(f"seat1 wait:30000 right wait:35000 up wait:150 {refused} b")
    assert table.moves == ["win Ann"] and "Time is up" in table.texts


def test_a_refused_press_does_not_restart_the_count_of_undos(hat):
    assert "Undo even more?" in hat(TWO + "win Ann/" * 5).press("b b b down b").texts


def test_a_second_ok_gives_no_pot_away_in_a_game_that_history_reopens(hat):
    table = hat(TWO + "tie Ann Bo").begin(THREE).menu("History").press("ok down ok ok")
    assert "Go on with" in table.says
    assert table.press("ok wait:150 ok").game["phase"] == "tie" and table.moves == ["tie Ann Bo"]


def test_a_pause_says_how_to_go_on(hat):
    table = hat(TWO).press("a right")
    assert "A▶ resume" in table.says and "Paused" not in table.press("a right").says


def test_a_counted_war_can_be_ended_early_but_not_in_a_tie(hat):
    table = hat(THREE + "win Bo").menu("End this game")
    assert table.game["phase"] == "battle" and table.press("ok").game["winners"] == ["Bo"]
    assert "Finish this round first" in hat(TWO + "tie Ann Bo").menu("End this game").texts
    assert hat(TWO + "mode clock").menu("End this game").press("right up ok").game["winners"] == ["Bo"]


@pytest.mark.parametrize("steps", ["seat3", "seat1 wait:100 seat3", "right wait:60000 seat3"])
def test_a_slap_from_somebody_who_is_out_names_recount(device, steps):
    assert "Not out? Try Recount" in device(THREE + "minutes 1/count 20 20 0").press(steps).texts


def test_a_recount_of_more_cards_than_were_dealt_says_so(hat):
    assert "2 more than were dealt" in hat(THREE).menu("Recount").press("up up ok").texts
    assert "dealt" not in hat(THREE).menu("Recount").press("up right down ok").says


def test_clock_only_play_shows_no_counts(hat):
    table = hat(THREE + "mode clock")
    assert not table.menu("A player leaves").numbers
    assert "Cards are not being counted" in table.press("b").menu("Recount").texts
    assert "OK start" in table.press("b a up up ok ok").texts and not table.numbers


@pytest.mark.parametrize("row", ["New game", "Power off"])
def test_the_clock_waits_through_set_up_and_power_off(hat, row):
    table = hat(TWO + "mode clock/minutes 15").menu(row).press("wait:300000 b")
    table.press("b" if row == "Power off" else "")
    assert table.numbers[0]["text"].startswith("14:") and "Time left" in table.texts


@pytest.mark.parametrize(
    ("game", "words"), [("war", "Put their cards away"), ("fireball", "Discard their cards")]
)
def test_it_says_what_to_do_with_a_leavers_cards(hat, game, words):
    assert words in hat(THREE.replace("war", game)).menu("A player leaves").press("ok").texts


def test_set_up_says_where_the_names_are(device):
    table = device().press("ok ok ok")
    assert "A◀ names" in table.says and "A◀ names" in table.press("ok").texts
    assert "OK change" in table.press("a left").says


@pytest.mark.parametrize(("steps", "winners"), [("", ["Ann"]), ("seat3", ["Cy"]), ("right", ["Bo"])])
def test_ending_a_counted_game_offers_the_leader_and_takes_another_winner(device, steps, winners):
    table = device(THREE + "win Ann").menu("End this game")
    assert table.press(f"{steps} ok").game["winners"] == winners


def test_once_the_last_battle_is_entered_only_the_end_is_offered(device):
    table = device(THREE + "minutes 1").press("right wait:60000 seat2 wait:3000")
    assert {"No more battles", "OK finish"} <= set(table.texts)
    assert "That was the last battle" in table.press("seat1").texts and table.game["battles"] == 1
    assert "Last battle" not in table.press("a").says
    assert table.press("b b seat3 wait:3000 seat1 ok").game["winners"] == ["Cy"]


def test_the_last_battle_can_be_a_tie_and_five_more_minutes_bring_more(device):
    table = device(THREE + "minutes 1").press("right wait:60000 seat2 wait:200 seat3 wait:3000 seat3")
    assert "No more battles" in table.texts
    assert table.press("up wait:3000 seat1 wait:3000 seat1").game["battles"] == 3


@pytest.mark.parametrize(
    ("counts", "moments"),
    [("30 1 20", ["Bo has no cards"]), ("30 1 1", ["Bo and Cy have no cards", "Ann wins!"])],
)
@pytest.mark.parametrize("button", ["ok", "seat2", "right"])
def test_what_the_referee_decides_is_seen_after_its_verdict(device, counts, moments, button):
    table = device(f"{THREE}count {counts}").press("a left down right up right up up ok wait:9000")
    assert "It is counted." in table.says
    assert [table.press(button).says, table.press("wait:2100").says][: len(moments)] == moments
