"""The round view, read from the panel's memory and judged by the rules of the table."""

import math
from itertools import combinations

import pytest
from PIL import ImageDraw

from tests.device import PANELS
from tests.firmware.samples import FACES, LONGEST, NAMES, ROTATE, seated
from tests.panel_reader import WIZARDS, read_panel
from tests.shapes import Box
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE

SEATINGS = [chairs for count in range(2, 8) for chairs in combinations(range(1, 8), count)]
# For two players, for three to five, for more, and for the damage.
LEAST = {"ssd1306": (32, 26, 22, 22), "ssd1322": (32, 26, 26, 26), "sh1107": (36, 28, 28, 32)}
DOTTED = ("6", "9", "66", "68", "86", "89", "98", "99")
FIVE = (1, 3, 4, 5, 7)
# By the edge that a number faces: where that edge is, given the box and the panel's size.
TO_EDGE = {
    "top": lambda box, size: box.y,
    "bottom": lambda box, size: size[1] - box.y - box.height,
    "left": lambda box, size: box.x,
    "right": lambda box, size: size[0] - box.x - box.width,
}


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
    sight, least = read_panel(picture), LEAST[panel][(len(chairs) > 2) + (len(chairs) > 5)]
    found = {number.text: number for number in sight.numbers if not number.dark}
    assert sorted(found) == sorted(map(str, scores)), chairs
    for chair, score in zip(chairs, scores, strict=True):
        number = found[str(score)]
        assert (number.faces, number.dotted) == (FACES[chair], number.text in DOTTED), (chairs, chair)
        assert degrees_off(chair, number.box, picture.size) <= 50, (chairs, chair)
        assert number.height >= least and TO_EDGE[number.faces](number.box, picture.size) <= 1, chairs
    for one, other in combinations(sight.numbers, 2):
        assert apart(one.box, other.box) >= 6, (chairs, one.text, other.text)
    for wizard in (one for one in sight.pictures if one.name in WIZARDS):
        assert panel != "ssd1306"
        own = found[str(scores[chairs.index(WIZARDS.index(wizard.name) + 1)])]
        others = [apart(wizard.box, number.box) for number in found.values() if number is not own]
        assert apart(wizard.box, own.box) + 4 <= min(others), (chairs, wizard)
    return sight


def lit_beyond(picture, boxes):
    rest = picture.copy()
    for x, y, width, height in boxes:
        ImageDraw.Draw(rest).rectangle((x, y, x + width - 1, y + height - 1), 0)
    return rest.getbbox()


def grown(box, margin):
    return box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin


def seatings(count, long_run):
    """Every seating of so many in `make soak`, and otherwise every seventh."""
    return [one for one in SEATINGS if len(one) == count][:: 1 if long_run else 7]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize("count", range(2, 8))
def test_every_number_is_at_its_chair_and_faces_it(device, panel, rotated, count, long_run):
    table = device(seated("fireball", (1, 2)), panel=panel).press(ROTATE if rotated else "")
    assert table.daemon.settings_store.settings.upside_down == rotated
    for index, chairs in enumerate(seatings(count, long_run)):
        if count == 7:
            scores = [2, 3, 4, 6, 10, 15, 20]
            table.begin(seated("war", chairs, f"deck 60/count {' '.join(map(str, scores))}", LONGEST))
            check_the_table(table, chairs, scores, panel)
            continue
        # The widest numbers that there are, and then those of an ordinary game.
        for scores, damage in (([98, 66, 68, 86, 89, 99][:count], 99), ([17, 9, 20, 16, 6, 3][:count], 2)):
            target = index % count
            rest = f"lives {' '.join(map(str, scores))}/fireball {NAMES[target]}/raise {damage - 1}"
            sight = check_the_table(table.begin(seated("fireball", chairs, rest)), chairs, scores, panel)
            (ball,) = (number for number in sight.numbers if number.dark)
            assert (ball.text, ball.faces) == (str(damage), FACES[chairs[target]]), chairs
            assert ball.height >= LEAST[panel][3] and ("☠" in table.texts) == (damage == 99)


@pytest.mark.parametrize("count", range(2, 7))
def test_in_flight_only_the_numbers_the_ball_and_the_targets_outline_are_lit(device, count, long_run):
    table, lives = device(seated("fireball", (1, 2))), ["17", "18", "20", "16", "12", "13"]
    for chairs in seatings(count, long_run):
        table.begin(seated("fireball", chairs, f"lives {' '.join(lives[:count])}/fireball/raise 6"))
        for seat, chair in enumerate(chairs):
            picture = table.press(f"seat{chair}").board.picture()
            boxes = {number.text: number.box for number in read_panel(picture).numbers}
            (x, y), target = boxes["7"].centre, boxes[lives[seat]]
            allowed = [*boxes.values(), (int(x) - 25, int(y) - 25, 51, 51)]
            assert not lit_beyond(picture, [*allowed, grown(target, 7)]), (chairs, chair)
            assert table.texts == [*lives[:count], "7", f"▶ {NAMES[seat]}"]


