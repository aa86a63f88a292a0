"""The state folder when it is odd, and what the device leaves behind in it and in the process."""

import os
import threading

import pytest

from tests.firmware.storage.folder_faults import file_of
from tests.web.device import until
from wizardtable.firmware.cli import main
from wizardtable.firmware.worker import Worker

FLYING = "game fireball/players Ann Bo/fireball Bo/raise 6"


def test_a_state_folder_is_made_with_its_parents_and_locked(device, tmp_path, capsys):
    table = device(FLYING, state=tmp_path / "one/two")
    assert main(["press", "--state", str(table.state)]) == 2 and "already running" in capsys.readouterr().err


def test_other_files_among_the_games_are_neither_opened_nor_touched(device):
    table = device(FLYING)
    strays = [table.state / "games" / name for name in ("notes.txt", "000009.bak", "9.txt", ".txt", "٩.txt")]
    for path in strays:
        path.write_text("# wizard-table format 1\ngame war\nplayers Cy Di\n")
    assert table.restart().game["damage"] == 7 and "damaged" not in table.says
    table.menu("New game").start().menu("History").choose("Clear history").choose("Yes")
    assert set((table.state / "games").iterdir()) == {*strays, next(table.state.glob("games/000002-*"))}


@pytest.mark.parametrize(("file", "state"), [("games", "."), ("file", "file/state")])
def test_with_a_file_where_a_folder_must_be_play_goes_on_unsaved(device, tmp_path, file, state):
    (tmp_path / file).write_text("mine")
    table = device(state=tmp_path / state).start().press("seat2 ok")
    assert table.read_numbers() == [20, 19] and "Not saved" in table.texts
    assert (tmp_path / file).read_text() == "mine"


def test_history_names_a_folder_of_games_that_cannot_be_listed(tmp_path, capsys):
    (tmp_path / "games").write_text("mine")
    assert main(["history", "--state", str(tmp_path)]) == 2
    with pytest.raises(OSError) as cause:
        os.listdir(tmp_path / "games")
    assert f"{tmp_path / 'games'}: {cause.value.strerror}" in capsys.readouterr().err


@pytest.mark.parametrize("damage", ["wxn Bo", "win\0\0Bo"])
def test_the_log_names_a_damaged_line_and_the_clock_is_as_it_was_before_it(device, tmp_path, caplog, damage):
    (tmp_path / "games").mkdir()
    head = "# wizard-table format 1\ngame war\nplayers Ann Bo\ndeck 56\nminutes 0\nmode count\nwin Ann\n"
    (tmp_path / "games/000001.txt").write_text(f"{head}#: clock 9\n{damage}\n#: clock 30\n")
    table = device(state=tmp_path)
    assert table.scores == [29, 27] and "0:09" in table.texts
    assert "000001.txt:9: " in caplog.text


def test_damaged_settings_are_set_aside_once(device, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    table = device(FLYING, state=tmp_path).menu("Settings").press("down ok")
    until((tmp_path / "settings.damaged-1.json").exists)
    table.press("ok").restart()
    assert {path.name for path in tmp_path.glob("settings*")} == {"settings.json", "settings.damaged-1.json"}


@pytest.mark.posix
def test_every_account_can_read_the_games_and_only_their_owner_can_write(device):
    usual = os.umask(0o022)
    try:
        table = device(FLYING)
    finally:
        os.umask(usual)
    assert file_of(table.state, 1).stat().st_mode & 0o777 == 0o644


def open_under(folder):
    links = (os.path.realpath(f"/proc/self/fd/{name}") for name in os.listdir("/proc/self/fd"))
    return [os.path.basename(link) for link in links if link.startswith(os.path.realpath(folder))]


@pytest.mark.linux
def test_no_game_is_held_open_and_closing_leaves_no_file_or_thread(device):
    threads = set(threading.enumerate())
    table = device(FLYING).menu("New game").start().menu("New game").start()
    until(lambda: open_under(table.state / "games") == [])
    table.daemon.close()
    assert open_under(table.state) == []
    until(lambda: set(threading.enumerate()) <= threads)


def test_a_background_job_that_fails_is_logged_and_stops_no_other(caplog):
    worker, done = Worker("test"), []
    worker.submit(1, lambda: 1 / 0)
    worker.submit(2, lambda: done.append(2))
    worker.close(30)
    assert done == [2] and "ZeroDivisionError" in caplog.text
