"""The changes that a table makes by itself, as time passes and as people come back."""

from collections.abc import Sequence, Set
from dataclasses import replace

from truco_protocol.events import Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.games.default_move import default_move
from truco_server.model.games.views import view_of
from truco_server.model.seats import line, seat_offers
from truco_server.model.seats.room import Occupant
from truco_server.records.lines import SeatMove
from truco_server.rules import Move, cards_due
from truco_server.table.state import TableState


def deal(state: TableState) -> Change:
    room, news = seat_offers.handed_over(state.room, state.connected)
    if news:
        room = state.seated(room).room
    return state.with_step(room, state.services.dealer.deal(cards_due(state.cards.match)), *news)


def time_out(state: TableState) -> Change:
    room, match, seat = state.room, state.cards.match, state.game.awaited
    assert seat is not None
    offer = default_move(view_of(match, seat), match.rules)
    move = SeatMove(seat, Move(offer.action, offer.card), "clock")
    notice = Notice("timed_out", room.name_at(seat))
    return state.with_step(room.with_timed_out(seat, True), move, notice)


def store_again(state: TableState) -> Change:
    """Changes nothing, but shows whether the disk takes writes."""
    return state.seated(replace(state.room))


def returned(state: TableState) -> list[Occupant]:
    """Those who are back, and have a stand-in or something to be told."""
    people, connected = state.room.people.values(), state.connected
    return [each for each in people if (each.bot or each.missed) and each.player in connected]


def welcome_back(state: TableState) -> Change:
    """Tells what was missed, and keeps a stand-in from taking over again at the next drop."""
    room, news = state.room, []
    for person in returned(state):
        room = room.with_person(replace(person, bot=None, missed=None))
        news += [TableNews(person.missed, person.name)] if person.missed else []
    return state.seated(room, *news)


def clear_the_line(state: TableState, long_gone: Set[str]) -> Change:
    room, news = state.room, []
    for person in line.waiting(room):
        if person.player in long_gone:
            room = room.with_person(replace(person, waiting=False, missed="lost_line"))
            news.append(TableNews("unqueued", person.name))
    return state.seated(room, *news)


def show_agreement(
    match: int, agreed: Set[str], news: Sequence[TableNews], state: TableState
) -> Change:
    """To turn a match's cards up."""
    if state.room.match != match:
        return state.unchanged()
    return state.seated(replace(state.room, agreed=tuple(sorted(agreed))), *news)
