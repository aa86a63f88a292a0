"""The names and seatings that several tests use."""

LONGEST = [f"{first}{'Wg' * 11}Ŵ" for first in "ÅÇÉÑÖŠŽ"]


NAMES = ("Ann", "Bo", "Cy", "Dev", "Eli", "Flo", "Gus")
# The edge that each chair's numbers face.
FACES = dict(enumerate(("top", "right", "bottom", "bottom", "bottom", "left", "top"), 1))
ROTATE = "choose:Menu choose:Settings ok b b"


def seated(game, chairs, rest="", names=NAMES):
    return f"game {game}/players {' '.join(names[: len(chairs)])}/chairs {' '.join(map(str, chairs))}/{rest}"
