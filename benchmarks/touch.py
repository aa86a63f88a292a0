"""From a tap on the page to play on to the frame that shows its new number, in Chromium on loopback."""

import contextlib
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.figures import Row, count, row
from tests.web.chromium import TABLET, launch
from tests.web.device import Device, played
from tests.web.finger import choice, middle, ready_for_taps
from wizardtable.firmware.sharing import Level

TAPS, QUICK_TAPS = 40, 20
# Notes how long after each finger came up the next frame began: for any frame, and for one with a new number.
_STOPWATCH = """() => {
    Object.assign(window, { toFrame: [], toNumber: [] });
    const note = (times) => requestAnimationFrame(() => times.push(performance.now() - window.tappedAt));
    addEventListener("pointerup", (event) => { window.tappedAt = event.timeStamp; note(toFrame); }, true);
    new MutationObserver(() => note(toNumber)).observe(emblem.querySelector("b"), { childList: true });
}"""


def tap(page: Page, times: int, rest: float) -> None:
    place = middle(choice(page, "+1"))
    for _ in range(times):
        page.touchscreen.tap(**place)
        time.sleep(rest)


def rows() -> Iterator[Row]:
    match = played("fireball", "Ann Bo Cy Di Ed", "fireball Bo")
    with (
        tempfile.TemporaryDirectory() as state,
        contextlib.closing(Device(Path(state), match=match)) as device,
        sync_playwright() as playwright,
    ):
        link = device.share()
        device.allow(Level.KEEP_SCORE)
        page = launch(playwright).new_page(**TABLET)
        page.goto(f"{link}/#play")
        ready_for_taps(page).evaluate(_STOPWATCH)
        tap(page, TAPS, 0.2)
        times = map(median, page.evaluate("[toNumber, toFrame]"))
        yield row(
            "Tap to the page's new number, against its next frame", *times, "{:.0f} ms", "at most 50 ms"
        )
        tap(page, QUICK_TAPS, 0)
        time.sleep(1)
        yield count(f"{QUICK_TAPS} quick taps of +1", device.game["damage"] - 1 - TAPS, str(QUICK_TAPS))
