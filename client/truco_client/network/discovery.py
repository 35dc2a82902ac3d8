"""Finds the servers on the network. Only those that answer count."""

import asyncio
import socket
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, closing, nullcontext, suppress
from time import monotonic
from typing import TYPE_CHECKING, Self

from truco_client.network.addresses import LOOPBACK, Address
from truco_client.network.hosting import Hosting
from truco_client.network.probe import PROBE_WAIT, Server, explain, probe
from truco_client.network.problems import Problem
from truco_lan import own_ips

if TYPE_CHECKING:
    from truco_client.network.mdns import Announcement

SHORTEST_SEARCH = 0.8  # Time for every server to answer the first mDNS question.
LONGEST_SEARCH = 1.7  # And the second, which is asked a second later.
REFRESH = 2.0
BROWSE_AFRESH = 30.0  # An mDNS browser asks ever more rarely, and remembers dead hosts.


class _Survey:
    """Probes every candidate address at once, and keeps the latest answers."""

    def __init__(self) -> None:
        self.changed = asyncio.Event()
        self.announcements: dict[str, Announcement] = {}
        self._answers: dict[Address, Server] = {}
        self._failures: dict[Address, Problem] = {}
        self._probes: dict[Address, asyncio.Task[None]] = {}

    @property
    def servers(self) -> list[Server]:
        """One entry for each server. Loopback is preferred, since that address never changes."""
        best: dict[str, Server] = {}
        for server in sorted(self._answers.values(), key=lambda s: not s.address.is_loopback):
            best.setdefault(server.info.server, server)
        return [best[server_id] for server_id in sorted(best)]

    @property
    def unanswered(self) -> list[Address]:
        """The addresses of servers that are announced and haven't answered at any."""
        answered = {server.info.server for server in self._answers.values()}
        silent = [seen for seen in self.announcements.values() if seen.server not in answered]
        return [address for seen in silent for address in seen.addresses]

    def why_nothing(self) -> Problem:
        if not (addresses := self.unanswered):
            return Problem("network.nothing_found")
        problems = [self._failures.get(a) or explain(TimeoutError(), a) for a in addresses]
        # A Docker or VPN address has no route, or leads back here and refuses.
        most_useful = [
            f"network.{e}" for e in ("older_server", "older_terminal", "timed_out", "refused")
        ]
        return next((p for key in most_useful for p in problems if p.key == key), problems[0])

    def on_announcement(self, service: str, announcement: "Announcement | None") -> None:
        if announcement:
            self.announcements[service] = announcement
            self.check(announcement.addresses)
        elif gone := self.announcements.pop(service, None):
            self.check(gone.addresses)

    def check(self, addresses: Iterable[Address]) -> None:
        for address in addresses:
            if address not in self._probes or self._probes[address].done():
                self._probes[address] = asyncio.create_task(self._probe(address))

    def check_again(self, known: Iterable[Address]) -> None:
        self._answers = {server.address: server for server in self.servers}
        self.check([*self._answers, *self.unanswered, *known])

    async def finish(self) -> None:
        await asyncio.gather(*self._probes.values())

    def close(self) -> None:
        for task in self._probes.values():
            task.cancel()

    async def wait(self, until: float) -> None:
        """Waits until a probe ends, or until that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(until - monotonic()):
                await self.changed.wait()
        self.changed.clear()

    async def _probe(self, address: Address) -> None:
        try:
            self._answers[address] = await probe(address)
        except Problem as problem:
            self._answers.pop(address, None)
            self._failures[address] = problem
        self.changed.set()


def _every_interface() -> list[str]:
    return sorted({ip for ip, _ in own_ips()})


def _this_computer() -> list[Address]:
    return [Address(LOOPBACK), *Hosting().last_address()]


class Finder:
    """Browses mDNS on `interfaces`, and tries the `known` addresses whether announced or not."""

    only: Address | None = None  # Set for an ssh guest, who can reach no other.
    headers: tuple[tuple[str, str], ...] = ()  # For the server, on connecting.
    is_forwarded = False  # The address that it reaches is of no use to friends.

    def __init__(
        self,
        interfaces: Callable[[], list[str]] = _every_interface,
        known: Callable[[], list[Address]] = _this_computer,
    ) -> None:
        self._interfaces = interfaces
        self._known = known

    @classmethod
    def without_mdns(cls, *addresses: Address) -> Self:
        return cls(interfaces=list, known=lambda: list(addresses))

    def on_this_computer(self) -> "Finder":
        return Finder(interfaces=list, known=self._known)

    async def search(self, *also: Address) -> list[Server]:
        """At least one server, or else a Problem that says why there is none."""
        survey = await self._survey(also)
        if not survey.servers:
            raise survey.why_nothing()
        return survey.servers

    async def watch(self, show: Callable[[list[Server] | Problem], None], *also: Address) -> None:
        """Shows the servers, or why there is none, whenever that changes. Runs until cancelled."""
        survey = _Survey()
        shown = ""

        def show_if_new(found: list[Server] | Problem) -> None:
            nonlocal shown
            if repr(found) != shown:
                shown = repr(found)
                show(found)

        async def refresh() -> None:
            survey.check_again([*self._known(), *also])
            until = monotonic() + REFRESH
            while monotonic() < until:
                await survey.wait(until)
                if survey.servers:
                    show_if_new(survey.servers)
            # Report a failure only after the round, since unusable addresses fail first.
            show_if_new(survey.servers or survey.why_nothing())

        with closing(survey):
            while True:
                ips = self._interfaces()
                async with _browsing(ips, survey):
                    afresh = monotonic() + BROWSE_AFRESH
                    while monotonic() < afresh and ips == self._interfaces():
                        await refresh()
                survey.announcements.clear()

    async def reach(self, address: Address) -> Server:
        """The server at a typed address, or a Problem."""
        try:
            ips = await _resolve(address)
        except OSError as error:
            # Not every system resolves `laptop.local`, but servers announce their computer's name.
            wanted = address.host.removesuffix(".").removesuffix(".local")
            survey = await self._survey()
            named = {
                seen.server for seen in survey.announcements.values() if seen.hostname == wanted
            }
            for server in survey.servers:
                if server.info.server in named and server.address.port == address.port:
                    return server
            raise explain(error, address) from None
        probes = [asyncio.create_task(probe(Address(ip, address.port))) for ip in ips]
        try:
            for finished in asyncio.as_completed(probes):
                with suppress(Problem):
                    return await finished
            return await probes[0]
        finally:
            for task in probes:
                task.cancel()
            await asyncio.gather(*probes, return_exceptions=True)

    async def _survey(self, also: Iterable[Address] = ()) -> _Survey:
        ips = self._interfaces()
        with closing(_Survey()) as survey:
            survey.check([*self._known(), *also])
            if not ips:
                await survey.finish()
                return survey
            async with _browsing(ips, survey):
                until = monotonic() + LONGEST_SEARCH
                await asyncio.sleep(SHORTEST_SEARCH)
                while monotonic() < until and (survey.unanswered or not survey.servers):
                    await survey.wait(until)
            return survey


def _browsing(ips: list[str], survey: _Survey) -> AbstractAsyncContextManager[None]:
    if not ips:
        return nullcontext()
    from truco_client.network.mdns import browsing

    return browsing(ips, survey.on_announcement)


async def _resolve(address: Address) -> list[str]:
    """IPv4 first, since that is what servers listen on unless told otherwise."""
    lookup = asyncio.get_running_loop().getaddrinfo(address.host, None, type=socket.SOCK_STREAM)
    try:
        found = await asyncio.wait_for(lookup, PROBE_WAIT)
    except TimeoutError:
        raise socket.gaierror from None
    if ":" in address.host:
        return [address.host]  # With its zone, if it has one.
    return sorted({str(entry[4][0]) for entry in found}, key=lambda ip: (":" in ip, ip))
