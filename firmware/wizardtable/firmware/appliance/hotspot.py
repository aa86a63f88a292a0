"""Starts the Pi's own Wi-Fi through NetworkManager. wizard-table-hotspot.service runs this as root.

It sends the daemon one JSON object, and exits when the daemon hangs up. The unit then takes the Wi-Fi down.
"""

import contextlib
import json
import os
import secrets
import select
import socket
import subprocess
import sys
from collections.abc import Callable

from wizardtable.firmware.sharing import WifiProblem

# The name of NetworkManager's profile and of the firewall's table, here and in the unit.
PROFILE = "wizard-table-hotspot"

_SYSTEMD_SOCKET = 3
_START_SECONDS = 45
# Channel 6 is allowed in every country. NetworkManager would choose by the network's name, and give a quarter
# of them channel 13, which is not. It is set at each start, since an existing profile may lack it.
_CHANNEL = "6"
# The password's letters are narrow, hard to mistake, and on a phone keyboard's first page. 12 make 50 bits.
_LETTERS, _PASSWORD_LENGTH = "abcdefghjknprstuyz", 12
_SETTINGS = {
    "connection.type": "802-11-wireless",
    "connection.id": PROFILE,
    "connection.autoconnect": "no",
    "wifi.mode": "ap",
    "wifi.band": "bg",
    "wifi-sec.key-mgmt": "wpa-psk",
    "wifi-sec.proto": "rsn",
    "wifi-sec.pairwise": "ccmp",
    "wifi-sec.group": "ccmp",
    # The radios of the Zero W and the Pi 3 cannot install the key for protected management frames.
    "wifi-sec.pmf": "disable",
    "wifi-sec.wps-method": "disabled",
    "ipv4.method": "shared",
    "ipv6.method": "disabled",
}
# A phone may ask for an address, on port 67, and connect to wherever the daemon listens. Otherwise it could
# reach SSH, and the "shared" method would pass its packets and DNS queries on to a wired network.
_FIREWALL = """
table inet {table} {{
    chain forward {{
        type filter hook forward priority filter
        iifname "{radio}" reject
        oifname "{radio}" reject
    }}
    chain input {{
        type filter hook input priority filter
        iifname != "{radio}" accept
        ct state established,related accept
        udp dport 67 accept
        socket cgroupv2 level 2 "system.slice/wizard-table.service" accept
        reject
    }}
}}
"""

# Runs a command, and returns what it printed, or "" if it failed.
Ask = Callable[..., str]


class HotspotError(Exception):
    def __init__(self, problem: WifiProblem) -> None:
        self.problem = problem


def find_radio(ask: Ask) -> str:
    """The interface of the first radio that can be an access point."""

    def values(fields: str, *subject: str) -> list[str]:
        return ask("env", "LC_ALL=C", "nmcli", "--get-values", fields, *subject).splitlines()

    # A Bluetooth phone's name is its address, which has colons too.
    devices = [line.rsplit(":", 2) for line in values("DEVICE,TYPE,STATE", "device")]
    if not devices:
        raise HotspotError("no-manager")
    radios = [name for name, kind, state in devices if kind == "wifi" and state != "unmanaged"]
    able = [name for name in radios if values("WIFI-PROPERTIES.AP", "device", "show", name) == ["yes"]]
    if radios and values("WIFI-HW,WIFI", "radio") != ["enabled:enabled"]:
        raise HotspotError("blocked")
    if not able:
        raise HotspotError("no-radio")
    return able[0]


def has_profile() -> bool:
    return bool(ask("nmcli", "--get-values", "connection.id", "connection", "show", "id", PROFILE))


def ask(*command: str) -> str:
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        return _run(*command)
    return ""


def start() -> dict[str, str]:
    radio = find_radio(ask)
    if not has_profile():
        _add_profile()
    _run("nmcli", "connection", "modify", "id", PROFILE, "wifi.channel", _CHANNEL)
    _run("nft", _FIREWALL.format(table=PROFILE, radio=radio))
    # NetworkManager takes this password, and keeps it, only if the profile has none. Any account can read a
    # command's arguments, so it goes through a pipe.
    offered = "".join(secrets.choice(_LETTERS) for _ in range(_PASSWORD_LENGTH))
    up = ("connection", "up", "id", PROFILE, "ifname", radio, "passwd-file", "/dev/stdin")
    _run("nmcli", "--wait", str(_START_SECONDS), *up, stdin=f"802-11-wireless-security.psk:{offered}\n")
    # Phones will remember the password, so a pulled plug must not lose it.
    os.sync()
    fields = "802-11-wireless.ssid,802-11-wireless-security.psk,IP4.ADDRESS"
    shown = _run(
        "nmcli",
        "--show-secrets",
        "--escape",
        "no",
        "--get-values",
        fields,
        "connection",
        "show",
        "id",
        PROFILE,
    )
    name, password, network = shown.splitlines()
    return {"name": name, "password": password, "address": network.partition("/")[0]}


def serve(daemon: socket.socket) -> int:
    """Runs the hotspot until the daemon hangs up. Returns 1 on an unexpected fault, for `doctor` to see."""
    # Share may be stopped before the hotspot has started.
    with daemon, contextlib.suppress(BrokenPipeError):
        if _hangs_up(daemon, within=0):
            return 0
        try:
            answer = start()
        except HotspotError as error:
            answer = {"problem": error.problem}
        except (OSError, subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            print("The hotspot did not start:", error if isinstance(error, OSError) else error.stderr)
            return 1
        daemon.sendall(json.dumps(answer).encode())
        if "problem" not in answer:
            _hangs_up(daemon, within=None)
    return 0


def main() -> int:
    with socket.socket(fileno=_SYSTEMD_SOCKET) as listener:
        return serve(listener.accept()[0])


def _add_profile() -> None:
    """Creates the profile and its name. Done at first use, so that copies of one SD image differ."""
    settings = _SETTINGS | {"wifi.ssid": f"Wizard {1000 + secrets.randbelow(9000)}"}
    _run("nmcli", "connection", "add", *(word for setting in settings.items() for word in setting))


def _hangs_up(daemon: socket.socket, within: float | None) -> bool:
    """Whether the daemon hangs up in time. It sends nothing, so a readable socket means a closed one."""
    return bool(select.select([daemon], [], [], within)[0])


def _run(*command: str, stdin: str = "") -> str:
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, check=True, timeout=_START_SECONDS + 15
    ).stdout


if __name__ == "__main__":
    sys.exit(main())
