"""Phones as seat buttons: the source of presses on a fake clock, and then real browsers."""

import pytest
from playwright.sync_api import expect

from tests.web.chromium import PHONE
from tests.web.client import receive_until, with_sockets
from tests.web.device import played, scores
from tests.web.phone import ready
from tests.web.share_screen import on_share_screen, press
from wizardtable.firmware.sharing import Level
from wizardtable.firmware.web.share.phones import Phones


@pytest.fixture
def table(device):
    """A fireball of 3 is flying at Bo, in chair 5."""
    table = device("game fireball/players Ann Bo/chairs 2 5/fireball Bo/raise 2")
    table.phones = Phones(table.daemon.wake, table.daemon.clock)
    table.daemon.inputs.add(table.phones)
    return table


def run_steps(table, seat, *steps):
    """A number waits, and a word is the phone's: `held:1500` was sent 1.5 s ago. Returns the complaints."""
    complaints = []
    for step in steps:
        if isinstance(step, int):
            table.wait(step)
            continue
        word, _, age = step.partition(":")
        complaints.append(table.phones.on_message("phone", word, seat, table.now - int(age or 0)))
        table.step()
    table.wait(5000)
    assert not table.daemon.inputs.is_down(seat)
    return " ".join(complaints).strip()


@pytest.mark.parametrize(
    ("seat", "steps", "lives"),
    [
        pytest.param("seat5", ("down", 810, "held", 100, "up"), [20, 17], id="a hold"),
        pytest.param("seat5", ("down", "held", "up"), [20, 17], id="a hold that arrives all at once"),
        pytest.param("seat5", ("down", 1500, "held"), [20, 17], id="a hold whose end is slow"),
        pytest.param("seat5", ("down", 1500, "up"), [20, 20], id="a tap whose end is slow"),
        pytest.param("seat5", ("down",), [20, 20], id="a phone that falls silent"),
        pytest.param("seat5", ("down", 3000, "held"), [20, 20], id="a hold after it was let go"),
        pytest.param("seat5", ("held",), [20, 20], id="a hold with no press"),
        pytest.param("seat2", ("down", 810, "held", 2000, "up"), [20, 20], id="the press that aims"),
    ],
)
def test_only_the_phones_own_clock_makes_a_hold(table, seat, steps, lives):
    assert run_steps(table, seat, 1000, *steps) == ""
    assert [player["lives"] for player in table.game["players"]] == lives


@pytest.mark.parametrize("other", ["a pin", "a phone"])
def test_another_press_during_a_slow_tap_lands_nothing(table, other):
    table.phones.on_message("slow", "down", "seat5", table.now)
    table.step()
    table.wait(1500)
    if other == "a pin":
        table.hold("up")
    else:
        run_steps(table, "seat5", "down", 200, "up")
    table.wait(5000)
    assert table.game["phase"] == "flight"


@pytest.mark.parametrize(("seat", "steps"), [("seat2", ["down:1100"]), ("seat5", ["down", 900, "held:1100"])])
def test_what_is_over_a_second_late_is_dropped(table, seat, steps):
    before = table.game
    assert "too late" in run_steps(table, seat, 1000, *steps)
    assert table.game == before


@pytest.mark.parametrize("word", ["held", "up"])
def test_another_phone_can_neither_finish_nor_end_a_hold(table, word):
    def send(phone, press):
        table.phones.on_message(phone, press, "seat5", table.now)
        table.step()

    send("Bo's phone", "down")
    table.wait(810)
    send("Ann's phone", word)
    table.wait(400)
    assert table.scores == [20, 20]
    send("Bo's phone", "held")
    assert table.scores == [20, 17]


def test_a_seat_takes_only_so_many_presses():
    now = 0.0
    source = Phones(lambda: None, lambda: now)
    complaints = [source.on_message(phone, "down", "seat1", 0) for phone in range(12)]
    assert [bool(words) for words in complaints] == [False] * 10 + [True] * 2
    assert sum(edge.down for edge in source.poll(now)) == 10
    assert not source.on_message(0, "down", "seat2", 0)
    now = 0.2
    assert [bool(source.on_message(0, "down", "seat1", 200)) for _ in range(2)] == [False, True]


def test_up_and_down_step_through_the_levels_and_share_starts_at_the_lowest(tmp_path):
    with on_share_screen(tmp_path) as virtual:
        press(virtual, "up", "ok")
        steps = {"ok": "watch", "up": "seats", "up up": "keep score", "down down down": "watch"}
        for buttons, level in steps.items():
            press(virtual, *buttons.split())
            virtual.wait(3000)
            assert f"▲▼ {level}" in virtual.texts
        virtual.hold("up", 3000)
        assert virtual.daemon.share.level is Level.SEATS
        assert "▲▼ watch" in press(virtual, "a", "ok", "ok")


@with_sockets
async def test_a_phone_presses_only_a_seat_and_only_while_allowed(start, connect=None):
    device = start(match=played("fireball", "Ann Bo"))
    page = await connect(device.share() + "/live")

    async def slap(chair, **changes):
        await page.send_json({"press": "down", "chair": chair, "at": device.daemon.clock() * 1000} | changes)
        await page.send_json({"asked": 0})
        answer = await receive_until(page, lambda message: "players" not in message)
        if "dropped" in answer:
            await receive_until(page, lambda message: "now" in message)
        return answer.get("dropped", "")

    assert "does not allow" in await slap(1)
    device.allow()
    for chair in (0, 8, -1, "ok", None):
        await slap(chair, button="up", down=True)
    for stamp in (float("nan"), 10**400, -1):
        assert "too late" in await slap(1, at=stamp)
    assert device.game["phase"] == "calm"
    assert await slap(2) == ""
    assert device.game["target"] == "Bo"
    device.allow(Level.WATCH)
    assert "does not allow" in await slap(1)
    assert device.game["target"] == "Bo" and not device.is_down("seat2")


def test_this_is_me_from_set_up_to_taking_a_hit(start, open_page):
    device = start(board="adafruit-bonnet")
    page = open_page(device.share(), PHONE)
    device.press("ok")
    page.get_by_role("link", name="This is me").tap()
    page.get_by_role("link", name="moon").tap()
    expect(page.locator("#slap")).to_be_disabled()
    expect(page.locator("#own-news")).to_contain_text("Share")
    device.allow()
    ready(page).locator("#slap").tap()
    expect(page.locator("#own-name")).to_have_text("Luna")
    page.go_back()
    page.get_by_role("link", name="apple").tap()
    page.locator("#slap").tap()
    expect(page.locator("#own-name")).to_have_text("Pip")
    while not device.game["phase"]:
        device.press("ok")
    expect(page.locator("#own-score")).to_have_text("20")
    assert page.locator("#own-score").bounding_box()["height"] > 150

    # Each press on the device moves its clock on by a second, so the phone must ask the time afresh.
    device.skip(1)
    page.reload()
    ready(page).locator("#slap").tap()
    expect(page.locator("#own-remark")).to_have_text("→ 19 ♥")
    page.locator("#slap").hover()
    page.mouse.down()
    expect(page.locator("#own-score")).to_have_text("19")
    page.mouse.up()
    assert scores(device) == [20, 19]

    page.evaluate("() => { const now = performance.now() - 2000; performance.now = () => now; }")
    page.locator("#slap").tap()
    expect(page.locator("#own-news")).to_contain_text("too late")
    assert device.game["phase"] == "calm"
