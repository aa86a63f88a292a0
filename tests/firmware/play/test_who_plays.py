"""Names and handicaps stay with their people."""

import json

import pytest

from tests.family import TWO, names, open_box, phone, pick, save_name, seating, spell, win

THREE = "game fireball/players Ann Bo Dee/chairs 1 3 6/lives 8 20 3/winner Bo"
FIVE = "game fireball/players Ann Bo Cy Dev Eli/chairs 4 5 7 1 3/lives 20 25 20 20 12/"
INTERRUPTIONS = [lambda table: table.press("b"), lambda table: table.restart()]


@pytest.mark.parametrize(
    ("lives", "usual"), [("seat1 turn:10", 20), ("turn:-5 seat1 turn:10", 15), ("seat1 down seat3 down", 20)]
)
def test_a_newcomer_starts_on_the_usual_lives(device, lives, usual):
    table = win(device().press(f"ok seat1 seat3 ok {lives}").start(), 1)
    assert seating(table.restart().press("ok seat5 ok"))[5] == ("Pip", usual)


@pytest.mark.parametrize(("lives", "usual"), [("30 20", 20), ("8 15", 15), ("8 8", 8)])
def test_the_usual_lives_of_a_typed_game_are_guessed(device, lives, usual):
    table = device(f"{TWO}chairs 1 3/lives {lives}/winner Bo")
    assert seating(table.press("ok seat5 ok"))[5] == ("Pip", usual)


def test_a_newcomer_gets_a_name_without_wins(device):
    table = device("game fireball/players Ann Bo Kit/chairs 1 2 3/winner Kit").press("ok a right seat3 ok ok")
    assert names(win(table, 1).press("ok seat3 ok")) == ["Ann", "Bo", "Nova"]


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_the_new_table_is_kept_whole_with_its_names_and_handicaps(device, interrupt):
    table = spell(device(THREE).press("ok a right seat1 seat2 ok seat1"), 1, "Eve").press("b")
    table.press("a up ok ok seat1 turn:-15 b b")
    assert seating(interrupt(table).press("ok ok")) == {
        1: ("Eve", 5),
        2: ("Ann", 8),
        3: ("Bo", 20),
        6: ("Dee", 3),
    }


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_a_newcomer_and_a_move_outlast_one_b_too_many(device, interrupt):
    table = device(THREE).press("ok seat2 a right seat3 seat4 ok")
    assert seating(interrupt(table).press("ok ok")) == {
        1: ("Ann", 8),
        2: ("Luna", 20),
        4: ("Bo", 20),
        6: ("Dee", 3),
    }


def test_a_roll_call_with_a_name_in_the_middle_outlasts_a_restart(device):
    table = spell(device().press("ok seat1 seat2"), 1, "Ann").press("b seat4 seat6").restart()
    assert names(table.start()) == ["Ann", "Luna", "Fizz", "Hop"]


BO_HAS_FIVE = "game fireball/players Ann Bo Cy/chairs 1 2 3/lives 3 5 3/winner Ann"


def test_a_handicap_goes_with_its_person_and_not_with_the_chair(device):
    table = pick(spell(device(BO_HAS_FIVE).press("ok"), 2, "Dee").press("b"), 3, "Bo")
    assert seating(table.press("ok")) == {1: ("Ann", 3), 2: ("Dee", 3), 3: ("Bo", 5)}


def test_a_handicap_waits_for_somebody_who_sits_a_game_out(device):
    table = win(device(BO_HAS_FIVE).press("ok a right seat2 ok ok"), 1).restart()
    assert seating(pick(table.press("ok seat5"), 5, "Bo").press("ok"))[5] == ("Bo", 5)


@pytest.mark.parametrize(
    "comes_back", [lambda table: table.press("seat2"), lambda table: pick(table, 3, "Luna")]
)
def test_a_default_name_loses_its_handicap_when_it_leaves(device, comes_back):
    table = device(BO_HAS_FIVE.replace("Bo", "Luna")).press("ok a right seat2 ok")
    assert ("Luna", 3) in seating(comes_back(table).press("ok")).values()


def test_going_on_with_an_old_game_offers_its_table_and_todays_handicaps(device):
    table = spell(device(BO_HAS_FIVE).press("ok"), 3, "Dee").press("b a up ok ok seat2 up").start()
    assert seating(table.reopen(1).press("ok ok")) == {1: ("Ann", 3), 2: ("Bo", 6), 3: ("Cy", 3)}


def test_b_does_not_take_back_a_newcomer_who_has_a_name(device):
    table = spell(device(THREE).press("ok seat2"), 2, "Eve").press("b b")
    assert names(table.press("ok ok")) == ["Ann", "Eve", "Bo", "Dee"]


def test_b_takes_back_stray_slaps_on_the_last_page(device):
    table = device(THREE).press("ok seat6 seat2 seat7 b")
    assert len(table.numbers) == 4
    assert seating(table.press("b ok")) == seating(device(THREE)) and "▶ Dee" in table.texts


def test_handicaps_go_with_swapped_names(device):
    table = pick(device(THREE).press("ok"), 1, "Dee").press("ok")
    assert seating(table) == {1: ("Dee", 3), 3: ("Bo", 20), 6: ("Ann", 8)}


def test_a_handicap_outlasts_a_war_and_a_rename_in_it(device):
    table = device(THREE).press("ok a up right").start()
    phone(table, 6, "Di", "rename")
    table.restart().menu("New game").press("left").start()
    assert seating(table) == {1: ("Ann", 8), 3: ("Bo", 20), 6: ("Di", 3)}


