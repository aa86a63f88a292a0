"""The big moments and the blast, as a child who cannot read sees them in the panel's memory."""

import pytest

from tests.device import PANELS
from tests.firmware.samples import FACES, LONGEST, ROTATE, seated
from tests.panel_reader import WIZARDS, read_panel
from tools import draw_pictures
from wizardtable.firmware.drawing.sprites import ART

FOUR = (1, 2, 4, 6)
BO_IS_WEAK = "game fireball/players Ann Bo Cy Dev/lives 9 1 2 9/fireball Bo"
BLAST = BO_IS_WEAK + "/hit"


def pictures(table, height=0):
    """Their names, each once, however many ways up it can be read."""
    found = read_panel(table.board.picture()).pictures
    return sorted(name for name, _ in {(one.name, one.box) for one in found if min(one.box[2:]) >= height})


def facing(table, name):
    return {one.faces for one in read_panel(table.board.picture()).pictures if one.name == name}


def numbers(table):
    return {one.text: one for one in read_panel(table.board.picture()).numbers}


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("chair", FOUR)
@pytest.mark.parametrize(
    ("landing", "shown", "loss", "lives"),
    [
        ("ok", ["card", "card", "comet"], "−12", "87"),
        ("a right", ["card", "comet"], "−12", "87"),
        ("a left", ["card", "card", "shield"], "−7", "92"),
        ("a up", ["card", "card", "wand"], "✓", "99"),
    ],
)
def test_a_landing_shows_who_the_loss_the_lives_and_the_cards(
    device, panel, chair, landing, shown, loss, lives
):
    table = device(seated("fireball", FOUR, "lives 99"), panel=panel)
    seen = numbers(table.press(f"seat{chair} turn:11 {landing} wait:1900"))
    assert set(seen) == {loss, lives} and seen[lives].height == 56
    assert {number.faces for number in seen.values()} == facing(table, WIZARDS[chair - 1]) == {FACES[chair]}
    assert pictures(table) == sorted([*shown, WIZARDS[chair - 1]])
    assert len(table.press("wait:100").numbers) == 4 and pictures(table).count("card") == shown.count("card")


def test_a_moment_faces_its_chair_when_the_picture_is_turned(device):
    table = device(seated("fireball", FOUR)).press(f"{ROTATE} seat2 ok")
    assert numbers(table)["19"].faces == "right"


@pytest.mark.parametrize(("landing", "shown"), [("ok", "comet"), ("a left", "shield"), ("a up", "wand")])
def test_upright_a_landing_stays_among_the_numbers(device, landing, shown):
    table = device("game fireball/players Ann Bo Cy/fireball Bo/raise 6").press(landing)
    assert pictures(table).count("card") == 2 and shown in pictures(table)
    assert table.read_numbers() == table.scores


def test_a_counterspell_with_no_target_shows_the_wand_and_the_cards(device):
    assert pictures(device(seated("fireball", FOUR)).press("up a up")) == ["card", "card", "wand"]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("chair", [2, 4, 6, 7])
def test_a_killing_hit_shows_the_death_then_the_win_and_then_the_places(device, panel, chair):
    table = device(seated("fireball", (1, chair), f"lives 1/fireball {LONGEST[0]}", LONGEST), panel=panel)
    assert pictures(table.press("ok wait:1900"), 48) == ["skull", "star"] and not table.numbers
    assert facing(table, "star") == facing(table, "skull") == {"top"}
    winner = WIZARDS[chair - 1]
    assert pictures(table.press("wait:100"), 48) == sorted(["trophy", winner])
    assert facing(table, winner) == {FACES[chair]}
    assert {"1st", "1 win", "OK play again"} <= set(table.press("wait:2000").texts)


@pytest.mark.parametrize("count", range(2, 7))
def test_several_who_run_out_of_cards_share_the_screen(device, count):
    counts = " ".join(["1"] * count + ["5"] * (7 - count))
    table = device(seated("war", range(1, 8), f"count {counts}", LONGEST)).press("seat7")
    assert pictures(table) == sorted([*WIZARDS[:count], "hands"])
    assert all(facing(table, WIZARDS[seat]) == {FACES[seat + 1]} for seat in range(count))


def test_seven_share_a_win(device):
    table = (
        device("game war/players A1 B1 C1 D1 E1 F1 G1/count 8 8 8 8 8 8 8").menu("End this game").press("ok")
    )
    assert pictures(table) == sorted([*WIZARDS, "trophy"])


