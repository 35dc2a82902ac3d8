"""Seats change hands fairly, and someone who is there can always go on."""

import pytest

from tests.support.deals import FOUR, TWO
from tests.support.host import play, sync
from tests.support.places import in_line, names
from truco_server.cli import main
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.timer import RESULT_SECONDS


async def test_a_seat_is_given_in_one_step_each_and_from_the_next_deal(host, capsys):
    ana, beto = people = await host.playing(TWO, "3o 3c 3b / 2o 2c 2b")
    (gala,) = await in_line(host, ana, "Gala")
    assert await gala.refused("answer_offer", accept=True) == "no_offer"
    await beto.ok("offer_seat", name="gala")
    await gala.ok("answer_offer", accept=True)
    assert gala.table["seat_offers"] == [{"name": "Gala", "seat": 1, "accepted": True}]
    await play(people, "0 play 6o, 1 play 12c, 1 mazo")
    host.clock.advance(RESULT_SECONDS)
    await gala.until(lambda: gala.view["seat"] == 1)
    assert gala.view["cards"] == ["2o", "2c", "2b"] and gala.offers
    await ana.ok("concede")
    await beto.sync()
    assert (beto.update["watcher"], beto.table["undecided"]) == ("Beto", ["Ana", "Beto", "Gala"])
    (row,) = (await beto.ok("history"))["matches"]
    assert (row["names"], row["earlier"]) == (["Ana", "Gala"], [[], ["Beto"]])
    for client, seats in (beto, [1, None]), (gala, [None, 1]):
        deals = [(await client.ok("replay", match=1, deal=n))["replay"] for n in (1, 2)]
        assert [each["steps"][0]["view"]["seat"] for each in deals] == seats
    assert main(["history", "--data-dir", str(host.data_dir)]) == 0
    assert "Gala (earlier Beto) beat Ana" in capsys.readouterr().out
    await beto.ok("reveal", match=1)
    assert (beto.table["agreed"], beto.table["undecided"]) == (["Beto"], ["Ana", "Gala"])


async def test_an_offer_can_be_turned_down_taken_back_or_taken_at_once_between_matches(host):
    ana, _beto = await host.seated(2)
    (gala,) = await in_line(host, ana, "Gala")
    for ender, kind, fields in (gala, "answer_offer", {"accept": False}), (ana, "offer_seat", {}):
        await ana.ok("offer_seat", name="Gala")
        await ender.ok(kind, **fields)
        assert ender.table["seat_offers"] == []
    await ana.ok("offer_seat", name="Gala")
    await gala.ok("answer_offer", accept=True)
    assert (names(gala), gala.table["watchers"]) == (["Gala", "Beto"], ["Ana"])


async def test_a_given_seat_waits_for_a_taker_who_is_away(host):
    ana, _beto = await host.playing(TWO)
    (gala,) = await in_line(host, ana, "Gala")
    await ana.ok("offer_seat", name="Gala")
    await gala.ok("answer_offer", accept=True)
    await gala.drop()
    await ana.until(lambda: ana.table["away"] == ["Gala"])
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)
    await ana.ok("concede")
    await ana.ok("start")
    assert (names(ana), ana.table["owner"]) == (["Ana", "Beto"], 0)
    await gala.connect()
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await gala.until(lambda: gala.view["seat"] == 0)


async def test_a_losers_seat_is_the_lines_and_not_his_to_give(host):
    ana, beto = await host.playing(TWO, winners_stay=True)
    _, hugo = await in_line(host, ana, "Gala", "Hugo")
    await beto.ok("offer_seat", name="Hugo")
    await beto.ok("concede")
    assert (await hugo.send("answer_offer", accept=True))["reason"] == "due_to_the_line"
    assert (await beto.send("offer_seat", name="Hugo"))["reason"] == "due_to_the_line"
    await ana.ok("start")
    assert (names(ana), ana.table["seat_offers"]) == (["Ana", "Gala"], [])
    await hugo.sync()
    assert "offer_lapsed" in [each["kind"] for each in hugo.events("table_news")]


async def test_a_trick_stays_its_winners_when_a_bot_takes_his_seat(host):
    _ana, beto = people = await host.playing(TWO)
    await play(people, "0 play 6o, 1 play 12c")
    await beto.ok("stand_up")
    assert beto.table["seats"][1]["former"] == {"name": "Beto", "deal": 1, "cards": 1}


async def test_someone_in_line_who_is_away_is_passed_over(host):
    (ana,) = await host.seated(2, people=1, winners_stay=True)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    (beto,) = await in_line(host, ana, "Beto")
    await beto.drop()
    await ana.until(lambda: ana.table["away"] == ["Beto"])
    await ana.ok("concede")
    await ana.ok("start")
    assert (names(ana)[0], ana.table["owner"], ana.table["queue"]) == ("Ana", 0, ["Beto"])


