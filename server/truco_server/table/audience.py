"""Who is listening at a table, and the update that each of them is sent."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from pydantic_core import to_json

from truco_protocol.events import Event, Notice
from truco_protocol.messages import Events
from truco_protocol.tables import SeatInfo, TableInfo
from truco_protocol.wire import adapter, encode
from truco_server.players import Listener
from truco_server.table.bot_seat import BotSeat
from truco_server.table.room import Occupant
from truco_server.views import private_view, public_view

if TYPE_CHECKING:
    from truco_server.table.table import Table

# An `Update`, spliced by hand so that the parts which everyone gets are serialised once.
_UPDATE = (
    b'{"type":"update","version":%d,"events":%b,"view":%b,%b,"table":%b,"recap":%b,"clock":%b}'
)
_EVENTS = adapter(Events).serializer


class Audience:
    info: TableInfo

    def __init__(self, table: "Table") -> None:
        self._table = table
        self.bots: dict[int, BotSeat] = {}
        self.listeners: dict[Listener, int | None] = {}  # With its seat; None for a watcher.
        self.attended = False  # Some seated person is connected.
        self._new: set[Listener] = set()
        self._owner: str | None = None
        self._info_json = b""

    def regroup(self) -> list[Notice]:
        """Follows a change of seats or of presence. Returns the news of a new owner, if any."""
        room = self._table.room
        here = {
            player.outbox: room.seat_of(player.id)
            for player in self._table.members.values()
            if player.outbox
        }
        present = sorted(seat for seat in here.values() if seat is not None)
        self.attended = bool(present)
        self._seat_bots(present)
        listeners: dict[Listener, int | None] = {bot: seat for seat, bot in self.bots.items()}
        listeners.update(here.items())
        self._new |= {each for each, _ in listeners.items() - self.listeners.items()}
        self.listeners = listeners

        # The owner's controls pass on while he is away, and come back with him.
        owner = room.seat_of(room.owner) or 0
        if present and owner not in present:
            owner = present[0]
        self.info = self._describe(owner, present)
        self._info_json = encode(self.info)
        previous, self._owner = self._owner, room.name_at(owner)
        return [Notice("owner", self._owner)] if previous not in (None, self._owner) else []

    def disperse(self) -> None:
        for bot in self.bots.values():
            bot.retire()
        self.bots, self.listeners, self.attended = {}, {}, False

    def tell(self, events: Sequence[Event], seats: Container[int | None] | None = None) -> None:
        """Sends an update to everyone, or to `seats` alone. New listeners get a recap."""
        public = encode(public_view(self._table.game.match))
        told = _EVENTS.to_json(list(events))
        for listener, seat in self.listeners.items():
            if listener in self._new:
                listener.send(self.recap(seat, events))
            elif seats is None or seat in seats:
                listener.send(self._update(seat, told, public, b"false"))
        self._new.clear()

    def recap(self, seat: int | None, events: Sequence[Event] = ()) -> bytes:
        game = self._table.game
        retold = [*game.events, *(event for event in events if isinstance(event, Notice))]
        return self._update(seat, _EVENTS.to_json(retold), encode(public_view(game.match)), b"true")

    def _update(self, seat: int | None, events: bytes, public: bytes, recap: bytes) -> bytes:
        table = self._table
        private = encode(private_view(table.game.match, seat, table.talk.signals_for(seat)))
        clock = to_json(table.pacer.seconds_left())
        parts = table.game.version, events, public[:-1], private[1:], self._info_json, recap, clock
        return _UPDATE % parts

    def _seat_bots(self, present: list[int]) -> None:
        room = self._table.room
        wanted = {
            seat: occupant
            for seat, occupant in enumerate(room.seats)
            if room.match and occupant and occupant.bot and seat not in present
        }
        for seat, bot in list(self.bots.items()):
            if wanted.get(seat) != bot.occupant:
                self.bots.pop(seat).retire()
        for seat in sorted(wanted.keys() - self.bots.keys()):
            self.bots[seat] = BotSeat(self._table, seat, wanted[seat])

    def _describe(self, owner: int, present: list[int]) -> TableInfo:
        table = self._table
        room = table.room
        return TableInfo(
            table=room.table,
            phase=table.phase,
            players=room.players,
            target=room.target,
            flor=room.flor,
            pica_pica=room.pica_pica,
            clock=room.clock,
            catch_signals=room.catch_signals,
            locked=bool(room.pin),
            owner=owner,
            seats=tuple(
                _seat_info(occupant, seat in present) if occupant else None
                for seat, occupant in enumerate(room.seats)
            ),
            watchers=tuple(
                each.name
                for each in room.watchers
                if each.player and table.members[each.player].outbox
            ),
            tally=room.tally,
            match=room.match,
        )


def _seat_info(occupant: Occupant, present: bool) -> SeatInfo:
    if occupant.player is None:
        return SeatInfo(occupant.name, bot=occupant.bot)
    return SeatInfo(occupant.name, connected=present, stand_in=bool(occupant.bot) and not present)
