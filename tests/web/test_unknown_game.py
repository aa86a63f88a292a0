"""A game that the pages have never heard of, and that bots cannot play."""

import pytest
from playwright.sync_api import expect

from tests.web.device import played
from wizardtable.firmware.cli import main

pytestmark = pytest.mark.usefixtures("third_game")


def test_it_shows_on_the_scoreboard_and_is_not_in_the_demo(start, open_page):
    device = start(match=played("race", "Ann Bo Cy", "point Bo", goal=2))
    page = open_page(device.url + "scoreboard/")
    expect(page.locator(".score")).to_have_text(["0", "1", "0"])
    expect(page.locator(".remark")).to_have_text(["points", "point", "points"])
    device.press("seat2")
    expect(page.locator("[data-role=winner] .name")).to_have_text("Bo")
    page.goto(device.url + "demo/")
    expect(page.locator("#choice button")).to_contain_text(["Fireball", "Wizard’s War"])
    expect(page.locator("#choice button")).to_have_count(2)


def test_simulate_does_not_offer_it(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "race"])
    assert "invalid choice: 'race'" in capsys.readouterr().err
