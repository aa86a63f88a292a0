"""Damaged files give the part that is sure, with a notice, and the index is never believed."""

import json
import os
import sqlite3
from pathlib import Path
from random import Random

import pytest

from tests.firmware.folder_faults import files, newest
from wizardtable.engine import Match
from wizardtable.firmware.cli import main
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.ui.actions import RenamePlayer, StartGame

FLYING = "game fireball/players Ann Bo Cy/lives 30/fireball Bo/raise 6"


@pytest.fixture
def table(device):
    table = device("game war/players Di Ed/win Di")
    table.daemon.close()
    return device(FLYING, state=table.state)


def spoil(table, change, path=None):
    table.daemon.close()
    path = path or newest(table.state)
    path.write_bytes(change(path.read_bytes()))
    return table.restart()


@pytest.mark.parametrize(
    "change",
    [
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: data[: data.index(b"lives")],
        lambda data: data[: data.index(b"lives") + len(b"lives 3")],
        lambda data: data.replace(b"lives", b"l\0\0es"),
        lambda data: data.replace(b"lives", b"lxves"),
        lambda data: data.replace(b"lives 30\n", b""),
    ],
)
def test_without_its_whole_set_up_no_game_is_guessed_at(table, change):
    assert "Last game damaged, not opened" in spoil(table, change).texts and table.scores == [29, 27]


def test_a_last_line_with_no_newline_is_left_out_with_a_notice(table):
    assert "Damaged: last move lost" in spoil(table, bytes.rstrip).texts and table.game["damage"] == 1
    assert "amaged" not in table.restart().says


def test_a_torn_note_costs_no_move_and_needs_no_notice(table):
    assert "amaged" not in spoil(table, lambda data: data + b"#: clo").says
    assert table.press("up").restart().game["damage"] == 8


def test_a_copy_with_a_line_deleted_gets_it_from_the_file_it_was_made_from(table):
    table.menu("History").choose("Recent").press("down ok ok ok")
    assert "Damaged: moves may be lost" in spoil(table, lambda data: data.replace(b"win Di\n", b"")).texts
    assert table.scores == [29, 27] and [entry.id for entry in read_history(table.state)] == [2, 1]


def test_such_a_copy_alone_gives_what_it_has(table):
    table.daemon.perform(RenamePlayer(0, "Zed"))
    table.daemon.close()
    (table.state / "games/000002.txt").unlink()
    assert "File damaged: moves lost" in spoil(table, lambda data: data.replace(b"raise 6\n", b"")).texts
    assert table.game["damage"] == 1


@pytest.mark.parametrize("note", ["id", "copied", "clock", "first"])
@pytest.mark.parametrize("digits", [16, 400, 5000])
def test_a_huge_number_in_a_note_is_named_and_costs_no_move(table, caplog, note, digits):
    spoil(table, lambda data: data + f"#: {note} {'9' * digits}\n".encode())
    assert "File damaged: no move lost" in table.texts and table.game["damage"] == 7
    assert f'000002.txt:8: the number for "{note}" is too large' in caplog.text
    assert "#2" in table.menu("History").choose("Recent").says


def test_an_older_damaged_game_is_marked_everywhere_until_somebody_plays_on(table, capsys):
    spoil(table, lambda data: data + b"wxn Di\nwin Ed\n", table.state / "games/000001.txt")
    main(["history", "--state", str(table.state)])
    assert capsys.readouterr().out.splitlines()[0].endswith("Di, Ed: unfinished, damaged")
    main(["history", "--state", str(table.state), "--json"])
    assert [game["damaged"] for game in json.loads(capsys.readouterr().out)] == [True, False]
    table.menu("History").choose("Recent").choose("Damaged").press("ok ok")
    assert "File damaged: moves lost" in table.texts and table.scores == [29, 27]
    assert [entry.damaged for entry in read_history(table.state)] == [False, True]
    assert [entry.damaged for entry in read_history(table.press("seat1").state)] == [False, False]


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda path: path.symlink_to(path.name), marks=pytest.mark.posix),
        pytest.param(lambda path: path.symlink_to(os.devnull), marks=pytest.mark.posix),
        pytest.param(lambda path: os.mkfifo(path), marks=pytest.mark.posix),
        os.mkdir,
    ],
)
def test_what_is_no_file_is_named_and_hides_no_game(table, capsys, make):
    table.daemon.close()
    for name in ("games/000003.txt", "settings.json", "history.sqlite3"):
        make(table.state / name)
    assert main(["history", "--state", str(table.state), "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == 2 and "000003.txt: " in err
    assert "Last game damaged, not opened" in table.restart().texts and table.game["damage"] == 7


def test_a_typed_record_put_in_the_folder_is_read_as_typed_unless_it_was_played_on_otherwise(table):
    typed = b"game war\nplayers Ann and Bo\nwin Bo\n"
    assert spoil(table, lambda _: typed).scores == [27, 29]
    assert spoil(table, lambda _: typed + b"win and\n").scores == [16, 19, 19]


@pytest.mark.parametrize("players", [1, 2, 7])
@pytest.mark.parametrize(
    "notice", ["Last game damaged, not opened", "Damaged: moves may be lost", "File damaged: no move lost"]
)
def test_a_notice_fits_between_the_players(device, players, notice):
    table = device()
    if players > 1:
        table.daemon.perform(StartGame(Match("war", list("ABCDEFG"[:players])), {}))
    table.daemon.post(lambda: table.daemon.show_notice(notice))
    table.step()
    assert notice in table.texts


def test_no_flipped_bit_in_the_index_changes_the_history(table, long_run):
    right, index, rng = read_history(table.state), table.state / "history.sqlite3", Random(1)
    whole = index.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(6000 if long_run else 300):
        data = bytearray(whole)
        data[rng.choice(used)] ^= 1 << rng.randrange(8)
        index.write_bytes(data)
        assert read_history(table.state) == right


@pytest.mark.posix
def test_an_edit_that_keeps_the_size_and_date_is_noticed(table):
    read_history(table.state)
    path = table.state / "games/000001.txt"
    facts = path.stat()
    while path.stat().st_ctime_ns == facts.st_ctime_ns:
        path.write_bytes(path.read_bytes().replace(b"Ed", b"Jo"))
        os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    assert read_history(table.state)[0].players == ["Di", "Jo"]


def test_a_file_that_was_unreadable_once_comes_back(table, monkeypatch):
    def fail(path):
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", fail)
        assert read_history(table.state) == []
    assert len(read_history(table.state)) == 2


def test_a_whole_index_spares_the_reading_and_clearing_never_opens_it(table, monkeypatch):
    right = read_history(table.state)
    with monkeypatch.context() as patch:
        patch.delattr(Path, "read_bytes")
        assert read_history(table.state) == right
    table.menu("History").choose("Clear")
    seen, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path: seen.append(list(files(table.state))) or connect(path)
    )
    assert "History cleared" in table.choose("Yes").texts and seen[0] == ["000002.txt"]
