"""The running score is counted from the series' games."""

import errno
import json
import os
import shutil
import threading

import pytest

from tests.family import TWO, delete, go_on_with, names, open_box, phone, save_name, spell, win, wins_shown
from tests.firmware.storage.old_folders import old_folder
from wizardtable.firmware.storage import disk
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


def test_the_same_player_keeps_wins_and_handicap_and_renames_the_earlier_games(device, run):
    table = win(device(NOVA_WON).press("ok ok"), 1)
    assert "Nova → Ann" in spell(table.press("ok"), 1, "Ann").says
    table.choose("The same player").press("b ok")
    assert table.scores == [8, 20] and players_in_history(run, table) == [["Ann", "Bo"]] * 3
    assert wins_shown(win(table.restart(), 2)) == {"Ann": 2, "Bo": 1}
    assert "Ann: 2 wins" in hall_of_fame(table) and "Nova" not in hall_of_fame(table)
    assert not list(table.state.glob("games/*damaged*"))


def test_somebody_new_starts_without_wins_or_a_handicap(device):
    table = spell(device(NOVA_WON).press("ok"), 1, "Ann").choose("Somebody new").press("b ok")
    assert table.scores == [20, 20] and wins_shown(win(table, 2)) == {"Ann": 0, "Bo": 1}
    assert "Nova: 1 win" in hall_of_fame(table)


def test_b_at_the_question_goes_back_to_the_name_and_changes_nothing(device):
    table = spell(device(NOVA_WON).press("ok"), 1, "Ann").press("b")
    assert "Ann_" in table.texts and names(table.press("b b b b b ok")) == ["Nova", "Bo"]


def test_a_rename_that_a_kill_cut_short_is_finished_once(device, run, monkeypatch):
    table = series(device, 1, 1).press("ok ok")
    # The kill comes before any other thread has run, so only the game in play is renamed.
    with monkeypatch.context() as killed:
        killed.setattr(Worker, "submit", lambda *args, **kwargs: None)
        table.rename(0, "Zed")
    assert players_in_history(run, table) == [["Ann", "Bo"], ["Ann", "Bo"], ["Zed", "Bo"]]
    assert wins_shown(win(table.restart(), 2)) == {"Zed": 2, "Bo": 1}
    phone(table, 2, "Ann", same=False)
    assert wins_shown(win(table.press("ok ok"), 2).reopen(3)) == {"Zed": 2, "Bo": 1}
    assert players_in_history(run, table)[-2] == ["Zed", "Ann"]


def test_nobody_is_asked_without_wins_or_for_a_new_series(device):
    assert names(spell(device(NOVA_WON).press("ok"), 2, "Cy").press("b ok")) == ["Nova", "Cy"]
    table = spell(device(NOVA_WON).menu("New game"), 1, "Ann").press("b").start()
    assert names(table) == ["Ann", "Bo"] and "Nova: 1 win" in hall_of_fame(table)


@pytest.mark.parametrize(
    ("opened", "answer", "wins"),
    [("before", False, 0), ("before", True, 1), ("during", True, 1), ("during", False, 0)],
)
def test_a_name_that_is_saved_during_the_rematch(device, opened, answer, wins):
    table = device(NOVA_WON)
    boxes = {"before": open_box(table, 1), "during": open_box(table.press("ok ok"), 1)}
    assert "Nova has 1 win" in save_name(table, boxes[opened], "Dee")["question"]
    assert names(table) == ["Nova", "Bo"]
    save_name(table, boxes[opened], "Dee", same=answer)
    assert wins_shown(win(table, 2)) == {"Dee": wins, "Bo": 1} == wins_shown(table.restart())


def test_a_name_that_has_played_brings_its_own_wins_back(device):
    table = series(device, 1, 1)
    phone(table, 1, "Eve", same=False)
    win(table.press("ok ok"), 1).press("ok ok")
    assert phone(table, 1, "ann") == {"problem": ""}
    assert wins_shown(win(table, 2)) == {"ann": 2, "Bo": 1}
    table.press("ok a left ok").choose("Eve").press("b ok")
    assert wins_shown(win(table, 2)) == {"Eve": 1, "Bo": 2}


def test_somebody_who_left_finds_their_name_in_the_list(device):
    table = device("game fireball/players Ann Bo Cy/chairs 1 2 3/winner Cy").press("ok a right seat3 ok ok")
    win(table, 1).restart().press("ok seat6 a left seat6 ok").choose("Cy").press("b ok")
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


def test_new_game_inside_a_rematchs_set_up_starts_the_count_afresh(device):
    table = series(device, 1, 1).press("ok").menu("New game")
    assert "Wins start from 0" in table.texts
    assert wins_shown(win(table.press("ok"), 2)) == {"Ann": 0, "Bo": 1} == wins_shown(table.restart())


@pytest.mark.parametrize("game", ["fireball", "war"])
def test_ending_a_game_in_which_nothing_happened_gives_nobody_a_win(device, run, game):
    table = device(f"game {game}/players Ann Bo").menu("End this game")
    assert "no win counts" in table.says
    assert wins_shown(table.press("ok")) == {"Ann": 0, "Bo": 0} == wins_shown(table.restart())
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
    assert "Land the fireball first" in table.menu("End this game").texts
    assert "Most lives wins: Ann and Cy" in table.press("b ok").menu("End this game").says
    assert table.press("ok").moves[-1] == "winner Ann Cy" and "Won: Ann, Cy" in table.press("a right").says
    assert "Undone: the ending" in table.press("b b").texts and table.game["phase"] == "calm"


def test_the_hall_of_fame_shows_every_name(device):
    table = device(TWO)
    for number in range(15):
        table.begin(f"game war/players W{number} Bo/winner W{number}")
    table.menu("History").choose("Hall of fame")
    says = " ".join(table.press("right").says for _ in range(5))
    assert all(f"W{number}: 1 win" in says for number in range(15))


def test_on_a_full_disk_a_rename_reaches_the_earlier_games_once_there_is_room(device, run, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = series(device, 1, 1)
    with monkeypatch.context() as full:
        full.setattr(os, "write", refuse)
        phone(table, 1, "Zed", same=True)
        assert wins_shown(table.press("wait:5000")) == {"Zed": 2, "Bo": 0} and "Not saved" in table.texts
    table.press("wait:5000")
    assert players_in_history(run, table) == [["Zed", "Bo"]] * 2


def test_the_main_thread_reads_no_other_game_and_nothing_older_than_the_series_is_read(device, monkeypatch):
    table = device(TWO).begin(TWO + "winner Ann")
    win(win(table.press("ok ok"), 1).press("ok ok"), 2)
    reads, read_file = set(), disk.read_file

    def spy(path, limit):
        if path.parent.name == "games":
            reads.add((int(path.name[:6]), threading.current_thread() is threading.main_thread()))
        return read_file(path, limit)

    monkeypatch.setattr(disk, "read_file", spy)
    phone(table.restart(), 1, "Zed", same=True)
    assert wins_shown(table) == {"Zed": 2, "Bo": 1}
    assert reads == {(2, False), (3, False), (4, False), (4, True)}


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
    phone(table, 1, "Zed", same=True)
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


@pytest.fixture
def first_game_came_last(device, run, tmp_path):
    """Ann won the first two games of three. The first was imported after the others, so it is game 3."""
    table, state = series(device, 1, 1, 2), tmp_path / "another"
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
