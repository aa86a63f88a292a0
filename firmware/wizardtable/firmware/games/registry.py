"""Finds the device's side of each game that the engine lists: `GAME`, in `games/NAME/game.py`."""

from importlib import import_module

from wizardtable.engine import games
from wizardtable.firmware.ui.game import Game

GAMES: dict[str, Game] = {name: import_module(f"{__package__}.{name}.game").GAME for name in games.GAMES}
