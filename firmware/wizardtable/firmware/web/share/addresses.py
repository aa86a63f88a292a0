"""The address at which phones can reach this machine. It is read from the system; nothing is sent."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import psutil


class Interface(NamedTuple):
    name: str
    address: str
    is_up: bool = True
    is_tunnel: bool = False


def own_address() -> str | None:
    try:
        routes = Path("/proc/net/route").read_text(errors="replace")
    except OSError:
        routes = ""
    return best_address(interfaces(), routes)


def interfaces() -> list[Interface]:
    """One for each IPv4 address. Windows has no flags, and a tunnel there shows only by its mask."""
    links = psutil.net_if_stats()
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        for address in addresses:
            if address.family == socket.AF_INET and (link := links.get(name)):
                is_tunnel = "pointopoint" in link.flags or address.netmask == "255.255.255.255"
                found.append(Interface(name, address.address, link.isup, is_tunnel))
    return found


def best_address(candidates: Iterable[Interface], routes: str) -> str | None:
    """Prefers the interface with the default route, and puts VPNs and self-assigned addresses last.

    `routes` is the text of /proc/net/route. Other systems have none, and there the address that looks most
    like one from a home router wins.
    """
    metrics = _default_route_metrics(routes)

    def rank(interface: Interface) -> tuple[float, ...]:
        """The lowest wins, and earlier items count for more."""
        address = IPv4Address(interface.address)
        return (
            interface.is_tunnel,
            address.is_link_local,
            metrics.get(interface.name, float("inf")),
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


def _default_route_metrics(routes: str) -> dict[str, int]:
    metrics = {}
    for line in routes.splitlines()[1:]:
        match line.split():
            case [name, "00000000", _gateway, _flags, _references, _uses, metric, "00000000", *_]:
                metrics[name] = int(metric)
    return metrics
