"""Faulty contacts, the dial, USB keys, the buzzer and the other back ends."""

import re
from itertools import pairwise
from statistics import median

import pytest

from tests.system.guest import eventually
from tests.system.keys import UsbDevice, wait_until_read
from tests.system.service import CONFIG, as_ann, wakes_a_second
from tests.system.trial import WITH_RPI_LGPIO, trial
from wizardtable.firmware.games.fireball.tunes import rising

pytestmark = pytest.mark.timeout(1800)


def test_each_press_counts_once_whatever_the_kernel_makes_of_its_edges(pi):
    up, pad = 17, 24
    with trial(pi, f'pins.down = {pad}\ncontacts.active_high = ["down"]') as game:
        game.expect(["raise 1"], up, "low:80 high:0 low:0.3 high:50", "falling falling rising")
        game.expect(["raise 1"], up, "low:0 high:0.3 low:80 high:50", "rising falling rising")
        game.expect([], up, "low:0.2 high:50", "falling rising")
        game.expect(["raise 1"], up, "low:60 high:12 low:60 high:50", "falling rising falling rising")
        game.expect(["raise 1"] * 20, up, "low:25 high:25 " * 20)
        game.expect(["raise -1"], pad, "high:80 low:900")


def test_no_click_of_a_fast_spin_is_lost(pi):
    with trial(pi, "pins.dial = [14, 15]") as game:
        assert game.spin((14, 15), 60) == ["raise 1"] * 60
        assert game.spin((15, 14), 25) == ["raise -1"] * 25


def test_usb_keys_are_taught_and_come_and_go_under_the_hardened_service(pi, players):
    kit = UsbDevice(pi, 1, range(288, 300))
    teacher = pi.sh("wizard-table keys a down >/tmp/taught 2>&1 & echo $!")
    eventually(lambda: "Press a" in pi.sh("cat /tmp/taught"), True)
    kit.tap(299)
    eventually(lambda: "Press down" in pi.sh("cat /tmp/taught"), True)
    kit.send("3 0 100", "3 0 0")
    eventually(lambda: pi.attempt(f"grep -s 'State:.[RSD]' /proc/{teacher}/status")[0] != 0, True)
    pi.sh(f"sed -n '/^#/,$p' /tmp/taught >>{CONFIG}; wizard-table install")
    players.see_restart()
    print(pi.sh("systemd-analyze security --threshold=20 wizard-table").splitlines()[-1], "with USB keys")

    service = pi.service("MainPID")
    wait_until_read(pi, service, 1)
    players.press_elsewhere("a", lambda: kit.tap(299))
    players.press_elsewhere("down", lambda: kit.send("3 0 100", "3 0 0"))
    pad = UsbDevice(pi, 2, [83, 96])
    wait_until_read(pi, service, 2)
    assert wakes_a_second(pi) <= 3
    players.press_elsewhere("b", lambda: pad.tap(83))
    players.press_elsewhere("a", lambda: kit.send("1 299 1", "unplug"))
    wait_until_read(pi, service, 1)
    players.press_elsewhere("b", lambda: pad.tap(83))
    pad.send("unplug")
    assert pi.service("MainPID") == service
    pi.sh("systemctl stop wizard-table")


def test_a_note_is_a_square_wave_that_ends_low(pi):
    def levels():
        return re.findall(r"([\d.]+): gpio_value: \d+ set (\d)", pi.sh(f"cat {tracing}/trace"))

    tracing = "/sys/kernel/tracing"
    with trial(pi) as game:
        pi.sh(f"echo 1 >{tracing}/events/gpio/gpio_value/enable")
        pi.tap("up")
        assert game.moves() == ["raise 1"]
        eventually(lambda: [level for _, level in levels()[-2:]], ["0", "0"])
        rises = [float(at) for at, level in levels() if level == "1"]
        pi.sh(f"echo 0 >{tracing}/events/gpio/gpio_value/enable")
    assert len(rises) > 1
    print(f"A note of {rising(2)[0][0]} Hz: {1 / median(b - a for a, b in pairwise(rises[:15])):.0f} Hz")


@pytest.mark.parametrize("backend", ["lgpio", "rpigpio"])
def test_the_other_back_ends_still_play(pi, backend):
    with trial(pi, f'backend = "{backend}"', WITH_RPI_LGPIO) as game:
        game.expect(["raise 1"], 17, "low:150 high:300")


def test_the_doctor_knows_rpi_lgpio_even_in_a_folder_that_it_cannot_write(pi):
    _, report = pi.attempt(as_ann(f"cd /; {WITH_RPI_LGPIO} GPIOZERO_PIN_FACTORY=rpigpio wizard-table doctor"))
    assert "as rpi-lgpio provides it" in report
    assert "All are free" in report
