"""Redraws the manual's picture of three screens in each translation.

python -m tools.draw_languages
"""

from tools.draw_gallery import PICTURES, sheet_of, take
from tools.gallery import FLIGHT, ROUNDS, Shot, menu
from wizardtable.firmware.translation import _, set_language

SHOTS = (
    Shot("", FLIGHT, "a"),
    Shot("", ROUNDS, menu("How to play") + "right " * 5),
    Shot("", ROUNDS, menu("Settings") + "up"),
)

if __name__ == "__main__":
    titles, pictures = [], []
    for language in ("de", "fr", "es"):
        set_language(language)
        titles += ["", _("English"), ""]
        pictures += map(take, SHOTS)
    sheet_of(titles, pictures).save(PICTURES / "languages.png", optimize=True)
