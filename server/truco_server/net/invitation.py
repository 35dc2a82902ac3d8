"""The address that a page should pass on to friends, or send its own reader to."""

import ipaddress
import re
from functools import lru_cache
from html import escape
from urllib.parse import parse_qs, urlencode

from truco_lan import ips_for_friends

_PASSED_ON = {"table": "[A-Z]{1,8}", "code": "[0-9]{1,8}"}
_ELSEWHERE = """<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Truco</title>
<link rel="stylesheet" href="{styles}" />
<main class="page centred">
<p class="lead" lang="es">Por seguridad, el truco no se abre con este nombre. Entrá por acá:</p>
<p class="lead"><a href="{url}">{url}</a></p>
<p class="quiet" lang="es">Si no anda, usá la dirección en números que ve el anfitrión.</p>
<p class="quiet" lang="en">For safety, truco doesn't open by this name. Follow the link above,
or else type the numeric address on the host's screen.</p>
</main>
"""


def as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def url_of(host: str, port: int, query: str) -> str:
    """With the table and the seat's code that the query names, if they could be such."""
    asked = {name: values[0].upper() for name, values in parse_qs(query).items()}
    kept = {name: asked[name] for name in _PASSED_ON if name in asked}
    wanted = urlencode({n: v for n, v in kept.items() if re.fullmatch(_PASSED_ON[n], v)})
    authority = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return f"http://{authority}/{'?' if wanted else ''}{wanted}"


def host_for_friends(asked: str, reached: str, listens_widely: bool) -> str | None:
    """`asked` is in the browser's address bar, and `reached` is where its request came in."""
    typed, local = as_ip(asked), as_ip(reached)
    if typed and not typed.is_loopback:
        return asked
    if local and local.is_loopback:
        return next(iter(ips_for_friends()), None) if listens_widely else None
    # `localhost` that comes in by another address was forwarded, as into a container.
    return None if typed or asked == "localhost" else reached


@lru_cache(64)
def qr_rows(url: str) -> list[str]:
    """With its margin. A dark module is a 1."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix_iter()]


def elsewhere_page(url: str, styles: str) -> str:
    return _ELSEWHERE.format(url=escape(url), styles=styles)
