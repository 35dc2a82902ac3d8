"""The commands that change who sits at a table or what is played there.

Each takes the table's lock, and stores its sender's receipt in the same commit as its change.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.actions import team_of
from truco_protocol.errors import Refused
from truco_protocol.events import Notice
from truco_protocol.names import look_of
from truco_server.game import Game, new_game
from truco_server.players import Player, Receipt
from truco_server.rules import new_match
from truco_server.storage import writes
from truco_server.table import seating
from truco_server.table.room import Occupant, Room
from truco_server.table.table import Table


async def join(
    table: Table, player: Player, command: cmd.Join, address: str, receipt: Callable[[int], Receipt]
) -> Receipt:
    async with table.writing():
        room, person = _admitted(table, player, command.pin, address)
        before = room.seat_of(player.id)
        room, seat = seating.sit(room, person, command.seat, playing=table.phase == "playing")
        seated = receipt(seat)
        if seat == before:
            await table.change(table.room, table.game, seated)
        else:
            notice = Notice("joined" if before is None else "moved", person.name)
            await table.change(*_reseated(table, room), seated, [notice])
        return seated


async def watch(table: Table, player: Player, pin: str, address: str, receipt: Receipt) -> None:
    async with table.writing():
        room, person = _admitted(table, player, pin, address)
        room = seating.watch(room, person, table.house.limits.watchers)
        await table.change(room, table.game, receipt, [Notice("watching", person.name)])


async def leave(table: Table, player: Player, receipt: Receipt) -> None:
    async with table.writing():
        if player.table is not table:
            raise Refused("not_at_table", "You are not at a table.")
        room = table.room
        notices = [Notice("left", room.people[player.id].name)]
        seat = room.seat_of(player.id)
        if seat is None:
            room = seating.without_watcher(room, player.id)
        else:
            room = seating.free_seat(room, seat)
            if table.phase == "playing":
                room = seating.add_bot(room, seat, "normal")
                notices.append(Notice("joined", room.name_at(seat)))
        await table.change(room, table.game, receipt, notices)


async def concede(table: Table, player: Player, receipt: Receipt) -> None:
    async with table.writing():
        seat = table.seat_of(player)
        _check_playing(table)
        notice = Notice("conceded", table.room.name_at(seat))
        await table.change(table.room, table.game.conceded_by(team_of(seat)), receipt, [notice])


async def dismiss_stand_in(table: Table, player: Player) -> None:
    """The bot stopped when he came back; this keeps it from taking over at his next drop."""
    with suppress(Refused):
        async with table.writing():
            seat = table.seat_of(player)
            person = seating.occupant_at(table.room, seat)
            room = table.room.with_seat(seat, replace(person, bot=None))
            await table.change(room, table.game, None)


async def as_owner(
    table: Table, player: Player, command: cmd.OwnerCommand, receipt: Receipt
) -> None:
    async with table.writing():
        room = table.room
        owner = table.audience.info.owner
        if room.seat_of(player.id) != owner:
            raise Refused("not_owner", "Only the table's owner may do that.")
        if (
            isinstance(command, cmd.Start | cmd.Configure | cmd.Shuffle)
            and table.phase == "playing"
        ):
            raise Refused("match_running", "The match has already started.")
        game = table.game
        match command:
            case cmd.Start():
                await _start(table, receipt)
                return
            case cmd.AddBot(seat=seat, level=level):
                room = seating.add_bot(room, seat, level)
                notice = Notice("joined", room.name_at(seat))
            case cmd.StandIn(seat=seat, level=level):
                _check_playing(table)
                person = seating.occupant_at(room, seat)
                if person.player is None or table.members[person.player].outbox:
                    raise Refused("not_away", "A bot stands in only for a person who is away.")
                room = room.with_seat(seat, replace(person, bot=level))
                notice = Notice("stand_in", person.name)
            case cmd.Remove(seat=seat):
                if seat == owner:
                    raise Refused("own_seat", "To give up your own seat, leave the table.")
                notice = Notice("removed", seating.occupant_at(room, seat).name)
                room = seating.free_seat(room, seat)
            case cmd.Configure():
                notice = Notice("configured", room.name_at(owner))
                room, game = _reseated(table, seating.configure(room, command))
            case cmd.Shuffle():
                notice = Notice("shuffled", room.name_at(owner))
                room, game = _reseated(table, seating.shuffle(room, table.house.rng))
        await table.change(room, game, receipt, [notice])


async def _start(table: Table, receipt: Receipt) -> None:
    house, room, version = table.house, table.room, table.game.version
    if None in room.seats:
        raise Refused("seats_free", "Every seat must be taken first, by a person or a bot.")
    number = next(house.match_numbers)
    room = replace(room, match=number, version=version, sittings=())
    match = new_match(room.settings, house.dealer.first_mano(room.players))
    cards = house.dealer.deal(room.players)
    game = new_game(match, version).after(cards)
    stored = [writes.match_started(number, match), writes.step(room, game.version, cards)]
    await table.change(room, game, receipt, stored=stored)


def _reseated(table: Table, room: Room) -> tuple[Room, Game]:
    """Between matches, new seats or settings clear the last one away, cards and all."""
    if table.phase == "playing":
        return room, table.game
    version = table.game.version
    room = replace(room, match=None, version=version, sittings=())
    return room, new_game(new_match(room.settings), version)


def _admitted(table: Table, player: Player, pin: str, address: str) -> tuple[Room, Occupant]:
    room = table.room
    if player.table is table:
        return room, room.people[player.id]
    if player.table:
        raise Refused("already_at_table", "You are at another table. Leave it first.")
    table.pins.check(room.table, room.pin, pin, address, table.house.clock.now())
    # A watcher who went away keeps his place only while it is in nobody's way.
    crowded = len(room.watchers) >= table.house.limits.watchers
    for watcher in room.watchers:
        in_the_way = crowded or look_of(watcher.name) == look_of(player.name)
        if watcher.player and in_the_way and not table.members[watcher.player].outbox:
            room = seating.without_watcher(room, watcher.player)
    return room, Occupant(player.name, player.id)


def _check_playing(table: Table) -> None:
    if table.phase != "playing":
        raise Refused("no_match", "No match is being played.")
