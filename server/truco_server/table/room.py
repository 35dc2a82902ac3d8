"""Everything about a table but its cards. Stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, replace

from truco_protocol.actions import Level
from truco_server.rules import Settings


@dataclass(frozen=True, slots=True)
class Occupant:
    name: str
    player: str | None = None  # None for a bot.
    bot: Level | None = None  # On a person, the bot that stands in while he is away.


@dataclass(frozen=True, slots=True)
class Sitting:
    """Who has held a seat from this deal of the match on."""

    seat: int
    deal: int
    name: str
    player: str | None


@dataclass(frozen=True, slots=True)
class Room:
    table: str
    players: int
    target: int
    flor: bool
    pica_pica: bool
    clock: int
    catch_signals: bool
    pin: str  # Hashed; empty if there is none.
    owner: str
    seats: tuple[Occupant | None, ...]
    watchers: tuple[Occupant, ...] = ()
    tally: tuple[int, int] = (0, 0)
    match: int | None = None
    version: int = 0  # The table's, before that match's first deal.
    sittings: tuple[Sitting, ...] = ()

    @property
    def settings(self) -> Settings:
        return Settings(self.players, self.target, self.flor, self.pica_pica)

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
        return replace(self, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))

    def with_sittings(self, deal: int) -> "Room":
        """Notes each seat that has changed hands."""
        last = {each.seat: (each.name, each.player) for each in self.sittings}
        now = {seat: (who.name, who.player) for seat, who in enumerate(self.seats) if who}
        new = [Sitting(seat, deal, *who) for seat, who in now.items() if last.get(seat) != who]
        # A seat that was freed keeps its name, but is no longer its player's.
        freed = [seat for seat, (_, player) in last.items() if player and seat not in now]
        new += [Sitting(seat, deal, last[seat][0], None) for seat in freed]
        return replace(self, sittings=(*self.sittings, *new))

    def verify(self) -> None:
        if len(self.seats) != self.players or self.seat_of(self.owner) is None:
            raise ValueError("its seats don't add up")


def names_by_seat(sittings: tuple[Sitting, ...]) -> tuple[str, ...]:
    last = {sitting.seat: sitting.name for sitting in sittings}
    return tuple(last[seat] for seat in sorted(last))
