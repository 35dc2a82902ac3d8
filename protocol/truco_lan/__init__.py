"""This computer's own addresses, and which of them friends are likeliest to reach."""

import re
import socket
from collections.abc import Collection
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface

# As Linux, macOS and Windows name their adapters. A hotspot is as real as its guests, and Hyper-V
# moves the computer's own address to an adapter of its making.
_SHARED = re.compile(r"wi-fi direct|hosted network|hyper-v|^bridge100$", re.IGNORECASE)
# Containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|flannel|bridge\d|u?tun|tap|wg|zt|ppp"
    r"|ipsec|nordlynx)|virtual|vmware|vpn|tailscale|wireguard|wintun|zerotier|hamachi",
    re.IGNORECASE,
)


class _Kind(IntEnum):
    REAL = 0
    SHARED = 1
    BARE_CABLE = 2  # 169.254: no router answered, as between two laptops.
    VIRTUAL = 3


def own_ips() -> list[tuple[str, str]]:
    """Every IPv4 address of this computer, loopback included, each with its adapter's name."""
    import ifaddr

    return [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip.ip.startswith("169.254.") and _is_dead(ip.ip))
    ]


def served_ips(listening: Collection[str]) -> list[tuple[str, str]]:
    """Those of `own_ips` that lead to a server which listens on these addresses."""
    return [each for each in own_ips() if each[0] in listening or "0.0.0.0" in listening]


def ips_for_friends(listening: Collection[str]) -> list[str]:
    """Best first. Empty if no other computer can reach the server."""
    return best_first(served_ips(listening), _outward_ip())


def is_neighbour(peer: str, own: str) -> bool:
    """On the network of this computer's address `own`, and not the gateway at its start."""
    import ifaddr

    networks = (
        IPv4Interface((own, ip.network_prefix)).network
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.ip == own
    )
    return any(
        IPv4Address(peer) in each and IPv4Address(peer) != each.network_address + 1
        for each in networks
    )


def best_first(ips: list[tuple[str, str]], outward: str | None) -> list[str]:
    def rank(entry: tuple[str, str]) -> tuple[int, ...]:
        ip, adapter = entry
        return (
            # A VPN often takes the default route, so the adapter's name counts for more.
            _kind(ip, adapter),
            not IPv4Address(ip).is_private,
            ip != outward,
            not ip.startswith("192.168."),
            ip.startswith("172."),
        )

    return [ip for ip, _ in sorted(ips, key=rank) if not IPv4Address(ip).is_loopback]


def _kind(ip: str, adapter: str) -> _Kind:
    if IPv4Address(ip).is_link_local:
        return _Kind.VIRTUAL if _VIRTUAL.search(adapter) else _Kind.BARE_CABLE
    if _SHARED.search(adapter):
        return _Kind.SHARED
    return _Kind.VIRTUAL if _VIRTUAL.search(adapter) else _Kind.REAL


def _is_dead(ip: str) -> bool:
    """Windows lists an address for an unplugged adapter too."""
    try:
        with socket.socket() as trial:
            trial.bind((ip, 0))
    except OSError:
        return True
    return False


def _outward_ip() -> str | None:
    """Where multicast would leave from, which is the default route's address if there is one."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
            unsent.connect(("224.0.0.251", 5353))  # Only looks up the route: nothing is sent.
            return str(unsent.getsockname()[0])
    except OSError:
        return None
