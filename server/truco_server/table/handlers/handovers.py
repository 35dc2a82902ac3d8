"""Passing a place on: asking for a seat, offering one, and moving to another device."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import TableNews
from truco_protocol.tables import Cause
from truco_server.model.change import Change, DeviceMove
from truco_server.model.results.sittings import with_new_holder
from truco_server.model.seats import handovers, line, ousted, seating, watchers
from truco_server.model.seats.handovers import Passing
from truco_server.model.seats.member import Handover, Member
from truco_server.model.seats.room import Room
from truco_server.table.handlers.entering import admitted, check_unseated, take_seat
from truco_server.table.people.players import Player
from truco_server.table.reseating import changed, check_may_sit, rearranged
from truco_server.table.state import TableState


def claim(state: TableState, player: Player, command: cmd.Claim) -> Change:
    room, seat = state.room, command.seat
    if member := room.people.get(player.id):
        check_unseated(room, member)
    if command.code:
        giver = handovers.giver_of_code(room, command.code, state.services.clock.unix_time())
        if giver is None or giver.player == player.id:
            raise Refused("wrong_code", "That code has run out.")
        return _by_their_own_word(state, giver, player.id)
    if (own := ousted.seat_to_take_back(room, player.id, command)) is not None:
        check_may_sit(state, replace(seating.sitter_at(room, own), player=player.id), own)
        news = TableNews("took_seat_back", room.name_at(own))
        return rearranged(state, ousted.taken_back(room, own, player.id), news, cause="taken_back")
    if seat is None or (0 <= seat < len(room.seats) and room.seats[seat] is None):
        return take_seat(state, player, seat)
    sitter = seating.sitter_at(room, seat)
    room, member = admitted(state, player)
    if any((each.taker, each.giver) == (member, sitter) for each in handovers.claims(room)):
        return state.unchanged()
    room, member = handovers.without_claim_of(room, member), replace(member, knows_pin=True)
    seating.check_name(room, member, claims=sitter)
    is_namesake = handovers.is_namesake(member, sitter)
    if is_namesake:
        check_may_sit(state, member, seat)
    else:
        _check_may_take(state, room, member, seat)
    is_placed = any(each.id == member.id for each in (*room.line, *room.watchers))
    room = room.with_member(member) if is_placed else room.with_unseated(member, "watchers")
    room = handovers.added(room, Handover(sitter.id, member.id, "giver"))
    news = TableNews("claimed_own" if is_namesake else "claimed", member.name, sitter.name)
    return changed(state, room, news)


def answer_claim(state: TableState, player: Player, answer: cmd.AnswerClaim) -> Change:
    room, is_host = state.room, state.services.players.is_host(answer.host_key)
    not_asked = Refused("not_owner", "That claim is for someone else to answer.", "not_your_answer")
    if not (is_host or player.id == state.owner.player or room.seat_of(player.id) is not None):
        raise not_asked
    claim = _claim_to(room, answer.seat, answer.name)
    _, sitter, taker, seat = claim
    asked = handovers.asked(room, claim, state.presence)
    if not (is_host or any(each.player == player.id for each in asked)):
        raise not_asked
    if not answer.allow:
        news = TableNews("claim_refused", taker.name, sitter.name)
        return changed(state, _without_claim(state, taker), news, cause="refused")
    assert taker.player
    check_may_sit(state, taker, seat)
    if not claim.is_to_a_namesake:
        news = TableNews("took_seat", taker.name, sitter.name)
        return rearranged(state, seating.place(room, taker, seat), news, cause="taken")
    if sitter.player == player.id:
        return _by_their_own_word(state, sitter, taker.player)
    if is_host and not any(each.player for each in room.sittings if each.seat != seat):
        # Every other seat has had only bots, so nobody could gain by a look at these cards.
        return _with_its_cards(state, sitter, taker.player, "namesake")
    room = handovers.with_new_device(room, sitter, taker.player)
    return rearranged(state, room, TableNews("allowed_device", sitter.name), cause="namesake")


def withdraw_claim(state: TableState, player: Player, _command: cmd.WithdrawClaim) -> Change:
    for _, sitter, taker, _ in handovers.claims(state.room):
        if taker.player == player.id:
            news = TableNews("claim_withdrawn", taker.name, sitter.name)
            return changed(state, _without_claim(state, taker), news)
    return state.unchanged()


def offer(state: TableState, player: Player, command: cmd.OfferSeat) -> Change:
    room, seat, news = state.room, state.seat_of(player), []
    giver = seating.sitter_at(room, seat)
    for each in (each for each in handovers.offers(room) if each.giver == giver):
        room = handovers.without(room, each.handover.__eq__)
        news = [TableNews("offer_ended", each.taker.name, giver.name)]
    if not command.name:
        return changed(state, room, *news)
    taker = seating.named(command.name, (*room.line, *room.watchers))
    if taker.player not in state.connected:
        raise Refused("not_there", "That person is away.")
    if any(each.taker == taker for each in handovers.offers(room)):
        raise Refused("seat_taken", "That person has been offered another seat.")
    seating.check_name(room, taker)
    _check_may_take(state, room, taker, seat)
    room = handovers.added(room, Handover(giver.id, taker.id, "taker"))
    return changed(state, room, TableNews("offered_seat", taker.name, giver.name))


def answer_offer(state: TableState, player: Player, command: cmd.AnswerOffer) -> Change:
    offers = (each for each in handovers.offers(state.room) if each.taker.player == player.id)
    if (offer := next(offers, None)) is None:
        raise Refused("no_offer", "Nobody is offering you a seat.")
    room = handovers.without(state.room, offer.handover.__eq__)
    taker, giver = offer.taker, offer.giver
    if not command.accept:
        return changed(state, room, TableNews("offer_ended", taker.name, giver.name))
    if offer.handover.awaits == "deal":
        return state.unchanged()
    check_may_sit(state, taker, offer.seat)
    room = handovers.without_claim_of(room, taker)
    room = handovers.added(room, replace(offer.handover, awaits="deal"))
    if state.playing and state.game.deals_cards:
        return changed(state, room, TableNews("offer_accepted", taker.name, giver.name))
    room, news = handovers.handed_over(room, state.presence)
    return rearranged(state, room, *news)


def new_code(state: TableState, player: Player, _command: cmd.SeatCode) -> Change:
    room, services = state.room, state.services
    member = room.people[player.id]
    if member not in room.line and member.id != room.owner:
        state.seat_of(player)
    now = services.clock.unix_time()
    return changed(state, handovers.with_new_code(room, member, services.rng, now))


def _claim_to(room: Room, seat: int, name: str | None) -> Passing:
    seating.sitter_at(room, seat)
    for each in handovers.claims(room):
        if each.seat == seat and name in (None, each.taker.name):
            return each
    raise Refused("no_claim", "Nobody like that is asking for that seat.")


def _without_claim(state: TableState, taker: Member) -> Room:
    room = handovers.without_claim_of(state.room, taker)
    return watchers.after_a_claim(room, taker, state.services.limits.watchers)


def _check_may_take(state: TableState, room: Room, taker: Member, seat: int) -> None:
    """Nobody is asked about a seat that couldn't change hands."""
    check_may_sit(state, taker, seat)
    line.check_turns_kept(state.turns, seating.place(room, taker, seat), state.game, state.presence)


def _by_their_own_word(state: TableState, giver: Member, player: str) -> Change:
    assert giver.player
    if (seat := state.room.seat_of_member(giver.id)) is not None:
        check_may_sit(state, replace(giver, player=player), seat)
    change = _with_its_cards(state, giver, player, "moved")
    return change._replace(moved=DeviceMove(giver.player, player))


def _with_its_cards(state: TableState, giver: Member, player: str, cause: Cause) -> Change:
    """Moves a place to another device, with its person's cards, earlier hands and consent."""
    room = handovers.with_new_device(state.room, giver, player)
    seat = state.room.seat_of_member(giver.id)
    news = TableNews("changed_device", giver.name)
    if seat is None:
        return changed(state, room, news, cause=cause)
    has_played = any(each.player == giver.holder for each in room.sittings)
    if not has_played or seating.seats_held(room, replace(giver, player=player)) - {seat}:
        # In the lobby, or after a match that the person missed or this device played elsewhere.
        return rearranged(state, room, news, cause=cause)
    held = giver.name, player, giver.holder or ""
    sittings = with_new_holder(room.sittings, state.game, seat, *held)
    return changed(state, replace(room, sittings=sittings), news, cause=cause)
