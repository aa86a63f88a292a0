"""One check over every page, at four sizes and with the longest names."""

# ruff: noqa: F811

import io
import os
from pathlib import Path
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.soak import IS_SOAKING
from tests.web.chromium import LAPTOP, PLAY_PHONE, SMALL_PHONE, TABLET, TV
from tests.web.conftest import browser, open_page, start  # noqa: F401
from tests.web.device import played
from tests.web.viewer import step_until, watch
from wizardtable.engine import replay
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.translation import _, languages
from wizardtable.firmware.virtual.choosing import find_choice
from wizardtable.firmware.web.simulator import demo_page
from wizardtable.hardware.boards import PanelWiring

CHECK = Path(__file__).with_name("legibility.js").read_text("utf-8")
SIZES = {"phone": {**SMALL_PHONE, "device_scale_factor": 1}, "tablet": TABLET, "laptop": LAPTOP, "tv": TV}
# Longer words run out of room on a phone first. WIZARD_TABLE_SOAK tries them at every size.
LANGUAGES_AND_SIZES = [
    (language, size)
    for language in languages()
    for size in SIZES
    if language == "en" or size == "phone" or IS_SOAKING
]
# A folder to save a picture of every page in.
PICTURES = os.environ.get("WIZARD_TABLE_PICTURES")
NAMES = ["W" * 23 + str(seat) for seat in range(7)]
SCOREBOARDS = ("scoreboard/", "scoreboard/#table", "scoreboard/#me", "scoreboard/#me1", "scoreboard/plain")
PAGES = ("", "play/", "play/#play-table", *SCOREBOARDS)
SETTLED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"


def fireball(count, *lines, **options):
    return played("fireball", " ".join(NAMES[:count]), *(line.format(*NAMES) for line in lines), **options)


def war(*lines, **options):
    return played("war", " ".join(NAMES), *(line.format(*NAMES) for line in lines), minutes=180, **options)


def counter(count, *lines, **options):
    return played("counter", " ".join(NAMES[:count]), *(line.format(*NAMES) for line in lines), **options)


def name_the_next_game(device):
    naming = Naming(device.daemon.recorder, device.daemon.next_game, in_game=False)
    for seat in (0, 6):
        device.ask(lambda seat=seat: naming.seat(seat, "M" * 23 + str(seat)))


TABLES = {
    "duel": (fireball(2, "fireball {0}", "hit", "overcharge {0}", "raise 64", lives=99), None),
    "flight": (fireball(6, "fireball {1}", "hit", "leave {2}", "overcharge {0}", lives=99), None),
    "tie": (war("win {3}", "tie {0} {1} {2} {3} {4} {5} {6}"), None),
    "clock": (war(mode="clock"), None),
    "counter": (counter(7, "life {1} -888", "life {2} -790", lives=888), None),
    "over": (war("win {3}", "winner {0} {1} {2} {3} {4} {5}"), name_the_next_game),
    "set-up": (war("winner {0}"), lambda device: device.press("ok")),
}


@pytest.fixture
def faults(request):
    """Checks a page as it stands, and adds what is wrong to `found`."""
    found, given = [], request.node.callspec.params
    # axe-core is slow, and its findings hardly depend on the language or the size.
    asks_axe = IS_SOAKING or (given.get("language", "en") == "en" and given["size"] == "phone")

    def check(page, name):
        page.evaluate(SETTLED)
        if PICTURES:
            title = f"{request.node.name} {name}".replace("/", "")
            page.screenshot(path=Path(PICTURES, f"{title}.png"), full_page=True)
        found.extend(f"/{name}: {fault}" for fault in page.evaluate(CHECK))
        for violation in Axe().run(page).response["violations"] if asks_axe else ():
            if violation["impact"] in ("serious", "critical"):
                found.append(
                    f"/{name}: {violation['id']} at {[node['target'] for node in violation['nodes']]}"
                )

    check.found = found
    return check


def still(size):
    return {**SIZES[size], "reduced_motion": "reduce"}


