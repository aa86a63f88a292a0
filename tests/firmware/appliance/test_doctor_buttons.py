from itertools import cycle, product

import pytest

from tests.firmware.tiles import lit_buttons
from wizardtable.firmware.appliance.doctor.buttons import ButtonTest
from wizardtable.hardware.boards import BOARDS, PanelWiring
from wizardtable.hardware.sim import SimulatedBoard


@pytest.mark.parametrize("name", BOARDS)
def test_each_button_lights_while_it_is_down(name, capsys):
    sim, now = SimulatedBoard(BOARDS[name]), 0.0
    test = ButtonTest(sim.open, lambda: now)
    test.begin()
    assert (sim.picture().getbbox(), lit_buttons(sim)) == ((0, 0, 128, 64), [])
    for button in sim.board.buttons:
        sim.press(button)
        now += 0.01
        test.step(wait=False)
        assert lit_buttons(sim) == [button]
        assert sim.tone == (880 if name == "table" else None)
        sim.release(button)
        now += 1
        test.step(wait=False)
        assert (lit_buttons(sim), sim.tone) == ([], None)
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[1:-1]] == list(sim.board.buttons)
    assert lines[-1] == f"All {len(sim.board.buttons)} buttons work."


@pytest.mark.parametrize(("controller", "size"), [("sh1107", (128, 128)), ("ssd1322", (256, 64))])
def test_the_border_runs_round_a_larger_panel(controller, size):
    sim = SimulatedBoard(BOARDS["table"]._replace(panel=PanelWiring(controller, "spi", port=0, dc=24)))
    ButtonTest(sim.open).begin()
    assert sim.picture().getbbox() == (0, 0, *size)
    assert sim.picture().crop((1, 1, size[0] - 1, size[1] - 1)).getbbox()


def with_waveform(lengths, capsys):
    """What the test prints for OK, closed and open by turns for so many milliseconds, and then Ctrl-C."""
    sim, now = SimulatedBoard(BOARDS["table"]), 0.0
    test = ButtonTest(sim.open, lambda: now)

    def press_and_interrupt():
        nonlocal now
        for change, length in zip(cycle((sim.press, sim.release)), lengths):
            change("ok")
            now += length / 1000
            ButtonTest.step(test, wait=False)
        raise KeyboardInterrupt

    test.step = press_and_interrupt
    test.run()
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[1:-1] if line]


@pytest.mark.parametrize(
    ("lengths", "presses", "measured", "advice"),
    [
        ([80, 200, 30, 60], 2, "0.0 ms 0.0 ms 0.0 ms", "press_ms = 2 and release_ms = 20 suit them."),
        ([0.5, 1.5, 1, 0.2, 80, 200], 1, "3.2 ms 1.5 ms 0.0 ms", "press_ms = 2 and release_ms = 20 suit"),
        ([60, 26, 60, 200], 2, "26.0 ms 26.0 ms 0.0 ms", "Put release_ms = 34 under [contacts]"),
        ([3, 200, 80, 200], 2, "0.0 ms 0.0 ms 3.0 ms", "Put press_ms = 4 under [contacts]"),
    ],
)
def test_bounce_is_measured_and_the_suggested_times_would_hide_it(lengths, presses, measured, advice, capsys):
    *printed, last = with_waveform(lengths, capsys)
    assert printed == [*["ok (GPIO 4)"] * presses, "bounce open for spike", f"ok {measured}"]
    assert last.startswith(advice)


@pytest.mark.parametrize(
    ("spoil", "status", "words"),
    [
        (lambda sim: None, 0, "Not pressed and released: up, down"),
        (lambda sim: sim.press("b"), 1, "b (GPIO 6) is down already"),
        (SimulatedBoard.unplug, 1, "The panel does not answer"),
    ],
)
def test_ctrl_c_blanks_the_panel_and_reports(spoil, status, words, capsys):
    def interrupt():
        raise KeyboardInterrupt

    sim = SimulatedBoard(BOARDS["table"])
    spoil(sim)
    test = ButtonTest(sim.open)
    test.step = interrupt
    assert (test.run(), sim.lit) == (status, False)
    assert words in capsys.readouterr().out


def test_each_click_of_a_dial_is_printed_and_is_no_test_of_a_button(capsys):
    sim = SimulatedBoard(BOARDS["adafruit-bonnet"].with_a_dial())
    test = ButtonTest(sim.open, lambda: 0.0)
    test.step(wait=False)
    untouched = sim.picture().tobytes()
    for clicks in (2, -1):
        sim.turn(clicks)
        test.step(wait=False)
    said = ["dial clockwise, to 1", "dial clockwise, to 2", "dial anticlockwise, to 1"]
    assert (capsys.readouterr().out.splitlines(), sim.picture().tobytes()) == (said, untouched)


def after_pressing(groups, capsys):
    """The exit code and what was printed. The buttons of a group close together."""
    sim, now = SimulatedBoard(BOARDS["adafruit-bonnet"]), 0.0
    test = ButtonTest(sim.open, lambda: now)

    def press_and_interrupt():
        nonlocal now
        for group, change in product(groups.split(), (sim.press, sim.release)):
            for button in group.split("+"):
                change(button)
                now += 0.0002
            now += 0.2
            ButtonTest.step(test, wait=False)
        raise KeyboardInterrupt

    test.step = press_and_interrupt
    return test.run(), capsys.readouterr().out


def test_two_bridged_buttons_are_named_and_fail(capsys):
    status, printed = after_pressing("up down left+b right ok a left+b", capsys)
    assert (status, "buttons work" in printed) == (1, False)
    assert printed.splitlines()[-1].startswith("left (GPIO 27) and b (GPIO 6) close only together")


def test_a_joysticks_click_that_once_closed_a_direction_too_is_no_bridge(capsys):
    status, printed = after_pressing("ok+up down left right a b up", capsys)
    assert (status, printed.count("All 7 buttons work.")) == (0, 1)
