"""Which games `import` takes for the same, whatever the order of its paths, and after any kill."""

import json
import re
import shutil
import subprocess
import sys
from itertools import count, permutations
from pathlib import Path

import pytest

from tests.family import win, wins_shown
from tests.firmware.storage.folder_faults import file_of, files, set_aside
from tests.firmware.storage.kills import killed_after
from tests.firmware.storage.old_folders import old_folder, released
from tests.promises.release import PROMISES
from wizardtable.engine import Match
from wizardtable.firmware.storage import merge

FLYING = "game fireball/players Nova Bo/fireball Bo/raise 6"
CLOCK_ONLY = "game war/players Ann Bo/deck 56/minutes 15/mode clock"


def records(run, state):
    games = json.loads(run(f"history --json --state {state}"))
    return [run(f"export --state {state} --game {game['id']}") for game in games]


def contents(state):
    names = ("order", "settings.json", "people.jsonl")
    return files(Path(state)), [path.read_bytes() for name in names for path in Path(state).glob(name)]


@pytest.fixture
def two(run, device):
    """Two devices that have the same game."""
    one = device(FLYING, state=Path("one"))
    run("import one --state two")
    return one, device(state=Path("two"))


@pytest.mark.parametrize(
    ("source", "target"), [("old", "new"), ("new", "old"), ("other", "old"), ("old", "other")]
)
def test_two_wars_that_only_their_clocks_tell_apart_are_both_kept(run, device, source, target):
    old_folder([f"{CLOCK_ONLY}/#: clock 1200/winner Ann"], "old")
    old_folder([f"{CLOCK_ONLY}/#: clock 300/winner Ann"], "other")
    device(f"{CLOCK_ONLY}/winner Ann", state=Path("new")).daemon.close()
    assert "1 added, 0 there" in run(f"import {source} --state {target}")
    assert "0 added, 1 there" in run(f"import {source} --state {target}")


@pytest.mark.parametrize("renamer", [0, 1])
def test_a_new_name_and_more_moves_come_together(run, two, renamer):
    two[renamer].rename(0, "Ann")
    two[1 - renamer].press("left ok")
    two[0].daemon.close()
    said = run("import two --state one")
    assert ("Nova is now called Ann." if renamer else "0 added, 1 brought up to date") in said
    assert "0 added, 1 there" in run("import two --state one")
    players = two[0].restart().press("seat1 ok").restart().game["players"]
    assert [(player["name"], player["lives"]) for player in players] == [("Ann", 12), ("Bo", 20)]


def test_earlier_wins_follow_the_name_that_is_kept(run, device):
    one = device("game war/players Nova Bo/winner Nova", state=Path("one"))
    one.start_game(Match("fireball", ["Nova", "Bo"]), in_series=True)
    run("import one --state two")
    device(state=Path("two")).press("seat1 ok")
    one.rename(0, "Ann")
    one.step()
    one.daemon.close()
    run("import two --state one")
    assert one.restart().daemon.controller.current_game.wins == (1, 0)


@pytest.mark.parametrize(
    "imports", [["a.zip b.zip"], ["b.zip a.zip"], ["a.zip", "b.zip"], ["b.zip", "a.zip"]]
)
def test_the_clock_that_has_run_longer_is_kept(run, device, imports):
    table = device(CLOCK_ONLY, state=Path("one")).press("wait:11000 ok")
    run("export --state one --all a.zip")
    assert "14:49" in table.texts and "4:48" in table.press("ok wait:601000 ok").texts
    run("export --state one --all b.zip")
    for paths in imports:
        run(f"import {paths} --state new")
    assert "4:48" in device(state=Path("new")).texts and len(files(Path("new"))) == 1


