"""From `sd-card` to the first screen, with nobody logged in. `make test-card` runs each story on a guest."""

import time
import zipfile

import pytest

from tests import imager
from tests.card.pi import INSTALL_SECONDS, Pi
from tests.system.guest import eventually
from tests.system.players import Players
from tests.system.service import CONFIG, LOG, wait_for_service
from wizardtable.firmware.cli import main

pytestmark = pytest.mark.timeout(3600)
GAMES = "cd /var/lib/wizard-table; cat order people.jsonl games/*"
RUN = "firmware/wizardtable/firmware/commands/run.py"
# As a version might that upgrades the games, and then fails.
BROKEN_RUN = """
def main(args):
    for game in (args.state / "games").iterdir():
        game.write_text("format 99")
    raise RuntimeError("a faulty version")
"""


@pytest.fixture
def pi(tmp_path, kind):
    guest = Pi(tmp_path, kind)
    yield guest
    if guest.is_on():
        print(guest.report(), guest.attempt(f"{LOG} --unit wizard-table-card --lines 60")[1], sep="\n")
    guest.discard()


def sd_card(pi, *flags, add_to_run=""):
    with pi.card_in_a_pc() as card:
        assert main(["sd-card", str(card), *flags]) == 0
        with zipfile.ZipFile(card / "wizard-table/program.zip") as program:
            files = {name: program.read(name) for name in program.namelist()}
        if add_to_run:
            with zipfile.ZipFile(card / "wizard-table/program.zip", "w") as program:
                for name, data in files.items():
                    program.writestr(name, data + add_to_run.encode() if name == RUN else data)


def report_on_a_pc(pi):
    pi.sh("sync /boot/firmware/wizard-table.txt /boot/firmware")
    pi.pull_plug()
    with pi.card_in_a_pc() as card:
        return (card / "wizard-table.txt").read_text()


def go_online(pi):
    pi.join_a_network()
    pi.hear_the_date()


def is_as_imager_set_it(pi):
    assert pi.sh("cat /etc/hostname /etc/set-by-imager").split() == ["kitchen", "imager"]
    words = pi.sh("cat /boot/firmware/cmdline.txt")
    assert words.startswith(imager.CMDLINE) and "systemd" not in words


@pytest.mark.parametrize("kind", ["firstrun"])
def test_a_first_boot_with_no_network_and_one_that_is_cut_off_end_in_the_game(pi):
    sd_card(pi)
    pi.boot()
    pi.wait_for_report("waiting for a network")
    assert "could not join your Wi-Fi" in report_on_a_pc(pi)

    pi.boot()
    pi.join_a_network()
    pi.wait_for_report("told the date")
    time.sleep(20)
    assert pi.attempt("ls /run/wizard-table-card/install.sh")[0] != 0
    pi.hear_the_date()
    eventually(lambda: pi.attempt("ls /opt/wizard-table/new/lib/*/*/luma")[0], 0, INSTALL_SECONDS)
    assert "switched off too soon" in report_on_a_pc(pi)

    pi.boot()
    go_online(pi)
    pi.wait_for_reboot()
    Players(pi).look()
    is_as_imager_set_it(pi)
    assert pi.report() == "Wizard Table is installed for table, with an SSD1306 on I2C."
    assert pi.sh("ls -A /opt/wizard-table /boot/firmware | xargs") == (
        "/boot/firmware: cmdline.txt config.txt wizard-table.txt /opt/wizard-table: venv"
    )
    assert "power_off_minutes = 30" in pi.sh(f"cat {CONFIG}")

    # It has been dark for a minute by the time that somebody who was logged in leaves.
    pi.sh(f"""
        sed -i 's/minutes = 30/minutes = 1/' {CONFIG}; systemctl stop wizard-table
        echo '{{"format": 1, "sleep_minutes": 5}}' >/var/lib/wizard-table/settings.json
        systemd-run su --login ann --command 'sleep 420'; systemctl start wizard-table
    """)
    time.sleep(390)
    assert pi.service("ActiveState") == "active"
    eventually(pi.is_on, False)
    assert "reboot: Power down" in pi.console.read_text(errors="replace")[-2000:]


@pytest.mark.parametrize("kind", ["cloud-init"])
def test_it_installs_under_cloud_init_outlives_an_update_that_fails_and_takes_one_that_works(pi):
    sd_card(pi, "--board", "adafruit-bonnet")
    sd_card(pi, "--board", "table")
    pi.boot()
    go_online(pi)
    pi.wait_for_reboot()
    players = Players(pi)
    players.look()
    players.accept_setup()
    players.press("up", "up", "ok")
    is_as_imager_set_it(pi)
    assert pi.sh("cat /var/lib/cloud/data/instance-id") == "rpi-imager-1"
    games, config = pi.sh(f"sleep 3; {GAMES}"), pi.sh(f"cat {CONFIG}")

    pi.pull_plug()
    sd_card(pi, "--dial", add_to_run=BROKEN_RUN)
    pi.boot()
    go_online(pi)
    pi.wait_for_report("could not be installed")
    assert "a faulty version" in pi.report()
    assert (pi.sh(GAMES), pi.sh(f"cat {CONFIG}")) == (games, config)
    players.see_restart()

    pi.pull_plug()
    sd_card(pi, "--no-dial", "--language", "de", add_to_run="# Newer")
    pi.boot()
    go_online(pi)
    pi.wait_for_report("is installed for table")
    assert pi.sh(f"tail -n 1 /opt/wizard-table/venv/lib/*/*/{RUN.partition('/')[2]}") == "# Newer"
    assert pi.sh(GAMES) == games
    pi.read("Feuerball")

    pi.sh(f"printf '[pins]\\nok = 99\\n' >>{CONFIG}; systemctl restart --no-block wizard-table")
    pi.read("config.toml: line 6:")
    pi.sh(f"sed -i '/pins\\|99/d' {CONFIG}")
    wait_for_service(pi)
    pi.read("Feuerball")
    is_as_imager_set_it(pi)
