"""Everything about a table but its cards. It is stored, so a new field needs a default."""

import hashlib
from collections.abc import Set
from dataclasses import dataclass, replace

from truco_protocol.actions import Level
from truco_protocol.events import NewsKind
from truco_protocol.names import is_same_person
from truco_protocol.settings import HouseRules, TableSettings, by_team
from truco_protocol.tables import Phase
from truco_server.model.games.game import Game
from truco_server.model.results.sittings import Sitting, Sittings, seat_during, with_new_holder


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str
    player: str | None = None  # None for a bot.
    bot: Level | None = None  # On a person, the bot that stands in while he is away.
    since: int = 0  # Matches that the table had started when he sat down.
    waiting: bool = False  # A watcher who is in the line, whose order is the watchers'.
    wants: str = ""  # The name at the seat that a watcher asks for.
    vetted: bool = True  # False for a watcher who came before the present PIN.
    missed: NewsKind | None = None  # To be told when he is back.
    is_screen: bool = False
    offered_by: str = ""  # The player who offers this watcher his seat,
    accepted: bool = False  # and whether he has said yes.
    came_mid_match: bool = False
    has_device: bool = True  # If not, `player` is an id that no token has.


@dataclass(frozen=True, slots=True)
class MovingCode:
    player: str
    code: str
    expires: int  # Unix time.


@dataclass(frozen=True, slots=True)
class Booking:
    """Of a tournament's table. Its owner is the organiser, who need not be at it."""

    tournament: str
    organiser: str  # His name.
    number: int
    seats: tuple[Occupant, ...]  # Who each is kept for.
    is_over: bool = False  # Then the table closes when its last person leaves, as any other.


Teams = tuple[tuple[str, ...], ...]  # Each team's names.


@dataclass(frozen=True, slots=True)
class Room:
    table: str
    settings: TableSettings
    pin: str  # Hashed; empty if there is none.
    owner: str
    seats: tuple[Occupant | None, ...]
    watchers: tuple[Occupant, ...] = ()
    tally: tuple[int, ...] = (0, 0)
    match: int | None = None
    version: int = 0  # The table's, before that match's first deal.
    sittings: Sittings = ()
    timed_out: tuple[int, ...] = ()  # Seats whose last move was made by the clock.
    started: int = 0  # Matches.
    series: tuple[int, ...] = (0, 0)
    tallied: Teams = ()  # Who earned the tally and the series.
    losers: int | None = None  # The team that came last in the series that has just ended.
    conceded_by: str = ""
    codes: tuple[MovingCode, ...] = ()
    barred: tuple[Occupant, ...] = ()
    lesson: int = 0  # Its number, at a learner's own table, whose matches count for nothing.
    agreed: tuple[str, ...] = ()  # The players who have agreed to turn this match's cards up.
    annulled: bool = False  # Its match was stopped, and no other will follow.
    booking: Booking | None = None
    ousted: tuple[Occupant, ...] = ()  # Devices that lost a seat on someone else's word, in order.

    @property
    def rules(self) -> HouseRules:
        return HouseRules.of(self.settings)

    @property
    def people(self) -> dict[str, Occupant]:
        """Those seated, then those watching, by player."""
        everyone = (*self.seats, *self.watchers)
        return {each.player: each for each in everyone if each and each.player}

    @property
    def teams(self) -> Teams:
        return tuple(tuple(each.name for each in side if each) for side in by_team(self.seats))

    @property
    def is_kept(self) -> bool:
        """It stays open with nobody at it."""
        return self.booking is not None and not self.booking.is_over

    @property
    def pin_scope(self) -> str:
        """What its PIN belongs to. A tournament's tables share one."""
        return self.booking.tournament if self.booking else self.table

    def seat_kept_for(self, player: str) -> int | None:
        kept = self.booking.seats if self.booking and self.is_kept else ()
        return next((seat for seat, each in enumerate(kept) if each.player == player), None)

    def seat_named(self, name: str) -> int | None:
        return next((n for n, each in enumerate(self.seats) if each and each.name == name), None)

    def watcher_named(self, name: str) -> Occupant | None:
        return next((each for each in self.watchers if is_same_person(each.name, name)), None)

    def with_person(self, person: Occupant) -> "Room":
        """Where he is now, seated or watching."""

        def updated(each: Occupant) -> Occupant:
            return person if each.player == person.player else each

        seats = tuple(each and updated(each) for each in self.seats)
        return replace(self, seats=seats, watchers=tuple(map(updated, self.watchers)))

    def seat_of(self, player: str) -> int | None:
        for seat, occupant in enumerate(self.seats):
            if occupant and occupant.player == player:
                return seat
        return None

    def name_at(self, seat: int) -> str:
        occupant = self.seats[seat]
        return occupant.name if occupant else ""

    def with_seat(self, seat: int, occupant: Occupant | None) -> "Room":
        room = self.with_timed_out(seat, False)
        return replace(room, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))

    def with_timed_out(self, seat: int, timed_out: bool) -> "Room":
        if timed_out == (seat in self.timed_out):
            return self
        return replace(self, timed_out=tuple(sorted(set(self.timed_out) ^ {seat})))

    def with_sittings(self, game: Game) -> "Room":
        """Notes each seat that has changed hands. With no cards at stake, only the last counts."""
        if not game.deals_cards:
            sitters = enumerate(each or Occupant("") for each in self.seats)
            present = (Sitting(seat, 1, each.name, each.player, 0) for seat, each in sitters)
            return replace(self, sittings=tuple(present))
        last = {each.seat: (each.name, each.player) for each in self.sittings}
        now = {seat: (who.name, who.player) for seat, who in enumerate(self.seats) if who}
        freed = {seat: (name, None) for seat, (name, _) in last.items() if seat not in now}
        sittings = self.sittings
        for seat, (name, player) in (now | freed).items():
            if last.get(seat) != (name, player):
                sittings = with_new_holder(sittings, game, seat, name, player)
        return replace(self, sittings=sittings)

    def sits_out(self, seat: int, game: Game) -> bool:
        """Whether the seat has a person who wasn't dealt the cards that it holds."""
        occupant = self.seats[seat]
        if not (self.match and occupant and occupant.player):
            return False
        return seat_during(self.sittings, occupant.player, game.deal) != seat

    def present(self, connected: Set[str]) -> Set[str]:
        """Someone with no device is taken to be there."""
        return connected | {player for player, each in self.people.items() if not each.has_device}

    def controller(self, connected: Set[str]) -> str:
        """The owner's controls pass on while he is away, and come back with him."""
        if self.booking:
            return self.owner
        players = (each.player for each in self.seats if each and each.player in connected)
        return self.owner if self.owner in connected else next(players, None) or self.owner

    def controlling_seat(self, connected: Set[str]) -> int:
        return self.seat_of(self.controller(connected)) or 0

    def phase(self, game: Game) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if game.winner is None else "finished"

    def verify(self) -> None:
        if len(self.seats) != self.settings.players or not (
            self.booking or self.owner in self.people
        ):
            raise ValueError("its seats don't add up")


def hash_pin(table: str, pin: str) -> str:
    return hashlib.sha256(f"{table}:{pin}".encode()).hexdigest() if pin else ""
