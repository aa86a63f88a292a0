"""What the scoreboard is told."""

import json
import random

from tests.web.device import played
from wizardtable.engine import IllegalMove
from wizardtable.engine.amend import Round
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.web.share import standings
from wizardtable.firmware.web.share.standings import CHART_POINTS, LOG_LINES, Snapshot, Standings


def snapshot(match):
    return Snapshot(GAMES[match.rules.name], People.of(match.setup), 1, match.opening, match.last)


def test_the_chart_has_a_point_for_each_change_of_score():
    match = played(
        "fireball", "Ann Bo", "fireball Bo", "raise 2", "hit", "fireball Bo", "counter", "life Ann -1"
    )
    assert Standings().describe(snapshot(match))["chart"] == [[0, 20, 20], [1, 20, 17], [2, 19, 17]]


def test_somebody_who_left_is_not_shown_as_dead(device):
    table = device("game fireball/players Ann Bo Cy Di/lives 1/leave Ann/fireball Bo/hit")
    players = Standings().describe(standings.take_snapshot(table.daemon))["players"]
    assert [(one["remark"], one["left"]) for one in players[:2]] == [("has left", True), ("out", False)]


def test_the_log_and_chart_follow_an_amend_and_its_undo():
    match = played("fireball", "Ann Bo", "fireball Bo", "raise 2", "hit", "fireball Bo", "hit")
    following = Standings()
    before = following.describe(snapshot(match))
    match.enter(Round(1, "hit", 0, 5).as_move())
    board = following.describe(snapshot(match))
    assert board["chart"] == [[0, 20, 20], [1, 15, 20], [2, 15, 19]]
    assert board["log"] == ["Bo hit for 1 → 19♥", "Ann hit for 5 → 15♥"]
    # The page would otherwise show the last hit's change once more.
    assert (board["before"], board["news"]["words"]) == (None, "Mended.")
    match.play("undo")
    assert following.describe(snapshot(match)) == before


def test_following_a_game_through_undos_agrees_with_reading_it_afresh():
    dice, following = random.Random(1), Standings()
    lines = [
        "fireball Bo",
        "fireball Ann",
        "raise 1",
        "hit",
        "life Ann 2",
        "life Bo 2",
        "undo",
        "undo",
        "redo",
    ]
    match = played("fireball", "Ann Bo")
    for turn in range(3000):
        try:
            match.play(dice.choice(lines))
        except IllegalMove:
            continue
        if turn % 500 == 0:
            match = match.renamed(["Ann", "Bo"])
        if dice.random() < 0.3:
            assert following.describe(snapshot(match)) == Standings().describe(snapshot(match))


def test_a_long_game_makes_a_short_message_and_a_short_walk(monkeypatch):
    match, following = played("war", "Ann Bo", *["win Ann", "win Bo"] * 5000), Standings()
    following.describe(snapshot(match))
    walked, walk = [], standings.newest_first
    monkeypatch.setattr(
        standings, "newest_first", lambda last: (walked.append(one) or one for one in walk(last))
    )
    match.play("win Bo")
    board = following.describe(snapshot(match))
    assert len(walked) < 50 and len(json.dumps(board)) < 4000
    assert len(board["log"]) == LOG_LINES and CHART_POINTS / 2 < len(board["chart"]) <= CHART_POINTS + 1
    assert board["chart"][-1] == [10_001, 27, 29]
