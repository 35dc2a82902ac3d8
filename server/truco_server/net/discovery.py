"""Announces the server by mDNS, so that nobody has to type its address."""

import asyncio
import logging
import socket
from importlib import import_module
from ipaddress import IPv4Address

from truco_lan import own_ips
from truco_protocol import MDNS_SERVICE

CHECK_EVERY = 1.0
RETRY_AFTER = 10.0

log = logging.getLogger(__name__)


async def announce(server_id: str, host: str, port: int) -> None:
    """Runs until cancelled. `host` is the address that the server is bound to."""
    # In a thread, because players may be connecting already and this import is slow.
    zeroconf = await asyncio.to_thread(import_module, "zeroconf")
    # It logs a traceback for every send from an address that has just gone, which is routine.
    logging.getLogger("zeroconf").setLevel(logging.ERROR)
    warned = False
    while True:
        try:
            await _announce_until_moved(server_id, await _bound_ips(host), port)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            if not warned:
                log.warning("Can't announce by mDNS (%r); friends must type the address.", error)
            warned = True
            await asyncio.sleep(RETRY_AFTER)


async def _announce_until_moved(server_id: str, bound: set[str], port: int) -> None:
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    while not (ips := _own_ips(bound)):
        await asyncio.sleep(CHECK_EVERY)
    # To anyone else, loopback is their own computer.
    reachable = [ip for ip in ips if not IPv4Address(ip).is_loopback] or ips
    label = f"truco-{server_id[:32]}"
    service = AsyncServiceInfo(
        MDNS_SERVICE,
        f"{label}.{MDNS_SERVICE}",
        port=port,
        properties={"server": server_id, "hostname": socket.gethostname().split(".")[0].lower()},
        server=f"{label}.local.",
        parsed_addresses=reachable,
    )
    async with AsyncZeroconf(ips) as mdns:  # Says goodbye on the way out.
        # The name is ours alone, so it skips the second that checking for a clash would take.
        announcing = await mdns.async_register_service(service, cooperating_responders=True)
        await announcing
        while _own_ips(bound) == ips:
            await asyncio.sleep(CHECK_EVERY)


async def _bound_ips(host: str) -> set[str]:
    if host in ("", "::"):
        return {"0.0.0.0"}
    found = await asyncio.get_running_loop().getaddrinfo(host, None, family=socket.AF_INET)
    return {str(entry[4][0]) for entry in found}


def _own_ips(bound: set[str]) -> list[str]:
    ips = {ip for ip, _ in own_ips()}
    return sorted(ips if "0.0.0.0" in bound else ips & bound)
