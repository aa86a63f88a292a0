"""Every screen of the gallery, and of play at every count of players. Each is built once for all checks."""

import contextlib
import importlib
import pkgutil

import pytest

from tests.firmware.samples import LONGEST
from tests.firmware.ui.labels import BUTTONS, MEANINGS, labels, look
from tools import gallery
from tools.frames import FRAMES, REFERENCES, accepted
from tools.layout_check import layout_faults
from wizardtable.firmware import games, screens
from wizardtable.firmware.ui.layout.placing import with_unsaved_mark
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.screen import Screen

SHOTS = [shot for shots in gallery.SHEETS.values() for shot in shots]


def check_the_frame(table, name, tmp_path_factory):
    wanted, got = accepted(name), table.board.picture()
    if not wanted or (got.size, got.tobytes()) != (wanted.size, wanted.tobytes()):
        got.save(path := tmp_path_factory.mktemp("frame") / "got.png")
        pytest.fail(f"compare {path} with {FRAMES / name}.png; `make frames` accepts the change")


def check_that_it_fits(table):
    """On each panel, and with the mark of a full disk. The fixture checks the frames on the way here."""
    assert table.panel_shows(table.daemon.scene) and table.texts
    assert "…" not in table.says and "Oops" not in table.says
    assert not layout_faults(with_unsaved_mark(table.daemon.scene, Viewport((128, 64))))
    for size in ((256, 64), (128, 128)):
        scene = table.daemon.navigator.scene(Viewport(size))
        assert not layout_faults(scene, size) and not any("…" in item.text for item in scene)


def check_the_buttons(table, build_again):
    """Each does what its label says, and a double tap of OK makes at most one move."""
    named, before = labels(table), look(table.press("wait:700"))
    after_ok = look(table.press("wait:0 ok"))
    # A new game has no moves.
    assert look(table.press("wait:150 ok")).moves in (after_ok.moves, [])
    for label in named:
        steps = BUTTONS[label.split()[0]]
        after = after_ok if steps == "ok" else look(build_again().press(f"wait:700 {steps}"))
        assert MEANINGS[label](before, after), (label, after.says)


def check_with_the_longest_names(build, record):
    for short, long in zip(gallery.NAMES, LONGEST, strict=True):
        record = record.replace(f" {short}", f" {long}")
    assert not build(record).faults


def every_kind_of_screen():
    def kinds(base):
        return {kind for child in base.__subclasses__() for kind in (kinds(child) | {child})}

    for package in (screens, games):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    return {kind for kind in kinds(Screen) if kind.__module__.startswith("wizardtable")}


def test_every_screen_is_as_accepted_fits_and_does_what_it_says(device, subtests, tmp_path_factory):
    met = set()
    for name, shot in REFERENCES.items():
        with subtests.test(name), contextlib.ExitStack() as opened:

            def build(record=shot.record, shot=shot, opened=opened):
                return opened.enter_context(device(record, shot.board)).press(shot.steps)

            table = build()
            top = table.daemon.navigator.top
            met.update(type(top).__mro__, type(top._page() if top.is_setup else None).__mro__)
            check_the_frame(table, name, tmp_path_factory)
            if shot in SHOTS:
                check_that_it_fits(table)
                check_the_buttons(table, build)
                check_with_the_longest_names(build, shot.record)
    # No press leads to these.
    assert {kind.__name__ for kind in every_kind_of_screen() - met} == {"BrokenScreen", "Upgrading"}


def test_each_shot_has_a_frame_of_its_own_and_no_frame_is_left_over():
    assert all(shot in REFERENCES.values() for shot in SHOTS)
    assert {f"{path.parent.name}/{path.stem}" for path in FRAMES.glob("*/*.png")} == set(REFERENCES)
