import pytest

from tests.panel_reader import WIZARDS, pointed_at, read_panel

THREE = "game fireball/players Ann Bo Cy/"
SIX = "game fireball/players Ann Bo Cy Di Ed Flo/"
FLYING = THREE + "fireball Bo/raise 6"
BO_DIED = "game fireball/players Ann Bo Cy Di/lives 2 5 9 9/overcharge Bo/hit/"


@pytest.mark.parametrize(
    ("record", "steps", "moves"),
    [
        (THREE, "up", ["fireball"]),
        (THREE, "seat2", ["fireball Bo"]),
        (THREE, "a up", ["overcharge"]),
        (THREE, "down left right ok seat4 b", []),
        (THREE, "up right right", ["fireball", "redirect Ann", "redirect Bo"]),
        (THREE, "up left right", ["fireball", "redirect Cy", "redirect Ann"]),
        (THREE, "up down down", ["fireball", "raise -1"]),
        (THREE, "up a up", ["fireball", "counter"]),
        (THREE, "up ok ok left up ok", ["fireball", "raise 1", "hit Cy"]),
        (THREE, "up a left seat2 ok", ["fireball", "cover Bo"]),
        (THREE, "up a right right ok", ["fireball", "accept Ann"]),
        (THREE, "up ok right b", ["fireball"]),
        (FLYING, "seat2 seat3 ok", ["redirect Cy", "hit"]),
        (FLYING, "a left", ["cover"]),
        (FLYING, "a up", ["counter"]),
        (FLYING, "a right", ["accept"]),
        (FLYING, "a b a down b", []),
        (THREE + "leave Bo/fireball Ann", "right seat2 left", ["redirect Cy", "redirect Ann"]),
        (THREE, "a left up up right down seat3 ok", ["life Ann 2", "life Bo -1"]),
        (THREE, "a left up b", []),
        (THREE + "leave Bo", "a left right down up ok", ["life Bo 1"]),
        (THREE + "lives 1", "a left down right ok", ["life Ann -1"]),
        (THREE + "lives 2/fireball", "choose:Menu choose:'Fix lives' down down ok", ["life Ann -1"]),
        (BO_DIED, "down up up up up ok", ["blast 3"]),
        (BO_DIED, "up up ok ok", ["blast 2", "blast 0"]),
        (THREE, "choose:Menu choose:'A player leaves' right ok", ["leave Bo"]),
        (FLYING, "choose:Menu choose:'A player leaves'", []),
        (FLYING, "ok b b a down ok", ["hit", "undo", "undo", "redo"]),
    ],
)
def test_presses_record_these_moves(device, record, steps, moves):
    table = device(record)
    before = len(table.moves)
    assert table.press(steps).moves[before:] == moves


def presses_for_a_hit(table, aim, seat, damage):
    """Plays by the panel alone: each button is pressed until the panel shows what it was pressed for."""
    wanted = [20 - damage * (other == seat) for other in range(6)]
    presses = 0
    for button, is_done in (
        ("up", lambda: str(damage) in [number.text for number in read_panel(table.panel).numbers]),
        (aim, lambda: pointed_at(table.panel) == [WIZARDS[seat]]),
        ("ok", lambda: table.read_numbers() == wanted),
    ):
        while not is_done():
            table.press(button)
            presses += 1
            assert presses < 30, f"{button} leads nowhere"
    return presses


@pytest.mark.parametrize("damage", [1, 7])
@pytest.mark.parametrize("seat", range(6))
@pytest.mark.parametrize(("board", "extra"), [("table", 2), ("adafruit-bonnet", 4)])
def test_a_hit_is_within_its_budget_of_presses(device, board, extra, seat, damage):
    aims = [f"seat{seat + 1}"] if board == "table" else ["left", "right"]
    assert min(presses_for_a_hit(device(SIX, board), aim, seat, damage) for aim in aims) <= damage + extra


def test_the_result_is_shown_before_it_happens(device):
    table = device("game fireball/players Ann Bo Cy/lives 12 6 1/fireball Ann/raise 6")
    assert "12→5♥" in table.texts
    assert "6→☠" in table.press("right").texts
    assert "Take cover | 4 | ♥ | up | Counterspell 6♥ | right | On purpose | ☠" in table.press("a").says
    table.press("right up")
    assert table.read_numbers() == [11, 0, 0] and table.scores == [12, 0, 1]
    assert "All lose 1" in table.texts and table.texts.count("☠") == 2


def test_what_happened_gives_way_after_15_seconds(device):
    table = device(FLYING).press("ok wait:14900")
    assert {"−7", "Bo draws 2"} <= set(table.texts)
    assert "draws" not in table.press("wait:50").says
    assert "Ann +1" in table.press("a left up ok").texts


def test_a_counterspell_with_no_target_shows_and_old_news_does_not_come_back(device):
    assert "Countered! Draw 2" in device(THREE).press("up a up").texts
    assert "draws" not in device(FLYING).press("ok wait:60000 seat2 b wait:3000").says


