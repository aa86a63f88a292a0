"""Share's own Wi-Fi, from the buttons to NetworkManager's command line. The system test has the real one."""

import random
import re
import select
import socket
import subprocess
import threading
from itertools import takewhile
from types import SimpleNamespace

import pytest
import zxingcpp

from tests.web.camera import photograph
from tests.web.client import get
from tests.web.device import loopback_config, read_qr_code
from tests.web.share_screen import on_share_screen, open_share_screen, press, show
from wizardtable.firmware.appliance import hotspot
from wizardtable.firmware.screens.share import REFRESH_EVERY
from wizardtable.firmware.web.share import share_server

pytestmark = pytest.mark.linux
EVERYWHERE = loopback_config()._replace(share_address="0.0.0.0")

# The second is a paired Bluetooth phone.
DEVICES = "eth0:ethernet:unavailable\nA4\\:C3\\:F0\\:12\\:34\\:56:bt:disconnected\nwlan0:wifi:disconnected"


class Pi:
    """Stands in for systemd's socket and for nmcli, round the real root program. Its hotspot is loopback."""

    def __init__(self, folder, monkeypatch):
        self.path = str(folder / "s")
        self.devices, self.radio = DEVICES, "enabled:enabled"
        self.profile, self.address, self.refuses_up = None, "127.0.0.1", False
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(self.path)
        self.listener.listen()
        self.listener.setblocking(False)
        self.service, self.commands = None, []
        create_server = socket.create_server
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: create_server(("127.0.0.1", 0)))
        monkeypatch.setattr(share_server, "own_address", lambda: None)
        monkeypatch.setattr(hotspot, "_run", self.run)
        seeded = random.Random(1)
        monkeypatch.setattr(
            hotspot, "secrets", SimpleNamespace(choice=seeded.choice, randbelow=seeded.randrange)
        )
        monkeypatch.setattr(hotspot.os, "sync", lambda: None)

    def run(self, *command, stdin=""):
        line = " ".join(command)
        self.commands.append(line)
        if "connection add" in line:
            self.profile = dict(zip(command[3::2], command[4::2], strict=True))
        elif "connection modify" in line:
            self.profile.update(zip(command[5::2], command[6::2], strict=True))
        elif ("connection up" in line and self.refuses_up) or ("connection" in line and not self.profile):
            raise subprocess.CalledProcessError(4, command, stderr="No suitable device")
        elif "connection up" in line:
            self.profile.setdefault(
                "wifi-sec.psk", stdin.strip().removeprefix("802-11-wireless-security.psk:")
            )
        answers = {
            "DEVICE,TYPE": self.devices,
            "WIFI-PROPERTIES.AP": "yes",
            "WIFI-HW": self.radio,
            "connection.id connection": hotspot.PROFILE,
        }
        if "--show-secrets" in line:
            return f"{self.profile['wifi.ssid']}\n{self.profile['wifi-sec.psk']}\n{self.address}/24\n"
        return next((answer for asked, answer in answers.items() if asked in line), "")

    def was_asked(self):
        return bool(select.select([self.listener], [], [], 0)[0])

    def answer(self, virtual):
        """Serves the waiting connection, and lets the screen see the answer."""
        connection = self.listener.accept()[0]
        self.service = threading.Thread(target=hotspot.serve, args=[connection], daemon=True)
        self.service.start()
        while "Starting" in (words := show(virtual)):
            self.service.join(0.01)
            virtual.wait(1000)
        return words

    def has_ended(self):
        self.service.join(30)
        return not self.service.is_alive()


@pytest.fixture
def pi(tmp_path_factory, monkeypatch):
    made = Pi(tmp_path_factory.mktemp("s"), monkeypatch)
    with made.listener:
        yield made


@pytest.fixture
def virtual(pi, tmp_path):
    with on_share_screen(tmp_path, EVERYWHERE, pi.path) as opened:
        yield opened


def test_one_press_starts_it_one_code_joins_and_the_next_opens_the_scoreboard(pi, virtual):
    assert "No network" in press(virtual, "ok") and not pi.was_asked()
    assert "Starting" in press(virtual, "ok")
    words = pi.answer(virtual)
    name, password = pi.profile["wifi.ssid"], pi.profile["wifi-sec.psk"]
    assert re.fullmatch(r"Wizard \d{4} [a-z]{12}", f"{name} {password}")
    assert name in words and password in words and password not in " ".join(pi.commands)
    for tilt, turn in ((0, 0), (35, 0), (35, 100), (25, 205)):
        (code,) = zxingcpp.read_barcodes(photograph(virtual.board.picture(), tilt, turn, 0.5))
        assert code.text == f"WIFI:T:WPA;S:{name};P:{password};;"
    press(virtual, "ok")
    assert get(read_qr_code(virtual.board.picture()).text + "/").status == 200
    assert password in press(virtual, "left")


