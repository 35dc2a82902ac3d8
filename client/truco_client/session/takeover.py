"""Going on with a match whose host has gone: where it stood, and who has taken it over."""

import asyncio
from collections.abc import Callable, Iterable

from truco_client.network.discovery import Finder
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.session.place import Place
from truco_client.session.table_list import ListedTable
from truco_protocol.commands import Resume, ResumedSeat
from truco_protocol.results import match_key


def can_be_taken_over(place: Place) -> bool:
    """A tournament's match needs its tournament."""
    is_plain = not (place.table.tournament or place.teaching)
    return (
        is_plain
        and place.phase == "playing"
        and (place.view.seat is not None or place.guide.is_owner)
    )


def after_the_last_hand(place: Place, gone: Server) -> Resume:
    """A deal that was cut short is dealt again, so its points don't stand."""
    table, view = place.table, place.view
    hands_due = len(view.duels or ()) or 1
    is_over = len(view.hands) == hands_due and view.hands[-1].over
    undone = [] if is_over else view.hands
    return Resume(
        _key_of(place, gone),
        [
            points - sum(hand.points[team] for hand in undone)
            for team, points in enumerate(view.score)
        ],
        [ResumedSeat(e.name, e.bot, e.no_device) if e else None for e in table.seats],
        ((view.mano or 0) + is_over) % table.players,
        list(table.series),
    )


class Takeover:
    """Looks out for a table on another server that goes on with your match."""

    def __init__(self, finder: Finder, on_change: Callable[[], None]) -> None:
        self.found: ListedTable | None = None
        self._finder = finder
        self._on_change = on_change
        self._watching: asyncio.Task[None] | None = None

    def watch(self, place: Place, gone: Server) -> None:
        def show(servers: list[Server] | Problem) -> None:
            found = None if isinstance(servers, Problem) else _among(servers, place, gone)
            if found != self.found:
                self.found = found
                self._on_change()

        self._watching = self._watching or asyncio.create_task(self._finder.watch(show))

    async def look(self, place: Place, gone: Server) -> ListedTable | None:
        try:
            return self.found or _among(await self._finder.search(), place, gone)
        except Problem:
            return None

    def stop(self) -> None:
        if self._watching:
            self._watching.cancel()
        self._watching = self.found = None


def _key_of(place: Place, server: Server) -> str:
    table = place.table
    return table.continues or match_key(server.info.server, table.match or 0, table.table)


def _among(servers: Iterable[Server], place: Place, gone: Server) -> ListedTable | None:
    """If two friends took it over at once, everyone else picks the same one."""
    tables = (
        ListedTable(server, table)
        for server in servers
        for table in server.info.tables
        if server.info.server != gone.info.server and table.continues == _key_of(place, gone)
    )
    return min(tables, key=lambda each: each.server.info.server, default=None)
