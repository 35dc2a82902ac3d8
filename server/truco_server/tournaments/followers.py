"""Those who follow a tournament, and what each is sent.

All get each new state. What happens at the tables goes out once a second at most, and a phone gets
only its own table's, so a move elsewhere sends it nothing.
"""

from collections.abc import Collection, Iterable, Iterator

from truco_protocol.messages import LiveUpdate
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

    def send_live(self, tournament: Tournament, changed: Collection[LiveTable]) -> None:
        parts, teams = parts_in(tournament), tournament.progress.teams
        for player, outbox in self._outboxes():
            you = parts.get(player, ONLOOKER)
            sees_all = you.is_organiser or you.team is None
            if live := [each for each in changed if sees_all or you.team in teams[each.fixture]]:
                outbox.send(encode(LiveUpdate(tournament=tournament.id, live=live)))

    def _outboxes(self) -> Iterator[tuple[str, Recipient]]:
        return ((each.id, each.outbox) for each in self.present() if each.outbox)
