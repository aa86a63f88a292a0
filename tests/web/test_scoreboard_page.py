"""The shared scoreboard, in Chromium."""

import re
from itertools import product, starmap

import pytest
from playwright.sync_api import expect

from tests.web.chromium import PHONE, TV
from tests.web.client import get
from tests.web.device import played, read_qr_code, until
from tests.web.phone import type_name
from wizardtable.engine.rules import UNDO, Move

CUT_TEXTS = """[...document.querySelectorAll(".name, #sentence")].filter(box => {
    const letters = new Range(), outer = box.getBoundingClientRect();
    letters.selectNodeContents(box.firstChild);
    const inner = letters.getBoundingClientRect(), slack = parseFloat(getComputedStyle(box).fontSize) / 8;
    return inner.width > outer.width + 1 || inner.height > outer.height + slack;
}).map(box => box.textContent)"""
STALLS = """window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", event => window.stalled && event.stopImmediatePropagation());
    }
}"""
MARKUP = "<img src=x onerror=x()>"


def test_the_code_on_the_panel_opens_a_live_game_on_a_phone_and_a_tv(start, open_page):
    device = start(match=played("fireball", "Ann Bo", lives=5))
    device.press("a", "down")
    for _ in range(12):
        if "▶ Share" not in device.texts:
            device.press("up")
    device.press("ok", "ok")
    until(lambda: "QR code" in device.texts)
    link = read_qr_code(device.board.picture()).text
    pages = [open_page(link, PHONE), open_page(link, TV)]

    device.press("b", "b", "seat2", "up", "up")
    for page in pages:
        expect(page.locator("#emblem")).to_have_text("3")
        expect(page.locator("[data-role=target] .name")).to_have_text("Bo")
    device.press("ok")
    for page in pages:
        expect(page.locator(".score")).to_have_text(["5", "2"])
        expect(page.locator("#log li")).to_have_text([re.compile("Bo.*3")])
        ann, bo = page.locator("#chart polyline").evaluate_all("all => all.map(line => line.points[1].y)")
        assert ann < bo
    device.press("seat2", "up", "ok")
    for page in pages:
        expect(page.locator("[data-role=winner] .name")).to_have_text("Ann")
        expect(page.locator("[data-role=out] .name")).to_have_text("Bo")
    device.press("b")
    for page in pages:
        expect(page.locator(".score")).to_have_text(["5", "2"])
        expect(page.locator("#confetti i")).to_have_count(0)


def test_the_end_shows_places_and_the_wins_of_the_series(start, open_page):
    device = start(match=played("fireball", "Ann Bo Cy", "leave Bo", "leave Cy", lives=1))
    page = open_page(device.share(), TV)
    expect(page.locator(".remark")).to_have_text(["1st place", "3rd place", "2nd place"])
    device.press("ok", "ok", "seat3", "ok", "ok", "seat2", "ok")
    expect(page.locator(".note")).to_have_text(["2 wins", "0 wins", "0 wins"])
    expect(page.locator(".remark")).to_have_text(["1st place", "2nd place", "3rd place"])
    assert re.search(rb">1st place</div><div[^>]*>2 wins<", get(device.share() + "/plain").body)
    device.press("b")
    expect(page.locator(".note")).to_have_text(["", "", ""])


def test_war_shows_its_cards_pot_and_clock(start, open_page):
    device = start(match=played("war", "Ann Bo Cy", "win Cy", "tie Ann Bo", minutes=15))
    page = open_page(device.share(), TV)
    expect(page.locator(".score")).to_have_text(["12", "12", "19"])
    expect(page.locator("#emblem")).to_have_text("11")
    expect(page.locator("[data-role=target] .name")).to_have_text(["Ann", "Bo"])
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"14:\d\d"))
    device.skip(120)
    expect(page.get_by_role("timer")).to_have_text("14:00paused")


def test_a_slapped_tie_shows_what_it_cost_and_an_undo_what_came_back(start, open_page):
    device = start(match=played("war", "Ann Bo Cy", "win Ann"))
    page = open_page(device.share(), TV)
    # What a second slap does to the win that the first showed.
    device.ask(lambda: device.daemon.navigator.run(lambda: [UNDO, Move("tie", (0, 1))]))
    expect(page.locator(".change")).to_have_text(["−5", "−5", ""])
    device.press("b")
    expect(page.locator(".change")).to_have_text(["+5", "+5", "+1"])


