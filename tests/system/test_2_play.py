"""A game on the pins, through a late udev, a frozen daemon and a power cut."""

import json

import pytest

from tests.system.guest import eventually
from tests.system.service import (
    LOG,
    as_ann,
    wait_for_service,
    wakes_a_second,
)

pytestmark = pytest.mark.timeout(1800)


def test_a_game_is_played_on_the_pins_and_read_back_from_the_bus(pi, players):
    players.accept_setup()
    players.press("seat2", "up", "up", "ok")
    assert players.read("17")
    assert pi.sh(as_ann("wizard-table export")) == players.seen.record


def test_the_whole_process_sleeps_while_nobody_presses(pi):
    assert wakes_a_second(pi) <= 3


def test_the_service_waits_for_udev_to_give_it_the_devices(pi, players):
    pi.sh("""
        systemctl stop wizard-table
        chgrp root /dev/gpiochip0 /dev/i2c-1
        systemctl start --no-block wizard-table
    """)
    eventually(lambda: "Waiting for udev" in pi.sh(LOG), True)
    waiting = pi.service("MainPID")
    pi.sh("udevadm trigger --action=add /dev/gpiochip0 /dev/i2c-1")
    wait_for_service(pi)
    assert pi.service("MainPID") == waiting
    players.see_restart()


def test_the_watchdog_restarts_a_frozen_daemon_and_leaves_a_live_one_alone(pi, players):
    assert "Watchdog timeout" not in pi.sh(LOG)
    frozen = pi.service("MainPID")
    pi.sh(f"kill -STOP {frozen}")
    eventually(lambda: pi.service("MainPID") not in (frozen, "0"), True)
    wait_for_service(pi)
    log = pi.sh(LOG)
    assert "Watchdog timeout" in log
    assert "most recent call first" in log
    players.see_restart()


def test_a_power_cut_in_mid_flight_loses_no_move_older_than_a_second(pi, players):
    players.press("seat1", "up", "ok", "seat2", "up", "up")
    pi.sh("sleep 1")
    pi.pull_plug()
    pi.switch_on()
    wait_for_service(pi)
    players.see_restart()
    assert pi.sh(as_ann("wizard-table export")) == players.seen.record


def test_the_game_is_played_to_its_end(pi, players):
    players.press(*["up"] * 14, "ok")
    assert players.read("is out")
    (game,) = json.loads(pi.sh(as_ann("wizard-table history --json")))
    assert game["winners"] == game["players"][:1]
