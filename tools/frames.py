"""The reference frames that the tests compare pixel for pixel. `make frames` accepts today's.

python -m tools.frames
"""

import re
from pathlib import Path

from PIL import Image

from tools.draw_gallery import take
from tools.gallery import SHEETS, Shot, fireball, menu, war

FRAMES = Path(__file__).parent.parent / "tests" / "firmware" / "ui" / "frames"


def _with_every_count() -> list[Shot]:
    shots = []
    for players in range(2, 7):
        game = fireball(players, "lives " + " ".join(["17", "9", "20", "1", "12", "6"][:players]))
        setup = f"ok {'up ' * (players - 2)}"
        shots += [
            Shot(f"players {players}", "", setup),
            Shot(f"handicap {players}", "", setup + "ok left up"),
            Shot(f"ready {players}", "", setup + "ok ok ok seat2"),
            Shot(f"first {players}", game),
            Shot(f"hit {players}", game, "seat1 up up ok"),
            Shot(f"death {players}", game, "seat2 hold:up:2000 ok up"),
            Shot(f"leaving {players}", game, menu("A player leaves") + "left"),
            *(Shot(f"flight {players} at {seat}", game, f"seat{seat} up") for seat in range(1, players + 1)),
        ]
    for players in range(2, 8):
        everyone = " ".join(f"seat{seat}" for seat in range(1, players + 1))
        shots += [
            Shot(f"war {players}", war(players), f"seat{players} left"),
            Shot(f"tie {players}", war(players), f"seat1 wait:100 seat{players}"),
            Shot(f"referee {players}", war(players), "a left up left down"),
            Shot(f"winner {players}", war(players, "mode clock"), f"a up seat{players} ok"),
            Shot(f"all win {players}", war(players, "mode clock"), f"a up {everyone} ok"),
        ]
    return shots


REFERENCES = {
    f"{sheet}/{re.sub('[^a-z0-9]+', '-', shot.title.lower()).strip('-')}": shot
    for sheet, shots in {**SHEETS, "counts": _with_every_count()}.items()
    for shot in shots
}


def accepted(name: str) -> Image.Image | None:
    path = FRAMES / f"{name}.png"
    if not path.exists():
        return None
    with Image.open(path) as picture:
        return picture.copy()


if __name__ == "__main__":
    for path in FRAMES.glob("*/*.png"):
        if f"{path.parent.name}/{path.stem}" not in REFERENCES:
            path.unlink()
    for name, reference in REFERENCES.items():
        old, new = accepted(name), take(reference)
        if old is None or (old.size, old.tobytes()) != (new.size, new.tobytes()):
            (FRAMES / name).parent.mkdir(parents=True, exist_ok=True)
            new.save(FRAMES / f"{name}.png", optimize=True)
            print(name)
