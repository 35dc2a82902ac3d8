"""The line, the series, and the owner's say over who is at the table."""

import asyncio

import pytest

from tests.support.deals import FOUR, TWO
from tests.support.host import sync
from tests.support.places import in_line, names


async def test_winners_stay_and_those_who_have_sat_longest_go_first(host):
    ana, beto, _, dani = await host.playing(FOUR, winners_stay=True)
    (gala,) = await in_line(host, ana, "Gala")
    await beto.ok("concede")
    assert beto.table["next_up"] == ["Gala"]
    await ana.ok("start")
    assert (names(ana), ana.table["queue"]) == (["Ana", "Gala", "Caro", "Dani"], ["Beto"])
    assert ana.table["tally"] == [0, 0]
    await gala.ok("concede")
    await dani.drop()
    await host.restart()
    await beto.connect()
    await (await ana.connect()).ok("start")
    assert (names(ana), ana.table["queue"]) == (["Ana", "Gala", "Caro", "Beto"], ["Dani"])
    await dani.connect()
    await dani.until(lambda: dani.events("table_news")[-1]["kind"] == "lost_turn")
    assert dani.view["cards"] == []


async def test_bots_go_out_before_people_and_a_beaten_owner_hands_on(host):
    ana, beto, caro, _ = await host.playing(FOUR, winners_stay=True)
    await caro.ok("stand_up")
    assert (caro.view["seat"], names(caro)[2]) == (None, "Bot Tito")
    await caro.ok("queue")
    await ana.ok("concede")
    await ana.ok("start")
    assert names(ana) == ["Ana", "Beto", "Caro", "Dani"]
    await in_line(host, ana, "Gala", "Hugo", "Inés")
    await ana.ok("concede")
    await ana.ok("start")
    await beto.sync()
    assert names(beto) == ["Gala", "Beto", "Hugo", "Dani"]
    assert beto.table["queue"] == ["Inés", "Ana", "Caro"]
    assert beto.table["seats"][beto.table["owner"]]


async def test_a_series_names_its_matches_and_nobody_rotates_until_it_ends(host):
    ana, beto = await host.playing(TWO, best_of=3, winners_stay=True)
    await in_line(host, ana, "Gala")
    told = []
    for loser in (ana, beto, beto):
        await ana.sync()
        told.append((ana.table["round"], ana.table["series"], names(ana)))
        await loser.ok("concede")
        last = loser.table
        await ana.ok("start")
    rounds = [("partido", [0, 0]), ("revancha", [0, 1]), ("bueno", [1, 1])]
    assert told == [(*each, ["Ana", "Beto"]) for each in rounds]
    assert (last["series_winner"], last["series"]) == (0, [2, 1])
    assert (ana.table["round"], names(ana)) == ("partido", ["Ana", "Gala"])


async def test_the_tally_belongs_to_the_teams_that_earned_it(host):
    ana, beto = await host.playing(TWO)
    table = ana.table["table"]
    await beto.ok("concede")
    await ana.ok("remove", seat=1)
    gala = await host.player("Gala")
    await gala.ok("join", table=table)
    assert gala.table["tally"] == [0, 0]
    await gala.ok("leave")
    await (await host.player("Beto")).ok("join", table=table)
    await ana.ok("start")
    assert ana.table["tally"] == [1, 0]


async def test_the_last_person_cannot_stand_up(host):
    (ana,) = await host.seated(2, people=1)
    assert await ana.refused("stand_up") == "last_player"


@pytest.mark.parametrize("name", ["Beto", "Gala"])
async def test_who_is_put_out_stays_out_until_let_in(host, name):
    ana, beto = await host.playing(TWO)
    table = ana.table["table"]
    (gala,) = await in_line(host, ana, "Gala")
    out = beto if name == "Beto" else gala
    await ana.ok("put_out", name=name)
    await out.sync()
    assert out.received("left")[0]["cause"] == "put_out"
    renamed, other_device = await host.player("Zoe", out.token), await host.player(name)
    for each in (renamed, other_device):
        assert await each.refused("watch", table=table) == "put_out"
    await ana.ok("let_in", name=name)
    await other_device.ok("watch", table=table)
    assert await ana.refused("put_out", name="Ana") == "own_seat"


