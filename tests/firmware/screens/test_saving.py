"""What the device says and does about keeping games, with the card's faults put in at the system calls."""

import errno
import os
import threading
import time

import pytest

from tests.firmware.storage.folder_faults import replace_syncs

FLYING = "game fireball/players Ann Bo/fireball Bo/raise 6"


def fail(*_):
    raise OSError(errno.EIO, os.strerror(errno.EIO))


def comes_true(table, condition):
    """Syncs run on a real thread, so they need real time as well as the device's."""
    for _ in range(1000):
        if condition():
            return True
        time.sleep(0.01)
        table.press("wait:200")
    return False


@pytest.mark.parametrize("steps", ["ok", "a down up up up up up ok down ok b b"], ids=["a move", "a setting"])
def test_a_failed_sync_is_shown_until_one_succeeds(device, monkeypatch, steps):
    table = device(FLYING).restart()
    with monkeypatch.context() as patch:
        replace_syncs(patch, fail)
        assert comes_true(table.press(steps), lambda: "Not saved" in table.texts)
    assert comes_true(table, lambda: "Not saved" not in table.texts)


def test_power_off_says_that_everything_is_saved_only_when_it_is(device, monkeypatch):
    table = device(FLYING)
    assert "Everything is saved" in table.menu("Power off").says
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fail)
        table.press("b b ok").menu("Power off")
        assert "NOT saved" in table.says and "Everything is saved" not in table.says
    assert comes_true(table, lambda: "Not saved" not in table.texts)
    assert "Everything is saved" in table.press("b ok").says


def test_power_off_waits_until_the_last_move_is_on_the_card(device, monkeypatch):
    table, card_answers, events = device(FLYING).restart(), threading.Event(), []

    def slow_sync(_):
        card_answers.wait(60)
        events.append("synced")

    replace_syncs(monkeypatch, slow_sync)
    table.daemon.power_off = lambda: events.append("off")
    table.press("ok").menu("Power off")
    threading.Timer(0.3, card_answers.set).start()
    table.press("ok")
    assert events[0] == "synced" and events[-1] == "off"


def test_clearing_the_history_deletes_whole_games_only(device, tmp_path):
    for _ in range(3):
        device(FLYING + "/hit", state=tmp_path).daemon.close()
    whole, damaged, unreadable = sorted((tmp_path / "games").iterdir())
    damaged.write_bytes(damaged.read_bytes().replace(b"raise", b"rxise"))
    unreadable.write_bytes(b"\x89PNG\n")
    doomed, kept = whole.read_bytes(), {damaged.read_bytes(), unreadable.read_bytes()}
    table = device(FLYING, state=tmp_path)
    assert "History cleared" in table.menu("History").choose("Clear history").choose("Yes").texts
    left = {path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert kept <= left and doomed not in left
