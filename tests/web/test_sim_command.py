"""`wizard-table sim`, as a process."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from tests.web.client import get, stalled_page
from tests.web.device import PATIENCE_SECONDS, until

MAIN = "import sys; from wizardtable.firmware.cli import main; sys.exit(main())"


@contextlib.contextmanager
def sim(state, *flags, **settings):
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "PYTHONUNBUFFERED")
    env = {key: value for key, value in os.environ.items() if key not in desktop} | settings
    command = [sys.executable, "-c", MAIN, "sim", "--state", str(state), *flags]
    with subprocess.Popen(
        command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def url_of(process):
    return re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_stops_cleanly(tmp_path, stop):
    with sim(tmp_path, "--port", "0", "--no-browser") as process:
        url = url_of(process)
        assert b"Wizard Table" in get(url).body
        with stalled_page(url + "live"):
            process.send_signal(stop)
            assert process.wait(PATIENCE_SECONDS) == 0
        assert process.stderr.read() == ""


def test_a_busy_port_gets_advice(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        with sim(tmp_path, "--port", port) as process:
            assert process.wait(PATIENCE_SECONDS) == 2
            assert re.fullmatch(f"Port {port} is in use.*--port 0.\n", process.stderr.read())


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_bad_port_is_refused(tmp_path, port):
    with sim(tmp_path, "--port", port) as process:
        assert process.wait(PATIENCE_SECONDS) == 2
        assert "0 to 65535" in process.stderr.read()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_with_no_browser_it_says_what_to_do_and_goes_on(tmp_path):
    with sim(tmp_path, "--port", "0") as process:
        url = url_of(process)
        assert f"open {url}" in process.stderr.readline()
        assert get(url).status == 200


def test_it_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with sim(tmp_path / "state", "--port", "0", BROWSER=str(browser)) as process:
        url = url_of(process)
        until(lambda: opened.exists() and opened.read_text() == f"{url}\n")
