"""Redraws the gallery of screens, from the simulated panel's memory.

python -m tools.draw_gallery
"""

import contextlib
import shlex
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from tools.gallery import SHEETS, Shot
from wizardtable.engine import replay
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.drawing.scene import label, render
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.virtual.steps import read_steps, take_steps
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.boards import BOARDS

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PANEL, CENTRE = (128, 64), 63
CASE, GLOW, GOLD = "#2b1f52", "#d8f3ff", "#ffc83d"
COLUMNS, MARGIN, CAPTION = 3, 5, 12


@contextlib.contextmanager
def device(shot: Shot) -> Iterator[VirtualDevice]:
    match = replay(shot.record.replace("/", "\n")) if shot.record else None
    config = Config(BOARDS[shot.board], share_address="", system_language=None)
    with (
        tempfile.TemporaryDirectory() as state,
        VirtualDevice(config, Path(state), match, open_share=Share) as virtual,
    ):
        yield virtual


def take(shot: Shot) -> Image.Image:
    with device(shot) as virtual:
        take_steps(virtual, read_steps(shlex.split(shot.steps), virtual.board.board))
        return virtual.board.picture()


def paste_panel(canvas: Image.Image, shown: Image.Image, x: int, y: int) -> None:
    ImageDraw.Draw(canvas).rounded_rectangle(
        (x - 3, y - 3, x + shown.width + 1, y + shown.height + 1), 3, "black"
    )
    canvas.paste(GLOW, (x, y), shown)


def paste_words(canvas: Image.Image, words: str, centre: int, y: int, colour: str) -> None:
    canvas.paste(colour, (centre - CENTRE, y - 1), render(label(words, CENTRE, 1).bits, PANEL))


def enlarged(canvas: Image.Image, times: int) -> Image.Image:
    return canvas.resize((canvas.width * times, canvas.height * times), Image.Resampling.NEAREST).quantize(8)


def sheet_of(titles: Sequence[str], pictures: Sequence[Image.Image]) -> Image.Image:
    across, down = pictures[0].size
    width, height = across + 2 * MARGIN, down + 2 * MARGIN + CAPTION
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(titles) // COLUMNS) * height), CASE)
    for index, (title, picture) in enumerate(zip(titles, pictures, strict=True)):
        x, y = index % COLUMNS * width + MARGIN, index // COLUMNS * height + MARGIN
        paste_words(sheet, title, x + across // 2 - 1, y, GOLD)
        paste_panel(sheet, picture, x, y + CAPTION)
    return enlarged(sheet, 3)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, shots in SHEETS.items():
        sheet_of([shot.title for shot in shots], list(map(take, shots))).save(
            PICTURES / f"{name}.png", optimize=True
        )
