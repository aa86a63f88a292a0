"""Running from a clone, powering off and uninstalling."""

import pytest

from tests.system.guest import eventually
from tests.system.service import (
    CLONE,
    CONFIG,
    SYSTEM_FILES,
    as_ann,
    is_dark,
    wait_for_service,
)

pytestmark = pytest.mark.timeout(1800)


def test_the_service_runs_from_an_editable_clone_in_a_private_home(pi, players):
    # The libraries are borrowed from the first install, to save the guest a minute of pip.
    pi.sh(f"""
        python3 -m venv --system-site-packages --without-pip {CLONE}/.venv
        echo /opt/wizard-table/venv/lib/*/site-packages >$(echo {CLONE}/.venv/lib/*/site-packages)/z.pth
        {CLONE}/.venv/bin/python -m pip install --no-deps --editable {CLONE}
        {CLONE}/.venv/bin/wizard-table install
    """)
    assert f"{CLONE}/.venv/bin/wizard-table" in pi.service("ExecStart")
    players.see_restart()
    pi.sh("/opt/wizard-table/venv/bin/wizard-table install")
    players.see_restart()


def test_the_menu_powers_it_off_and_leaves_its_words_on_the_panel(pi, players):
    # Holds the shutdown open, so that the panel can be read after the daemon has gone.
    pi.sh(
        "systemd-run --remain-after-exit --property=TimeoutStopSec=infinity"
        " --property='ExecStop=sh -c \"until [ -e /run/seen ]; do sleep 1; done\"' true"
    )
    players.choose_from_menu("Power off")
    players.press("ok")
    eventually(lambda: pi.service("ActiveState"), "inactive")
    players.look()
    assert players.read("Unplug when the green light stops")
    pi.sh("(sleep 2; touch /run/seen) >/dev/null 2>&1 &")
    eventually(pi.is_on, False)
    assert "reboot: Power down" in pi.console.read_text(errors="replace")


def test_uninstall_leaves_only_the_games_and_the_edited_config(pi, players):
    pi.switch_on()
    wait_for_service(pi)
    players.see_restart()
    games = pi.sh("cat /var/lib/wizard-table/games/*")
    pi.sh("wizard-table uninstall")
    assert is_dark(pi)
    assert pi.attempt("id wizard-table")[0] != 0
    assert pi.sh(as_ann("cat /var/lib/wizard-table/games/*")) == games
    pi.sh(f"rm {CONFIG}; rmdir /etc/wizard-table")
    assert pi.sh(SYSTEM_FILES) == pi.fresh_files
