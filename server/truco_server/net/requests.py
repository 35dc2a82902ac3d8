"""What the commands that change no table do."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.messages import Ok, PeopleChanged
from truco_protocol.settings import by_team
from truco_protocol.wire import encode
from truco_server.actions.at_a_table import actions_at
from truco_server.history import replay as replays
from truco_server.model.receipt import Receipt
from truco_server.model.seats.even_teams import Rated
from truco_server.net import tournament_requests
from truco_server.net.sender import Sender
from truco_server.storage import people, schema
from truco_server.table import automatic
from truco_server.table.guards import holding_cards
from truco_server.words import past, results_text
from truco_server.words import table as table_words
from truco_server.words.phrases import say

T = TypeVar("T")


async def hello_again(_sender: Sender, _command: cmd.Hello) -> Ok:
    raise Refused("already_greeted", "This connection has already said hello.")


async def tables(sender: Sender, command: cmd.Tables) -> Ok | None:
    await asyncio.sleep(0)  # A run of these takes turns with the tables.
    if sender.outbox.is_cut:
        return None
    lobby = sender.lobby
    is_host = lobby.services.players.is_host(command.host_key)
    listed = lobby.listing(lambda table: is_host or sender.player.id in table.attendance)
    return Ok(id=command.id, tables=listed, tournaments=sender.tournaments.listing())


async def invite(sender: Sender, command: cmd.Invite) -> Ok:
    if sender.player.tournament and not sender.player.table:
        await sender.network.check()
    else:
        await sender.network.invite(sender.table())
    return Ok(id=command.id, listening=sender.listening, ssh=sender.network.ssh.access)


async def actions(sender: Sender, command: cmd.Actions) -> Ok | None:
    if command.tournament:
        found = await in_turn(sender, lambda: tournament_requests.actions(sender, command))
        return None if found is None else Ok(id=command.id, actions=found)
    await asyncio.sleep(0)  # A run of these takes turns with the tables.
    await sender.records.refresh(sender.table())
    return Ok(id=command.id, actions=actions_at(sender.table().state, sender.player))


async def hint(sender: Sender, command: cmd.AskHint) -> Ok:
    table = sender.table()
    holding_cards(table.state, sender.player, command)
    if not table.room.settings.hints:
        raise Refused("no_hints", "This table plays without hints.")
    if (teaching := table.game.teaching) and teaching.move:
        return Ok(
            id=command.id,
            hint=_worded(sender, past.of_hint, replace(teaching.move, grounds="lesson")),
        )
    source = table.bots.hint_sources.get(table.state.seat_of(sender.player))
    if suggested := source and await source.hint():
        return Ok(id=command.id, hint=_worded(sender, past.of_hint, suggested))
    raise Refused("illegal", "A hint is for the seat that is awaited.", "not_your_turn")


async def history(sender: Sender, command: cmd.History) -> Ok | None:
    return await in_turn(sender, lambda: sender.history.page(command, sender.player.device))


async def person(sender: Sender, command: cmd.AskPerson) -> Ok | None:
    asked = command.name, sender.player.device
    found = await in_turn(sender, lambda: sender.history.person(*asked))
    return Ok(id=command.id, person=found) if found else None


async def results_as_text(sender: Sender, command: cmd.ResultsText) -> Ok | None:
    if command.tournament:
        watching = cmd.WatchTournament(id=command.id, tournament=command.tournament)
        runner = await tournament_requests.admitted_to(sender, watching)
        now = sender.lobby.services.clock.unix_time()
        return Ok(id=command.id, text=results_text.of_a_tournament(runner.tournament, now))
    found = await in_turn(sender, lambda: sender.history.night(sender.player.device))
    if found and not found[1]:
        raise Refused("no_such_match", "No match has been finished here.")
    return Ok(id=command.id, text=results_text.of_a_night(*found)) if found else None


async def head_to_head(sender: Sender, command: cmd.HeadToHead) -> Ok:
    table = sender.table()
    seats, info, seat = table.room.seats, table.info, table.room.seat_of(sender.player.id)
    names = [each.name for each in seats if each and not each.bot]
    if len(names) < len(seats):
        return Ok(id=command.id)
    asked = by_team(names), sender.player.device
    wins = await in_turn(sender, lambda: sender.history.wins_between(*asked))
    if not (wins and any(wins)):
        return Ok(id=command.id)
    is_news = sender.player.is_guided and wins != (info.series if info.round else info.tally)
    text = say("lobby.met", wins=table_words.wins(info, wins, seat)) if is_news else None
    return Ok(id=command.id, wins=wins, text=text)


async def ratings_for(sender: Sender, command: cmd.Shuffle) -> dict[str, Rated]:
    """As the owner may know them, so that the teams tell him nothing of a private match."""
    names = [each.name for each in sender.table().room.members if not each.bot]
    return await sender.history.rated(names, sender.player.device) if command.even else {}


async def forget(sender: Sender, command: cmd.Forget) -> Ok:
    lobby, journal = sender.lobby, sender.journal
    check_host(sender, command.host_key)
    try:
        async with sender.tournaments.held() as show:
            store = partial(people.forget, name=command.name)
            show(await lobby.rename(lambda: journal.run_alone(store)))
        lobby.services.players.send_to_all(encode(PeopleChanged()))
        await journal.run_alone(schema.wipe_forgotten)
    except sqlite3.Error as error:
        message = f"The host can't rewrite its database: {error}. Run this again."
        raise Refused("storage", message, "half_forgotten") from None
    return Ok(id=command.id)


async def tell_of_people(sender: Sender, command: cmd.TellOfPeople) -> Ok:
    check_host(sender, command.host_key)
    sender.lobby.services.players.send_to_all(encode(PeopleChanged()))
    await sender.records.refresh_all()
    return Ok(id=command.id)


def check_host(sender: Sender, key: str) -> None:
    if not sender.lobby.services.players.is_host(key):
        raise Refused("not_owner", "Only the host's computer may do that.")


async def replay(sender: Sender, command: cmd.Replay) -> Ok | None:
    player, table = sender.player, sender.lobby.table_of(sender.player)
    asked = command, player.id, player.device, table.room.match if table else None
    deal = await in_turn(sender, lambda: sender.history.replay(*asked))
    return Ok(id=command.id, replay=_worded(sender, past.of_replay, deal)) if deal else None


async def review(sender: Sender, command: cmd.Review) -> Ok | None:
    player = sender.player
    deal = await in_turn(sender, lambda: sender.history.review(command, player.id, player.device))
    return Ok(id=command.id, review=_worded(sender, past.of_review, deal)) if deal else None


async def reveal(
    sender: Sender, command: cmd.Reveal, sign: Callable[[dict[str, Any]], Receipt]
) -> Receipt:
    lobby, receipt = sender.lobby, sign({})
    stores = lobby.archive, lobby.services.journal
    agreed, news = await replays.reveal(*stores, command.match, sender.player.device, receipt)
    for table in [each for each in lobby.tables.values() if each.room.match == command.match]:
        with suppress(Refused):  # The agreement is stored. This only shows it at the table.
            await table.change(partial(automatic.show_agreement, command.match, agreed, news))
    return receipt


def _worded(sender: Sender, word: Callable[[T], T], reply: T) -> T:
    return word(reply) if sender.player.is_guided else reply


async def in_turn(sender: Sender, read: Callable[[], Awaitable[T]]) -> T | None:
    """One read of the history at a time for each player, and none once he has gone."""
    async with sender.player.reading:
        return None if sender.outbox.is_cut else await read()
