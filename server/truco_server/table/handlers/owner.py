"""The owner's commands."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.seats import line, seat_offers, seating, series
from truco_server.model.seats.even_teams import with_even_teams
from truco_server.model.seats.room import Occupant
from truco_server.records.lines import SheetEntry
from truco_server.rules import cards_due, new_match
from truco_server.table.guards import between_matches
from truco_server.table.people.players import Player
from truco_server.table.state import TableState


def start(state: TableState, _player: Player, _command: cmd.Start) -> Change:
    return next_match(state)


def next_match(state: TableState) -> Change:
    room, given = seat_offers.handed_over(state.room, state.connected)
    room, turns = line.take_turns(room, state.connected)
    news = *given, *turns
    services, players = state.services, len(room.seats)
    if not state.game.deals_cards:
        return state.started(series.for_the_next_match(room), 0, SheetEntry("start"), *news)
    if None in room.seats:
        raise Refused("seats_free", "Every seat must be taken first, by a person or a bot.")
    mano = services.dealer.first_mano(players)
    cards = services.dealer.deal(cards_due(new_match(room.rules, mano)))
    return state.started(series.for_the_next_match(room), mano, cards, *news)


def add_bot(state: TableState, _player: Player, command: cmd.AddBot) -> Change:
    room = seating.add_bot(state.room, command.seat, command.level)
    due = [at for at, _ in line.turns(state.room, state.connected) if state.room.seats[at] is None]
    # In mid-match the table may need a bot, if whoever is next doesn't sit down.
    if len(due) > room.seats.count(None) and not state.playing:
        raise Refused("table_full", "That seat is due to the line.", "due_to_the_line")
    return state.seated(room, Notice("joined", room.name_at(command.seat)))


def stand_in(state: TableState, _player: Player, command: cmd.StandIn) -> Change:
    person = seating.occupant_at(state.room, command.seat)
    if person.player is None or person.player in state.connected:
        raise Refused("not_away", "A bot stands in only for a person who is away.")
    room = state.room.with_seat(command.seat, replace(person, bot=command.level))
    return state.seated(room, Notice("stand_in", person.name))


def remove(state: TableState, _player: Player, command: cmd.Remove) -> Change:
    _check_not_own(state, command.seat)
    notice = Notice("removed", seating.occupant_at(state.room, command.seat).name)
    return state.seated(state.room.with_seat(command.seat, None), notice, cause="freed")


def configure(state: TableState, player: Player, command: cmd.Configure) -> Change:
    room = state.room
    if command.pin is None or command.settings(room.settings) != room.settings:
        between_matches(state, player, command)
    notice = Notice("configured", state.owner.name)
    return state.reseated(seating.configure(room, command), notice)


def shuffle(state: TableState, _player: Player, command: cmd.Shuffle) -> Change:
    notice = Notice("shuffled", state.owner.name)
    room, rng = state.room, state.services.rng
    if command.even:
        return state.reseated(with_even_teams(room, state.ratings or {}, rng), notice)
    return state.reseated(seating.shuffle(room, rng), notice)


def hand_controls(state: TableState, _player: Player, command: cmd.HandControls) -> Change:
    return state.to_new_owner(command.seat)


def put_out(state: TableState, _player: Player, command: cmd.PutOut) -> Change:
    # Watchers come first, since one may be claiming a player's name.
    person = seating.named(command.name, list(reversed(state.room.people.values())))
    assert person.player
    if person == state.owner:
        raise Refused("own_seat", "To go, leave the table.")
    if len(state.room.barred) >= (most := state.services.limits.barred):
        raise Refused("too_many_barred", f"{most} people are barred. Set a PIN, or let one in.")
    barred = (*state.room.barred, Occupant(person.name, person.player))
    room = seating.without_watcher(replace(state.room, barred=barred), person.player)
    if (seat := room.seat_of(person.player)) is not None:
        room = room.with_seat(seat, None)
    return state.seated(room, TableNews("put_out", person.name), cause="put_out")


def let_in(state: TableState, _player: Player, command: cmd.LetIn) -> Change:
    room, person = state.room, seating.named(command.name, list(state.room.barred))
    room = replace(room, barred=tuple(each for each in room.barred if each != person))
    return state.seated(room, TableNews("let_in", person.name))


def _check_not_own(state: TableState, seat: int) -> None:
    if seat == state.room.seat_of(state.owner.player or ""):
        raise Refused("own_seat", "To give up your own seat, leave the table.")