@pytest.mark.parametrize("seat", range(5))
def test_the_ball_points_at_its_target_who_has_an_outline(device, seat):
    lives = ["17", "18", "20", "16", "12"]
    table = device(seated("fireball", FIVE, f"lives {' '.join(lives)}/fireball/raise 6"))
    plain = table.board.picture()
    aimed = table.press(f"seat{FIVE[seat]}").board.picture()
    boxes = {number.text: number.box for number in read_panel(aimed).numbers}
    (x, y), (to_x, to_y) = boxes["7"].centre, boxes[lives[seat]].centre
    angle = math.atan2(to_y - y, to_x - x)
    beyond_the_rim = int(x + 17.5 * math.cos(angle)), int(y + 17.5 * math.sin(angle))
    assert aimed.getpixel(beyond_the_rim) and not plain.getpixel(beyond_the_rim)
    for text in lives:
        box = boxes[text]
        inner_side = box.x + 1, box.y + (-4 if box.y else box.height + 3)
        assert bool(aimed.getpixel(inner_side)) == (text == lives[seat])


@pytest.mark.parametrize("panel", PANELS)
def test_no_screen_of_either_game_clips_overlaps_or_hides_a_number(device, panel, long_run):
    """The fixture checks every frame's layout."""
    table = device(seated("war", (1, 2)), panel=panel)
    for chairs in SEATINGS if long_run else [*SEATINGS[2::19], *SEATINGS[-2:]]:
        one, two = (f"seat{chair}" for chair in chairs[:2])
        games = {
            "war": f"ok down {one}+wait:50+{two} wait:3000 ok ok {one} {two} b"
            " a+left down ok b a+up ok b a+right"
        }
        if len(chairs) < 7:
            games["fireball"] = (
                f"down up ok left b {two} turn:11 wait:9000 {two} down hold:{two}:900+wait:2000 ok b"
                " a+down+down+down+down+ok up b turn:9 wait:6000 ok+wait:4000+b ok+wait:4000+up+a+b+b"
            )
        for game, steps in games.items():
            names = LONGEST if sum(chairs) % 2 else NAMES
            table.begin(seated(game, chairs, names=names))
            for step in steps.split():
                table.press(step.replace("+", " "))
                owners = [number for number in table.numbers if number["player"]]
                assert len(owners) == len(chairs) or "?" in table.texts, (chairs, step, table.texts)
                assert not table.faults and (names is LONGEST or "…" not in table.says), (chairs, step)


@pytest.mark.parametrize("chair", FIVE)
def test_the_holds_bar_stands_beside_the_targets_number(device, chair):
    table = device(seated("fireball", FIVE, "lives 17 18 20 16 12")).press(f"seat{chair} wait:1000")
    table.push(f"seat{chair}")
    (bar,) = (item.area for item in table.daemon.scene if item.text == "Keep holding")
    number = Box(*table.numbers[FIVE.index(chair)]["box"])
    assert apart(Box(*bar), number) <= 3


@pytest.mark.parametrize(
    ("chairs", "lives", "damage"),
    [((1, 2, 3, 5, 6), 20, 23), ((1, 2, 3, 5, 6), 6, 7), ((2, 3, 4, 5, 6), 99, 99)],
)
def test_words_and_the_bar_find_room_beside_the_widest_sideways_numbers(device, chairs, lives, damage):
    table = device(seated("fireball", chairs, f"lives {lives}/fireball Eli/raise {damage - 1}"))
    assert "Hold to take it" in table.press("hold:seat6:400 wait:100").texts
    assert "Undone: hit on" in table.press("ok wait:2500 b").says


@pytest.mark.parametrize("chairs", [chairs for chairs in SEATINGS[::6] if len(chairs) < 7])
@pytest.mark.parametrize("steps", ["ok b", "ok a right ok", "wait:6100"])
def test_words_leave_the_fireball_whole(device, chairs, steps):
    picture = device(seated("fireball", chairs, "fireball Bo/raise 2")).press(steps).board.picture()
    (damage,) = (number for number in read_panel(picture).numbers if number.dark)
    (x, y), ball = map(int, damage.box.centre), picture.convert("L")
    ImageDraw.floodfill(ball, next((at, y) for at in range(x - 11, x) if ball.getpixel((at, y))), 1)
    ball = ball.point(lambda shade: 255 * (shade == 1))
    _, top, _, bottom = ball.getbbox()
    # A disc is narrow at both ends. One that words had cut would be flat at one.
    assert bottom - top >= 26
    assert not any(ball.getpixel((x - 7, row)) and ball.getpixel((x + 7, row)) for row in (top, bottom - 1))


def test_a_long_name_is_shortened_so_that_what_to_lay_can_stay(device):
    table = device(seated("war", range(1, 8), f"count 9 4 5 5 5 5 5/tie {LONGEST[0]} {LONGEST[1]}", LONGEST))
    assert "3 down, 1 up" in table.texts and ": 2 down, 1 up" in table.says


def words_shown(table, seconds):
    """All that is said during the next seconds."""
    return " | ".join([table.says, *(table.press("wait:1000").says for _ in range(seconds))])


