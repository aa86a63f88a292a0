"""Which game a name is for, and that it is kept."""

import pytest
from playwright.sync_api import expect

from tests.web.chromium import PHONE
from tests.web.client import with_sockets
from tests.web.device import played
from tests.web.phone import name, type_name

WON = ("fireball Bo", "raise 19", "hit")


def names(device):
    return [player["name"] for player in device.game["players"]]


def test_a_name_given_after_the_end_or_begun_in_set_up_is_for_the_next_game(start, open_page):
    device = start(match=played("fireball", "Ann Bo", *WON, chairs=(6, 3)))
    page = open_page(device.share(), PHONE)
    type_name(page, 0, "Dave")
    expect(page.locator(".note")).to_have_text(["1 win · next: Dave", "0 wins"])
    device.press("ok")
    expect(page.locator(".name")).to_have_text(["Dave", "Bo"])
    page.locator(".wizard").last.click()
    device.press("b", "b")
    expect(page.locator("#sentence")).to_contain_text("flying at Bo")
    page.get_by_role("textbox").fill("Eve")
    page.get_by_role("textbox").press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    device.press("ok")
    assert (names(device), device.game["winners"]) == (["Ann", "Bo"], ["Ann"])

    device.close()
    device = start()
    device.press("ok", "ok", "ok")
    assert [(one["name"], one["chair"]) for one in device.game["players"]] == [("Dave", 6), ("Eve", 3)]


def test_the_box_offers_both_acts_and_a_join_asks_once(start, open_page):
    device = start(match=played("fireball", "Ann Bo", *WON))
    page = open_page(device.share(), PHONE | {"viewport": {"width": 320, "height": 568}})
    page.locator(".wizard").first.click()
    rename = page.get_by_role("button", name="Rename Ann: 1 game, 1 win")
    expect(rename).to_be_in_viewport(ratio=1)
    page.get_by_role("textbox").fill("Annie")
    rename.click()
    expect(page.locator(".name")).to_have_text(["Annie", "Bo"])
    expect(page.locator(".note")).to_have_text(["1 win", "0 wins"])

    page.locator(".wizard").first.click()
    page.get_by_role("textbox").fill("Dave")
    page.get_by_role("button", name="Somebody else").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    device.press("ok", "ok", "seat2", *["up"] * 19, "ok")
    expect(page.get_by_role("status").first).to_have_text("Dave wins.")
    page.locator(".wizard").first.click()
    page.get_by_role("textbox").fill("annie")
    page.get_by_role("button", name="Rename Dave").click()
    expect(page.get_by_text("Are Dave and Annie one person?")).to_be_visible()
    page.get_by_role("button", name="Yes, one person").click()
    expect(page.locator(".note")).to_have_text(["2 wins", "0 wins"])


@with_sockets
async def test_typing_the_name_of_somebody_at_another_chair_swaps_the_two(start, connect=None):
    device = start()
    link = device.share() + "/live"
    assert await name(await connect(link), 0, "Sam") == ""
    assert await name(await connect(link), 1, "Sam") == ""
    while not device.game["phase"]:
        device.press("ok")
    assert names(device) == ["Luna", "Sam"]


@with_sockets
async def test_names_for_a_rematch_are_used_once(start, connect=None):
    device = start(match=played("fireball", "Ann Bo", *WON))
    page = await connect(device.share() + "/live")
    assert await name(page, 0, "Dave", game=1, is_for_next=True) == ""
    device.press("ok", "ok")
    assert await name(page, 1, "Max", game=2) == ""
    device.press("seat2", *["up"] * 19, "ok", "ok", "ok")
    assert (names(device), device.game["phase"]) == (["Dave", "Max"], "calm")


@pytest.mark.parametrize("interruption", [lambda table: table.press("b"), lambda table: table.restart()])
def test_a_name_spelt_for_a_rematch_is_kept(device, interruption):
    table = device("game fireball/players Ann Bo/" + "/".join(WON)).press("ok a left ok ok ok ok a b")
    interruption(table).press("ok ok")
    assert [one["name"] for one in table.game["players"]] == ["A", "Bo"]
