"""The simulator, in Chromium."""

import io
import math
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.panel_reader import read_panel
from tests.web.chromium import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE, TABLET
from tests.web.device import played, scores, until
from tests.web.finger import ready_for_taps
from wizardtable.firmware.games.fireball import tunes
from wizardtable.hardware.boards import BOARDS, PanelWiring


def duel(*lines, **options):
    return played("fireball", "Ann Bo", *lines, **options)


def button(page, name):
    return page.locator(f"[data-button={name}]:visible").first


def shows_the_panel(page, device):
    """Compares what the browser really painted with the model's memory."""
    shot = Image.open(io.BytesIO(page.locator("#panel").screenshot())).convert("L")
    seen = shot.resize(device.board.picture().size, Image.Resampling.NEAREST).point(
        lambda level: 255 * (level > 60), "1"
    )
    return seen.tobytes() == device.board.picture().tobytes()


def pass_setup(page, device):
    for _ in range(10):
        if device.game["phase"]:
            return
        before = device.texts
        page.keyboard.press("Enter")
        until(lambda before=before: device.texts != before)
    pytest.fail("set-up never ended")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.browsers
def test_a_whole_fireball_game(start, open_page, board):
    device = start(board=board)
    page = open_page(device.url)
    pass_setup(page, device)
    for _ in range(7):
        button(page, "up").click()
    button(page, "left").click()
    button(page, "ok").click()
    until(lambda: scores(device) == [20, 13])
    for key in ["ArrowUp"] * 13 + ["ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    until(lambda: device.game["winners"] == ["Nova"])
    expect(page.get_by_role("status")).to_contain_text("Nova")
    until(lambda: shows_the_panel(page, device))


def test_a_whole_war_game(start, open_page):
    device = start()
    page = open_page(device.url)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("status")).to_contain_text("War")
    pass_setup(page, device)
    for key in ("a", "ArrowUp"):
        page.keyboard.press(key)
    until(lambda: device.game["phase"] == "tie")
    while (game := device.game)["phase"] != "over":
        # Slaps close together are one event.
        device.skip(1)
        page.keyboard.press("2")
        until(lambda game=game: device.game["battles"] == game["battles"] + 1)
    assert (game["winners"], game["battles"], scores(device)) == (["Luna"], 24, [0, 56])
    until(lambda: shows_the_panel(page, device))


@pytest.mark.parametrize(
    "panel", [None, PanelWiring("sh1107"), PanelWiring("ssd1322", "spi", port=0, dc=24, reset=25)]
)
@pytest.mark.browsers
def test_each_panel_is_shown_whole_with_the_seats_round_it(start, open_page, panel):
    device = start(match=duel(), panel=panel)
    page = open_page(device.url)
    until(lambda: shows_the_panel(page, device))
    for size in (LAPTOP, TABLET):
        page.set_viewport_size(size["viewport"])
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        screen = page.locator("#panel").bounding_box()
        for chair in range(1, 8):
            dome = page.locator(f"[data-button=seat{chair}] .dome").bounding_box()
            (x, gap_x), (y, gap_y) = (
                apart(screen, dome, *side) for side in (("x", "width"), ("y", "height"))
            )
            # The widest panel stretches the ring a little.
            wanted = pytest.approx(
                (chair - 0.5) * 360 / 7, abs=6 if screen["width"] > 3 * screen["height"] else 2
            )
            assert math.degrees(math.atan2(x, -y)) % 360 == wanted
            assert math.hypot(gap_x, gap_y) >= dome["width"] / 2, (chair, size)


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE])
def test_on_a_phone_the_panel_has_the_whole_width_between_two_rows_of_seats(start, open_page, size):
    device = start(match=duel(), panel=PanelWiring("ssd1322", "spi", port=0, dc=24, reset=25))
    page = open_page(device.url, size)
    screen = page.locator("#panel").bounding_box()
    assert screen["width"] > 0.9 * size["viewport"]["width"]
    boxes = {chair: button(page, f"seat{chair}").bounding_box() for chair in range(1, 8)}
    from_the_left = sorted(boxes, key=lambda chair: boxes[chair]["x"])
    assert [chair for chair in from_the_left if boxes[chair]["y"] < screen["y"]] == [6, 7, 1, 2]
    assert [chair for chair in from_the_left if boxes[chair]["y"] > screen["y"]] == [5, 4, 3]


def apart(screen, dome, start, length):
    """How far the dome's middle is from the display's, and from its edge."""
    offset = dome[start] + dome[length] / 2 - screen[start] - screen[length] / 2
    return offset, max(0, abs(offset) - screen[length] / 2)


