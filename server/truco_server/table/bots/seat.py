"""A bot's seat. It reads the very frames that a person would be sent, and sends his commands."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from truco_protocol.commands import Act, Advise, Consult, GiveSignal, SayPhrase, TeamTalk
from truco_protocol.errors import Refused
from truco_protocol.messages import Update
from truco_protocol.views import Offer
from truco_protocol.wire import adapter
from truco_server.bots import ComputerPlayer
from truco_server.model.games.default_move import default_move
from truco_server.model.seats.table_info import stands_still
from truco_server.runtime.clock import Timer
from truco_server.table.services import Services
from truco_server.table.timer import RETRY_SECONDS

log = logging.getLogger(__name__)

# Pauses are drawn without a look at the cards, and the thinking is hidden inside them.
PAUSE_SECONDS = 0.9, 2.2
THINKING_SECONDS = 0.3
REMARK_SECONDS = 0.3, 0.6
# More time for people to read new cards or a duel's result, and to call before a bot plays.
NEW_HAND_SECONDS = 1.5
# How long it waits for a person on its team to answer its question.
CONSULT_SECONDS = 10
OWN_CALL_SECONDS = 6  # The same, when it is about a call of its own.

_ID = "bot"  # It never resends, so it needs no receipts.


class SeatCommands(NamedTuple):
    """How a seat's commands reach its table. Both raise Refused."""

    act: Callable[[Act], Awaitable[object]]
    say: Callable[[TeamTalk], None]


class BotSeat:
    def __init__(self, bot: ComputerPlayer, commands: SeatCommands, services: Services) -> None:
        self._bot = bot
        self._commands = commands
        self._services = services
        self._inbox: list[bytes] = []
        self._planned: Update | None = None  # What it has set out to think about.
        self._due = 0.0
        self._patient_until = 0.0
        self._timer: Timer | None = None
        self._busy = False
        self._retired = False

    def send(self, frame: bytes) -> None:
        if not self._inbox:
            self._later(0, self._read)
        self._inbox.append(frame)

    def retire(self) -> None:
        self._retired = True
        self._drop_plan()

    def _read(self) -> None:
        if self._busy or self._retired or not self._inbox:
            return
        updates = [_read_update(frame) for frame in self._inbox]
        self._inbox = []
        for update in updates:
            try:
                self._bot.see(update)
            except Exception:
                log.exception("A bot failed to read an update")
            self._plan(update)
        self._later(self._services.rng.uniform(*REMARK_SECONDS), self._remark)

    def _plan(self, update: Update) -> None:
        now, pace = self._services.clock.now(), self._services.pace
        if stands_still(update.table) or not update.view.offers:
            return self._drop_plan()
        if self._planned is None or self._planned.version != update.version:
            self._due = now + self._pause(update) * pace + sum(update.pauses or ())
        elif update.table.seats != self._planned.table.seats or any(
            event.type in ("phrased", "advised") for event in update.events
        ):
            # It thinks again, once there has been time for a partner's reply. One who has just
            # gone can't be asked any more.
            self._due = max(self._due, now + PAUSE_SECONDS[0] * pace)
        else:
            return None
        self._drop_plan()
        self._planned = update
        return self._spawn_in(self._due - now, partial(self._think, update))

    def _pause(self, update: Update) -> float:
        pause = self._services.rng.uniform(*PAUSE_SECONDS) - THINKING_SECONDS
        if any(event.type in ("dealt", "duel_started") for event in update.events):
            pause += NEW_HAND_SECONDS
        return pause

    def _drop_plan(self) -> None:
        self._planned = None
        if self._timer:
            self._timer.cancel()

    def _later(self, pause: float, callback: Callable[[], None]) -> None:
        self._services.clock.call_later(pause * self._services.pace, callback)

    def _spawn_in(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        tasks = self._services.tasks
        self._timer = self._services.clock.call_later(seconds, lambda: tasks.spawn(work()))

    def _remark(self) -> None:
        if self._busy or self._retired or self._inbox:
            return  # It comes back here when it has finished thinking, or reading.
        for remark in self._bot.remarks():
            if isinstance(remark, str):
                self._say(GiveSignal(id=_ID, signal=remark))
            else:
                self._say(SayPhrase(id=_ID, phrase=remark[0], tanto=remark[1]))
        if advice := self._bot.advice():
            self._say(Advise(id=_ID, advice=advice))

    def _say(self, talk: TeamTalk) -> None:
        if isinstance(talk, Consult) or getattr(talk, "phrase", None) == "ask_tanto":
            seconds = OWN_CALL_SECONDS if getattr(talk, "call", None) else CONSULT_SECONDS
            self._patient_until = self._services.clock.now() + seconds * self._services.pace
        with suppress(Refused):  # The hand ended in the meantime.
            self._commands.say(talk)

    async def _think(self, update: Update) -> None:
        if update is not self._planned:
            return
        clock = self._services.clock
        ready = clock.now() + THINKING_SECONDS * self._services.pace
        self._busy = True
        offer = await self._decide(update)
        self._busy = False
        self._read()
        self._remark()
        if not offer or update is not self._planned:
            return
        if self._waits_for_a_person(update, offer):
            patience = max(0.0, self._patient_until - clock.now())
            self._spawn_in(patience, partial(self._think, update))
        else:
            self._spawn_in(max(0.0, ready - clock.now()), partial(self._act, update, offer))

    def _waits_for_a_person(self, update: Update, offer: Offer) -> bool:
        """Asks him first, if it has to."""
        try:
            if doubt := self._bot.doubt(offer):
                leaning, call = doubt
                self._say(Consult(id=_ID, seen=update.version, leaning=leaning, call=call))
                return True
            return self._services.clock.now() < self._patient_until and self._bot.is_listening()
        except Exception:
            log.exception("A bot failed to consult")
            return False

    async def _decide(self, update: Update) -> Offer | None:
        """A bot's bug must not freeze a table, so an awaited one always gets a legal move."""
        view = update.view
        try:
            offer = await self._services.think(self._bot)
        except Exception:
            log.exception("A bot failed to decide")
            offer = None
        if offer in view.offers:
            return offer
        return default_move(view, update.table) if view.awaited == view.seat else None

    async def _act(self, update: Update, offer: Offer) -> None:
        if update is not self._planned:
            return
        try:
            await self._commands.act(
                Act(id=_ID, seen=update.version, action=offer.action, card=offer.card)
            )
        except Refused as refusal:
            # Any other refusal means that the table has moved on, and an update is on its way.
            if refusal.code in ("storage", "internal") and update is self._planned:
                self._spawn_in(RETRY_SECONDS, partial(self._act, update, offer))


def _read_update(frame: bytes) -> Update:
    """A bot that plays for someone who is absent never takes him to the mazo."""
    update: Update = adapter(Update).validate_json(frame)
    view = update.view
    seat = None if view.seat is None else update.table.seats[view.seat]
    if seat and seat.stand_in:
        view.offers = tuple(each for each in view.offers if each.action != "mazo")
    return update
