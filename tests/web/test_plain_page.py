"""The scoreboard for old browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.chromium import SMALL_PHONE, TABLET, TV
from tests.web.client import get
from tests.web.device import played
from wizardtable.firmware.web.share import plain

pytestmark = pytest.mark.browsers

BROKEN_WORDS = """[...document.querySelectorAll("td div")].filter(line => {
    const letters = new Range();
    letters.selectNodeContents(line);
    return !line.textContent.includes(" ") && letters.getClientRects().length > 1;
}).map(line => line.textContent)"""


@pytest.mark.parametrize("lack", ["modules", "scripts"])
def test_an_old_browser_is_sent_there_and_follows_the_game(start, browser, lack):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    with browser.new_context(**TV, java_script_enabled=lack != "scripts") as context:
        page = context.new_page()
        page.route("**/board.js", lambda route: route.abort())
        page.goto(device.share() if lack == "modules" else device.url + "scoreboard/", wait_until="commit")
        scores = (page if lack == "modules" else page.frame_locator("iframe")).locator("td b")
        expect(scores).to_have_text(["20", "20"])
        device.press("ok")
        expect(scores).to_have_text(["20", "19"])
        expect(scores.last).to_have_css("display", "block")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_it_comes_back_after_a_restart(start, browser, monkeypatch, has_scripts):
    monkeypatch.setattr(plain, "_NEW_FRAME_SECONDS", 2)
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    with browser.new_context(**TV, java_script_enabled=has_scripts) as context:
        page = context.new_page()
        page.goto(device.url + "scoreboard/plain", wait_until="commit")
        scores = (page if has_scripts else page.frame_locator("iframe")).locator("td b")
        expect(scores).to_have_text(["20", "20"])
        with page.expect_event("requestfailed", lambda asked: "REFUSED" in asked.failure):
            device.close()
        if has_scripts:
            expect(page.get_by_text("scan again")).to_be_visible()
        else:
            page.wait_for_event("framenavigated", lambda frame: frame.url.endswith("?frame"))
        start(port=device.server.port).press("b", "ok")
        expect(scores).to_have_text(["20", "19"])


def test_a_clock_that_is_not_running_says_so(start):
    device = start(match=played("war", "Ann Bo", minutes=1, mode="clock"))

    def heading():
        return re.search("<h1>(.*)</h1>", get(device.url + "scoreboard/plain").body.decode())[1]

    assert re.search(r"\d:\d\d$", heading())
    device.press("ok")
    assert heading().endswith("paused")
    device.press("ok")
    device.skip(60)
    assert heading().endswith("0:00 · time is up")


@pytest.mark.parametrize("size", [SMALL_PHONE, TABLET, TV])
def test_ordinary_words_are_not_broken(start, browser, size):
    names = "Mohammed Alexandria Christopher Bartholomew Maximilian Rosemarie Gwendolyn"
    with browser.new_context(**size) as context:
        page = context.new_page()
        page.goto(start(match=played("war", names)).url + "scoreboard/plain")
        assert page.locator("td").count() == 7 and page.evaluate(BROKEN_WORDS) == []
