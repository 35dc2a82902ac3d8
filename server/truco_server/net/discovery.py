"""Announces the server by mDNS, so that nobody has to type its address."""

import asyncio
import logging
import socket
from collections.abc import Collection
from importlib import import_module
from ipaddress import IPv4Address

from truco_lan import served_ips
from truco_protocol import MDNS_SERVICE
from truco_texts.lazy_text import LazyText

CHECK_EVERY = 1.0
RETRY_AFTER = 10.0

log = logging.getLogger(__name__)


async def announce(server_id: str, listening: Collection[str], port: int) -> None:
    """Runs until cancelled. Only IPv4 addresses are announced."""
    # In a thread, because players may be connecting already and this import is slow.
    zeroconf = await asyncio.to_thread(import_module, "zeroconf")
    # It logs a traceback for every send from an address that has just gone, which is routine.
    logging.getLogger("zeroconf").setLevel(logging.ERROR)
    warned = False
    while True:
        try:
            await _announce_until_moved(server_id, listening, port)
        except (OSError, RuntimeError, zeroconf.Error) as error:
            if not warned:
                log.warning(LazyText("server_log.no_mdns", cause=repr(error)))
            warned = True
            await asyncio.sleep(RETRY_AFTER)


async def _announce_until_moved(server_id: str, listening: Collection[str], port: int) -> None:
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    while not (ips := _own_ips(listening)):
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
        while _own_ips(listening) == ips:
            await asyncio.sleep(CHECK_EVERY)


def _own_ips(listening: Collection[str]) -> list[str]:
    return sorted({ip for ip, _ in served_ips(listening)})