@pytest.mark.parametrize(("language", "size"), LANGUAGES_AND_SIZES)
@pytest.mark.parametrize("table", TABLES)
def test_the_pages_of_a_game(start, open_page, faults, table, language, size):
    match, then = TABLES[table]
    device = start(match=match)
    device.speak(language)
    device.share()
    device.allow()
    if then:
        then(device)
    # `plain` would reload in the middle of its check.
    page = open_page(device.url, still(size), script="window.setInterval = () => {}")
    for path in PAGES:
        page.goto("about:blank")
        page.set_viewport_size(
            (PLAY_PHONE if size == "phone" and "play" in path else SIZES[size])["viewport"]
        )
        page.goto(device.url + path)
        expect(page.locator("#panel" if path == "" else "main, table")).to_be_visible()
        faults(page, path)
    assert not faults.found, "\n".join(faults.found)


def rematch_without_three(device):
    for step in ("Play again", "Set-up", *NAMES[4:7]):
        take(device, step)


def run_out_of_time(device):
    controller = device.daemon.controller
    device.ask(lambda: setattr(controller, "clock", controller.clock._replace(played=controller.clock.limit)))


def take(device, step):
    """A step is a label, a button in small letters, or a function."""
    if callable(step):
        step(device)
    elif step.islower():
        device.press(step)
    else:
        taps = device.daemon.taps
        device.skip(1.1)
        assert device.ask(lambda: taps.choose(find_choice(taps.offered(), step))) == ""
    device.daemon.wait_for_background_jobs()
    device.ask(lambda: None)


# The page is checked after each step of a walk, but for those that start with "-".
WALKS = {
    "fireball": (
        fireball(6, "fireball {1}", "hit", lives=(99, 99, 99, 99, 99, 3)),
        """a, Fix lives, -Back, Fireball, Hit, -Back, -seat6, +3, -Hit, seat1, -Blast, Log, -down, ok, -Back,
        -Back, Menu, A player leaves, -Back, -Menu, How to play, -Back, Settings, -Back, Names, ok,
        Spell a new name, -Back, -Done, -Menu,
        People, ok, -Back, -Back, Rewind, Earlier, -Back, -Menu, End this game,
        -ok, -Menu, History,
        Recent games, ok, Delete, -Back, -Back, -Back, -Back, -Menu, Share, -Back, -Back,
        Play again, -Set-up, Next,
        seat2, Next, -Done, -Another game, -ok, Back, How to play""",
    ),
    "war": (
        war("win {3}"),
        "-Tie, -seat1, seat2, Done, seat3, -seat1, Referee, -Back, -Menu, Recount, -Back, time, Last battle,"
        "-Back, Finish, three, Back, -Wizard's War, Next, Count cards, 56, -Next, -Done, Seats",
    ),
    "clock": (war(mode="clock"), "Pause, -Referee, -K, -9, Judge, -Go on, time, Pick the winners"),
    "counter": (counter(2, lives=(888, 88)), "down, Throw a die, -Back, Pick a player"),
}
ACTS = {"time": run_out_of_time, "three": rematch_without_three}


@pytest.mark.parametrize(
    ("language", "size"),
    [
        *(one for one in LANGUAGES_AND_SIZES if IS_SOAKING or one[1] in ("phone", "laptop")),
        ("en", "sideways"),
    ],
)
@pytest.mark.parametrize("walk", WALKS)
def test_the_screens_of_the_page_to_play_on(start, open_page, faults, walk, language, size):
    match, steps = WALKS[walk]
    device = start(match=replay(match.record()))
    device.speak(language)
    windows = {"phone": PLAY_PHONE["viewport"], "sideways": {"width": 640, "height": 360}}
    window = windows.get(size) or SIZES[size]["viewport"]
    page = open_page(device.url + "play/", {"viewport": window, "reduced_motion": "reduce"})
    for number, step in enumerate(map(str.strip, steps.split(","))):
        take(device, ACTS.get(step, step.removeprefix("-")))
        if step.startswith("-"):
            continue
        # The server tells pages of a change once things have been quiet for 40 ms.
        page.wait_for_timeout(60)
        page.reload()
        expect(page.locator("main")).to_be_visible()
        faults(page, f"{number:02} {step}")
    assert not faults.found, "\n".join(faults.found)


