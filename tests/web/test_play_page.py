"""The page to play on, in Chromium."""

import io
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.chromium import PHONE, PLAY_PHONE, TABLET
from tests.web.device import played, read_qr_code, scores, until
from tests.web.finger import Finger, card, choice, last_press, middle, ready_for_taps
from tests.web.phone import ready
from wizardtable.firmware.sharing import Level

pytestmark = pytest.mark.browsers

FIVE = "Ann Bo Cy Di Ed"


def open_play(open_page, device, size=PLAY_PHONE, view=""):
    return ready_for_taps(open_page(f"{device.url}play/{view}", size))


def touch(page, *events):
    """Sends each kind of event with the places of the fingers that are then down."""
    screen = page.context.new_cdp_session(page)
    for kind, *places in events:
        fingers = [place | {"id": number} for number, place in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def moves(device):
    return device.ask(lambda: list(map(device.daemon.match.notation.write, device.daemon.match.entries)))


@pytest.mark.parametrize(("board", "size"), [("table", PLAY_PHONE), ("adafruit-bonnet", TABLET)])
def test_a_whole_evening_by_touch_from_an_empty_folder(start, open_page, board, size):
    device = start(board=board)
    page = open_page(device.url, size)
    finger = Finger(page, device)
    finger.touch(page.get_by_role("link", name="Play", exact=True))
    finger.tap("Fireball")
    finger.name("Nova", "Ann")
    finger.name("Luna", "Bo")
    finger.tap("Next", "Next", "Done", "Start")
    expect(page.locator(".score")).to_have_text(["20", "20"])
    assert finger.taps <= 12 and [one["name"] for one in device.game["players"]] == ["Ann", "Bo"]

    finger.tap("@Bo", "+3", "+3", "Hit", "Overcharged", "@Ann", "+2", "Take cover")
    finger.tap("Fireball", "On purpose", "@Ann", "@Bo", "Counterspell")
    assert scores(device) == [17, 13]
    finger.tap("@Ann", "Hit", "Menu", "Rewind")
    for step in ["Later"] * 5 + ["Earlier", "Go on from here"]:
        finger.tap(step)
    assert scores(device) == [17, 13]
    finger.tap("Menu", "Log of rounds", "Bo hit for 7 → 13♥", "+3", "Mend")
    finger.touch(page.get_by_role("button", name="Fix Bo’s lives"))
    finger.tap("−1", "Done", "@Bo", "+3", "+3", "+2", "Hit")
    expect(page.locator("[data-role=winner] .name")).to_have_text("Ann")
    assert scores(device) == [17, 0]

    finger.tap("Play again", "Menu", "Names", "@Ann", "Rename")
    finger.type("Annie")
    finger.tap("Done", "Another game", "Wizard's War")
    finger.touch(page.locator(".wizard[data-chair='5']"))
    finger.tap("Next", "Count cards", "56", "Next", "Done", "Start", "@Pip")
    time.sleep(1)
    finger.tap("Tie", "@Annie", "@Bo", "Done", "Referee", "K", "9", "Judge", "Go on")
    finger.tap("Menu", "End this game", "Annie wins!")
    expect(page.locator(".note")).to_have_text(["2 wins", "0 wins", "0 wins"])
    assert moves(device) == ["win Pip", "tie Annie Bo", "cards K 9", "winner Annie"]
    finger.tap("Menu", "History", "Hall of fame")
    expect(page.locator("#texts")).to_contain_text("Annie: 2 wins")


def test_a_whole_evening_by_keyboard_from_an_empty_folder(start, open_page):
    device = start()
    page = open_page(device.url)

    def press(keys):
        for key in keys.split():
            before = last_press(device)
            time.sleep(0 if key.startswith("Arrow") else 0.65)
            page.keyboard.press(key)
            until(lambda before=before: last_press(device) != before)

    def tab_to(control):
        expect(control).to_be_visible()
        while not control.evaluate("one => one === document.activeElement"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")

    def type_name(name):
        expect(page.get_by_role("textbox")).to_be_focused()
        page.keyboard.type(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("textbox")).to_be_hidden()

    tab_to(page.get_by_role("link", name="Play", exact=True))
    ready_for_taps(page)
    press("Enter 7 2 4")
    tab_to(page.get_by_role("button", name="Change the name Luna"))
    type_name("Bab 1")
    time.sleep(0.65)
    tab_to(choice(page, "Next"))
    expect(page.locator("#sentence")).to_contain_text("life counters")
    press("ArrowDown " * 14 + "Enter Enter 4 Enter")
    expect(page.locator(".score")).to_have_text(["6", "6", "6"])

    press("2 ArrowUp 7 a ArrowLeft 7 ArrowUp Enter a ArrowRight Enter ArrowUp Enter")
    expect(page.locator(".score")).to_have_text(["6", "6", "3"])
    press("7 ArrowUp ArrowUp Enter 2")
    expect(card(page, "Bab 1")).to_contain_text("drew one")
    press("Enter 4" + " ArrowUp" * 4 + " Enter")
    expect(page.locator("[data-role=winner] .name")).to_have_text("Bab 1")

    press("Enter 1 a ArrowLeft 2 Enter ArrowDown Enter")
    type_name("Barbara")
    press("b a ArrowUp ArrowRight" + " Enter" * 7)
    expect(page.locator(".score")).to_have_text(["14"] * 4)
    page.keyboard.press("1")
    page.keyboard.press("2")
    expect(page.locator("[data-role=target] .remark")).to_have_text(["3 down, 1 up"] * 2)
    press("ArrowRight")
    expect(page.locator(".pointed-at .name")).to_have_text("Barbara")
    press("Enter a ArrowDown ArrowUp ArrowUp")
    expect(page.locator("#rows .main")).to_have_text("End this game")
    press("Enter Enter")
    expect(page.locator(".note")).to_have_text(["0 wins", "2 wins", "0 wins", "0 wins"])


def test_twenty_quick_taps_count_twenty(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    page = open_play(open_page, device)
    touch(page, *[("touchStart", middle(choice(page, "+1"))), ("touchEnd",)] * 20)
    expect(page.locator("#emblem")).to_have_text("21")


def test_a_swipe_makes_no_move_and_two_fingers_make_a_tie(start, open_page):
    device = start(match=played("war", FIVE))
    page = open_play(open_page, device, PHONE | {"viewport": {"width": 390, "height": 720}})
    expect(choice(page, "Undo")).to_be_in_viewport(ratio=1)
    ann, bo, cy = (middle(card(page, name)) for name in ("Ann", "Bo", "Cy"))
    touch(page, ("touchStart", cy), ("touchMove", cy | {"y": cy["y"] - 30}), ("touchEnd",))
    touch(page, ("touchStart", ann, bo), ("touchEnd",))
    until(lambda: device.game["phase"] == "tie")
    assert moves(device)[1:] == ["undo", "tie Ann Bo"]


def test_a_second_tap_makes_a_tie_even_if_the_first_ended_the_game(start, open_page):
    device = start(match=played("war", "Ann Bo", "count 55 1"))
    page = open_play(open_page, device)
    with device.frozen():
        card(page, "Ann").tap()
        expect(page.locator("[data-role=winner]")).to_be_visible()
        # The clock stands still, so the page must ask the time again.
        page.reload()
        card(ready_for_taps(page), "Bo").evaluate("card => card.click()")
        until(lambda: len(moves(device)) == 4)
    assert moves(device)[1:] == ["win Ann", "undo", "tie Ann Bo"]


def test_a_double_tap_makes_no_second_move_with_what_has_taken_its_place(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo"))
    page = open_play(open_page, device)
    place, screen = middle(choice(page, "Take cover")), page.context.new_cdp_session(page)
    # The times are given, so that a busy machine still taps twice within 200 ms.
    began = time.time()
    for turn in (0, 0.2):
        for kind, fingers in (("touchStart", [place]), ("touchEnd", [])):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": began + turn}
            )
        expect(choice(page, "Overcharged")).to_be_visible()
    assert (
        page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('.choice').textContent", place)
        == "Overcharged 5"
    )
    choice(page, "Undo").tap()
    until(lambda: len(moves(device)) > 2)
    assert moves(device) == ["fireball Bo", "cover", "undo"]


def test_the_cards_stay_where_they_are_when_a_fireball_flies(start, open_page):
    device = start(match=played("fireball", FIVE))
    page = open_play(open_page, device)
    calm = card(page, "Ed").bounding_box()
    card(page, "Ed").tap()
    expect(choice(page, "Take cover")).to_contain_text("20♥")
    assert card(page, "Ed").bounding_box() == pytest.approx(calm, abs=2)


def test_a_tap_acts_while_the_panel_sleeps_and_the_words_stand_upright(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Ann", chairs=(1, 4)))
    device.skip(2 * 60 * 60)
    page = open_play(open_page, device)
    assert page.locator("canvas").count() == 0
    assert (
        page.locator("#stage, .wizard").evaluate_all("all => all.map(one => getComputedStyle(one).transform)")
        == ["none"] * 3
    )
    choice(page, "Hit").tap()
    expect(page.locator(".score")).to_have_text(["19", "20"])


def test_table_view_turns_the_cards_and_keeps_every_choice(start, open_page):
    device = start(match=played("fireball", "Ann Bo", chairs=(1, 4)))
    page = open_play(open_page, device, TABLET)
    finger = Finger(page, device)
    page.get_by_role("link", name="Table view").tap()
    expect(card(page, "Ann")).not_to_have_css("transform", "none")
    finger.tap("@Ann", "+2", "On purpose", "Menu", "Back")
    assert scores(device) == [17, 20] and middle(card(page, "Ann"))["y"] < middle(card(page, "Bo"))["y"]


def test_a_screen_reader_is_told_the_loss_and_the_lives_left(start, open_page):
    device = start(match=played("fireball", "Ann Bo", "fireball Bo", "raise 6"))
    pages = [open_page(device.url + path) for path in ("play/", "scoreboard/", "scoreboard/#me2")]
    ready_for_taps(pages[0])
    choice(pages[0], "Hit").evaluate("button => button.click()")
    for page in pages:
        expect(page.get_by_role("status")).to_have_text("Bo takes 7, and has 13. Bo draws 2.")


def test_those_who_played_before_sit_down_with_one_tap(start, open_page):
    device = start(match=played("fireball", "Ann Bo Cy", "winner Ann"))
    device.press("ok", "a", "right", "down")
    page = open_play(open_page, device)
    Finger(page, device).tap("Cy")
    expect(page.locator(".corner:visible")).to_have_text(["Ann", "Bo", "Cy"])


def test_the_targets_phone_gets_the_flights_choices(start, open_page):
    device = start(board="waveshare-hat", match=played("fireball", "Ann Bo"))
    link = device.share()
    device.allow()
    ann, bo = (ready(open_page(f"{link}/#me{chair}", PLAY_PHONE)) for chair in (1, 2))
    button = bo.locator("#slap").bounding_box()
    bo.locator("#slap").tap()
    expect(bo.locator(".choice b")).to_have_text(
        ["−1", "+1", "+2", "+3", "Hit", "Take cover", "Counterspell", "On purpose"]
    )
    assert bo.locator("#slap").bounding_box() == pytest.approx(button, abs=4)
    assert ann.locator(".choice").count() == 0
    Finger(bo, device).tap("+3", "+3", "Take cover")
    expect(bo.locator("#own-score")).to_have_text("18")


def test_what_became_of_a_slap_shows_on_the_phone_and_the_cards(start, open_page):
    device = start(match=played("war", "Ann Bo Cy Di", "tie Ann Bo Di"))
    link = device.share()
    device.allow()
    phone, other, board = (open_page(f"{link}/{view}", PHONE) for view in ("#me3", "#me1", ""))
    with device.frozen():
        device.press("seat3")
        expect(phone.locator("#own-news")).to_have_text("Not in this tie")
        expect(card(board, "Cy")).to_contain_text("Not in this tie")
        expect(other.locator("#own-news")).to_contain_text("are tied")
    device.press("a", "up", "seat1")
    expect(other.locator("#own-remark")).to_have_text("tied!")
    expect(board.locator(".has-mark .name")).to_have_text(["Ann"])


def test_old_changes_do_not_flash_when_the_scoreboard_comes_back(start, open_page):
    device = start(match=played("fireball", "Ann Bo", lives=2))
    page = open_page(device.url + "scoreboard/#me1", PHONE)
    device.press("seat2", "ok", "seat2", "ok")
    expect(page.locator("#own-remark")).to_contain_text("1st")
    device.press("ok", "ok")
    expect(page.locator("#own-remark")).to_have_text("lives")
    page.get_by_role("link", name="Scoreboard").tap()
    expect(page.locator(".score")).to_have_text(["2", "2"])
    assert page.locator(".change").evaluate_all("all => all.flatMap(one => one.getAnimations()).length") == 0


def test_a_link_that_keeps_score_opens_on_play_and_a_tv_stays_as_it_was(start, open_page):
    device = start(board="waveshare-hat", match=played("fireball", "Ann Bo"))
    tv = open_page(link := device.share())
    device.allow(Level.KEEP_SCORE)
    expect(tv.get_by_role("link", name="Play")).to_be_visible()
    tablet = open_page(link, TABLET)
    Finger(tablet, device).tap("@Bo", "Hit")
    expect(tv.locator(".score")).to_have_text(["20", "19"])
    assert tv.locator(".choice:visible").count() == 0
    device.allow(Level.WATCH)
    expect(tablet.locator(".choice:visible")).to_have_count(0)


def test_the_simulators_page_shows_shares_code(start, open_page):
    device = start(match=played("fireball", "Ann Bo"))
    page = open_play(open_page, device, TABLET)
    Finger(page, device).tap("Menu", "Share", "Share", "Keep score")
    assert device.daemon.share.level is Level.KEEP_SCORE
    assert read_qr_code(Image.open(io.BytesIO(page.locator("#code").screenshot()))).text == device.share()


def test_each_card_of_the_counter_has_its_own_minus_and_plus(start, open_page):
    device = start(match=played("counter", "Ann Bo Cy", lives=100))
    page = open_play(open_page, device)
    for name, step in [("Bo", "−1"), ("Bo", "−1"), ("Cy", "+1")]:
        page.get_by_role("group", name=name).get_by_role("button", name=step).tap()
    expect(page.locator(".score")).to_have_text(["100", "98", "101"])
    Finger(page, device).tap("Undo", "Throw a die")
    expect(page.locator("#sentence")).to_contain_text("The die shows")
    assert scores(device) == [100, 98, 100]
    link = device.share()
    device.allow()
    phone = ready(open_page(f"{link}/#me2", PLAY_PHONE))
    Finger(phone, device).tap("+1")
    expect(phone.locator("#own-score")).to_have_text("99")
