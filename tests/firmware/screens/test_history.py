import json
import os
from datetime import date

import pytest

from tests.family import names, win
from tests.firmware.storage import folder_faults
from tests.firmware.storage.folder_faults import everything, file_of, files
from tests.firmware.storage.old_folders import released
from wizardtable.engine import Match
from wizardtable.engine.amend import Round
from wizardtable.firmware.cli import main
from wizardtable.firmware.commands import run

GAMES = (
    "game fireball/players Ann Bo/lives 9/fireball Bo/raise 11/hit",
    "game fireball/players Cy Di/fireball Cy/raise 40/hit/undo/raise -30",
    'game war/players ANN "x\'); DROP TABLE--" Bo/winner Ann Bo',
)
LISTED = [
    {"id": 1, "game": "fireball", "players": ["Ann", "Bo"], "winners": ["Ann"], "finished": True},
    {"id": 2, "game": "fireball", "players": ["Cy", "Di"], "winners": [], "finished": False},
    {
        "id": 3,
        "game": "war",
        "players": ["Ann", "x'); DROP TABLE--", "Bo"],
        "winners": ["Ann", "Bo"],
        "finished": True,
    },
]
LISTED = [
    game
    | {
        "damaged": False,
        "number": game["id"],
        "series": game["id"],
        "places": places,
        "scored": game["winners"],
        "copy": False,
        "day": None,
    }
    for game, places in zip(LISTED, ([1, 2], [None, None], [1, 3, 1]), strict=True)
]


@pytest.fixture
def table(device, tmp_path):
    for record in GAMES[:-1]:
        device(record, state=tmp_path).daemon.close()
    return device(GAMES[-1], state=tmp_path)


@pytest.fixture
def history(tmp_path, capsys):
    def read():
        assert main(["history", "--state", str(tmp_path), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return read


def test_games_are_listed_in_the_order_played_whatever_their_dates(table, history):
    os.utime(file_of(table.state, 3), (0, 0))
    assert history() == LISTED
    table.press("b")
    assert history()[-1]["winners"] == []


def test_export_prints_one_game(table, capsys):
    assert main(["export", "--state", str(table.state), "--game", "1"]) == 0
    assert capsys.readouterr().out == GAMES[0].replace("/", "\n") + "\n"
    assert main(["export", "--state", str(table.state), "--game", "9"]) == 2
    assert "id 9" in capsys.readouterr().err


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"not an index" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.unlink() or path.mkdir(),
    ],
)
def test_a_lost_or_damaged_index_is_rebuilt(table, history, spoil):
    history()
    spoil(table.state / "history.cache")
    assert history() == LISTED


def test_the_hall_of_fame_counts_wins_by_person_and_only_fireballs_that_stand(table):
    table.menu("History").choose("Hall of fame")
    assert "Ann: 2 wins Bo: 1 win" in table.texts
    assert "12, at Bo in game #1" in table.press("right").texts


def test_an_unfinished_game_reopens_and_is_the_one_at_power_on(table, history):
    table.menu("History").choose("Recent games").choose("Fireball: Cy").press("ok ok ok").restart()
    assert table.read_numbers() == [9, 20]
    assert [entry["id"] for entry in history()] == [1, 3, 2]


def test_a_finished_game_reopens_so_that_a_wrong_ending_can_be_undone(table, history):
    table.menu("History").choose("Recent games").choose("Fireball: Ann").press("ok ok b")
    assert table.game["damage"] == 12 and history()[-1] == LISTED[0] | {
        "winners": [],
        "scored": [],
        "finished": False,
        "places": [None, None],
    }


def test_clearing_asks_first_and_keeps_the_game_on_the_table(table, history):
    table.menu("History").choose("Clear history").press("ok " * 8)
    assert history() == LISTED
    assert "History cleared" in table.choose("Yes").texts
    assert history() == [LISTED[-1] | {"number": 1}] and table.restart().game["game"] == "war"


def look_at(table, row):
    return table.menu("History").choose("Recent games").choose(row)


def test_deleting_a_game_asks_first_and_takes_its_win_from_the_hall_of_fame(table, history):
    assert "Delete game #1?" in look_at(table, "Fireball: Ann").press("a").texts
    assert table.press("ok").says.startswith("#1 Fireball") and history() == LISTED
    assert "Game deleted" in table.press("a").choose("Yes").texts
    assert "Ann: 1 win Bo: 1 win" in table.choose("Hall of fame").texts
    assert [game["id"] for game in history()] == [2, 3] and table.restart().game["game"] == "war"


def test_the_game_on_the_table_is_not_deleted(table, history):
    assert "Start a new game first" in look_at(table, "War").press("a").texts and history() == LISTED


def test_a_deleted_games_id_is_not_used_again_but_its_number_is(table, history, capsys):
    look_at(table.reopen(1), "War").press("a").choose("Yes").restart().begin("game war/players Ed Flo")
    assert [(game["id"], game["number"]) for game in history()] == [(2, 2), (1, 1), (4, 3)]
    for line in ("history", "export --game 4", "export --number 3"):
        assert main([*line.split(), "--state", str(table.state)]) == 0
    out = capsys.readouterr().out
    assert "   3  Wizard's War  Ed, Flo: unfinished (id 4)\n" in out and out.count("players Ed Flo") == 2


