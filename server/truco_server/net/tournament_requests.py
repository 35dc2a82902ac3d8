"""Finding a command's tournament, getting past its PIN, and opening a new one."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.guides import ListedAction
from truco_protocol.messages import Ok
from truco_protocol.settings import TableSettings
from truco_server.actions.in_a_tournament import TournamentActions
from truco_server.model.change import Change
from truco_server.model.receipt import Receipt
from truco_server.model.seats import seating
from truco_server.model.seats.even_teams import Rated
from truco_server.model.seats.room import hash_pin
from truco_server.model.tournament import Entrant, Tournament
from truco_server.net.sender import Sender
from truco_server.storage import writes
from truco_server.table.handlers.own_place import leave
from truco_server.table.state import TableState
from truco_server.table.table import Table
from truco_server.tournaments.followers import ONLOOKER
from truco_server.tournaments.request import the_organiser, unfinished
from truco_server.tournaments.runner import TournamentRunner
from truco_server.tournaments.views import parts_in, state_of
from truco_server.words.pasted_list import read_list


async def create(
    sender: Sender, command: cmd.CreateTournament, sign: Callable[[dict[str, Any]], Receipt]
) -> Receipt:
    player, settings = sender.player, replace(command.settings(TableSettings()), winners_stay=False)
    seating.check_settings(settings)
    if settings.has_gallo():
        raise Refused("bad_request", "A tournament's matches have two sides: 2, 4 or 6 players.")

    def with_code(code: str) -> Tournament:
        rest = command.final_best_of, command.seeded, hash_pin(code, command.pin)
        made = Tournament(code, command.format, settings, *rest, Entrant(player.name, player.id))
        return replace(made, third_place=command.third_place and command.format != "league")

    async def store(runner: TournamentRunner) -> Receipt:
        code = runner.tournament.id
        receipt = sign({"tournament": code})
        await runner.change(lambda new: new, receipt, [writes.admit(code, player.id)])
        return receipt

    return await sender.tournaments.create(player, with_code, store)


async def watch(sender: Sender, command: cmd.WatchTournament) -> Ok:
    runner = await followed(sender, command)
    you = parts_in(runner.tournament).get(sender.player.id, ONLOOKER)
    await runner.tell_the_latest()
    live, words = runner.live.values(), None
    if sender.player.is_guided:
        runner.followers.guidance.follow_state(live)
        words = runner.followers.guidance.for_state(sender.player)
    return Ok(id=command.id, state=state_of(runner.tournament, live), you=you, words=words)


async def actions(sender: Sender, command: cmd.Actions) -> list[ListedAction]:
    runner = await followed(
        sender, cmd.WatchTournament(id=command.id, tournament=command.tournament)
    )
    await runner.tell_the_latest()
    listing = TournamentActions(runner, sender.player)
    if command.trying is not None:
        return [listing.completed(command.trying)]
    if command.fixture is not None:
        return listing.of_fixture(command.fixture)
    if command.team is not None:
        return listing.of_team(command.team)
    if command.name is not None:
        return listing.of_person(command.name)
    found: dict[bytes, ListedAction] = {}
    for some in listing.by_subject():
        found |= {to_json(each.command) + each.name.encode(): each for each in some}
        await asyncio.sleep(0)  # A large tournament's take turns with the tables.
    return list(found.values())


async def read(sender: Sender, command: cmd.ReadList) -> Ok:
    runner = await sender.tournaments.find(command.tournament, sender.player)
    request, lines = runner.request_of(sender.player), []
    the_organiser(request)
    unfinished(request)
    async with sender.player.reading:
        for line in read_list(request, command.text):
            lines.append(line)
            await asyncio.sleep(0)  # A long list takes turns with the tables.
    return Ok(id=command.id, lines=lines)


async def followed(
    sender: Sender, command: cmd.WatchTournament | cmd.EnterTournament
) -> TournamentRunner:
    runner = await admitted_to(sender, command)
    runner.followers.add(sender.player)
    runner.catch_up_soon()  # Its bots may have been resting.
    return runner


async def admitted_to(
    sender: Sender, command: cmd.WatchTournament | cmd.EnterTournament
) -> TournamentRunner:
    player = sender.player
    runner = await sender.tournaments.find(command.tournament, player)
    await runner.find_its_tables()
    tournament, archive = runner.tournament, sender.lobby.archive
    if tournament.pin and tournament.id not in await archive.off_loop(
        archive.admissions, player.device
    ):
        sender.lobby.services.pins.check_pin(tournament.id, tournament.pin, command.pin, player)
        await sender.journal.commit([writes.admit(tournament.id, player.id)])
    return runner


async def ratings_for(sender: Sender, tournament: Tournament) -> dict[str, Rated]:
    names = [each.name for each in tournament.entrants()]
    return await sender.history.rated(names, sender.player.device) if tournament.seeded else {}


async def leave_for_a_fixture(sender: Sender, table: Table) -> None:
    """One step takes him to his match from a table where he isn't playing."""
    player, present = sender.player, sender.lobby.table_of(sender.player)
    if present is None or present is table or table.room.seat_kept_for(player.id) is None:
        return

    def decide(state: TableState) -> Change:
        if player.id not in state.attendance:
            return state.unchanged()
        is_seated = state.room.seat_of(player.id) is not None
        if is_seated and (state.room.is_kept or not state.room.is_run_from_outside):
            raise Refused("already_at_table", "You are at another table. Leave it first.")
        return leave(state, player, cmd.Leave(id="leave"))._replace(cause="fixture")

    await present.change(decide)
    sender.lobby.release(present)
