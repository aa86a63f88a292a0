"""The rules of Fireball and Wizard's War, and the text record of a game.

The names exported here are the project's whole Python interface; every submodule is internal.
"""

from wizardtable.engine.errors import IllegalMove, RecordError
from wizardtable.engine.match import Match
from wizardtable.engine.record import replay

__all__ = ["IllegalMove", "Match", "RecordError", "replay"]
