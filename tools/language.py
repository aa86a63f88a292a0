"""Adds a language or brings it up to date, draws its gallery, and lists what is missing or does not fit.

python -m tools.language it      one language
python -m tools.language         all that there are
"""

import argparse
import shlex
import sys
from pathlib import Path

from babel import localedata
from babel.messages import Catalog
from babel.messages.pofile import PoFileError
from PIL import Image

from tools import catalogues
from tools.draw_gallery import device, sheet_of
from tools.gallery import SHEETS, Shot
from tools.misfits import SIZES, misfits
from wizardtable.firmware.drawing.scene import pixels, render
from wizardtable.firmware.translation import ENGLISH, languages, set_language
from wizardtable.firmware.ui.layout.viewport import viewport_for
from wizardtable.firmware.virtual.steps import read_steps, take_steps

GALLERIES = Path(__file__).parent.parent / "build" / "languages"


def draw_gallery(language: str) -> Path:
    set_language(language)
    folder = GALLERIES / language
    folder.mkdir(parents=True, exist_ok=True)
    for name, shots in SHEETS.items():
        for (width, height), *pictures in zip(SIZES, *map(_on_each_panel, shots), strict=True):
            sheet = sheet_of([shot.title for shot in shots], pictures)
            sheet.save(folder / f"{name}-{width}x{height}.png")
    return folder


def _on_each_panel(shot: Shot) -> list[Image.Image]:
    with device(shot) as virtual:
        take_steps(virtual, read_steps(shlex.split(shot.steps), virtual.board.board))
        return [render(pixels(virtual.daemon.navigator.scene(viewport_for(size))), size) for size in SIZES]


def check(language: str, template: Catalog) -> bool:
    """Returns whether all is well."""
    try:
        catalogue = catalogues.update(language, template)
    except (PoFileError, UnicodeDecodeError) as error:
        sys.exit(f"{catalogues.po_file(language)} cannot be read as a .po file in UTF-8: {error}")
    faults = [*catalogues.faults(catalogue, template), *misfits(language, template)]
    for fault in faults:
        print(fault)
    print(
        f"{catalogues.po_file(language)}: {len(faults)} to mend. Its gallery is in {draw_gallery(language)}"
    )
    return not faults


def _code(text: str) -> str:
    if text == ENGLISH or not (text.isalpha() and text.islower() and localedata.exists(text)):
        raise argparse.ArgumentTypeError("give the code of a language other than English, such as it or nl")
    return text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("code", nargs="?", type=_code)
    code, template = parser.parse_args().code, catalogues.extract()
    results = [check(language, template) for language in ([code] if code else languages()[1:])]
    sys.exit(not all(results))
