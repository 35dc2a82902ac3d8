"""What all the tables of a server share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from truco_protocol.actions import Level
from truco_protocol.views import Offer
from truco_server.bots import Bot, ComputerPlayer
from truco_server.runtime.clock import Clock
from truco_server.runtime.limits import Limits
from truco_server.runtime.tasks import Tasks
from truco_server.storage.journal import Store
from truco_server.table.dealer import Dealer
from truco_server.table.guidance import Guidance
from truco_server.table.people.pins import PinCheck
from truco_server.table.people.players import Players

T = TypeVar("T")
Think = Callable[[ComputerPlayer], Awaitable[Offer | None]]

# One thread, so that however many bots think at once the tables keep their share of the CPU.
_thinking = ThreadPoolExecutor(1, thread_name_prefix="bots")
# And one for hints, so that they keep no bot waiting, and wait for no review.
_hinting = ThreadPoolExecutor(1, thread_name_prefix="hints")


def _think_in_a_thread(bot: ComputerPlayer) -> Awaitable[Offer | None]:
    return asyncio.get_running_loop().run_in_executor(_thinking, bot.decide)


def in_the_hints_thread(work: Callable[[], T]) -> Awaitable[T]:
    return asyncio.get_running_loop().run_in_executor(_hinting, work)


def _bot_of_level(_seat: int, level: Level, rng: Random) -> ComputerPlayer:
    return Bot(level, Random(rng.getrandbits(128)))


@dataclass(frozen=True)
class Services:
    journal: Store
    players: Players
    pins: PinCheck
    match_numbers: Iterator[int]
    dealer: Dealer
    rng: Random
    clock: Clock
    pace: float
    limits: Limits
    tasks: Tasks
    new_bot: Callable[[int, Level, Random], ComputerPlayer] = _bot_of_level
    think: Think = _think_in_a_thread
    new_guidance: Callable[[Any], Guidance] | None = None  # It is given the table.
    on_regroup: Callable[[Any], None] = lambda _: None  # So is this, if anyone there is guided.
    server_id: str = ""
