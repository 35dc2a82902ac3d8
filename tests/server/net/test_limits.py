"""One guest can't lock out the rest: what he can pile up has a limit, or gives way."""

import asyncio
import gc
import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.sheets import sheet, write
from tests.support.tournament import gathering
from truco_server.runtime.limits import Limits
from truco_server.storage.receipts import PRUNE_EVERY_SECONDS
from truco_server.tournaments.runner import BOT_TABLES_AT_ONCE, LIVE_SECONDS, TournamentRunner

LIMITS = Limits(messages_per_second=0)
CREATE = {"type": "tournament_create", "format": "knockout", "players": 2}


async def listed(client):
    return [each["tournament"] for each in (await client.ok("tables"))["tournaments"]]


async def all_leave(host, *clients):
    for each in clients:
        await each.drop()
    players = host.lobby.services.players._players
    await eventually(lambda: not any(each.connections for each in list(players.values())))


def count(host, table):
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3")) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def test_tournaments_that_are_sent_at_once_keep_to_the_limit(host):
    guests = [await host.player("Hugo") for _ in range(40)]
    replies = await asyncio.gather(*(each.send(**CREATE) for each in guests))
    codes = [each.get("code") for each in replies]
    assert (codes.count(None), set(codes)) == (LIMITS.tournaments, {None, "server_full"})


async def test_one_device_opens_only_a_few(host):
    hugo = await host.player("Hugo")
    replies = [await hugo.send(**CREATE) for _ in range(LIMITS.tournaments)]
    assert sum(each["type"] == "ok" for each in replies) == LIMITS.tournaments_per_guest
    await (await host.player("Olga")).ok(**CREATE)


async def test_so_does_one_address_on_the_network(new_host, monkeypatch):
    monkeypatch.setattr("truco_server.net.listener.is_loopback", lambda _: False)
    host = await new_host(limits=Limits())
    replies = [await (await host.player("Hugo")).send(**CREATE) for _ in range(8)]
    assert sum(each["type"] == "ok" for each in replies) == LIMITS.tournaments_per_guest


async def test_an_abandoned_tournament_gives_way_and_comes_back_whole_with_its_people(new_host):
    host = await new_host(limits=Limits(messages_per_second=0, tournaments=1))
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    first, second = await evening.seat(fixture)
    await first.play("truco")
    await all_leave(host, evening.organiser, first, second)
    hugo = await host.player("Hugo")
    other = (await hugo.ok(**CREATE))["tournament"]
    assert (await listed(hugo), host.lobby.tables) == ([other], {})
    await host.restart()
    assert (await second.connect()).greeting["tournament"] == evening.code
    await second.play("quiero")
    await second.ok("concede")
    await evening.organiser.connect()
    assert (await evening.state())["champion"] == fixture["teams"][0]


async def test_a_tournaments_tables_take_nobody_elses_place(new_host):
    host = await new_host(limits=Limits(messages_per_second=0, tables=2))
    crowd = await gathering(host, 0, start=False)
    for number in range(12):
        await crowd.order("add", names=[f"Name {number + 2}"])
    await crowd.order("start")
    await host.playing(TWO)
    await host.playing(TWO)
    final = await gathering(host, 2)
    assert (await final.finish())["phase"] == "finished"


async def test_bots_play_among_themselves_at_a_few_tables_and_only_while_someone_is_there(host):
    evening = await gathering(host, 0, start=False)
    for _ in range(4 * BOT_TABLES_AT_ONCE):
        await evening.order("add", names=[], bot="easy")
    await evening.order("start")
    await evening.state()

    async def tables_that_move():
        before = {table: table.game.version for table in host.lobby.tables.values()}
        for _ in range(20):
            host.clock.advance(LIVE_SECONDS)
            await host.lobby.services.tasks.finish()
        return sum(table.game.version > version for table, version in before.items())

    assert await tables_that_move() == BOT_TABLES_AT_ONCE
    await all_leave(host, evening.organiser)
    await tables_that_move()
    assert await tables_that_move() == 0


async def test_a_tournament_that_is_over_leaves_the_memory(host):
    def in_memory():
        gc.collect()
        runners = (each for each in gc.get_objects() if isinstance(each, TournamentRunner))
        return {each.tournament.id for each in runners if each._lobby is host.lobby}

    finished = await gathering(host, 2)
    await finished.finish()
    await all_leave(host, finished.organiser, *finished.people.values())
    cancelled = await gathering(host, 2)
    await cancelled.order("cancel")
    assert await cancelled.refusal("watch") == "no_such_tournament"
    await eventually(lambda: host.clock.advance(LIMITS.abandoned_seconds) or not in_memory())
    await finished.reconnect()
    assert (await finished.state())["phase"] == "finished"


async def test_undoing_has_a_limit_that_leaves_the_sheet_open_and_its_replay_small(host):
    (ana,) = await sheet(host, guests=["Beto"])
    await write(ana, *["mark_hand"] * 100, *[(0, 1), "unmark"] * LIMITS.unmarks, (0, 1))
    assert (await ana.send("unmark", seen=ana.version))["reason"] == "too_many_unmarks"
    await write(ana, (0, 29))
    replay = (await ana.ok("replay", match=1))["replay"]
    assert len(replay["steps"][-1]["view"]["sheet"]["marks"]) == 102
    assert len(json.dumps(replay)) < 700 * len(replay["steps"])


async def test_a_command_that_changes_nothing_leaves_no_receipt(host):
    evening = await gathering(host, 1, start=False)
    ana, _ = await host.seated(2)
    before = count(host, "receipts")
    for _ in range(3):
        await ana.ok("join", table=ana.table["table"])
        await ana.ok("configure", flor=False)
        await evening.order("hand_controls", name="Olga")
    assert count(host, "receipts") == before


@pytest.mark.parametrize("hours", [23, 25])
async def test_a_receipt_is_kept_for_a_day(host, hours):
    ana = await host.player()
    first = await ana.ok("create", id="once", players=2)
    await ana.ok("leave")
    await ana.drop()
    host.clock.sleep_the_laptop(hours * 3600)
    await host.restart()
    host.clock.advance(PRUNE_EVERY_SECONDS)
    await host.lobby.services.tasks.finish()
    again = await (await ana.connect()).ok("create", id="once", players=2)
    assert (again == first) == (hours < 24)
