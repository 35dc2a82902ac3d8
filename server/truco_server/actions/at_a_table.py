"""Lists a person's actions at a table, by trying each on a copy of it. Nothing is stored."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from typing import Any

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.guides import ListedAction
from truco_server.actions.candidate import Candidate
from truco_server.actions.table_commands import TABLE_COMMANDS, TableCommand
from truco_server.model.results.sittings import yet_to_agree
from truco_server.model.seats.member import Member
from truco_server.table.dealer import Dealer
from truco_server.table.guards import the_owner
from truco_server.table.people.players import Player
from truco_server.table.state import TableState
from truco_server.words.consequences import Trial
from truco_server.words.phrases import say

# A trial must use up none of the real shuffles or numbers.
_RNG = Random(0)
_SPARE = {"rng": _RNG, "dealer": Dealer(_RNG), "match_numbers": count(2**53)}


def actions_at(state: TableState, player: Player, from_afar: bool = False) -> list[ListedAction]:
    """The player is one of its members, or else its owner, `from_afar`."""
    state = replace(state, services=replace(state.services, **_SPARE))  # type: ignore[arg-type]
    member = state.owner if from_afar else state.room.people[player.id]
    commands = [e for e in TABLE_COMMANDS if not from_afar or _works_from_afar(e.command)]
    if player.id != state.owner.player:  # Most people are spared most of the trials.
        commands = [each for each in commands if the_owner not in each.guards]
    listed = [action for each in commands for action in _accepted(each, state, player, member)]
    if from_afar:
        return listed
    is_busy = state.playing or any(each.menu == "request" for each in listed)
    return [
        *listed,
        *_revealing(state, player),
        *(() if is_busy else _of_the_record(state, player)),
    ]


def _works_from_afar(command: type[cmd.Command]) -> bool:
    return issubclass(command, cmd.FromAfar | cmd.AnswerClaim)


def _accepted(
    kind: TableCommand[Any], state: TableState, player: Player, member: Member
) -> Iterator[ListedAction]:
    for candidate in kind.candidates(state, member):
        try:
            action = _tried(kind, state, player, member, candidate)
        except Refused:
            continue
        if action:
            yield action


def _tried(
    kind: TableCommand[Any], state: TableState, player: Player, member: Member, form: Candidate
) -> ListedAction | None:
    """Returns None for a command that would change nothing."""
    room, fields = state.room, kind.command.model_fields
    command = {"type": fields["type"].default, **form.fields}
    if "match" in fields:
        command["match"] = room.match or 0
    if "table" in fields and (fields["table"].is_required() or room.is_run_from_outside):
        command["table"] = room.table
    try:
        change = kind.decide(state, player, kind.command(id="trial", **command, **form.needs))
    except Refused as refusal:
        if refusal.code != "wrong_pin" or member.knows_pin:
            raise
        member = replace(member, knows_pin=True)
        state = replace(state, room=room.with_member(member))
        action = _tried(kind, state, player, member, form)
        return action and replace(action, needs=("pin",))
    has_an_effect = form.needs or change.entry or change.notices
    if not has_an_effect and replace(change.room, promised=room.promised) == room:
        return None
    return form.listed(command, partial(kind.question, Trial(state, change, member, form.seat)))


def _revealing(state: TableState, player: Player) -> Iterator[ListedAction]:
    """Its handler reads the history, and the table has the same facts at hand."""
    room = state.room
    undecided = yet_to_agree(room.sittings, set(room.agreed)) if state.info.undecided else ()
    if any(each.player == player.id for each in undecided) and not state.game.is_solo:
        command, label = {"type": "reveal", "match": room.match}, say("reveal.agree")
        yield ListedAction(command, label, "reveal", "table", say("confirm.reveal"))


def _of_the_record(state: TableState, player: Player) -> Iterator[ListedAction]:
    if (question := player.record_question) is None:
        return
    name, count = question
    if count:
        kind, field, about = "take_results", "take", "results.offered" + ".one" * (count == 1)
    elif any(each and each.name == name for each in state.room.seats):
        kind, field, about = "vouch", "yes", "vouch.question"
    else:
        return
    for answer in "allow", "refuse":
        command = {"type": kind, "name": name, field: answer == "allow"}
        label, group = say(f"{kind}.{answer}", name=name), say(about, name=name, count=count)
        yield ListedAction(command, label, answer, "request", group=group)
