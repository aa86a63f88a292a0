"""A whole game on the simulator's page with the scoreboard following it, in Firefox and WebKit."""

import base64
import contextlib
import io

import pytest
from PIL import Image

from tests.browsers.drivers import Firefox, WebKit
from tests.panel_reader import read_panel
from tests.web.device import Device, until


@pytest.fixture(params=[Firefox, WebKit])
def table(request, tmp_path_factory):
    with contextlib.ExitStack() as opened:
        device = opened.enter_context(contextlib.closing(Device(tmp_path_factory.mktemp("state"))))
        page, scoreboard = (request.param(tmp_path_factory.mktemp("home"), opened) for _ in range(2))
        page.open(device.url)
        scoreboard.open(device.url + "scoreboard/")
        until(lambda: "Fireball" in page.texts("#words")[0] and scoreboard.texts(".name"))
        yield device, page, scoreboard


def numbers_painted(page):
    painted = base64.b64decode(page.read("document.getElementById('panel').toDataURL()").partition(",")[2])
    lit = Image.open(io.BytesIO(painted)).getchannel("A").convert("1")
    return sorted(number.text for number in read_panel(lit).numbers)


def test_a_whole_game(table):
    device, page, scoreboard = table
    page.press("Enter")
    page.click("[data-button=seat2]")
    page.press("5")
    while not device.game["phase"]:
        before = device.texts
        device.pause(1)
        page.press("Enter")
        until(lambda before=before: device.texts != before)
    until(lambda: scoreboard.texts(".score") == ["20", "20"])

    page.click("[data-button=seat5]")
    for _ in range(6):
        page.click("[data-button=up]")
    # On a busy machine a click can last long enough to repeat.
    until(lambda: (device.game["damage"] or 0) >= 7 and not device.is_down("up"))
    until(lambda: scoreboard.texts("#emblem b") == [str(device.game["damage"])])
    assert scoreboard.texts("[data-role=target] .name") == ["Pip"]
    left = str(20 - device.game["damage"])
    page.click("#ok")
    until(lambda: scoreboard.texts(".score") == ["20", left])
    # Past the full-screen landing, and the moment in which a slap counts as late.
    device.pause(3)
    until(lambda: numbers_painted(page) == sorted([left, "20"]))
    until(lambda: scoreboard.read("document.querySelector('.portrait use').getBBox().width"))

    for key in ["5", *["ArrowUp"] * 12, "Enter"]:
        page.press(key)
    until(lambda: scoreboard.texts("[data-role=winner] .name") == ["Luna"])
    assert device.game["winners"] == ["Luna"]
    width = scoreboard.read("innerWidth")
    assert all(0 < scoreboard.box(part)["right"] <= width for part in ("[data-role=out]", "#sentence"))


def test_a_whole_game_on_the_big_screen(table):
    device, page, _ = table
    page.open(device.url + "play")

    def is_panel_up():
        return page.read("getComputedStyle(document.getElementById('panel')).visibility") == "visible"

    until(lambda: len(page.texts(".wizard")) == 7 and page.texts("#panel") and is_panel_up())
    page.click("#sound")
    page.press("Enter")
    page.click("[data-button=seat7]")
    page.press("3")
    until(lambda: page.texts(".name") == ["", "", "Kit", "", "", "", "Rex"])
    while not device.game["phase"]:
        before = device.texts
        device.pause(1)
        page.press("Enter")
        until(lambda before=before: device.texts != before)
    until(lambda: page.texts(".score") == ["20", "20"] and not is_panel_up())

    page.click("[data-button=seat7]")
    page.press("a")
    until(is_panel_up)
    page.click("[data-button=right]")
    until(lambda: page.texts(".score") == ["20", "19"] and not is_panel_up())
    device.pause(3)
    for key in ["7", *["ArrowUp"] * 18, "Enter"]:
        page.press(key)
    until(lambda: page.texts("[data-role=winner] .name") == ["Kit"])
    assert device.game["winners"] == ["Kit"] and page.texts("#sound") == ["Sound is on"]
    width, height = page.read("[innerWidth, innerHeight]")
    for box in map(page.box, ("#pad", "#keys", "[data-button=seat7]")):
        assert 0 < box["right"] <= width and 0 < box["bottom"] <= height
    card = page.box(".wizard")
    assert card["height"] > height / 3 and page.box(".note")["bottom"] <= card["bottom"]
