import logging

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.chromium import LAPTOP, launch
from tests.web.device import TIMEOUT_SECONDS, Device

expect.set_options(timeout=TIMEOUT_SECONDS * 1000)


# Playwright keeps an event loop running on this thread, which would break other modules' asyncio.run.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser):
    """Opens a page, and fails the test if its script throws or it asks anything of another host."""
    contexts, faults = [], []

    def open_page(url, size=LAPTOP, script=""):
        contexts.append(browser.new_context(**size))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda asked: asked.url.startswith("http://127.0.0.1:") or faults.append(asked.url)
        )
        page.add_init_script(script)
        page.goto(url)
        expect(page.locator("main")).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def start(tmp_path, caplog):
    """Starts a device, and fails the test if it logs an error."""
    devices = []

    def start(**how):
        devices.append(Device(tmp_path / "state", **how))
        return devices[-1]

    yield start
    for device in devices:
        device.close()
    records = [*caplog.get_records("call"), *caplog.records]
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
