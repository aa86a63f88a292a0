"""Playing on /play, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.chromium import PHONE, SMALL_PHONE, TABLET
from tests.web.client import get, receive_until, with_sockets
from tests.web.device import played, scores, until


def panel(page):
    return page.locator("#panel")


def card(page, chair):
    return page.locator(f".wizard[data-button=seat{chair}]")


def press(page, device, keys, then=""):
    """Each key a second after the last, by the device's clock. `then` is what the panel must then show."""
    for key in keys.split():
        device.pause(1.1)
        before = device.ask(lambda: device.daemon._ui_clock.pressed_at)
        page.keyboard.press(key)
        until(lambda before=before: device.ask(lambda: device.daemon._ui_clock.pressed_at) != before)
    if then:
        expect(panel(page)).to_be_visible()
        expect(page.locator("#words")).to_contain_text(then)


def tab_to(page, control):
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("one => one === document.activeElement"):
            return
    pytest.fail("the Tab key never reached it")


@pytest.mark.browsers
def test_a_whole_evening_by_keyboard_from_an_empty_folder(start, open_page):
    device = start()
    page = open_page(device.url)
    tab_to(page, page.get_by_role("link", name="Big screen"))
    page.keyboard.press("Enter")
    expect(page.locator(".wizard")).to_have_count(7)
    press(page, device, "Enter", then="How many wizards?")
    press(page, device, "7 2 4")
    expect(page.locator(".name")).to_have_text(["", "Luna", "", "Fizz", "", "", "Rex"])

    # The box takes letters and digits that are buttons elsewhere, and afterwards Enter is OK again.
    tab_to(page, page.get_by_role("button", name="Change the name Luna"))
    page.keyboard.press("Enter")
    page.keyboard.type("Bab 1")
    page.keyboard.press("Enter")
    expect(card(page, 2).locator(".name")).to_have_text("Bab 1")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, device, "Enter", then="life counters")
    press(page, device, "ArrowDown " * 14 + "Enter Enter Enter 4 Enter")
    expect(page.locator(".score")).to_have_text(["6", "6", "6"])
    expect(panel(page)).to_be_hidden()
    expect(page.locator("#hint")).to_have_text("▲ fireball")

    press(page, device, "2 ArrowUp 7 a", then="Take cover")
    press(page, device, "ArrowLeft 7 ArrowUp Enter b", then="Undone")
    press(page, device, "ArrowUp " * 4 + "Enter")
    device.pause(2)
    expect(page.locator("#words")).to_contain_text("Fireballs?")
    press(page, device, "2 Enter")
    expect(page.locator(".score")).to_have_text(["5", "5", "0"])
    press(page, device, "4" + " ArrowUp" * 4 + " Enter")
    expect(page.locator("[data-role=winner] .name")).to_have_text("Bab 1")
    expect(page.locator("#hint")).to_have_text("OK play again")

    # A newcomer joins for a game of War, which the menu ends at bedtime.
    press(page, device, "Enter 1 a ArrowUp ArrowRight", then="War")
    press(page, device, "Enter " * 7)
    expect(page.locator(".score")).to_have_text(["14"] * 4)
    press(page, device, "7")
    device.pause(3)
    page.keyboard.press("1")
    page.keyboard.press("2")
    expect(page.locator("[data-role=target] .remark")).to_have_text(["3 down, 1 up"] * 2)
    press(page, device, "ArrowRight")
    expect(page.locator(".pointed-at .name")).to_have_text("Bab 1")
    press(page, device, "Enter a ArrowDown ArrowUp ArrowUp", then="▶ End this game")
    press(page, device, "Enter Enter")
    expect(page.locator(".note")).to_have_text(["0 wins", "2 wins", "0 wins", "0 wins"])
    ending = ["win Nova", "undo", 'tie Nova "Bab 1"', 'win "Bab 1"', 'winner "Bab 1"']
    assert device.record.splitlines()[-5:] == ending


@pytest.mark.parametrize(("board", "size"), [("table", TABLET), ("adafruit-bonnet", PHONE)])
@pytest.mark.browsers
def test_a_whole_game_by_touch(start, open_page, board, size):
    device = start(board=board)
    page = open_page(device.url + "play", size)
    touch = page.context.new_cdp_session(page)

    def tap(*buttons):
        for button in buttons:
            device.pause(1)
            before = device.texts
            page.locator(f"[data-button={button}]:visible").tap()
            until(lambda before=before: device.texts != before)

    tap("ok", "seat3", "seat6")
    page.get_by_role("button", name="Change the name Hop").tap()
    page.get_by_role("textbox").fill("Bo")
    page.get_by_role("button", name="Save").tap()
    expect(card(page, 6).locator(".name")).to_have_text("Bo")
    while not device.game["phase"]:
        tap("ok")
    expect(page.locator(".score")).to_have_text(["20", "20"])
    place = card(page, 6).bounding_box()
    tap("seat3", "up", "seat6", "a")
    expect(panel(page)).to_be_visible()
    assert card(page, 6).bounding_box() == place
    tap("b")

    finger = {"x": place["x"] + place["width"] / 2, "y": place["y"] + place["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator(".score")).to_have_text(["20", "18"])
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tap("seat6", *["up"] * 17, "ok")
    expect(page.locator("[data-role=winner] .name")).to_have_text("Kit")
    assert scores(device) == [20, 0]


def test_the_wheel_is_the_dial(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    page = open_page(device.url + "play/")
    expect(page.locator("#dial")).to_be_visible()
    card(page, 1).hover()
    for _ in range(3):
        page.mouse.wheel(0, -120)
    expect(page.locator("#emblem")).to_have_text("4")


# Nobody sits at chair 5, so it has no card.
@pytest.mark.parametrize(("board", "key"), [("table", "ArrowUp"), ("waveshare-hat", "5")])
def test_the_panel_comes_up_when_the_device_sleeps(start, open_page, board, key):
    device = start(board=board, match=played("fireball", "Ann Bo"))
    page = open_page(device.url + "play/")
    expect(page.locator("#hint")).to_have_text("▲ fireball")
    device.pause(2 * 60 * 60)
    expect(page.locator("#hint")).to_contain_text("Press any button")
    press(page, device, key)
    expect(panel(page)).to_be_hidden()
    assert device.game["phase"] == "calm"


def test_set_up_fits_a_small_phone(start, open_page):
    page = open_page(start().url + "play/", SMALL_PHONE)
    expect(panel(page)).to_be_visible()
    for control in page.locator("[data-button]:visible").all():
        expect(control).to_be_in_viewport(ratio=0.99)


@with_sockets
async def test_share_has_neither_the_page_nor_its_powers(start, connect=None):
    device = start(match=played("fireball", "Ann Bo"))
    link = device.share()
    device.allow()
    for name in ("play", "play/", "play.js", "play-parts.html", "controls.js", "../play/"):
        assert get(f"{link}/{name}").status == 404
    page = await connect(f"{link}/live")
    for message in ({"button": "up", "down": True}, {"turn": 1}, {"letter": "x"}, {"asked": 0}):
        await page.send_json(message)
    await receive_until(page, lambda message: "now" in message)
    assert device.game["phase"] == "calm"