def test_a_series_lasts_through_a_rename_a_restart_and_the_loss_of_its_first_game(table, history):
    def follow():
        table.start_game(Match("war", ["Ed", "Flo"]), in_series=True)

    follow()
    table.rename(0, "Zed")
    table.restart()
    follow()
    table.begin("game war/players Ed Flo")
    assert {game["id"]: game["series"] for game in history()} == {1: 1, 2: 2, 3: 3, 4: 3, 5: 3, 6: 6}
    look_at(table, "War: Ann, Bo").press("a").choose("Yes")
    assert {game["id"]: game["series"] for game in history()} == {1: 1, 2: 2, 4: 4, 5: 4, 6: 6}


def test_the_feat_follows_a_mend(table):
    table.reopen(1)
    for damage in (30, 4):
        table.play(Round(1, "hit", 0, damage).as_move())
    assert table.restart().scores == [5, 9]
    entry = folder_faults.history(table.state)[-1]
    assert (entry.id, entry.feat, entry.feat_seat, entry.finished) == (1, 4, 0, False)


def test_looking_at_an_old_game_changes_nothing_and_every_game_is_in_reach(device, tmp_path):
    table = device("game fireball/players Ann Bo/lives 1/fireball Bo/hit", state=tmp_path)
    for _ in range(35):
        table.begin("game war/players Cy Dev")
    before = files(tmp_path)
    assert "▶ War: Cy, Dev" in table.press("a right").menu("History").choose("Recent games").texts
    assert {"▶ Fireball: Ann won", "#1"} <= set(table.press("right right right right").texts)
    assert {"▶ Ann won", "2nd Bo", "Bo hit for 1 → ☠"} <= set(table.press("ok").texts)
    assert table.press("ok b b b").game["game"] == "war"
    assert files(tmp_path)[min(before)] == before[min(before)] and files(tmp_path).keys() == before.keys()


def test_an_evenings_rows_say_who_won_and_the_heading_has_the_day(device, history, tmp_path, monkeypatch):
    table, today = device("game fireball/players Ann Dee Eve/winner Dee", state=tmp_path), [None]
    monkeypatch.setattr(table.daemon.recorder, "_today", lambda: today[0])
    table.press("ok ok")
    # The network comes up in the middle of the second game.
    today[0] = date(2026, 12, 31)
    win(table, 3).menu("History").choose("Recent")
    assert table.texts[:5] == ["2026-12-31", "▶ Fireball: Eve won", "#2", "Fireball: Dee won", "#1"]
    assert table.press("down").texts[0] == "Recent games"
    assert [game["day"] for game in history()] == [None, "2026-12-31"]


def test_a_pi_knows_the_day_only_once_its_clock_is_synchronised(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "_SYNCHRONISED", tmp_path / "synchronized")
    assert run._today() is None
    (tmp_path / "synchronized").touch()
    assert abs(run._today() - date.today()).days <= 1


@pytest.mark.parametrize("between", [lambda table: table, lambda table: table.restart()])
def test_one_b_drops_a_rematch_with_no_move_and_keeps_its_table(device, history, tmp_path, between):
    table = device("game fireball/players Ann Bo/chairs 1 3/winner Bo", state=tmp_path).press("ok seat5 ok")
    assert "Rematch called off" in between(table).press("b").texts
    assert [game["id"] for game in history()] == [1] and table.restart().game["winners"] == ["Bo"]
    assert names(table.press("ok ok")) == ["Ann", "Bo", "Pip"]


@pytest.mark.parametrize(
    ("record", "steps"),
    [
        ("game fireball/players Ann Bo/winner Bo", "ok ok seat1 b"),
        ("game war/players Ann Bo/mode clock/winner Bo", "ok ok wait:90000"),
        ("game fireball/players Ann Bo/fireball Bo", "choose:Menu choose:'New game' " + "ok " * 6),
    ],
    ids=["it had a move", "its clock has run", "the last game was not over"],
)
def test_b_drops_no_other_game(device, history, tmp_path, record, steps):
    assert (
        "Nothing to undo" in device(record, state=tmp_path).press(f"{steps} b").texts and len(history()) == 2
    )


def test_b_does_not_drop_a_rematch_that_has_lost_its_moves(device, history, tmp_path):
    table = device("game fireball/players Ann Bo/winner Bo", state=tmp_path).press("ok ok seat1 ok")
    table.daemon.close()
    file_of(tmp_path, 2).write_bytes(file_of(tmp_path, 2).read_bytes().replace(b"fireball Ann", b"fxreball"))
    assert "Nothing to undo" in table.restart().press("b").texts and len(history()) == 2


def test_clearing_takes_what_the_upgrade_set_aside_too(device, tmp_path):
    table = device(state=released("e85b490", tmp_path / "old"))
    table.menu("History").choose("Clear history").choose("Yes")
    games = [data for data in everything(table.state).values() if b"\nplayers " in data]
    assert len(games) == 1 and len(files(table.state)) == 1
