"""Guests who reset, crowd or never read cost the others nothing."""

import asyncio
import socket
import struct
import subprocess
import sys

import pytest

from tests.support.client import Client, eventually
from tests.support.deals import TWO
from tests.support.process import ServerProcess
from truco_server.runtime.limits import Limits


async def test_the_listener_outlives_connections_that_reset_while_connecting(server_process):
    no_linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", server_process.port)) as guest:
            guest.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
    await (await Client(server_process.port).connect()).drop()


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit to starve another process")
async def test_out_of_descriptors_it_says_so_once_and_recovers(tmp_path):
    import resource

    server = ServerProcess(tmp_path)
    server.start(stderr=subprocess.PIPE)
    try:
        ana = await Client(server.port).connect()
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (40, 40))
        crowd = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(60)]
        assert "Too many open files" in await asyncio.to_thread(server.process.stderr.readline)
        await ana.ok("create", players=2)
        for each in crowd:
            each.close()
        await (await Client(server.port, "Beto").connect()).drop()
        await ana.drop()
    finally:
        server.kill()
    assert server.process.stderr.read() == ""
    server.process.stderr.close()


async def test_the_outbox_keeps_its_bound_within_one_turn_of_the_loop(new_host):
    host = await new_host(limits=Limits(outbox_bytes=50_000))
    (ana,) = await host.seated(2, people=1)
    (table,) = host.lobby.tables.values()
    (player,) = table.attendance.values()
    outbox, frames = player.outbox, 0
    while not outbox.closed and frames < 5000:
        outbox.send(b'{"type":"padding"}'.ljust(10_000))
        frames += 1
    assert outbox.closed
    await ana.closed()


async def test_only_the_last_deserted_tables_are_listed_after_the_live_ones(new_host):
    host = await new_host(limits=Limits(messages_per_second=0, deserted_listed=2))
    owners = [(await host.seated(2, people=1))[0] for _ in range(5)]
    for owner in owners[:4]:
        await owner.drop()
        await eventually(lambda code=owner.table["table"]: host.lobby.tables[code].deserted)
    codes = [owner.table["table"] for owner in owners]
    listed = (await owners[4].ok("tables"))["tables"]
    assert [each["table"] for each in listed] == [codes[4], codes[3], codes[2]]
    await (await host.player("Beto")).ok("join", table=codes[0])


async def test_a_seat_that_keeps_changing_hands_does_not_grow_its_table(new_host):
    host = await new_host(limits=Limits(messages_per_second=0, people_per_match=4))
    ana, beto = await host.playing(TWO)
    code, caro = ana.table["table"], await host.player("Caro")
    sizes = []
    for _ in range(10):
        for person in (caro, beto):
            await ana.ok("remove", seat=1)
            await ana.ok("add_bot", seat=1)
            await ana.ok("remove", seat=1)
            await person.ok("join", table=code)
        sizes.append(len(host.lobby.tables[code].room.sittings))
    assert sizes[0] == sizes[-1] <= 4
    await ana.ok("remove", seat=1)
    await (await host.player("Dani")).ok("join", table=code)
    await ana.ok("remove", seat=1)
    assert await (await host.player("Eli")).refused("join", table=code) == "table_full"
    await beto.ok("join", table=code)
