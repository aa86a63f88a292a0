"""Redraws the README's film: a short game on a device that stands up, with a caption for each step.

python -m tools.draw_film
"""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from tools.draw_gallery import (
    CASE,
    CENTRE,
    GLOW,
    GOLD,
    PANEL,
    PICTURES,
    device,
    enlarged,
    paste_panel,
    paste_words,
)
from tools.gallery import Shot
from wizardtable.firmware.drawing.scene import label, picture, render
from wizardtable.firmware.virtual.device import VirtualDevice, stand_up

GAME = Shot("", "game fireball/players Ann Bo Cy/chairs 1 3 6/lives 9 4 4")
# Each is a caption of two lines, and the steps that go with it.
SCENES = (
    ("Ann, Bo and Cy play cards.\nThey have 9, 4 and 4 lives.", ""),
    ("Ann throws a fireball at Bo.\nBo slaps his button.", "seat3"),
    ("Its damage is in the middle.\nBo's card adds 2: ▲ ▲", "up up"),
    ("The card sends it on to Cy,\nwho slaps her button.", "seat6"),
    ("Cy holds her button: a hit.\nShe loses 3, draws 2 cards.", "hold:seat6"),
    ("Next, one comes at Ann.", "seat1 up"),
    ("Her Counterspell 🪄 stops it:\nⒶ, then ▲. She draws 2.", "a up"),
    ("A big one comes at Bo.\nIt would take his last life.", "seat3 up up up"),
    ("Bo holds his button\nto take it, and is out.", "hold:seat3"),
    ("So the others draw a card.\nA FIREBALL hurts them all.", ""),
    ("Ann drew one, and slaps.\nEverybody will lose 1.", "seat1"),
    ("Ⓞ: that was Cy's last life.", "ok"),
    ("The last wizard alive wins!", ""),
)
SIZE, KEY = (144, 136), "#5d4ba3"
# For each button that the film presses: its column, and its legend or picture.
BUTTONS = {"up": (14, "▲"), "a": (35, "A"), "ok": (56, "OK")}
SEATS = {"seat1": (88, "star", "Ann"), "seat3": (109, "cat", "Bo"), "seat6": (130, "rabbit", "Cy")}
# In milliseconds. The device's clock stops before a big moment ends, so that each can be read.
FRAME, TO_READ, AFTER_A_STEP, BETWEEN_SCENES = 120, 2200, 450, 1500


def frame(virtual: VirtualDevice, caption: str, pressed: str = "") -> Image.Image:
    image = Image.new("RGB", SIZE, CASE)
    for row, line in enumerate(caption.split("\n")):
        paste_words(image, line, SIZE[0] // 2, 5 + 11 * row, GOLD)
    paste_panel(image, virtual.board.picture(), (SIZE[0] - PANEL[0]) // 2 + 1, 31)
    for button, (x, sign, *name) in {**BUTTONS, **SEATS}.items():
        colour, ink = (GOLD, CASE) if button == pressed else (KEY, GLOW)
        ImageDraw.Draw(image).ellipse((x - 9, 102, x + 9, 120), colour)
        item = picture(sign, CENTRE, 2) if name else label(sign, CENTRE, 4)
        image.paste(ink, (x - CENTRE, 104), render(item.bits, PANEL))
        paste_words(image, "".join(name), x, 124, GLOW)
    return enlarged(image, 4)


def frames(virtual: VirtualDevice) -> Iterator[tuple[Image.Image, int]]:
    for caption, steps in SCENES:
        virtual.wait(BETWEEN_SCENES)
        for step in steps.split():
            yield frame(virtual, caption), AFTER_A_STEP
            # Any sooner, an up would count as the same launch as the slap before it.
            virtual.wait(2 * FRAME)
            button = step.removeprefix("hold:")
            virtual.push(button)
            for _ in range(7 if button != step else 1):
                yield frame(virtual, caption, button), FRAME * (1 if button != step else 2)
                virtual.wait(FRAME)
            virtual.release(button)
            virtual.wait(FRAME // 2)
        for _ in range(5):
            yield frame(virtual, caption), FRAME
            virtual.wait(FRAME)
        yield frame(virtual, caption), TO_READ


if __name__ == "__main__":
    with device(GAME) as table:
        table.daemon.post(lambda: stand_up(table.daemon))
        table.step()
        images, durations = zip(*frames(table), strict=True)
        assert "Ann wins!" in table.texts, "the captions no longer match the game"
    images[0].save(
        PICTURES / "playing.gif", save_all=True, append_images=images[1:], duration=durations, loop=0
    )
