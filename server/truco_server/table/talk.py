"""Chat, señas and team phrases. None of it is stored, so none of it waits for the disk."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from truco_protocol.actions import Phrase, Signal, team_of
from truco_protocol.commands import Chat
from truco_protocol.errors import Refused
from truco_protocol.events import Dealt, Event, Phrased, Signalled
from truco_protocol.messages import ChatLine
from truco_protocol.wire import encode
from truco_server.players import Player

if TYPE_CHECKING:
    from truco_server.table.table import Table

CATCH_CHANCE = 0.2


class Talk:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._signals: dict[int | None, tuple[Signalled, ...]] = {}  # By the seat that saw them.

    def follow(self, events: Sequence[Event]) -> None:
        if self._signals and any(isinstance(event, Dealt) for event in events):
            self._signals = {}

    def signals_for(self, seat: int | None) -> tuple[Signalled, ...]:
        return self._signals.get(seat, ())

    def chat(self, player: Player, chat: Chat) -> None:
        room = self._table.room
        seat = room.seat_of(player.id)
        team = self._team(seat) if chat.to == "team" else None
        name = room.people[player.id].name
        frame = encode(ChatLine(name=name, seat=seat, to=chat.to, text=chat.text))
        for member in self._table.members.values():
            if member.outbox and (team is None or room.seat_of(member.id) in team):
                member.outbox.send(frame)

    def signal(self, seat: int, signal: Signal) -> None:
        room, rng = self._table.room, self._table.house.rng
        self._show(Signalled(seat, signal), self._team_in_hand(seat))
        if room.catch_signals and rng.random() < CATCH_CHANCE:
            rival = rng.choice(range(1 - team_of(seat), room.players, 2))
            self._show(Signalled(seat, signal, caught=True), [rival])

    def phrase(self, seat: int, phrase: Phrase, tanto: int | None) -> None:
        self._table.audience.tell([Phrased(seat, phrase, tanto)], self._team_in_hand(seat))

    def _show(self, signal: Signalled, seats: Sequence[int]) -> None:
        for seat in seats:
            if signal not in self.signals_for(seat):
                self._signals[seat] = (*self.signals_for(seat), signal)
        self._table.audience.tell([signal], seats)

    def _team(self, seat: int | None) -> range:
        match = self._table.game.match
        if seat is None:
            raise Refused("no_team_talk", "Watchers have no team.")
        if match.pica_pica and match.live_hand:
            raise Refused("no_team_talk", "In pica-pica each player is on his own.")
        return range(team_of(seat), match.settings.players, 2)

    def _team_in_hand(self, seat: int) -> range:
        team = self._team(seat)
        if len(team) == 1 or self._table.game.match.live_hand is None:
            raise Refused("no_team_talk", "Señas and phrases need a partner and a hand in play.")
        return team
