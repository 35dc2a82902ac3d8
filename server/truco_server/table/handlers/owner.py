"""The owner's commands."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Announcement, Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.seats import handovers, line, ownership, resumption, seating, series
from truco_server.model.seats.even_teams import with_even_teams
from truco_server.model.seats.member import Outsider
from truco_server.model.seats.room import Room
from truco_server.records.lines import SheetEntry
from truco_server.rules import cards_due, new_match
from truco_server.table.guards import between_matches, run_by_its_members
from truco_server.table.people.players import Player
from truco_server.table.reseating import changed, rearranged, started, without_the_match
from truco_server.table.state import TableState


def start(state: TableState, player: Player, command: cmd.Start) -> Change:
    if command.score is None:
        return next_match(state)
    run_by_its_members(state, player, command)
    return next_match(state, resumption.checked_score(state.room, command.score))


def next_match(state: TableState, score: tuple[int, ...] = ()) -> Change:
    room, news = _with_the_next_players(state)
    if score and not any(score):  # It is a new match, whatever the table was to go on with.
        room = replace(room, resumption=None)
    room, dealer, resumed = series.for_the_next_match(room), state.services.dealer, room.resumption
    score = score or (resumed.score if resumed else ())
    if not state.game.deals_cards:
        return started(state, room, 0, SheetEntry("start"), *news, score=score)
    if None in room.seats:
        raise Refused("seats_free", "Every seat must be taken first, by a person or a bot.")
    mano = resumed.mano if resumed else dealer.first_mano(len(room.seats))
    cards = dealer.deal(cards_due(new_match(room.rules, mano, score)))
    return started(state, room, mano, cards, *news, score=score)


def switch_deck(state: TableState, _player: Player, _command: cmd.SwitchDeck) -> Change:
    room = resumption.with_the_other_deck(state.room, state.game)
    return without_the_match(state, room, Notice("configured", state.owner.name))


def _with_the_next_players(state: TableState) -> tuple[Room, list[Announcement]]:
    room, given = handovers.handed_over(state.room, state.presence)
    room, turns = line.take_turns(room, state.game, state.presence)
    return room, [*given, *turns]


def add_bot(state: TableState, _player: Player, command: cmd.AddBot) -> Change:
    room = seating.add_bot(state.room, command.seat, command.level)
    due = [each for each in state.turns if state.room.seats[each.seat] is None]
    # In mid-match the table may need a bot, if whoever is next doesn't sit down.
    if len(due) > room.seats.count(None) and not state.playing:
        raise line.due_to_the_line()
    return changed(state, room, Notice("joined", room.name_at(command.seat)))


def stand_in(state: TableState, _player: Player, command: cmd.StandIn) -> Change:
    member = seating.sitter_at(state.room, command.seat)
    if state.presence.has(member):
        raise Refused("not_away", "A bot stands in only for a person who is away.")
    room = state.room.with_member(replace(member, stand_in=command.level))
    return changed(state, room.with_timed_out(command.seat, False), Notice("stand_in", member.name))


def remove(state: TableState, player: Player, command: cmd.Remove) -> Change:
    member = seating.sitter_at(state.room, command.seat)
    if member.player == player.id:
        raise Refused("own_seat", "To give up your own seat, leave the table.")
    room = state.room.without(member)
    return changed(state, room, Notice("removed", member.name), cause="freed")


def configure(state: TableState, player: Player, command: cmd.Configure) -> Change:
    room = state.room
    if command.pin is None or command.settings(room.settings) != room.settings:
        between_matches(state, player, command)
    notice = Notice("configured", state.owner.name)
    return rearranged(state, seating.configure(room, command), notice)


def shuffle(state: TableState, _player: Player, command: cmd.Shuffle) -> Change:
    """The teams are drawn among those who will play, so the line takes its seats first."""
    if state.room.resumption:
        raise Refused("match_running", "The match that is to go on has its teams.")
    (room, news), rng = _with_the_next_players(state), state.services.rng
    ratings = state.ratings or {}
    room = with_even_teams(room, ratings, rng) if command.even else seating.shuffle(room, rng)
    room = replace(room, losers=()) if news else room
    return rearranged(state, room, *news, Notice("shuffled", state.owner.name))


def hand_controls(state: TableState, _player: Player, command: cmd.HandControls) -> Change:
    heir = seating.sitter_at(state.room, command.seat)
    if heir.bot:
        raise Refused("no_such_person", "A bot can't have the controls.")
    if heir.player not in state.connected:
        raise Refused("not_there", "The controls can't go to someone who is away.")
    return changed(state, ownership.handed_to(state.room, heir, state.connected))


def put_out(state: TableState, player: Player, command: cmd.PutOut) -> Change:
    room = state.room
    # Those with no seat come first, since one may be claiming a player's name.
    member = seating.named(command.name, [e for e in reversed(room.members) if not e.bot])
    if member.player == player.id:
        raise Refused("own_seat", "To go, leave the table.")
    if len(room.barred) >= (most := state.services.limits.barred):
        raise Refused("too_many_barred", f"{most} people are barred. Set a PIN, or let one in.")
    barred = (*room.barred, Outsider(member.name, member.player))
    room = replace(room.without(member), barred=barred)
    return changed(state, room, TableNews("put_out", member.name), cause="put_out")


def let_in(state: TableState, _player: Player, command: cmd.LetIn) -> Change:
    room, person = state.room, seating.named(command.name, state.room.barred)
    room = replace(room, barred=tuple(each for each in room.barred if each != person))
    return changed(state, room, TableNews("let_in", person.name))
