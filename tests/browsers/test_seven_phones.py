"""Seven Chromium phones, on the real clock: this needs a machine with nothing else to do."""

import time

from playwright.sync_api import expect

from tests.web.chromium import PHONE
from tests.web.conftest import browser, open_page, start  # noqa: F401
from tests.web.device import played, scores, until
from tests.web.phone import ready

TAP_AT = """moment => setTimeout(() => {
    for (const type of ["pointerdown", "pointerup"])
        slap.dispatchEvent(new PointerEvent(type, { bubbles: true }));
}, moment - Date.now())"""


def test_seven_phones_slap_one_tie(start, open_page):  # noqa: F811
    device = start(board="waveshare-hat", match=played("war", "Ann Bo Cy Di Ed Flo Gus"))
    link = device.share()
    device.allow()
    pages = [
        open_page(f"{link}/#me{chair}", {**PHONE, "device_scale_factor": 1, "reduced_motion": "reduce"})
        for chair in range(1, 8)
    ]
    for page in pages:
        ready(page)
    # One driver cannot tap seven screens at once, so each page does it at an agreed moment.
    moment = time.time() * 1000 + 5000
    for turn, page in enumerate(pages):
        page.evaluate(TAP_AT, moment + 40 * turn)
    # Both from one reading, since all seven are contenders before the first slap too.
    until(lambda: (game := device.game)["phase"] == "tie" and len(game["contenders"]) == 7)
    assert (device.game["battles"], device.game["pot"], scores(device)) == (0, 35, [3] * 7)
    for page in pages:
        expect(page.locator("#own-remark")).to_have_text("3 down, 1 up")
