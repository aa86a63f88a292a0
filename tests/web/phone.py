"""What people do on the scoreboard's page, in a browser or over its WebSocket."""

from playwright.sync_api import expect

from tests.web.client import receive_until


def type_name(page, seat, name):
    page.locator(".wizard").nth(seat).click()
    page.get_by_role("textbox").fill(name)
    page.get_by_role("textbox").press("Enter")


async def name(page, seat, text, game=0, is_for_next=False, act="seat", old_name=""):
    """For a table without chairs. `game` is the id of the game that was on show, if there was one."""
    box = {"chair": seat + 1, "old_name": old_name, "game": game, "next": is_for_next}
    await page.send_json(box | {"act": act, "name": text})
    return (await receive_until(page, lambda message: "named" in message))["problem"]


def ready(page):
    expect(page.locator("[data-ready] #slap")).to_be_enabled()
    return page
