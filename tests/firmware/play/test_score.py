"""The running score is counted from the series' games."""

import errno
import json
import os
import re
import shutil
import threading
from pathlib import Path

import pytest

from tests.family import (
    TWO,
    delete,
    go_on_with,
    open_box,
    phone,
    pick,
    rename,
    save_name,
    spell,
    win,
    wins_shown,
)
from tests.firmware.storage.folder_faults import files
from tests.firmware.storage.old_folders import old_folder
from wizardtable.engine import replay
from wizardtable.firmware.storage import disk
from wizardtable.firmware.web.share.standings import Standings, take_snapshot
from wizardtable.firmware.worker import Worker

NOVA_WON = "game fireball/players Nova Bo/lives 8 20/winner Nova"


def series(device, *winners):
    """Ann and Bo play a game for each chair given."""
    table = win(device(TWO), winners[0])
    for chair in winners[1:]:
        win(table.press("ok ok"), chair)
    return table


def hall_of_fame(table):
    says = table.menu("History").choose("Hall of fame").says
    table.press("b b b")
    return says


def players_in_history(run, table):
    return [game["players"] for game in json.loads(run(f"history --state {table.state} --json"))]


def test_a_rename_keeps_wins_and_handicap_and_changes_no_game_file(device, run):
    table = win(device(NOVA_WON).press("ok ok"), 1)
    before = files(table.state)
    assert "Nova: 2 games, 2 wins" in table.press("ok a left ok").texts
    rename(table.press("b"), 1, "Ann").press("b")
    assert files(table.state) == before
    assert table.press("ok").scores == [8, 20] and players_in_history(run, table) == [["Ann", "Bo"]] * 3
    assert wins_shown(win(table.restart(), 2)) == {"Ann": 2, "Bo": 1}
    assert "Ann: 2 wins" in hall_of_fame(table) and "Nova" not in hall_of_fame(table)
    assert "players Ann Bo" in run(f"export --state {table.state} --game 1")


def test_somebody_else_starts_without_wins_or_a_handicap(device):
    table = spell(device(NOVA_WON).press("ok"), 1, "Ann").press("b ok")
    assert table.scores == [20, 20] and wins_shown(win(table, 2)) == {"Ann": 0, "Bo": 1}
    assert "Nova: 1 win" in hall_of_fame(table)


def test_somebody_with_no_wins_who_is_renamed_gets_the_win_of_a_mended_game(device):
    table = device("game fireball/players Ann Cy/winner Ann")
    rename(table.press("ok a left"), 2, "Cyrus").press("b ok")
    win(go_on_with(win(table, 2), 1).press("b"), 2)
    assert wins_shown(table) == {"Ann": 0, "Cyrus": 2}


def test_a_rename_in_a_long_series_survives_a_kill(device, monkeypatch, tmp_path):
    table = device(TWO + "winner Ann")
    for number in range(199):
        table.start_game(replay(f"game war\nplayers Ann Bo\nwinner {'Ann' if number < 69 else 'Bo'}"), True)
    table.daemon.store.syncer.wait()
    # No other thread gets to run before the kill.
    with monkeypatch.context() as killed:
        killed.setattr(Worker, "submit", lambda *args, **kwargs: None)
        table.rename(0, "Zed")
        table.press("ok ok seat2")
        state = shutil.copytree(table.state, tmp_path / "killed")
    assert wins_shown(device(state=state).menu("End this game").press("ok")) == {"Zed": 70, "Bo": 131}


@pytest.mark.parametrize(("act", "wins"), [("seat", 0), ("rename", 1)])
@pytest.mark.parametrize("opened", ["before", "during"])
def test_a_name_that_is_saved_during_the_rematch(device, opened, act, wins):
    table = device(NOVA_WON)
    boxes = {"before": open_box(table, 1), "during": open_box(table.press("ok ok"), 1)}
    save_name(table, boxes[opened], "Dee", act)
    assert wins_shown(win(table, 2)) == {"Dee": wins, "Bo": 1} == wins_shown(table.restart())


def test_a_name_that_has_played_brings_its_own_wins_back(device):
    table = series(device, 1, 1)
    phone(table, 1, "Eve")
    win(table.press("ok ok"), 1).press("ok ok")
    assert phone(table, 1, "ann") == {"problem": ""}
    assert wins_shown(win(table, 2)) == {"Ann": 2, "Bo": 1}
    pick(table.press("ok"), 1, "Eve").press("ok")
    assert wins_shown(win(table, 2)) == {"Eve": 1, "Bo": 2}


def test_somebody_who_left_finds_their_name_in_the_list(device):
    table = device("game fireball/players Ann Bo Cy/chairs 1 2 3/winner Cy").press("ok a right seat3 ok ok")
    pick(win(table, 1).restart().press("ok seat6"), 6, "Cy").press("ok")
    assert wins_shown(win(table, 6)) == {"Ann": 1, "Bo": 0, "Cy": 2}


