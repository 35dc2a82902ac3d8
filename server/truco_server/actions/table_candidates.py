"""For each command at a table, the forms of it to try, with their labels. None of them decides."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.guides import MenuName, Words
from truco_protocol.settings import SETTINGS
from truco_server.actions.candidate import ANY_NAME, Candidate
from truco_server.model.seats import handovers
from truco_server.model.seats.member import Member
from truco_server.table.state import TableState
from truco_server.words.phrases import as_it_is, say
from truco_server.words.table import start_label

Candidates = Callable[[TableState, Member], Iterable[Candidate]]


def once(name: str, menu: MenuName, label: str, **fields: Any) -> Candidates:
    """For a command that has one form. `label` is the key of a text."""
    return lambda *_: [Candidate(name, menu, say(label), fields)]


def sitting(state: TableState, member: Member) -> Iterator[Candidate]:
    if state.room.seat_of_member(member.id) is None:
        yield Candidate("sit", _way_in(state, member), say("table.take_seat"))
    for seat, sitter in enumerate(state.room.seats):
        if (sitter is None or sitter.bot) and not state.room.is_run_from_outside:
            yield Candidate("sit_here", "seat", say("lobby.sit"), {"seat": seat}, seat=seat)


def claiming(state: TableState, member: Member) -> Iterator[Candidate]:
    if state.room.seat_of_member(member.id) is not None:
        return
    menu: MenuName = "own" if member == state.owner else "table"
    for seat, sitter in _sitters(state):
        label, group = say("claim.seat_of", name=sitter.name), say("claim.ask")
        team = None if state.info.has_gallo() else say(f"team.{state.info.teams[seat]}")
        yield Candidate("ask", menu, label, {"seat": seat}, group=group, note=team, seat=seat)


def answering_claims(state: TableState, member: Member) -> Iterator[Candidate]:
    """A claim to the person's own seat comes first."""
    for claim in sorted(handovers.claims(state.room), key=lambda each: each.giver != member):
        names = {"name": claim.taker.name, "other": claim.giver.name}
        own, is_theirs = "_own" * claim.is_to_a_namesake, claim.giver == member
        request = say(f"{'claim.yours' if is_theirs else 'news.claimed'}{own}", **names)
        allow = say(f"claim.{'give' if is_theirs else 'allow'}{own}", **names)
        for name, label in ("allow", allow), ("refuse", say("claim.refuse")):
            fields = {"seat": claim.seat, "name": claim.taker.name, "allow": name == "allow"}
            yield Candidate(name, "request", label, fields, group=request, seat=claim.seat)


def offering(state: TableState, _member: Member) -> Iterator[Candidate]:
    yield Candidate("keep_seat", "own", say("offer.withdraw"))
    for each in (*state.room.line, *state.room.watchers):
        label, group = as_it_is(each.name), say("offer.title")
        yield Candidate("offer", "own", label, {"name": each.name}, group=group)


def answering_offers(state: TableState, member: Member) -> Iterator[Candidate]:
    for offer in (each for each in handovers.offers(state.room) if each.taker == member):
        decline = Candidate("refuse", "table", say("offer.decline"), {"accept": False})
        if offer.handover.awaits == "deal":
            yield decline
            continue
        group = say("offer.question", other=offer.giver.name)
        yield Candidate("allow", "request", say("offer.accept"), {"accept": True}, group=group)
        yield decline._replace(menu="request", group=group)


def queueing(state: TableState, member: Member) -> Iterator[Candidate]:
    if member in state.room.line:
        yield Candidate("leave_line", _way_in(state, member), say("line.leave"), {"waiting": False})
    else:
        yield Candidate("queue", _way_in(state, member), say("line.join"), {"waiting": True})


def taking_controls(state: TableState, member: Member) -> Iterator[Candidate]:
    """It is shown beside the game wherever the table may be waiting for its owner."""
    is_playing = state.playing and state.room.seat_of_member(member.id) is not None
    yield Candidate("take_controls", "own" if is_playing else "table", say("owner.take"))


def starting(state: TableState, member: Member) -> Iterator[Candidate]:
    info = state.info
    yield Candidate("start", "table", start_label(info, state.room.seat_of_member(member.id)))
    score = {"score": list(info.nil_score())}
    yield Candidate("start_from", "main", say("start.from_a_score"), needs=score)


def switching_decks(state: TableState, _member: Member) -> Iterator[Candidate]:
    label = say("deck.to_real" if state.game.deals_cards else "deck.to_screens")
    yield Candidate("switch_deck", "own", label)


def shuffling(state: TableState, _member: Member) -> Iterator[Candidate]:
    players = len(state.room.seats)
    if players > 2:
        yield Candidate("shuffle", "seats", say("lobby.shuffle" + "_seats" * (players == 3)))
    if players > 3:
        yield Candidate("even", "seats", say("lobby.even"), {"even": True})