def test_it_ends_with_share_and_comes_back_with_the_same_password(pi, virtual):
    press(virtual, "ok", "ok")
    first = pi.answer(virtual)
    press(virtual, "b", "ok", "up")
    assert pi.service.is_alive()
    virtual.daemon.share.switch_off()
    virtual.step()
    assert pi.has_ended()
    open_share_screen(virtual)
    assert "No network" in press(virtual, "ok") and not pi.was_asked()
    press(virtual, "ok")
    assert pi.answer(virtual) == first


def test_with_a_network_it_is_offered_only_on_request(pi, virtual, monkeypatch):
    monkeypatch.setattr(share_server, "own_address", lambda: "192.0.2.7")
    press(virtual, "ok", "ok", "ok")
    assert "192.0.2.7" in read_qr_code(virtual.board.picture()).text
    assert "leaves its usual" in press(virtual, "right") and not pi.was_asked()
    assert "192.0.2.7" in press(virtual, "left")
    press(virtual, "right", "ok")
    pi.answer(virtual)
    assert "HTTP://127.0.0.1:" in press(virtual, "ok")


def test_a_double_tap_on_share_does_not_start_it(pi, virtual):
    press(virtual, "ok")
    virtual.wait(100)
    virtual.hold("ok")
    assert "No network" in show(virtual) and not pi.was_asked()


def test_nothing_waits_for_a_slow_start_and_one_that_was_called_off_never_begins(pi, virtual):
    assert "Starting" in press(virtual, "ok", "ok")
    done = []
    virtual.daemon.run_in_background(lambda: "other work", done.append)
    assert "Phones may slap" in press(virtual, "up").replace("\n", " ")
    assert "Share is off" in press(virtual, "a", "ok") and done == ["other work"]
    pi.answer(virtual)
    assert pi.has_ended() and pi.profile is None


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"devices": ""}, "NetworkManager"),
        ({"devices": "eth0:ethernet:connected\nwlan0:wifi:unmanaged"}, "no Wi-Fi radio"),
        ({"radio": "enabled:disabled"}, "switched off"),
        ({"refuses_up": True}, "did not start"),
    ],
)
def test_a_fault_is_said_and_ok_tries_again(pi, virtual, fault, words):
    sound = {name: getattr(pi, name) for name in fault}
    vars(pi).update(fault)
    press(virtual, "ok", "ok")
    assert words in pi.answer(virtual).replace("\n", " ") and pi.has_ended()
    vars(pi).update(sound)
    press(virtual, "ok")
    assert "Password" in pi.answer(virtual)


def test_a_hotspot_that_has_lost_its_address_is_said_to_have_stopped(pi, virtual):
    pi.address = "192.0.2.99"
    press(virtual, "ok", "ok")
    pi.answer(virtual)
    virtual.wait(REFRESH_EVERY)
    assert "It has stopped" in show(virtual) and pi.has_ended()


def test_once_it_has_stopped_the_link_leaves_its_address_and_it_can_start_again(pi, virtual, monkeypatch):
    monkeypatch.setattr(share_server, "own_address", lambda: "192.0.2.7")
    pi.address = "192.0.2.99"
    press(virtual, "ok", "right", "ok")
    pi.answer(virtual)
    virtual.wait(REFRESH_EVERY)
    assert "HTTP://192.0.2.7:" in press(virtual, "left") and pi.has_ended()
    pi.address = "127.0.0.1"
    press(virtual, "right", "ok")
    assert "Password" in pi.answer(virtual)


def test_the_firewall_is_loaded_before_anybody_can_join(pi, virtual):
    press(virtual, "ok", "ok")
    pi.answer(virtual)
    before = takewhile(lambda line: "connection up" not in line, pi.commands)
    (rules,) = (line for line in before if line.startswith("nft "))
    assert (
        'iifname "wlan0" reject' in rules
        and 'oifname "wlan0" reject' in rules
        and "        reject\n" in rules
    )


@pytest.mark.parametrize("profile", [None, {"wifi.ssid": "Wizard 1002", "wifi-sec.psk": "abcdefghjknp"}])
def test_a_new_or_an_old_profile_gets_a_channel_that_every_country_allows(pi, virtual, profile):
    pi.profile = profile
    press(virtual, "ok", "ok")
    assert "Password" in pi.answer(virtual) and pi.profile["wifi.channel"] in ("1", "6", "11")


def test_one_fixed_address_rules_it_out(pi, tmp_path):
    with on_share_screen(tmp_path, loopback_config(), pi.path) as virtual:
        assert "share.address" in press(virtual, "ok", "right", "ok") and not pi.was_asked()


@pytest.mark.parametrize("path", [None, "/nowhere/socket"], ids=["the simulator", "not installed"])
def test_without_the_service_it_says_so(pi, tmp_path, path):
    with on_share_screen(tmp_path, EVERYWHERE, path) as virtual:
        assert "Only a Pi" in press(virtual, "ok", "ok")
