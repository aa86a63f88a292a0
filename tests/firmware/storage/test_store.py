"""Restarts, damaged files, and disks that are full, read-only or slow."""

import errno
import json
import os
import shutil
import threading
from pathlib import Path

import pytest

from tests.firmware.storage.folder_faults import (
    Disk,
    comes_true,
    file_of,
    files,
    history,
    replace_syncs,
    set_aside,
)
from wizardtable.engine import replay
from wizardtable.engine.amend import Round
from wizardtable.firmware.errors import UserError

FLYING = "game fireball/players Ann Bo Cy/life Cy 1/fireball Bo/raise 6"


def stop_and_change(table, name, change):
    """`name` is a game's id, or a path in the folder."""
    table.daemon.close()
    path = file_of(table.state, name) if isinstance(name, int) else table.state / name
    path.write_bytes(change(path.read_bytes() if path.exists() else b""))
    return path, path.read_bytes()


def test_a_restart_comes_back_in_mid_flight_with_undo_and_redo(device):
    table = device(FLYING).press("right ok b").restart()
    assert (table.game["damage"], table.game["target"]) == (7, "Cy")
    assert table.menu("Redo").scores == [20, 20, 14]
    assert table.restart().press("b b b").scores == [20, 20, 20]
    assert len(files(table.state)) == 1


def test_a_move_is_in_the_file_before_its_frame_is_on_the_bus(device):
    table, seen = device(FLYING), set()
    table.board.on_wire = lambda _: seen.add(table.moves[-1])
    table.hold("ok")
    assert seen == {"hit"}


def test_format_1_opens_whole(device, tmp_path):
    """These files stand for what is on people's cards. Add a folder for a new format; never edit this one."""
    shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "old")
    table = device(state=tmp_path / "old")
    assert table.scores == [17, 20, 17] and "19:17" in table.texts
    settings = table.daemon.settings_store.settings
    assert (settings.brightness, settings.sound) == (2, False)
    table.menu("History").choose("Recent").choose("Fireball").press("ok ok seat1")
    assert table.scores == [20, 25] and table.game["damage"] == 4 and table.game["target"] == "Zoë"


@pytest.mark.parametrize(("line", "chairs"), [("", [None] * 3), ("chairs 5 7 2", [5, 7, 2])])
def test_chairs_are_stored(device, line, chairs):
    table = device(f"game war/players Ann Bo Cy/{line}/win Cy").restart()
    assert [player["chair"] for player in table.game["players"]] == chairs


def test_a_game_keeps_its_one_file_whatever_the_players_do(device):
    table = device(FLYING + "/hit")
    path = file_of(table.state, 1)
    before = path.read_bytes()
    table.rename(1, "Ann Lee")
    table.rename(0, "Bo")
    table.play(Round(1, "hit", 0, 3).as_move())
    table.begin("game war/players Di Ed").restart().reopen(1).press("seat2 ok").restart()
    assert [(one["name"], one["lives"]) for one in table.game["players"]] == [
        ("Bo", 17),
        ("Ann Lee", 19),
        ("Cy", 21),
    ]
    assert len(files(table.state)) == 2 and path.read_bytes().startswith(before)
    assert replay(path.read_bytes()).state.scores == (17, 19, 21)


def test_a_second_daemon_on_the_folder_is_refused(device):
    table = device(FLYING)
    with pytest.raises(UserError, match="already running"):
        device(state=table.state)
    assert table.press("ok").moves[-1] == "hit"


@pytest.mark.posix
def test_a_file_system_without_locks_still_keeps_the_game(device, monkeypatch, caplog):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    assert device(FLYING).press("ok").restart().scores == [20, 13, 21]
    assert "Cannot lock" in caplog.text


@pytest.mark.parametrize("tail", [b"raise 1", b"\0" * 500, b"hi\0\0\0", b"redirect Zo\xc3"])
def test_a_torn_or_zero_filled_last_line_is_dropped(device, tail):
    table = device(FLYING)
    stop_and_change(table, 1, lambda data: data + tail)
    assert "Damaged: last move lost" in table.restart().texts
    assert table.press("up").restart().game["damage"] == 8


@pytest.mark.parametrize("damage", [b"rxise 6", b"raise 600", b"\xff\xfe\x81", b"# \0\0\0\0 6"])
def test_a_damaged_game_is_kept_and_play_resumes_from_its_good_part(device, damage):
    table = device(FLYING + "/hit")
    _, damaged = stop_and_change(table, 1, lambda data: data.replace(b"raise 6", damage))
    assert "File damaged: moves lost" in table.restart().texts
    assert table.press("up ok").restart().scores == [20, 18, 21]
    assert set_aside(table.state) == [damaged] and "damaged" not in table.says


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 80, b"\x89PNG\n\x00\n", b"# wizard-table format 1\ngame fi"]
)
@pytest.mark.parametrize("name", ["000002.txt", "000002-0123456789abcdef.txt"])
def test_a_latest_file_with_no_game_in_it_is_kept_and_told_of_once(device, content, name):
    table = device(FLYING)
    path, _ = stop_and_change(table, f"games/{name}", lambda _: content)
    assert "Last game damaged, not opened" in table.restart().texts
    assert "damaged" not in table.press("up").restart().says and table.game["damage"] == 8
    assert table.menu("New game").start().restart().game["phase"] == "calm" and path.read_bytes() == content


