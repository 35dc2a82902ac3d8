"""Sits a bot at a table. It reads the very frames that a person in its seat would be sent."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from truco_protocol.actions import team_of
from truco_protocol.errors import Refused
from truco_protocol.messages import Update
from truco_protocol.views import Offer, View
from truco_protocol.wire import adapter
from truco_server.bots import Bot
from truco_server.clock import Timer
from truco_server.records.lines import SeatMove
from truco_server.rules import Move
from truco_server.table.room import Occupant

if TYPE_CHECKING:
    from truco_server.table.table import Table

log = logging.getLogger(__name__)

# Pauses are drawn without a look at the cards, and the thinking is hidden inside them.
PAUSE_SECONDS = 0.9, 2.2
THINKING_SECONDS = 0.3
REMARK_SECONDS = 0.3, 0.6
# More time for people to read new cards or a duel's result, and to call before a bot plays.
NEW_HAND_SECONDS = 1.5
# And more for a person to get a word in before a bot answers a call for his team.
CONSULT_SECONDS = 2.5
RETRY_SECONDS = 2

# One thread, so that however many bots think at once the tables keep their share of the CPU.
_thinking = ThreadPoolExecutor(1, thread_name_prefix="bots")


class BotSeat:
    def __init__(self, table: "Table", seat: int, occupant: Occupant) -> None:
        assert occupant.bot
        self.occupant = occupant
        self._table = table
        self._seat = seat
        self._bot = Bot(occupant.bot, Random(table.house.rng.getrandbits(128)))
        self._inbox: list[bytes] = []
        self._latest: Update | None = None
        self._planned: int | None = None  # The version that it has set out to think about.
        self._timer: Timer | None = None
        self._busy = False
        self._retired = False

    def send(self, frame: bytes) -> None:
        self._inbox.append(frame)
        asyncio.get_running_loop().call_soon(self._read)

    def retire(self) -> None:
        self._retired = True
        if self._timer:
            self._timer.cancel()

    def _read(self) -> None:
        if self._busy or self._retired:
            return
        frames, self._inbox = self._inbox, []
        for frame in frames:
            self._latest = _read_update(frame, may_fold=self.occupant.player is None)
            try:
                self._bot.see(self._latest)
            except Exception:
                log.exception("A bot failed to read an update")
        self._later(self._table.house.rng.uniform(*REMARK_SECONDS), self._remark)
        update = self._latest
        if update and update.version != self._planned and self._table.audience.attended:
            self._planned = update.version
            self._plan(update)

    def _plan(self, update: Update) -> None:
        if self._timer:
            self._timer.cancel()
        if update.view.offers:
            pause = self._table.house.rng.uniform(*PAUSE_SECONDS) - THINKING_SECONDS
            if any(event.type in ("dealt", "duel_started") for event in update.events):
                pause += NEW_HAND_SECONDS
            if _answers_for_a_person(update):
                pause += CONSULT_SECONDS
            self._timer = self._later(pause, self._start_thinking)

    def _later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        house = self._table.house
        return house.clock.call_later(seconds * house.pace, callback)

    def _remark(self) -> None:
        if self._busy or self._retired:
            return  # It reads, and so comes back here, when it has finished thinking.
        for remark in self._bot.remarks():
            with suppress(Refused):  # The hand ended in the meantime.
                if isinstance(remark, str):
                    self._table.talk.signal(self._seat, remark)
                else:
                    self._table.talk.phrase(self._seat, *remark)

    def _start_thinking(self) -> None:
        self._table.house.tasks.spawn(self._think())

    async def _think(self) -> None:
        table, update = self._table, self._latest
        if update is None or self._busy or self._retired:
            return
        clock = table.house.clock
        ready = clock.now() + THINKING_SECONDS * table.house.pace
        self._busy = True
        try:
            offer = await _decide(self._bot, update.view)
        finally:
            self._busy = False
        self._read()
        if offer:
            await clock.sleep(max(0.0, ready - clock.now()))
            await self._act(SeatMove(self._seat, Move(offer.action, offer.card)), update.version)

    async def _act(self, move: SeatMove, version: int) -> None:
        table = self._table
        while True:
            async with table.lock:
                if self._retired or table.game.version != version:
                    return
                try:
                    await table.move(move, version)
                    return
                except Refused:
                    table.pacer.warn_of_storage(self.occupant.name)
            await table.house.clock.sleep(RETRY_SECONDS)


async def one_move(recap: bytes, rng: Random) -> Move:
    """A move for an awaited person whose time ran out."""
    bot = Bot("normal", Random(rng.getrandbits(128)))
    update = _read_update(recap, may_fold=False)
    bot.see(update)
    offer = await _decide(bot, update.view)
    assert offer
    return Move(offer.action, offer.card)


def _answers_for_a_person(update: Update) -> bool:
    view = update.view
    if view.seat is None or view.call is None or view.awaited != view.seat or view.pica_pica:
        return False
    team = update.table.seats[team_of(view.seat) :: 2]
    return any(each and each.connected and not each.bot for each in team)


def _read_update(frame: bytes, may_fold: bool) -> Update:
    """A bot that plays for someone who is absent never takes him to the mazo."""
    update: Update = adapter(Update).validate_json(frame)
    if not may_fold:
        update.view.offers = tuple(each for each in update.view.offers if each.action != "mazo")
    return update


async def _decide(bot: Bot, view: View) -> Offer | None:
    """A bot's bug must not freeze a table, so an awaited one always gets a legal move."""
    try:
        offer = await asyncio.get_running_loop().run_in_executor(_thinking, bot.decide)
    except Exception:
        log.exception("A bot failed to decide")
        offer = None
    if offer in view.offers:
        return offer
    return view.offers[0] if view.awaited == view.seat else None
