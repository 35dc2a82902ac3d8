"""The tournaments that are in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from truco_protocol.errors import Refused
from truco_protocol.tournaments import TournamentInfo
from truco_server.lobby.lobby import Lobby
from truco_server.model.renaming import Renaming
from truco_server.model.tournament import Tournament
from truco_server.tournaments.runner import TournamentRunner
from truco_server.tournaments.views import info_of

PREFIX = "T"  # So that no code is a table's too.


class Tournaments:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._runners: dict[str, TournamentRunner] = {}
        self._loading = asyncio.Lock()

    def restore(self) -> None:
        archive = self._lobby.archive
        for tournament in filter(None, map(archive.tournament, archive.awake_tournaments())):
            self.add(TournamentRunner(self._lobby, tournament))

    def add(self, runner: TournamentRunner) -> None:
        self._runners[runner.tournament.id] = runner
        runner.catch_up_soon()

    async def draft(self, with_code: Callable[[str], Tournament]) -> TournamentRunner:
        """Not yet stored. Call `add` once it is."""
        if len(self._unfinished()) >= (most := self._lobby.services.limits.tournaments):
            raise Refused("server_full", f"{most} tournaments have yet to end. Cancel one first.")
        return TournamentRunner(self._lobby, with_code(await self._lobby.free_code(PREFIX)))

    async def find(self, typed: str) -> TournamentRunner:
        code, archive = typed.strip().upper(), self._lobby.archive
        if code not in self._runners and code.isascii():
            async with self._loading:
                stored = await archive.off_loop(archive.tournament, code)
                if stored and code not in self._runners:
                    self.add(TournamentRunner(self._lobby, stored))
        runner = self._runners.get(code)
        if runner is None or runner.tournament.cancelled:
            raise Refused("no_such_tournament", "There is no such tournament on this server.")
        return runner

    def listing(self) -> list[TournamentInfo]:
        return [info_of(each.tournament) for each in self._unfinished()]

    def of_player(self, player: str) -> str | None:
        """The latest that he runs or has signed up for, unless it is over."""
        for tournament in (each.tournament for each in reversed(self._unfinished())):
            people = tournament.organiser, *tournament.entrants(), *tournament.spares
            if any(each.player == player for each in people):
                return tournament.id
        return None

    def need_the_network(self) -> bool:
        """One is followed, or has been active of late. A finished one, by other computers."""
        services = self._lobby.services
        since = services.clock.now() - services.limits.abandoned_seconds
        return self.have_guests() or any(
            each.followers.present() or each.active_at > since for each in self._unfinished()
        )

    def have_guests(self) -> bool:
        return any(p.is_remote for each in self._runners.values() for p in each.followers.present())

    @asynccontextmanager
    async def held(self) -> AsyncIterator[Callable[[Renaming], None]]:
        """Nothing changes meanwhile. It gives the way to show a renaming that has been stored."""

        def show(renaming: Renaming) -> None:
            for each in runners:
                each.show_rewritten(renaming.of_tournament(each.tournament))

        async with self._loading, AsyncExitStack() as stack:
            runners = list(self._runners.values())
            for runner in runners:
                await stack.enter_async_context(runner.lock)
            yield show

    def _unfinished(self) -> list[TournamentRunner]:
        runners = self._runners.values()
        return [
            each for each in runners if not (each.tournament.ended or each.tournament.cancelled)
        ]
