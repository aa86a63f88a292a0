import io
import json
import os
import re
import shutil
import tracemalloc
import zipfile
from pathlib import Path
from random import Random

import pytest

from tests.firmware.storage.folder_faults import FOREIGN, Disk, everything, file_of, files
from wizardtable.engine import Match
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import backup

RELEASED = Path(__file__).parents[2] / "promises/f18d2eb/state"
FLYING = "game fireball/players Ann Bo/fireball Bo/raise 6"


@pytest.fixture
def home(device, tmp_path):
    """A series of two games, the second renamed and in play, and a changed setting."""
    table = device("game war/players Ann Bo/winner Ann", state=tmp_path / "home")
    table.start_game(Match("fireball", ["Ann", "Bo"]), in_series=True)
    table.put_in_seat(0, "Zoë")
    table.press("seat2 up ok").menu("Settings").press("down ok b b")
    table.daemon.store.syncer.wait()
    return table


@pytest.fixture
def away(device, tmp_path):
    table = device("game fireball/players Cy Di/fireball Di", state=tmp_path / "away")
    table.daemon.close()
    return table


def listed(run, state, *keys):
    games = json.loads(run(f"history --json --state {state}"))
    return [tuple(game[key] for key in keys) for game in games] if keys else games


def as_the_first_release_stored_it(state):
    for name in ("order", "format", "people.jsonl", "settings.json"):
        (state / name).unlink()
    for path in state.glob("games/*"):
        text = re.sub("#: .*\n", "", path.read_text()).replace("format 5", "format 1")
        path.with_name(f"{path.name[:6]}.txt").write_text(text, newline="\n")
        path.unlink()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def test_a_backup_made_during_play_comes_back_whole_in_an_empty_folder(run, home, device):
    assert "Saved 2 games and the settings" in run("export --state home --all all.zip")
    assert "2 added, 0 there" in run("import all.zip --state new")
    assert files(Path("new")) == files(home.state) and listed(run, "new") == listed(run, "home")
    table = device(state=Path("new"))
    assert (table.game, table.board.contrast) == (home.game, 255)


@pytest.mark.parametrize("source", ["all.zip", "home", "by-hand.zip"])
def test_games_join_those_that_are_there_once_and_the_game_in_play_stays(run, home, away, source):
    run("export --state home --all all.zip")
    shutil.make_archive("by-hand", "zip", ".", "home")
    before = files(away.state)
    assert "2 added" in run(f"import {source} --state away")
    assert listed(run, "away", "players", "id", "number", "series") == [
        (["Ann", "Bo"], 2, 2, 2),
        (["Zoë", "Bo"], 3, 3, 2),
        (["Cy", "Di"], 1, 1, 1),
    ]
    after = files(away.state)
    assert "0 added, 2 there already" in run(f"import {source} --state away")
    assert before.items() < after.items() and files(away.state) == after
    assert away.restart().game["target"] == "Di"


def test_the_first_releases_games_are_known_again_even_when_played_on(run, away):
    games = [game[0] for game in listed(run, shutil.copytree(RELEASED, "old"), "players")]
    assert f"{len(games)} added" in run("import old --state away")
    assert [game[0] for game in listed(run, "away", "players")] == [*games, ["Cy", "Di"]]
    assert "0 added" in run("import old --state away")
    run("export --state old --all old.zip")
    run("press --state old seat1")
    assert f"0 added, {len(games)} there" in run("import old.zip --state old")


@pytest.mark.parametrize("has_uids", [True, False])
def test_two_games_that_went_alike_are_both_kept(run, device, has_uids):
    for state in ("one", "two", "two"):
        device("game war/players Ann Bo/winner Ann", state=Path(state)).daemon.close()
    for state in [] if has_uids else ("one", "two"):
        as_the_first_release_stored_it(Path(state))
    run("import two --state one")
    assert len(listed(run, "one")) == (3 if has_uids else 2)


