"""Putting an old round right from the log."""

import pytest

from wizardtable.engine import replay

SIX = "game fireball/players Ann Bo Cy Dev Eli Flo/"
LATER = "fireball Cy/hit/overcharge Eli/hit/fireball Flo/raise 1/hit"
DEATH = "game fireball/players Ann Bo Cy Dev/lives 5 9 9 9/overcharge Ann/hit/"


def played_right(record):
    return replay(record.replace("/", "\n")).as_json()


@pytest.mark.parametrize("chairs", ["", "chairs 1 2 3 4 5 6/"])
def test_a_wrong_target_three_rounds_back_takes_at_most_ten_presses(device, chairs):
    table = device(f"{SIX}{chairs}fireball Ann/raise 3/hit/{LATER}", "adafruit-bonnet")
    *steps, confirm = "a right down down down ok right right right ok".split()  # noqa: SIM905
    table.press(" ".join(steps))
    assert table.scores[0] == 16 and [int(one["text"]) for one in table.numbers] == [
        20,
        20,
        19,
        16,
        15,
        18,
        4,
    ]
    assert table.press(confirm).game == played_right(f"{SIX}{chairs}fireball Dev/raise 3/hit/{LATER}")
    assert table.restart().moves[-1] == "amend 1 hit Dev 4"
    assert "Dev hit for 4 → 16♥" in table.press("a right").texts


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        ("up up", "raise 2/hit"),
        ("a left", "cover"),
        ("a up", "counter"),
        ("a right down", "raise -1/accept"),
        ("a up a up up", "raise 1/hit"),
    ],
)
def test_the_damage_and_the_landing_can_change_too(device, steps, ending):
    table = device(f"{SIX}fireball Bo/raise 6/hit").press(f"a right ok {steps} ok")
    assert table.game == played_right(f"{SIX}fireball Bo/raise 6/{ending}")


def test_b_keeps_nothing_and_then_undoes_a_mend_as_one_step(device):
    table = device(f"{SIX}fireball Bo/hit/{LATER}")
    before = table.game
    assert table.press("a right down down down ok up seat1 b b").game == before and len(table.moves) == 9
    assert (
        "Undone: mend for Bo" in table.press("a right down down down ok up ok b").texts
        and table.game == before
    )
    assert "Redone: mend for Bo" in table.press("a down ok").texts and table.scores[1] == 18


def test_it_is_in_reach_in_a_blast_and_at_the_end_but_not_in_flight(device):
    assert device(DEATH).press("a right ok seat2 ok").scores == [5, 4, 9, 9]
    table = device("game fireball/players Ann Bo/lives 5/overcharge Ann/hit").press("a right ok right ok")
    assert "Ann wins!" in table.texts and "Ann: 1 win" in table.menu("History").choose("Hall of fame").says
    table = device(SIX + LATER).press("up").menu("Log")
    assert "Land the fireball first" in table.press("ok").texts


@pytest.mark.parametrize(
    ("record", "steps", "why"),
    [
        (DEATH + "blast 1", "down ok seat2", "Nobody would have died"),
        (DEATH.replace("Ann/hit", "Bo/hit") + "fireball Cy/hit", "down ok seat1", "Ann would have died"),
        (
            "game fireball/players Ann Bo/lives 2 9/fireball Ann/hit/fireball Bo/hit",
            "down ok up",
            "have ended",
        ),
    ],
)
def test_where_a_later_move_would_be_illegal_it_says_why_and_offers_fix_lives(device, record, steps, why):
    table = device(record)
    before, moves = table.scores, table.moves
    assert why in table.press(f"a right {steps} ok").says and "Fix lives instead?" in table.says
    assert "Fix lives" in table.press("ok").texts and table.moves == moves
    assert table.press("up right down ok").scores[:2] == [before[0] + 1, before[1] - 1]
    assert "Undone: 2 fixes" in table.press("b").texts and table.scores == before


def test_in_a_blast_it_says_what_must_come_first(device):
    table = device(DEATH + "blast 0/overcharge Bo/raise 4/hit").press("a right down down ok seat3 ok")
    assert "Finish the blast first" in table.says and table.press("ok").game["phase"] == "blast"


def test_the_fourth_undo_asks_and_points_to_rewind(device):
    says = device(SIX + LATER).press("b b b b").says
    assert "Undo even more?" in says and "Rewind" in says


