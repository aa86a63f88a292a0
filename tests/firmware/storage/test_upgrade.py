"""The upgrade from formats 1 to 3: what it makes of old files, and what kills and full disks do to it."""

import re
import shutil
import socket
import threading
from itertools import count
from pathlib import Path

import pytest

from tests.firmware.storage.folder_faults import FOREIGN, Disk, comes_true, everything, files, history
from tests.firmware.storage.kills import killed_after
from tests.firmware.storage.old_folders import old_folder, released, upgrade
from tests.promises.release import PROMISES, every_old_format
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.scene import texts
from wizardtable.firmware.storage import disk
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

FLYING = "game fireball/players Ann Bo/lives 20/fireball Bo/raise 6"
RENAMED = FLYING.replace("Ann", "Zed")
UID = '#: uid "0123456789abcdef"'


@every_old_format
def test_history_and_export_change_nothing_in_an_old_folder(run, release):
    before = everything(released(release))
    for line in ("history", "export", "export --game 2", "export --all all.zip"):
        run(f"{line} --state old")
    assert everything("old") == before


@pytest.mark.parametrize(
    ("games", "listed"),
    [
        ({1: FLYING, 2: f"#: id 1/#: copied 2/{RENAMED}/hit"}, [(1, "Zed")]),
        ({1: FLYING, 2: FLYING}, [(1, "Ann"), (2, "Ann")]),
        ({1: f"{UID}/{FLYING}", 2: f"{UID}/{FLYING}"}, [(1, "Ann"), (2, "Ann")]),
        ({1: f'#: uid "..\\\\up"/{FLYING}'}, [(1, "Ann")]),
        ({1: "", 2: f"#: id 1/#: copied 2/{RENAMED}"}, [(1, "Zed")]),
        ({1: f"{FLYING}/cover", 2: f"#: id 1/#: copied 2/{RENAMED}/hit"}, [(1, "Ann"), (2, "Zed")]),
        (
            {1: FLYING, 11: f"{FLYING}/hit", 12: f"#: id 1/#: copied 3/{RENAMED}/hit"},
            [(1, "Ann"), (11, "Zed")],
        ),
        ({1: FLYING, 12: f"#: id 1/#: copied 3/{RENAMED}/hit"}, [(1, "Ann"), (12, "Zed")]),
    ],
    ids=["copy", "alike", "twice", "odd uid", "first lost", "edited", "renumbered", "stranger"],
)
def test_a_copy_joins_its_game_only_if_that_hides_no_move(run, games, listed):
    upgrade(old_folder(games))
    assert [(entry.id, entry.players[0]) for entry in history(Path("old"))] == listed


@pytest.mark.parametrize(
    ("games", "notice", "damage"),
    [
        ({1: FLYING, 2: ""}, "Last game damaged, not opened", 7),
        ({1: f"{FLYING}/hxt"}, "File damaged: moves lost", 7),
        ({1: FLYING, 2: f"#: id 1/#: copied 2/{RENAMED[:-8]}"}, "Damaged: moves may be lost", 7),
        ({2: f"#: id 1/#: copied 2/{RENAMED[:-8]}"}, "File damaged: moves lost", 1),
    ],
)
def test_a_fault_in_the_newest_old_file_is_told_of_once(run, device, games, notice, damage):
    table = device(state=old_folder(games))
    assert notice in table.texts and table.game["damage"] == damage
    assert "amaged" not in table.press("up").restart().says and table.game["damage"] == damage + 1


def test_an_older_file_with_no_game_is_still_named_but_needs_no_notice(run, device):
    table = device(state=old_folder({1: FLYING, 2: "", 3: f"#: id 1/#: copied 2/{RENAMED}"}))
    assert "amaged" not in table.says and "000002.txt is empty" in run("history --state old")


def test_a_file_from_a_newer_version_stays_where_it_is(run, device):
    newer = old_folder({1: FLYING}) / "games/000002.txt"
    newer.write_bytes(data := FOREIGN.replace(b"format 1", b"format 6"))
    assert "Saved by a newer version" in device(state=Path("old")).texts and newer.read_bytes() == data


