"""The address at which phones can reach this machine. It is read from the system; nothing is sent."""

import math
import socket
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import NamedTuple

import psutil


class Interface(NamedTuple):
    name: str
    address: str
    is_up: bool = True
    is_tunnel: bool = False
    netmask: str = "255.255.255.0"


class DefaultRoute(NamedTuple):
    metric: int
    interface: str
    router: IPv4Address


def own_address() -> str | None:
    try:
        routes = Path("/proc/net/route").read_text(errors="replace")
    except OSError:
        routes = ""
    return best_address(interfaces(), routes)


def interfaces() -> list[Interface]:
    """Lists an `Interface` for each IPv4 address. Windows has no flags, so its tunnels are told by mask."""
    links = psutil.net_if_stats()
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        for address in addresses:
            if address.family == socket.AF_INET and (link := links.get(name)):
                netmask = address.netmask or "255.255.255.0"
                is_tunnel = "pointopoint" in link.flags or netmask == "255.255.255.255"
                found.append(Interface(name, address.address, link.isup, is_tunnel, netmask))
    return found


def best_address(candidates: Iterable[Interface], routes: str) -> str | None:
    """Picks the address for phones: the one on the router's network, with VPNs and self-assigned ones last.

    `routes` is the text of /proc/net/route. Other systems have none, and there the address that looks most
    like one from a home router wins.
    """
    defaults = _default_routes(routes)

    def rank(interface: Interface) -> tuple[float, ...]:
        """The sort key. The lowest wins."""
        address = IPv4Interface(f"{interface.address}/{interface.netmask}")
        # An address with a label is listed as "eth0:1", but routed as "eth0".
        its_routes = [route for route in defaults if route.interface == interface.name.partition(":")[0]]
        return (
            interface.is_tunnel,
            address.is_link_local,
            min((route.metric for route in its_routes if route.router in address.network), default=math.inf),
            min((route.metric for route in its_routes), default=math.inf),
            # WSL, Docker and virtual machines make networks in which this machine is itself the router.
            interface.address.endswith(".1"),
            not interface.address.startswith("192.168."),
            not address.is_private,
        )

    connected = [
        interface
        for interface in candidates
        if interface.is_up and not IPv4Address(interface.address).is_loopback
    ]
    return min(connected, key=rank).address if connected else None


def _default_routes(routes: str) -> list[DefaultRoute]:
    defaults = []
    for line in routes.splitlines()[1:]:
        match line.split():
            case [name, "00000000", gateway, _flags, _references, _uses, metric, "00000000", *_]:
                router = IPv4Address(int(gateway, 16).to_bytes(4, sys.byteorder))
                defaults.append(DefaultRoute(int(metric), name, router))
    return defaults
