"""The list of people: on the device, in the `people` command, and from one device to another."""

import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest

from tests.family import (
    TWO,
    delete,
    names,
    open_box,
    phone,
    rename,
    save_name,
    somebody_else,
    spell,
    type_name,
    win,
    wins_shown,
)
from tests.firmware.storage.old_folders import old_folder
from wizardtable.engine.games import GAMES


def people(run, state="home"):
    return {
        one["name"]: (one["games"], one["wins"]) for one in json.loads(run(f"people --json --state {state}"))
    }


@pytest.fixture
def home(device, run):
    """Ann beat Bo at Fireball. Then Annie took her chair, and beat him at War."""
    table = device(TWO + "winner Ann", state=Path("home"))
    spell(table.menu("New game").press("right"), 1, "Annie").press("b").start()
    return table.press("seat1").menu("End this game").press("ok wait:2100")


def test_the_menu_and_the_command_list_games_and_wins_at_each_game(home, run):
    assert home.menu("People").texts[1:7] == ["▶ Annie", "1🏆", "Bo", "0🏆", "Ann", "1🏆"]
    assert home.choose("Annie").texts[2:6] == ["Fireball", "0🏆 of 0", "War", "1🏆 of 1"]
    assert json.loads(run("people --json --state home"))[2] == {
        "name": "Bo",
        "games": 2,
        "wins": 0,
        "by_game": {game: {"games": int(game in ("fireball", "war")), "wins": 0} for game in GAMES},
    }
    assert "Bo: won 0 of 1 at Fireball, 0 of 1 at Wizard's War\n" in run("people --state home")


def test_a_join_asks_once_and_can_be_parted_again(home, run):
    assert "One person?" in type_name(home.menu("People").choose("Annie").choose("Rename"), "Ann").texts
    assert "Ann_" in home.press("b").texts and len(people(run)) == 3
    home.press("a ok b b b")
    assert wins_shown(home.restart()) == {"Ann": 2, "Bo": 0} and people(run) == {"Ann": (2, 2), "Bo": (2, 0)}
    home.menu("People").choose("Ann").choose("Part from Annie").press("ok b b b")
    assert wins_shown(home) == {"Annie": 1, "Bo": 0} and people(run)["Ann"] == (1, 1)


def test_two_who_have_played_each_other_or_sit_together_are_never_joined(home, run):
    assert "That name is taken" in rename(home.menu("Names"), 1, "Bo").texts
    spell(home.restart().press("ok"), 2, "Ann").press("b")
    assert "has that name" in phone(home, 1, "Ann", "join")["problem"]
    home.daemon.close()
    assert "played in the same game" in run("people --state home --rename Ann Bo --join", 2)
    assert len(people(run)) == 3


def test_the_command_renames_and_joins_only_when_told_to(home, run):
    assert "stop it first" in run("people --state home --rename Ann Zed", 2)
    home.daemon.close()
    assert "add --join" in run("people --state home --rename annie Ann", 2)
    assert "Nobody in home is called" in run("people --state home --rename Cy Di", 2)
    assert "double quote" in run('people --state home --rename Ann a"b', 2)
    run("people --state home --rename annie Ann --join")
    run("people --state home --rename Ann Zoë")
    assert wins_shown(home.restart()) == {"Zoë": 2, "Bo": 0} and names(home.press("ok ok")) == ["Zoë", "Bo"]


def test_names_in_a_games_menu_corrects_who_is_playing(home, run):
    somebody_else(home.menu("Names"), 1)
    assert home.texts[1:5] == ["▶ Spell a new name", "Annie", "Bo", "Ann"]
    assert "Names swapped" in home.choose("Bo").texts
    assert people(run) == {"Ann": (1, 1), "Annie": (1, 0), "Bo": (2, 1)}
    assert names(home.restart().press("ok ok")) == ["Bo", "Annie"]


def test_a_name_that_never_played_is_gone_once_it_is_replaced(device, run):
    table = device(state=Path("home"))
    for typed in ("Anm", "ann", "Ann"):
        assert "Spell a new name" in table.press("a left ok").says
        spell(table.press("b b"), 1, typed).press("b")
    assert people(run) == {"Ann": (0, 0)} and names(table.start()) == ["Ann", "Luna"]


