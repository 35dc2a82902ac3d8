"""Those who follow a tournament, and what each has yet to be sent.

A long state to a crowd would hold up the moves at every table, and fill the Wi-Fi. So news goes out
a little at a time, and a newer state replaces whatever is still waiting.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple, Protocol

from truco_protocol.guides import TournamentWords
from truco_protocol.messages import LiveUpdate
from truco_protocol.tournament_state import LiveTable, YourPart
from truco_protocol.wire import encode
from truco_server.model.tournament import Tournament
from truco_server.runtime.clock import Clock
from truco_server.table.people.players import Player
from truco_server.tournaments.views import parts_in, state_of

ONLOOKER = YourPart(None, None, False)
# What goes out at once, and the pause before more does.
BATCH_BYTES, BATCH_FOLLOWERS, BATCH_SECONDS = 64 * 1024, 20, 0.01


class TournamentGuidance(Protocol):
    """What a tournament asks of the layers above it, for clients that want words and actions."""

    def follow_state(self, live: Collection[LiveTable]) -> None: ...

    def follow_live(self, changed: Collection[LiveTable]) -> None: ...

    def for_state(self, player: Player) -> TournamentWords: ...

    def for_live(self, player: Player) -> TournamentWords | None: ...


class _News(NamedTuple):
    parts: tuple[bytes, ...]  # Followers share them. They lack the frame's closing brace.
    words: Callable[[], TournamentWords | None] = lambda: None

    def frame(self) -> bytes:
        words = self.words()
        return b"".join((*self.parts, b',"words":%b}' % encode(words) if words else b"}"))


class Followers:
    def __init__(self, tournament: str, clock: Clock, guidance: TournamentGuidance) -> None:
        self.guidance = guidance
        self._tournament = tournament
        self._clock = clock
        self._players: dict[str, Player] = {}
        self._waiting: dict[str, list[_News]] = {}
        self._is_pausing = False

    def add(self, player: Player) -> None:
        player.tournament = self._tournament
        self._players[player.id] = player

    def present(self) -> list[Player]:
        """One who drops, or follows another, has to ask again."""
        self._players = {
            each.id: each for each in self._players.values() if self._is_following(each)
        }
        return list(self._players.values())

    def send(self, frame: bytes) -> None:
        for each in self.present():
            self._waiting.setdefault(each.id, []).append(_News((frame[:-1],)))
        self._send_soon()

    def send_live(self, changed: list[LiveTable]) -> None:
        frame = encode(LiveUpdate(tournament=self._tournament, live=changed))[:-1]
        if any(each.is_guided for each in self.present()):
            self.guidance.follow_live(changed)
        for each in self.present():
            words = self.guidance.for_live(each) if each.is_guided else None
            news = _News((frame, b',"words":' + encode(words) if words else b""))
            self._waiting.setdefault(each.id, []).append(news)
        self._send_soon()

    def send_state(
        self, tournament: Tournament, live: Collection[LiveTable], cause: str | None
    ) -> None:
        """`cause` is the player whose command changed it, who has it before the reply."""
        state, parts = encode(state_of(tournament, live)), parts_in(tournament)
        if any(each.is_guided for each in self.present()):
            self.guidance.follow_state(live)
        for each in self.present():
            you = b',"you":%b' % encode(parts.get(each.id, ONLOOKER))
            news = _News((b'{"type":"tournament","state":', state, you))
            words = partial(self.guidance.for_state, each)
            self._waiting[each.id] = [news._replace(words=words) if each.is_guided else news]
        if cause in self._waiting:
            self._send_to(cause)
        self._send_soon()

    def _send_soon(self) -> None:
        if not self._is_pausing:
            self._send_a_batch()

    def _send_a_batch(self) -> None:
        sent = 0
        for player in list(self._waiting)[:BATCH_FOLLOWERS]:
            if sent < BATCH_BYTES:
                sent += self._send_to(player)
        self._is_pausing = bool(self._waiting)
        if self._is_pausing:
            self._clock.call_later(BATCH_SECONDS, self._send_a_batch)

    def _send_to(self, player_id: str) -> int:
        """Returns the bytes sent."""
        frames = [each.frame() for each in self._waiting.pop(player_id)]
        player = self._players.get(player_id)
        if player and player.outbox and self._is_following(player):
            for frame in frames:
                player.outbox.send(frame)
        return sum(map(len, frames))

    def _is_following(self, player: Player) -> bool:
        return player.outbox is not None and player.tournament == self._tournament
