import math
import os
import socket

import pytest

from wizardtable.firmware.device.systemd import SystemdNotifier


@pytest.fixture(params=["path", "abstract"])
def systemd(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's full path may not pass 108 bytes.
    name = "notify" if request.param == "path" else f"@wizard-table-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name.replace("@", "\0"))
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", name)
        monkeypatch.setenv("WATCHDOG_USEC", "30000000")
        monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
        yield listener


def heard(listener):
    messages = []
    while True:
        try:
            messages.append(listener.recv(100))
        except BlockingIOError:
            return messages


def test_readiness_and_stopping_are_reported(systemd):
    notifier = SystemdNotifier()
    notifier.ready()
    notifier.stopping()
    assert heard(systemd) == [b"READY=1", b"STOPPING=1"]


def test_the_watchdog_is_fed_three_times_a_period_however_often_it_is_tended(systemd):
    notifier = SystemdNotifier()
    assert [notifier.maintain(now) for now in (100, 101, 109.9)] == [110, 110, 110]
    assert heard(systemd) == [b"WATCHDOG=1"]
    assert notifier.maintain(110) == 120
    assert heard(systemd) == [b"WATCHDOG=1"]


@pytest.mark.parametrize(
    ("variable", "value"),
    [("WATCHDOG_USEC", text) for text in ("", "0", "-5", "soon", "9" * 5000)] + [("WATCHDOG_PID", "0")],
    ids=lambda text: text[:13],
)
def test_without_a_watchdog_for_this_process_nothing_is_due(systemd, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert SystemdNotifier().maintain(0) == math.inf
    assert heard(systemd) == []


def test_outside_systemd_nothing_is_sent(systemd, monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET")
    notifier = SystemdNotifier()
    notifier.ready()
    assert notifier.maintain(0) == math.inf
    assert heard(systemd) == []


def test_a_listener_that_never_reads_does_not_block_the_loop(systemd):
    notifier = SystemdNotifier()
    for feed in range(2000):
        notifier.maintain(feed * 10)
    assert 0 < len(heard(systemd)) < 2000


def test_a_listener_that_has_gone_does_not_stop_the_loop(systemd):
    systemd.close()
    assert SystemdNotifier().maintain(0) == 10
