"""Asking for a seat that is taken, and moving a seat to another device."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import TableNews
from truco_protocol.tables import Cause
from truco_server.model.change import Change, DeviceMove
from truco_server.model.results.sittings import with_new_holder
from truco_server.model.seats import claims, seating, watchers
from truco_server.model.seats.room import Occupant, Room
from truco_server.table.handlers.entering import admitted, take_seat
from truco_server.table.people.players import Player
from truco_server.table.state import TableState


def claim(state: TableState, player: Player, claim: cmd.Claim) -> Change:
    room, seat = state.room, claim.seat
    if room.seat_of(player.id) is not None:
        raise Refused("already_at_table", "You have a seat here. Leave it first.")
    if claim.code:
        seat = claims.seat_opened_by(room, claim.code, state.services.clock.unix_time())
        if seat is None:
            raise Refused("wrong_code", "That code has run out.")
        spent = replace(room, codes=tuple(each for each in room.codes if each.code != claim.code))
        return _by_his_own_word(state, spent, seat, player.id)
    if (own := claims.seat_to_take_back(room, player.id, claim)) is not None:
        state.check_may_sit(Occupant(room.name_at(own), player.id), own)
        news = TableNews("took_seat_back", room.name_at(own))
        return state.reseated(claims.taken_back(room, own, player.id), news, "taken_back")
    if seat is None or (0 <= seat < len(room.seats) and room.seats[seat] is None):
        return take_seat(state, player, seat)
    sitter = seating.occupant_at(room, seat)
    room, person = admitted(state, player)
    state.check_may_sit(person, seat)
    person = replace(person, wants=sitter.name, vetted=True, is_screen=False)
    room = state.watching(room, person)
    is_his = claims.is_namesake(person, sitter)
    news = TableNews("claimed_own" if is_his else "claimed", person.name, sitter.name)
    return state.seated(room, news)


def answer(state: TableState, player: Player, answer: cmd.AnswerClaim) -> Change:
    room, seat, own_seat = state.room, answer.seat, state.room.seat_of(player.id)
    # He is asked if no seat is: whoever keeps a score from outside, or a tournament's organiser.
    is_last_resort = player.id == state.owner_id and (own_seat is None or room.booking is not None)
    is_host = state.services.players.is_host(answer.host_key)
    not_asked = Refused("not_owner", "That claim is for someone else to answer.", "not_your_answer")
    if own_seat is None and not (is_host or is_last_resort):
        raise not_asked
    person, sitter = claims.claimant(room, seat, answer.name), seating.occupant_at(room, seat)
    assert person.player
    asked = claims.asked(room, seat, person, state.connected, state.unanswered)
    if not (
        own_seat in asked
        or is_host
        or (is_last_resort and set(asked) <= _silent(state, seat, person))
    ):
        raise not_asked
    if not answer.allow:
        room = watchers.without_claim(room, person, state.services.limits.watchers)
        news = TableNews("claim_refused", person.name, sitter.name)
        return state.seated(room, news, cause="refused")
    state.check_may_sit(person, seat)
    if not claims.is_namesake(person, sitter):
        room = seating.place(room, person, seat)
        return state.reseated(room, TableNews("took_seat", person.name, sitter.name), "taken")
    if own_seat == seat:
        return _by_his_own_word(state, room, seat, person.player)
    if is_host and claims.had_only_bots_beside(room, seat):
        return _with_its_cards(state, room, seat, person.player, "namesake")
    room = claims.with_new_device(room, seat, person.player)
    return state.reseated(room, TableNews("allowed_device", sitter.name), "namesake")


def _by_his_own_word(state: TableState, room: Room, seat: int, player: str) -> Change:
    sitter = seating.occupant_at(room, seat)
    assert sitter.player
    state.check_may_sit(Occupant(sitter.name, player), seat)
    change = _with_its_cards(state, room, seat, player, "moved")
    return change._replace(moved=DeviceMove(sitter.player, player))


def _with_its_cards(state: TableState, room: Room, seat: int, player: str, cause: Cause) -> Change:
    """Moves a seat to another device, with its person's cards, earlier hands and consent."""
    sitter = seating.occupant_at(room, seat)
    assert sitter.player
    room, news = (
        claims.with_new_device(room, seat, player),
        TableNews("changed_device", sitter.name),
    )
    has_played = any(each.player == sitter.player for each in room.sittings)
    if not has_played or seating.seats_held(room, Occupant(sitter.name, player)) - {seat}:
        # In the lobby, or after a match that he missed or this device played elsewhere.
        return state.reseated(room, news, cause)
    sittings = with_new_holder(room.sittings, state.game, seat, sitter.name, player, sitter.player)
    return state.seated(replace(room, sittings=sittings), news, cause=cause)


def new_seat_code(state: TableState, player: Player, _command: cmd.SeatCode) -> Change:
    rng, now = state.services.rng, state.services.clock.unix_time()
    return state.seated(claims.with_new_code(state.room, player.id, rng, now))


def withdraw(state: TableState, player: Player, _command: cmd.WithdrawClaim) -> Change:
    person = state.room.people[player.id]
    if not person.wants:
        return state.unchanged()
    room = watchers.without_claim(state.room, person, state.services.limits.watchers)
    return state.seated(room, TableNews("claim_withdrawn", person.name, person.wants))


def _silent(state: TableState, seat: int, person: Occupant) -> set[int]:
    """The claimed seat, if its person has left the question unanswered."""
    claim = claims.ContestedSeat(person.player, seating.occupant_at(state.room, seat).player)
    return {seat} if claim in state.unanswered else set()
