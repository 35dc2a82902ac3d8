"""The lobby of a table, and the owner's controls."""

import asyncio

import pytest

from tests.support.deals import TWO
from tests.support.host import play, sync


def names(client):
    return [seat and seat["name"] for seat in client.table["seats"]]


async def test_a_new_table_is_listed_with_its_settings_and_seats(host):
    (ana,) = await host.seated(4, people=1, target=15, flor=True)
    (listed,) = (await (await host.player("Beto")).ok("tables"))["tables"]
    assert listed == ana.table
    assert (listed["players"], listed["target"], listed["flor"], listed["owner"]) == (
        4,
        15,
        True,
        0,
    )
    assert names(ana) == ["Ana", None, None, None]
    assert (ana.view["seat"], ana.view["deal"], ana.view["cards"], ana.offers) == (0, 0, [], [])


async def test_players_choose_and_change_seats(host):
    (ana,) = await host.seated(4, people=1)
    table = ana.table["table"]
    beto = await host.player("Beto")
    assert (await beto.ok("join", table=table.lower(), seat=2))["seat"] == 2
    assert await ana.refused("join", table=table, seat=2) == "seat_taken"
    assert await ana.refused("join", table=table, seat=-1) == "no_such_seat"
    await ana.ok("join", table=table, seat=3)
    assert names(ana) == [None, None, "Beto", "Ana"]
    assert (ana.view["seat"], ana.table["owner"], ana.version) == (3, 3, 0)


async def test_one_of_several_who_rush_for_the_last_seat_gets_it(host):
    (ana,) = await host.seated(2, people=1)
    others = [await host.player(name) for name in ("Beto", "Caro", "Dani")]
    replies = await asyncio.gather(
        *(each.send("join", table=ana.table["table"]) for each in others)
    )
    assert sorted(reply.get("code", "ok") for reply in replies) == [
        "ok",
        "table_full",
        "table_full",
    ]


async def test_refusals_of_a_join(host):
    (ana,) = await host.seated(2, people=1)
    table = ana.table["table"]
    twin = await host.player("\u0410NA")
    assert await twin.refused("join", table=table) == "name_taken"
    assert await twin.refused("watch", table=table) == "name_taken"
    assert await twin.refused("join", table="nope") == "no_such_table"
    await twin.ok("create", players=2)
    assert await twin.refused("join", table=table) == "already_at_table"
    assert await twin.refused("create", players=2) == "already_at_table"


@pytest.mark.parametrize(
    "command", ["start", "add_bot", "remove", "stand_in", "shuffle", "configure"]
)
async def test_only_the_owner_has_the_controls(host, command):
    _, beto = await host.seated(4, people=2)
    assert await beto.refused(command, seat=0) == "not_owner"


async def test_a_match_starts_once_and_with_every_seat_taken(host):
    (ana,) = await host.seated(2, people=1)
    assert await ana.refused("start") == "seats_free"
    await ana.ok("add_bot", seat=1, level="hard")
    await ana.ok("start")
    assert (ana.view["deal"], len(ana.view["cards"]), ana.table["phase"]) == (1, 3, "playing")
    for command in ("start", "shuffle", "configure"):
        assert await ana.refused(command) == "match_running"


async def test_a_bot_takes_a_name_that_nobody_has(host):
    person = await host.player("bot tito")
    await person.ok("create", players=2)
    await person.ok("add_bot", seat=1)
    assert names(person) == ["bot tito", "Bot Pepa"]


async def test_teams_are_drawn_at_random(host):
    people = await host.seated(6)
    before = names(people[0])
    await people[0].ok("shuffle")
    await sync(people)
    assert before != names(people[0]) and sorted(before) == sorted(names(people[0]))
    assert all(names(each)[each.view["seat"]] == each.name for each in people)
    assert people[0].table["owner"] == people[0].view["seat"]


