"""Bots play dealt games through the buttons, as in the demo, and the device must agree with the dealer."""

from random import Random

import pytest

from wizardtable.engine.dealt import WarDealer
from wizardtable.engine.games import GAMES
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.demo.presses import perform
from wizardtable.firmware.demo.script import choose_plan, script
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.timing import MINUTE
from wizardtable.hardware.boards import BOARDS

LONG_RUN_GAMES, GAMES_A_BOARD = 1000, 6
LESSONS = {
    "fireball": {"fireball", "overcharge", "redirect", "hit", "cover", "accept", "counter", "blast"},
    "war": {"win", "tie", "winner"},
}
every_board = pytest.mark.parametrize("board", BOARDS)


def scores_agree(table, step):
    # When time is up, the bots keep the result from the viewer until they have pressed OK.
    if step.move and step.move.word == "winner":
        return table.scores == list(step.state.scores)
    return table.daemon.match.state.as_json() == step.state.as_json()


def play(plan, table):
    """Returns the steps, having compared the device with the dealer after every move and at the end."""
    demo_steps = []
    for demo_step in script(plan, table):
        if demo_steps and demo_step.step is not demo_steps[-1].step and table.daemon.match:
            assert scores_agree(table, demo_steps[-1].step), plan
        for _ in perform(demo_step, table):
            pass
        # Apart from the clock's, a notice means that a press was refused.
        notice = table.daemon.feedback.notice
        assert notice is None or notice.text in ("One minute left!", "Time is up"), plan
        demo_steps.append(demo_step)
    battles = table.game.get("battles")
    dealer = WarDealer(plan.names, limit=battles) if battles else bot_games()[plan.game].dealer(plan)
    end = table.stored.state.as_json()
    assert end == dealer.play(plan.seed).state.as_json() == demo_steps[-1].step.state.as_json(), plan
    assert len({player["chair"] for player in table.game["players"]} - {None}) == plan.players, plan
    assert table.game["phase"] == "over" and table.stored.as_json() == table.game, plan
    assert table.panel_shows(table.daemon.scene) and "play again" in table.says, plan
    return demo_steps


def varied_plan(game, seed):
    """Any run of seeds as long as the game has table sizes covers them all."""
    sizes, rng = GAMES[game].players, Random(seed)
    lives = 20 if seed % 10 == 0 else rng.randint(1, 8)
    minutes = 0 if seed % 13 == 0 else rng.randint(1, 2)
    return DemoPlan(game, seed, sizes[seed % len(sizes)], {"lives": lives, "minutes": minutes})


@every_board
@pytest.mark.parametrize("game", bot_games())
def test_the_device_agrees_with_the_dealer(device, long_run, game, board):
    place = list(BOARDS).index(board)
    start, end = (LONG_RUN_GAMES * at // len(BOARDS) for at in (place, place + 1))
    for seed in range(start, end if long_run else start + GAMES_A_BOARD):
        table = device(board=board)
        play(varied_plan(game, seed), table)
        # A thousand open devices would run out of files.
        table.daemon.close()


@every_board
@pytest.mark.parametrize("game", bot_games())
def test_a_lesson_is_short_and_shows_the_rules(device, game, board):
    table = device(board=board)
    demo_steps = play(choose_plan(game, Random(3)), table)
    assert table.now < 6 * MINUTE and table.game["winners"]
    words = {demo_step.step.move.word for demo_step in demo_steps if demo_step.step and demo_step.step.move}
    assert words >= LESSONS[game]


@every_board
def test_rock_paper_scissors(device, board):
    demo_steps = play(DemoPlan("war", seed=22, players=7), device(board=board))
    assert any(demo_step.step and demo_step.step.state.phase == "rps" for demo_step in demo_steps)
