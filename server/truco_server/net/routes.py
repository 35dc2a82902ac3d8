"""The route of every command. `actions` says who may send those that change anything."""

from typing import Any

from truco_protocol import commands as cmd
from truco_server.actions.table_commands import TABLE_COMMANDS
from truco_server.actions.tournament_commands import TOURNAMENT_COMMANDS
from truco_server.model.seats.resumption import resumed
from truco_server.model.seats.room import Room
from truco_server.model.seats.seating import empty_room
from truco_server.net import record_requests, requests, tournament_requests
from truco_server.net.dispatch import (
    HostChange,
    Instant,
    Query,
    Route,
    TableChange,
    TableTalk,
    TournamentChange,
)
from truco_server.net.sender import Sender
from truco_server.table.guards import at_the_table, holding_cards
from truco_server.table.handlers import lessons, talk
from truco_server.table.people.players import Player
from truco_server.table.table import Table


async def _new_table(sender: Sender, command: cmd.Create) -> Table:
    if command.resume:  # Its result could take the place of one that is in the history.
        sender.check_at_the_hosts_computer()
    player = sender.player
    return await sender.lobby.open(
        player, lambda code: resumed(empty_room(code, command), command.resume)
    )


async def _lesson_table(sender: Sender, command: cmd.Learn) -> Table:
    player = sender.player
    return sender.lobby.table_of(player) or await sender.lobby.open(
        player, lambda code: lessons.lesson_room(code, command.lesson)
    )


async def _named_table(sender: Sender, command: cmd.Join | cmd.Watch | cmd.Claim) -> Table:
    return await sender.lobby.find(command.table)


async def _table_to_join(sender: Sender, command: cmd.Join) -> Table:
    table = await sender.lobby.find(command.table)
    await tournament_requests.leave_for_a_fixture(sender, table)
    return table


async def _own_or_named_table(sender: Sender, command: Any) -> Table:
    """The host's computer and a tournament's organiser need not be at it."""
    return await sender.lobby.find(command.table) if command.table else sender.table()


def _place(room: Room, player: Player) -> dict[str, Any]:
    return {"table": room.table, "seat": room.seat_of(player.id)}


def _seat_code(room: Room, _player: Player) -> dict[str, Any]:
    return {"code": room.handovers[-1].code}


_ALL: tuple[Route[Any], ...] = (
    # A change needs a line further down only if it is not at the sender's table, or says more.
    *(
        TableChange(
            each.command, _own_or_named_table if "table" in each.command.model_fields else None
        )
        for each in TABLE_COMMANDS
    ),
    *map(TournamentChange, TOURNAMENT_COMMANDS),
    Query(cmd.Hello, requests.hello_again),  # The first is answered by the connection itself.
    Instant(cmd.Ping),
    Query(cmd.Tables, requests.tables),
    Query(cmd.Invite, requests.invite),
    Query(cmd.Actions, requests.actions, is_slow=True),
    # Places
    TableChange(cmd.Create, at=_new_table, reply=_place),
    TableChange(cmd.Learn, at=_lesson_table, reply=_place),
    TableChange(cmd.Join, at=_table_to_join, reply=_place),
    TableChange(cmd.Watch, at=_named_table),
    TableChange(cmd.Claim, at=_named_table, reply=_place),
    TableChange(cmd.SeatCode, reply=_seat_code),
    TableChange(cmd.Shuffle, ratings=requests.ratings_for),
    # Play
    TableChange(cmd.Act, is_move=True),
    Query(cmd.AskHint, requests.hint, is_slow=True),
    # Talk
    TableTalk(cmd.Chat, [at_the_table], talk.chat),
    TableTalk(cmd.GiveSignal, [holding_cards], talk.to_partners),
    TableTalk(cmd.SayPhrase, [holding_cards], talk.to_partners),
    TableTalk(cmd.AskCards, [holding_cards], talk.to_partners),
    TableTalk(cmd.Consult, [holding_cards], talk.to_partners),
    TableTalk(cmd.Advise, [holding_cards], talk.to_partners),
    TableTalk(cmd.Recite, [holding_cards], talk.recite),
    # Tournaments
    HostChange(cmd.CreateTournament, tournament_requests.create),
    Query(cmd.WatchTournament, tournament_requests.watch),
    Query(cmd.ReadList, tournament_requests.read, is_slow=True),
    TournamentChange(cmd.EnterTournament, at=tournament_requests.followed),
    TournamentChange(cmd.StartTournament, ratings=tournament_requests.ratings_for),
    # Finished matches
    Query(cmd.History, requests.history, is_slow=True),
    Query(cmd.AskPerson, requests.person, is_slow=True),
    Query(cmd.HeadToHead, requests.head_to_head, is_slow=True),
    Query(cmd.ResultsText, requests.results_as_text, is_slow=True),
    Query(cmd.AskResults, record_requests.results, is_slow=True),
    Query(cmd.OfferResults, record_requests.offer, is_slow=True),
    Query(cmd.TakeResults, record_requests.take, is_slow=True),
    Query(cmd.Vouch, record_requests.vouch),
    Query(cmd.Forget, requests.forget),
    Query(cmd.TellOfPeople, requests.tell_of_people),
    Query(cmd.Replay, requests.replay, is_slow=True),
    Query(cmd.Review, requests.review, is_slow=True),
    HostChange(cmd.Reveal, requests.reveal),
)
ROUTES = {each.command: each for each in _ALL}