async def test_a_pin_set_in_mid_match_binds_a_watcher(host):
    ana, _ = await host.playing(TWO)
    table, gala = ana.table["table"], await host.player("Gala")
    await gala.ok("watch", table=table)
    assert await ana.refused("configure", pin="1234", target=15) == "match_running"
    await ana.ok("configure", pin="1234")
    assert ana.table["phase"] == "playing"
    await ana.ok("remove", seat=1)
    assert await gala.refused("queue") == "wrong_pin"
    for command in ("join", "claim"):
        assert await gala.refused(command, table=table, seat=1) == "wrong_pin"
    await gala.ok("join", table=table, pin="1234")


async def test_the_controls_are_handed_over_or_taken_from_an_idle_owner(host):
    ana, beto, caro, _ = await host.seated(4)
    await ana.ok("hand_controls", seat=1)
    host.clock.advance(59)
    assert await caro.refused("take_controls") == "owner_active"
    await beto.ok("ping")
    host.clock.advance(2)
    await caro.ok("take_controls")
    await caro.drop()
    await ana.until(lambda: ana.table["owner"] == 0 and not ana.table["seats"][2]["connected"])
    await ana.ok("hand_controls", seat=3)
    await caro.connect()
    await caro.until(lambda: caro.events("table_news")[-1]["kind"] == "lost_controls")
    assert caro.table["owner"] == 3


async def test_fewer_seats_keep_partners_together_and_drop_bots(host):
    (ana,) = await host.seated(6, people=1)
    for name, seat in (("Beto", 4), ("Caro", 5), ("Dani", 3)):
        await (await host.player(name)).ok("join", table=ana.table["table"], seat=seat)
    await ana.ok("add_bot", seat=2)
    await ana.ok("configure", players=4)
    assert names(ana) == ["Ana", "Caro", "Beto", "Dani"]


async def test_history_goes_by_the_end_and_sums_up_the_night(host):
    long_ago = await host.playing(TWO)
    await long_ago[0].ok("concede")
    host.clock.advance(7 * 3600)
    first, second = await host.playing(FOUR), await host.playing(TWO)
    await second[1].ok("concede")
    host.clock.advance(60)
    await first[2].ok("concede")
    await sync(first)
    reply = await first[0].ok("history")
    listed = [(each["match"], each["conceded_by"]) for each in reply["matches"]]
    assert (listed, reply["more"]) == ([(2, "Caro"), (3, "Beto"), (1, "Ana")], False)
    older = await first[0].ok("history", before=2)
    assert [each["match"] for each in older["matches"]] == [3, 1]
    night = {kind: [tuple(r.values()) for r in rows] for kind, rows in reply["night"].items()}
    assert night["people"] == [("Dani", 1, 1), ("Ana", 2, 1), ("Beto", 2, 1), ("Caro", 1, 0)]
    assert night["partnerships"] == [("Beto + Dani", 1, 1), ("Ana + Caro", 1, 0)]


async def test_tables_with_room_are_listed_first(host):
    full, roomy = await host.seated(2), await host.seated(4, people=1)
    listed = (await full[0].ok("tables"))["tables"]
    assert [each["table"] for each in listed] == [roomy[0].table["table"], full[0].table["table"]]


async def test_a_stand_in_asked_for_as_he_returns_does_not_take_over_later(host, monkeypatch):
    ana, beto = await host.playing(TWO)
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    journal, asked, back = host.lobby.services.journal, asyncio.Event(), asyncio.Event()
    commit = journal.commit

    async def slowly(*arguments):
        asked.set()
        await back.wait()
        await commit(*arguments)

    monkeypatch.setattr(journal, "commit", slowly)
    order = await ana.post("stand_in", seat=1)
    await asked.wait()
    await beto.connect()
    back.set()
    assert (await ana.reply(order))["type"] == "ok"
    await host.lobby.tables[ana.table["table"]].settled()
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    assert not ana.table["seats"][1]["stand_in"]
