"""`wizard-table sim`, as a process."""

import json
import re
import signal
import socket

import pytest

from tests.web.client import get, stalled_page
from tests.web.command import sim, url_of
from tests.web.device import TIMEOUT_SECONDS, until


@pytest.mark.posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_stops_cleanly(tmp_path, stop):
    with sim(tmp_path, "--port", "0", "--no-browser") as process:
        url = url_of(process)
        assert b"Wizard Table" in get(url).body
        with stalled_page(url + "live"):
            process.send_signal(stop)
            assert process.wait(TIMEOUT_SECONDS) == 0
        assert process.stderr.read() == ""


@pytest.mark.posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_demo_leaves_nothing_behind(tmp_path, stop):
    # The process would inherit an ignored hang-up from nohup.
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with sim(tmp_path / "state", "--demo", "--port", "0", "--no-browser", TMPDIR=str(tmp_path)) as process:
        signal.signal(signal.SIGHUP, usual)
        url = url_of(process)
        assert get(url).headers["Location"] == "/demo/"
        # A page left open from an earlier run knocks here.
        assert get(url + "live").status == 409
        with stalled_page(url + "demo/live"):
            assert [path.name[:18] for path in tmp_path.iterdir()] == ["wizard-table-demo-"]
            process.send_signal(getattr(signal, stop))
            assert process.wait(TIMEOUT_SECONDS) == 0
        assert process.stderr.read() == "" and not list(tmp_path.iterdir())


@pytest.mark.posix
@pytest.mark.parametrize(
    ("settings", "standing"), [(None, True), ('{"format": 1, "standing": false}', False)]
)
def test_a_new_simulator_stands_up_and_one_with_settings_keeps_them(tmp_path, settings, standing):
    if settings:
        (tmp_path / "settings.json").write_text(settings)
    with sim(tmp_path, "--port", "0", "--no-browser") as process:
        url_of(process)
        process.send_signal(signal.SIGTERM)
        assert process.wait(TIMEOUT_SECONDS) == 0
    assert json.loads((tmp_path / "settings.json").read_text())["standing"] is standing


def test_a_busy_port_gets_advice(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        with sim(tmp_path, "--port", port) as process:
            assert process.wait(TIMEOUT_SECONDS) == 2
            assert re.fullmatch(f"Port {port} is in use.*--port 0.\n", process.stderr.read())


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_bad_port_is_refused(tmp_path, port):
    with sim(tmp_path, "--port", port) as process:
        assert process.wait(TIMEOUT_SECONDS) == 2
        assert "0 to 65535" in process.stderr.read()


@pytest.mark.linux
def test_with_no_browser_it_says_what_to_do_and_goes_on(tmp_path):
    with sim(tmp_path, "--port", "0") as process:
        url = url_of(process)
        assert f"open {url}" in process.stderr.readline()
        assert get(url).status == 200


@pytest.mark.posix
def test_it_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with sim(tmp_path / "state", "--port", "0", BROWSER=str(browser)) as process:
        url = url_of(process)
        until(lambda: opened.exists() and opened.read_text() == f"{url}\n")
