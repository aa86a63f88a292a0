"""A phone as one player's own: their name, their chair in set-up, and staying awake."""

import pytest
from playwright.sync_api import expect

from tests.web.chromium import PHONE
from tests.web.client import get
from tests.web.device import played, until

pytestmark = pytest.mark.browsers

# As on Share's plain HTTP. Loopback, where the tests run, has the Wake Lock API.
NO_WAKE_LOCK = "delete Navigator.prototype.wakeLock"
WAKE_LOCK = """window.locks = [];
    const newLock = () => ({ release() { this.released = true; } });
    WakeLock.prototype.request = async () => locks[locks.push(newLock()) - 1];"""


def me(open_page, device, chair, script=""):
    link = device.share()
    device.allow()
    return open_page(f"{link}/#me{chair}", PHONE, script=script)


def tap_middle(page, selector):
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_the_middle_of_the_name_opens_its_box_in_a_game(start, open_page):
    page = me(open_page, start(match=played("fireball", "Ann Bo")), 2)
    tap_middle(page, "#own-name bdi")
    expect(page.get_by_role("textbox")).to_have_value("Bo")


def test_set_up_says_to_tap_the_pencil_which_opens_the_box(start, open_page):
    page = me(open_page, start(), 2)
    expect(page.locator("#own-news")).to_have_text("Tap the pencil to type your name.")
    tap_middle(page, "#own-name svg")
    expect(page.get_by_role("textbox")).to_have_value("Luna")


@pytest.mark.parametrize(("chair", "name"), [(1, "Nova"), (3, "Kit"), (7, "Rex")])
def test_the_first_to_slap_is_shown_seated_and_nobody_else_is(start, open_page, chair, name):
    device = start()
    own, other = me(open_page, device, chair), me(open_page, device, 2)
    device.press("ok", f"seat{chair}")
    expect(other.locator("#own-remark")).to_have_text("tap below to sit here")
    expect(own.locator("#own-name")).to_have_text(name)
    expect(own.locator("#own-remark")).to_have_text("")
    device.press("seat5", "ok")
    expect(other.locator("#own-remark")).to_have_text("nobody sits here")
    expect(own.locator("#own-name")).to_have_text(name)


def test_phones_follow_the_seats_screen_and_a_name_stays_with_its_person(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "leave Bo", chairs=(1, 2)))
    page = me(open_page, device, 1)
    device.press("ok", "a", "right", "seat2", "seat1", "seat2")
    expect(page.locator("#own-name")).to_have_text("Bo")
    page.locator("#own-name").tap()
    page.get_by_role("textbox").fill("Max")
    page.get_by_role("button", name="Somebody else").tap()
    expect(page.locator("#own-name")).to_have_text("Max")
    device.press("ok", "ok")
    assert [(one["name"], one["chair"]) for one in device.game["players"]] == [("Max", 1), ("Ann", 2)]


def test_nothing_but_the_name_box_can_be_selected(start, open_page):
    page = me(open_page, start(match=played("fireball", "Ann Bo")), 2)
    assert page.evaluate("getSelection().selectAllChildren(document.body), getSelection().toString()") == ""
    expect(page.locator("#name")).to_have_css("user-select", "text")


def test_it_buzzes_each_time_the_fireball_comes_at_its_owner(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    page = me(open_page, device, 2, "window.buzzes = 0; navigator.vibrate = () => buzzes++")
    steps = [("fireball Ann", 0), ("redirect Bo", 1), ("raise 2", 1), ("redirect Ann", 1), ("redirect Bo", 2)]
    for line, buzzes in steps:
        before = page.locator("#own-news").text_content()
        device.play(line)
        expect(page.locator("#own-news")).not_to_have_text(before)
        assert page.evaluate("buzzes") == buzzes


def test_a_wake_lock_is_held_for_a_seat_and_the_table_view_and_taken_again(start, open_page):
    page = me(open_page, start(match=played("fireball", "Ann Bo")), 2, WAKE_LOCK)

    def holds(*held):
        until(lambda: page.evaluate("locks.map(lock => !lock.released)") == list(held))

    holds(True)
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    holds(False, True)
    page.get_by_role("link", name="Scoreboard").tap()
    holds(False, False)
    page.get_by_role("link", name="Table view").tap()
    holds(False, False, True)
    assert page.locator("video").count() == 0


def test_on_plain_http_a_video_plays_for_as_long_as_it_is_a_seat(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    page = me(open_page, device, 2, NO_WAKE_LOCK)
    if not page.evaluate("""new Audio().canPlayType('video/mp4; codecs="avc1.42E00A"')"""):
        pytest.skip("this Chromium was built without H.264")
    page.wait_for_function("() => awake.currentTime > 0 && !awake.paused")
    assert page.evaluate("[awake.loop, awake.videoWidth > 0, awake.webkitAudioDecodedByteCount > 0]") == [
        False,
        True,
        True,
    ]
    page.evaluate("awake.currentTime = 6")
    page.wait_for_function("() => awake.currentTime < 3 && !awake.paused")
    page.get_by_role("link", name="Scoreboard").tap()
    expect(page.locator("video")).to_have_count(0)
    # Safari asks for the first two bytes, and gives up if it gets more.
    reply = get(device.share() + "/awake.mp4", {"Range": "bytes=0-1"})
    assert (reply.status, len(reply.body), reply.headers["Content-Type"]) == (206, 2, "video/mp4")
