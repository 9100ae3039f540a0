"""This computer's addresses, as its system lists them. Nothing is sent to find them."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from game.rules.errors import Refusal
from game.rules.phrase import Phrase

LOOPBACK = "127.0.0.1"

_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|bluetooth",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    adapter: str

    @property
    def reachable(self) -> bool:
        """Whether a phone could reach it at all."""
        return not IPv4Address(self.ip).is_loopback


def candidates() -> list[Address]:
    """The likeliest to be the home network comes first."""
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4; nobody would type the other kind
    ]
    return sorted(filter(_can_be_bound, found), key=_unlikeliness)


def usual(last: tuple[str, int] | None) -> str:
    """Where the phones were last, so that they find their way back; or else the likeliest."""
    reachable = [each.ip for each in candidates() if each.reachable]
    return last[0] if last and last[0] in reachable else next(iter(reachable), LOOPBACK)


def _can_be_bound(address: Address) -> bool:
    """Windows lists the addresses of unplugged adapters too."""
    with suppress(OSError), socket.socket() as probe:
        probe.bind((address.ip, 0))
        return True
    return False


def _unlikeliness(address: Address) -> tuple[int, ...]:
    ip = IPv4Address(address.ip)
    network = next((rank for rank, each in enumerate(_HOME_NETWORKS) if ip in each), 3)
    virtual = bool(_VIRTUAL.search(address.adapter))
    # An address that ends in 1 is usually a network of which this computer is the router.
    return ip.is_loopback, ip.is_link_local, virtual, network, address.ip.endswith(".1")


def checked(text: str) -> str:
    """One address of this computer, never all of them. Raises a Refusal."""
    own = [each.ip for each in candidates()]
    try:
        ip = IPv4Address(LOOPBACK if text == "localhost" else text)
    except ValueError:
        ip = None
    if ip and (str(ip) in own or ip.is_loopback):
        return str(ip)
    raise Refusal(
        Phrase(
            "{text} is not an address of this computer, which has {addresses}",
            text=ascii(text[:40]),
            addresses=", ".join(own),
        )
    )
