"""Addresses as people type them, and this computer's own."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from truco_client.network.problems import Problem
from truco_protocol import DEFAULT_PORT
from truco_protocol.names import FORBIDDEN

LOOPBACK = "127.0.0.1"

_HOST_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?", re.ASCII)
# Containers, virtual machines and VPNs, as Linux, macOS and Windows name their adapters.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|flannel|bridge\d|u?tun|tap|wg|zt|ppp"
    r"|ipsec|nordlynx)|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|hamachi",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        """As a friend would type it: the usual port goes without saying."""
        return self.host if self.port == DEFAULT_PORT else self.authority

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        """For a browser."""
        return f"http://{self.authority}"

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.host).is_loopback if _is_ip(self.host) else self.host == "localhost"


def parse_address(typed: str) -> Address:
    """Reads `192.168.0.5`, `laptop.local:3340`, `[::1]:3340` or a pasted URL."""
    text = re.sub(r"\s*([.:/])\s*", r"\1", typed.strip()).strip("<>\"'").removesuffix(".")
    bad = Problem("network.bad_address", typed=printable(typed.strip())[:60])
    if not text.isprintable():
        raise bad
    if _is_ip(text):
        return Address(text)
    try:
        url = urlsplit(text if "://" in text else f"//{text}")
        host, port = url.hostname or "", url.port
        if not _is_ip(host):
            host = host.encode("idna").decode("ascii")
    except ValueError:
        raise bad from None
    # The system would read a mistyped `192.168.5` as 192.168.0.5, and dial it.
    is_name = _HOST_NAME.fullmatch(host) and not host.replace(".", "").isdigit()
    if url.scheme not in ("", "http", "https", "ws", "wss") or port == 0:
        raise bad
    if not (_is_ip(host) or is_name):
        raise bad
    return Address(host, port or DEFAULT_PORT)


def printable(text: str) -> str:
    """Text from outside, made safe for a terminal."""
    return re.sub(FORBIDDEN, "?", text)


def own_ips() -> list[tuple[str, str]]:
    """Every IPv4 address of this computer, loopback included, each with its adapter's name."""
    import ifaddr

    return [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def addresses_for_friends(port: int) -> list[Address]:
    """Best first. Empty if this computer is on no network."""
    return [Address(ip, port) for ip in best_first(own_ips(), _outward_ip())]


def best_first(ips: list[tuple[str, str]], outward: str | None) -> list[str]:
    def rank(entry: tuple[str, str]) -> tuple[bool, ...]:
        ip, adapter = entry
        return (
            # A VPN often takes the default route, so the adapter's name counts for more.
            bool(_VIRTUAL.search(adapter)),
            IPv4Address(ip).is_link_local,
            not IPv4Address(ip).is_private,
            ip != outward,
            not ip.startswith("192.168."),
            ip.startswith("172."),
        )

    return [ip for ip, _ in sorted(ips, key=rank) if not IPv4Address(ip).is_loopback]


def _outward_ip() -> str | None:
    """Where multicast would leave from, which is the default route's address if there is one."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
            unsent.connect(("224.0.0.251", 5353))  # Only looks up the route: nothing is sent.
            return str(unsent.getsockname()[0])
    except OSError:
        return None


def _is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
