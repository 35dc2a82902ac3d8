"""The player who sent a command, with the parts of the server that it may need."""

from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_protocol.messages import Listening
from truco_server.history.reader import HistoryReader
from truco_server.lobby.lobby import Lobby
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.net.network_access import NetworkAccess
from truco_server.net.outbox import Outbox
from truco_server.net.record_desk import RecordDesk
from truco_server.storage.journal import Journal
from truco_server.table.people.players import Player
from truco_server.table.table import Table
from truco_server.tournaments.registry import Tournaments


class Backend(NamedTuple):
    lobby: Lobby
    history: HistoryReader
    network: NetworkAccess
    journal: Journal
    tournaments: Tournaments
    records: RecordDesk


class Sender:
    def __init__(self, backend: Backend, player: Player, outbox: Outbox) -> None:
        self.lobby, self.history, self.network, self.journal, self.tournaments, self.records = (
            backend
        )
        self.player = player
        self.outbox = outbox

    @property
    def listening(self) -> Listening | None:
        return None if self.player.is_remote else self.network.listening

    def check_at_the_hosts_computer(self) -> None:
        if self.player.is_remote:
            raise Refused("not_owner", "Only the host's computer may do that.")

    def table(self) -> Table:
        table = self.lobby.table_of(self.player)
        if table is None:
            raise Refused("not_at_table", "You are not at a table.")
        return table

    def note_activity(self) -> None:
        player, now = self.player, self.lobby.services.clock.now()
        was_idle, player.active_at = now - player.active_at >= IDLE_SECONDS, now
        if was_idle and (table := self.lobby.table_of(player)):
            table.guides_are_stale()
