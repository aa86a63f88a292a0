"""The round view, read from the panel's memory and judged by the rules of the table."""

import math
from itertools import combinations

import pytest

from tests.device import PANELS
from tests.firmware.samples import LONGEST
from tests.panel_reader import WIZARDS, read_panel
from tools import plan_tables
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.ui.layout.table_plan import PLANS

FACES = dict(enumerate(("top", "right", "right", "bottom", "left", "left", "top"), 1))
SEATINGS = [chairs for count in range(2, 8) for chairs in combinations(range(1, 8), count)]
# For two or three players, for more, and for the damage.
LEAST = {"ssd1306": (22, 16, 26), "ssd1322": (26, 26, 32), "sh1107": (32, 28, 32)}
NAMES = ("Ann", "Bo", "Cy", "Dev", "Eli", "Flo", "Gus")
ROTATE = "a down up up up up ok ok b b"


def seated(game, chairs, rest="", names=NAMES):
    return f"game {game}/players {' '.join(names[: len(chairs)])}/chairs {' '.join(map(str, chairs))}/{rest}"


def degrees_off(chair, box, size):
    across, up = 2 * box.centre[0] / size[0] - 1, 1 - 2 * box.centre[1] / size[1]
    return abs((math.degrees(math.atan2(across, up)) - (chair - 0.5) * 360 / 7 + 180) % 360 - 180)


def apart(one, other):
    return max(
        abs(a - b) - (c + d) / 2
        for a, b, c, d in zip(one.centre, other.centre, one[2:], other[2:], strict=True)
    )


def check_the_table(table, chairs, scores, panel):
    picture = table.board.picture()
    sight, (few, many, _) = read_panel(picture), LEAST[panel]
    found = {number.text: number for number in sight.numbers if not number.dark and ":" not in number.text}
    pictures = {one.name: one for one in sight.pictures}
    assert sorted(found) == sorted(map(str, scores)), chairs
    for chair, score in zip(chairs, scores, strict=True):
        number, wizard = found[str(score)], pictures[WIZARDS[chair - 1]]
        assert number.faces == wizard.faces == FACES[chair], (chairs, chair)
        assert max(degrees_off(chair, one.box, picture.size) for one in (number, wizard)) <= 45, (
            chairs,
            chair,
        )
        assert number.height >= (few if len(chairs) <= 3 else many), chairs
        assert apart(number.box, wizard.box) <= 7, (chairs, chair)
    for one, other in combinations(sight.numbers, 2):
        is_row = one.faces == other.faces and not (one.dark or other.dark or ":" in one.text + other.text)
        assert apart(one.box, other.box) >= (8 if is_row else 4), (chairs, one.text, other.text)
    return sight


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("count", range(2, 8))
def test_every_number_is_at_its_chair_and_faces_it_however_the_picture_is_turned(device, panel, count):
    table = device(seated("war", (1, 2)), panel=panel)
    for rotated in (False, True):
        for chairs in (one for one in SEATINGS if len(one) == count):
            if count == 7:
                scores = [2, 3, 4, 5, 10, 16, 20]
                table.begin(seated("war", chairs, f"deck 60/count {' '.join(map(str, scores))}", LONGEST))
            else:
                scores = [98, 80, 68, 40, 89, 90][:count]
                rest = f"lives {' '.join(map(str, scores))}/fireball {LONGEST[0]}/raise 98"
                table.begin(seated("fireball", chairs, rest, LONGEST))
            sight = check_the_table(table, chairs, scores, panel)
            if count < 7:
                (damage,) = (number for number in sight.numbers if number.dark)
                assert (damage.text, damage.faces) == ("99", FACES[chairs[0]]) and damage.height >= LEAST[
                    panel
                ][2]
                assert "☠" in table.texts
        if not rotated:
            assert (
                table.begin(seated("fireball", (1, 2)))
                .press(ROTATE)
                .daemon.settings_store.settings.upside_down
            )


@pytest.mark.parametrize("panel", PANELS)
def test_no_screen_of_either_game_clips_overlaps_or_hides_a_number(device, panel, long_run):
    """The fixture checks every frame's layout. A notice too long for the middle may cover some wizards."""
    table = device(seated("war", (1, 2)), panel=panel)
    for chairs in SEATINGS if long_run else SEATINGS[2::9]:
        one, two = (f"seat{chair}" for chair in chairs[:2])
        games = {
            "war": f"ok down {one} wait:50 {two} wait:3000 wait:3000 wait:3000 ok wait:3000 b a+left down a b"
        }
        if len(chairs) < 7:
            games["fireball"] = (
                f"down up ok left b left down down up hold:{two}:900 ok b a+down+down+down+ok up b b"
            )
        for game, steps in games.items():
            table.begin(seated(game, chairs, names=LONGEST if sum(chairs) % 2 else NAMES))
            for step in steps.split():
                table.press(step.replace("+", " "))
                owners = [number for number in table.numbers if number["player"]]
                is_whole = len(owners) == len(chairs) or "?" in table.texts
                assert is_whole or (len(owners) == 1 and step.startswith(("hold", "ok"))), (
                    chairs,
                    step,
                    table.texts,
                )
                assert not table.faults, (chairs, step)