def test_the_seats_say_who_sits_there_and_one_click_stands_the_device(start, open_page):
    device = start(match=played("fireball", "Ann Bo", chairs=(6, 3)))
    page = open_page(device.url)
    expect(page.locator(".tag")).to_have_text(["", "", "Bo", "", "", "Ann", ""])
    for label, faces in (("Let it stand", {"bottom"}), ("Lay it flat", {"left", "bottom"})):
        page.get_by_role("button", name=label).click()
        until(
            lambda faces=faces: (
                {one.faces for one in read_panel(device.ask(device.board.picture)).numbers} == faces
            )
        )
    # The panel has no names now, so a screen reader is given them.
    expect(page.locator("#words")).to_contain_text("Ann, 20, Bo, 20")


def test_a_held_key_repeats_until_the_page_loses_focus(start, open_page):
    device = start(match=duel())
    page = open_page(device.url)
    page.keyboard.down("ArrowUp")
    until(lambda: (device.game["damage"] or 0) >= 3)
    page.evaluate("dispatchEvent(new Event('blur'))")
    until(lambda: not device.is_down("up"))


def test_the_mouse_holds_and_lets_go_anywhere(start, open_page):
    device = start(match=duel())
    page = open_page(device.url)
    button(page, "up").hover()
    page.mouse.down()
    until(lambda: (device.game["damage"] or 0) >= 2)
    page.mouse.move(2, 2)
    page.mouse.up()
    until(lambda: not device.is_down("up"))


def test_the_dial_is_dragged_round_and_turned_with_the_wheel(start, open_page):
    device = start(match=duel("fireball Bo"))
    page = open_page(device.url)
    box = page.locator("#dial").bounding_box()

    def point_at(degrees):
        x, y = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        page.mouse.move(box["x"] + box["width"] * (0.5 + 0.4 * x), box["y"] + box["height"] * (0.5 + 0.4 * y))

    point_at(0)
    page.mouse.down()
    for degrees in (*range(10, 371, 10), *range(360, 299, -10)):
        point_at(degrees)
    page.mouse.up()
    point_at(0)
    until(lambda: device.game["damage"] == 1 + 15 - 2)
    for pixels in (-120, -120, -120, 20, 20, 20):
        page.mouse.wheel(0, pixels)
    page.keyboard.press("Enter")
    until(lambda: device.game["phase"] == "calm")
    assert scores(device) == [20, 20 - (14 + 3 - 1)]


def test_closing_the_page_lets_go(start, open_page):
    device = start(match=duel())
    page = open_page(device.url)
    page.keyboard.down("1")
    until(lambda: device.is_down("seat1"))
    page.close()
    until(lambda: not device.is_down("seat1"))


