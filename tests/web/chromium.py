"""Finds and starts a real Chromium."""

import os
import shutil

# The headless shell opens a page with less than half the work of the whole browser.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
PHONE = {
    "viewport": {"width": 390, "height": 750},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
# The smallest window in which the page to play on promises to fit.
PLAY_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 750, "height": 340}}
SMALL_PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 568, "height": 320}}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}


def find_chromium(playwright):
    if chosen := os.environ.get("WIZARD_TABLE_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise RuntimeError(f"WIZARD_TABLE_CHROMIUM is {chosen}, which is not a program. Correct or unset it.")
    for name in (*NAMES, playwright.chromium.executable_path):
        if found := shutil.which(name):
            return found
    raise RuntimeError(
        "The browser tests need Chromium. Install it with your package manager or with "
        "`python -m playwright install chromium`, or set WIZARD_TABLE_CHROMIUM to its path."
    )


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=["--disable-gpu"])