@pytest.mark.parametrize(
    ("steps", "words"), [("a left ok", "Set each card"), ("a up ok", "Mark two"), ("a right", "resume")]
)
def test_long_words_find_room_among_the_most_crowded_tables(device, steps, words):
    table = device(seated("war", (1, 2)))
    for chairs in SEATINGS[-8:]:
        table.begin(seated("war", chairs)).press(steps)
        assert set(NAMES[: len(chairs)]) <= set(table.texts) and words in " ".join(table.texts), chairs


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("steps", ["", ROTATE, "wait:200000"])
def test_numbers_says_where_the_digits_are_in_the_picture(device, panel, steps):
    table = device(
        seated("fireball", (1, 3, 4, 6), "lives 17 23 20 5/fireball Bo/raise 6"), panel=panel
    ).press(steps)
    seen = {one.text: (list(one.box), one.faces) for one in read_panel(table.board.picture()).numbers}
    for number in table.numbers:
        box, faces = seen.pop(number["text"])
        # A digit's ink may stop short of its cell.
        assert faces == number["faces"] and max(map(abs, map(int.__sub__, box, number["box"]))) <= 2
    assert not seen and [one["player"] for one in table.numbers] == ["Ann", "Bo", "Cy", "Dev", None]


@pytest.mark.parametrize("panel", PANELS)
def test_the_longest_name_clears_every_chair_in_seats(device, panel):
    table = device(seated("war", range(1, 8), f"winner {LONGEST[0]}", LONGEST), panel=panel)
    table.press("ok a right " + "right " * 7 + "up " + "right " * 7)
    assert "is up" in table.says and not table.faults


def test_a_notice_does_not_cut_a_short_name(device):
    table = device(seated("fireball", (1, 3, 4, 5, 7), "fireball Nova/hit", ("Nova", *NAMES)))
    assert "Undone: hit on Nova" in table.press("b").texts


def test_only_numbers_that_read_as_others_when_turned_are_underlined(device):
    for lives, lined in (
        ("6 9 16 18", True),
        ("10 19 66 98", True),
        ("8 11 20 69", False),
        ("1 26 96 59", False),
    ):
        sight = read_panel(device(seated("fireball", (1, 3, 4, 6), f"lives {lives}")).board.picture())
        assert [number.underlined for number in sight.numbers] == [lined] * 4, lives


@pytest.mark.parametrize("font", [TEXT, TITLE, *DIGITS.values()])
def test_a_nine_is_not_a_turned_six(font):
    def ink(digit):
        glyph = font.glyph(digit)
        return {
            (x, y) for x in range(glyph.width) for y in range(glyph.height) if glyph.bits >> 256 * y + x & 1
        }

    six, nine, glyph = ink("6"), ink("9"), font.glyph("6")
    turned = {(glyph.width - 1 - x, glyph.height - 1 - y) for x, y in six}
    assert len(turned ^ nine) >= len(nine) / 4


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("chair", [1, 3, 4, 6])
def test_a_landing_fills_the_glass_for_whoever_was_hit_until_a_press_or_two_seconds(device, panel, chair):
    table = device(seated("fireball", (1, 3, 4, 6)), panel=panel).press(f"seat{chair} up up ok wait:1900")
    largest = max(read_panel(table.board.picture()).numbers, key=lambda number: number.height)
    assert (
        (largest.text, largest.faces) == ("17", FACES[chair]) and largest.height >= 56 and "−3" in table.texts
    )
    assert "draws 2" in table.press("wait:100").says and len(table.numbers) == 4
    assert table.press(f"seat{chair} ok wait:700 up").game["phase"] == "flight" and len(table.numbers) == 5


def test_a_death_a_restart_and_an_undo_show_no_landing(device):
    table = device(seated("fireball", (1, 3, 4, 6), "lives 20 1 20 20"))
    assert len(table.press("seat1 ok").restart().numbers) == 4
    assert len(table.press("up b").numbers) == 4
    assert "Fireballs" in table.press("seat3 ok").says


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("chair", [2, 4, 5, 7])
def test_the_winners_screen_faces_the_winner(device, panel, chair):
    table = device(seated("fireball", (1, chair), "leave Ann"), panel=panel)
    pictures = read_panel(table.board.picture()).pictures
    assert max(pictures, key=lambda one: one.box.height).name == WIZARDS[chair - 1]
    assert {one.faces for one in pictures} == {FACES[chair]}
    assert "Bo wins!" in table.texts


@pytest.mark.parametrize("panel", ["ssd1322", "sh1107"])
def test_larger_panels_have_larger_digits_and_whole_names(device, panel):
    names = ("Christopher", "Mohammed", "Alexandra")
    assert set(names) <= set(device(seated("fireball", (1, 4, 6), names=names), panel=panel).texts)
    assert {"Christopher", "Mohammed"} <= set(
        device("game war/players Christopher Mohammed", panel=panel).texts
    )
    for count in range(2, 8):
        record = f"game war/players {' '.join(NAMES[:count])}"
        small, large = (device(record, panel=one).numbers[0]["box"][3] for one in ("ssd1306", panel))
        assert large > small and set(NAMES[:count]) <= set(device(record, panel=panel).texts)


def test_a_device_that_stands_up_is_read_upright_with_the_chairs_pictures(device):
    table = device(seated("fireball", (2, 5, 7), "lives 3 4 5")).menu("Settings").press("up ok b b")
    sight = read_panel(table.restart().board.picture())
    assert {one.faces for one in sight.numbers} == {"bottom"} and len(sight.numbers) == 3
    assert {"moon", "apple", "crown"} <= {one.name for one in sight.pictures}


@pytest.mark.parametrize("size", plan_tables.SIZES)
def test_the_floor_plans_are_what_the_search_finds(size):
    with open(f"{PLANS}/{size[0]}x{size[1]}.txt", encoding="utf-8") as file:
        saved = file.readlines()
    assert len(saved) == 121 and all(plan_tables.line(size, chairs) in saved for chairs in SEATINGS[::40])