async def test_a_smaller_table_keeps_its_people_before_its_bots(host):
    ana, beto, caro = await host.seated(4, people=3)
    assert await ana.refused("configure", players=2) == "too_many_players"
    await ana.ok("remove", seat=1)
    await beto.sync()
    assert beto.received("left")[0]["why"] == "removed"
    await ana.ok("add_bot", seat=1)
    await ana.ok("configure", players=2, target=15)
    await caro.sync()
    assert (names(caro), caro.table["target"], caro.view["seat"]) == (["Ana", "Caro"], 15, 1)


async def test_the_table_passes_on_when_its_owner_leaves_and_closes_with_the_last(host):
    ana, beto = await host.seated(2)
    watcher = await host.player("Gala")
    await watcher.ok("watch", table=ana.table["table"])
    await ana.ok("leave")
    await beto.ok("add_bot", seat=0)
    await beto.ok("leave")
    assert (await watcher.ok("tables"))["tables"] == []
    assert watcher.received("left")[0]["why"] == "closed"
    assert await ana.refused("leave") == "not_at_table"


async def test_a_bot_plays_on_for_someone_who_leaves_in_mid_match(fast_host):
    ana, beto = await fast_host.playing(TWO)
    await ana.ok("leave")
    await beto.until(lambda: beto.version > 1)
    assert beto.table["seats"][0]["bot"] == "normal"


async def test_conceding_and_the_revancha_keep_a_tally(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 falta_envido, 1 quiero")
    assert (ana.table["phase"], ana.table["tally"]) == ("finished", [1, 0])
    assert await beto.refused("concede") == "no_match"
    version = ana.version
    await ana.ok("start")
    assert (ana.view["score"], ana.view["deal"], ana.version) == ([0, 0], 1, version + 1)
    await ana.ok("concede")
    assert (ana.view["winner"], ana.offers, ana.table["tally"]) == (1, [], [1, 1])


async def test_a_watcher_takes_a_free_seat_between_matches_without_its_old_cards(host):
    ana, beto = await host.playing(TWO)
    watcher = await host.player("Gala")
    await watcher.ok("watch", table=ana.table["table"])
    assert (watcher.view["seat"], watcher.view["cards"], watcher.offers) == (None, [], [])
    assert (await watcher.act("truco"))["code"] == "not_seated"
    await beto.ok("concede")
    await beto.ok("leave")
    await watcher.ok("join", table=ana.table["table"])
    assert (watcher.view["seat"], watcher.table["phase"], watcher.table["watchers"]) == (
        1,
        "lobby",
        [],
    )
    assert "'12c'" not in str(watcher.messages)


async def test_iara_and_lara_share_a_table_and_neither_is_taken_for_the_other(host):
    iara, lara, forger = [await host.player(name) for name in ("Iara", "Lara", "1ara")]
    table = (await iara.ok("create", players=2))["table"]
    await lara.ok("claim", table=table, seat=0)
    assert not lara.table["claims"][0]["own"]
    await lara.ok("join", table=table)
    refusal = await forger.send("claim", table=table, seat=0)
    assert refusal["code"] == "name_taken" and "seat" not in refusal


async def test_a_pin_guards_joining_and_watching_and_guesses_are_slowed(host):
    (ana,) = await host.seated(2, people=1, pin="4321")
    table = ana.table["table"]
    beto = await host.player("Beto")
    assert ana.table["locked"]
    assert await beto.refused("watch", table=table) == "wrong_pin"
    for guess in ("0000", "0001", "0002"):
        assert await beto.refused("join", table=table, pin=guess) == "wrong_pin"
    await beto.connect()
    assert await beto.refused("join", table=table, pin="4321") == "pin_wait"
    host.clock.advance(2)
    assert await beto.refused("join", table=table, pin="0003") == "wrong_pin"
    host.clock.advance(2)
    assert await beto.refused("join", table=table, pin="4321") == "pin_wait"
    host.clock.advance(2)
    await beto.ok("join", table=table, pin="4321")
