"""Answers questions about past matches, on threads that no move waits for."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from truco_protocol import commands as cmd
from truco_protocol.coaching import ReviewedDeal
from truco_protocol.messages import Ok, ReplayedDeal
from truco_server.history.replay import replay
from truco_server.history.review import review
from truco_server.storage.archive import HISTORY_PAGE, Archive, Device

_reviewing = ThreadPoolExecutor(1, thread_name_prefix="reviews")


class HistoryReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive  # Not the one that the tables use.

    async def page(self, command: cmd.History, device: Device) -> Ok:
        def read(archive: Archive) -> Ok:
            matches = archive.history(device, command.before, HISTORY_PAGE + 1)
            return Ok(
                id=command.id,
                matches=matches[:HISTORY_PAGE],
                more=len(matches) > HISTORY_PAGE,
                standings=archive.standings(device),
                night=archive.night(device),
            )

        return await self._archive.off_loop(read, self._archive)

    async def replay(
        self, command: cmd.Replay, player: str, device: Device, running: int | None
    ) -> ReplayedDeal:
        asked = command.match, command.deal, player, device, running
        return await self._archive.off_loop(replay, self._archive, *asked)

    async def review(self, command: cmd.Review, player: str, device: Device) -> ReviewedDeal:
        stored = await self._archive.off_loop(self._archive.match, command.match, device)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_reviewing, review, stored, command.deal, player)
