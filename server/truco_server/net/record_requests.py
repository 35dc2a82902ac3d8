"""The commands by which results travel, and are shown to a friend's new device."""

from functools import partial
from socket import gethostname

from truco_protocol import commands as cmd
from truco_protocol.messages import Ok, PeopleChanged
from truco_protocol.wire import encode
from truco_server.history import sharing
from truco_server.model.seats import seating
from truco_server.net.requests import check_host, in_turn
from truco_server.net.sender import Sender
from truco_server.storage import writes


async def results(sender: Sender, command: cmd.AskResults) -> Ok | None:
    host = sender.lobby.services.players.hosts_name or gethostname()
    read = partial(sharing.parts_lacking, device=sender.player.device, have=command.have, host=host)
    found = await in_turn(sender, lambda: sender.history.with_the_index(read))
    return Ok(id=command.id, parts=found[0], more=found[1]) if found else None


async def offer(sender: Sender, command: cmd.OfferResults) -> Ok:
    desk, player = sender.records, sender.player
    if command.own:
        sender.check_at_the_hosts_computer()
    desk.receive(player, command.results)
    if command.more:
        return Ok(id=command.id)
    count = await (desk.take_own(player) if command.own else desk.put_to_the_host(player))
    return Ok(id=command.id, count=count)


async def take(sender: Sender, command: cmd.TakeResults) -> Ok:
    sender.check_at_the_hosts_computer()
    count = await sender.records.answer(sender.player, command.name, command.take)
    return Ok(id=command.id, count=count)


async def vouch(sender: Sender, command: cmd.Vouch) -> Ok:
    player, services = sender.player, sender.lobby.services
    if command.host_key:
        check_host(sender, command.host_key)
    tables = list(sender.lobby.tables.values()) if command.host_key else [sender.table()]
    people = [each for table in tables for each in table.room.members if each.player]
    friend = seating.named(command.name, people)
    assert friend.player
    voucher = None if command.host_key else player.device
    read = partial(sharing.to_show, voucher=voucher, name=friend.name)
    numbers = await sender.history.with_the_index(read) if command.yes else []
    await sender.journal.commit(
        [writes.vouch_for(friend.player, numbers), writes.vouch_answered(player.id, friend.player)]
    )
    if numbers:
        services.players.send_to_all(encode(PeopleChanged()), lambda e: e.id == friend.player)
    for table in tables:
        await sender.records.refresh(table)
    return Ok(id=command.id, count=len(numbers))
