"""Who may send a command, and when. Each raises Refused unless it is so."""

from collections.abc import Callable, Sequence, Set
from typing import Any

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_server.model.seats import ousted, series
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.people.pins import PinCommand
from truco_server.table.people.players import Player
from truco_server.table.state import TableState

Guard = Callable[[TableState, Player, Any], None]


def check(guards: Sequence[Guard], state: TableState, player: Player, command: cmd.Command) -> None:
    if isinstance(command, cmd.BoundCommand):
        _meant_for_now(state, command)
    for guard in guards:
        guard(state, player, command)


def _meant_for_now(state: TableState, command: cmd.BoundCommand) -> None:
    """A command that sat on a dead link must not land on a later match, or on other cards."""
    match, deal = command.match, command.deal if isinstance(command, cmd.ForThisDeal) else None
    if match not in (None, state.room.match or 0) or deal not in (None, state.game.deal):
        raise Refused("stale", "That was meant for an earlier match or deal.", "table_moved")


def past_the_pin(state: TableState, player: Player, command: PinCommand) -> None:
    if player.table and player.id not in state.attendance:
        raise Refused("already_at_table", "You are at another table. Leave it first.")
    room = state.room
    if (
        isinstance(command, cmd.Claim)
        and ousted.seat_to_take_back(room, player.id, command) is not None
    ):
        return
    is_known = player.tournament == room.pin_scope or room.seat_kept_for(player.id) is not None
    if is_known and not (isinstance(command, cmd.Claim) and command.code):
        return
    state.services.pins.check(room, player, command)


def at_the_table(state: TableState, player: Player, _command: cmd.Command) -> None:
    if player.id not in state.attendance:
        raise Refused("not_at_table", "You are not at a table.")


def seated(state: TableState, player: Player, _command: cmd.Command) -> None:
    state.seat_of(player)


def holding_cards(state: TableState, player: Player, command: cmd.Command) -> None:
    """Any other refusal could tell someone who sits out what his seat holds."""
    dealing_cards(state, player, command)
    sitter = state.info.seats[state.seat_of(player)]
    if sitter and sitter.sits_out:
        raise Refused("illegal", "You play from the next deal.", "no_hand")


def the_owner(state: TableState, player: Player, _command: cmd.Command) -> None:
    if player.id != state.owner.player or state.game.is_solo:
        raise Refused("not_owner", "Only the table's owner may do that.")


def run_by_its_members(state: TableState, _player: Player, _command: cmd.Command) -> None:
    if state.room.is_run_from_outside:
        raise Refused("not_owner", "At a tournament's table, the tournament sees to that.")


def starting_matches(state: TableState, player: Player, command: cmd.Command) -> None:
    """The owner, but at a tournament's table only the next sheet of a series, by its keepers."""
    room = state.room
    if room.is_kept and room.match and not state.game.deals_cards and series.winner(room) is None:
        keeping_the_score(state, player, command)
    else:
        run_by_its_members(state, player, command)
        the_owner(state, player, command)


def check_idle(state: TableState, players: Set[str]) -> None:
    if any(
        state.attendance[each].idle_for(state.services.clock) < IDLE_SECONDS for each in players
    ):
        raise Refused(
            "owner_active", f"The owner or a player has acted in the last {IDLE_SECONDS} s."
        )


def dealing_cards(state: TableState, _player: Player, _command: cmd.Command) -> None:
    if not state.game.deals_cards:
        raise Refused("real_cards", "This table only keeps the score of a real deck.")


def with_a_real_deck(state: TableState, _player: Player, _command: cmd.Command) -> None:
    if state.game.deals_cards:
        raise Refused("dealt_cards", "This table deals its own cards.")


def keeping_the_score(state: TableState, player: Player, command: cmd.Command) -> None:
    """Anyone seated, or whoever has the controls."""
    if state.room.is_run_from_outside and not state.room.is_kept:
        raise Refused("no_match", "That result has gone to the tournament.")
    if player.id != state.owner.player:
        seated(state, player, command)


def in_a_match(state: TableState, _player: Player, _command: cmd.Command) -> None:
    if not state.playing:
        raise Refused("no_match", "No match is being played.")


def between_matches(state: TableState, _player: Player, _command: cmd.Command) -> None:
    if state.playing:
        raise Refused("match_running", "The match has already started.")
