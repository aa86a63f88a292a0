"""Photographs the simulator's pages in Chromium, for the docs: python tools/draw_pages.py"""

import contextlib
import io
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.web.chromium import LAPTOP, launch  # noqa: E402
from tests.web.device import Device, played  # noqa: E402
from tests.web.viewer import step, step_until, watch  # noqa: E402
from wizardtable.engine import Match  # noqa: E402
from wizardtable.firmware.virtual.device import stand_up  # noqa: E402
from wizardtable.firmware.web.simulator import demo_page  # noqa: E402

PAGES = {"simulator.png": "", "play.png": "play/", "scoreboard.png": "scoreboard/", "demo.png": "demo/"}
COUNTING = ("life Bo -7", "life Ann -3", "life Di -12", "life Cy 4", "life Bo -5")
MOVES = """
    fireball Bo, raise 3, hit, fireball Ann, raise 5, hit, overcharge Di, raise 3, cover, fireball Cy,
    raise 8, hit, fireball Ann, raise 1, accept, fireball Cy, raise 4, hit, fireball Bo, raise 6
"""


def find_a_long_rally(page: Page) -> None:
    with mock.patch.object(demo_page, "Random", lambda: Random(3)):
        watch(page, "Fireball")
    step_until(page, ".pressing .played .card:nth-child(4)")
    step(page)
    page.wait_for_selector(".down", state="detached")
    page.evaluate("document.activeElement.blur()")


def photograph(match: Match, pages: dict[str, str]) -> None:
    folder = ROOT / "docs" / "pictures"
    with (
        tempfile.TemporaryDirectory() as state,
        contextlib.closing(Device(Path(state), match=match)) as device,
        sync_playwright() as playwright,
    ):
        device.daemon.post(lambda: stand_up(device.daemon))
        page = launch(playwright).new_page(**LAPTOP, reduced_motion="reduce")
        for name, path in pages.items():
            page.goto(device.url + path)
            page.wait_for_selector("main")
            if not path:
                page.wait_for_selector(".tag:enabled")
            if path == "demo/":
                find_a_long_rally(page)
            page.wait_for_function(
                "() => [...document.querySelectorAll('h1 use, .portrait use, #felt use')]"
                ".every(picture => picture.getBBox().width)"
            )
            Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(folder / name, optimize=True)
            print(f"Saved {(folder / name).relative_to(ROOT)}")


if __name__ == "__main__":
    moves = map(str.strip, MOVES.split(","))
    photograph(played("fireball", "Ann Bo Cy Di", *moves, chairs=(1, 3, 4, 6)), PAGES)
    photograph(played("counter", "Ann Bo Cy Di", *COUNTING, lives=40), {"counting.png": "play/"})
