"""A game needs its rules, its screens and one registration, and gets everything else."""

import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from wizardtable.engine import games
from wizardtable.engine.rules import Move, Option, Rules
from wizardtable.firmware.games.game import Game, Question
from wizardtable.firmware.screens.play import Over, PlayScreen
from wizardtable.firmware.screens.ring import ring


class Race(NamedTuple):
    names: tuple
    scores: tuple
    goal: int

    playing = property(lambda self: tuple(range(len(self.names))))
    winners = property(lambda self: tuple(seat for seat in self.playing if self.scores[seat] == self.goal))
    phase = property(lambda self: "over" if self.winners else "racing")

    def apply(self, move):
        return self._replace(
            scores=tuple(score + (seat in move.seats) for seat, score in enumerate(self.scores))
        )

    def same_step(self, after):
        return False


class Racing(PlayScreen):
    def seat(self, seat):
        self.table.play(Move("point", (seat,)))

    def scene(self):
        return ring(self.table.match.state.names, self.table.match.state.scores)


class RaceGame(Game):
    rules = Rules(
        "race",
        "Race",
        "points",
        range(3, 5),
        {"goal": Option(3, range(1, 10))},
        {"point": "NAME"},
        lambda setup: Race(setup.names, (0,) * len(setup.names), setup.options["goal"]),
    )
    picture, correction_title = "trophy", "Fix points"
    questions = staticmethod(lambda board: [Question("goal", "First to?", range(1, 10), 3)])
    how_to_deal = staticmethod(lambda state: "No cards")
    log_line = staticmethod(lambda played, names: f"{names[played.move.seats[0]]} scores")

    def name_step(self, last):
        return "a point"

    def screen(self):
        return Over if self.table.match.state.winners else Racing


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(games.GAMES, "race", RaceGame.rules)
    monkeypatch.setitem(sys.modules, "wizardtable.firmware.games.race.game", SimpleNamespace(GAME=RaceGame))


def test_set_up_record_undo_resume_log_and_history_come_with_it(device):
    table = device().press("left ok ok down").start().press("seat2 seat1 b").restart()
    assert table.read_numbers() == [0, 1, 0] and "damaged" not in table.says
    assert "Luna scores" in table.menu("Log").texts
    assert "Luna wins!" in table.press("b b seat2").texts
    assert table.stored.record().startswith("game race\nplayers Nova Luna Kit\ngoal 2\npoint Luna\n")
    assert "Luna: 1 win" in table.menu("History").choose("Hall of fame").texts
