"""A table as its people see it, and as a stranger does."""

from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from truco_protocol.claims import SeatClaim
from truco_protocol.tables import FormerSitter, SeatInfo, SeatOffer, TableInfo
from truco_server.model.games.game import Game
from truco_server.model.results.sittings import people_of, yet_to_agree
from truco_server.model.seats import bookings, handovers, line, resumption, series
from truco_server.model.seats.ownership import owner_of
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room


def describe(room: Room, game: Game, presence: Presence) -> TableInfo:
    earned, connected = series.of_those_seated(room), presence.connected
    finished = room.phase(game) == "finished" and game.deals_cards
    to_agree = yet_to_agree(room.sittings, set(room.agreed)) if finished else []
    undecided = tuple(each.name for each in people_of(tuple(to_agree)))
    turns = line.turns(room, game, presence)
    return TableInfo(
        **asdict(room.settings),
        **_of_the_owner(room, presence),
        table=room.table,
        phase=room.phase(game),
        locked=bool(room.pin),
        seats=tuple(_seat_info(room, game, seat, presence) for seat in range(len(room.seats))),
        watchers=tuple(e.name for e in (*room.watchers, *room.line) if e.player in connected),
        screens=tuple(each.name for each in room.screens if each.player in connected),
        tally=earned.tally,
        match=room.match,
        timed_out=room.timed_out,
        claims=tuple(_claim_info(room, each, presence) for each in handovers.claims(room)),
        queue=tuple(each.name for each in room.line),
        next_up=tuple(each.member.name for each in turns if presence.has(each.member)),
        away=tuple(each.name for each in line.away(room, presence)),
        seat_offers=tuple(
            SeatOffer(each.taker.name, each.seat, each.handover.awaits == "deal")
            for each in handovers.offers(room)
        ),
        agreed=tuple(each.name for each in people_of(room.sittings) if each.name not in undecided)
        if finished
        else (),
        undecided=undecided,
        expected=bookings.expected(room) or resumption.awaited(room),
        barred=tuple(each.name for each in room.barred),
        series=earned.series,
        series_winner=series.winner(earned),
        round=series.round_of(earned),
        conceded_by=room.conceded_by if room.match else "",
        annulled=room.annulled,
        continues=room.continues if room.match or room.resumption else "",
        resumes_from=room.resumption.score if room.resumption else (),
    )


def for_a_stranger(room: Room, table: TableInfo) -> TableInfo:
    """Of a locked table: its code, its settings, its owner's name, and which seats are free."""
    if not table.locked:
        return table
    owner = room.seat_of_member(room.owner)
    return TableInfo(
        **asdict(room.settings),
        **_of_the_owner(room, Presence()),
        table=table.table,
        phase=table.phase,
        locked=True,
        seats=tuple(
            each and replace(each, name=each.name if seat == owner else "", former=None)
            for seat, each in enumerate(table.seats)
        ),
        watchers=(),
        tally=(0, 0),
        match=None,
        continues=table.continues,  # So that its people can find it.
    )


def _of_the_owner(room: Room, presence: Presence) -> dict[str, Any]:
    """The wire has a field for each place that an owner can be in."""
    owner = owner_of(room, presence.connected)
    member = room.people.get(owner.player or "") if owner else None
    seat = room.seat_of_member(member.id) if member else None
    fields = {"owner": seat or 0, "scorekeeper": member.name if member and seat is None else ""}
    if booking := room.booking:
        fields |= {"organiser": booking.owner.name, "number": booking.number}
        fields["tournament"] = booking.tournament
    return fields


def _claim_info(room: Room, claim: handovers.Passing, presence: Presence) -> SeatClaim:
    seats = (room.seat_of_member(each.id) for each in handovers.asked(room, claim, presence))
    asked = tuple(each for each in seats if each is not None)
    return SeatClaim(claim.taker.name, claim.seat, claim.is_to_a_namesake, asked, claim.giver.name)


def is_played_by_bot(seat: SeatInfo | None) -> bool:
    return seat is not None and bool(seat.bot or seat.stand_in)


def has_only_bots(table: TableInfo) -> bool:
    return all(seat is None or seat.bot for seat in table.seats)


def stands_still(table: TableInfo) -> bool:
    """It has people, and none of them is there."""
    people = [seat for seat in table.seats if seat and not seat.bot]
    return bool(people) and not any(seat.connected for seat in people)


def _seat_info(room: Room, game: Game, seat: int, presence: Presence) -> SeatInfo | None:
    sitter, former = room.seats[seat], _former_sitter(room, game, seat)
    if sitter is None:
        return None
    if sitter.bot:
        return SeatInfo(sitter.name, bot=sitter.bot, former=former)
    present = sitter.player in presence.connected
    sits_out = room.phase(game) == "playing" and room.sits_out(seat, game)
    stand_in = sits_out or (bool(sitter.stand_in) and not present)
    sits_out |= any(each.seat == seat and not each.name for each in room.sittings)
    return SeatInfo(sitter.name, None, present, stand_in, sits_out, not sitter.player, former)


def _former_sitter(room: Room, game: Game, seat: int) -> FormerSitter | None:
    at_seat = [each for each in room.sittings if each.seat == seat]
    for before, after in pairwise(at_seat):
        if after.deal == game.deal and after.version and after.name != before.name:
            return FormerSitter(before.name, game.deal, game.cards_thrown(seat, after.version))
    return None
