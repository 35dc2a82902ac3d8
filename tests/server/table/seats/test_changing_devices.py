"""A seat follows its person, and a name alone opens nothing."""

import asyncio

import pytest

from tests.support.client import Client
from tests.support.deals import FOUR, TWO
from tests.support.host import sync
from tests.support.process import run_server_command


def news(client):
    return [(each["kind"], each["name"], each["other"]) for each in client.events("table_news")]


@pytest.mark.parametrize("typed", ["dani", "Daní"])
async def test_on_a_new_device_you_get_your_own_freed_seat_and_no_other(host, typed):
    ana, *_ = await host.playing(FOUR)
    code = ana.table["table"]
    for seat in (2, 3):
        await ana.ok("remove", seat=seat)
    phone = await host.player(typed)
    assert await phone.refused("join", table=code, seat=2) == "other_seat"
    assert await phone.refused("claim", table=code, seat=0) == "other_seat"
    assert (await phone.ok("join", table=code))["seat"] == 3
    assert phone.view["cards"] == []  # A name alone opens nothing.


async def test_a_code_moves_the_seat_with_its_name_and_controls_once(host):
    ana, beto = await host.playing(TWO, pin="1234")
    table, cards = ana.table["table"], ana.view["cards"]
    code = (await ana.ok("seat_code"))["code"]
    await ana.drop()
    await host.restart()
    await beto.connect()
    phone = await host.player("whoever")
    assert await phone.refused("claim", table=table, seat=1, code=code) == "wrong_code"
    assert await beto.refused("claim", table=table, seat=0, code=code) == "already_at_table"
    assert (await phone.ok("claim", table=table, seat=0, code=code))["seat"] == 0
    assert (phone.view["cards"], phone.table["owner"]) == (cards, 0)
    await phone.play("play 7o")
    await beto.sync()
    assert news(beto) == [("changed_device", "Ana", "")]
    assert (await ana.connect()).greeting["lost"] == {"table": table, "cause": "moved"}
    assert await ana.refused("claim", table=table, code=code) == "wrong_code"


async def test_a_code_runs_out_and_guesses_are_slowed(host):
    ana, _ = await host.playing(TWO)
    table, stranger = ana.table["table"], await host.player("Gala")
    code = (await ana.ok("seat_code"))["code"]
    answers = [await stranger.refused("claim", table=table, code=c) for c in ("1", "2", "ñ", code)]
    assert answers == ["wrong_code"] * 3 + ["code_wait"]
    host.clock.advance(301)
    assert await stranger.refused("claim", table=table, code=code) == "wrong_code"


async def test_is_that_you_waits_for_the_old_device(host):
    ana, beto = await host.playing(TWO)
    table, cards, phone = ana.table["table"], beto.view["cards"], await host.player("BETO")
    await phone.ok("claim", table=table, seat=1)
    assert (phone.view["cards"], phone.table["claims"]) == (
        [],
        [{"name": "BETO", "seat": 1, "own": True, "asked": [1], "other": "Beto"}],
    )
    assert await phone.refused("chat", text="I concede") == "name_taken"
    assert await phone.refused("queue") == "name_taken"
    assert await phone.refused("answer_claim", seat=1, allow=True) == "not_owner"
    forged = {"table": table, "host_key": "0" * 128}
    assert await phone.refused("answer_claim", seat=1, allow=True, **forged) == "not_owner"
    await beto.ok("chat", text="still me")
    assert await beto.refused("answer_claim", seat=1, allow=True, name="Gala") == "no_claim"
    await beto.ok("answer_claim", seat=1, allow=True)
    await sync([phone, beto])
    assert (phone.view["cards"], phone.table["claims"]) == (cards, [])
    assert phone.table["seats"][1]["name"] == "Beto"
    assert beto.received("left") == [
        {"type": "left", "table": table, "why": "removed", "cause": "moved"}
    ]


async def test_a_refused_namesake_is_out_and_anyone_else_goes_on_watching(host):
    _, beto = await host.playing(TWO)
    twin, gala = await host.player("Beto"), await host.player("Gala")
    for each in (twin, gala):
        await each.ok("claim", table=beto.table["table"], seat=1)
        await beto.ok("answer_claim", seat=1, allow=False)
    await twin.sync()
    assert twin.received("left")[0]["cause"] == "refused"
    assert (beto.table["watchers"], beto.table["claims"]) == (["Gala"], [])


async def test_who_left_by_mistake_asks_for_his_seat_back_and_only_his(host):
    ana, beto, _, _ = await host.playing(FOUR)
    table, cards = ana.table["table"], beto.view["cards"]
    await beto.ok("leave")
    assert await beto.refused("claim", table=table, seat=2) == "other_seat"
    await beto.ok("claim", table=table, seat=1)
    await ana.ok("answer_claim", seat=1, allow=True)
    await beto.sync()
    assert beto.view["cards"] == cards
    assert news(ana) == [("claimed", "Beto", "Bot Tito"), ("took_seat", "Beto", "Bot Tito")]


async def test_a_finished_table_opens_to_its_link_while_its_people_are_away(host):
    ana, beto = await host.playing(TWO)
    await ana.ok("concede")
    for each in (ana, beto):
        await each.drop()
    await host.restart()
    gala = await host.player("Gala")
    await gala.ok("watch", table=ana.table["table"].lower())
    assert (gala.table["phase"], gala.table["conceded_by"]) == ("finished", "Ana")


async def test_the_hosts_computer_rescues_someone_alone_with_bots(server_process):
    def allow(*name):
        return run_server_command("allow", *name, "--data-dir", server_process.data_dir)

    ana = await Client(server_process.port).connect()
    table = (await ana.ok("create", players=2))["table"]
    await ana.ok("add_bot", seat=1)
    await ana.drop()
    phone = await Client(server_process.port).connect()
    await phone.ok("claim", table=table, seat=0)
    assert "Ana asks for the seat of Ana" in (await asyncio.to_thread(allow)).stdout
    assert (await asyncio.to_thread(allow, "Beto")).returncode == 1
    assert (await asyncio.to_thread(allow, "ana")).returncode == 0
    await phone.ok("start")
    await phone.drop()
