"""Finds the device's side of each game that the engine lists: `GAME`, in `games/NAME/game.py`."""

from importlib import import_module

from wizardtable.engine import games
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.words import check_picture


def find_game(name: str) -> Game:
    """Imports a game. A picture that is not there fails now, and not in the middle of play."""
    game: Game = import_module(f"{__package__}.{name}.game").GAME
    check_picture(game.picture)
    return game


GAMES = {name: find_game(name) for name in games.GAMES}