def test_a_game_played_on_in_two_ways_is_kept_twice_and_never_more(run, two):
    one, two = two
    one.press("up").daemon.close()
    two.press("down").daemon.close()
    assert "differently in two places. Both are kept: ids 1 and 2." in run("import two --state one")
    assert "differently" in run("import one --state two")
    two.restart().press("ok").daemon.close()
    assert "0 added, 1 brought up to date, 1 there already" in run("import two --state one")
    assert "0 added" in run("import one --state two")
    assert sorted(records(run, "one")) == sorted(records(run, "two")) and len(records(run, "one")) == 2


@pytest.mark.parametrize("release", ["f18d2eb", "e85b490"])
def test_no_older_backup_of_a_folder_adds_to_it(run, device, release):
    old = sorted((PROMISES / release).glob("state/games/*"))
    device(state=released(release, "own")).press("seat1").daemon.close()
    before = files(Path("own")), run("history --state own"), run("people --state own")
    Path("then/games").mkdir(parents=True)
    for path in old:
        lines = path.read_bytes().splitlines(keepends=True)
        for end in (len(lines) - 1, len(lines)):
            Path("then/games", path.name).write_bytes(b"".join(lines[:end]))
            assert "0 added" in run("import then --state own")
    assert (files(Path("own")), run("history --state own"), run("people --state own")) == before


def test_a_first_release_game_is_known_by_a_uid_or_an_id_that_the_second_gave_it(run):
    war, fireball = f"{CLOCK_ONLY}/winner Ann", "game fireball/players Ann Bo/lives 20/fireball Bo"
    old_folder([war, fireball], "first")
    old_folder([war, f'{fireball}/#: uid "0123456789abcdef"/hit'], "given")
    old_folder([f"{CLOCK_ONLY}/winner Bo", f"{fireball}/hit/life Bo 1", fireball, war], "moved")
    assert "0 added, 2 there" in run("import first --state given")
    assert "0 added, 2 there" in run("import first --state moved")


def test_a_false_start_and_the_game_after_it_stay_two_games(run):
    old_folder([CLOCK_ONLY, CLOCK_ONLY, f"{CLOCK_ONLY}/winner Ann"], "old")
    assert "3 added" in run("import old --state new") and "0 added, 3 there" in run("import old --state new")


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8", "\r"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_games_own_file_brings_its_people_and_is_known_again(run, two, encoding, newline):
    two[1].put_in_seat(0, "Ann")
    two[0].daemon.close()
    Path("saved.txt").write_text(file_of(Path("two"), 1).read_text().rstrip(), encoding, newline=newline)
    assert "1 brought up to date" in run("import saved.txt --state one")
    assert "players Ann Bo" in run("export --state one")


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data.replace(b"raise", b"rxise")])
def test_a_backup_mends_a_damaged_game_and_the_damaged_file_is_kept(run, two, spoil):
    two[0].daemon.close()
    path = file_of(Path("one"), 1)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    run("import two --state one")
    assert two[0].restart().game["damage"] == 7 and "amaged" not in two[0].says
    assert set_aside(Path("one")) == [damaged]


def test_a_folder_with_a_newer_game_is_left_alone(run, two):
    two[0].daemon.close()
    path = file_of(Path("one"), 1)
    path.write_bytes(path.read_bytes().replace(b"format 5", b"format 6"))
    before = contents("one")
    assert "newer" in run("import two --state one", 2) and contents("one") == before


@pytest.fixture
def sources(run, two):
    two[0].press("up").begin("game war/players Cy Di").reopen(1).daemon.close()
    two[1].press("down")
    shutil.copy(PROMISES / "e85b490/backup.zip", ".")
    Path("typed.txt").write_text("game war\nplayers Ed Flo\n")
    return ["one", "two", "backup.zip", "typed.txt"]


def test_the_order_of_the_paths_does_not_matter(run, sources):
    results = []
    for number, paths in enumerate(permutations(sources)):
        assert "10 added" in run(f"import {' '.join(paths)} --state new-{number}")
        results.append(contents(f"new-{number}"))
    assert all(result == results[0] for result in results)


