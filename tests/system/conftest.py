"""The numbered files are one Pi's life, in order, on one guest. Start them with tests/system/run."""

import pytest

from tests.system.guest import Guest
from tests.system.players import Players
from tests.system.service import CLONE, SYSTEM_FILES
from wizardtable.firmware.commands.press import text_art


@pytest.fixture(scope="session")
def pi(tmp_path_factory):
    guest = Guest(tmp_path_factory.mktemp("guest"))
    try:
        guest.switch_on()
        guest.sh(f"mkdir {CLONE}; tar -xf /dev/vdb -C {CLONE}; chown -R ann: {CLONE}")
        guest.fresh_files = guest.sh(SYSTEM_FILES)
        yield guest
    finally:
        guest.discard()


@pytest.fixture(scope="session")
def players(pi):
    return Players(pi)


@pytest.fixture(autouse=True)
def show_the_panel_and_the_logs_on_failure(request, pi):
    failures = request.session.testsfailed
    yield
    if request.session.testsfailed > failures and pi.is_on():
        print(text_art(pi.picture()))
        for unit in ("wizard-table", "wizard-table-hotspot", "NetworkManager", "wpa_supplicant"):
            print(pi.attempt(f"journalctl --boot --no-pager --lines 40 --unit {unit}", seconds=60)[1])
