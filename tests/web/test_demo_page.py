"""Watching the bots, in Chromium."""

import tempfile
from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.chromium import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.web.command import sim, url_of
from tests.web.device import played, scores, until
from tests.web.viewer import beat, button, pause, step, step_until, watch
from wizardtable.engine.rules import Move
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.games.fireball.bot_game import BOT_GAME
from wizardtable.firmware.web.simulator import demo_page
from wizardtable.hardware.boards import BOARDS

pytestmark = pytest.mark.browsers


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch, browser):
    """Fixes the deals, and returns where the bots' temporary folders go."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setattr(demo_page, "Random", lambda: Random(3))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_button_leads_to_a_whole_game_and_back_to_the_saved_one(start, open_page, tmp_path, scratch):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", "hit"))
    device.daemon.store.syncer.wait()
    saved = files_in(tmp_path / "state")
    page = open_page(device.url)
    page.get_by_role("link", name="Watch a game").click()
    button(page, "Wizard’s War").click()
    button(page, "8 times the speed").click()
    page.locator(".winner").wait_for(timeout=120_000)
    winner = page.locator(".winner bdi").text_content()
    expect(page.get_by_role("status")).to_have_text(f"{winner} has the most cards, and wins the war!")
    assert f"{winner} wins!" in page.locator("#panel").get_attribute("aria-label")
    button(page, "Again").click()
    expect(page.locator(".winner")).to_have_count(0)
    assert len(list(scratch.iterdir())) == 1
    assert saved and files_in(tmp_path / "state") == saved

    page.get_by_role("link", name="Play yourself").click()
    expect(page.get_by_role("status")).to_contain_text("Ann")
    assert scores(device) == [20, 19]
    page.get_by_role("link", name="Watch a game").click()
    button(page, "Fireball").click()
    expect(button(page, "Normal speed")).to_have_attribute("aria-pressed", "true")
    device.close()
    assert not list(scratch.iterdir())


def test_step_shows_the_cards_then_the_press_and_pause_holds(start, open_page):
    page = open_page(start().url + "demo/")
    watch(page, "Fireball")
    expect(page.locator("#small-print")).to_contain_text("not the publisher’s")
    step_until(page, ".ball")
    target = page.locator(".wizard:has(.ball) bdi").text_content()
    expect(page.get_by_role("status")).to_contain_text(f"at {target}")
    expect(page.get_by_role("img", name="holds")).to_have_count(3)
    expect(page.locator(".chosen")).to_have_count(0)

    before = beat(page)
    button(page, "Step").click()
    expect(page.get_by_role("status")).to_contain_text(f"{target}’s button starts a fireball")
    expect(page.locator(".chosen + .tag")).to_have_text(target)
    # The press runs its course, and then the viewer's clicks and keys get a hint and nothing more.
    expect(page.locator(".down")).to_have_count(0)
    screen = page.locator("#panel").get_attribute("aria-label")
    assert "OK hit" in screen
    page.locator("#ok").click(force=True)
    expect(page.locator("#note")).to_contain_text("Play yourself")
    page.keyboard.press("b")
    button(page, "8 times the speed").click()
    expect(button(page, "8 times the speed")).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(page.locator("#panel")).to_have_attribute("aria-label", screen)
    assert beat(page) == before + 1
    page.keyboard.press("Space")
    until(lambda: beat(page) > before + 3)
    for clicked, offer in (("Twice the speed", "Go on"), ("Step", "Pause")):
        button(page, clicked).click()
        expect(button(page, offer)).to_be_hidden()
        page.keyboard.press("Space")
        expect(button(page, offer)).to_be_visible()


def test_a_tie_shows_its_cards_face_up_and_face_down(start, open_page):
    page = open_page(start().url + "demo/")
    watch(page, "Wizard’s War")
    step_until(page, ".cry")
    tied = page.locator(".active .rank b").all_text_contents()
    assert len(tied) > 1 and len(set(tied)) == 1
    step(page)
    expect(page.locator(".chosen")).to_have_count(len(tied))
    step(page)
    expect(page.get_by_role("img", name="3 cards face down")).to_have_count(len(tied))
    expect(page.locator(".shown .rank")).to_have_count(len(tied))


def test_a_fireball_that_is_drawn_for_a_blast_is_not_one_to_throw(start, open_page):
    plans = (DemoPlan("fireball", seed) for seed in range(100))
    steps = ((plan, one) for plan in plans for one in BOT_GAME.dealer(plan).walk(plan.seed))
    plan, blast = next((plan, one) for plan, one in steps if one.move == Move("blast", (), (1,)))
    page = open_page(start().url + "demo/")
    draw = "async cards => (await import('./fireball.js')).draw(cards).map(part => part.textContent).join()"
    words = page.evaluate(draw, demo_page._cards(plan, blast))
    assert "all lose 1" in words and "throw it" not in words


def test_reduced_motion_stills_the_cards(start, open_page):
    url = start().url + "demo/"
    page = open_page(url)
    watch(page, "Fireball")
    step_until(page, ".ball")
    expect(page.locator(".ball")).to_have_css("animation-name", "throw")
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".ball")).to_have_css("animation-name", "none")


@pytest.mark.parametrize("board", BOARDS)
def test_everything_is_in_sight_at_every_size(start, open_page, board):
    url = start(board=board).url + "demo/"
    first = open_page(url)
    watch(first, "Fireball")
    step_until(first, ".pressing .ball")
    for size in (LAPTOP, PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE):
        page, window = open_page(url, size), size["viewport"]
        parts = page.locator("button:visible, a, #panel, #felt, .card, #sentence, #why, #small-print")
        for name, box in parts.evaluate_all(
            "all => all.map(one => [one.id || one.textContent, one.getBoundingClientRect().toJSON()])"
        ):
            assert box["left"] >= 0 and box["right"] <= window["width"], (name, window)
            assert box["top"] >= 0 and box["bottom"] <= window["height"], (name, window)
        page.close()


def test_the_flag_starts_by_itself_and_opens_the_state_only_to_play(open_page, tmp_path, scratch):
    state = tmp_path / "state"
    with sim(state, "--demo", "--port", "0", "--no-browser", TMPDIR=str(scratch)) as process:
        page = open_page(url_of(process))
        expect(page.locator(".chosen")).not_to_have_count(0)
        pause(page)
        assert not state.exists()
        page.get_by_role("link", name="Play yourself").click()
        expect(page.get_by_role("link", name="Watch a game")).to_be_visible()
        expect(page.get_by_role("status")).to_contain_text("Fireball")
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text("How many wizards?")
        assert state.exists()


def test_the_demo_runs_beside_another_simulator_and_says_why_it_cannot_play(
    start, open_page, tmp_path, scratch
):
    other = start()
    with sim(tmp_path / "state", "--demo", "--port", "0", "--no-browser", TMPDIR=str(scratch)) as process:
        page = open_page(url_of(process))
        page.get_by_role("link", name="Play yourself").click()
        expect(page.locator("#note")).to_contain_text("already running")
        other.close()
        page.get_by_role("link", name="Play yourself").click()
        expect(page.get_by_role("link", name="Watch a game")).to_be_visible()
