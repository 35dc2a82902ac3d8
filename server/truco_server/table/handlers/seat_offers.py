"""Offering your seat to a watcher, and her answer."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import TableNews
from truco_server.model.change import Change
from truco_server.model.seats import seat_offers, seating
from truco_server.model.seats.room import Occupant
from truco_server.table.people.players import Player
from truco_server.table.state import TableState


def offer(state: TableState, player: Player, command: cmd.OfferSeat) -> Change:
    room, seat, news = state.room, state.seat_of(player), []
    for each in room.watchers:
        if each.offered_by == player.id:
            room = room.with_person(seat_offers.without_offer(each))
            news = [TableNews("offer_ended", each.name, room.name_at(seat))]
    if not command.name:
        return state.seated(room, *news)
    person = seating.named(command.name, [each for each in room.watchers if not each.is_screen])
    if person.player not in state.connected:
        raise Refused("not_there", "That person is away.")
    if person.offered_by:
        raise Refused("seat_taken", "That person has been offered another seat.")
    seating.check_name(room, replace(person, wants=""))
    _check_may_take(state, person, seat)
    room = room.with_person(replace(person, offered_by=player.id))
    return state.seated(room, TableNews("offered_seat", person.name, room.name_at(seat)))


def answer(state: TableState, player: Player, command: cmd.AnswerOffer) -> Change:
    room, person = state.room, state.room.people[player.id]
    seat = room.seat_of(person.offered_by)
    if seat is None:
        raise Refused("no_offer", "Nobody is offering you a seat.")
    names = person.name, room.name_at(seat)
    if not command.accept:
        room = room.with_person(seat_offers.without_offer(person))
        return state.seated(room, TableNews("offer_ended", *names))
    _check_may_take(state, person, seat)
    room = room.with_person(replace(person, accepted=True, wants=""))
    if state.playing and state.game.deals_cards:
        return state.seated(room, TableNews("offer_accepted", *names))
    room, news = seat_offers.handed_over(room, state.connected)
    return state.reseated(room, news[0]) if news else state.seated(room)


def _check_may_take(state: TableState, person: Occupant, seat: int) -> None:
    state.check_may_sit(person, seat)
    if seat_offers.jumps_the_line(state.room, state.connected, seat, person):
        raise Refused("table_full", "That seat is due to the line.", "due_to_the_line")
