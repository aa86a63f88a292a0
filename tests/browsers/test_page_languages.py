"""The pages speak the device's language, and follow it when it changes."""

# ruff: noqa: F811

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests import made_up_language
from tests.made_up_language import CODE, unmarked_words
from tests.web.client import get
from tests.web.command import sim, url_of
from tests.web.conftest import browser, open_page, start  # noqa: F401
from tests.web.device import played
from tests.web.viewer import beat, step, watch
from wizardtable.engine import Match
from wizardtable.engine.dealt import FireballDealer, WarDealer
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.demo.presses import perform, temporary_device
from wizardtable.firmware.demo.script import script
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.games.fireball.deckfile import read_deck
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.lineup import DEFAULT_NAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import set_language
from wizardtable.firmware.web.share.captions import headline, report_of
from wizardtable.firmware.web.simulator import demo_page
from wizardtable.hardware.boards import BOARDS

PAGES = (
    "",
    "play/",
    "play/#play-table",
    *(f"scoreboard/{view}" for view in ("", "#table", "#me", "#me1", "#me7", "plain")),
    "nothing",
)
# Hidden parts too, and what only a screen reader or a tooltip says.
ALL_WORDS = """() => [...document.querySelectorAll("*")]
    .filter(one => !one.closest("script, style, noscript"))
    .flatMap(one => [...one.childNodes].map(node => node.nodeType === Node.TEXT_NODE && node.nodeValue)
        .concat(one.title, one.ariaLabel, one.placeholder)).filter(Boolean).join(" | ")"""


@pytest.fixture
def marked(own_languages):
    made_up_language.write()


def assert_all_marked(page):
    """A page may take a moment to be told."""
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    for _ in range(50):
        if not unmarked_words(page.evaluate(ALL_WORDS)):
            return
        page.wait_for_timeout(100)
    raise AssertionError((page.url, unmarked_words(page.evaluate(ALL_WORDS))))


@pytest.mark.parametrize(
    "match",
    [
        None,
        played("fireball", "Ann Bo Cy Kit", "fireball Bo", "cover", "leave Cy", "overcharge Ann", lives=3),
        played("war", "Ann Bo Cy", "win Bo", "tie Ann Cy", minutes=5),
        played("war", "Ann Bo", "winner Bo", mode="clock"),
    ],
    ids=["set-up", "flight", "tie", "over"],
)
def test_every_word_of_every_page_is_a_message_whether_it_was_open_or_not(start, open_page, marked, match):
    device = start(match=match)
    open_before = [open_page(device.url + path) for path in ("", "play/", "scoreboard/", "scoreboard/#me1")]
    device.speak(CODE)
    for page in open_before:
        assert_all_marked(page)
    for path in PAGES:
        page.goto("about:blank")
        page.goto(device.url + path)
        expect(page.locator("main, table, h1").first).to_be_visible()
        assert_all_marked(page)
        assert f'<html lang="{CODE}">' in get(device.url + path.partition("#")[0]).body.decode()


def test_so_is_every_word_of_the_name_box_and_of_a_lost_connection(start, open_page, marked):
    device = start(match=played("war", "Ann Bo", "winner Ann"))
    device.speak(CODE)
    page = open_page(device.url + "scoreboard/")
    page.locator(".wizard").first.click()
    for name, button in (("Bo", "#rename"), ('"', "#save"), (" ", "#save")):
        said = page.locator("#problem").text_content()
        page.get_by_role("textbox").fill(name)
        page.locator(button).click()
        expect(page.locator("#problem")).not_to_have_text(re.compile(f"^({re.escape(said)})?$"))
        assert_all_marked(page)
    device.close()
    expect(page.locator("#trouble")).not_to_be_empty()
    assert_all_marked(page)


@pytest.mark.parametrize(("title", "last"), [("Fireball", ".burst"), ("Wizard’s War", ".under .card")])
def test_the_demo_follows_in_its_place(start, open_page, marked, monkeypatch, title, last):
    monkeypatch.setattr(demo_page, "Random", lambda: Random(3))
    device = start()
    page = open_page(device.url + "demo/")
    watch(page, title)
    step(page)
    place = beat(page)
    with page.expect_event("load"):
        device.speak(CODE)
    expect(page.locator("#show")).to_have_attribute("data-beat", str(place))
    while not page.locator(last).count():
        assert_all_marked(page)
        step(page)
    assert_all_marked(page)


@pytest.mark.parametrize("board", ["table", "adafruit-bonnet"])
@pytest.mark.parametrize("game", ["fireball", "war"])
def test_every_word_of_the_bots_presses_is_a_message(marked, game, board):
    set_language(CODE)
    with temporary_device(BOARDS[board]) as device:
        for demo_step in script(DemoPlan(game, 3), device):
            assert not unmarked_words(
                f"{demo_step.sentence} {demo_step.press.why if demo_step.press else ''}"
            )
            list(perform(demo_step, device))
        assert device.daemon.match.state.winners


@pytest.mark.parametrize(
    "dealer",
    [FireballDealer(DEFAULT_NAMES[:5], read_deck(), 3, ["random"]), WarDealer(DEFAULT_NAMES, limit=30)],
)
def test_every_word_of_the_voice_and_the_demos_story_is_a_message(marked, dealer):
    set_language(CODE)
    game, narrate, said = GAMES[dealer.setup.game], bot_games()[dealer.setup.game].narrate, set()
    for seed in range(60):
        match = Match.from_setup(dealer.setup)
        for one in dealer.walk(seed):
            said.add(narrate(one))
            if one.move:
                match.enter(one.move)
                said.add(report_of(game, match.last, People.of(dealer.setup)).words)
                said.add(headline(game, match.state, {})["sentence"])
    assert len(said) > 200 and not unmarked_words(" ".join(said))


def test_a_change_keeps_the_sound_on_and_takes_a_voice_of_that_language(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    speech = """window.said = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        Object.defineProperty(window, "speechSynthesis", { value: {
            getVoices: () => ["en-GB", "de-DE"].map(lang => ({ lang, localService: true })),
            cancel() {},
            speak: ({ text, lang }) => said.push([lang, text]),
        } });"""
    page = open_page(device.url + "scoreboard/", script=speech)
    page.get_by_role("button", name="Sound is off").click()
    device.speak("de")
    expect(page.get_by_role("button", name="Ton ist an")).to_be_visible()
    device.play("hit")
    page.wait_for_function("() => said.length > 1")
    assert page.evaluate("said") == [
        ["en-GB", "Sound is on."],
        ["de-DE", "Bo verliert 1 Leben und hat noch 19. Bo zieht 2."],
    ]


@pytest.mark.posix
@pytest.mark.parametrize("flags", [[], ["--demo"]])
@pytest.mark.parametrize(
    ("settings", "spoken", "needs_scripts"),
    [(None, "fr", "a besoin de"), ("", "en", "needs"), (', "language": "es"', "es", "necesita")],
)
def test_sim_follows_the_system_in_a_new_folder_only(tmp_path, flags, settings, spoken, needs_scripts):
    if settings is not None:
        (tmp_path / "settings.json").write_text(f'{{"format": 1{settings}}}')
    with sim(tmp_path, "--port", "0", "--no-browser", *flags, LANGUAGE="", LC_ALL="fr_FR.UTF-8") as process:
        page = get(url_of(process) + ("demo/" if flags else "")).body.decode()
    assert f'<html lang="{spoken}">' in page and f"{needs_scripts} JavaScript" in page