def test_two_fingers_at_once_and_a_tap_counts_once(start, open_page):
    device = start(match=duel())
    page = open_page(device.url, PHONE)
    button(page, "up").tap()
    boxes = [button(page, seat).bounding_box() for seat in ("seat1", "seat2")]
    fingers = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    until(lambda: device.is_down("seat1") and device.is_down("seat2"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    until(lambda: not device.is_down("seat1") and not device.is_down("seat2"))
    assert device.game["damage"] == 1


def test_tab_and_a_screen_readers_click_work_the_buttons(start, open_page):
    device = start(match=duel())
    page = open_page(device.url)
    page.get_by_role("button", name="Up").focus()
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Up").evaluate("button => button.click()")
    page.get_by_role("button", name="Seat 2, Bo").evaluate("button => button.click()")
    until(lambda: device.game["target"] == "Bo")
    assert device.game["damage"] == 3


@pytest.mark.parametrize("path", ["", "play/"])
@pytest.mark.parametrize("presses", ["a left right ok", "a left right ok ok"], ids=["list", "keyboard"])
@pytest.mark.browsers
def test_typing_spells_a_name_and_presses_nothing(start, open_page, path, presses):
    device = start()
    device.press(*presses.split())
    page = ready_for_taps(open_page(device.url + path))
    expect(page.get_by_role("textbox")).to_be_focused()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type("Barbara 1x")
    page.keyboard.press("Backspace")
    # A Spanish keyboard's ´ and e, as the browser's input method reports them.
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead", "code": "Quote"})
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    keyboard.send("Input.insertText", {"text": "é"})
    page.keyboard.press("Enter")
    until(lambda: "Barbara 1é" in device.texts)
    expect(page.get_by_role("textbox")).to_be_hidden()
    page.keyboard.press("b")
    until(lambda: "Fireball" in device.texts)


def test_a_seats_pencil_takes_a_name_and_a_second_enter_lands_no_fireball(start, open_page):
    device = start(match=duel("fireball Bo"))
    page = open_page(device.url)
    page.get_by_role("button", name="Change the name Bo").click()
    page.keyboard.type("Max")
    # The times are given, so that a busy machine still presses twice within 200 ms.
    keyboard, began = page.context.new_cdp_session(page), time.time()
    for turn in (0, 0.2):
        enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": began + turn}
        keyboard.send("Input.dispatchKeyEvent", enter | {"type": "keyDown", "text": "\r"})
        keyboard.send("Input.dispatchKeyEvent", enter | {"type": "keyUp"})
        expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("ArrowUp")
    until(lambda: device.game["damage"] == 2)
    assert device.game["target"] == "Max" and scores(device) == [20, 20]


def test_the_page_says_what_it_is_for_and_what_each_button_does_now(start, open_page):
    device = start(match=duel("fireball Bo"))
    page = open_page(device.url)
    expect(page.get_by_text("real cards")).to_be_in_viewport()
    expect(page.get_by_text("To slap is")).to_be_in_viewport()
    labels = page.locator("#pad small:visible, #keys small:visible")
    expect(labels).to_have_text(["+1", "aims", "aims", "−1", "hit", "more", "Undo"])
    device.press("a")
    expect(labels).to_have_text(["Counterspell", "Take cover", "On purpose", "Menu", "back"])
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("button", name="Take cover")).to_be_visible()


def test_a_board_without_seats_takes_no_seat_key(start, open_page):
    device = start(board="waveshare-hat", match=duel())
    page = open_page(device.url)
    for key in ("2", "ArrowUp"):
        page.keyboard.press(key)
    until(lambda: device.game["phase"] == "flight")
    assert (device.game["target"], device.game["damage"]) == (None, 1)


def test_the_clock_ticks_without_being_read_out(start, open_page):
    device = start(match=played("war", "Ann Bo", minutes=15, mode="clock"))
    page = open_page(device.url)
    spoken = page.get_by_role("status").text_content()
    assert re.search(r"1[45]:\d\d", spoken)
    device.skip(125)
    expect(page.locator("#panel")).to_have_attribute("aria-label", re.compile(r"12:\d\d"))
    assert page.get_by_role("status").text_content() == spoken


def test_the_panel_dims_and_goes_dark(start, open_page):
    device = start(match=duel())
    page = open_page(device.url)
    brightness = "Number(document.getElementById('panel').style.opacity)"
    full = page.evaluate(brightness)
    device.skip(5 * 60)
    until(lambda: page.evaluate(brightness) < full)
    assert shows_the_panel(page, device)
    device.skip(60 * 60)
    expect(page.get_by_role("status")).to_contain_text("dark")
    assert device.board.picture().getbbox() is None and shows_the_panel(page, device)


def test_the_page_sounds_the_buzzers_pin(start, open_page, monkeypatch):
    # A long note, so that a busy machine cannot miss it.
    monkeypatch.setattr(tunes, "rising", lambda damage: ((777, 600_000),))
    spy = """
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (to) {
          window[this.constructor.name.toLowerCase()] = this;
          return connect.call(this, to);
        };"""
    device = start(match=duel())
    page = open_page(device.url, script=spy)
    page.keyboard.press("ArrowUp")
    until(lambda: page.evaluate("oscillatornode.frequency.value == 777 && gainnode.gain.value > 0.01"))
    device.skip(601)
    until(lambda: page.evaluate("gainnode.gain.value < 0.001"))


def test_the_page_finds_a_restarted_simulator(start, open_page):
    device = start(match=duel("fireball Bo"))
    page = open_page(device.url)
    device.close()
    expect(page.locator("#trouble")).to_contain_text("wizard-table sim")
    device = start(port=device.server.port)
    expect(page.locator("#trouble")).to_be_empty()
    expect(page.locator("#words")).to_contain_text("go on")
    page.keyboard.press("ArrowUp")
    until(lambda: device.game["damage"] == 2)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.browsers
def test_every_button_is_in_sight_at_every_size(start, open_page, board):
    device = start(board=board)
    for size in (LAPTOP, PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE_ON_ITS_SIDE):
        page, window = open_page(device.url, size), size["viewport"]
        boxes = page.locator("[data-button]:visible, #panel, #dial").evaluate_all(
            "all => all.map(one => [one.dataset.button, one.getBoundingClientRect().toJSON()])"
        )
        assert {name for name, _ in boxes} == {None, *BOARDS[board].buttons}
        for name, box in boxes:
            assert box["left"] >= 0 and box["right"] <= window["width"], (name, window)
            assert box["top"] >= 0 and box["bottom"] <= window["height"], (name, window)
            assert min(box["width"], box["height"]) >= 44, (name, window)
        assert page.evaluate("document.documentElement.scrollWidth") <= window["width"]
        page.close()


def test_the_page_links_to_the_scoreboard(start, open_page):
    page = open_page(start(match=duel("fireball Bo", "hit")).url)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Scoreboard").click()
    expect(opened.value.locator(".score")).to_have_text(["20", "19"])
