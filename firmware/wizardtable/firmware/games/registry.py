"""The games that the device can play, in the order that set-up offers them."""

from wizardtable.firmware.games.fireball.game import FireballGame
from wizardtable.firmware.games.game import Game
from wizardtable.firmware.games.war.game import WarGame

GAMES: dict[str, type[Game]] = {game.rules.name: game for game in (FireballGame, WarGame)}
