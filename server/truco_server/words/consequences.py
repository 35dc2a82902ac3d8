"""The question to ask before a command at a table, worded from the change that it would make.

So a warning can't disagree with what then happens.
"""

from collections.abc import Iterator
from typing import NamedTuple

from truco_protocol.guides import Words
from truco_server.model.change import Change
from truco_server.model.seats import bookings, seating
from truco_server.model.seats.member import Member
from truco_server.model.seats.ownership import owner_of
from truco_server.table.state import TableState
from truco_server.words.phrases import listed, say, sentences
from truco_server.words.table import wins


class Trial(NamedTuple):
    """A command that was carried out on a copy of its table."""

    state: TableState
    change: Change
    member: Member
    seat: int | None  # The one that it is about.


def of_leaving(trial: Trial) -> Words | None:
    """Nothing is asked of someone who gives up nothing."""
    state = trial.state
    if state.game.is_solo or (state.room.is_run_from_outside and not state.playing):
        return None
    lost = list(_of_getting_up(trial))
    return sentences(say("confirm.leave"), *lost) if lost else None


def of_standing_up(trial: Trial) -> Words | None:
    return sentences(say("confirm.stand_up"), *_of_getting_up(trial))


def _of_getting_up(trial: Trial) -> Iterator[Words]:
    state, change, member, _ = trial
    room, seat = change.room, state.room.seat_of_member(member.id)
    is_open = bool(room.people or room.is_kept)
    if not is_open:
        yield say("then.closes")
    if state.playing and not (is_open and room.match):
        yield say("then.discarded")
    elif is_open and seat is not None:
        yield _of_your_seat(trial, room.seats[seat])
    if member in state.room.line:
        yield say("then.no_turn")
    owner = owner_of(room, state.connected)
    is_passed = owner and owner.id != member.id and owner.player in state.connected
    if is_open and owner and is_passed and state.owner == member:
        yield say("then.owner", name=owner.name)


def _of_your_seat(trial: Trial, sitter: Member | None) -> Words:
    if sitter is None:
        return say("then.nameless" if trial.state.playing else "then.free")
    if sitter.bot:
        return say("then.bot")
    return (
        say("then.named") if sitter.id == trial.member.id else say("then.taken", name=sitter.name)
    )


def of_conceding(trial: Trial) -> Words:
    winner = trial.change.game.winner
    if winner is None or not trial.state.info.has_gallo():
        return say("confirm.concede")
    name = trial.state.room.name_at(winner) or say("sheet.player", number=winner + 1)
    return say("confirm.concede_to", name=name)


def of_switching_decks(trial: Trial) -> Words | None:
    state, change, member, _ = trial
    assert change.room.resumption
    score = wins(state.info, change.room.resumption.score, state.room.seat_of_member(member.id))
    gone = [each.name for each in state.room.members if not change.room.member(each.id)]
    leaving = say("then.must_come_back", names=listed(gone)) if gone else None
    return sentences(say("confirm.switch_deck", score=score), leaving)


def of_freeing(trial: Trial) -> Words | None:
    state, sitter = trial.state, _sitter(trial)
    has_cards = state.playing and state.game.deals_cards
    if not (sitter.player or has_cards):
        return None
    is_playing = has_cards and sitter.player in state.connected
    asked = say("confirm.free.present" if is_playing else "confirm.free", name=sitter.name)
    return sentences(asked, say("then.next_deal") if has_cards else None)


def of_adding_a_bot(trial: Trial) -> Words | None:
    """Asked only where the seat is kept for someone."""
    room = trial.change.room
    if not room.kept_seats or trial.seat is None:
        return None
    asked = say("confirm.bot", name=room.kept_seats[trial.seat].name)
    begins = room.match is None and bookings.is_ready(room)
    return sentences(asked, say("then.begins") if begins else None)


def of_handing_over(trial: Trial) -> Words:
    return say("confirm.hand_controls", name=_sitter(trial).name)


def of_putting_out(trial: Trial) -> Words:
    return say("confirm.put_out", name=trial.change.room.barred[-1].name)


def of_answering_a_claim(trial: Trial) -> Words | None:
    """Asked before a seat is taken from someone who is there, or that the asker can't see."""
    state, change, member, seat = trial
    before, after = _sitter(trial), change.room.seats[seat or 0]
    if after is None or after == before:
        return None
    names, own = {"name": after.name, "other": before.name}, "_own" * (after.id == before.id)
    if before == member:
        return say(f"confirm.give{own}", **names)
    if before.player in state.connected:
        return say(f"confirm.claim{own}", **names)
    return None if member in state.room.members else say(f"confirm.from_afar{own}", **names)


def _sitter(trial: Trial) -> Member:
    return seating.sitter_at(trial.state.room, trial.seat or 0)
