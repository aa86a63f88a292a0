"""The games that bots can play: those with `BOT_GAME` in `games/NAME/bot_game.py`."""

from importlib import import_module
from importlib.util import find_spec

from wizardtable.engine.games import GAMES
from wizardtable.firmware.bots.game import BotGame


def bot_games() -> dict[str, BotGame]:
    modules = {name: f"{__package__}.{name}.bot_game" for name in GAMES}
    return {name: import_module(module).BOT_GAME for name, module in modules.items() if find_spec(module)}