def test_a_page_renames_nobody_but_whom_it_showed(home):
    box = open_box(home, 1)
    phone(home, 1, "Cy")
    assert save_name(home, box, "Di", "rename") == {"problem": "Somebody else sits there now."}


@pytest.mark.parametrize(
    "spoil",
    [
        Path.unlink,
        lambda path: path.write_bytes(bytes(300)),
        lambda path: path.write_bytes(path.read_bytes()[:150]),
        lambda path: path.write_text(
            '[1]\n{"id": 3}\n{"id": [], "name": "Cy", "handicaps": {"war": "x"}, "joined": 1}\n'
        ),
    ],
)
def test_a_lost_list_is_made_again_from_the_games(home, run, spoil):
    before = people(run)
    home.daemon.close()
    spoil(Path("home/people.jsonl"))
    assert people(run) == before
    assert wins_shown(win(home.restart().menu("New game").press("right").start(), 1)) == {"Annie": 2, "Bo": 0}


def test_a_rename_here_and_wins_there_come_together_on_both(device, run):
    here = win(device("game fireball/players Nova Bo/winner Nova", state=Path("here")).press("ok ok"), 1)
    run("import here --state there")
    there = win(win(device(state=Path("there")).press("ok ok"), 1).press("ok ok"), 1)
    here.rename(0, "Ann")
    for table in (here, there):
        table.daemon.close()
    for source, table in (("there", here), ("here", there)):
        run(f"import {source} --state {table.state}")
        assert wins_shown(table.restart()) == {"Ann": 4, "Bo": 0}


@pytest.mark.parametrize("is_old", [False, True])
def test_a_deleted_game_comes_back_with_its_winners_new_name(device, run, is_old):
    record = TWO + "lives 20/leave Bo"
    if is_old:
        old_folder([record], "home")
    else:
        device(record, state=Path("home")).daemon.close()
    run("export --state home --all all.zip")
    table = delete(device(state=Path("home")).press("ok ok"), 1)
    table.rename(0, "Zed")
    table.daemon.close()
    run("import all.zip --state home")
    assert people(run) == {"Bo": (1, 0), "Zed": (1, 1)}


def test_the_name_that_was_changed_more_often_wins_in_any_order(device, run):
    device(TWO + "winner Ann", state=Path("first")).daemon.close()
    for state, renames in {"a": ["Zed"], "b": ["Cy", "Di"], "c": ["Eve", "Abe"]}.items():
        shutil.copytree("first", state)
        for old, new in zip(["Ann", *renames], renames, strict=False):
            run(f"people --state {state} --rename {old} {new}")
    for order in permutations("abc"):
        for state in order:
            run(f"import {state} --state {''.join(order)}")
        assert people(run, "".join(order)) == {"Bo": (1, 0), "Di": (1, 1)}


def test_a_stranger_is_known_by_their_present_name_and_from_then_on_by_id(device, run):
    for state in ("home", "away"):
        device(TWO + "winner Ann", state=Path(state)).daemon.close()
    run("people --state home --rename Bo Bob")
    run("import away --state home")
    assert people(run) == {"Ann": (2, 2), "Bo": (1, 0), "Bob": (1, 0)}
    run("people --state away --rename Ann Zed")
    run("import away --state home")
    assert people(run)["Zed"] == (2, 2)


def test_two_who_have_met_stay_two_whatever_another_device_calls_them(home, device, run):
    run("import home --state away")
    run("people --state away --rename Annie Ann --join")
    win(spell(home.menu("New game").press("right"), 2, "Ann").press("b").start(), 1).daemon.close()
    for source, target in (("away", "home"), ("home", "away")):
        run(f"import {source} --state {target}")
        assert people(run, target) == {"Ann": (2, 1), "Annie": (2, 2), "Bo": (2, 0)}
    run("people --state home --rename Ann Zed")
    run("people --state away --rename Bo Zed")
    run("import away --state home")
    assert sorted(people(run)) == ["Annie", "Zed", "Zed 2"]


def test_a_name_from_another_chair_swaps_the_two_however_it_is_spelt(device):
    table = device(TWO + "fireball Bo/hit")
    assert phone(table, 2, "ann") == {"problem": ""}
    assert names(table.restart()) == ["Bo", "ann"] and "amaged" not in table.says
