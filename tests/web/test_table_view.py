"""The scoreboard on a tablet that lies on the table."""

import math
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web.chromium import TABLET
from tests.web.device import played

PLACES = """all => all.map(one => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const { a, b } = new DOMMatrix(getComputedStyle(one).transform);
    const at = [x + width / 2 - innerWidth / 2, y + height / 2 - innerHeight / 2];
    return { at, down: [-b, a], size: one.offsetWidth };
})"""


def bearing(x, y):
    return math.degrees(math.atan2(x, -y)) % 360


@pytest.mark.parametrize("chairs", [(1, 2, 3, 4, 5, 6, 7), (5, 7, 2)])
def test_each_number_is_at_its_chair_and_faces_it(start, open_page, chairs):
    device = start(match=played("war", " ".join(f"P{chair}" for chair in chairs), chairs=chairs))
    page = open_page(device.url + "scoreboard/", {"viewport": {"width": 800, "height": 800}})
    page.get_by_role("link", name="Table view").click()
    page.reload()
    expect(page.locator(".flat .score")).to_have_count(len(chairs))
    pictures = page.locator(".wizard").evaluate_all("all => all.map(one => one.dataset.picture)")
    assert pictures == [
        ["star", "moon", "cat", "potion", "apple", "rabbit", "crown"][chair - 1] for chair in chairs
    ]
    places = page.locator(".wizard").evaluate_all(PLACES)
    for chair, place in zip(chairs, places, strict=True):
        wanted = pytest.approx((chair - 0.5) * 360 / 7, abs=1)
        assert (bearing(*place["at"]), bearing(*place["down"])) == (wanted, wanted)
        assert math.hypot(*place["at"]) + place["size"] / 2 <= 400
    assert all(math.dist(one["at"], other["at"]) > one["size"] for one, other in combinations(places, 2))


def test_a_hit_faces_whoever_took_it(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", chairs=(4, 6)))
    page = open_page(device.url + "scoreboard/#table", {**TABLET, "reduced_motion": "reduce"})
    device.press("ok")
    expect(page.locator(".score")).to_have_text(["20", "19"])
    (middle,) = page.locator("#stage").evaluate_all(PLACES)
    assert bearing(*middle["down"]) == pytest.approx(5.5 * 360 / 7, abs=1)


# The second is what a browser's own bars leave of the first.
@pytest.mark.parametrize("height", [768, 680])
def test_long_names_can_be_read_and_six_and_nine_have_their_dots(start, open_page, height):
    names = " ".join(f"Alexandria-Bartholomew-{seat}" for seat in range(6))
    match = played(
        "fireball", names, "overcharge Alexandria-Bartholomew-0", "raise 1", lives=(6, 9, 7, 68, 69, 20)
    )
    page = open_page(
        start(match=match).url + "scoreboard/#table", {"viewport": {"width": 1024, "height": height}}
    )
    for text in page.locator(".name bdi, #sentence span").all():
        assert text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 17
        assert text.evaluate("text => text.parentElement.offsetWidth") > 150
    dots = "all => all.map(one => getComputedStyle(one, '::after').content.includes('.'))"
    assert page.locator("#emblem b, .score").evaluate_all(dots) == [
        True,
        True,
        True,
        False,
        True,
        False,
        False,
    ]
    page.get_by_role("link", name="Scoreboard").click()
    expect(page.locator(".flat")).to_have_count(0)
    assert not any(page.locator(".score").evaluate_all(dots))
