"""The screens and names that several tests go through."""

from tools import gallery
from tools.gallery import Shot

LONGEST = [f"{first}{'Wg' * 11}Ŵ" for first in "ÅÇÉÑÖŠŽ"]


SHOTS = [shot for shots in gallery.SHEETS.values() for shot in shots]


# With this one, there is a shot of every kind of screen. A test in test_labels.py checks that.
WALK = [*SHOTS, Shot("Somebody is picked", "game fireball/players Ann Bo Cy", "up ok right")]

NAMES = ("Ann", "Bo", "Cy", "Dev", "Eli", "Flo", "Gus")
# The edge that each chair's numbers face.
FACES = dict(enumerate(("top", "right", "bottom", "bottom", "bottom", "left", "top"), 1))
ROTATE = "a down up up up up up ok ok b b"


def seated(game, chairs, rest="", names=NAMES):
    return f"game {game}/players {' '.join(names[: len(chairs)])}/chairs {' '.join(map(str, chairs))}/{rest}"