def test_correcting_an_earlier_game_corrects_the_score(device):
    table = go_on_with(series(device, 1).press("ok ok"), 1)
    win(table.press("b b"), 2)
    assert wins_shown(win(go_on_with(table, 2), 2)) == {"Bo": 2, "Ann": 0}


def test_a_rematch_of_an_earlier_game_counts_the_later_ones(device):
    table = go_on_with(series(device, 1, 2, 2), 1)
    assert wins_shown(table) == {"Ann": 1, "Bo": 2} == wins_shown(table.restart())
    assert wins_shown(win(table.press("ok ok"), 1)) == {"Ann": 2, "Bo": 2}


def test_deleting_a_game_lowers_the_score(device):
    table = series(device, 1, 1, 2)
    assert wins_shown(delete(table, 1)) == {"Ann": 1, "Bo": 1} == wins_shown(table.restart())
    table.menu("History").choose("Clear history").press("down ok b b")
    assert wins_shown(table) == {"Ann": 0, "Bo": 1}


def test_new_game_keeps_the_score(device):
    table = series(device, 1, 1).menu("New game").press("right").start().press("seat2").menu("End this game")
    assert table.press("ok").game["game"] == "war" and wins_shown(table) == {"Ann": 2, "Bo": 1}


def test_wins_from_0_starts_the_count_afresh(device):
    table = series(device, 1, 1).press("ok").menu("Wins from 0")
    assert "Wins start from 0" in table.texts
    assert wins_shown(win(table.press("ok"), 2)) == {"Ann": 0, "Bo": 1} == wins_shown(table.restart())


@pytest.mark.parametrize("game", ["fireball", "war"])
def test_ending_a_game_in_which_nothing_happened_gives_nobody_a_win(device, run, game):
    table = device(f"game {game}/players Ann Bo").menu("End this game")
    assert "no win counts" in table.says
    for shown in (
        table.press("ok").says,
        table.restart().says,
        str(Standings().describe(take_snapshot(table.daemon))),
    ):
        assert "Nobody played, so nobody wins" in shown and not re.search("wins!|share|trophy|Won", shown)
    assert "Won" not in table.press("a right").says
    assert "▶ Nobody played" in table.press("b").menu("History").choose("Recent").press("ok").texts
    table.press("b b b b")
    assert "Nobody has won yet" in hall_of_fame(table)
    assert "ended before play" in run(f"history --state {table.state}")
    (listed,) = json.loads(run(f"history --state {table.state} --json"))
    assert (listed["winners"], listed["scored"]) == (["Ann", "Bo"], [])
    table.press("b seat2 ok" if game == "fireball" else "b seat1").menu("End this game").press("ok")
    assert wins_shown(table) == {"Ann": 1, "Bo": 0}


def test_a_clock_only_game_and_a_stored_one_count_as_before(device):
    table = device("game war/players Ann Bo/mode clock").menu("End this game").press("seat2 ok")
    assert wins_shown(table) == {"Ann": 0, "Bo": 1}
    assert wins_shown(device("game war/players Ann Bo/winner Ann Bo")) == {"Ann": 1, "Bo": 1}


def test_ending_a_fireball_gives_the_win_to_the_most_lives(device):
    table = device("game fireball/players Ann Bo Cy/lives 9 5 9/fireball Bo")
    assert "Finish this round first" in table.menu("End this game").texts
    assert "Who won? | These 2" in table.press("b ok").menu("End this game").says
    assert table.press("ok").moves[-1] == "winner Ann Cy" and "Won: Ann, Cy" in table.press("a right").says
    assert "Undone: the ending" in table.press("b b").texts and table.game["phase"] == "calm"


def test_the_hall_of_fame_shows_every_name(device):
    table = device(TWO)
    for number in range(15):
        table.begin(f"game war/players W{number} Bo/winner W{number}")
    table.menu("History").choose("Hall of fame")
    says = " ".join(table.press("right").says for _ in range(5))
    assert all(f"W{number}: 1 win" in says for number in range(15))


