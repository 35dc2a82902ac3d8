"""Your session with one server: the connection, your place, its log, and sending commands."""

import math
from collections.abc import Callable
from contextlib import suppress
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
from truco_client.network.preferences import Preferences, TableKind
from truco_client.network.probe import Server
from truco_client.network.problems import Problem
from truco_client.session.conventions import ARRIVALS
from truco_client.session.draft import Draft
from truco_client.session.entry_list import EntryList
from truco_client.session.event_queue import EventQueue
from truco_client.session.following import Following
from truco_client.session.mark_queue import MarkQueue
from truco_client.session.place import Place
from truco_client.session.result_keeper import ResultKeeper
from truco_client.session.rivalry import Rivalry
from truco_client.session.table_log import Happening, TableLog
from truco_client.session.takeover import Takeover
from truco_protocol.coaching import Hint
from truco_protocol.commands import AskHint, Command, History, Invite, Leave, WatchTournament
from truco_protocol.errors import Refused
from truco_protocol.guides import MoveWords, TableGuide
from truco_protocol.messages import (
    ChatLine,
    Left,
    LiveUpdate,
    Ok,
    PeopleChanged,
    TournamentCancelled,
    TournamentOpened,
    TournamentUpdate,
    Update,
)
from truco_protocol.tournaments import TournamentInfo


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
        self.mark_queue = MarkQueue(self.send, now)
        self.rivalry = Rivalry(self.send)
        self.takeover = Takeover(finder, lambda: self.on_change())
        self.place: Place | None = None
        self.following: Following | None = None
        self.cancelled = ""  # The tournament that you followed, if that is how it ended.
        self.opened: TournamentInfo | None = None  # The latest that opened while you were here.
        self.entry_list = EntryList(self.send)
        self.last_hand: tuple[int, int] | None = None  # Its match and its deal.
        self.last_match: int | None = None  # The latest that you played to its end here.
        self.came_late = False  # You missed the lobby, which shows the house rules.
        self.status = ConnectionStatus("connected")
        self.ended: Problem | None = None  # Why you are no longer at the table.
        self.is_hosting = False  # You opened this table for friends, or have invited them to it.
        self.pin = ""  # The table's, if you set it: the server never tells it.
        self.on_change: Callable[[], None] = lambda: None
        self.history_listeners: list[Callable[[], None]] = []  # Told when it has been rewritten.
        self.keeper: ResultKeeper | None = None  # An ssh guest has no computer to keep them on.
        self.given_pin = ""  # The one that let you in.
        self._hint: tuple[int, Hint | None] = 0, None  # With the version that it was for.
        self._told_call: str | None = None
        self._is_forwarded = finder.is_forwarded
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
    def present_place(self) -> Place | None:
        """`place` stays after you have left it, for the screens that are still closing."""
        return self.place if self.connection.table else None

    @property
    def is_seated_for_a_fixture(self) -> bool:
        """At a table whose result the tournament has yet to get."""
        place, following = self.present_place, self.following
        is_seated = place and place.view.seat is not None
        return bool(is_seated and place and following and following.at_table(place.table.table))

    @property
    def call(self) -> str | None:
        """The table of your fixture, while you aren't sitting at it."""
        fixture = self.following.own_table if self.following else None
        return fixture.table if fixture and not self.is_seated_for_a_fixture else None

    def take_new_call(self) -> bool:
        """True once for each, whichever screen asks."""
        is_new = self.call not in (None, self._told_call)
        self._told_call = self.call or self._told_call
        return is_new

    async def follow(self, tournament: str, pin: str = "") -> None:
        before, self.connection.followed = self.connection.followed, tournament
        try:
            await self.send(WatchTournament, tournament=tournament, pin=pin)
        except Problem:
            self.connection.followed = before
            raise

    async def follow_your_own(self) -> None:
        """A tournament that may call you away from this table, or else the table's own."""
        code = self.connection.tournament or (self.place and self.place.table.tournament)
        if code and not self.connection.followed:
            with suppress(Problem):  # The table can be played all the same.
                await self.follow(code)

    async def look_up(self, tournament: str) -> Following:
        """The server takes that as following it, so yours is then asked for again."""
        reply = await self.send(WatchTournament, tournament=tournament)
        if self.connection.followed not in (None, tournament):
            await self.send(WatchTournament, tournament=self.connection.followed)
        assert reply.state and reply.you
        return Following(reply.state, reply.you).told(reply.words)

    async def leave_an_idle_table(self) -> None:
        """One of the tournament's that you watch, or whose fixture is over."""
        place, code = self.present_place, self.connection.followed or self.cancelled
        is_idle = place and not (self.is_seated_for_a_fixture or place.actions("withdraw"))
        if place and is_idle and code and place.table.tournament == code and self.is_online:
            with suppress(Problem):
                await self.send(Leave)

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
        if self._is_forwarded:
            return []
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
        if self._is_forwarded:
            return "tui.lobby.as_you_came"
        if self.awaits_invitation:
            return "tui.lobby.opening" if self.is_hosting else "tui.lobby.not_invited"
        is_narrow = listening and "0.0.0.0" not in listening.addresses
        return "tui.lobby.other_host" if is_narrow else "tui.lobby.no_network"

    def keep_pin(self, pin: str | None, kind: TableKind | None = None) -> None:
        """Notes a PIN that you have set, for this table and the next of its kind."""
        if pin is not None:
            is_a_sheet = self.place and self.place.table.real_cards
            self.pin = pin
            self._preferences.remember_pin(kind or ("sheet" if is_a_sheet else "hosted"), pin)

    async def invite(self) -> None:
        """Asks a server on this computer to open to the network, for this table."""
        self.is_hosting = True
        if self.connection.listening:
            reply = await self.send(Invite)
            self.connection.listening, self.connection.ssh = reply.listening, reply.ssh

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

    def _keep_results_after(self, message: Incoming, keeper: ResultKeeper) -> None:
        match message:
            case Update() if self.place and self.place.phase != message.table.phase:
                keeper.catch_up()
            case TournamentUpdate() if message.state.phase == "finished":
                keeper.catch_up()
            case PeopleChanged() | Left():
                keeper.catch_up()
            case ConnectionStatus(state="connected"):
                keeper.reconnected()

    def _receive(self, message: Incoming) -> None:
        if self.keeper:
            self._keep_results_after(message, self.keeper)
        match message:
            case Update():
                was_here = self.place and not self.ended and self.place.table.table
                self.place = Place(
                    message.table,
                    message.view,
                    message.version,
                    guide=message.guide or (self.place.guide if self.place else TableGuide()),
                    words=message.words or MoveWords(),
                    teaching=message.teaching,
                )
                self.ended = None
                self._deadline = None if message.clock is None else self._now() + message.clock
                self.came_late |= (
                    message.recap
                    and was_here != message.table.table
                    and self.place.phase != "lobby"
                    and any(getattr(each, "kind", None) in ARRIVALS for each in message.events)
                )
                self.last_hand = self.place.last_hand or self.last_hand
                if self.place.guide.has_played:
                    self.last_match = message.table.match
                self.event_queue.add(message, self.place.guide, self._preferences.is_on("quips"))
            case TournamentUpdate():
                self.following = Following(message.state, message.you).told(message.words)
            case LiveUpdate() if self.following:
                self.following = self.following.with_live(message.live).told(message.words)
            case TournamentCancelled():
                self.following, self.cancelled = None, message.tournament
            case TournamentOpened() if not self.following:
                self.opened = message.tournament
                self.table_log.entries.append(Happening(message))
            case PeopleChanged():
                for listener in self.history_listeners:
                    listener()
            case ChatLine():
                self.table_log.add_chat(message)
            case ConnectionStatus():
                self.status = message
                if message.state == "closed":
                    self.ended = message.problem
            case Left():
                self.ended = Problem(f"left.{message.cause or message.why}", "left.unknown")
                self.event_queue, self.last_hand = EventQueue(self._now), None
                self.mark_queue.take_refused()  # They were for that table.
            case PlaceLost():
                self.ended = self.why_no_place()
        self.on_change()
