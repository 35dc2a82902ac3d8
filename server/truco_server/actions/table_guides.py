"""Adds the words and the guide to the updates of each client that has asked for them."""

from collections.abc import Sequence

from truco_protocol.events import Event
from truco_protocol.guides import TableGuide, Told
from truco_protocol.views import PrivateView, PublicView
from truco_protocol.wire import encode
from truco_server.actions.at_a_table import actions_at
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.runtime.clock import Timer
from truco_server.table.people.players import Player
from truco_server.table.table import Table
from truco_server.words import moves
from truco_server.words.table import guide_for
from truco_texts.narration import Viewpoint


class TableGuides:
    """Actions are listed again only when places, presence or the phase change, or a sheet does."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._sent: dict[str, TableGuide] = {}
        self._basis: dict[str, object] = {}  # What each player's was made from.
        self._due: dict[str, bytes] = {}
        self._names: tuple[str | None, ...] = ()
        self._told_to_all: tuple[Sequence[Event], list[Told]] = (), []
        self._relistings = 0
        self._timer: Timer | None = None

    def addition(
        self,
        player: Player,
        events: Sequence[Event],
        public: PublicView,
        own: PrivateView,
        is_recap: bool,
    ) -> bytes:
        table = self._table
        guide, info = self._due.pop(player.id, b""), table.info
        guide = self._new_guide(player, is_recap) or guide
        told_of, lines = self._told_to_all
        if told_of is not events:
            is_a_screen = own.seat is None and any(
                e.player == player.id for e in table.room.screens
            )
            seen = Viewpoint(self._names, own.seat, info.real_cards or is_a_screen)
            lines = (
                moves.retold(events, seen, info, public) if is_recap else moves.told(events, seen)
            )
            if moves.is_the_same_for_all(events):
                self._told_to_all = events, lines
        return b',"words":' + encode(moves.about_the_view(lines, self._names, public, own)) + guide

    def has_news_for(self, player: Player) -> bool:
        self._due[player.id] = self._new_guide(player)
        return bool(self._due[player.id])

    def _new_guide(self, player: Player, is_recap: bool = False) -> bytes:
        """The field for the player's guide, or nothing if they have it already."""
        table, game = self._table, self._table.game
        # A sheet's marks can be taken back. Among three, the score says who a concession favours.
        play = game.version if not game.deals_cards else len(game.score) > 2 and game.score
        basis = table.regroups, self._relistings, play
        if self._basis.get(player.id) == basis and not is_recap:
            return b""
        state = table.state
        # What was played from a seat that is now free is still told under its player's name.
        last = {each.seat: each.name for each in state.room.sittings if game.deals_cards}
        seats = enumerate(state.room.seats)
        self._names = tuple(each.name if each else last.get(seat) for seat, each in seats)
        self._sent = {each: sent for each, sent in self._sent.items() if each in state.attendance}
        self._basis = {each: self._basis[each] for each in self._sent} | {player.id: basis}
        self._watch_for_idleness()
        guide = guide_for(state, state.room.people[player.id], actions_at(state, player))
        is_news, self._sent[player.id] = is_recap or guide != self._sent.get(player.id), guide
        return b',"guide":' + encode(guide) if is_news else b""

    def list_again(self) -> None:
        """For what the table doesn't see: who is idle, and the questions about the record."""
        self._relistings += 1
        self._table.tell_of_new_guides()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _watch_for_idleness(self) -> None:
        self.stop()
        state = self._table.state
        clock, attendance = state.services.clock, state.attendance
        ahead = (attendance.get(e.player or "") for e in (state.owner, *state.room.seats) if e)
        active = [each for each in ahead if each and each.idle_for(clock) < IDLE_SECONDS]

        def look() -> None:
            if any(each.idle_for(clock) >= IDLE_SECONDS for each in active):
                self.list_again()
            self._watch_for_idleness()

        if active and len(attendance) > 1:
            longest = max(each.idle_for(clock) for each in active)
            self._timer = clock.call_later(IDLE_SECONDS - longest, look)
