"""Makes sure that the browser tests have a Chromium, installing one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.web.chromium import find_chromium

APT = "apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=5"


def what_is_missing() -> str | None:
    with sync_playwright() as playwright:
        try:
            find_chromium(playwright)
        except RuntimeError as advice:
            return str(advice)
    return None


def installers() -> list[list[str]]:
    if os.environ.get("WIZARD_TABLE_CHROMIUM"):
        return []
    install = f"DEBIAN_FRONTEND=noninteractive {APT} install --no-install-recommends"
    from_debian = f"{APT} update; {install} chromium-headless-shell || {install} chromium"
    may_use_apt = sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")
    from_playwright = [sys.executable, "-m", "playwright", "install", "chromium"]
    return [["sh", "-c", from_debian], from_playwright] if may_use_apt else [from_playwright]


if __name__ == "__main__":
    for command in installers():
        if what_is_missing() is None:
            break
        print("Installing Chromium for the browser tests.", flush=True)
        subprocess.run(command, check=False)
    sys.exit(what_is_missing())
