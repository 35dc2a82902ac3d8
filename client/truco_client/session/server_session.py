"""Your session with one server: the connection, your place, its log, and sending commands."""

import math
from collections.abc import Callable
from typing import Any

from truco_client.network.addresses import Address, addresses_for_friends
from truco_client.network.connection import (
    Connection,
    ConnectionStatus,
    Incoming,
    PlaceLost,
    new_id,
)
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.session.conventions import ARRIVALS
from truco_client.session.draft import Draft
from truco_client.session.event_queue import EventQueue
from truco_client.session.place import Place
from truco_client.session.rivalry import Rivalry
from truco_client.session.table_log import TableLog
from truco_protocol.coaching import Hint
from truco_protocol.commands import AskHint, Command, History, Invite
from truco_protocol.errors import Refused
from truco_protocol.messages import ChatLine, Left, Ok, Update


class ServerSession:
    def __init__(
        self,
        server: Server,
        name: str,
        preferences: Preferences,
        finder: Finder,
        now: Callable[[], float],
    ) -> None:
        self.connection = Connection(server, name, self._receive, preferences, finder)
        self.event_queue = EventQueue(now)
        self.draft = Draft()
        self.rivalry = Rivalry(self.send)
        self.place: Place | None = None
        self.last_hand: tuple[int, int] | None = None  # Its match and its deal.
        self.last_match: int | None = None  # The latest that you played to its end here.
        self.came_late = False  # You missed the lobby, which shows the house rules.
        self.status = ConnectionStatus("connected")
        self.ended: Problem | None = None  # Why you are no longer at the table.
        self.is_hosting = False  # You opened this table for friends, or have invited them to it.
        self.pin = ""  # The table's, if you set it: the server never tells it.
        self.on_change: Callable[[], None] = lambda: None
        self._hint: tuple[int, Hint | None] = 0, None  # With the version that it was for.
        self._now = now
        self._preferences = preferences
        self._deadline: float | None = None

    @property
    def table_log(self) -> TableLog:
        return self.event_queue.table_log

    @property
    def is_online(self) -> bool:
        return self.status.state == "connected"

    @property
    def seconds_left(self) -> int | None:
        """The seconds on the turn clock. It stays at its full time while events are queued."""
        if self._deadline is None or self.place is None:
            return None
        return min(max(math.ceil(self._deadline - self._now()), 0), self.place.table.clock)

    @property
    def hint(self) -> Hint | None:
        version, hint = self._hint
        return hint if self.place and self.place.version == version else None

    async def ask_for_a_hint(self) -> None:
        version = self.place.version if self.place else 0
        self._hint = version, (await self.send(AskHint)).hint

    async def known_people(self) -> list[str]:
        """Those who have played most come first."""
        standings = (await self.send(History)).standings or []
        return [each.name for each in sorted(standings, key=lambda each: -each.played)]

    @property
    def addresses_for_friends(self) -> list[Address]:
        address, listening = self.connection.server.address, self.connection.listening
        if not address.is_loopback:
            return [address]
        # A server that takes us for another computer is behind a forwarded port, as in a container.
        return addresses_for_friends(
            address.port, listening.addresses if listening else ["0.0.0.0"]
        )

    @property
    def awaits_invitation(self) -> bool:
        return bool(self.connection.listening and self.connection.listening.awaits_invitation)

    @property
    def why_no_address(self) -> str:
        """The key of a text, for when there is no address for friends."""
        listening = self.connection.listening
        if self.awaits_invitation:
            return "tui.lobby.opening" if self.is_hosting else "tui.lobby.not_invited"
        is_narrow = listening and "0.0.0.0" not in listening.addresses
        return "tui.lobby.other_host" if is_narrow else "tui.lobby.no_network"

    async def invite(self) -> None:
        """Asks a server on this computer to open to the network, for this table."""
        self.is_hosting = True
        if self.connection.listening:
            self.connection.listening = (await self.send(Invite)).listening

    def why_no_place(self) -> Problem:
        lost = self.connection.lost
        return Problem(*([f"left.{lost.cause}"] if lost else []), "network.place_lost")

    async def send(self, command: Callable[..., Command], **fields: Any) -> Ok:
        """Sends a command and returns its reply. A refusal is raised as a Problem."""
        try:
            return await self.connection.send(command(id=new_id(), **fields))
        except Refused as refusal:
            reason = [f"reason.{refusal.reason}"] if refusal.reason else []
            raise Problem(*reason, f"error.{refusal.code}", "error.unknown") from refusal

    def _receive(self, message: Incoming) -> None:
        match message:
            case Update():
                self.place = Place(
                    message.table,
                    message.view,
                    message.version,
                    own_name=message.watcher or "",
                    teaching=message.teaching,
                )
                self.ended = None
                self._deadline = None if message.clock is None else self._now() + message.clock
                self.came_late |= (
                    message.recap
                    and self.place.phase != "lobby"
                    and any(getattr(each, "kind", None) in ARRIVALS for each in message.events)
                )
                self.last_hand = self.place.last_hand or self.last_hand
                if self.place.played_the_match:
                    self.last_match = message.table.match
                if not self._preferences.is_on("quips"):
                    message.events = [each for each in message.events if each.type != "quipped"]
                self.event_queue.add(message)
            case ChatLine():
                self.table_log.add_chat(message)
            case ConnectionStatus():
                self.status = message
                if message.state == "closed":
                    self.ended = message.problem
            case Left():
                self.ended = Problem(f"left.{message.cause or message.why}", "left.unknown")
                self.event_queue, self.last_hand = EventQueue(self._now), None
            case PlaceLost():
                self.ended = self.why_no_place()
        self.on_change()
