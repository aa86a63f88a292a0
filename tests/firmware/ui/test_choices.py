"""Every screen's choices: by tap as by buttons, on a page, and in `press`."""

import json
import re

import pytest

from tests.device import Device
from tools.gallery import SHEETS
from tools.rare_screens import RARE
from wizardtable.firmware.cli import main
from wizardtable.firmware.translation import languages
from wizardtable.firmware.web.server.server import SHARED_FILES
from wizardtable.firmware.web.share.layout import lay_out

SHOTS = [shot for shots in SHEETS.values() for shot in shots]
PICTURES = set(re.findall(r'<symbol id="(\w+)"', (SHARED_FILES / "pictures.svg").read_text("utf-8")))


def outcome(table):
    """What a player sees once notices have gone, less the clock, and what is stored."""
    table.press("wait:9000")
    moves = table.moves if table.daemon.match else []
    return re.sub(r"\d+:\d\d", "", table.says), moves, table.daemon.next_game.lineup.people


@pytest.mark.parametrize("sheet", [*SHEETS, "rare"])
def test_every_choice_does_the_same_by_tap_as_by_its_buttons(device, monkeypatch, long_run, sheet):
    monkeypatch.setattr(Device, "_randrange", lambda self, stop: 0)
    tried = set()
    for shot in SHEETS.get(sheet) or RARE[:: 1 if long_run else 6]:

        def build(shot=shot):
            return device(shot.record).press(shot.steps).press("wait:4100")

        with build() as table:
            top, choices = table.daemon.navigator.top, table.daemon.taps.offered()
        for index, choice in enumerate(choices):
            # Cards and steps are much alike, so the short run takes one of each on each kind of screen.
            is_alike = choice.place in ("card", "corner", "step") and not long_run
            kind = (type(top), top.is_setup and top.page, choice.place if is_alike else choice.label)
            if not choice.buttons or kind in tried:
                continue
            tried.add(kind)
            with build() as tapped:
                taps = tapped.daemon.taps
                tapped.tap(lambda taps=taps, index=index: taps.choose(taps.offered()[index]))
                by_tap = outcome(tapped)
            with build() as pressed:
                for button in choice.buttons.split():
                    pressed.press(f"wait:100 {button}")
                    if pressed.daemon.feedback.is_hint:
                        break
                # After a refusal, the buttons leave the cross open.
                if " " in choice.buttons and pressed.daemon.navigator.top.uses_four_directions:
                    pressed.press("b")
                assert by_tap == outcome(pressed), (shot.title, choice.label)
    assert len(tried) > 10


@pytest.mark.parametrize(("label", "chair"), [("'Chair 2'", 2), ("Kit", 3)])
def test_a_card_in_set_up_seats_or_unseats_as_the_seats_screen_does(device, label, chair):
    def after(steps):
        with device().press(f"ok seat1 seat3 seat5 {steps}") as table:
            return table.start().game["players"]

    assert after(f"choose:{label}") == after(f"a up seat{chair} ok") != after("")


def test_a_page_can_draw_every_screen_and_names_no_button_of_the_device(device):
    for shot in (*SHOTS, *RARE):
        with device(shot.record, shot.board).press(shot.steps) as table:
            screen = lay_out(table.daemon, table.daemon.taps)
        buttons = [*screen["choices"], *screen["rows"]]
        assert not re.search("[ⒶⒷⓄ▲▼◀▶\ue000-\uf8ff]", json.dumps(screen, ensure_ascii=False)), shot.title
        assert screen["is_game"] or screen["prompt"], shot.title
        assert screen["choices"], f"{shot.title} has no way on"
        ids = [one["id"] for one in buttons if one["id"] is not None]
        assert len(set(ids)) == len(ids), shot.title
        pictures = {one["picture"] for one in buttons} | {(screen["emblem"] or [""])[0]}
        assert pictures - {""} <= PICTURES, shot.title


def test_a_long_list_is_reached_a_page_at_a_time(device):
    table = device("game fireball/players Ann Bo/lives 99" + "/fireball Bo/hit" * 45).press("choose:Log")
    for step, first, count in (
        ("", 54, 20),
        ("choose:Next", 74, 20),
        ("choose:Next", 94, 5),
        ("choose:Previous", 74, 20),
    ):
        rows = lay_out(table.press(step).daemon, table.daemon.taps)["rows"]
        assert (rows[0]["label"], len(rows)) == (f"Bo hit for 1 → {first}♥", count)
    assert table.press("'choose:Bo hit for 1 → 80♥' choose:+2 choose:Mend").scores == [99, 52]


@pytest.mark.parametrize("language", languages())
def test_choose_takes_english_labels_in_every_language(device, language):
    table = device(language=language).press(
        "choose:Fireball 'choose:chair 4' choose:Names choose:Fizz type:José"
    )
    table.press("choose:Done choose:Next choose:-5 choose:Next choose:Done choose:Start")
    table.press("""choose:Overcharged choose:José choose:+2 'choose:take cover' "choose:Fix Nova's lives" """)
    assert table.press("choose:−1 choose:Done").scores == [14, 15, 13]


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        (["choose:Hit"], 'no choice "Hit"; choose from'),
        (["choose"], "no button"),
        (["type:Ann"], "no box"),
        (["choose:Names", "choose:Nova", 'type:"'], "double quote"),
        (["choose:Names", "choose:Nova", "type:"], "1 to 24"),
    ],
)
def test_press_says_why_it_cannot_choose_or_type(capsys, steps, complaint):
    assert main(["press", *steps]) == 2
    assert complaint in capsys.readouterr().err
