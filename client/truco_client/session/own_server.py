"""What this run has had to do with the user's own server, so that quitting knows what to do."""

import asyncio

from truco_client.network.addresses import Address
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem


class OwnServer:
    def __init__(self, hosting: Hosting, port: int | None, pace: float | None) -> None:
        self.in_use = False
        self.started_here = False
        self.hosting = hosting
        self._port = port
        self._pace = pace
        self._starting: asyncio.Task[Address] | None = None

    async def start(self, port: int | None = None) -> Address:
        """Goes on even if the player gives up, or the process would be left behind unknown."""
        await self.settle()
        self._starting = asyncio.create_task(self._start(port or self._port))
        return await asyncio.shield(self._starting)

    async def settle(self) -> None:
        if self._starting:
            await asyncio.wait([self._starting])

    async def has_guests(self, own_table: str | None, own_name: str) -> bool:
        from truco_client.network.probe import probe

        address = next(iter(self.hosting.last_address()), None) or await self.hosting.running()
        try:
            tables = (await probe(address)).info.tables if address else []
        except Problem:
            return False
        for table in tables:
            here = table.table == own_table
            # At our own table, someone who is away may be about to return.
            people = [s.name for s in table.seats if s and not s.bot and (s.connected or here)]
            if any(not here or name != own_name for name in (*people, *table.watchers)):
                return True
        return False

    async def _start(self, port: int | None) -> Address:
        hosted = await self.hosting.ensure(port, self._pace)
        self.in_use = True
        self.started_here |= hosted.started
        return hosted.address