def configuring(state: TableState, _member: Member) -> Iterator[Candidate]:
    settings = {name: getattr(state.room.settings, name) for name in SETTINGS}
    yield Candidate("settings", "seats", say("lobby.settings"), needs=settings)
    yield Candidate("pin", "seats", say("setting.pin"), needs={"pin": "0000"})


def adding_bots(state: TableState, _member: Member) -> Iterator[Candidate]:
    for seat in range(len(state.room.seats)):
        fields = {"seat": seat, "level": DEFAULT_LEVEL}
        yield _at(state, seat, Candidate("add_bot", "seat", say("lobby.add_bot"), fields))


def standing_in(state: TableState, _member: Member) -> Iterator[Candidate]:
    for seat, sitter in _sitters(state):
        label, fields = say("table.stand_in", name=sitter.name), {"level": DEFAULT_LEVEL}
        if not sitter.stand_in:
            yield _at(state, seat, Candidate("stand_in", "seat", label, fields | {"seat": seat}))


def freeing(state: TableState, _member: Member) -> Iterator[Candidate]:
    for seat, sitter in _sitters(state):
        is_stalled = state.playing and state.game.deals_cards and not state.presence.has(sitter)
        label = say("table.hand_over" if is_stalled else "lobby.remove", name=sitter.name)
        yield _at(state, seat, Candidate("remove", "seat", label, {"seat": seat}))


def handing_controls(state: TableState, _member: Member) -> Iterator[Candidate]:
    for seat, _ in _sitters(state):
        yield _at(
            state, seat, Candidate("hand_controls", "people", say("owner.hand"), {"seat": seat})
        )


def putting_out(state: TableState, _member: Member) -> Iterator[Candidate]:
    for each in {each.name: each for each in state.room.members if not each.bot}.values():
        label, seat = say("owner.put_out", name=each.name), state.room.seat_of_member(each.id)
        put_out = Candidate("put_out", "people", label, {"name": each.name})
        yield (
            put_out._replace(group=as_it_is(each.name))
            if seat is None
            else _at(state, seat, put_out)
        )


def letting_in(state: TableState, _member: Member) -> Iterator[Candidate]:
    for each in state.room.barred:
        yield Candidate(
            "let_in", "people", say("owner.let_in", name=each.name), {"name": each.name}
        )


def naming(state: TableState, member: Member) -> Iterator[Candidate]:
    """After the end, another name is a correction or the next player. Only the owner knows."""
    at_hand = _own_name(state, member) + tuple(e.name for e in state.room.line if not e.player)
    for seat, sitter in enumerate(state.room.seats):
        label = say("sheet.change_name" if sitter else "sheet.give_name")
        corrects = {"corrects": False} if sitter and not state.playing and state.room.match else {}
        needs = {"name": ANY_NAME} | corrects
        yield _at(state, seat, Candidate("name", "seat", label, {"seat": seat}, needs, at_hand))


def queueing_names(state: TableState, member: Member) -> Iterator[Candidate]:
    at_hand = () if member in state.room.line else _own_name(state, member)
    label = say("sheet.add_to_line")
    yield Candidate("add_to_line", "seats", label, needs={"name": ANY_NAME}, choices=at_hand)
    for each in state.room.line:
        label, fields = say("sheet.take_off_line", name=each.name), {"name": each.name}
        yield Candidate("take_off_line", "seats", label, fields | {"waiting": False})


def writing(name: str, label: str, **needs: int) -> Candidates:
    """For what is written on a sheet, which needs the version that the person saw."""
    return lambda state, _: [
        Candidate(name, "sheet", say(label), needs={"seen": state.game.version, **needs})
    ]


def _way_in(state: TableState, member: Member) -> MenuName:
    """Whoever keeps a sheet has a busy screen already."""
    return "own" if member == state.owner and not state.game.deals_cards else "table"


def _own_name(state: TableState, member: Member) -> tuple[str, ...]:
    return (member.name,) * (state.room.seat_of_member(member.id) is None)


def _sitters(state: TableState) -> Iterator[tuple[int, Member]]:
    return ((seat, each) for seat, each in enumerate(state.room.seats) if each)


def _at(state: TableState, seat: int, candidate: Candidate) -> Candidate:
    """Puts it under that seat's name, for a list that shows no seats."""
    room, sitter = state.room, state.info.seats[seat]
    name = room.name_at(seat) or (room.kept_seats[seat].name if room.kept_seats else "")
    note: Words | None = None
    if sitter is None and name:
        note = say("tournament.awaited")
    elif sitter and not (sitter.connected or sitter.no_device):
        note = say("seat.stand_in" if sitter.stand_in else "seat.away")
    return candidate._replace(seat=seat, group=as_it_is(name) if name else None, note=note)