def test_on_a_full_disk_a_rename_is_saved_once_there_is_room(device, run, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = series(device, 1, 1)
    with monkeypatch.context() as full:
        full.setattr(os, "write", refuse)
        phone(table, 1, "Zed", "rename")
        assert wins_shown(table.press("wait:5000")) == {"Zed": 2, "Bo": 0} and "Not saved" in table.texts
    table.press("wait:5000")
    assert players_in_history(run, table) == [["Zed", "Bo"]] * 2


def test_the_main_thread_reads_no_other_game(device, monkeypatch):
    table = device(TWO).begin(TWO + "winner Ann")
    win(win(table.press("ok ok"), 1).press("ok ok"), 2)
    reads, read_file = set(), disk.read_file

    def spy(path, *limit):
        if path.parent.name == "games":
            reads.add((int(path.name[:6]), threading.current_thread() is threading.main_thread()))
        return read_file(path, *limit)

    monkeypatch.setattr(disk, "read_file", spy)
    phone(table.restart(), 1, "Zed", "rename")
    assert wins_shown(table) == {"Zed": 2, "Bo": 1}
    assert reads == {(1, False), (2, False), (3, False), (4, False), (4, True)}


def old_game(number, winner, wins):
    series = f'#: series "{1:016}"/#: wins {json.dumps(wins)}/' if number > 1 else ""
    return f'{series}#: uid "{number:016}"/{TWO}lives 20/leave {"Bo" if winner == "Ann" else "Ann"}'


OLD_SERIES = {
    1: old_game(1, "Ann", {}),
    2: old_game(2, "Ann", {"ann": 1}),
    3: old_game(3, "Bo", {"ann": 2}),
    4: old_game(4, "Ann", {"ann": 2, "bo": 1}),
}


@pytest.mark.parametrize("kept", [(1, 2, 3, 4), (3, 4), (1, 4), (4,)])
def test_an_old_series_keeps_its_score_even_if_games_were_cleared(device, run, kept):
    table = device(state=old_folder({number: OLD_SERIES[number] for number in kept}))
    assert wins_shown(table) == {"Ann": 3, "Bo": 1}
    phone(table, 1, "Zed", "rename")
    assert wins_shown(win(table.press("ok ok"), 2).restart()) == {"Zed": 3, "Bo": 2}
    assert wins_shown(delete(table, len(kept))) == {"Zed": 2, "Bo": 2}
    table.daemon.close()
    run(f"import {old_folder([TWO + 'lives 5'], 'another')} --state {table.state}")
    assert wins_shown(device(state=table.state)) == {"Zed": 2, "Bo": 2}


@pytest.mark.parametrize("restored", [(1,), (1, 2), (1, 2, 3, 4)])
def test_importing_the_games_that_were_cleared_counts_none_twice(device, run, restored):
    state = old_folder({number: OLD_SERIES[number] for number in (3, 4)})
    run(f"press --state {state}")
    run(f"import {old_folder({number: OLD_SERIES[number] for number in restored}, 'backup')} --state {state}")
    table = device(state=state)
    assert wins_shown(table) == {"Ann": 3, "Bo": 1}
    assert wins_shown(win(table.press("ok ok"), 2).restart()) == {"Ann": 3, "Bo": 2}


def as_format_4(games, name="old"):
    """As 511c909 left them, with an opening score that counts a win twice."""
    Path(name, "games").mkdir(parents=True)
    for number, game in games.items():
        text = f'# wizard-table format 4/{game}/#: opening {{"ann": 1}}/'.replace("/", "\n")
        Path(name, f"games/{number:06}-{number:016}.txt").write_text(text)
    return Path(name)


@pytest.mark.parametrize("store", [old_folder, as_format_4])
@pytest.mark.parametrize(
    ("first", "wins"),
    [
        (OLD_SERIES[1] + "/undo/leave Ann", {"Ann": 1, "Bo": 1}),
        (OLD_SERIES[1] + "/undo", {"Ann": 1, "Bo": 0}),
        (OLD_SERIES[1].replace("Ann", "Kit"), {"Ann": 1, "Bo": 0}),
    ],
    ids=["corrected", "undone", "renamed"],
)
def test_an_old_win_that_has_changed_is_not_missing(device, run, store, first, wins):
    assert wins_shown(device(state=store({1: first, 2: OLD_SERIES[2]}))) == wins


def test_an_old_score_waits_for_somebody_whose_games_are_all_gone(device, run):
    table = device(state=old_folder({3: old_game(3, "Bo", {"cy": 2})}))
    assert wins_shown(win(spell(table.press("ok"), 1, "Cy").press("b ok"), 1)) == {"Cy": 3, "Bo": 1}


@pytest.fixture
def first_game_came_last(device, run, tmp_path):
    """Ann won the first two games of three. The first was imported after the others, so it is game 3."""
    table, state = series(device, 1, 1, 2), tmp_path / "another"
    table.daemon.store.syncer.wait()
    whole = shutil.copytree(table.state, tmp_path / "whole")
    delete(table, 1).daemon.close()
    run(f"import {table.state} --state {state}")
    run(f"import {whole} --state {state}")
    return device(state=state)


def test_a_first_game_that_was_imported_last_hides_none_from_a_rematch(first_game_came_last):
    table = win(first_game_came_last.press("ok ok"), 2)
    assert wins_shown(table.restart()) == {"Ann": 2, "Bo": 2}
    assert wins_shown(delete(table, 3).restart()) == {"Ann": 1, "Bo": 2}


def test_a_first_game_that_was_imported_last_shows_its_whole_series(first_game_came_last):
    assert wins_shown(go_on_with(first_game_came_last, 3)) == {"Ann": 2, "Bo": 1}
