"""What the device says and does about keeping games, with the card's faults put in at the system calls."""

import errno
import os
import shutil
import threading

import pytest

from tests.firmware.samples import ROTATE
from tests.firmware.storage.folder_faults import comes_true, replace_syncs

FLYING = "game fireball/players Ann Bo/fireball Bo/raise 6"


def fail(*_):
    raise OSError(errno.EIO, os.strerror(errno.EIO))


@pytest.mark.parametrize("steps", ["ok", ROTATE], ids=["a move", "a setting"])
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


def test_clearing_the_history_leaves_only_the_game_in_play_and_what_is_no_game(device, tmp_path):
    for _ in range(3):
        device(FLYING + "/hit", state=tmp_path).daemon.close()
    whole, damaged, unreadable = sorted((tmp_path / "games").iterdir())
    damaged.write_bytes(damaged.read_bytes().replace(b"raise", b"rxise"))
    unreadable.write_bytes(b"\x89PNG\n")
    shutil.copy(whole, whole.with_suffix(".damaged-1.txt"))
    table = device(FLYING, state=tmp_path)
    assert "History cleared" in table.menu("History").choose("Clear history").choose("Yes").texts
    assert sorted(path.name[:6] for path in (tmp_path / "games").iterdir()) == ["000003", "000004"]


def test_power_off_does_not_wait_behind_the_reading_of_history(device, monkeypatch):
    table, card_answers, is_off = device(FLYING), threading.Event(), threading.Event()
    table.daemon.power_off = is_off.set
    monkeypatch.setattr(table, "step", table.daemon.step)
    monkeypatch.setattr(os, "listdir", lambda folder: card_answers.wait(60) and [])
    assert "Reading the games…" in table.menu("History").texts
    assert "Unplug" in table.press("b").choose("Power off").press("ok").says
    assert is_off.wait(30)
    card_answers.set()
