"""Redraws the gallery of screens and the README's film, from the simulated panel's memory.

python -m tools.draw_gallery
"""

import contextlib
import math
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from tools.gallery import SHEETS, Shot
from wizardtable.engine import replay
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.drawing.scene import label, picture, render
from wizardtable.firmware.play.people import PICTURES as CHAIR_PICTURES
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.virtual.steps import read_steps, take_steps
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.boards import BOARDS

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PANEL, CENTRE = (128, 64), 63
CASE, GLOW, KEY, PRESSED = "#2b1f52", "#d8f3ff", "#5d4ba3", "#ffc83d"
COLUMNS, MARGIN, CAPTION = 3, 5, 12
# Five sit down, and then play.
SITTING_DOWN = "seat4 seat7 seat1 seat5 seat3"
SKIPPED = "ok hold:down:1500 ok ok ok seat1"
PLAYING = "ok  seat3 up up seat5 up seat7 up hold:seat7  seat4 up up up seat1 up up hold:seat1"
FILM_SIDE = 172
# Where the film draws the buttons that it presses, in panel pixels from the panel's middle.
BUTTONS = {
    "up": (-14, 46, "▲"),
    "ok": (14, 46, "OK"),
    **{
        f"seat{chair}": (round(76 * math.sin(angle)), round(-76 * math.cos(angle)), "")
        for chair, angle in enumerate(((turn + 0.5) * math.tau / 7 for turn in range(7)), 1)
    },
}


@contextlib.contextmanager
def device(shot: Shot) -> Iterator[VirtualDevice]:
    match = replay(shot.record.replace("/", "\n")) if shot.record else None
    config = Config(BOARDS[shot.board], share_address="")
    with (
        tempfile.TemporaryDirectory() as state,
        VirtualDevice(config, Path(state), match, open_share=Share) as virtual,
    ):
        yield virtual


def take(shot: Shot) -> Image.Image:
    with device(shot) as virtual:
        take_steps(virtual, read_steps(shot.steps.split(), virtual.board.board))
        return virtual.board.picture()


def paste_panel(canvas: Image.Image, shown: Image.Image, x: int, y: int) -> None:
    ImageDraw.Draw(canvas).rounded_rectangle((x - 3, y - 3, x + PANEL[0] + 1, y + PANEL[1] + 1), 3, "black")
    canvas.paste(GLOW, (x, y), shown)


def paste_words(canvas: Image.Image, words: str, centre: int, y: int, colour: str) -> None:
    canvas.paste(colour, (centre - CENTRE, y - 1), render(label(words, CENTRE, 1).bits, PANEL))


def enlarged(canvas: Image.Image, times: int) -> Image.Image:
    return canvas.resize((canvas.width * times, canvas.height * times), Image.Resampling.NEAREST).quantize(8)


def draw_sheet(shots: Sequence[Shot]) -> Image.Image:
    width, height = PANEL[0] + 2 * MARGIN, PANEL[1] + 2 * MARGIN + CAPTION
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(shots) // COLUMNS) * height), CASE)
    for index, shot in enumerate(shots):
        x, y = index % COLUMNS * width + MARGIN, index // COLUMNS * height + MARGIN
        paste_words(sheet, shot.title, x + CENTRE, y, PRESSED)
        paste_panel(sheet, take(shot), x, y + CAPTION)
    return enlarged(sheet, 3)


def film_frame(virtual: VirtualDevice, pressed: str | None) -> Image.Image:
    frame, middle = Image.new("RGB", (FILM_SIDE + 8, FILM_SIDE), CASE), FILM_SIDE // 2
    paste_panel(frame, virtual.board.picture(), middle + 4 - PANEL[0] // 2, middle - 6 - PANEL[1] // 2)
    for button, (across, down, legend) in BUTTONS.items():
        x, y = middle + 4 + across * 106 // 100, middle - 6 + down
        colour, ink = (PRESSED, CASE) if button == pressed else (KEY, GLOW)
        ImageDraw.Draw(frame).ellipse((x - 9, y - 9, x + 9, y + 9), colour)
        sign = label(legend, CENTRE, 4) if legend else picture(CHAIR_PICTURES[int(button[4:]) - 1], CENTRE, 2)
        frame.paste(ink, (x - CENTRE, y - 7), render(sign.bits, PANEL))
    return enlarged(frame, 3)


def film_presses(virtual: VirtualDevice, steps: str) -> Iterator[tuple[Image.Image, int]]:
    for step in steps.split():
        button, is_held = step.removeprefix("hold:"), step.startswith("hold:")
        virtual.push(button)
        for _ in range(8 if is_held else 1):
            yield film_frame(virtual, button), 120
            virtual.wait(110)
        virtual.release(button)
        for pause in (1900, 1500) if is_held else (250 if button == "up" else 900,):
            virtual.wait(100)
            yield film_frame(virtual, None), pause
            virtual.wait(pause)


def draw_film(path: Path) -> None:
    with device(Shot("", "")) as virtual:
        take_steps(virtual, read_steps(["ok"], virtual.board.board))
        frames = [(film_frame(virtual, None), 1500), *film_presses(virtual, SITTING_DOWN)]
        take_steps(virtual, read_steps([*SKIPPED.split(), "wait:1000"], virtual.board.board))
        frames += [(film_frame(virtual, None), 1200), *film_presses(virtual, PLAYING)]
    images, durations = zip(*frames, strict=True)
    images[0].save(path, save_all=True, append_images=images[1:], duration=durations, loop=0)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, sheet_shots in SHEETS.items():
        draw_sheet(sheet_shots).save(PICTURES / f"{name}.png", optimize=True)
    draw_film(PICTURES / "playing.gif")
