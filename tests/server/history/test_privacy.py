"""A PIN keeps a table, and all that was played at it, from strangers."""

import json

import pytest

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.sheets import sheet, write
from truco_protocol.guesses import ADDRESS_GUESSES, LONGEST_WAIT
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
    tokens = (await host.open_released("schema-4"))["tokens"]
    for who, seen in {"Ana": [3, 2, 1], "Gala": [3, 2, 1], "Mora": [2, 1]}.items():
        assert await matches(await host.player(*tokens[who])) == seen
    await host.open_released("schema-1")
    assert await matches(await host.player("Ana")) == []


async def test_wrong_pins_outlast_the_tables_time_in_memory_and_new_tokens(host, locked):
    table = locked[0].table["table"]
    for each in locked:
        await each.drop()
    await eventually(lambda: not host.lobby.tables)
    answers = []
    for guess in [*range(ADDRESS_GUESSES + 5), 1234]:
        guesser = await host.player("Hugo")
        answers.append(await guesser.refused("watch", table=table, pin=f"{guess:04}"))
        await eventually(lambda: not host.lobby.tables)
    assert answers == ["wrong_pin"] * ADDRESS_GUESSES + ["pin_wait"] * 6
    host.clock.advance(LONGEST_WAIT)
    await guesser.ok("watch", table=table, pin="1234")


async def test_one_guests_typos_keep_nobody_else_at_that_address_waiting(host, locked):
    clumsy, entry = await host.player("Hugo"), {"table": locked[0].table["table"]}
    for _ in range(10 * ADDRESS_GUESSES):
        host.clock.advance(10)
        last = await clumsy.refused("watch", **entry, pin="4321")
    assert "pin_wait" in (last, await clumsy.refused("watch", **entry, pin="4321"))
    gala = await host.player("Gala")
    assert await gala.refused("watch", **entry, pin="1243") == "wrong_pin"
    await gala.ok("watch", **entry, pin="1234")


@pytest.mark.parametrize(("before", "after"), [("1234", ""), ("", "1234")])
async def test_a_finished_sheet_stays_as_private_as_it_was_played(host, before, after):
    (ana,) = await sheet(host, guests=["Beto"], pin=before)
    await write(ana, (0, 30))
    await ana.ok("configure", pin=after)
    gala = await host.player("Gala")
    assert await matches(gala) == ([] if before else [1])
    if before:
        await gala.ok("watch", table=ana.table["table"])
        assert (gala.view["score"], gala.view["sheet"]["marks"]) == ([0, 0], [])
        assert await gala.refused("replay", match=1) == "no_such_match"