@pytest.mark.parametrize("is_in_play", [True, False])
def test_a_later_backup_brings_a_game_up_to_date_and_an_earlier_one_does_nothing(
    run, home, device, is_in_play
):
    run("export --state home --all early.zip")
    home.press("seat2 ok")
    run("export --state home --all late.zip")
    run("import early.zip --state new")
    if not is_in_play:
        device(FLYING, state=Path("new")).daemon.close()
    assert "0 added, 1 brought up to date, 3 there" in run("import late.zip early.zip --state new")
    assert run("export --state new --game 2") == home.daemon.match.record()
    assert len(listed(run, "new")) == 3 - is_in_play
    assert device(state=Path("new")).scores == ([20, 17] if is_in_play else [20, 20])


def test_typed_records_are_read_as_typed_and_skipped_if_they_are_there(run, away):
    Path("typed.txt").write_bytes("Friday\r\nGame: War\r\nPlayers: Zoë and Bo\r\n1. win Bo".encode("utf-16"))
    Path("own.txt").write_text(run("export --state away"))
    assert "1 added, 2 there" in run("import typed.txt own.txt typed.txt --state away")
    assert listed(run, "away", "players") == [(["Zoë", "Bo"],), (["Cy", "Di"],)]


def test_settings_that_are_there_are_replaced_only_on_request(run, home, away):
    (away.state / "settings.json").write_text('{"format": 1, "brightness": 1}')
    assert "settings are kept" in run("import home --state away") and away.restart().board.contrast == 16
    away.daemon.close()
    run("import home --state away --settings")
    assert away.restart().board.contrast == 255


def test_damage_is_carried_with_its_mark_and_what_is_no_game_is_named(run, away):
    (away.state / "games/000002.txt").write_bytes(FOREIGN + b"wxn Di\n")
    (away.state / "games/000003.txt").write_bytes(b"\0\0")
    assert "000003.txt is empty" in run("export --state away --all all.zip")
    assert zipfile.ZipFile("all.zip").read("unreadable/000003.txt.kept") == b"\0\0"
    run("import all.zip --state one")
    assert "000003.txt is empty. It is left out" in run("import away --state two")
    assert listed(run, "one", "damaged") == listed(run, "two", "damaged") == [(False,), (True,)]


def test_import_refuses_to_run_beside_the_daemon(run, home, away):
    before = everything("home")
    assert "stop it first" in run("import away --state home", 2) and everything("home") == before


GAME = {"games/000001.txt": FOREIGN}


@pytest.mark.parametrize(
    "name", ["Games/000001.txt", "000001.txt", "old/GAMES\\000001.TXT", "mine/000001.txt"]
)
def test_a_zips_games_are_found_in_any_folder(run, name):
    Path("mine.zip").write_bytes(zipped({name: FOREIGN, "Settings.json": b'{"format": 1}'}))
    assert "1 added" in run("import mine.zip --state new") and listed(run, "new", "players") == [
        (["Di", "Ed"],)
    ]


def test_a_zip_of_a_whole_folder_does_not_bring_back_what_was_set_aside(run):
    run(f"press --state {shutil.copytree(RELEASED, 'old')}")
    file_of(Path("old"), 2).unlink()
    shutil.make_archive("whole", "zip", ".", "old")
    shutil.make_archive("aside", "zip", "old", "before-upgrade-1")
    assert "4 added" in run("import whole.zip --state new")
    assert "1 added, 4 there" in run("import aside.zip --state new")


