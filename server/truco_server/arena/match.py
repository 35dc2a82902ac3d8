"""Plays one match among bots at a real table, with no disk, no sockets and no waiting."""

import asyncio
import heapq
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import count
from random import Random
from time import perf_counter
from typing import NamedTuple

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.settings import HouseRules, TableSettings
from truco_protocol.views import Offer
from truco_server.bots import ComputerPlayer
from truco_server.model.new_game import new_game
from truco_server.model.receipt import Receipt
from truco_server.model.seats import series
from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room
from truco_server.runtime.clock import Clock, Timer
from truco_server.runtime.limits import Limits
from truco_server.runtime.tasks import Tasks
from truco_server.storage.journal import Write
from truco_server.table.dealer import Dealer
from truco_server.table.people.pins import PinCheck
from truco_server.table.people.players import Players
from truco_server.table.services import Services
from truco_server.table.table import Table


class PlayedMatch(NamedTuple):
    winner: int
    seconds: list[list[float]]  # By seat, the time that each of its moves took to decide.


@dataclass(order=True)
class _Alarm:
    due: float
    order: int
    callback: Callable[[], object] = field(compare=False)

    def cancel(self) -> None:
        self.callback = lambda: None


class _LeapingClock(Clock):
    """Goes straight to whatever is due next."""

    def __init__(self) -> None:
        self._now = 0.0
        self._alarms: list[_Alarm] = []
        self._order = count()

    def now(self) -> float:
        return self._now

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        alarm = _Alarm(self._now + seconds, next(self._order), callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def leap(self) -> None:
        alarm = heapq.heappop(self._alarms)
        self._now = alarm.due
        alarm.callback()


class _NoDisk:
    async def commit(self, writes: Iterable[Write], receipt: Receipt | None = None) -> None:
        """Nothing is kept."""


def play_match(
    rules: HouseRules, mano: int, bots: Sequence[ComputerPlayer], seed: str
) -> PlayedMatch:
    """The seed decides the deals and the bots' pauses."""
    return asyncio.run(_play(rules, mano, bots, seed))


async def _play(
    rules: HouseRules, mano: int, bots: Sequence[ComputerPlayer], seed: str
) -> PlayedMatch:
    seconds: list[list[float]] = [[] for _ in bots]

    async def think(bot: ComputerPlayer) -> Offer | None:
        started = perf_counter()
        if offer := bot.decide():
            seconds[bots.index(bot)].append(perf_counter() - started)
        return offer

    clock, tasks = _LeapingClock(), Tasks()
    services = Services(
        journal=_NoDisk(),
        players=Players(b""),
        pins=PinCheck(clock),
        match_numbers=count(),
        dealer=Dealer(Random(seed)),
        rng=Random(f"{seed} pauses"),
        clock=clock,
        pace=1,
        limits=Limits(),
        tasks=tasks,
        new_bot=lambda seat, *_: bots[seat],
        think=think,
    )
    seats = tuple(Member(n + 1, f"Bot {n}", bot=DEFAULT_LEVEL) for n in range(rules.players))
    room = Room("BOTS", TableSettings(**asdict(rules)), pin="", seats=seats, match=1)
    table = Table(services, series.afresh(room), new_game(room, mano), on_close=lambda _: None)
    while table.game.winner is None:
        clock.leap()
        await tasks.finish()
    return PlayedMatch(table.game.winner, seconds)