def test_a_press_that_cannot_apply_says_what_would_work_and_hides_no_lives(device):
    table = device(SIX).press("ok")
    assert "▶ ▲ fireball" in table.texts and table.read_numbers() == [20] * 6
    assert "▲ fireball" in table.press("wait:3000").texts
    assert "▶ OK hit" in table.press("up seat7").texts and table.read_numbers() == [20] * 6


def test_a_second_ok_does_not_hide_who_draws(device):
    assert {"−7", "Bo draws 2", "▶ ▲ fireball"} <= set(device(FLYING).press("ok wait:100 ok").texts)


def test_the_house_rule_adds_damage_for_slaps_alone_and_survives_a_restart(device):
    table = device().press("ok up").start().menu("Settings").choose("Slaps add damage").press("b b")
    table.press("seat1 seat2 seat2 left").restart()
    assert table.press("seat3").moves == [
        "fireball Nova",
        "redirect Luna 1",
        "redirect Nova",
        "redirect Kit 1",
    ]
    assert table.press("hold:up:15000 seat1").game["damage"] == 99 and table.game["target"] == "Nova"


def test_rules_help_teaches_every_way_that_a_fireball_ends(device):
    says = device(THREE).menu("How to play").press("right " * 7).says
    assert all(way in says for way in ("OK", "hold your button", "Take cover", "Counterspell", "On purpose"))


def test_the_log_lists_rounds_newest_first_without_those_undone(device):
    table = device(FLYING + "/hit/" + "overcharge Ann/cover/" * 3 + "life Cy 2/fireball Cy/hit/undo/undo")
    assert table.press("a right").texts[1:3] == ["▶ Cy fixed +2 → 22♥", "Ann covers 5 → 20♥"]
    assert table.press("down down down down").texts[4] == "▶ Bo hit for 7 → 13♥"
    assert "That is all" in table.press("down").says


def test_damage_to_all_spares_the_dead(device):
    table = device(BO_DIED).press("up ok")
    assert table.read_numbers() == [1, 0, 8, 8] and "Cy draws 2" in table.texts


def test_when_all_die_at_once_the_screen_moves_on(device):
    table = device(THREE + "lives 2/overcharge Ann/hit").press("up up ok wait:2000")
    assert "A draw!" in table.texts
    assert table.start().read_numbers() == [2, 2, 2]


def test_undo_never_reaches_into_the_last_game(device):
    table = device("game fireball/players Ann Bo/lives 5/overcharge Bo/hit").start().press("up b b")
    assert "Nothing to undo" in table.texts
    assert table.restart().press("b").game["phase"] == "calm" and table.moves == ["fireball", "undo"]


def test_a_rematch_keeps_names_and_handicaps_and_takes_two_presses(device):
    table = device('game fireball/players "Mary Jo" Kit/lives 5 9/overcharge "Mary Jo"/hit').press("ok ok")
    assert [(one["name"], one["lives"]) for one in table.game["players"]] == [("Mary Jo", 5), ("Kit", 9)]


def test_backing_out_of_a_rematch_leaves_the_ending_to_undo(device):
    table = device("game fireball/players Ann Bo/lives 5/overcharge Bo/hit").press("ok b b")
    assert table.game["phase"] == "flight" and "Undone: hit on Bo" in table.texts


@pytest.mark.parametrize("has_house_rule", [False, True])
@pytest.mark.parametrize(
    ("steps", "damage"),
    [
        ("seat2 wait:60 up", 1),
        ("up wait:60 seat2", 1),
        ("seat2 wait:250 turn:1", 1),
        ("seat2 wait:260 up", 2),
        ("seat2 wait:60 up wait:60 up", 2),
        ("up wait:60 seat2 wait:60 up", 2),
        ("seat2 wait:60 hold:up:700", 3),
        ("choose:Bo wait:60 choose:+1", 2),
    ],
)
def test_a_slap_and_an_up_that_come_together_are_one_launch(device, has_house_rule, steps, damage):
    table = device(THREE)
    if has_house_rule:
        table.menu("Settings").choose("Slaps add damage").press("b b")
    assert (table.press(steps).game["target"], table.game["damage"]) == ("Bo", damage)


def test_the_house_rule_applies_from_the_next_press_on(device):
    table = device(THREE).press("seat1 seat2").menu("Settings").choose("Slaps add damage")
    assert table.press("b b seat3").game["damage"] == 2
    assert table.menu("Settings").choose("Slaps add damage").press("b b seat1").game["damage"] == 2


def test_down_between_fireballs_names_fix_lives(device):
    assert "A◀ Fix lives" in device(THREE).press("down").texts


def test_the_table_can_overrule_who_wins_a_game_that_is_ended(device):
    table = device(THREE + "/fireball Bo/hit").menu("End this game")
    assert table.press("right right ok").game["winners"] == ["Bo"]
