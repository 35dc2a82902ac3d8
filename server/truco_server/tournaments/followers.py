"""Those who follow a tournament, and what each has yet to be sent.

A long state to a crowd would hold up the moves at every table, and fill the Wi-Fi. So news goes out
a little at a time, and a newer state replaces whatever is still waiting.
"""

from collections.abc import Collection

from truco_protocol.tournaments import LiveTable, YourPart
from truco_protocol.wire import encode
from truco_server.model.tournament import Tournament
from truco_server.runtime.clock import Clock
from truco_server.table.people.players import Player
from truco_server.tournaments.views import parts_in, state_of

ONLOOKER = YourPart(None, None, False)
# What goes out at once, and the pause before more does.
BATCH_BYTES, BATCH_FOLLOWERS, BATCH_SECONDS = 64 * 1024, 20, 0.01


class Followers:
    def __init__(self, tournament: str, clock: Clock) -> None:
        self._tournament = tournament
        self._clock = clock
        self._players: dict[str, Player] = {}
        self._waiting: dict[str, list[tuple[bytes, ...]]] = {}  # Frames in parts, which they share.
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
            self._waiting.setdefault(each.id, []).append((frame,))
        self._send_soon()

    def send_state(
        self, tournament: Tournament, live: Collection[LiveTable], cause: str | None
    ) -> None:
        """`cause` is whose command changed it. He has it before his reply."""
        state, parts = encode(state_of(tournament, live)), parts_in(tournament)
        for each in self.present():
            you = b',"you":%b}' % encode(parts.get(each.id, ONLOOKER))
            self._waiting[each.id] = [(b'{"type":"tournament","state":', state, you)]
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
        frames, player = (
            list(map(b"".join, self._waiting.pop(player_id))),
            self._players.get(player_id),
        )
        if player and player.outbox and self._is_following(player):
            for frame in frames:
                player.outbox.send(frame)
        return sum(map(len, frames))

    def _is_following(self, player: Player) -> bool:
        return player.outbox is not None and player.tournament == self._tournament
