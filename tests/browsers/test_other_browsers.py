"""A whole game on the simulator's page with the scoreboard following it, in Firefox and WebKit."""

import base64
import contextlib
import io
import time
from functools import partial

import pytest
from PIL import Image

from tests.browsers.drivers import Firefox, WebKit
from tests.panel_reader import read_panel
from tests.web.device import Device, until
from tests.web.finger import last_press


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
    # An up that came with the slap would be the same launch.
    until(lambda: device.game["target"])
    device.pause(1)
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

    for key in ["5", *["ArrowUp"] * 13, "Enter"]:
        page.press(key)
    until(lambda: scoreboard.texts("[data-role=winner] .name") == ["Luna"])
    assert device.game["winners"] == ["Luna"]
    width = scoreboard.read("innerWidth")
    assert all(0 < scoreboard.box(part)["right"] <= width for part in ("[data-role=out]", "#sentence"))


def test_a_whole_game_on_the_page_to_play_on(table):
    device, page, _ = table
    page.open(device.url + "play")
    until(lambda: page.read("Boolean(document.body.dataset.ready)"))

    def act(do):
        before = last_press(device)
        # Past a double click, and the guards against mashing.
        time.sleep(0.65)
        do()
        until(lambda: last_press(device) != before)

    def click(*labels):
        for label in labels:
            find = f"[...document.querySelectorAll('.choice b')].find(one => one.textContent == {label!r})"
            until(lambda find=find: page.read(f"Boolean({find})"))
            page.read(f"{find}.parentElement.dataset.wanted = {label!r}")
            act(partial(page.click, f'[data-wanted="{label}"]'))

    def slap(chair):
        act(partial(page.click, f'.wizard[data-chair="{chair}"]'))

    page.click("#sound")
    click("Fireball")
    slap(7)
    slap(1)
    click("Next", "−5", "−5", "Next", "Done")
    act(partial(page.press, "Enter"))
    until(lambda: page.texts(".name") == ["Luna", "Rex"] and page.texts(".score") == ["10", "10"])
    slap(7)
    click("+3", "+3", "Take cover", "Overcharged")
    slap(7)
    width, height = page.read("[innerWidth, innerHeight]")
    for box in map(
        page.box, ("#back", "#menu", "#steps", "#buttons", ".wizard", ".place:last-child .remark")
    ):
        assert 0 < box["right"] <= width and 0 < box["bottom"] <= height
    click("+3", "Hit")
    until(lambda: page.texts("[data-role=winner] .name") == ["Luna"])
    assert device.game["winners"] == ["Luna"] and page.texts("#sound") == ["Sound is on"]
    assert page.box(".note")["bottom"] <= page.box(".wizard")["bottom"]
