"""Where a table stands for one of its members, in a few lines."""

from collections.abc import Sequence

from truco_protocol.guides import ListedAction, TableGuide, Words
from truco_protocol.settings import by_team
from truco_protocol.tables import TableInfo
from truco_server.model.results.sittings import sittings_of
from truco_server.model.seats import handovers
from truco_server.model.seats.bookings import has_a_device
from truco_server.model.seats.member import Member
from truco_server.table.state import TableState
from truco_server.words.phrases import as_it_is, listed, say

_NAME_BESIDE_A_FIGURE = 12


def guide_for(state: TableState, member: Member, actions: Sequence[ListedAction]) -> TableGuide:
    info, room = state.info, state.room
    requests = (each.group for each in actions if each.menu == "request")
    own = sittings_of(room.sittings, member.player or "")
    has_played = bool(own and (info.agreed or info.undecided))
    position = room.line.index(member) + 1 if member in room.line else None
    return TableGuide(
        tuple(actions),
        title=say("lobby.title", table=info.number or info.table),
        tally=tally(info, room.seat_of_member(member.id)),
        status=None if state.playing else _status(state, member),
        request=next(requests, None),
        waiting=_waiting(state, member),
        position=say("line.position", number=position) if position else None,
        reveal=_reveal(info, any(e.name == "reveal" for e in actions)) if has_played else None,
        is_owner=member.player == state.owner.player,
        is_next=_is_next(state, member),
        has_played=has_played,
    )


def start_label(table: TableInfo, seat: int | None) -> Words:
    if table.resumes_from:
        return say("start.resume", score=wins(table, table.resumes_from, seat))
    if table.next_up:
        return say("line.start")
    if table.round not in (None, "partido"):
        return say(f"round.{table.round}")
    if table.phase == "lobby":
        return say("lobby.start")
    return say("series.new" if table.round else "table.revancha")


def tally(table: TableInfo, seat: int | None) -> Words | None:
    if table.resumes_from:
        return say("start.resumes", score=wins(table, table.resumes_from, seat))
    if not table.round:
        has_any = any(table.tally) and not table.tournament
        return say("table.tally", wins=wins(table, table.tally, seat)) if has_any else None
    in_play = say(f"round.{table.round}") if table.phase == "playing" else None
    if not any(table.series):
        return in_play
    stage = in_play or say("series.title")
    return say("series.score", round=stage, wins=wins(table, table.series, seat))


def wins(table: TableInfo, won: Sequence[int], seat: int | None) -> Words:
    """A figure for each team, with the viewer's first. Among three, each goes with its name."""
    order = list(dict.fromkeys((*table.teams[seat or 0 :], *table.teams)))
    if not table.has_gallo():
        return say("score.two", first=won[order[0]], second=won[order[1]])
    names = [_cut(each.name) if each else f"#{at}" for at, each in enumerate(table.seats, 1)]
    # A line may break only between two people.
    return as_it_is(", ".join(f"{names[e]} {won[e]}".replace(" ", "\u00a0") for e in order))


def _cut(name: str) -> str:
    return name if len(name) <= _NAME_BESIDE_A_FIGURE else f"{name[: _NAME_BESIDE_A_FIGURE - 1]}…"


def _status(state: TableState, member: Member) -> Words | None:
    info, is_owner = state.info, member.player == state.owner.player
    if state.room.is_run_from_outside:
        return _status_of_a_fixture(state)
    if info.expected:
        return say("tournament.expected", names=listed(info.expected))
    if info.next_up:
        return say("line.next", names=", ".join(info.next_up))
    if info.phase == "finished":
        return None if is_owner else say("table.waiting_revancha", name=state.owner.name)
    free = info.seats.count(None)
    if free and not info.real_cards:
        return say("lobby.waiting_players", count=free)
    if away := [e.name for e in info.seats if e and not (e.connected or e.no_device)]:
        return say("lobby.some_away", names=", ".join(away))
    if is_owner:
        return say("sheet.ready" if free else "lobby.ready")
    return say("lobby.waiting_owner", name=state.owner.name)


def _status_of_a_fixture(state: TableState) -> Words | None:
    info = state.info
    if not state.room.is_kept:
        return None
    if info.expected:
        return say("tournament.expected", names=listed(info.expected))
    if info.phase == "lobby":
        return say("tournament.needs_a_device") if info.real_cards else None
    if info.series_winner is None:
        return None if info.real_cards else say("tournament.series_goes_on")
    if not info.real_cards:
        return None
    if has_a_device(by_team(state.room.kept_seats)[1 - info.series_winner]):
        return say("tournament.to_confirm")
    return say("tournament.organiser_to_confirm", name=state.owner.name)


def _is_next(state: TableState, member: Member) -> bool:
    return member.id in state.presence.promised


def _waiting(state: TableState, member: Member) -> Words | None:
    room = state.room
    for handover, giver, taker, _ in handovers.offers(room):
        if handover.awaits == "deal" and member in (giver, taker):
            return say("offer.from_next_deal", name=taker.name, other=giver.name)
        if member == giver:
            return say("offer.waiting", name=taker.name)
    for claim in (each for each in handovers.claims(room) if each.taker == member):
        asked = handovers.asked(room, claim, state.presence)
        if claim.is_to_a_namesake and asked == [claim.giver]:
            return say("claim.waiting_own")
        return say("claim.waiting", name=asked[0].name) if asked else say("claim.waiting_host")
    if not _is_next(state, member):
        return None
    if freed := [each.name for each in room.ousted if each.seat is not None]:
        return say("line.unless_back", name=freed[-1])
    return say("line.your_seat" if state.playing else "line.you_next")


def _reveal(table: TableInfo, is_up_to_you: bool) -> Words | None:
    if not (table.agreed and table.undecided):
        return None
    if is_up_to_you:
        return say("reveal.asked", names=", ".join(table.agreed))
    return say("reveal.waiting", names=", ".join(table.undecided))
