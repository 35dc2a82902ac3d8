"""What this run has had to do with the user's own server, so that quitting knows what to do."""

import asyncio

from truco_client.addresses import Address
from truco_client.hosting import Hosting


class OwnServer:
    def __init__(self, hosting: Hosting) -> None:
        self.in_use = False
        self.started_here = False
        self._hosting = hosting
        self._starting: asyncio.Task[Address] | None = None

    async def start(self, port: int | None, pace: float | None) -> Address:
        """Goes on even if the player gives up, or the process would be left behind unknown."""
        await self.settle()
        self._starting = asyncio.create_task(self._start(port, pace))
        return await asyncio.shield(self._starting)

    async def settle(self) -> None:
        if self._starting:
            await asyncio.wait([self._starting])

    async def _start(self, port: int | None, pace: float | None) -> Address:
        hosted = await self._hosting.ensure(port, pace)
        self.in_use = True
        self.started_here |= hosted.started
        return hosted.address
