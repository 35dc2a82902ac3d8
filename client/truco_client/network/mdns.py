"""Listens for the servers that announce themselves by mDNS."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from zeroconf import DNSQuestionType, Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from truco_client.network.addresses import Address
from truco_protocol import MDNS_SERVICE

RESOLVE_MS = 3000


@dataclass(frozen=True, slots=True)
class Announcement:
    """Unverified: a killed host stays announced, and some of its addresses lead nowhere."""

    server: str
    hostname: str
    addresses: list[Address]


@asynccontextmanager
async def browsing(
    ips: list[str], report: Callable[[str, Announcement | None], None]
) -> AsyncIterator[None]:
    """Reports each service announced on the interfaces with those addresses; None is a goodbye."""
    lookups: set[asyncio.Task[None]] = set()

    async def look_up(zeroconf: Zeroconf, name: str) -> None:
        with suppress(Error, ValueError):  # Anyone on the network can announce nonsense.
            info = AsyncServiceInfo(MDNS_SERVICE, name)
            if await info.async_request(zeroconf, RESOLVE_MS) and info.port:
                text = info.decoded_properties
                found = [Address(ip, info.port) for ip in info.parsed_addresses(IPVersion.V4Only)]
                report(
                    name, Announcement(text.get("server") or "", text.get("hostname") or "", found)
                )

    def on_change(
        zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            report(name, None)
        else:
            lookup = asyncio.create_task(look_up(zeroconf, name))
            lookups.add(lookup)
            lookup.add_done_callback(lookups.discard)

    async with AsyncExitStack() as stack:
        # Asked twice. A direct answer comes at once, even if another program holds the mDNS port;
        # a multicast one may be held back for a second, but passes more firewalls.
        for direct, question in ((True, DNSQuestionType.QU), (False, DNSQuestionType.QM)):
            with suppress(OSError, RuntimeError, Error):
                mdns = await stack.enter_async_context(AsyncZeroconf(ips, unicast=direct))
                await stack.enter_async_context(
                    AsyncServiceBrowser(
                        mdns.zeroconf, MDNS_SERVICE, [on_change], question_type=question
                    )
                )
        try:
            yield
        finally:
            for lookup in lookups:
                lookup.cancel()
