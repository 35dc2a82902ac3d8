"""Everything about a table but its cards. It is stored, so a new field needs a default."""

import hashlib
from dataclasses import dataclass, replace

from truco_protocol.actions import Level
from truco_protocol.settings import HouseRules, TableSettings
from truco_protocol.tables import Phase
from truco_server.model.game import Game, new_game
from truco_server.model.sittings import Sitting, Sittings, added
from truco_server.rules import new_match


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str
    player: str | None = None  # None for a bot.
    bot: Level | None = None  # On a person, the bot that stands in while he is away.


@dataclass(frozen=True, slots=True)
class Room:
    table: str
    settings: TableSettings
    pin: str  # Hashed; empty if there is none.
    owner: str
    seats: tuple[Occupant | None, ...]
    watchers: tuple[Occupant, ...] = ()
    tally: tuple[int, int] = (0, 0)
    match: int | None = None
    version: int = 0  # The table's, before that match's first deal.
    sittings: Sittings = ()
    timed_out: tuple[int, ...] = ()  # Seats whose last move was made by the clock.

    @property
    def rules(self) -> HouseRules:
        return HouseRules.of(self.settings)

    @property
    def people(self) -> dict[str, Occupant]:
        """Those seated, then those watching, by player."""
        everyone = (*self.seats, *self.watchers)
        return {each.player: each for each in everyone if each and each.player}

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
        """Notes each seat that has changed hands."""
        last = {each.seat: (each.name, each.player) for each in self.sittings}
        now = {seat: (who.name, who.player) for seat, who in enumerate(self.seats) if who}
        freed = {seat: (name, None) for seat, (name, _) in last.items() if seat not in now}
        sittings = self.sittings
        for seat, (name, player) in (now | freed).items():
            if last.get(seat) != (name, player):
                sittings = added(
                    sittings, Sitting(seat, game.match.deals, name, player, game.version)
                )
        return replace(self, sittings=sittings)

    def phase(self, game: Game) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if game.match.winner is None else "finished"

    def undealt(self, mano: int = 0) -> Game:
        return new_game(new_match(self.rules, mano), self.version)

    def verify(self) -> None:
        if len(self.seats) != self.settings.players or self.seat_of(self.owner) is None:
            raise ValueError("its seats don't add up")


def hash_pin(table: str, pin: str) -> str:
    return hashlib.sha256(f"{table}:{pin}".encode()).hexdigest() if pin else ""
