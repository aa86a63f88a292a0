"""A bots' game as demo steps: the dealer moves cards, and then the bots press what players would."""

from collections.abc import Iterator
from random import Random
from typing import cast

from wizardtable.firmware.bots.game import BotGame, DemoPlan, DemoStep, with_presses
from wizardtable.firmware.bots.presses import (
    BotPress,
    button_of,
    change_number,
    have_buttons,
    more,
    pick,
    press,
)
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import PICTURE_NAMES, People
from wizardtable.firmware.screens.setup.screen import SetupScreen
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.words import list_of
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware.boards import Board

_DEALS_TRIED = 40


def choose_plan(game: str, rng: Random) -> DemoPlan:
    """Tries several fair deals, and returns the one that shows most of the rules soonest."""
    plans = (DemoPlan(game, rng.getrandbits(32)) for _deal in range(_DEALS_TRIED))
    return max(plans, key=bot_games()[game].demo_score)


def script(plan: DemoPlan, device: VirtualDevice) -> Iterator[DemoStep]:
    """Yields the steps from set-up to the winner. It reads the device, so perform each before the next."""
    bot_game, board = bot_games()[plan.game], device.board.board
    deal = next(bot_game.dealer(plan).walk(plan.seed))
    goal, dealt = _(bot_game.goal), bot_game.narrate(deal)
    yield DemoStep(None, goal)
    for bot_press in _set_up(plan, bot_game, board):
        yield DemoStep(None, goal, bot_press)
    yield from with_presses(deal, dealt, [press("ok", _("OK says that the cards are dealt."))])
    setup = cast(SetupScreen, device.daemon.navigator.top)
    if setup.picks_first:
        why = N_("{button} picks {name} to start.")
        for bot_press in pick(board, range(plan.players), setup.first, plan.first, plan.people, why):
            yield DemoStep(deal, dealt, bot_press)
    for rule in bot_game.rules:
        yield DemoStep(deal, _(rule))
    started_at = device.now
    yield DemoStep(deal, _(bot_game.rules[-1]), press("ok", _("OK starts the game!")))
    yield from bot_game.demo_steps(plan, board, lambda: device.now - started_at)


def _set_up(plan: DemoPlan, bot_game: BotGame, board: Board) -> Iterator[BotPress]:
    """Yields the presses that take a new device as far as the page that says how to deal."""
    game = GAMES[plan.game]
    if turns := list(GAMES).index(plan.game):
        yield press("right", _("Right turns to {game}.", game=_(game.title)), turns)
    yield press("ok", _("OK picks {game}.", game=_(game.title)))
    yield from _sit_down(plan.people, board)
    yield press("ok", _("OK: {names} will play.", names=list_of(plan.names)))
    for question in (asked for asked in game.asks(board.has_seats) if isinstance(asked, Question)):
        answer, words = bot_game.setup_answers(plan)[question.key]
        steps = question.choices.index(answer) - question.choices.index(question.default)
        up = _("Up changes it to {answer}.", answer=words)
        down = _("Down changes it to {answer}.", answer=words)
        yield from change_number(steps, up, down)
        yield press("ok", _("OK chooses {answer}.", answer=words))


def _sit_down(people: People, board: Board) -> Iterator[BotPress]:
    if have_buttons(board, people):
        for seat, (name, picture) in enumerate(zip(people.names, people.pictures, strict=True)):
            message = N_("{name} sits down, and slaps the nearest button: {picture}.")
            yield press(button_of(people, seat), _(message, name=name, picture=_(PICTURE_NAMES[picture])))
        return
    yield from (more(), press("up", _("Up is “Seats”.")))
    for name, last, chair in zip(people.names, (1, *people.chairs), people.chairs, strict=False):
        if chair > last:
            yield press("right", _("Right walks round to {name}’s chair.", name=name), chair - last)
        yield press("up", _("Up sits {name} down there.", name=name))
    yield press("ok", _("OK: everybody has a chair."))
