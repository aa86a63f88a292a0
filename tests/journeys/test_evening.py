"""A whole evening: three games, a newcomer, a mended round, a restart, and a backup for another device."""

import json

from wizardtable.firmware.cli import main


def results(table):
    """Each place and count of wins on the last screen, in order, once the big moments are over."""
    return [text for text in table.press("wait:4000").texts if text[0].isdigit()]


def history(state, capsys):
    capsys.readouterr()
    assert main(["history", "--state", str(state), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def throw(table, chair, damage):
    return table.press(f"seat{chair} {'up ' * (damage - 1)} hold:seat{chair}:900")


def test_an_evening(device, tmp_path, capsys):
    table = device().press("ok seat1 seat4 seat6 ok hold:down:2100").start()
    assert table.scores == [9, 9, 9]
    throw(throw(throw(table, 4, 3), 6, 2), 6, 4)
    assert table.press("a right down down ok seat1 ok").scores == [6, 9, 3]
    throw(throw(table, 6, 3).press("up ok"), 1, 5)
    assert "Fizz wins!" in table.press("wait:2000").texts and results(table) == [
        "1st",
        "1 win",
        "2nd",
        "0 wins",
        "3rd",
        "0 wins",
    ]

    table.press("ok seat2 a up right").start().press("seat2 seat4 wait:100 seat6").restart()
    assert table.game["game"] == "war" and table.game["contenders"] == ["Fizz", "Hop"]
    table.press("seat4").menu("End this game").press("ok")
    assert results(table)[:4] == ["1st", "2 wins", "2nd", "0 wins"]
    table.press("b seat2 seat2 seat2").menu("End this game").press("ok")
    assert "Luna wins!" in table.texts and results(table.restart())[:4] == ["1st", "1 win", "2nd", "1 win"]

    table.press("ok a up left").start()
    table.rename(2, "Dev")
    for chair in (1, 2):
        throw(table, chair, 9).press("ok")
    assert "Dev wins!" in throw(table, 6, 9).press("wait:2000").texts and results(table)[1::2] == [
        "2 wins",
        "0 wins",
        "1 win",
        "0 wins",
    ]

    table.menu("History").choose("Recent games").press("down down ok")
    assert {"#1 Fireball", "▶ Dev won", "2nd Nova"} <= set(table.texts)
    table.press("b b b b").menu("New game").start()
    played = history(table.state, capsys)
    assert [(game["number"], game["winners"]) for game in played] == [
        (1, ["Dev"]),
        (2, ["Luna"]),
        (3, ["Dev"]),
        (4, []),
    ]
    assert {game["series"] for game in played} == {1}

    backup, elsewhere = tmp_path / "evening.zip", tmp_path / "elsewhere"
    assert main(["export", "--state", str(table.state), "--all", str(backup)]) == 0
    assert main(["import", "--state", str(elsewhere), str(backup)]) == 0
    assert history(elsewhere, capsys) == played and device(state=elsewhere).game == table.game
