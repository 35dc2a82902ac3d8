"""Everything about a table but its cards. It is stored, so a new field needs a default."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from truco_protocol.actions import Level
from truco_protocol.names import is_same_person
from truco_protocol.settings import HouseRules, TableSettings, by_team
from truco_protocol.tables import Phase
from truco_server.model.games.game import Game
from truco_server.model.results.sittings import Sitting, Sittings, seat_during, with_new_holder
from truco_server.model.seats.member import Booking, Handover, Member, Outsider, Resumption

Teams = tuple[tuple[str, ...], ...]  # Each team's names.
Unseated = Literal["line", "watchers", "screens"]


@dataclass(frozen=True, slots=True)
class Room:
    """Each member is in one place: a seat, the line, the watchers or the screens."""

    table: str
    settings: TableSettings
    pin: str  # Hashed; empty if there is none.
    seats: tuple[Member | None, ...]
    line: tuple[Member, ...] = ()
    watchers: tuple[Member, ...] = ()
    screens: tuple[Member, ...] = ()
    last_id: int = 0
    owner: int = 0  # A member's id. See `ownership` for who has the controls just now.
    handovers: tuple[Handover, ...] = ()
    promised: tuple[int, ...] = ()  # The ids of those who have been told that they play next.
    losers: tuple[int, ...] = ()  # The seats that lost the last series, in their order to go.
    barred: tuple[Outsider, ...] = ()
    ousted: tuple[Outsider, ...] = ()  # Devices that lost a seat on someone else's word, in order.
    booking: Booking | None = None
    tally: tuple[int, ...] = (0, 0)
    series: tuple[int, ...] = (0, 0)
    tallied: Teams = ()  # Who earned the tally and the series.
    started: int = 0  # Matches.
    match: int | None = None
    version: int = 0  # The table's, before that match's first deal.
    sittings: Sittings = ()
    timed_out: tuple[int, ...] = ()  # Seats whose last move was made by the clock.
    conceded_by: str = ""
    agreed: tuple[str, ...] = ()  # The players who have agreed to turn this match's cards up.
    annulled: bool = False  # Its match was stopped, and no other will follow.
    lesson: int = 0  # Its number, at a learner's own table, whose matches count for nothing.
    result_id: str = ""  # Its match's, on every host.
    continues: str = ""  # The key of the match that this one, or else the next, takes over from.
    resumption: Resumption | None = None

    @property
    def rules(self) -> HouseRules:
        return HouseRules.of(self.settings)

    @property
    def unseated(self) -> tuple[Member, ...]:
        return *self.watchers, *self.line, *self.screens

    @property
    def members(self) -> tuple[Member, ...]:
        return *filter(None, self.seats), *self.unseated

    @property
    def people(self) -> dict[str, Member]:
        """The members who have a device, by that device."""
        return {each.player: each for each in self.members if each.player}

    @property
    def teams(self) -> Teams:
        return tuple(tuple(each.name for each in side if each) for side in by_team(self.seats))

    @property
    def is_run_from_outside(self) -> bool:
        return self.booking is not None

    @property
    def kept_seats(self) -> tuple[Member, ...]:
        return self.booking.seats if self.booking and self.is_kept else ()

    @property
    def is_kept(self) -> bool:
        """Whether the table stays open with nobody at it."""
        return self.booking is not None and not self.booking.is_over

    @property
    def pin_scope(self) -> str:
        """What the table's PIN belongs to. A tournament's tables share one."""
        return self.booking.tournament if self.booking else self.table

    def member(self, member_id: int | None) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)

    def unseated_named(self, name: str) -> Member | None:
        return next((each for each in self.unseated if is_same_person(each.name, name)), None)

    def seat_of(self, player: str) -> int | None:
        for seat, sitter in enumerate(self.seats):
            if sitter and sitter.player == player:
                return seat
        return None

    def seat_of_member(self, member_id: int | None) -> int | None:
        return next((n for n, each in enumerate(self.seats) if each and each.id == member_id), None)

    def seat_kept_for(self, player: str) -> int | None:
        return next((n for n, each in enumerate(self.kept_seats) if each.player == player), None)

    def name_at(self, seat: int) -> str:
        sitter = self.seats[seat]
        return sitter.name if sitter else ""

    def newcomer(self, name: str, player: str | None = None, bot: Level | None = None) -> Member:
        """Place the member before asking for another, or both get the same id."""
        return Member(self.last_id + 1, name, player, bot)

    def with_each_member(self, changed: Callable[[Member], Member | None]) -> "Room":
        """Those for whom `changed` gives None leave the table."""

        def of(members: Iterable[Member]) -> tuple[Member, ...]:
            return tuple(filter(None, map(changed, members)))

        return replace(
            self,
            seats=tuple(each and changed(each) for each in self.seats),
            line=of(self.line),
            watchers=of(self.watchers),
            screens=of(self.screens),
        )

    def with_member(self, member: Member) -> "Room":
        """Updates a member, who stays in the same place."""
        return self.with_each_member(lambda each: member if each.id == member.id else each)

    def without(self, member: Member) -> "Room":
        if (seat := self.seat_of_member(member.id)) is not None:
            return self.with_seat(seat, None)
        return self.with_each_member(lambda each: None if each.id == member.id else each)

    def with_seat(self, seat: int, sitter: Member | None) -> "Room":
        """Whoever had the seat leaves the table. The new sitter leaves any other place."""
        room = (self.without(sitter) if sitter else self).with_timed_out(seat, False)
        return replace(
            room,
            seats=(*room.seats[:seat], sitter, *room.seats[seat + 1 :]),
            losers=tuple(each for each in room.losers if each != seat),
            last_id=max(room.last_id, sitter.id if sitter else 0),
        )

    def with_unseated(self, member: Member, place: Unseated) -> "Room":
        """Moves a member to the end of that place."""
        room, member = self.without(member), replace(member, stand_in=None)
        members = {place: (*getattr(room, place), member)}
        return replace(room, last_id=max(room.last_id, member.id), **members)  # type: ignore[arg-type]

    def with_seats_rearranged(self, seats: Iterable[Member | None]) -> "Room":
        """A loser is still a loser in another seat."""
        room = replace(self, seats=tuple(seats), timed_out=())
        losers = (room.seat_of_member(each.id) for n in self.losers if (each := self.seats[n]))
        return replace(room, losers=tuple(each for each in losers if each is not None))

    def with_timed_out(self, seat: int, timed_out: bool) -> "Room":
        if timed_out == (seat in self.timed_out):
            return self
        return replace(self, timed_out=tuple(sorted(set(self.timed_out) ^ {seat})))

    def with_sittings(self, game: Game) -> "Room":
        """Notes each seat that has changed hands. With no cards at stake, only the last counts."""
        now = {seat: (who.name, who.holder) for seat, who in enumerate(self.seats) if who}
        if not game.deals_cards:
            sitters = ((seat, now.get(seat, ("", None))) for seat in range(len(self.seats)))
            return replace(self, sittings=tuple(Sitting(n, 1, *who, 0) for n, who in sitters))
        last = {each.seat: (each.name, each.player) for each in self.sittings}
        freed = {seat: (name, None) for seat, (name, _) in last.items() if seat not in now}
        sittings = self.sittings
        for seat, (name, player) in (now | freed).items():
            if last.get(seat) != (name, player):
                level = sitter.bot if (sitter := self.seats[seat]) else None
                sittings = with_new_holder(sittings, game, seat, name, player, bot=level)
        return self if sittings is self.sittings else replace(self, sittings=sittings)

    def sits_out(self, seat: int, game: Game) -> bool:
        """Whether the seat has a person who wasn't dealt the cards that it holds."""
        sitter = self.seats[seat]
        if not (self.match and sitter and sitter.holder):
            return False
        return seat_during(self.sittings, sitter.holder, game.deal) != seat

    def phase(self, game: Game) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if game.winner is None else "finished"

    def verify(self) -> None:
        has_an_owner = self.booking or self.member(self.owner)
        if len(self.seats) != self.settings.players or not has_an_owner:
            raise ValueError("its seats don't add up")


def hash_pin(table: str, pin: str) -> str:
    return hashlib.sha256(f"{table}:{pin}".encode()).hexdigest() if pin else ""