@pytest.mark.parametrize("target", [None, "one", PROMISES / "f18d2eb/state"], ids=["empty", "in use", "old"])
def test_an_import_that_is_killed_anywhere_and_run_again_gives_the_same(run, sources, target):
    def imported(name, kill_after):
        if target:
            shutil.copytree(target, name)
        with killed_after(kill_after) as kills:
            run(f"import {' '.join(sources)} --state {name}")
        if kills:
            run(f"import {' '.join(sources)} --state {name}")
        return contents(name), kills

    whole, _ = imported("whole", 10**6)
    for changes in count():
        result, kills = imported(f"killed-{changes}", changes)
        assert result == whole, changes
        if not kills:
            break
    assert changes > 20


@pytest.mark.parametrize("moves", ["winner Ann", "#: clock {}/winner Ann"], ids=["alike", "different"])
def test_four_times_the_games_take_four_times_the_comparisons(run, monkeypatch, moves):
    calls, leads_to = [], merge._leads_to
    monkeypatch.setattr(merge, "_leads_to", lambda *games: calls.append(1) or leads_to(*games))
    counts = []
    for games in (25, 100):
        for name, first in (("here", 0), ("there", games)):
            old_folder([f"{CLOCK_ONLY}/{moves.format(first + n)}" for n in range(games)], f"{name}-{games}")
        calls.clear()
        run(f"import there-{games} --state here-{games}")
        counts.append(len(calls))
    assert counts[1] == 4 * counts[0] > 0


@pytest.mark.posix
def test_a_terminal_is_shown_the_progress(tmp_path):
    in_a_terminal = [sys.executable, "-c", "import pty, sys; pty.spawn(sys.argv[1:])"]
    with_a_size = ["sh", "-c", 'stty cols 80 rows 24; "$@"', "sh"]
    words = ["import", PROMISES / "e85b490/backup.zip", "--state", tmp_path]
    command = [*in_a_terminal, *with_a_size, sys.executable, "-m", "wizardtable.firmware.cli", *words]
    shown = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout
    assert re.search(r"Reading: +0%.*Writing: +0%.*6 added", shown, re.DOTALL)


def test_typed_evenings_that_differ_only_in_their_titles_are_different_games(run):
    for day in ("Friday", "Saturday", "Sunday"):
        Path(f"{day}.txt").write_text(f"{day}\ngame fireball\nplayers Ann Bo\nwinner Ann\n")
    assert "3 added" in run("import Friday.txt Saturday.txt Sunday.txt --state new")
    Path("Sunday.txt").write_bytes(
        "\r\n Sunday \r\ngame fireball\r\nplayers Ann, Bo\r\nwinner Ann".encode("utf-16")
    )
    said = run("import Friday.txt Saturday.txt Sunday.txt --state new")
    assert "0 added, 3 there" in said and "Saturday.txt is skipped" in said
    assert "Ann: won 3 of 3 at Fireball" in run("people --state new")


def test_a_titled_record_that_the_last_release_imported_is_known_and_its_twin_is_added(run):
    record = "game fireball\nplayers Ann Bo\nlives 20\nwinner Ann\n"
    # As 511c909 stored it, with the uid that it derived.
    Path("old/games").mkdir(parents=True)
    Path("old/games/000001-2c242bb50f68021a.txt").write_text(
        f'# wizard-table format 4\n{record}#: uid "2c242bb50f68021a"\n'
    )
    for day, added in (("Friday", 0), ("Saturday", 1), ("Friday", 0), ("Saturday", 0)):
        Path("typed.txt").write_text(f"{day}\n{record}")
        assert f"{added} added" in run("import typed.txt --state old")


