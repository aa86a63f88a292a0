"""The big moments on the scoreboard."""

import pytest
from playwright.sync_api import expect

from tests.web.chromium import TV
from tests.web.device import played

# Holds every flight of the fire at its start, and keeps a moment's pictures up.
HOLD_STILL = """
    window.flights = [];
    const animate = Element.prototype.animate, later = setTimeout;
    Element.prototype.animate = function (...how) {
        flights.push(animate.apply(this, how));
        flights.at(-1).pause();
    };
    window.setTimeout = (act, delay) => (delay === 2000 ? (window.endMoment = act, 0) : later(act, delay));"""
FIRE_IS_OVER = """share => {
    flights.at(-1).currentTime = share * flights.at(-1).effect.getTiming().duration;
    const { x, y, width, height } = fire.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest(".wizard").dataset.picture;
}"""


def pictures(page):
    shown = "all => all.map(one => one.dataset.shows + one.textContent.trim())"
    return page.locator("#moment span").evaluate_all(shown)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_fire_flies_from_card_to_card_and_a_death_is_seen(start, open_page, motion):
    device = start(match=played("fireball", "Ann Bo Cy", "overcharge Ann", lives=5))
    page = open_page(device.share(), {**TV, "reduced_motion": motion}, script=HOLD_STILL)
    device.press("seat3")
    expect(page.locator("[data-role=target] .name")).to_have_text("Cy")
    if motion == "reduce":
        assert page.evaluate("flights") == []
    else:
        assert [page.evaluate(FIRE_IS_OVER, share) for share in (0, 0.99)] == ["star", "cat"]
        page.evaluate("flights.pop().cancel()")
    device.press("ok")
    expect(page.locator("[data-role=out] .skull")).to_be_visible()
    assert pictures(page) == ["cat", "skull"]
    assert page.evaluate("document.getAnimations().length > 0") is (motion != "reduce")
    page.evaluate("endMoment()")
    expect(page.locator("#sentence")).to_have_css("opacity", "1")
    assert pictures(page) == []


@pytest.mark.parametrize(
    ("game", "lines", "shown"),
    [
        ("fireball", ["overcharge Bo", "accept"], ["moon", "burst−5", "heart15", "back"]),
        ("fireball", ["overcharge Bo", "cover"], ["moon", "shield", "heart20", "back", "back"]),
        ("war", ["win Cy", "tie Ann Bo"], ["back", "back", "back", "front"]),
        ("war", ["count 1 1 52", "win Cy"], ["star", "moon", "hands"]),
    ],
)
def test_a_moment_needs_no_reading_and_ends_at_the_next_move(start, open_page, game, lines, shown):
    device = start(match=played(game, "Ann Bo Cy", lines[0]))
    page = open_page(device.share(), TV, script=HOLD_STILL)
    assert pictures(page) == []
    device.play(lines[1])
    expect(page.locator("#moment span")).to_have_count(len(shown))
    assert pictures(page) == shown
    page.wait_for_function("() => [...moment.querySelectorAll('use')].every(one => one.getBBox().width)")
    device.play("undo")
    expect(page.locator("#moment span")).to_have_count(0)
