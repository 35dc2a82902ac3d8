"""Tracks whether this run started or used the user's own server, which matters on quitting."""

import asyncio
from typing import TYPE_CHECKING

from truco_client.network.addresses import Address
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem
from truco_client.session.launch import Launch
from truco_client.session.table_list import is_deserted

if TYPE_CHECKING:
    from truco_client.session.place import Place


class OwnServer:
    def __init__(self, hosting: Hosting, launch: Launch) -> None:
        self.in_use = False
        self.started_here = False
        self.hosting = hosting
        self._launch = launch
        self._starting: asyncio.Task[Address] | None = None

    async def start(self, port: int | None = None) -> Address:
        """Finishes even if the player cancels, or an untracked process would be left running."""
        await self.settle()
        self._starting = asyncio.create_task(self._start(port or self._launch.port))
        return await asyncio.shield(self._starting)

    async def settle(self) -> None:
        if self._starting:
            await asyncio.wait([self._starting])

    async def has_guests(self, own: "Place | None") -> bool:
        """A tournament counts until it ends, since its people may be between matches."""
        from truco_client.network.probe import probe

        address = next(iter(self.hosting.last_address()), None) or await self.hosting.running()
        try:
            info = (await probe(address)).info if address else None
        except Problem:
            return False
        if info is None or info.tournaments:
            return info is not None
        for table in info.tables:
            if own and table.table == own.table.table:
                # At our own table, someone who is away may be about to return.
                if own.has_other_devices:
                    return True
            elif table.watchers or table.screens or not is_deserted(table):
                return True
        return False

    async def _start(self, port: int | None) -> Address:
        launch = self._launch
        hosted = await self.hosting.ensure(port, launch.pace, launch.ssh_port, launch.no_ssh)
        self.in_use = True
        self.started_here |= hosted.started
        return hosted.address
