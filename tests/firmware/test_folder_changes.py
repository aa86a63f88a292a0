"""The folder changes under the daemon: what was shown is kept, or the screen says that it is not."""

import errno
import os
import re
import shutil

import pytest

from tests.firmware.folder_faults import ACTS, FOREIGN, Disk, files, moves_in, newest, save_as_editors_do
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.ui.actions import RenamePlayer

FLYING = "game fireball/players Ann Bo Cy/fireball Bo/raise 6"


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.mark.parametrize("steps", ["ok", ""])
@pytest.mark.parametrize("act", ACTS)
def test_the_game_on_the_table_is_kept_whole_and_so_is_the_changed_file(device, act, steps):
    table = device(FLYING)
    ACTS[act](newest(table.state))
    changed = files(table.state)
    assert "Everything is saved" in table.press(steps).menu("Power off").says
    now = files(table.state)
    assert moves_in(now.pop("000002.txt")) == ["fireball Bo", "raise 6", *(["hit"] if steps else [])]
    assert now == changed and table.restart().scores == [20, 13 if steps else 20, 20]


@pytest.mark.parametrize(("act", "listed"), [("comment", 1), ("truncate", 1), ("replace", 2), ("add", 2)])
def test_a_changed_file_is_listed_only_if_it_has_something_of_its_own(device, act, listed):
    table = device(FLYING)
    ACTS[act](newest(table.state))
    assert len(read_history(table.press("ok").state)) == listed


@pytest.mark.posix
def test_an_idle_device_saves_its_game_again_even_if_the_whole_folder_goes(device):
    table = device(FLYING)
    shutil.rmtree(table.state)
    assert table.press("wait:10000").moves == ["fireball Bo", "raise 6"]


def test_a_file_saved_again_unchanged_needs_no_copy(device):
    table = device(FLYING)
    save_as_editors_do(newest(table.state), newest(table.state).read_bytes())
    assert table.press("ok").moves[-1] == "hit" and list(files(table.state)) == ["000001.txt"]


def test_a_change_that_keeps_the_size_and_time_is_found_before_power_off(device):
    table = device(FLYING)
    path, facts = newest(table.state), newest(table.state).stat()
    ACTS["zero"](path)
    os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    assert table.restart().game["damage"] == 7


def test_a_game_whose_file_may_not_be_written_goes_on_in_another(device, monkeypatch):
    table, real_open = device(FLYING), os.open

    def refuse_the_first(path, *more):
        if str(path).endswith("000001.txt"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *more)

    monkeypatch.setattr(os, "open", refuse_the_first)
    assert "Not saved" not in table.restart().press("ok").texts and table.moves[-1] == "hit"


@pytest.mark.parametrize("numbers", [(2, 3), (9,)])
def test_a_new_game_takes_a_number_above_files_that_were_copied_in(device, numbers):
    table = device(FLYING)
    for number in numbers:
        (table.state / f"games/{number:06}.txt").write_bytes(FOREIGN)
    assert table.menu("New game").start().press("seat1").restart().moves == ["fireball Ann"]
    assert [entry.id for entry in read_history(table.state)] == [1, *numbers, numbers[-1] + 1]


def test_past_the_last_number_the_mark_shows(device):
    table = device(FLYING)
    (table.state / f"games/{'9' * 15}.txt").write_bytes(FOREIGN)
    assert "Not saved" in table.menu("New game").start().press("wait:9000").texts


@pytest.mark.parametrize("has_uids", [True, False])
@pytest.mark.parametrize("copied", [(1, 2), (2,)])
def test_a_second_devices_files_renumbered_hide_no_game(device, has_uids, copied):
    ours, theirs = device(FLYING), device("game fireball/players Ann Bo Cy/fireball Bo/raise 6/hit")
    theirs.daemon.perform(RenamePlayer(0, "Zed"))
    ours.daemon.close()
    for number in copied:
        shutil.copy(theirs.state / f"games/{number:06}.txt", ours.state / f"games/{number + 10:06}.txt")
    for path in [] if has_uids else ours.state.glob("games/*"):
        path.write_bytes(re.sub(b"#: uid.*\n", b"", path.read_bytes()))
    listed = [(entry.id, entry.players[0]) for entry in read_history(ours.state)]
    assert listed == [(1, "Ann"), (copied[0] + 10, "Zed")]
    ours.restart().menu("History").choose("Clear").choose("Yes")
    assert list(files(ours.state)) == [f"{number + 10:06}.txt" for number in copied]


def test_a_game_reopened_on_a_full_disk_has_the_moves_that_were_shown(device, disk):
    table = device(FLYING)
    disk.room = 0
    table.press("ok").menu("New game").start().press("seat1")
    table.menu("History").choose("Recent").press("down ok ok ok")
    assert table.scores == [20, 13, 20]
    table.press("seat3 ok")
    disk.room = None
    assert table.restart().scores == [20, 13, 19]
    assert [entry.id for entry in read_history(table.state)] == [2, 1]


def test_settings_that_cannot_be_kept_are_not_called_saved(device):
    table = device(FLYING)
    table.daemon.close()
    (table.state / "settings.json").write_text('{"format": 2}')
    assert (
        "Settings are NOT saved" in table.restart().menu("Settings").press("down ok b b").menu("Power").says
    )
