"""Every command: who may send it, and what handles it."""

from dataclasses import replace
from typing import Any

from truco_protocol import commands as cmd
from truco_server.model.seats.room import Room
from truco_server.model.seats.seating import empty_room
from truco_server.net import requests, tournament_requests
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
from truco_server.table.guards import (
    at_the_table,
    between_matches,
    dealing_cards,
    holding_cards,
    in_a_match,
    keeping_the_score,
    past_the_pin,
    run_by_its_members,
    seated,
    the_owner,
    with_a_real_deck,
)
from truco_server.table.handlers import (
    entering,
    handovers,
    lessons,
    own_place,
    owner,
    play,
    sheet,
    talk,
)
from truco_server.table.people.players import Player
from truco_server.table.table import Table
from truco_server.tournaments import results, teams
from truco_server.tournaments.request import signing_up, started, the_organiser, unfinished


async def _new_table(sender: Sender, command: cmd.Create) -> Table:
    player = sender.player
    return await sender.lobby.open(player, lambda code: empty_room(code, command))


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


async def _own_or_named_table(sender: Sender, command: cmd.AnswerClaim | cmd.FromAfar) -> Table:
    """The host's computer and a tournament's organiser need not be at it."""
    return await sender.lobby.find(command.table) if command.table else sender.table()


def _place(room: Room, player: Player) -> dict[str, Any]:
    return {"table": room.table, "seat": room.seat_of(player.id)}


def _seat_code(room: Room, _player: Player) -> dict[str, Any]:
    return {"code": room.handovers[-1].code}


# Who plays, and how. At a table that is run from outside, its members have no say in that.
_LINE_UP: tuple[TableChange[Any], ...] = (
    TableChange(cmd.OfferSeat, [seated], handovers.offer),
    TableChange(cmd.Queue, [at_the_table, past_the_pin], own_place.queue),
    TableChange(cmd.StandUp, [seated], own_place.stand_up),
    TableChange(cmd.TakeControls, [at_the_table, past_the_pin], own_place.take_controls),
    TableChange(cmd.HandControls, [the_owner], owner.hand_controls),
    TableChange(cmd.Start, [the_owner, between_matches], owner.start),
    TableChange(
        cmd.Shuffle, [the_owner, between_matches], owner.shuffle, ratings=requests.ratings_for
    ),
    TableChange(cmd.Configure, [the_owner], owner.configure),
    TableChange(cmd.SeatGuest, [the_owner, with_a_real_deck], sheet.seat_guest),
    TableChange(cmd.QueueGuest, [the_owner, with_a_real_deck], sheet.queue_guest),
)

_ALL: tuple[Route[Any], ...] = (
    Query(cmd.Hello, requests.hello_again),  # The first is answered by the connection itself.
    Instant(cmd.Ping),
    Query(cmd.Tables, requests.tables),
    Query(cmd.Invite, requests.invite),
    *(replace(each, guards=[run_by_its_members, *each.guards]) for each in _LINE_UP),
    # Places
    TableChange(cmd.Create, [], entering.create, at=_new_table, reply=_place),
    TableChange(cmd.Learn, [], lessons.learn, at=_lesson_table, reply=_place),
    TableChange(cmd.Join, [past_the_pin], entering.join, at=_table_to_join, reply=_place),
    TableChange(cmd.Watch, [past_the_pin], entering.watch, at=_named_table),
    TableChange(cmd.Claim, [past_the_pin], handovers.claim, at=_named_table, reply=_place),
    # Each claim says who may answer it.
    TableChange(cmd.AnswerClaim, [], handovers.answer_claim, at=_own_or_named_table),
    TableChange(cmd.WithdrawClaim, [at_the_table], handovers.withdraw_claim),
    TableChange(cmd.AnswerOffer, [at_the_table], handovers.answer_offer),
    TableChange(cmd.SeatCode, [at_the_table], handovers.new_code, reply=_seat_code),
    TableChange(cmd.Leave, [at_the_table], own_place.leave),
    # The owner, who need not be at the table
    TableChange(cmd.AddBot, [the_owner, dealing_cards], owner.add_bot, at=_own_or_named_table),
    TableChange(
        cmd.StandIn, [the_owner, dealing_cards, in_a_match], owner.stand_in, at=_own_or_named_table
    ),
    TableChange(cmd.Remove, [the_owner], owner.remove, at=_own_or_named_table),
    TableChange(cmd.PutOut, [the_owner], owner.put_out, at=_own_or_named_table),
    TableChange(cmd.LetIn, [the_owner], owner.let_in, at=_own_or_named_table),
    # Play
    TableChange(cmd.Act, [holding_cards], play.act, is_move=True),
    TableChange(cmd.Concede, [seated, in_a_match], play.concede),
    Query(cmd.AskHint, requests.hint, is_slow=True),
    # A real deck
    TableChange(cmd.MarkPoints, [with_a_real_deck, keeping_the_score], sheet.mark),
    TableChange(cmd.MarkHand, [with_a_real_deck, keeping_the_score], sheet.mark_hand),
    TableChange(cmd.Unmark, [with_a_real_deck, keeping_the_score], sheet.unmark),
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
    TournamentChange(
        cmd.EnterTournament, [unfinished], teams.enter, at=tournament_requests.followed
    ),
    TournamentChange(cmd.RemoveFromTournament, [], teams.remove),
    TournamentChange(cmd.AddToTournament, [the_organiser, unfinished], teams.add),
    TournamentChange(
        cmd.StartTournament,
        [the_organiser, signing_up],
        teams.start,
        ratings=tournament_requests.ratings_for,
    ),
    TournamentChange(cmd.ReplacePlayer, [the_organiser], teams.replace_player),
    TournamentChange(cmd.HandOverTournament, [the_organiser], teams.hand_controls),
    TournamentChange(cmd.EnterResult, [the_organiser, started], results.enter),
    TournamentChange(cmd.Withdraw, [the_organiser], results.withdraw),
    TournamentChange(cmd.UseRealDeck, [], results.use_real_deck),
    TournamentChange(cmd.ConfirmResult, [], results.confirm),
    TournamentChange(cmd.CancelTournament, [the_organiser, unfinished], results.cancel),
    # Finished matches
    Query(cmd.History, requests.history, is_slow=True),
    Query(cmd.AskPerson, requests.person, is_slow=True),
    Query(cmd.HeadToHead, requests.head_to_head, is_slow=True),
    Query(cmd.Forget, requests.forget),
    Query(cmd.TellOfPeople, requests.tell_of_people),
    Query(cmd.Replay, requests.replay, is_slow=True),
    Query(cmd.Review, requests.review, is_slow=True),
    HostChange(cmd.Reveal, requests.reveal),
)
ROUTES = {each.command: each for each in _ALL}
