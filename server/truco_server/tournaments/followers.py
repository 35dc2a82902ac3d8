"""Those who follow a tournament."""

from collections.abc import Iterable, Iterator

from truco_protocol.tournaments import LiveTable, YourPart
from truco_protocol.wire import encode
from truco_server.model.tournament import Tournament
from truco_server.table.people.players import Player, Recipient
from truco_server.tournaments.views import parts_in, state_of

ONLOOKER = YourPart(None, None, False)


class Followers:
    def __init__(self, tournament: str) -> None:
        self._tournament = tournament
        self._players: dict[str, Player] = {}

    def add(self, player: Player) -> None:
        player.tournament = self._tournament
        self._players[player.id] = player

    def present(self) -> list[Player]:
        """One who drops, or follows another, has to ask again."""
        self._players = {
            each.id: each
            for each in self._players.values()
            if each.outbox and each.tournament == self._tournament
        }
        return list(self._players.values())

    def send(self, frame: bytes) -> None:
        for _, outbox in self._outboxes():
            outbox.send(frame)

    def send_state(self, tournament: Tournament, live: Iterable[LiveTable]) -> None:
        state, parts = encode(state_of(tournament, live)), parts_in(tournament)
        for player, outbox in self._outboxes():
            you = encode(parts.get(player, ONLOOKER))
            outbox.send(b'{"type":"tournament","state":%b,"you":%b}' % (state, you))

    def _outboxes(self) -> Iterator[tuple[str, Recipient]]:
        return ((each.id, each.outbox) for each in self.present() if each.outbox)