def test_games_that_an_older_release_added_afterwards_are_taken_in(run, device):
    upgrade(old_folder({1: FLYING}))
    Path("old/games/000001.txt").write_bytes(FOREIGN)
    assert device(state=Path("old")).game["game"] == "war"
    assert [entry.id for entry in history(Path("old"))] == [1, 2]
    assert Path("old/before-upgrade-2/games/000001.txt").read_bytes() == FOREIGN


@every_old_format
def test_a_kill_at_any_point_changes_nothing_that_is_read_or_that_results(run, release):
    upgrade(released(release, "whole"))
    listed, in_play = run("history --json --state whole"), run("export --state whole")
    for changes in count():
        state = released(release, f"killed-{changes}")
        with killed_after(changes) as kills:
            upgrade(state)
        assert (run(f"history --json --state {state}"), run(f"export --state {state}")) == (listed, in_play)
        upgrade(state)
        assert (files(state), history(state)) == (files(Path("whole")), history(Path("whole")))
        assert files(state / "before-upgrade-1") == files(PROMISES / release / "state")
        if not kills:
            break
    assert changes > 20


@every_old_format
@pytest.mark.parametrize("fault", [{"room": 0}, {"room": 700}, {"read_only": True}], ids=str)
def test_on_a_full_or_read_only_disk_play_goes_on_and_is_saved_once_it_can_be(
    run, device, monkeypatch, release, fault
):
    for name in ("right", "old"):
        (released(release, name) / "settings.json").unlink()
    right, card = device(state=Path("right")), Disk(monkeypatch)
    vars(card).update(fault)
    table = device(state=Path("old"))
    assert table.game == right.game and "Not saved" in table.press("seat1").texts
    table.menu("History").choose("Clear").choose("Yes")
    assert "The disk would not let me" in table.texts
    table.press("b b").begin(FLYING).reopen(2).press("seat2")
    vars(card).update(room=None, read_only=False)
    assert comes_true(table, lambda: "Not saved" not in table.texts)
    right.press("seat1").begin(FLYING).reopen(2).press("seat2")
    run("export --state old --all old.zip")
    run("import old.zip --state moved")
    assert table.restart().game == right.game
    assert len({run(f"history --json --state {state}") for state in ("old", "right", "moved")}) == 1


@pytest.mark.linux
def test_the_panel_says_so_and_the_watchdog_is_fed_while_presses_are_ignored(run, monkeypatch):
    card_answers, is_waiting, sync_file = threading.Event(), threading.Event(), disk.sync_file

    def stall(path):
        is_waiting.set()
        assert card_answers.wait(60)
        sync_file(path)

    monkeypatch.setattr(disk, "sync_file", stall)
    monkeypatch.setenv("NOTIFY_SOCKET", str(Path("notify").absolute()))
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    board, now = SimulatedBoard(BOARDS["table"]), [0.0]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        daemon = Daemon(Config(BOARDS["table"]), old_folder({1: FLYING}), board.open, clock=lambda: now[0])
        daemon.step()
        assert is_waiting.wait(60)
        for second in range(0, 300, 10):
            assert systemd.recv(99, socket.MSG_DONTWAIT) == b"WATCHDOG=1"
            (board.release if second % 20 else board.press)("ok")
            for now[0] in (second + 1, second + 2, second + 10):
                daemon.step()
            assert re.fullmatch(r"Updating your games Writing 0%", " ".join(texts(daemon.scene)))
        card_answers.set()
        daemon.wait_for_background_jobs()
        daemon.step()
    assert daemon.match.as_json()["damage"] == 7 and "Updating" not in " ".join(texts(daemon.scene))
    daemon.close()


def test_a_whole_format_4_folder_that_is_copied_over_a_newer_one_is_upgraded(run, device):
    device(FLYING, state=Path("new")).daemon.close()
    shutil.copytree(PROMISES / "511c909/state", "new", dirs_exist_ok=True)
    assert "Zoë O’Neil: won 1 of 2" in run("people --state new") and "Mary Jo" not in run(
        "history --state new"
    )


def test_a_typed_record_under_a_games_name_can_still_be_read_once_it_is_upgraded(run):
    Path("old/games").mkdir(parents=True)
    Path("old/games/000001-0123456789abcdef.txt").write_text("game war\nplayers Ann Bo\nwin Bo\n")
    upgrade(Path("old"))
    assert run("export --state old").endswith("win Bo\n")
