"""Contacts as they really behave: bouncing, noisy, worn, and with edges lost or misreported."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hardware.waveforms import FAULTS, HIGH, LOST, LOW, Scope
from wizardtable.hardware.boards import BOARDS, Contacts
from wizardtable.hardware.press_queue import PressQueue
from wizardtable.hardware.sim import SimulatedBoard

UP = 17


@pytest.mark.parametrize("is_busy", [False, True], ids=["at once", "after a slow frame"])
@pytest.mark.parametrize("fault", FAULTS)
def test_only_a_level_that_lasts_counts(fault, is_busy):
    scope, (steps, presses) = Scope(), FAULTS[fault]
    scope.is_busy = is_busy
    scope.play(UP, steps).is_busy = False
    scope.turn()
    assert [down for _, down, _ in scope.edges] == [True, False] * presses


@pytest.mark.parametrize("name", BOARDS)
def test_every_button_goes_down_after_2_ms_and_up_after_20_with_the_times_of_its_edges(name):
    scope = Scope(BOARDS[name])
    for button, (pin, *_) in BOARDS[name].buttons.items():
        start, scope.seen = scope.now, []
        scope.play(pin, [(LOW, 50)])
        assert [other for other in BOARDS[name].buttons if scope.peripherals.inputs.is_down(other)] == [
            button
        ]
        scope.play(pin, [(HIGH, 50)])
        assert [(edge.button, at - start, judged - start) for edge, at, judged in scope.seen] == [
            (button, 0, 2),
            (button, 50, 70),
        ]


def test_twenty_presses_a_second_count_though_each_edge_bounces():
    def bouncing(level):
        return [(level, 0.5), (1 - level, 0.5)] * 2 + [(level, 23)]

    assert Scope().play(UP, (bouncing(LOW) + bouncing(HIGH)) * 20).presses == [
        (50 * press, 50 * press + 4) for press in range(20)
    ]


def test_the_times_are_the_boards():
    scope = Scope(BOARDS["table"]._replace(contacts=Contacts(press_ms=8, release_ms=40)))
    assert scope.play(UP, [(LOW, 7), (HIGH, 93), (LOW, 9), (HIGH, 39), (LOW, 9)]).presses == [(100, 108)]


def test_a_touch_pad_is_down_while_high():
    scope = Scope(BOARDS["table"]._replace(contacts=Contacts(active_high={"up"})))
    assert not scope.peripherals.inputs.is_down("up")
    assert scope.play(UP, [(HIGH, 80), (LOW, 900)]).edges == [("up", True, 0), ("up", False, 80)]


@pytest.mark.parametrize("delay", [0, 5])
def test_an_edge_that_is_still_on_its_way_when_the_pin_is_read_costs_no_press(delay):
    scope = Scope()
    scope.is_busy = True
    scope.play(UP, [(LOW, 60), (HIGH, 0, LOST)]).is_busy = False
    scope.turn()
    scope.wait(delay)
    assert scope.play(UP, [(HIGH, 100)]).edges == [("up", True, 0), ("up", False, 60 + delay)]


def test_a_spike_whose_end_is_reported_late_is_still_a_spike():
    assert Scope().play(UP, [(LOW, 0.2), (HIGH, 4, LOST), (HIGH, 100)]).edges == []


def test_two_pins_of_one_button_make_one_press():
    scope = Scope(BOARDS["waveshare-hat"])
    for pin, level in ((13, LOW), (21, LOW), (13, HIGH), (21, HIGH)):
        scope.play(pin, [(level, 50)])
    assert scope.edges == [("ok", True, 0), ("ok", False, 150)]


def test_a_button_stuck_from_boot_is_down_without_a_press():
    sim = SimulatedBoard(BOARDS["table"])
    sim.press("b")
    scope = Scope(sim=sim)
    scope.turn()
    assert (scope.peripherals.inputs.is_down("b"), scope.edges, scope.peripherals.inputs.wakes_at) == (
        True,
        [],
        math.inf,
    )
    assert scope.play(6, [(HIGH, 50)]).edges == [("b", False, 0)]


def test_a_jammed_button_stops_waking_the_loop():
    assert Scope().play(UP, [(LOW, 3_600_000)]).turns < 100


def test_endless_chatter_presses_nothing_and_does_not_hold_time_back():
    scope = Scope().play(UP, [(LOW, 0.5), (HIGH, 0.5)] * 500)
    assert scope.edges == []
    assert scope.now - 51 <= scope.peripherals.inputs.settled_until * 1000


def milliseconds(least, most):
    return st.integers(round(least * 10), round(most * 10)).map(lambda tenths: tenths / 10)


REPORTS = st.sampled_from([None, None, LOW, HIGH, LOST])


@st.composite
def settling(draw, level, length, may_be_lost):
    """A change to a level, after some bounces. Any edge may be misreported, and all but the last lost."""
    steps = []
    for _ in range(draw(st.integers(0, 3))):
        steps += [(to, draw(milliseconds(0.1, 0.4)), draw(REPORTS)) for to in (level, 1 - level)]
    return [*steps, (level, length, draw(REPORTS.filter(lambda report: may_be_lost or report != LOST)))]


@st.composite
def one_press(draw):
    """The steps of a press, with the noise before it, and when its contact first moves and settles."""
    steps = []
    if draw(st.booleans()):
        steps += [(LOW, draw(milliseconds(0.1, 0.9)), draw(REPORTS)), (HIGH, 10, draw(REPORTS))]
    moves = sum(step[1] for step in steps)
    steps += draw(settling(LOW, draw(milliseconds(20, 300)), may_be_lost=False))
    settles = sum(step[1] for step in steps[:-1])
    if draw(st.booleans()):
        steps += [(HIGH, draw(milliseconds(0.1, 15)), draw(REPORTS)), (LOW, 30, draw(REPORTS))]
    release = draw(settling(HIGH, 0, may_be_lost=True))
    # A release that no edge told of is found by reading the pin, which takes longer.
    rest = draw(milliseconds(25 if release[-1][2] == HIGH else 65, 200))
    return [*steps, *release[:-1], (HIGH, rest, release[-1][2])], moves, settles


@given(st.lists(one_press(), max_size=6))
def test_each_press_of_any_waveform_counts_once_within_3_ms_of_settling(presses):
    scope = Scope()
    for steps, moves, settles in presses:
        start, scope.seen = scope.now, []
        ((at, judged),) = scope.play(UP, steps).presses
        assert moves - 0.01 <= at - start <= settles + 0.01
        assert judged - start <= settles + 3.01
        assert [down for _, down, _ in scope.edges] == [True, False]


def test_each_sources_down_is_a_press_and_the_last_to_let_go_releases():
    scope, queue = Scope(), PressQueue(lambda: None)
    scope.peripherals.inputs.add(queue)
    scope.play(UP, [(LOW, 50)])
    for holder in ("one key", "one key", "another"):
        queue.move(holder, "up", True, 0.05)
    scope.play(UP, [(HIGH, 50)])
    queue.release_all("one key", 0.1)
    scope.turn()
    assert scope.edges == [("up", True, 0), ("up", True, 50), ("up", True, 50)]
    assert scope.peripherals.inputs.is_down("up")
    scope.peripherals.inputs.remove(queue)
    scope.turn()
    queue.move("a third", "ok", True, 0.1)
    scope.turn()
    assert (scope.edges[3:], scope.peripherals.inputs.is_down("up")) == ([("up", False, 100)], False)
