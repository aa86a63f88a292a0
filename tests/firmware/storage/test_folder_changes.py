"""The folder changes under the daemon: what was shown is kept, or the screen says that it is not."""

import errno
import os
import shutil

import pytest

from tests.firmware.storage.folder_faults import (
    ACTS,
    FOREIGN,
    Disk,
    file_of,
    files,
    history,
    moves_in,
    newest,
    save_as_editors_do,
    set_aside,
)

FLYING = "game fireball/players Ann Bo Cy/fireball Bo/raise 6"


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.mark.parametrize("steps", ["ok", ""])
@pytest.mark.parametrize("act", ACTS)
def test_the_game_on_the_table_is_kept_whole_and_so_is_the_changed_file(device, act, steps):
    table = device(FLYING)
    ACTS[act](newest(table.state))
    changed = list(files(table.state).values())
    assert "Everything is saved" in table.press(steps).menu("Power off").says
    assert moves_in(file_of(table.state, 1).read_bytes()) == [
        "fireball Bo",
        "raise 6",
        *(["hit"] if steps else []),
    ]
    assert set_aside(table.state) == changed and len(history(table.state)) == 1
    assert table.restart().scores == [20, 13 if steps else 20, 20]


@pytest.mark.posix
def test_an_idle_device_saves_its_game_again_even_if_the_whole_folder_goes(device):
    table = device(FLYING)
    shutil.rmtree(table.state)
    assert table.press("wait:10000").moves == ["fireball Bo", "raise 6"]


def test_a_file_saved_again_unchanged_needs_no_copy(device):
    table = device(FLYING)
    save_as_editors_do(newest(table.state), newest(table.state).read_bytes())
    assert table.press("ok").moves[-1] == "hit" and len(files(table.state)) == 1


def test_a_change_that_keeps_the_size_and_time_is_found_before_power_off(device):
    table = device(FLYING)
    path, facts = newest(table.state), newest(table.state).stat()
    ACTS["zero"](path)
    os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    assert table.restart().game["damage"] == 7


def test_a_file_that_may_not_be_written_is_set_aside_and_the_game_goes_on(device, monkeypatch):
    table, real_open = device(FLYING), os.open
    protected = newest(table.state).stat()

    def refuse_it(path, flags, *more):
        if flags & os.O_WRONLY and os.path.exists(path) and os.path.samestat(os.stat(path), protected):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, flags, *more)

    monkeypatch.setattr(os, "open", refuse_it)
    assert "Not saved" not in table.restart().press("ok").texts and table.moves[-1] == "hit"
    assert len(set_aside(table.state)) == 1


def test_an_old_file_that_is_copied_in_joins_the_history_at_the_next_start(device):
    table = device(FLYING)
    (table.state / "games/000001.txt").write_bytes(FOREIGN)
    table.menu("New game").start().restart()
    assert [(entry.id, entry.players[0]) for entry in history(table.state)] == [
        (1, "Ann"),
        (2, "Ann"),
        (3, "Di"),
    ]


def test_a_game_reopened_on_a_full_disk_has_the_moves_that_were_shown(device, disk):
    table = device(FLYING)
    disk.room = 0
    table.press("ok").menu("New game").start().press("seat1")
    table.menu("History").choose("Recent").press("down ok ok ok")
    assert table.scores == [20, 13, 20]
    table.press("seat3 ok")
    disk.room = None
    assert table.restart().scores == [20, 13, 19]
    assert [entry.id for entry in history(table.state)] == [2, 1]


def test_settings_that_cannot_be_kept_are_not_called_saved(device):
    table = device(FLYING)
    table.daemon.close()
    (table.state / "settings.json").write_text('{"format": 2}')
    assert (
        "Settings are NOT saved" in table.restart().menu("Settings").press("down ok b b").menu("Power").says
    )
