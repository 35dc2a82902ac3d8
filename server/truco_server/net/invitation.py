"""The address that a page should pass on to friends, or send its own reader to."""

import ipaddress
import re
import socket
from collections.abc import Collection
from functools import lru_cache
from html import escape
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode

from truco_lan import ips_for_friends, is_neighbour

_PASSED_ON = {"table": "[A-Z]{1,8}", "code": "[0-9]{1,8}", "tournament": "[A-Z]{1,9}"}
_ELSEWHERE = """<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Truco</title>
<link rel="stylesheet" href="{styles}" />
<main class="page centred">
<p class="lead" lang="es">Por seguridad, el truco no se abre con este nombre.
Entrá con la dirección en números de la compu del anfitrión.</p>
{link}
<p class="quiet" lang="en">For safety, truco doesn't open by this name.
Use the numeric address of the host's computer.</p>
</main>
"""


class Origin(NamedTuple):
    """How a request got here."""

    asked: str  # The host in the browser's address bar,
    port: int  # and its port.
    peer: str  # The address that the request came from,
    reached: str  # and the one at which it came in.

    @property
    def is_direct(self) -> bool:
        """False if it was forwarded, as into a container: then `reached` is of no use outside."""
        if is_loopback(self.reached):
            return True
        if self.peer == self.reached:
            return self.asked.split(".")[0] == socket.gethostname().split(".")[0].lower()
        return is_neighbour(self.peer, self.reached)


def as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def url_of(host: str, port: int, query: str) -> str:
    """With the table, seat's code or tournament that the query names, if they could be such."""
    asked = {name: values[0].upper() for name, values in parse_qs(query).items()}
    kept = {name: asked[name] for name in _PASSED_ON if name in asked}
    wanted = urlencode({n: v for n, v in kept.items() if re.fullmatch(_PASSED_ON[n], v)})
    authority = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return f"http://{authority}/{'?' if wanted else ''}{wanted}"


def host_for_friends(origin: Origin, listening: Collection[str]) -> str | None:
    if as_ip(origin.asked) and not is_loopback(origin.asked):
        return origin.asked
    if is_loopback(origin.reached):
        return next(iter(ips_for_friends(listening)), None)
    if as_ip(origin.asked) or origin.asked.rpartition(".")[2] == "localhost":
        return None  # It was forwarded from a computer whose own address isn't known here.
    # Not every phone can look a name up.
    return origin.reached if origin.is_direct else origin.asked


def is_loopback(host: str) -> bool:
    return bool((ip := as_ip(host)) and ip.is_loopback)


@lru_cache(64)
def qr_rows(url: str) -> list[str]:
    """With its margin. A dark module is a 1."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix_iter()]


def elsewhere_page(origin: Origin, query: str, styles: str) -> str:
    url = escape(url_of(origin.reached, origin.port, query))
    link = f'<p class="lead"><a href="{url}">{url}</a></p>' if origin.is_direct else ""
    return _ELSEWHERE.format(link=link, styles=styles)
