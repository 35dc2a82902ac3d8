"""What a tournament asks of its tables, and reads from them. All of it can be done twice."""

from collections.abc import Iterator
from dataclasses import replace

from truco_protocol.claims import SeatClaim
from truco_protocol.errors import Refused
from truco_protocol.events import Notice
from truco_protocol.tournament_state import LiveTable
from truco_server.model.change import Change, annulled
from truco_server.model.new_game import new_game
from truco_server.model.seats import bookings, handovers, series
from truco_server.model.seats.member import Booking, Member
from truco_server.model.seats.ownership import with_an_owner
from truco_server.model.seats.room import Room
from truco_server.model.tournament import ClosingTable, FixtureTable, Tournament
from truco_server.records.lines import Concession
from truco_server.table.handlers.owner import next_match
from truco_server.table.reseating import changed
from truco_server.table.state import TableState
from truco_server.table.table import Table
from truco_server.tournaments import results, teams


def booking_for(tournament: Tournament, table: FixtureTable) -> Booking:
    seats = tuple(Member(0, e.name, e.player, e.bot) for e in tournament.players_at(table.teams))
    owner = Member(0, tournament.organiser.name, tournament.organiser.player)
    return Booking(tournament.id, owner, table.number, seats)


def empty_room(tournament: Tournament, table: FixtureTable) -> Room:
    """With a booking that keeps it open, and has yet to keep any seat."""
    settings = replace(tournament.settings, best_of=tournament.best_of(table.fixture))
    booking = replace(booking_for(tournament, table), seats=())
    return Room(table.code, settings, tournament.pin, (None,) * settings.players, booking=booking)


def is_up_to_date(room: Room, tournament: Tournament, table: FixtureTable) -> bool:
    has_its_deck = room.match is not None or room.settings.real_cards == table.real_cards
    is_filled = not bookings.has_a_seat_to_fill(room)
    return has_its_deck and is_filled and room.booking == booking_for(tournament, table)


def rebook(tournament: Tournament, table: FixtureTable, state: TableState) -> Change:
    room = state.room
    if room.match is None and room.settings.real_cards != table.real_cards:
        room = bookings.with_real_cards(room, table.real_cards, tournament.settings)
    room = bookings.rebooked(room, booking_for(tournament, table))
    change = changed(state, room, cause="taken")
    return change if room.match else change._replace(game=new_game(room))


def is_due_to_start(table: Table) -> bool:
    """A finished sheet stays until its players go on, so that its last mark can be taken back."""
    room = table.room
    is_between = table.phase == "finished" and not room.settings.real_cards
    has_more_to_play = room.match is None or (is_between and series.winner(room) is None)
    return room.is_kept and has_more_to_play and bookings.is_ready(room)


def start(state: TableState) -> Change:
    if state.playing or not state.room.is_kept or series.winner(state.room) is not None:
        raise Refused("stale", "The table has moved on.")
    return next_match(state)


def close(closing: ClosingTable, state: TableState) -> Change:
    """A match in play is conceded or annulled, so that it stays in the history.

    A sheet in play is always annulled, since nobody has confirmed it.
    """
    assert state.room.booking
    room = replace(state.room, booking=replace(state.room.booking, is_over=True))
    if not state.playing:
        return changed(state, room)
    if (loser := closing.loser) is None or not state.game.deals_cards:
        notice = Notice("annulled", state.owner.name)
        change = annulled(room, state.game, state.services.clock.unix_time(), notice)
    else:
        change = state.with_step(room, Concession(loser), Notice("conceded", room.name_at(loser)))
    return change._replace(room=with_an_owner(change.room, room, state.connected))


def empty(state: TableState) -> Change:
    """Its tournament has been cancelled."""
    return Change(state.room.with_each_member(lambda _: None), state.game, cause="cancelled")


def live_at(fixture: FixtureTable, table: Table) -> LiveTable:
    info, winner = table.info, series.winner(table.room)
    seated = [each for each in info.seats if each]
    away = [each.name for each in seated if not (each.connected or each.no_device or each.stand_in)]
    return LiveTable(
        fixture.fixture,
        score=table.game.score,
        series=table.room.series,
        has_begun=table.room.match is not None,
        expected=info.expected,
        away=tuple(away),
        barred=info.barred,
        claims=tuple(_for_the_organiser(table)),
        to_confirm=fixture.teams[winner] if winner is not None and info.real_cards else None,
    )


def _for_the_organiser(table: Table) -> Iterator[SeatClaim]:
    state = table.state
    for info, claim in zip(table.info.claims, handovers.claims(table.room), strict=True):
        if state.owner in handovers.asked(table.room, claim, state.presence):
            yield info


def learn_from(tournament: Tournament, fixture: FixtureTable, table: Table) -> Tournament:
    """Its matches, its result, and any new device that a player has moved to."""
    room = table.room
    if room.booking and room.booking.seats == booking_for(tournament, fixture).seats:
        for kept, sitter in zip(tournament.players_at(fixture.teams), room.seats, strict=True):
            device = sitter and sitter.name == kept.name and sitter.player
            if device and not kept.bot and device not in _devices_in(tournament):
                by_himself = all(each.player != kept.player for each in room.ousted)
                tournament = teams.with_new_device(tournament, kept, device, by_himself)
    if room.match and room.match not in fixture.matches:
        fixture = replace(fixture, matches=(*fixture.matches, room.match))
        tournament = results.with_table(tournament, fixture)
    winner = series.winner(room)
    if winner is None or room.settings.real_cards:
        return tournament
    result = results.result_at(fixture, fixture.teams[winner], table.game.score, room.series)
    return results.with_result(tournament, result)


def _devices_in(tournament: Tournament) -> set[str | None]:
    return {each.player for each in tournament.entrants()}