def overlap(one, other):
    sides = (("x", "width"), ("y", "height"))
    return all(
        one[at] + 1 < other[at] + other[size] and other[at] + 1 < one[at] + one[size] for at, size in sides
    )


def boxes(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")


@pytest.mark.parametrize("players", [2, 3, 4, 7])
@pytest.mark.browsers
def test_nothing_covers_a_number_a_name_or_the_clock(start, open_page, players):
    device = start(match=played("war", " ".join(f"P{seat}" for seat in range(players)), minutes=15))
    link = device.share()
    pages = [open_page(link, {**size, "reduced_motion": "reduce"}) for size in (TV, PHONE)]
    for page in pages:
        assert not any(starmap(overlap, product(boxes(page, "#chart use"), boxes(page, "#chart text"))))
    device.press("seat1")
    for page in pages:
        expect(page.locator(".change").last).to_have_text("−1")
        pairs = product(boxes(page, ".change"), boxes(page, ".score, .name, #clock"))
        assert not any(starmap(overlap, pairs))


def test_war_with_only_a_clock_shows_no_made_up_counts(start, open_page):
    device = start(match=played("war", "Ann Bo", minutes=1, mode="clock"))
    page = open_page(device.share(), PHONE)
    device.skip(61)
    expect(page.get_by_role("status")).to_have_text("Time is up!")
    expect(page.locator(".score")).to_have_text(["", ""])
    expect(page.locator("#chart")).to_be_hidden()


def test_a_name_typed_in_setup_reaches_the_panel_and_the_game(start, open_page):
    device = start()
    page = open_page(device.share(), PHONE)
    type_name(page, 1, "  Zoë ")
    expect(page.get_by_role("dialog")).to_be_hidden()
    for _ in range(10):
        if not device.game["phase"]:
            device.press("ok")
    assert "Zoë" in device.texts
    assert [player["name"] for player in device.game["players"]] == ["Nova", "Zoë"]


def test_a_name_typed_in_a_game_is_checked_shown_and_kept(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", "hit"))
    page = open_page(device.share(), PHONE)
    type_name(page, 1, 'Bo "the Bold"')
    expect(page.locator("#problem")).to_contain_text("cannot hold a double quote")
    page.get_by_role("button", name="Cancel").click()
    type_name(page, 1, "Max")
    expect(page.locator("#log")).to_contain_text("Max")
    assert "Max" in device.texts
    device.close()
    assert start().game["players"][1].items() >= {"name": "Max", "lives": 19, "out": False}.items()


def test_a_name_made_of_html_stays_text(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", "hit", "fireball Bo"))
    phone, simulator = open_page(device.share(), PHONE), open_page(device.url)
    type_name(phone, 1, MARKUP)
    for place in (phone.locator("#log"), phone.locator("#sentence"), phone.locator(".name").last):
        expect(place).to_contain_text(MARKUP)
    expect(simulator.locator("[data-button=seat2] + .tag")).to_contain_text(MARKUP)
    phone.goto(device.share() + "/plain")
    expect(phone.locator("td").last).to_contain_text(MARKUP)
    assert phone.locator("img").count() == simulator.locator("img").count() == 0


def test_an_old_link_gets_nothing_and_says_what_to_do(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    old = device.share()
    page = open_page(old, PHONE)
    device.stop_sharing()
    expect(page.locator("#trouble")).to_contain_text("Looking for")
    port = int(re.search(r":(\d+)/", old)[1])
    device.daemon.config = device.daemon.config._replace(share_port=port)
    new = device.share()
    assert new != old and f":{port}/" in new
    expect(page.locator("#trouble")).to_contain_text("Scan the code")
    assert page.reload().status == 404
    assert "Ann" not in page.content()
    advice = page.get_by_text("Scan the code")
    assert advice.bounding_box()["width"] < page.evaluate("innerWidth") == 390
    expect(advice).to_have_css("font-size", "20px")
    page.goto(new)
    expect(page.locator(".name")).to_have_text(["Ann", "Bo"])


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.browsers
def test_the_longest_names_and_numbers_fit(start, open_page, players):
    names = " ".join("W" * 23 + str(seat) for seat in range(players))
    match = played("fireball", names, lives=99) if players < 7 else played("war", names, minutes=180)
    link = start(match=match).share()
    for size in (TV, PHONE):
        page = open_page(link, size)
        width, height = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
        assert width <= size["viewport"]["width"] and (size is PHONE or height <= 1080)
        for card in page.locator(".wizard").all():
            outer, inner = card.bounding_box(), card.locator(".score").bounding_box()
            assert outer["x"] <= inner["x"] and inner["x"] + inner["width"] <= outer["x"] + outer["width"]
            assert inner["height"] >= (140 if size is TV else 55)
        assert page.evaluate(CUT_TEXTS) == []
        page.close()


def test_a_long_name_and_a_four_way_tie_are_whole_and_can_be_read(start, open_page):
    names = "Mohammed Alexandria Christopher Bartholomew Ed Flo Gus"
    link = start(match=played("war", names, "winner Mohammed Alexandria Christopher Bartholomew")).share()
    for size, least in ((TV, 30), (PHONE, 16)):
        page = open_page(link, size)
        assert page.evaluate(CUT_TEXTS) == []
        for text in (page.locator(".name bdi").first, page.locator("#sentence span")):
            assert text.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= least


def test_a_right_to_left_name_turns_nothing_else_round(start, open_page):
    page = open_page(start(match=played("war", "Ann مريم", "win مريم")).share(), TV)
    lefts = page.locator("#log li").evaluate(
        """line => ["م", "+", "→", "29"].map(part => {
            const letter = new Range(), at = line.textContent.indexOf(part);
            letter.setStart(line.firstChild, at);
            letter.setEnd(line.firstChild, at + 1);
            return letter.getBoundingClientRect().left;
        })"""
    )
    assert lefts == sorted(lefts)


def test_draws_2_goes_when_it_does_on_the_panel_and_back_closes_the_name_box(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    page = open_page(device.share(), PHONE)
    device.press("seat2", "ok")
    expect(page.locator(".remark")).to_have_text(["lives", "draws 2"])
    device.skip(16)
    expect(page.locator(".remark")).to_have_text(["lives", "lives"])
    expect(page.locator("#sentence")).to_have_text("All is calm.")

    address = page.url
    for leave in (page.get_by_role("button", name="Cancel").click, page.go_back):
        page.locator(".wizard").first.click()
        leave()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert page.url == address
    assert page.go_back() is None and page.url == "about:blank"


def test_a_name_saved_on_a_link_that_has_ended_says_to_scan_again(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    page = open_page(device.share(), PHONE)
    device.stop_sharing()
    expect(page.locator("#trouble")).not_to_be_empty()
    type_name(page, 0, "Max")
    expect(page.locator("#problem")).to_contain_text(re.compile("Not saved.*scan again"))


def test_the_log_shows_only_whole_lines(start, open_page):
    ann, bo = "Alexandria-Josephine", "Bartholomew-Maximilian"
    moves = (f"tie {ann} {bo}", f"win {bo}", "win Cy", f"tie {ann} {bo} Cy")
    page = open_page(start(match=played("war", f"{ann} {bo} Cy", *moves)).share(), TV)
    (room,), lines = boxes(page, "#log"), boxes(page, "#log li:visible")
    assert 1 < len(lines) < 4 and all(line["bottom"] <= room["bottom"] + 1 for line in lines)


def test_a_stall_is_shown_within_five_seconds_and_covers_nothing(start, open_page):
    link = start(match=played("war", "Ann Bo", minutes=15)).share()
    for size in (TV, PHONE):
        page = open_page(link, size)
        page.clock.install()
        page.add_init_script(STALLS)
        page.reload()
        expect(page.locator("#clock")).to_be_visible()
        page.evaluate("window.stalled = true")
        page.clock.fast_forward(4900)
        assert "Looking for" in page.locator("#trouble").text_content()
        assert not any(starmap(overlap, product(boxes(page, "#trouble"), boxes(page, "#title, #clock, nav"))))
        page.evaluate("window.stalled = false")
        expect(page.locator("#trouble")).to_be_empty()
