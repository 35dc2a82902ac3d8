"""The tables on the network, and the seats that are held for you at them."""

from collections.abc import Callable
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from truco_client.network.addresses import Address
from truco_client.network.preferences import HeldSeat
from truco_client.network.problems import Problem
from truco_client.session.profile import Profile
from truco_protocol.names import is_same_person
from truco_protocol.tables import TableInfo
from truco_protocol.tournaments import CALL_TAG_LENGTH, TournamentInfo
from truco_texts.phrasebook import Phrasebook

if TYPE_CHECKING:
    from truco_client.network.probe import Server


class ListedTable(NamedTuple):
    server: "Server"
    table: TableInfo


class ListedTournament(NamedTuple):
    server: "Server"
    tournament: TournamentInfo


class Venue(NamedTuple):
    """A server on which to open a table."""

    address: Address | None  # None for your own, which may have to be started.
    name: str


def is_deserted(table: TableInfo) -> bool:
    """Whether all its people are away. A stranger isn't told who watches a table with a PIN."""
    if table.scorekeeper and (table.locked or table.scorekeeper in table.watchers):
        return False
    return not any(taken and taken.connected and not taken.bot for taken in table.seats)


def spare_seat_count(table: TableInfo) -> int:
    """The free seats that its line wouldn't fill."""
    return max(table.seats.count(None) - len(table.next_up), 0)


def _least_inviting_last(listed: ListedTable) -> tuple[bool, ...]:
    table = listed.table
    return is_deserted(table), not spare_seat_count(table), table.phase != "lobby"


class TableList:
    def __init__(
        self,
        profile: Profile,
        own_address: Callable[[], list[Address]],
        only_server: Address | None = None,
    ) -> None:
        self.only_server = only_server  # An ssh guest's.
        self.servers: list[Server] = []
        self.why_none: Problem | None = None
        self.searched = False
        self.typed_address = ""
        self.requested: set[Address] = set()  # The servers that the player has asked for.
        self._profile = profile
        self._own_address = own_address
        self._last_joined: list[Address] = []

    def update(self, found: "list[Server] | Problem") -> None:
        self.searched = True
        self.servers, self.why_none = ([], found) if isinstance(found, Problem) else (found, None)

    def add_servers(self, servers: "list[Server]") -> None:
        self._last_joined = [server.address for server in servers]
        self.requested |= {server.address for server in servers}
        self.update(servers)

    def known_addresses(self) -> set[Address]:
        """The addresses to probe, whether they are announced or not."""
        return self.requested | {seat.address for seat in self._profile.preferences.held_seats()}

    def servers_to_host_on(self, texts: Phrasebook) -> tuple[Venue, ...]:
        """A server that you have just tried to join comes before your own."""
        if self.only_server:
            return (Venue(self.only_server, self.server_name(texts, self.only_server)),)
        own = self._own_address()
        others = [server.address for server in self.servers if server.address not in own]
        joined = [address for address in others if address in self._last_joined]
        addresses = *joined, None, *(address for address in others if address not in joined)
        return tuple(Venue(each, self.server_name(texts, each)) for each in addresses)

    def server_name(self, texts: Phrasebook, address: Address | None) -> str:
        """By its address only if its host is unknown, or has a namesake. None is your own."""
        if address is None or address in self._own_address():
            return texts("tui.server.own")
        hosts = {server.address: server.info.host for server in self.servers}
        host = hosts.pop(address, None)
        is_clear = host and host not in hosts.values()
        return texts("tui.server.of", name=host) if is_clear else str(address)

    def tables(self) -> list[ListedTable]:
        tables = [
            ListedTable(server, table) for server in self.servers for table in server.info.tables
        ]
        return sorted(tables, key=_least_inviting_last)

    def tournaments(self) -> list[ListedTournament]:
        return [
            ListedTournament(server, each)
            for server in self.servers
            for each in server.info.tournaments
        ]

    def call_to(self, held: HeldSeat, server: "Server | None") -> int | None:
        """The number of the table at which a tournament awaits that player."""
        tag = sha256(held.token.encode()).hexdigest()[:CALL_TAG_LENGTH]
        calls = (each.called for each in (server.info.tournaments if server else ()))
        return next((each[tag] for each in calls if tag in each), None)

    def tournament_news(self) -> set[tuple[str, object]]:
        """Each is the key of a text, with its value."""
        opened = (e.tournament for e in self.tournaments() if e.tournament.phase == "signing_up")
        tables = (self.call_to(*each) for each in self.held_seats())
        news: set[tuple[str, object]] = {
            ("tournament.opened_here", each.organiser) for each in opened
        }
        return news | {("tui.home.called", each) for each in tables if each}

    def only_tournament(self, code: str | None) -> ListedTournament | None:
        """The one that fits, or None if a table is meant. Raises a Problem if that isn't clear."""
        listed = self.tournaments()
        if code:
            return next(
                (each for each in listed if each.tournament.tournament == code.upper()), None
            )
        held = self._profile.preferences.held_seats(self._profile.name)
        codes = {each.tournament for each in held}
        ours = [each for each in listed if each.tournament.tournament in codes]
        tables = [each.table for each in self.tables() if not is_deserted(each.table)]
        if not listed or {each.table for each in held} & {each.table for each in tables}:
            return None
        if len(ours or listed) > 1 or (tables and not ours):
            raise Problem("tui.tournament.pick")
        return (ours or listed)[0]

    def held_seats(self) -> "list[tuple[HeldSeat, Server | None]]":
        """The held seats whose table or tournament is listed, or on your own stopped server."""
        servers = {server.info.server: server for server in self.servers}
        seats = [
            (held, servers.get(held.server)) for held in self._profile.preferences.held_seats()
        ]
        return [each for each in seats if self._can_resume(*each)]

    def _can_resume(self, held: HeldSeat, server: "Server | None") -> bool:
        tables = server.info.tables if server else []
        tournaments = [each.tournament for each in server.info.tournaments] if server else []
        # A tournament's tables aren't listed.
        if held.tournament in tournaments or (held.is_taken and tournaments):
            return held.name == self._profile.name
        table = next((each for each in tables if each.table == held.table), None)
        if table is None and (server or held.address not in self._own_address()):
            return False
        playing = table and any(s and s.name == held.name and s.connected for s in table.seats)
        return held.name == self._profile.name or not (playing or self._profile.name_was_given)

    def _has_a_place(self, table: TableInfo) -> bool:
        """One that is free, or that is under your name and may be yours from another device."""
        names = *(each.name for each in table.seats if each and not each.bot), *table.queue
        is_named = any(is_same_person(each, self._profile.name) for each in names if each)
        return is_named or bool(spare_seat_count(table))

    def only_choice(self, code: str | None, watch: bool) -> ListedTable:
        """The one table that fits. Raises a Problem if there is none, or more than one."""
        tables = [each for each in self.tables() if not code or each.table.table == code.upper()]
        if not tables:
            raise Problem("error.no_such_table" if code else "tui.home.no_tables")
        held = self._profile.preferences.held_seats(self._profile.name)
        places = {(seat.server, seat.table) for seat in held}
        ours = [each for each in tables if (each.server.info.server, each.table.table) in places]
        open_ = [each for each in tables if watch or self._has_a_place(each.table)]
        live = [[each for each in some if not is_deserted(each.table)] for some in (ours, open_)]
        fitting = next(filter(None, [*live, ours, open_]), [])
        if len(fitting) != 1:
            raise Problem("tui.home.pick" if fitting else "error.table_full")
        return fitting[0]
