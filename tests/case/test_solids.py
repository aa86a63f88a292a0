"""The files to print, as ADMesh and Poppler read them. `make test-case` builds them afresh, and runs this."""

import math
import re
import struct
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
BUILT, KEPT = ROOT / "build/case", ROOT / "hardware/print"
# The usual lit area of each size of panel.
LIT_AREAS = {
    "0.96": (21.7, 10.9),
    "1.3": (29.4, 14.7),
    "1.5": (26.9, 26.9),
    "2.42": (55, 27.5),
    "3.12": (76.8, 19.2),
}
SOUND = {"Number of parts": 1, "Total disconnected facets": 0, "Facets reversed": 0, "Backwards edges": 0}


def soundness(stl):
    report = subprocess.check_output(["admesh", stl], text=True)
    return {figure: int(re.search(rf"{figure} *: *(\d+)", report)[1]) for figure in SOUND}


def corners(stl):
    facets = struct.iter_unpack("<12x9f2x", stl.read_bytes()[84:])
    return {tuple(round(number, 2) for number in facet[at : at + 3]) for facet in facets for at in (0, 3, 6)}


def build(stl, *settings):
    defined = [word for setting in settings for word in ("-D", setting)]
    command = ["openscad", "--hardwarnings", "-o", stl, *defined, ROOT / "hardware/case.scad"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["base", "cradle", *(f"lid-{size}" for size in LIT_AREAS)])
def test_each_part_is_one_solid_that_fits_a_common_printer(name):
    stl = KEPT / f"{name}.stl"
    assert soundness(stl) == SOUND
    # Another processor may round a few corners differently.
    assert len(corners(stl) - corners(BUILT / stl.name)) <= len(corners(stl)) // 200, "run: make case"
    assert max(max(axis) - min(axis) for axis in zip(*corners(stl), strict=True)) <= 180


def test_a_missing_facet_would_be_noticed(tmp_path):
    holed = tmp_path / "holed.stl"
    whole = (KEPT / "cradle.stl").read_bytes()
    holed.write_bytes(whole[:80] + struct.pack("<I", (len(whole) - 84) // 50 - 1) + whole[84:-50])
    assert soundness(holed) != SOUND


@pytest.mark.parametrize(("size", "lit"), LIT_AREAS.items())
def test_the_window_clears_the_lit_area_and_widens_towards_the_top(size, lit):
    # A lid is printed face down, 3 mm thick, with its window 21 mm from the middle.
    points = corners(BUILT / f"lid-{size}.stl")
    for depth, margin in ((3, 1), (0, 5)):
        for across, down in ((-1, -1), (1, 1)):
            corner = across * (lit[0] / 2 + margin), down * (lit[1] / 2 + margin) - 21, depth
            assert min(math.dist(corner, point) for point in points) < 0.3


@pytest.mark.parametrize(
    "settings",
    [
        ('part="lid"', "panel=3.12", "dial=true", "chairs=[2,4,6]"),
        ('part="base"', "bank=[0,0,0]", "pi_holes=[58,49]", "pi_light=[-31,-17]"),
    ],
)
def test_the_options_make_solids_too(settings, tmp_path):
    assert build(tmp_path / "part.stl", *settings).returncode == 0
    assert soundness(tmp_path / "part.stl") == SOUND


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("panel_board=[120,44]", "The panel meets"),
        ("ok_hole=30", "meet"),
        ("panel=2", "No panel of this size"),
    ],
)
def test_parts_that_would_not_fit_stop_the_build(setting, words, tmp_path):
    done = build(tmp_path / "lid.stl", 'part="lid"', setting)
    assert done.returncode != 0 and words in done.stderr


def on_paper(pdf, folder):
    """The page, at ten pixels to a millimetre."""
    subprocess.run(["pdftoppm", "-r", "254", "-gray", "-singlefile", pdf, folder / "page"], check=True)
    return Image.open(folder / "page.pgm").point(lambda grey: 255 * (grey < 100))


def test_the_template_is_true_size_and_has_the_lids_buttons_where_the_lid_has_them(tmp_path):
    page = on_paper(KEPT / "template.pdf", tmp_path)
    assert not ImageChops.difference(page, on_paper(BUILT / "template.pdf", tmp_path)).getbbox(), (
        "run: make case"
    )

    def has_ink(x, y):
        left, top = round(page.width / 2 + 10 * x), round(page.height / 2 + 10 * y)
        return page.crop((left - 5, top - 5, left + 5, top + 5)).getbbox() is not None

    # The corners that both faces of the lid have are its rim and its holes. It lies face down.
    points = corners(KEPT / "lid-2.42.stl")
    edges = [(x, y) for x, y, z in points if z == 0 and (x, y, 3) in points]
    # The holes for the six screws and the light are left out, as they belong to the printed base.
    assert len(edges) - sum(has_ink(x, y) for x, y in edges) in range(6 * 12 + 16 + 1) and len(edges) > 700
    assert sum(has_ink(x * 1.02, y * 1.02) for x, y in edges) < len(edges) / 2
