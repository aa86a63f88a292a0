"""Somebody at the page to play on, who reads its labels and taps."""

import time

from playwright.sync_api import expect

from tests.web.device import until

# Longer than a double tap, and than the device's guards against mashing and late slaps.
_PAUSE_SECONDS = 0.65


def ready_for_taps(page):
    expect(page.locator("body[data-ready]")).to_be_attached()
    return page


def choice(page, label):
    return page.locator(".choice:visible").filter(has=page.get_by_text(label, exact=True)).first


def card(page, name):
    return page.locator(".place").filter(has=page.get_by_text(name, exact=True)).locator(".wizard").first


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def last_press(device):
    return device.ask(lambda: device.daemon.screensaver._ui_clock.pressed_at)


class Finger:
    """Taps at a person's pace, and counts. In a game, the page must fit its window before every tap."""

    def __init__(self, page, device):
        self.page, self.device, self.taps = page, device, 0
        self._last, self._last_at = None, 0.0

    def touch(self, control):
        if str(control) != self._last:
            time.sleep(max(0, self._last_at + _PAUSE_SECONDS - time.monotonic()))
        assert self.page.evaluate(
            "!document.querySelector('.playing') || document.body.scrollHeight <= innerHeight"
        )
        control.tap()
        self.taps += 1
        self._last, self._last_at = str(control), time.monotonic()

    def tap(self, *labels):
        """A label that starts with @ is the name on a card."""
        for label in labels:
            before = last_press(self.device)
            ready_for_taps(self.page)
            self.touch(card(self.page, label[1:]) if label[0] == "@" else choice(self.page, label))
            until(lambda before=before: last_press(self.device) != before)
            self._last, self._last_at = self._last if label[0] in "+−" else None, time.monotonic()

    def name(self, old, new):
        self.touch(self.page.get_by_role("button", name=f"Change the name {old}"))
        self.type(new)

    def type(self, text):
        self.page.get_by_role("textbox").fill(text)
        self.touch(self.page.get_by_role("button", name="Save"))
        expect(self.page.get_by_role("textbox")).to_be_hidden()
