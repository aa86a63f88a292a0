"""Installing, and the first boot into the game."""

import re

import pytest

from tests.system.guest import eventually
from tests.system.service import (
    CLONE,
    SYSTEM_FILES,
    as_ann,
    is_dark,
    wait_for_service,
)

pytestmark = pytest.mark.timeout(1800)

# Runs a command while it holds apt's lock, until the command says that it is waiting.
FIRST_BOOT = """
import fcntl, subprocess, sys
lock = open("/var/lib/apt/lists/lock", "w")
fcntl.lockf(lock, fcntl.LOCK_EX)
command = subprocess.Popen(sys.argv[1], shell=True, stdout=subprocess.PIPE, text=True)
for line in command.stdout:
    print(line, end="")
    if "Waiting" in line:
        lock.close()
sys.exit(command.wait())
"""


def test_the_script_refuses_without_root_and_a_dry_run_changes_nothing(pi):
    status, output = pi.attempt(as_ann(f"{CLONE}/install.sh"))
    assert (status, "sudo" in output) == (2, True)
    assert "Would write: /boot/firmware/config.txt" in pi.sh(as_ann(f"{CLONE}/install.sh --dry-run"))
    assert pi.sh(SYSTEM_FILES) == pi.fresh_files


def test_the_script_outwaits_apts_lock_and_installs_with_no_compiler_and_only_pure_wheels(pi):
    assert pi.attempt("command -v cc")[0] != 0
    install = f"umask 077; sh {CLONE}/install.sh --board table"
    said = pi.sh(f"python3 - '{install}' <<'EOF'\n{FIRST_BOOT}\nEOF", seconds=900)
    assert "Waiting for another program" in said
    assert "with an SSD1306 on I2C. To start playing: sudo reboot" in said
    assert pi.sh("find /opt/wizard-table -name '*.so'") == ""


def test_it_comes_up_by_itself_at_boot_unprivileged_and_ready_with_a_picture(pi, players):
    pi.sh("systemd-run --on-active=1 --timer-property=AccuracySec=1 systemctl reboot")
    eventually(pi.is_on, False)
    pi.switch_on()
    wait_for_service(pi)
    assert not is_dark(pi)
    players.look()
    process = f"/proc/{pi.service('MainPID')}"
    assert pi.sh(f"stat -c %U {process}") == "wizard-table"
    assert "_lgpio" not in pi.sh(f"cat {process}/maps")
    assert not re.search(r"sysinit|basic|network", pi.service("After"))


def test_systemd_finds_the_units_sound_and_hardened(pi):
    units = "$(find /etc/systemd/system -maxdepth 1 -type f -name 'wizard-table*')"
    assert pi.sh(f"systemd-analyze verify --recursive-errors=no {units}") == ""
    print(pi.sh("systemd-analyze security --threshold=20 wizard-table").splitlines()[-1])


def test_the_doctor_passes_a_sound_pi_and_fails_a_loose_wire_that_the_daemon_outlives(pi, players):
    report = pi.sh(as_ann("wizard-table doctor"))
    print(report)
    assert "periphery" in report
    assert "0x3C" in report

    pi.sh("echo 0 >/sys/module/i2c_recorder/parameters/plugged")
    status, report = pi.attempt(as_ann("wizard-table doctor"))
    assert (status, "1 failed" in report) == (1, True), report
    pi.sh("sleep 2; echo 1 >/sys/module/i2c_recorder/parameters/plugged")
    players.press("ok")
