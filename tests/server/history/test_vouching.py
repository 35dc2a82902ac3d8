"""A friend with a new phone gets their private results back, on another's word."""

import pytest

from tests.server.history.test_people import match
from tests.support.deals import TWO


@pytest.fixture
async def next_week(host):
    """Ana, and Beto on a new phone. She has also played with Caro."""
    host.guides = True
    ana, beto = await host.playing(TWO, pin="1234")
    await beto.ok("concede")
    await beto.ok("leave")
    caro = await host.player("Caro")
    await caro.ok("join", table=ana.table["table"], pin="1234")
    await ana.ok("start")
    await caro.ok("concede")
    await ana.ok("leave")
    table = (await ana.ok("create", players=4))["table"]
    phone = await host.player("beto")
    await phone.ok("join", table=table)
    await ana.until(lambda: ana.actions("allow"))
    return ana, phone


async def numbers(client):
    return [each["match"] for each in (await client.ok("history"))["matches"]]


async def test_a_yes_shows_their_own_results_and_no_hidden_card(host, next_week):
    ana, phone = next_week
    assert await numbers(phone) == [] and not phone.actions("allow")
    await ana.ok(**ana.actions("allow")[0]["command"])
    assert await numbers(phone) == [1] and phone.received("people_changed")
    steps = (await phone.ok("replay", match=1))["replay"]["steps"]
    assert all(each["view"]["seat"] is None and not each["view"]["cards"] for each in steps)
    assert await phone.refused("replay", match=2) == "no_such_match"
    assert await phone.refused("review", match=1) != "internal"
    assert await phone.refused("reveal", match=1) == "not_seated"
    await host.restart()
    assert await numbers(await phone.connect()) == [1]


async def test_it_is_asked_once(host, next_week):
    ana, phone = next_week
    await ana.ok(**ana.actions("refuse")[0]["command"])
    assert not ana.actions("allow") and await numbers(phone) == []
    await host.restart()
    for each in next_week:
        await each.connect()
    assert "allow" not in [each["name"] for each in (await ana.ok("actions"))["actions"]]


async def test_a_stranger_is_not_asked_and_has_nothing_to_show(host, next_week):
    ana, phone = next_week
    zoe = await host.player("Zoe")
    assert await zoe.refused("vouch", name="Beto") == "not_at_table"
    await zoe.ok("join", table=ana.table["table"])
    assert "allow" not in [each["name"] for each in (await zoe.ok("actions"))["actions"]]
    await zoe.ok("vouch", name="Beto")
    await phone.ok("vouch", name="Beto")
    assert await numbers(phone) == []
    assert await ana.refused("vouch", name="Caro") == "no_such_person"
    assert await zoe.refused("vouch", name="Beto", host_key="guess") == "not_owner"


async def test_nobody_is_asked_about_public_matches(host):
    ana, beto = await match(host, "Ana", "Beto")
    await beto.ok("leave")
    await (await host.player("Beto")).ok("join", table=ana.table["table"])
    assert "allow" not in [each["name"] for each in (await ana.ok("actions"))["actions"]]