async def test_the_controls_never_go_to_someone_who_is_away(host):
    ana, beto, _caro, _ = await host.playing(FOUR)
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    assert await ana.refused("hand_controls", seat=1) == "not_there"
    await ana.ok("leave")
    await beto.connect()
    assert beto.table["owner"] == 2


async def test_a_watcher_takes_over_a_table_that_its_players_have_left(host):
    ana, beto = await host.playing(TWO)
    (gala,) = await in_line(host, ana, "Gala")
    assert await gala.refused("take_controls") == "owner_active"
    await ana.ok("concede")
    for each in (ana, beto):
        await each.drop()
    await gala.until(lambda: not any(each["connected"] for each in gala.table["seats"]))
    assert await gala.refused("take_controls") == "owner_active"
    host.clock.advance(IDLE_SECONDS)
    await gala.ok("take_controls")
    assert (names(gala), gala.table["scorekeeper"]) == (["Ana", "Beto"], "Gala")


@pytest.mark.parametrize("is_over", [True, False])
async def test_a_free_seat_goes_to_the_line_first(host, is_over):
    ana, beto = await host.playing(TWO)
    gala, hugo = await in_line(host, ana, "Gala", "Hugo")
    if is_over:
        await beto.ok("concede")
    await ana.ok("remove", seat=1)
    table = ana.table["table"]
    for each in (await host.player("Inés"), hugo):
        assert await each.refused("join", table=table) == "table_full"
        assert await each.refused("claim", table=table, seat=1) == "table_full"
    if is_over:
        assert await ana.refused("add_bot", seat=1) == "table_full"
    await gala.ok("join", table=table)


async def test_who_came_in_mid_match_and_lost_goes_out_and_the_series_starts_afresh(host):
    ana, beto = await host.playing(TWO, winners_stay=True, best_of=3)
    await beto.ok("concede")
    await ana.ok("start")
    await ana.ok("remove", seat=1)
    caro = await host.player("Caro")
    await caro.ok("join", table=ana.table["table"])
    await in_line(host, ana, "Gala")
    await caro.ok("concede")
    assert (caro.table["series"], caro.table["next_up"]) == ([1, 0], [])
    await ana.ok("start")
    await ana.ok("remove", seat=1)
    await caro.ok("join", table=ana.table["table"])
    await caro.ok("concede")
    assert caro.table["next_up"] == ["Gala"]


async def test_a_request_for_a_bots_seat_ends_with_that_bot_and_can_be_withdrawn(host):
    ana, beto, caro, _ = await host.playing(FOUR)
    await beto.ok("leave")
    gala, hugo = [await host.player(name) for name in ("Gala", "Hugo")]
    for each in (gala, hugo):
        await each.ok("claim", table=ana.table["table"], seat=1)
    await ana.ok("answer_claim", seat=1, allow=True)
    await caro.ok("leave")
    await hugo.sync()
    assert hugo.table["claims"] == []
    await hugo.ok("claim", table=ana.table["table"], seat=2)
    await hugo.ok("withdraw_claim")
    assert (hugo.table["claims"], hugo.table["watchers"]) == ([], ["Hugo"])


async def test_the_new_phone_keeps_the_place_in_line_when_its_seat_goes_to_another(host):
    ana, beto = await host.playing(TWO, winners_stay=True)
    await in_line(host, ana, "Gala")
    await beto.ok("concede")
    await beto.drop()
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], seat=1)
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await ana.ok("start")
    await sync([phone])
    assert (phone.update["watcher"], phone.table["queue"], phone.table["away"]) == (
        "Beto",
        ["Beto"],
        [],
    )


async def test_the_last_hand_has_your_cards_after_a_change_of_device(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 mazo")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], code=(await beto.ok("seat_code"))["code"])
    first = (await phone.ok("replay", match=1))["replay"]["steps"][0]
    assert first["view"]["cards"] == ["12c", "5c", "4e"]


async def test_no_bot_has_the_name_of_someone_at_the_table(host):
    tito = await host.player("tito")
    table = (await tito.ok("create", players=4))["table"]
    await tito.ok("add_bot", seat=1)
    assert names(tito)[1] == "Bot Pepa"
    pepa = await host.player("Pepa Gómez")
    await pepa.ok("join", table=table)
    assert names(pepa)[1] == "Bot Lalo"
    lalo = await host.player("Lalo")
    await lalo.ok("claim", table=table, seat=1)
    assert (names(lalo)[1], lalo.table["claims"][0]["seat"]) == ("Bot Rita", 1)
