"""Damaged files give the part that is sure, with a notice, and the index is never believed."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from tests.firmware.storage.folder_faults import file_of, history, newest
from wizardtable.engine import Match
from wizardtable.firmware.cli import main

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


@pytest.mark.parametrize(
    "names", ['["Ann", "Bo"', '["Ann", "Bo"]', '["Ann", "ann", "Cy"]', "[1, 2, 3]", "null"]
)
def test_a_damaged_note_of_who_plays_is_told_of_once_and_costs_no_move(table, names):
    table.put_in_seat(0, "Zed")
    spoil(table, lambda data: data.replace(b'["Zed", "Bo", "Cy"]', names.encode()))
    assert "File damaged: no move lost" in table.texts and table.game["damage"] == 7
    assert "amaged" not in table.restart().says and table.game["players"][0]["name"] == "Ann"


@pytest.mark.parametrize("note", ["limit", "clock", "first"])
@pytest.mark.parametrize("digits", [16, 400, 5000])
def test_a_huge_number_in_a_note_is_named_and_costs_no_move(table, caplog, note, digits):
    spoil(table, lambda data: data + f"#: {note} {'9' * digits}\n".encode())
    assert "File damaged: no move lost" in table.texts and table.game["damage"] == 7
    assert f'.txt:9: the note "{note}" is damaged or too large' in caplog.text
    assert "#2" in table.menu("History").choose("Recent").says


def test_an_older_damaged_game_is_marked_everywhere_until_somebody_plays_on(table, capsys):
    spoil(table, lambda data: data + b"wxn Di\nwin Ed\n", file_of(table.state, 1))
    main(["history", "--state", str(table.state)])
    assert capsys.readouterr().out.splitlines()[0].endswith("Di, Ed: unfinished, damaged")
    main(["history", "--state", str(table.state), "--json"])
    assert [game["damaged"] for game in json.loads(capsys.readouterr().out)] == [True, False]
    table.menu("History").choose("Recent").choose("Damaged").press("ok ok")
    assert "File damaged: moves lost" in table.texts and table.scores == [29, 27]
    assert [entry.damaged for entry in history(table.state)] == [False, True]
    assert [entry.damaged for entry in history(table.press("seat1").state)] == [False, False]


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
    for name in ("games/000003.txt", "settings.json", "people.jsonl", "history.cache"):
        (table.state / name).unlink(missing_ok=True)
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
        table.start_game(Match("war", list("ABCDEFG"[:players])))
    table.daemon.post(lambda: table.daemon.show_notice(notice))
    table.step()
    assert notice in table.texts


def test_no_flipped_bit_in_the_index_changes_the_history(table, long_run):
    right, index, rng = history(table.state), table.state / "history.cache", Random(1)
    whole = index.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(6000 if long_run else 300):
        data = bytearray(whole)
        data[rng.choice(used)] ^= 1 << rng.randrange(8)
        index.write_bytes(data)
        assert history(table.state) == right


@pytest.mark.posix
def test_an_edit_that_keeps_the_size_and_date_is_noticed(table):
    history(table.state)
    path = file_of(table.state, 1)
    facts = path.stat()
    while path.stat().st_ctime_ns == facts.st_ctime_ns:
        path.write_bytes(path.read_bytes().replace(b"win Di", b"#in Di"))
        os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    assert history(table.state)[0].length == 0


def test_a_file_that_was_unreadable_once_comes_back(table, monkeypatch):
    def fail(path):
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", fail)
        assert history(table.state) == []
    assert len(history(table.state)) == 2


def test_a_whole_index_spares_the_reading_of_all_but_the_game_in_play(table, monkeypatch):
    right, read, read_bytes = history(table.state), [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    assert history(table.state) == right
    assert {path for path in read if path.suffix == ".txt"} == {newest(table.state)}