@pytest.mark.parametrize("release", ["f18d2eb", "e85b490"])
def test_what_the_upgrade_set_aside_adds_nothing_whole_or_file_by_file(run, device, release):
    table = device(state=released(release, "own")).press("seat1")
    table.rename(0, "Zed")
    table.daemon.close()
    before, aside = run("history --state own"), sorted(map(str, Path("own/before-upgrade-1/games").iterdir()))
    for paths in ("own/before-upgrade-1/games", " ".join(aside), *aside):
        assert "0 added" in run(f"import {paths} --state own"), paths
    assert run("history --state own") == before


def test_unrelated_folders_whose_first_games_were_set_up_alike_stay_two_series(run, device):
    for name, loser in (("one", "Nova"), ("two", "Luna")):
        table = device(state=old_folder([f"game fireball/players Nova Luna/lives 20/leave {loser}"], name))
        win(table.press("ok ok"), 1).daemon.close()
    for source, target in (("two", "one"), ("one", "two")):
        said = run(f"import {source} --state {target}")
        assert "2 added" in said and "differently" not in said
        games = json.loads(run(f"history --json --state {target}"))
        assert sorted(game["series"] for game in games) == [1, 1, 3, 3]
        assert "0 added" in run(f"import {source} --state {target}")
    assert run("people --state one") == run("people --state two")
    assert "Nova: won 3 of 4" in run("people --state one")


@pytest.mark.parametrize("is_old", [False, True])
def test_a_game_that_is_finished_on_two_devices_is_kept_twice_and_won_once(run, device, is_old):
    record = "game fireball/players Ann Bo/lives 20/fireball Bo/hit"
    one = device(state=old_folder([record], "one")) if is_old else device(record, state=Path("one"))
    run("import one --state two")
    two = win(device(state=Path("two")).press("seat1 ok"), 2)
    for table in (win(one, 1), two):
        table.daemon.close()
    for source, table in (("two", one), ("one", two)):
        run(f"import {source} --state {table.state}")
        assert wins_shown(table.restart()) == {"Ann": 0, "Bo": 1}
        games = json.loads(run(f"history --json --state {table.state}"))
        assert sorted((game["winners"], game["copy"]) for game in games) == [(["Ann"], True), (["Bo"], False)]
        assert "Copy: Ann" in table.menu("History").choose("Recent").says


@pytest.mark.parametrize("is_listed", [False, True], ids=["just now", "under the last release"])
def test_games_that_were_copied_in_by_hand_get_ids_of_their_own(run, device, is_listed):
    for name, players in (("one", "Ann Bo"), ("two", "Cy Di")):
        device(f"game fireball/players {players}/leave {players[-2:]}", state=Path(name)).press(
            "ok ok"
        ).daemon.close()
    shutil.copytree("two/games", "one/games", dirs_exist_ok=True)
    if is_listed:
        Path("one/order").write_text(Path("one/order").read_text() + Path("two/order").read_text())
        Path("one/format").unlink()
    for _ in range(2):
        games = json.loads(run("history --json --state one"))
        listed = sorted((game["id"], game["series"], game["players"][0]) for game in games)
        assert listed == [(1, 1, "Ann"), (2, 1, "Ann"), (3, 3, "Cy"), (4, 3, "Cy")]
        run("press --state one")
    assert len(files(Path("one"))) == 4


@pytest.mark.parametrize(("steps", "count"), [("", 1), ("down", 2)])
def test_a_conflicted_copy_is_read_and_backed_up_and_any_other_file_is_named(run, two, steps, count):
    two[0].press(steps).daemon.close()
    path = file_of(Path("one"), 1)
    shutil.copy(file_of(two[1].press("up").state, 1), path.with_stem(f"{path.stem} (conflicted copy)"))
    Path("one/games/shopping.txt").write_text("eggs")
    assert "shopping.txt is not a stored game" in run("history --state one")
    assert "shopping.txt is not a stored game" in run("export --state one --all all.zip")
    assert f"{count} added" in run("import all.zip --state new")
    assert two[0].restart().game["damage"] == (6 if steps else 8)
    assert len(files(Path("one"))) == count + 1 and "(conflicted" not in str(files(Path("one")))
