"""Addresses as people type them, and this computer's own."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from truco_client.network.problems import Problem
from truco_lan import ips_for_friends
from truco_protocol import DEFAULT_PORT
from truco_protocol.names import FORBIDDEN

LOOPBACK = "127.0.0.1"

_HOST_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        """As a friend would type it, without the default port."""
        return self.host if self.port == DEFAULT_PORT else self.authority

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        """For a browser."""
        return f"http://{self.authority}"

    def invitation(self, table: str, code: str = "") -> str:
        return f"{self.url}/?table={table}" + (f"&code={code}" if code else "")

    def tournament_link(self, tournament: str) -> str:
        return f"{self.url}/?tournament={tournament}"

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


def addresses_for_friends(port: int, listening: Collection[str]) -> list[Address]:
    """The addresses of a server on this computer, best first. Empty if others can't reach it."""
    return [Address(ip, port) for ip in ips_for_friends(listening)]


def table_in(typed: str) -> str | None:
    """The table that a pasted invitation names."""
    named = re.search(r"[?&]table=([A-Za-z]+)", typed)
    return named[1] if named else None


def tournament_in(typed: str) -> str | None:
    """The tournament that a pasted invitation names."""
    named = re.search(r"[?&]tournament=([A-Za-z]+)", typed)
    return named[1] if named else None


def is_a_tournaments(code: str) -> bool:
    """A table's code has four letters, and a tournament's a T before them."""
    return re.fullmatch(r"T[A-Z]{4}", code.upper()) is not None


def code_in(typed: str) -> str:
    """The seat's code in a pasted link."""
    named = re.search(r"[?&]code=([0-9]+)", typed)
    return named[1] if named else ""


def _is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
