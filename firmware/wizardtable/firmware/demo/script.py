"""A bots' game as demo steps: the dealer moves cards, and then the bots press what players would."""

from collections.abc import Iterator
from random import Random
from typing import cast

from wizardtable.engine.text import listed
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.setup.screen import SetupScreen
from wizardtable.firmware.ui.bot_game import BotGame, DemoPlan, DemoStep, with_presses
from wizardtable.firmware.ui.bot_presses import (
    MORE,
    BotPress,
    button_of,
    change_number,
    have_buttons,
    pick,
    press,
)
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware.boards import Board

_DEALS_TRIED = 40


def choose_plan(game: str, rng: Random) -> DemoPlan:
    """Of several fair deals, the one that shows most of the rules soonest."""
    plans = (DemoPlan(game, rng.getrandbits(32)) for _ in range(_DEALS_TRIED))
    return max(plans, key=bot_games()[game].demo_score)


def script(plan: DemoPlan, device: VirtualDevice) -> Iterator[DemoStep]:
    """From a new device to the winner. It reads the device, so perform each step before asking for more."""
    bot_game, board = bot_games()[plan.game], device.board.board
    deal = next(bot_game.dealer(plan).walk(plan.seed))
    yield DemoStep(None, bot_game.goal)
    for bot_press in _set_up(plan, bot_game, board):
        yield DemoStep(None, bot_game.goal, bot_press)
    yield from with_presses(deal, [press("ok", "OK says that the cards are dealt.")])
    if GAMES[plan.game].takes_turns:
        suggested = cast(SetupScreen, device.daemon.navigator.top).first
        for bot_press in pick(board, range(plan.players), suggested, plan.first, plan.people, " to start"):
            yield DemoStep(deal, deal.sentence, bot_press)
    for rule in bot_game.rules:
        yield DemoStep(deal, rule)
    started_at = device.now
    yield DemoStep(deal, bot_game.rules[-1], press("ok", "OK starts the game!"))
    yield from bot_game.demo_steps(plan, board, lambda: device.now - started_at)


def _set_up(plan: DemoPlan, bot_game: BotGame, board: Board) -> Iterator[BotPress]:
    """Takes a new device as far as the page that says how to deal."""
    game = GAMES[plan.game]
    if turns := list(GAMES).index(plan.game):
        yield press("right", f"Right turns to {game.rules.title}.", turns)
    yield press("ok", f"OK picks {game.rules.title}.")
    yield from _sit_down(plan.people, board)
    yield press("ok", f"OK: {listed(plan.names, 'and')} will play.")
    for question in game.questions(board):
        answer, words = bot_game.setup_answers(plan)[question.key]
        steps = question.choices.index(answer) - question.choices.index(question.default)
        yield from change_number(steps, f"changes it to {words}.")
        yield press("ok", f"OK chooses {words}.")


def _sit_down(people: People, board: Board) -> Iterator[BotPress]:
    if have_buttons(board, people):
        for seat, (name, picture) in enumerate(zip(people.names, people.pictures, strict=True)):
            yield press(
                button_of(people, seat), f"{name} sits down, and slaps the nearest button: the {picture}."
            )
        return
    yield from (MORE, press("up", "Up is “Seats”."))
    for name, last, chair in zip(people.names, (1, *people.chairs), people.chairs, strict=False):
        if chair > last:
            yield press("right", f"Right walks round to {name}’s chair.", chair - last)
        yield press("up", f"Up sits {name} down there.")
    yield press("ok", "OK: everybody has a chair.")
