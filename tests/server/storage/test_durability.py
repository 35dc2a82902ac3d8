"""Restarts, repeated commands, and a disk that is slow or full."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from tests.support.client import Client, eventually
from tests.support.deals import TWO
from tests.support.host import play, sync
from tests.support.positions import random_move
from truco_server.table.timer import RESULT_SECONDS, RETRY_SECONDS


@pytest.mark.parametrize(("players", "target"), [(2, 15), (4, 15), (6, 30)])
@pytest.mark.parametrize("seed", range(2))
async def test_the_journal_restores_the_table_after_every_step(new_host, players, target, seed):
    host, rng = await new_host(seed=seed), Random(seed)
    people = await host.playing(players=players, target=target, flor=True)
    table = host.lobby.tables[people[0].table["table"]]
    while table.phase == "playing":
        version = table.game.version
        if table.game.match.deal_due:
            host.clock.advance(RESULT_SECONDS)
            await people[0].until(lambda version=version: people[0].version > version)
        else:
            seat, move, _ = random_move(table.game.match, rng)
            await people[seat].play(str(move), version)
        assert host.lobby.archive.table(table.room.table) == (table.room, table.game)


async def test_a_restart_resumes_at_the_pending_call_and_still_settles_crossings(host):
    ana, beto = people = await host.playing(TWO, pin="1234")
    await play(people, "0 envido")
    seen = beto.version
    await play(people, "0 truco")
    views, table = [each.view for each in people], ana.table
    await host.restart()
    assert [(await each.connect()).view for each in people] == views
    assert (beto.table, beto.version) == (table, seen + 1)
    await beto.play("quiero", seen)
    assert beto.view["score"] == [2, 0]


async def test_a_restart_between_hands_deals_and_bots_play_on(new_host):
    host = await new_host()
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    await ana.play("mazo")
    await host.restart()
    await ana.connect()
    await eventually(lambda: host.clock.advance(1) or ana.version > 3)
    assert ana.view["deal"] == 2


async def test_a_repeated_command_gets_its_first_ok_and_has_no_second_effect(host):
    ana, beto = await host.player("Ana"), await host.player("Beto")
    sent = []

    async def send(client, **command):
        command["id"] = str(len(sent))
        sent.append((client, command, await client.ok(**command)))
        return sent[-1][2]

    table = (await send(ana, type="create", players=2))["table"]
    await send(ana, type="add_bot", seat=1)
    await send(ana, type="remove", seat=1)
    await send(beto, type="join", table=table)
    await send(beto, type="leave")
    await send(beto, type="join", table=table)
    await send(ana, type="start")
    await send(ana, type="act", seen=1, action="envido")
    await send(beto, type="act", seen=2, action="envido")
    await ana.sync()
    before = ana.view, ana.table, ana.version
    for _ in range(2):
        for client, command, ok in sent:
            assert await client.ok(**command) == ok
            assert await client.refused(type="concede", id=command["id"]) == "id_reused"
        await ana.sync()
        assert (ana.view, ana.table, ana.version) == before
        await host.restart()
        await ana.connect()
        await beto.connect()


async def test_a_leave_that_closed_the_table_is_still_remembered(host):
    ana = await host.player()
    created = await ana.ok("create", id="c", players=2)
    await ana.ok("leave", id="l")
    await host.restart()
    await ana.connect()
    await ana.ok("leave", id="l")
    assert await ana.ok("create", id="c", players=2) == created
    assert (await ana.ok("tables"))["tables"] == []


async def test_players_may_use_the_same_ids_and_a_refused_id_is_free(host):
    ana, beto = await host.playing(TWO)
    assert (await ana.act("quiero", id="1"))["code"] == "illegal"
    assert (await ana.act("truco", id="1"))["type"] == "ok"
    assert (await beto.act("quiero", id="1"))["type"] == "ok"


async def test_a_slow_disk_tells_nobody_early_and_stalls_no_ping_or_chat(host):
    ana, beto = people = await host.playing(TWO)
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")  # The server's commit now waits.
        move = await ana.post("act", seen=1, action="play", card="1e")
        await ana.ok("chat", text="¿hola?")
        await asyncio.wait_for(await ana.socket.ping(), 30)
        await sync(people)
        assert beto.received("chat") and ana.version == beto.version == 1
    assert (await ana.reply(move))["type"] == "ok"


async def test_a_read_only_disk_holds_up_the_deal_and_says_so(host, caplog):
    ana, _ = people = await host.playing(TWO)
    await play(people, "0 mazo")
    db = host.lobby.services.journal._db
    db.execute("PRAGMA query_only = ON")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.events("notice")[-1]["kind"] == "storage")
    assert await (await host.player("Caro")).refused("create", players=2) == "storage"
    assert (ana.view["deal"], len(host.lobby.tables)) == (1, 1) and "readonly" in caplog.text
    db.execute("PRAGMA query_only = OFF")
    host.clock.advance(RETRY_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)


@pytest.mark.skipif(
    sys.platform != "linux", reason="needs prlimit to stop another process's writes"
)
async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_it_is_fixed(server_process):
    import resource

    ana = await Client(server_process.port).connect()
    beto = await Client(server_process.port, "Beto").connect()
    await beto.ok("join", table=(await ana.ok("create", players=2))["table"])
    await ana.ok("start")
    limit = server_process.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(*limit)
    resource.prlimit(*limit, (1, before[1]))
    refusal = await ana.act("truco", id="once")
    await beto.sync()
    assert (refusal["code"], beto.version) == ("storage", 1) and "full" in refusal["message"]
    resource.prlimit(*limit, before)
    assert (await ana.act("truco", id="once"))["type"] == "ok"
    server_process.kill()
    server_process.start()
    assert (await beto.connect()).view["call"] == {"action": "truco", "seat": 0}
    await beto.drop()