@pytest.mark.parametrize(
    "steps",
    [
        "turn:1 turn:-1",
        "turn:-3 turn:3",
        "down b ok",
        "down ok b up",
        "seat2 b",
        "seat5",
        "seat5 seat2 b b",
        "seat2 seat6 up up up",
    ],
)
def test_the_players_page_gives_the_remembered_table_back_whole(device, steps):
    table = device(FIVE).menu("New game").press(f"ok {steps}").start()
    assert table.stored.record() == device(FIVE).stored.record()


def test_one_slap_alone_shows_one_seated_and_says_what_ok_does(device):
    table = device().press("ok seat4")
    assert table.numbers[0]["text"] == "1" and "OK" not in table.says
    assert "Who else is playing?" in table.press("ok").texts and table.numbers[0]["text"] == "1"
    assert [one["chair"] for one in table.press("seat6").start().game["players"]] == [4, 6]
    table = device(FIVE).menu("New game").press("ok seat2")
    assert table.numbers[0]["text"] == "1" and "OK joins the other 5" in table.says
    assert seating(table.start()) == seating(device(FIVE)) | {2: ("Luna", 20)}
    assert "OK the same 6" in table.menu("New game").press("ok seat2").says
    assert "The table is full" in table.press("b seat6").says and "2 to 6 can play" in table.press("ok").says


def test_counting_up_keeps_everybody_in_order_with_their_handicaps(device):
    table = device(THREE).menu("New game").press("ok up").start()
    assert names(table) == ["Ann", "Luna", "Bo", "Dee"] and table.scores == [8, 20, 20, 3]
    assert "chairs" not in table.stored.record()


def test_a_name_from_a_phone_outlasts_the_rest_of_the_roll_call(device):
    table = device(THREE).menu("New game").press("ok seat2 seat3")
    phone(table, 2, "Eve")
    phone(table, 3, "Bob")
    assert names(table.press("seat5 seat1 b seat6").start()) == ["Eve", "Bob", "Pip", "Dee"]


def test_a_name_given_while_counting_does_not_keep_a_count_that_is_taken_back(device):
    table = device(THREE).menu("New game").press("ok up")
    phone(table, 3, "Bob")
    table.press("b up").restart()
    assert seating(table.press("ok ok")) == {1: ("Ann", 8), 3: ("Bob", 20), 6: ("Dee", 3)}


def test_nobody_shares_a_name_with_somebody_who_sits_down_later(device):
    table = device(THREE).menu("New game").press("ok seat2 seat3")
    phone(table, 2, "Dee")
    assert names(table.press("seat6").start()) == ["Dee", "Bo", "Hop"]


@pytest.mark.parametrize(("steps", "game_id"), [("b", 1), ("ok ok ok ok ok ok", 2)])
def test_a_name_typed_in_a_game_that_arrives_while_set_up_is_open_is_for_that_game(device, steps, game_id):
    table = device(TWO + "fireball Bo/hit")
    box = open_box(table, 1)
    assert save_name(table.menu("New game"), box, "Zed") == {"problem": ""}
    assert names(table.press(steps)) == ["Zed", "Bo"] and open_box(table, 1)["game_id"] == game_id
    assert names(table.restart().reopen(1)) == ["Zed", "Bo"]


def test_a_name_for_the_next_game_does_not_rename_an_older_one(device):
    table = device(TWO + "fireball Bo/hit").begin(TWO + "winner Ann")
    box = open_box(table, 1)
    save_name(table.reopen(1), box, "Zed")
    assert names(table) == ["Ann", "Bo"] and names(win(table, 2).press("ok ok")) == ["Zed", "Bo"]


def test_settings_from_a_release_keep_their_table_and_the_names_for_the_next_game(device):
    table = device(THREE)
    table.daemon.close()
    old = {
        "format": 1,
        "names": ["Ann", "Luna", "Eve", "Fizz", "Pip", "Dee", "Rex"],
        "next_names": ["Ann", "", "Eve", "", "", "Dee", ""],
        "answers": {"fireball.lives": [20, 20], "fireball.seat_damage": "on", "war.deck": 60},
    }
    (table.state / "settings.json").write_text(json.dumps(old))
    table = device(state=table.state).restart()
    assert seating(table.press("ok ok")) == {1: ("Ann", 8), 3: ("Eve", 20), 6: ("Dee", 3)}
    assert table.press("seat1 seat3").game["damage"] == 2


def test_handicaps_from_a_release_outlast_the_war_that_was_in_play(device):
    table = device("game war/players Ann Bo Cy/chairs 2 4 6")
    table.daemon.close()
    chairs = ["Nova", "Ann", "Kit", "Bo", "Pip", "Cy", "Rex"]
    old = {"format": 1, "game": "war", "players": 3, "chairs": [2, 4, 6], "names": chairs}
    (table.state / "settings.json").write_text(json.dumps(old | {"answers": {"fireball.lives": [9, 5, 9]}}))
    table = device(state=table.state).menu("New game").press("left ok seat1").start()
    assert seating(table) == {1: ("Nova", 9), 2: ("Ann", 9), 4: ("Bo", 5), 6: ("Cy", 9)}


@pytest.mark.parametrize(
    "people",
    [
        [],
        [{"name": "Ann", "chair": 1}],
        [{"name": "Ann", "chair": 1}, {"name": "ann", "chair": 2}],
        [{"name": "Ann", "chair": 1}, {"name": "Bo", "chair": 9}],
        [{"name": "Ann", "chair": 1}, {"name": "Bo", "chair": "2"}],
        [{"name": "Ann", "chair": 1}, {"name": "Bo", "chair": 2, "handicap": [3]}],
        ["Ann", "Bo"],
    ],
)
def test_people_that_make_no_sense_give_way_to_the_defaults(device, tmp_path, people):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "people": people}))
    table = device(state=tmp_path)
    assert "Settings were damaged" in table.says and names(table.start()) == ["Nova", "Luna"]
