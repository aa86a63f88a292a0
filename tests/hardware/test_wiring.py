from tools import draw_wiring
from wizardtable.hardware.boards import BOARDS

TABLE = BOARDS["table"]


def test_the_diagram_and_the_manual_are_current():
    advice = "run: python tools/draw_wiring.py"
    assert draw_wiring.DIAGRAM.read_text("utf-8") == draw_wiring.diagram(TABLE), advice
    assert draw_wiring.table(TABLE) in draw_wiring.MANUAL.read_text("utf-8"), advice


def test_they_follow_the_pin_table():
    moved = TABLE._replace(buttons={**TABLE.buttons, "ok": (24,)})
    assert "| OK | 7 | GPIO4 |" in draw_wiring.table(TABLE)
    assert "| OK | 18 | GPIO24 |" in draw_wiring.with_table(draw_wiring.MANUAL.read_text("utf-8"), moved)
    assert draw_wiring.diagram(moved) != draw_wiring.diagram(TABLE)