@pytest.mark.parametrize(
    ("change", "in_play"),
    [
        (lambda order: b"", "Ed"),
        (lambda order: order + b"0000", "Ann"),
        (lambda order: order.rstrip(), "Ann"),
        (lambda order: order + bytes(50), "Ann"),
        (lambda order: order + b"notes\n000009-0123456789abcdef.txt\n", "Ann"),
        (lambda order: order.decode().replace("\n", "\r\n").encode("utf-8-sig"), "Ann"),
    ],
)
def test_a_damaged_order_hides_no_game(device, change, in_play):
    table = device(FLYING).begin("game war/players Ed Di").reopen(1)
    stop_and_change(table, "order", change)
    assert table.restart().game["players"][0]["name"] == in_play
    assert table.reopen(1).begin("game war/players Flo Di").restart().game["players"][0]["name"] == "Flo"
    assert [entry.players[0] for entry in history(table.state)] == ["Ed", "Ann", "Flo"]


def test_a_game_saved_again_by_a_windows_editor_goes_on(device):
    table = device(FLYING)
    stop_and_change(table, 1, lambda data: data.decode().replace("\n", "\r\n").encode("utf-8-sig"))
    assert table.restart().press("up").restart().game["damage"] == 8


def test_files_from_a_newer_version_are_left_untouched(device):
    table = device(FLYING)
    newer = [
        stop_and_change(table, 1, lambda data: data.replace(b"format 5", b"format 99")),
        stop_and_change(table, "settings.json", lambda _: b'{"format": 2, "sound": "loud"}'),
    ]
    assert "Saved by a newer version" in table.restart().texts
    table.menu("Settings").press("down ok b b").start().press("up")
    table.menu("History").choose("Clear").choose("Yes").restart()
    assert table.game["damage"] == 1 and all(path.read_bytes() == data for path, data in newer)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\0" * 40,
        b"[1]",
        b"[" * 100_000,
        b'{"format": "1"}',
        b'{"format": 1, "answers": ' + b'{"a":' * 600 + b"1" + b"}" * 601,
        b'{"format": 1, "brightness": 9, "players": true, "names": ["a", "A"], "game": []}',
        b'{"format": 1, "known_names": [3]}',
    ],
    ids=lambda content: repr(content[:20]),
)
def test_damaged_settings_are_set_aside(device, content):
    table = device(FLYING)
    stop_and_change(table, "settings.json", lambda _: content)
    assert "Settings were damaged" in table.restart().texts
    table.menu("Settings").press("down ok").restart()
    assert table.board.contrast == 255 and (table.state / "settings.damaged-1.json").read_bytes() == content


def test_answers_that_make_no_sense_fall_back_to_the_defaults(device):
    table = device()
    answers = {"fireball.lives": [0, {}], "fireball.seat_damage": 7}
    stop_and_change(table, "settings.json", lambda _: json.dumps({"format": 1, "answers": answers}).encode())
    assert table.restart().start().scores == [20, 20]


def test_a_full_disk_shows_a_mark_and_everything_is_written_once_there_is_room(device, monkeypatch, caplog):
    table, disk = device(FLYING), Disk(monkeypatch)
    disk.room = 5
    table.press("up up ok wait:20000")
    assert table.scores == [20, 11, 21] and "Not saved" in table.texts
    table.menu("New game").start().press("seat1")
    disk.room = None
    assert comes_true(table, lambda: "Not saved" not in table.texts)
    assert table.moves == ["fireball Ann"]
    assert file_of(table.state, 1).read_text().endswith("raise 6\nraise 1\nraise 1\nhit\n")
    assert caplog.text.count("No space left") == 1


def test_on_a_read_only_disk_the_game_opens_and_play_goes_on(device, monkeypatch):
    table = device(FLYING)
    Disk(monkeypatch).read_only = True
    table.restart().press("ok")
    assert table.read_numbers() == [20, 13, 21] and "Not saved" in table.texts


def test_no_press_waits_for_a_sync_and_every_move_is_synced_in_the_end(device, monkeypatch):
    card_answers, synced, threads = threading.Event(), [], set()

    def stall(descriptor):
        threads.add(threading.current_thread())
        facts = os.fstat(descriptor)
        assert card_answers.wait(60)
        synced.append((facts.st_ino, facts.st_size))

    replace_syncs(monkeypatch, stall)
    table = device(FLYING).press("up ok").menu("Settings").press("down ok b b")
    assert table.read_numbers() == [20, 12, 21] and not synced
    card_answers.set()
    table.daemon.close()
    assert threading.main_thread() not in threads
    game, settings, folder = (
        os.stat(table.state / name) for name in (file_of(table.state, 1), "settings.json", "games")
    )
    assert {(game.st_ino, game.st_size), (settings.st_ino, settings.st_size)} <= set(synced)
    assert folder.st_ino in dict(synced) or os.name == "nt"
