"""Upgrading the program and a release's games, and the system's language."""

import base64
import json

import pytest

from tests.promises.release import PROMISES, as_far_as, pinned
from tests.system.guest import eventually
from tests.system.service import (
    CLONE,
    CONFIG,
    LOG,
    PHONE,
    as_ann,
    is_dark,
)
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.virtual.device import VirtualDevice

pytestmark = pytest.mark.timeout(1800)


def test_an_upgrade_restarts_the_service_and_keeps_the_games_and_an_edited_config(pi, players):
    pi.sh(f"printf '[share]\\naddress = \"127.0.0.1\"\\n' >>{CONFIG}")
    pi.sh(f"echo '# Newer' >>{CLONE}/firmware/wizardtable/firmware/cli.py")
    kept = f"cat {CONFIG} /boot/firmware/config.txt /var/lib/wizard-table/games/*"
    before, old_process = pi.sh(kept), pi.service("MainPID")
    assert "It is running" in pi.sh(f"{CLONE}/install.sh", seconds=900)
    assert pi.sh(kept) == before
    assert pi.sh("tail -n 1 /opt/wizard-table/venv/lib/*/*/wizardtable/firmware/cli.py") == "# Newer"
    assert pi.service("MainPID") not in (old_process, "0")
    players.see_restart()


def test_share_serves_the_game_at_the_link_on_the_panel(pi, players):
    players.choose_from_menu("Share")
    pi.tap("ok")
    link = pi.scan("HTTP://127.0.0.1:8080/")
    page, news = json.loads(pi.sh(f"python3 - {link} <<'EOF'\n{PHONE}\nEOF"))
    assert "<html" in page
    assert all(name in news for name in json.loads(pi.sh("wizard-table history --json"))[0]["players"])


def test_stopping_the_service_blanks_the_panel_and_frees_the_pins(pi):
    assert "Traceback" not in pi.sh(LOG)
    pi.sh("systemctl stop wizard-table")
    assert pi.service("Result") == "success"
    assert is_dark(pi)
    assert "All are free" in pi.attempt(as_ann("wizard-table doctor"))[1]


def test_the_hardened_service_upgrades_a_folder_that_a_release_left(pi):
    state, old = "/var/lib/wizard-table", base64.b64encode((PROMISES / "e85b490/backup.zip").read_bytes())
    pi.sh(f"mv {state} {state}.kept; echo {old.decode()} | base64 -d >/tmp/old.zip")
    pi.sh(f"python3 -m zipfile -e /tmp/old.zip {state}; chown -R wizard-table: {state}")
    old_files = pi.sh(f"cat {state}/games/*")
    pi.sh("systemctl start wizard-table")
    eventually(lambda: pi.attempt(f"cat {state}/before-upgrade-1/games/*")[1], old_files)
    pi.sh("systemctl stop wizard-table")
    listed = [game["listed"] for game in pinned("e85b490", "games").values()]
    assert as_far_as(listed, json.loads(pi.sh(as_ann("wizard-table history --json")))) == listed
    assert "Traceback" not in pi.sh(LOG)
    pi.sh(f"rm -r {state}; mv {state}.kept {state}")


def test_the_service_speaks_the_systems_language_in_a_new_folder(pi, tmp_path):
    state, locale = "/var/lib/wizard-table", "/etc/default/locale"
    with VirtualDevice(load_config(None, "table")._replace(language="de"), tmp_path) as twin:
        assert "Feuerball" in twin.texts
        in_german = twin.board.picture().tobytes()
    pi.attempt(f"mv {locale} {locale}.kept")
    pi.sh(f"mv {state} {state}.kept; echo LANG=de_DE.UTF-8 >{locale}; systemctl daemon-reexec")
    pi.sh("systemctl start wizard-table")
    eventually(lambda: pi.picture().tobytes(), in_german)
    pi.sh(f"systemctl stop wizard-table; rm -r {state}; mv {state}.kept {state}")
    pi.sh(f"mv {locale}.kept {locale} || rm {locale}; systemctl daemon-reexec")
