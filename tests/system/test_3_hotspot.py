"""Share's own Wi-Fi, on simulated radios."""

import json
import re
import time

import pytest

from tests.promises.release import PROMISES
from tests.system.guest import eventually
from tests.system.radios import (
    HOME_ADDRESS,
    NEIGHBOUR,
    Phone,
    fit_radios,
    network_of,
    plug_in_a_cable,
    unblock_radios,
)
from tests.system.service import PHONE, as_ann, wait_for_service

pytestmark = pytest.mark.timeout(1800)


def test_share_can_list_the_interfaces_and_finds_no_network(players):
    players.choose_from_menu("Share")
    players.press("ok")
    assert players.read("No network")


def test_a_pi_with_no_radio_says_so(pi):
    pi.tap("ok")
    pi.read("This Pi has no Wi-Fi")
    assert "no radio" in pi.sh(as_ann("wizard-table doctor"))
    pi.sh("systemctl restart wizard-table")


@pytest.fixture(scope="module")
def phone(pi):
    fit_radios(pi)
    return Phone(pi)


def taps(pi, buttons):
    for button in buttons.split():
        time.sleep(1)
        pi.tap(button)


def test_at_home_share_gives_the_address_on_the_routers_network_and_starts_no_hotspot(pi, players, phone):
    players.see_restart()
    players.choose_from_menu("Share")
    taps(pi, "ok ok ok")
    pi.scan(f"HTTP://{HOME_ADDRESS}:8080/")
    assert network_of(pi) == "Home"
    assert pi.sh("iw dev wlan0 get power_save") == "Power save: off"
    assert "can start it on wlan0" in pi.sh(as_ann("wizard-table doctor"))


def test_the_manuals_command_saves_a_second_network(pi):
    manual = (PROMISES.parents[1] / "docs/sharing.md").read_text("utf-8")
    pi.sh(re.search(r"sudo nmcli connection add .*", manual)[0])
    assert "psk=its password" in pi.sh("cat /etc/NetworkManager/system-connections/Cabin.nmconnection")
    assert network_of(pi) == "Home"


def test_a_blocked_radio_and_a_failed_start_are_said_on_the_panel_and_by_the_doctor(pi):
    taps(pi, "right")
    pi.sh("nmcli radio wifi off")
    taps(pi, "ok")
    pi.read("The radio is switched off.")
    assert "radio is blocked" in pi.sh(as_ann("wizard-table doctor"))
    unblock_radios(pi)
    pi.sh("mount --bind /bin/false /usr/sbin/nft")
    taps(pi, "ok")
    pi.read("It did not start.")
    eventually(lambda: "failed when it was last asked" in pi.sh(as_ann("wizard-table doctor")), True)
    pi.sh("umount /usr/sbin/nft")
    eventually(lambda: network_of(pi), "Home")


def test_a_phone_joins_from_the_first_code_and_loads_the_scoreboard_from_the_second(pi, phone):
    plug_in_a_cable(pi)
    # A profile with no channel, and a name for which NetworkManager would choose 13.
    pi.sh("nmcli connection modify wizard-table-hotspot wifi.ssid 'Wizard 1002' wifi.channel ''")
    taps(pi, "ok")
    pi.wifi_code = pi.scan("WIFI:")
    name, password = re.fullmatch(r"WIFI:T:WPA;S:(.+);P:(.+);;", pi.wifi_code).groups()
    assert f"psk={password}" in pi.sh("cat /etc/NetworkManager/system-connections/wizard-table-hotspot*")
    phone.remember(name, password[::-1] + "x")
    eventually(phone.was_refused, True)
    assert not phone.has_joined()
    phone.remember(name, password)
    eventually(phone.has_joined, True)
    assert phone.get_an_address().startswith("10.42.0.")

    taps(pi, "ok")
    link = pi.scan("HTTP://10.42.0.1:8080/")
    page, news = json.loads(phone.attempt(f"python3 - {link} <<'EOF'\n{PHONE}\nEOF")[1])
    assert "<html" in page
    assert all(name in news for name in json.loads(pi.sh("wizard-table history --json"))[0]["players"])


def test_the_hotspot_passes_nothing_on_and_obeys_only_the_service(pi, phone):
    def reaches():
        """The Pi's neighbour, and then on the Pi its name server, SSH's port and Share's."""
        call = "python3 -c \"import socket; socket.create_connection(('10.42.0.1', {}))\""
        calls = (f"busybox ping -c 1 -W 5 {NEIGHBOUR}", *map(call.format, (53, 22, 8080)))
        return tuple(phone.attempt(call)[0] == 0 for call in calls)

    pi.sh("systemd-run --unit listener systemd-socket-activate --accept --listen 22 true")
    eventually(lambda: ":22 " in pi.sh("ss --listening --tcp --numeric"), True)
    assert reaches() == (False, False, False, True)
    # Without the firewall it would, so the cable is a fair test.
    pi.sh("nft flush table inet wizard-table-hotspot")
    assert reaches() == (True, True, True, True)
    connect = 'import socket; socket.socket(socket.AF_UNIX).connect("/run/wizard-table-hotspot.socket")'
    assert "Permission denied" in pi.attempt(f"runuser -u ann -- python3 -c '{connect}'")[1]
    assert "Not authorized" in pi.attempt("runuser -u wizard-table -- nmcli connection up Home")[1]
    pi.sh("ip link delete cable; systemctl stop listener")


def hotspot_is_gone(pi, phone):
    eventually(lambda: network_of(pi), "Home")
    eventually(phone.has_joined, False)
    # NetworkManager gives nft one second, so on a busy machine its own table may outlast the hotspot.
    eventually(lambda: "wizard-table" in pi.sh("nft list tables"), False)


def test_the_hotspot_ends_with_share_and_with_a_crash_and_phones_come_back_by_themselves(pi, phone):
    taps(pi, "a ok")
    hotspot_is_gone(pi, phone)
    taps(pi, "ok")
    pi.scan(f"HTTP://{HOME_ADDRESS}")
    taps(pi, "right ok")
    assert pi.scan("WIFI:") == pi.wifi_code
    eventually(phone.has_joined, True)
    pi.sh(f"kill -9 {pi.service('MainPID')}")
    hotspot_is_gone(pi, phone)
    assert pi.sh("nmcli --get-values connection.autoconnect connection show wizard-table-hotspot") == "no"
    assert pi.wifi_code.split(":")[-1].rstrip(";") not in pi.sh("journalctl --boot --no-pager")
    pi.sh("systemctl stop phone router; nmcli connection delete Home; rmmod mac80211_hwsim")
    wait_for_service(pi)