@pytest.mark.parametrize("chairs", [chairs for chairs in SEATINGS[::7] if len(chairs) < 7])
def test_hints_wait_four_seconds_teach_every_ending_and_then_rest(device, chairs):
    table = device(seated("fireball", chairs)).press(f"seat{chairs[1]} up wait:3900")
    assert table.texts == [*["20"] * len(chairs), "2", "▶ Bo"]
    said = words_shown(table, 7)
    assert all(hint in said for hint in ("OK hit", "Hold to take it", "A shield wand")), said
    assert table.press("down").texts == [*["20"] * len(chairs), "1", "▶ Bo"]
    resting = table.press("wait:30000").panel_bits
    assert all(table.press("wait:1000").panel_bits == resting for _ in range(10))


@pytest.mark.parametrize("chairs", SEATINGS[-9:])
@pytest.mark.parametrize(
    ("lines", "steps", "words"),
    [
        ("", "", "Slap if you win"),
        ("", "a left ok", "Set each card"),
        ("", "a up", "Who tied?"),
        ("", "a up ok", "Mark two"),
        ("", "a right", "resume"),
        ("win Bo", "up", "OK wins"),
        ("win Bo", "down", "Recount"),
        ("minutes 1", "right wait:60000", "Time is up | OK finish"),
    ],
)
def test_a_screen_that_asks_or_refuses_has_words_at_once_at_the_most_crowded_tables(
    device, chairs, lines, steps, words
):
    assert words in device(seated("war", chairs, lines)).press(steps).says


@pytest.mark.parametrize("chairs", [*SEATINGS[25::19], SEATINGS[-1]])
def test_the_words_say_who_goes_first_and_who_is_short(device, chairs):
    counts = " ".join(["9", "2", *["5"] * (len(chairs) - 2)])
    assert "Bo is short" in device(seated("war", chairs, f"count {counts}/tie Ann Bo")).says
    if len(chairs) < 7:
        assert "Ann goes first" in device(seated("fireball", chairs)).texts


@pytest.mark.parametrize("chairs", [(), (2, 3, 5, 6), (1, 2, 3, 5, 6), SEATINGS[-1]])
def test_what_to_lay_stays_through_a_tie_and_so_does_time_running_out(device, chairs):
    players = len(chairs) or 4
    header = seated("war", chairs) if chairs else "game war/players Ann Bo Cy Dev/"
    counts = " ".join(["9", "4", "2", *["5"] * (players - 3)])
    table = device(f"{header}count {counts}/tie Ann Bo Cy")
    seen = [table.press("wait:1000").says for _ in range(35)]
    assert all("3 down, 1 up" in says for says in seen)
    assert "Bo: 2 down, 1 up" in " ".join(seen) and "Cy is short" in " ".join(seen)
    table.begin(f"{header}minutes 1/tie Ann Bo").press("right wait:60000")
    seen = [table.press("wait:1000").says for _ in range(10)]
    assert all("3 down, 1 up" in says and "Time is up" in says for says in seen)


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("steps", ["", ROTATE, "wait:200000"])
def test_numbers_says_where_the_digits_are_in_the_picture(device, panel, steps):
    record = seated("fireball", (1, 3, 4, 6), "lives 17 23 9 5/fireball Bo/raise 6")
    table = device(record, panel=panel).press(f"{steps} wait:1000 seat7 wait:3000")
    seen = {one.text: (list(one.box), one.faces) for one in read_panel(table.board.picture()).numbers}
    assert {one["text"]: (one["box"], one["faces"]) for one in table.numbers} == seen
    assert [one["player"] for one in table.numbers] == ["Ann", "Bo", "Cy", "Dev", None]


@pytest.mark.parametrize("panel", PANELS)
def test_the_longest_name_clears_every_chair_in_seats(device, panel):
    table = device(seated("war", range(1, 8), f"winner {LONGEST[0]}", LONGEST), panel=panel)
    table.press("ok a right " + "right " * 7 + "up " + "right " * 7)
    assert "got up" in table.says and not table.faults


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


@pytest.mark.parametrize("panel", ["ssd1322", "sh1107"])
def test_larger_panels_have_names_where_there_is_room_and_larger_upright_digits(device, panel):
    assert {"Ann", "Bo", "Cy"} <= set(device(seated("war", (1, 3, 5), "win Bo"), panel=panel).texts)
    for count in range(2, 8):
        record = f"game war/players {' '.join(NAMES[:count])}"
        small, large = (device(record, panel=one).numbers[0]["box"][3] for one in ("ssd1306", panel))
        assert large > small and set(NAMES[:count]) <= set(device(record, panel=panel).texts)


def test_a_device_that_stands_up_is_read_upright_with_the_chairs_pictures(device):
    table = (
        device(seated("fireball", (2, 5, 7), "lives 3 4 5")).menu("Settings").choose("Device").press("b b")
    )
    sight = read_panel(table.restart().board.picture())
    assert {one.faces for one in sight.numbers} == {"bottom"} and len(sight.numbers) == 3
    assert {"moon", "apple", "crown"} <= {one.name for one in sight.pictures}