@pytest.mark.parametrize("path", ["", "play/", "scoreboard/", "scoreboard/#me", "scoreboard/#me1", "demo/"])
def test_a_contrast_theme_keeps_every_edge_the_arrows_and_the_dial(start, open_page, path):
    device = start(match=played("fireball", "Ann Bo", "fireball Ann"))
    page = open_page(device.url + path, {**still("laptop"), "forced_colors": "active"})
    parts = page.locator(
        ".choice, .pill, .wizard, .dome, #pad button, #keys button, #slap, #dial, #chair-list a"
    )
    for part in parts.filter(visible=True).all():
        picture = Image.open(io.BytesIO(part.screenshot())).convert("L")
        edge = picture.crop((0, picture.height // 2, 5, picture.height // 2 + 1))
        assert edge.getextrema()[0] < 230, part.evaluate("one => one.outerHTML")
    for arrow in page.locator("#pad [aria-label]:visible").all():
        picture = Image.open(io.BytesIO(arrow.screenshot())).convert("L")
        assert picture.getpixel((picture.width // 2, picture.height // 2)) < 100


@pytest.mark.parametrize(("language", "size"), LANGUAGES_AND_SIZES)
def test_the_name_box_a_warning_and_a_refusal(start, open_page, faults, language, size):
    device = start(match=war("winner {0}"))
    device.speak(language)
    first_name = device.game["players"][0]["name"]
    page = open_page(device.url + "scoreboard/", still(size))
    page.locator(".wizard").first.click()
    page.get_by_role("textbox").fill("M" * 24)
    expect(page.locator("#rename")).to_be_visible()
    faults(page, "both acts")
    page.get_by_role("button", name=_("Somebody else")).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    device.press("ok", "ok", "seat1", "a", "down", "up", "up", "ok", "ok")
    expect(page.locator(".note").first).not_to_be_empty()
    page.locator(".wizard").first.click()
    page.get_by_role("textbox").fill(first_name)
    page.locator("#rename").click()
    expect(page.get_by_role("button", name=_("Yes, one person"))).to_be_visible()
    faults(page, "question")
    page.get_by_role("button", name=_("Cancel")).click()
    refusal = page.context.new_page()
    refusal.goto(device.url + "nothing")
    faults(refusal, "refusal")
    page.goto(device.url + "scoreboard/#me1")
    device.close()
    expect(page.locator("#trouble")).not_to_be_empty()
    faults(page, "warning")
    assert not faults.found, "\n".join(faults.found)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "how",
    [
        {"board": "waveshare-hat"},
        {"panel": PanelWiring("sh1107")},
        {"panel": PanelWiring("ssd1322", "spi", port=0, dc=24, reset=25)},
    ],
    ids=["hat", "128x128", "256x64"],
)
def test_other_boards_and_panels(start, open_page, faults, how, size):
    device = start(match=war(), **how)
    device.press("a")
    page = open_page(device.url, still(size))
    expect(page.locator("#panel")).to_be_visible()
    faults(page, "")
    assert not faults.found, "\n".join(faults.found)


@pytest.mark.parametrize(("language", "size"), LANGUAGES_AND_SIZES)
@pytest.mark.parametrize(
    ("game", "stops"),
    [("Fireball", [".pressing .ball", ".burst"]), ("Wizard's War", [".cry", ".under .card"])],
    ids=["fireball", "war"],
)
def test_the_demo(start, open_page, faults, monkeypatch, game, stops, language, size):
    monkeypatch.setattr(demo_page, "Random", lambda: Random(3))
    device = start()
    device.speak(language)
    page = open_page(device.url + "demo/", still(size))
    faults(page, "choice")
    watch(page, _(game).replace("'", "’"))
    faults(page, "poster")
    for stop in stops:
        step_until(page, stop)
        faults(page, stop)
    assert not faults.found, "\n".join(faults.found)


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        ("title.style.fontSize = '11px'", "is 11.0 px"),
        ("Object.assign(news.style, {height: '50px', overflow: 'hidden'})", "is cut"),
        ("document.querySelector('.score').style.translate = '0 -200px'", "is outside"),
        ("Object.assign(confetti.style, {background: 'red', zIndex: 7})", "is covered"),
        ("Object.assign(confetti.style, {pointerEvents: 'auto', zIndex: 7})", "cannot be hit"),
    ],
)
def test_the_check_finds_each_kind_of_fault(start, open_page, harm, complaint):
    page = open_page(start(match=played("fireball", "Ann Bo")).url + "scoreboard/")
    page.evaluate(harm)
    assert any(complaint in fault for fault in page.evaluate(CHECK))
