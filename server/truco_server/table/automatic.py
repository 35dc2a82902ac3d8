"""The changes that a table makes by itself, as time passes and as people come back."""

from collections.abc import Sequence, Set
from dataclasses import replace

from truco_protocol.events import Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.games.default_move import default_move
from truco_server.model.games.views import view_of
from truco_server.model.seats import handovers
from truco_server.model.seats.member import Member
from truco_server.records.lines import SeatMove
from truco_server.rules import Move, cards_due
from truco_server.table.reseating import changed
from truco_server.table.state import TableState


def deal(state: TableState) -> Change:
    room, news = handovers.handed_over(state.room, state.presence)
    if news:
        room = changed(state, room).room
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
    return changed(state, replace(state.room))


def returned(state: TableState) -> list[Member]:
    """Those who are back, and have a stand-in or something to be told."""
    people, connected = state.room.people.values(), state.connected
    return [each for each in people if (each.stand_in or each.missed) and each.player in connected]


def welcome_back(state: TableState) -> Change:
    """Tells what was missed, and keeps a stand-in from taking over again at the next drop."""
    room, news = state.room, []
    for member in returned(state):
        room = room.with_member(replace(member, stand_in=None, missed=None))
        news += [TableNews(member.missed, member.name)] if member.missed else []
    return changed(state, room, *news)


def clear_the_line(state: TableState, long_gone: Set[int]) -> Change:
    room, news = state.room, []
    for member in (each for each in state.room.line if each.id in long_gone):
        room = room.with_unseated(replace(member, missed="lost_line"), "watchers")
        news.append(TableNews("unqueued", member.name))
    return changed(state, room, *news)


def show_agreement(
    match: int, agreed: Set[str], news: Sequence[TableNews], state: TableState
) -> Change:
    """Notes who has agreed to turn a match's cards up."""
    if state.room.match != match:
        return state.unchanged()
    return changed(state, replace(state.room, agreed=tuple(sorted(agreed))), *news)
