"""A PIN keeps a table, and all that was played at it, from strangers."""

import json

import pytest

from tests.support.deals import TWO
from truco_server.cli import main


async def matches(client):
    return [each["match"] for each in (await client.ok("history"))["matches"]]


@pytest.fixture
async def locked(host):
    """Ana and Beto, after a match under a PIN."""
    ana, beto = await host.playing(TWO, pin="1234")
    await beto.ok("concede")
    return ana, beto


async def test_a_stranger_learns_no_name_but_the_owners(host, locked):
    ana, _ = locked
    gala, stranger = await host.player("Gala"), await host.player("Hugo")
    await gala.ok("watch", table=ana.table["table"], pin="1234")
    await gala.ok("queue")
    (listed,) = (await stranger.ok("tables"))["tables"]
    assert [seat["name"] for seat in listed["seats"]] == ["Ana", ""]
    history = await stranger.ok("history")
    assert (history["matches"], history["standings"], history["night"]["people"]) == ([], [], [])
    for kind in ("replay", "review", "reveal"):
        assert await stranger.refused(kind, match=1) == "no_such_match"
    for kind in ("join", "watch", "claim"):
        namesake = await host.player("Beto")
        host.clock.advance(60)
        assert await namesake.refused(kind, table=ana.table["table"], seat=1) == "wrong_pin"
    told = json.dumps(stranger.messages) + repr(host.lobby.listing())
    assert "Beto" not in told and "Gala" not in told


async def test_those_let_in_see_it_for_good_and_so_does_the_host(host, locked, capsys):
    ana, beto = locked
    gala = await host.player("Gala")
    await gala.ok("watch", table=ana.table["table"], pin="1234")
    await ana.ok("configure", pin="")
    for each in (gala, beto, ana):
        await each.ok("leave")
    await host.restart()
    for each in (ana, beto, gala):
        assert await matches(await each.connect()) == [1]
        await each.ok("replay", match=1)
    assert await matches(await host.player("Ana")) == []
    assert main(["history", "--data-dir", str(host.data_dir)]) == 0
    assert "Beto" in capsys.readouterr().out


async def test_it_follows_a_seat_to_another_device_and_a_device_to_another_name(host, locked):
    ana, beto = locked
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], code=(await beto.ok("seat_code"))["code"])
    assert await matches(phone) == [1]
    assert await matches(await host.client("Anita").connect(other_tokens=[ana.token])) == [1]


async def test_a_pin_set_in_mid_match_covers_that_match(host):
    ana, beto = await host.playing(TWO)
    await beto.ok("concede")
    await ana.ok("start")
    await ana.ok("configure", pin="1234")
    await beto.ok("concede")
    assert await matches(await host.player("Gala")) == [1]


async def test_someone_put_out_sees_no_later_match(host, locked):
    ana, beto = locked
    gala = await host.player("Gala")
    await gala.ok("watch", table=ana.table["table"], pin="1234")
    await ana.ok("put_out", name="Gala")
    await ana.ok("start")
    await beto.ok("concede")
    assert await matches(gala) == [1]


async def test_stored_matches_become_private_where_they_had_a_pin(host):
    tokens = (await host.open_fixture("schema-4"))["tokens"]
    for who, seen in {"Ana": [3, 2, 1], "Gala": [3, 2, 1], "Mora": [2, 1]}.items():
        assert await matches(await host.player(*tokens[who])) == seen
    await host.open_fixture("schema-1")
    assert await matches(await host.player("Ana")) == []