@pytest.mark.parametrize(
    ("record", "steps", "moves"),
    [
        (seated("fireball", FOUR), "seat2 ok seat4", ["fireball Bo", "hit", "fireball Cy"]),
        (BO_IS_WEAK, "ok up ok", ["hit", "blast 1"]),
        (BO_IS_WEAK, "ok b", ["hit", "undo"]),
        (BO_IS_WEAK, "ok wait:300 seat1 ok", ["hit", "blast 0"]),
        (BO_IS_WEAK, "ok wait:600 seat1 wait:100 seat4 ok wait:2000", ["hit", "blast 2"]),
        (BO_IS_WEAK, "ok up up ok wait:300 seat1 wait:2000 ok", ["hit", "blast 2", "blast 0"]),
        (BO_IS_WEAK, "ok up up ok wait:600 seat1 ok", ["hit", "blast 2", "blast 1"]),
        ("game war/players Ann Bo Cy/count 9 1 9", "seat1 seat3", ["win Ann"]),
        ("game war/players Ann Bo Cy/count 9 1 9", "seat1 seat3 wait:200 seat1", ["win Ann"]),
        ("game war/players Ann Bo Cy/count 9 1 9", "seat1 seat3 seat3", ["win Ann", "win Cy"]),
        ("game war/players Ann Bo Cy/count 9 1 9", "seat1 wait:300 seat3", ["win Ann", "undo", "tie Ann Cy"]),
    ],
)
def test_a_press_ends_a_moment_and_acts_but_a_late_slap_does_not(device, record, steps, moves):
    table = device(record)
    before = len(table.moves)
    assert table.press(steps).moves[before:] == moves and not pictures(table, 48)


@pytest.mark.parametrize("steps", ["ok wait:100 ok", "ok wait:100 seat1"])
def test_mashing_does_not_skip_a_death(device, steps):
    assert pictures(device(BO_IS_WEAK).press(steps), 48) == ["moon", "skull"]


def test_an_undo_a_redo_and_a_restart_show_no_moment(device):
    table = device(BO_IS_WEAK).press("ok")
    assert not pictures(table.restart(), 48) and not pictures(table.press("b a down ok"), 48)


@pytest.mark.parametrize(
    "header", [seated("fireball", FOUR), seated("war", FOUR), "game war/players Ann Bo Cy/"]
)
def test_somebody_who_left_is_a_door_and_never_a_skull(device, header):
    table = device(header).menu("A player leaves").press("right ok")
    for _ in range(2):
        assert "door" in pictures(table) and "skull" not in pictures(table) and "☠" not in table.texts
        table.restart()
    assert "door" not in pictures(table.press("b"))


def test_somebody_who_came_back_and_then_died_is_a_skull(device):
    table = device("game fireball/players Ann Bo Cy/leave Bo/life Bo 1/fireball Bo").press("ok ok")
    assert "skull" in pictures(table) and "door" not in pictures(table)


@pytest.mark.parametrize("chairs", ["", "/chairs 1 2 3 4"])
def test_the_blast_is_a_question_until_one_is_drawn_and_never_looks_like_a_fireball(device, chairs):
    table = device(BLAST.replace("/lives", f"{chairs}/lives"))
    assert pictures(table, 20) == ["flame"] and list(numbers(table)) == ["0"] and "OK none" in table.texts
    seen = numbers(table.press("up up"))
    assert not any(number.dark for number in seen.values()) and "fire-card" in pictures(table)
    lives = {one["player"]: one["text"] for one in table.numbers}
    assert lives == {"Ann": "7", "Cy": "0", "Dev": "7", None: "2"} and "OK blast" in table.texts
    assert "OK none" in table.press("down down").texts


@pytest.mark.parametrize(
    ("steps", "drawn"),
    [
        ("seat1", 1),
        ("seat1 wait:0 seat3", 2),
        ("seat1 seat1", 0),
        ("seat2 seat5", 0),
        ("up seat1 seat4", 3),
        ("up up up seat1", 3),
        ("seat1 down seat1", 1),
        ("seat1 seat3 down seat1", 0),
    ],
)
def test_a_survivors_slap_counts_once_in_a_blast(device, steps, drawn):
    assert device(BLAST).press(f"{steps} ok").moves[-1] == f"blast {drawn}"


def test_a_restart_keeps_who_slapped_for_a_blast(device):
    assert device(BLAST).press("seat1 seat3").restart().press("seat1 ok").moves[-1] == "blast 1"


@pytest.mark.parametrize("size", draw_pictures.SIZES)
def test_the_big_pictures_are_what_the_tool_draws(size):
    with open(f"{ART}/pictures-{size}.txt", encoding="utf-8") as file:
        saved, drawn = file.read(), draw_pictures.draw_sheet(size)
    # Versions of Pillow differ by a few edge pixels.
    assert sum(one != other for one, other in zip(saved, drawn, strict=True)) < len(saved) / 200