def test_fix_lives_records_all_on_ok_and_none_on_b(device):
    table = device("game fireball/players Ann Bo Cy/lives 1 5 1", "adafruit-bonnet")
    assert not table.press("a left down right down b").moves
    assert "One death at a time" in table.press("a left down left down").texts
    assert table.press("left up up ok").scores == [0, 7, 1] and table.game["phase"] == "blast"


def test_undoing_a_fireball_names_the_fixes_that_go_with_it(device):
    assert "Undone: fireball and fix for Bo" in device(SIX + "fireball/life Bo 2").press("b").texts
    assert "Undone: fireball and 2 fixes" in device(SIX + "fireball/life Bo 2/life Cy 1").press("b").texts


def test_the_log_says_who_died_or_went_out(device):
    assert (
        "Cy dies"
        in device("game fireball/players Ann Bo Cy Dev/lives 1 9 2 9/fireball Ann/hit/blast 2")
        .press("a right")
        .texts
    )
    assert "Cy is out" in device("game war/players Ann Bo Cy/count 20 20 1/win Bo").menu("Log").texts


def test_long_names_that_begin_alike_differ_wherever_they_are_cut(device):
    one, other = "Maximiliansebastian", "Maximiliansebastiana"
    table = device(f"game fireball/players {one} {other} Cy/fireball {one}/accept/fireball {other}/accept")
    assert len({text for text in table.texts if text.startswith("Max") and "draws" not in text}) == 2
    lines = [text.removeprefix("▶ ") for text in table.press("a right").texts if "accepts 1 → 19♥" in text]
    assert len(set(lines)) == 2


def test_after_the_last_mend_that_a_game_can_hold_the_log_offers_none(device):
    table = device(f"{SIX}fireball Bo/hit/" + "amend 1 hit Bo 2/" * 200).press("a right")
    assert "mend" not in table.says and table.press("ok up ok").scores[1] == 18


def test_the_log_offers_to_mend_as_far_back_as_an_amend_reaches(device):
    rounds = f"{SIX}fireball Ann/hit/fireball Bo/hit/fireball/" + "raise 1/raise -1/" * 998 + "counter"
    table = device(rounds + "/life Cy 1").press("a right down down")
    assert "▶ Bo hit" in table.says and "OK mend" in table.says
    assert "▶ Ann hit" in table.press("down").says and "mend" not in table.says
    assert table.press("up ok up ok").scores[:2] == [19, 18]
    assert "▶ Bo hit" in table.press("a left up ok a right down down down").says and "mend" not in table.says


def test_one_b_takes_back_all_of_one_fix_and_no_more(device):
    table = device("game fireball/players Ann Bo Cy").press("a left up ok a left up right up right down ok")
    assert table.restart().press("b").scores == [21, 20, 20] and table.moves[-3:] == ["undo"] * 3
    assert "Redone: 3 fixes" in table.restart().press("a down ok").texts and table.scores == [22, 21, 19]
    # Two fixes of one wizard each take the places of the one that is undone.
    assert table.press("b a left up ok a left right up ok b").scores == [22, 20, 20]


def test_b_in_flight_takes_only_the_fireball_and_its_fixes(device):
    table = device(SIX + "fireball Bo/hit/fireball Ann").menu("Fix lives").press("up right up ok b")
    assert table.scores == [20, 19, 20, 20, 20, 20] and table.moves.count("undo") == 1


def test_a_mend_keeps_the_fireballs_counted_for_a_blast(device):
    table = device(DEATH).press("seat2 up a right ok up")
    assert "Mended: Ann hit for 6" in table.press("ok").texts
    assert table.press("b seat2 seat3 ok").scores == [0, 7, 7, 7]
    assert table.press("b ok").scores == [0, 9, 9, 9]


@pytest.mark.parametrize(
    "note", ["7", "[[3, 1], [0, 9], 4]", '[[3, 3, 1, "hit", 9, 2], [3, 3, 1, "x", 0, 2]]']
)
def test_a_note_of_fixes_that_makes_no_sense_is_passed_over(device, note):
    table = device(SIX + "fireball Bo/hit/life Bo 2")
    table.daemon.store.append(f"#: fixes {note}\n")
    assert "Bo hit for 1 → 19♥" in table.restart().press("a right").texts
    assert table.press("b b").scores[1] == 19
