"""Builds each recipient's update, and keeps the señas and the talk that go in it."""

from collections.abc import Mapping, Sequence, Set

from pydantic_core import to_json

from truco_protocol.events import Announcement, Dealt, Event, Signalled, Talk
from truco_protocol.tables import TableInfo
from truco_protocol.wire import encode
from truco_server.model.games.game import Game
from truco_server.model.games.pauses import pauses_before
from truco_server.model.games.team_talk import after_hearing
from truco_server.model.games.views import without_cards
from truco_server.table.guidance import Guidance
from truco_server.table.people.players import Player, Recipient

# An `Update`, spliced by hand so that the parts which everyone gets are serialised once.
_UPDATE = (
    b'{"type":"update","version":%d,"events":[%b],"view":%b,%b,"table":%b,'
    b'"recap":%b,"clock":%b%b%b}'
)
_Heard = Talk | Signalled


class Broadcast:
    def __init__(self, pace: float) -> None:
        self.talk: dict[int, list[Talk]] = {}  # By side, what still matters.
        self.guidance: Guidance | None = None
        self.guided: Mapping[Recipient, Player] = {}
        self._pace = pace
        self._version = 0
        self._listeners: Mapping[Recipient, int | None] = {}  # With its seat; None for a watcher.
        self._new: set[Recipient] = set()
        self._sitting_out: Set[Recipient] = set()  # A seat's secrets are not for these.
        self._info = b""
        self._watchers: Mapping[Recipient, bytes] = {}  # With the field that gives each his name.
        self._signals: dict[int | None, tuple[Signalled, ...]] = {}  # By the seat that saw them.

    def regroup(
        self,
        recipients: Mapping[Recipient, int | None],
        info: TableInfo,
        watchers: Mapping[Recipient, str],
        sitting_out: Set[Recipient],
    ) -> None:
        self._sitting_out = sitting_out
        self._watchers = {each: b',"watcher":' + to_json(name) for each, name in watchers.items()}
        self._new |= {each for each, _ in recipients.items() - self._listeners.items()}
        self._listeners, self._info = recipients, encode(info)

    def tell(
        self,
        game: Game,
        events: Sequence[Event],
        seconds_left: float | None = None,
        seats: Sequence[int] | None = None,
        only: Set[Recipient] | None = None,
    ) -> None:
        """Sends an update to everyone, or to some alone. New recipients get a recap."""
        self._note(game, events, seats or ())
        pauses = pauses_before(events, self._pace)
        timing = b',"pauses":' + to_json(pauses) if any(pauses) else b""
        public = encode(view := game.public_view())[:-1]
        clock = b"null" if seconds_left is None else to_json(seconds_left)
        lesson = b',"teaching":' + encode(teaching) if (teaching := game.teaching) else b""
        news = b",".join(map(encode, events))
        for listener, seat in self._listeners.items():
            sits_out = listener in self._sitting_out
            if is_new := listener in self._new:
                notices = [event for event in events if isinstance(event, Announcement)]
                heard: Sequence[Event] = [*game.events, *notices]
                told, recap = b",".join(map(encode, heard)), b"true"
            elif only is not None and listener not in only:
                continue
            elif seats is None or (seat in seats and not sits_out):
                heard, told, recap = events, news, b"false" + timing
            else:
                continue
            talk = self.talk.get(game.sides[seat], ()) if self.talk and seat is not None else ()
            private = (
                without_cards(seat, game.allows_team_chat(seat))
                if sits_out
                else game.private_view(seat, self._signals.get(seat, ()), talk)
            )
            words = b""
            if self.guidance and (player := self.guided.get(listener)):
                words = self.guidance.addition(player, heard, view, private, is_new)
            own = (
                encode(private)[1:],
                self._info,
                recap,
                clock,
                self._watchers.get(listener, lesson),
            )
            listener.send(_UPDATE % (game.version, told, public, *own, words))
        self._new.clear()

    def _note(self, game: Game, events: Sequence[Event], seats: Sequence[int]) -> None:
        """Keeps what has been said and signalled for as long as it matters."""
        if game.version != self._version and self.talk:
            standing = ((side, game.talk_that_stands(talk)) for side, talk in self.talk.items())
            self.talk = {side: talk for side, talk in standing if talk}
        self._version = game.version
        for event in events:
            if isinstance(event, Dealt):
                self._signals = {}
            elif isinstance(event, _Heard):
                side = game.sides[event.seat]
                self.talk[side] = after_hearing(self.talk.get(side, ()), event)
            if isinstance(event, Signalled):
                for seat in seats:
                    if event not in (seen := self._signals.get(seat, ())):
                        self._signals[seat] = (*seen, event)
