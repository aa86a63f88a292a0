"""Share's switch and screen, on the fake clock."""

import contextlib
import errno
import gc
import os
import re
import socket
import subprocess
import sys
import threading

import pytest
from PIL import Image

from tests.web.client import get, stalled_page
from tests.web.device import loopback_config, read_qr_code
from tests.web.share_screen import on_share_screen, press, show
from wizardtable.firmware.screens.share import REFRESH_EVERY
from wizardtable.firmware.sharing import Status
from wizardtable.firmware.web.share import addresses, share_server
from wizardtable.firmware.web.share.addresses import Interface
from wizardtable.firmware.web.share.qr import link_code


def test_it_is_off_until_asked_and_after_a_restart(tmp_path):
    for _ in range(2):
        with on_share_screen(tmp_path) as virtual:
            assert "Share is off" in virtual.texts
            assert not any(thread.name == "web" for thread in threading.enumerate())
            press(virtual, "ok")
            assert get(virtual.daemon.share.status.link + "/").status == 200


def test_the_code_is_version_2_dark_on_light_and_holds_the_link(tmp_path):
    with on_share_screen(tmp_path) as virtual:
        press(virtual, "ok")
        picture = virtual.board.picture()
        code = read_qr_code(picture)
        assert re.fullmatch(r"HTTP://127\.0\.0\.1:\d+/[0-9A-Z]{14}", code.text) and code.text in virtual.texts
        assert (code.extra["Version"], code.extra["ECLevel"]) == ("2", "L")
        picture = picture.crop((0, 0, 62, 62))
        assert picture.getpixel((6, 6)) == 0
        picture.paste(255, (6, 6, 56, 56))
        assert picture.tobytes() == Image.new("1", (62, 62), 255).tobytes()


def test_mashing_keeps_the_link_and_stopping_asks_first(tmp_path):
    with on_share_screen(tmp_path) as virtual:
        press(virtual, "ok")
        first = virtual.daemon.share.status.link
        press(virtual, "ok", "ok", "a", "b", "up")
        assert read_qr_code(virtual.board.picture()).text == first
        assert "Share is off" in press(virtual, "a", "ok")
        press(virtual, "ok")
        assert virtual.daemon.share.status.link[-14:] != first[-14:]


@pytest.mark.parametrize(
    "host", ["10.0.0.2:80", "200.200.200.200:60000", "[FD00:AAAA:BBBB:CCCC:DDDD:EEEE:1:2]:80"]
)
def test_the_widest_links_fit(tmp_path, host):
    link = f"HTTP://{host}/{'W' * 14}"
    with on_share_screen(tmp_path) as virtual:
        press(virtual, "ok")
        virtual.daemon.share.status = Status(link, link_code(link))
        assert link in show(virtual)
        if "[" not in host:
            assert len(link) <= 47 and read_qr_code(virtual.board.picture()).text == link


def test_no_address_means_no_network_and_no_socket(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    with on_share_screen(tmp_path, loopback_config()._replace(share_address="")) as virtual:
        assert "No network" in press(virtual, "ok")
        assert "Share is off" in press(virtual, "a", "ok")


def test_the_screen_follows_the_network(tmp_path, monkeypatch):
    create_server = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(share_server, "own_address", lambda: None)
    with on_share_screen(tmp_path, loopback_config()._replace(share_address="0.0.0.0")) as virtual:
        assert "No network" in press(virtual, "ok")
        for address in ("192.0.2.7", "192.0.2.8", None):
            monkeypatch.setattr(share_server, "own_address", lambda address=address: address)
            virtual.wait(REFRESH_EVERY)
            assert (address or "No network") in show(virtual)


def test_a_busy_port_is_swapped_for_a_free_one(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        config = loopback_config(port=busy.getsockname()[1])
        with on_share_screen(tmp_path, config) as virtual:
            press(virtual, "ok")
            assert get(virtual.daemon.share.status.link + "/").status == 200


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.EACCES, "1024 or more"), (errno.EADDRNOTAVAIL, "share.address"), (errno.EMFILE, "open files")],
)
def test_a_socket_that_cannot_be_opened_is_explained(tmp_path, monkeypatch, number, words):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(socket, "create_server", refuse)
    with on_share_screen(tmp_path) as virtual:
        assert words in press(virtual, "ok")


@pytest.mark.posix
def test_switching_hundreds_of_times_leaks_nothing(tmp_path, caplog):
    def in_use():
        gc.collect()
        servers = sum(isinstance(one, share_server.ShareServer) for one in gc.get_objects())
        return len(os.listdir("/dev/fd")), threading.active_count(), len(daemon.watchers), servers

    with on_share_screen(tmp_path) as virtual:
        daemon = virtual.daemon
        press(virtual, "ok", "a", "ok")
        before = in_use()
        for turn in range(300):
            daemon.share.switch_on()
            with contextlib.ExitStack() as pages:
                # Every third time, it is switched off again before it has started.
                if turn % 3:
                    virtual.step()
                    pages.enter_context(stalled_page(daemon.share.status.link + "/live"))
                daemon.share.switch_off()
                virtual.step()
        assert all(now <= then for now, then in zip(in_use(), before, strict=True))
    assert caplog.records == []


def test_the_main_thread_imports_nothing_slow():
    code = (
        "import sys, wizardtable.firmware.screens.share, wizardtable.firmware.web.share.switch;"
        "print({'aiohttp', 'segno', 'asyncio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_address_on_the_way_to_the_router_wins():
    routes = (
        "Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\n"
        "wlan0\t00000000\t010200C0\t0003\t0\t0\t600\t00000000\n"
        "eth0\t00000000\t010200C0\t0003\t0\t0\t100\t00000000\n"
        "tun0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\n"
        "br0\t006433C6\t00000000\t0001\t0\t0\t0\t00FFFFFF\n"
    )
    best_first = [
        Interface("eth0", "192.0.2.2"),
        Interface("wlan0", "192.168.1.3"),
        Interface("br0", "198.51.100.1"),
        Interface("tun0", "203.0.113.9", is_tunnel=True),
    ]
    assert_ranked(best_first, routes)


@pytest.mark.parametrize("name", ["wlan0", "wlan0:1"])
def test_of_two_addresses_on_one_interface_the_one_on_the_routers_network_wins(name):
    routes = "Iface\nwlan0\t00000000\t0107A8C0\t0003\t0\t0\t600\t00000000\n"
    assert_ranked([Interface(name, "192.168.7.57"), Interface("wlan0", "192.168.0.100")], routes)
    wide = Interface(name, "192.168.6.9", netmask="255.255.252.0")
    assert_ranked([wide, Interface("wlan0", "192.168.0.100")], routes)


def test_with_no_routes_to_read_the_address_that_a_home_router_would_give_wins():
    best_first = [
        Interface("Wi-Fi", "192.168.1.20"),
        Interface("Ethernet", "10.0.0.7"),
        Interface("Tethering", "100.64.0.9"),
        Interface("VirtualBox Host-Only Network", "192.168.56.1"),
        Interface("vEthernet (WSL)", "172.29.16.1"),
        Interface("Ethernet 2", "169.254.3.4"),
        Interface("WireGuard", "192.168.9.2", is_tunnel=True),
    ]
    assert_ranked(best_first, "")


def assert_ranked(best_first, routes):
    useless = [Interface("lo", "127.0.0.1"), Interface("eth1", "192.0.2.4", is_up=False)]
    for at, best in enumerate(best_first):
        assert addresses.best_address(useless + best_first[at:][::-1], routes) == best.address
    assert addresses.best_address(useless, routes) is None