@pytest.mark.linux
def test_a_folder_whose_games_are_misplaced_is_refused(run, home):
    Path("home/games").rename("home/Games")
    assert "not a state folder" in run("import home --state new", 2)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"not a zip", "not a zip"),
        (lambda: zipped(GAME)[:-30], "not a zip"),
        (lambda: zipped(GAME, zipfile.ZIP_STORED).replace(b"win Di", b"win Ed"), "CRC"),
        (lambda: zipped({"holiday.jpg": b"1"}), "holds no games"),
        (
            lambda: zipped({"friday.txt": FOREIGN, "settings.json": b'{"format": 1}'}),
            "To import records, unpack",
        ),
        (lambda: zipped(GAME | {"../games/000002.txt": FOREIGN}), "points outside"),
        (lambda: zipped(GAME | {"/games/000002.txt": FOREIGN}), "points outside"),
        (lambda: zipped(GAME | {"more/games/000001.txt": FOREIGN}), "twice"),
        (lambda: zipped(GAME | {"games/000002.txt": b"hello\n"}), "000002.txt:1: no line starts"),
        (lambda: zipped({"games/000001.txt": FOREIGN.replace(b"t 1", b"t 99")}), "newer"),
        (lambda: zipped(GAME | {"settings.json": b"[" * 9000}), "nested too deeply"),
        (lambda: zipped(GAME, zipfile.ZIP_BZIP2), "unusual"),
        (lambda: zipped(GAME | {"big": bytes(2**16)}), "once unpacked"),
        (lambda: zipped(GAME | {"big": bytes(2**16)}, zipfile.ZIP_STORED), "is too large:"),
        (lambda: zipped({str(name): b"" for name in range(21)}), "too many files"),
    ],
)
def test_a_bad_archive_is_refused_with_nothing_changed(run, away, monkeypatch, make, cause):
    monkeypatch.setattr(backup, "MAX_BACKUP_BYTES", 2**16)
    monkeypatch.setattr(backup, "MAX_FILES", 20)
    Path("good.txt").write_bytes(FOREIGN)
    Path("bad.zip").write_bytes(make())
    before = everything(".")
    assert cause in run("import good.txt bad.zip --state away", 2) and everything(".") == before


def test_no_mangled_archive_gets_past_its_checks(tmp_path):
    whole, rng, path = zipped(GAME | {"settings.json": b'{"format": 1}'}), Random(1), tmp_path / "a.zip"
    for _ in range(500):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        path.write_bytes(data)
        try:
            found = backup.read_zip(path, path.read_bytes())
            assert set(map(found.read, found.files)) <= {FOREIGN, b'{"format": 1}'}
        except UserError as refusal:
            assert "a.zip" in str(refusal)


def test_a_disk_that_fills_half_way_leaves_nothing_behind(run, home, away, monkeypatch):
    before = everything("away")
    Disk(monkeypatch).room = 250
    assert "No space left" in run("import home --state away", 2) and everything("away") == before


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file away")
def test_under_sudo_the_files_belong_to_the_folders_owner(run, home):
    os.mkdir("service")
    os.chown("service", 1234, 1234)
    run("import home --state service")
    assert {path.stat().st_uid for path in Path("service").rglob("*")} == {1234}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export --state away --all away/games/000001.txt", "ends in .zip"),
        ("export --state away --all no/such.zip", "cannot save the backup"),
        ("export --state nowhere --all all.zip", "No game is stored"),
        ("import missing.zip --state new", "missing.zip: " + ("" if os.name == "nt" else "No such file")),
    ],
)
def test_bad_usage_is_named(run, away, line, cause):
    before = everything(".")
    assert cause in run(line, 2) and everything(".") == before


def test_a_backup_never_destroys_the_file_that_was_there(run, home, away):
    run("export --state home --all games.zip")
    first = Path("games.zip").read_bytes()
    assert "kept as games.old-1.zip" in run("export --state away --all games.zip")
    assert "kept as games.old-2.zip" in run("export --state away --all games.zip")
    assert Path("games.old-1.zip").read_bytes() == first
    assert "1 added" in run("import games.zip --state new")


@pytest.mark.parametrize(
    ("name", "filler", "status"),
    [
        ("games/000001.txt", b"\n", 2),
        ("order", b"ab\n", 2),
        ("people.jsonl", b"\n", 2),
        ("games/000001.txt", b"[],", 0),
        ("people.jsonl", b"[],", 0),
    ],
)
def test_a_small_zip_of_a_huge_file_takes_little_memory(run, name, filler, status):
    start = FOREIGN + b"#: fixes [" if name.startswith("games") else b"["
    Path("big.zip").write_bytes(
        zipped(GAME | {name: start + filler * (15 * 2**20 // len(filler)) + b"[]]\n"})
    )
    tracemalloc.start()
    said, (_, peak) = run("import big.zip --state new", status), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert ("over the limit of 200,000 lines" if status else "1 added") in said and peak < 110 * 2**20
