"""The tournaments that are in memory. One that nobody attends gives way to a new one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_protocol.messages import TournamentOpened
from truco_protocol.tournaments import TournamentInfo
from truco_protocol.wire import encode
from truco_server.lobby.lobby import Lobby
from truco_server.model.receipt import Receipt
from truco_server.model.renaming import Renaming
from truco_server.model.tournament import Tournament
from truco_server.storage import writes
from truco_server.table.people.players import Player
from truco_server.tournaments.runner import NewGuidance, TournamentRunner
from truco_server.tournaments.views import info_of

PREFIX = "T"  # So that no code is a table's too.


class _Opener(NamedTuple):
    """Who created a tournament, or brought it back to memory."""

    player: str | None
    address: str | None = None


class Tournaments:
    def __init__(self, lobby: Lobby, new_guidance: NewGuidance) -> None:
        self._new_guidance = new_guidance
        self._lobby = lobby
        self._runners: dict[str, TournamentRunner] = {}
        self._openers: dict[str, _Opener] = {}
        self._loading = asyncio.Lock()

    def restore(self) -> None:
        archive = self._lobby.archive
        for tournament in filter(None, map(archive.tournament, archive.awake_tournaments())):
            self._add(self._new_runner(tournament), _Opener(tournament.organiser.player))

    async def create(
        self,
        player: Player,
        with_code: Callable[[str], Tournament],
        store: Callable[[TournamentRunner], Awaitable[Receipt]],
    ) -> Receipt:
        async with self._loading:
            await self._make_room(player)
            runner = self._new_runner(with_code(await self._lobby.free_code(PREFIX)))
            receipt = await store(runner)
            self._add(runner, _Opener(player.id, player.address))
            news = encode(TournamentOpened(tournament=info_of(runner.tournament, {})))
            self._lobby.services.players.send_to_all(news, lambda e: e.is_guided and e != player)
            return receipt

    async def find(self, typed: str, player: Player) -> TournamentRunner:
        """Also one that was put away, or is over."""
        code = typed.strip().upper()
        if code not in self._runners and code.isascii():
            async with self._loading:
                await self._load(code, player)
        runner = self._runners.get(code)
        if runner is None or runner.tournament.cancelled:
            raise Refused("no_such_tournament", "There is no such tournament on this server.")
        return runner

    async def wake_for(self, player: Player) -> None:
        """Brings back a tournament that was put away, because one of its people has returned."""
        archive = self._lobby.archive
        if self.of_player(player.id):
            return
        if code := await archive.off_loop(archive.put_away_tournament_of, player.id):
            with suppress(Refused):  # He can still play elsewhere.
                await self.find(code, player)

    def listing(self) -> list[TournamentInfo]:
        return [info_of(each.tournament, each.live_as_told) for each in self._unfinished()]

    def of_player(self, player: str) -> str | None:
        """The latest that he runs or has signed up for, unless it is over."""
        latest_first = (each.tournament for each in reversed(self._unfinished()))
        return next((each.id for each in latest_first if player in each.devices), None)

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
        return [each for each in self._runners.values() if not each.tournament.is_over]

    async def _load(self, code: str, player: Player) -> None:
        stored = await self._lobby.archive.off_loop(self._lobby.archive.tournament, code)
        if stored is None or stored.cancelled or code in self._runners:
            return
        if not stored.is_over:
            await self._make_room(player)
            with suppress(Refused):  # It only decides whether the next start loads it early.
                await self._lobby.services.journal.commit(writes.of_waking(stored))
        self._add(self._new_runner(stored), _Opener(player.id, player.address))

    def _new_runner(self, tournament: Tournament) -> TournamentRunner:
        return TournamentRunner(self._lobby, tournament, self._forget, self._new_guidance)

    def _add(self, runner: TournamentRunner, opener: _Opener) -> None:
        for each in list(self._runners.values()):
            if each.tournament.is_over and not (each.is_busy or each.followers.present()):
                each.close()
        self._runners[runner.tournament.id], self._openers[runner.tournament.id] = runner, opener
        runner.catch_up_soon()

    def _forget(self, runner: TournamentRunner) -> None:
        del self._runners[runner.tournament.id], self._openers[runner.tournament.id]

    async def _make_room(self, player: Player) -> None:
        limits = self._lobby.services.limits
        counts_by_address = player.is_remote and limits.messages_per_second

        def is_his(runner: TournamentRunner) -> bool:
            opener = self._openers[runner.tournament.id]
            return opener.player == player.id or bool(
                counts_by_address and opener.address == player.address
            )

        await self._thin_out(is_his, limits.tournaments_per_guest)
        await self._thin_out(lambda _: True, limits.tournaments)

    async def _thin_out(self, counts: Callable[[TournamentRunner], bool], most: int) -> None:
        while len(crowd := list(filter(counts, self._unfinished()))) >= most:
            abandoned = [each for each in crowd if not (each.is_busy or each.is_attended)]
            if not abandoned:
                raise Refused("server_full", f"{most} tournaments are going on. Cancel one first.")
            runner = min(abandoned, key=lambda each: each.active_at)
            runner.close()
            await self._lobby.services.journal.commit(writes.of_putting_away(runner.tournament))
