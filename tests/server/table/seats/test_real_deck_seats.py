"""Who sits at a score sheet, who waits in its line, and who has its controls."""

from tests.support.places import names
from tests.support.records import standings
from tests.support.sheets import sheet, write
from truco_server.model.seats.ownership import IDLE_SECONDS


async def test_a_loser_who_is_named_after_the_end_goes_out_like_any_other(host):
    (ana,) = await sheet(host, winners_stay=True)
    await ana.ok("queue_guest", name="Caro")
    await write(ana, (0, 30))
    await ana.ok("seat_guest", seat=1, name="Beto")
    await write(ana, "unmark", (0, 30))
    assert ana.table["next_up"] == ["Caro"]


async def test_who_comes_back_between_matches_gets_his_seat_and_a_newcomer_no_result(host):
    (ana,) = await sheet(host, 4, best_of=3)
    table, dani, eli = ana.table["table"], await host.player("Dani"), await host.player("Eli")
    await dani.ok("join", table=table, seat=2)
    await write(ana, (0, 30))
    await dani.ok("leave")
    await dani.ok("join", table=table)
    assert (dani.view["seat"], dani.table["series"]) == (2, [1, 0])
    await eli.ok("join", table=table)
    phone = await host.player("Eli")
    await phone.ok("claim", table=table, code=(await eli.ok("seat_code"))["code"])
    assert (await ana.ok("history"))["matches"][0]["names"] == ["Ana", "", "Dani", ""]
    assert [each and each["sits_out"] for each in ana.table["seats"]] == [False, True, False, None]


async def test_names_given_or_corrected_after_the_end_count(host):
    (ana,) = await sheet(host, 4, best_of=3)
    await write(ana, (0, 30))
    for seat, name in enumerate(["Bteo", "Caro", "Dani"], 1):
        await ana.ok("seat_guest", seat=seat, name=name)
    assert await standings(host) == {"Ana": (1, 1), "Caro": (1, 1), "Bteo": (0, 1), "Dani": (0, 1)}
    await ana.ok("seat_guest", seat=1, name="Beto")
    await ana.ok("seat_guest", seat=0, name="Eli", corrects=True)
    assert (ana.table["phase"], ana.table["series"]) == ("finished", [1, 0])
    await ana.ok("seat_guest", seat=3, name="Fede")  # He plays the next.
    await host.restart()
    assert await standings(host) == {"Eli": (1, 1), "Caro": (1, 1), "Beto": (0, 1), "Dani": (0, 1)}


async def test_someone_from_the_line_gets_no_result_with_a_nameless_seat(host):
    (ana,) = await sheet(host)
    await ana.ok("queue_guest", name="Gala")
    await write(ana, (0, 30))
    await ana.ok("seat_guest", seat=1, name="Gala")
    assert await standings(host) == {}


async def test_a_latecomer_changes_sides_and_the_series_stays(host):
    (ana,) = await sheet(host, 4, best_of=3)
    await write(ana, (0, 30))
    await ana.ok("start")
    caro = await host.player("Caro")
    for seat in 1, 2:
        await caro.ok("join", table=ana.table["table"], seat=seat)
    assert (caro.view["seat"], caro.table["series"]) == (2, [1, 0])


async def test_the_line_takes_the_losers_seats_when_seats_have_no_names(host):
    (ana,) = await sheet(host, 4, winners_stay=True)
    for name in "Eli", "Fede", "Gala":
        await ana.ok("queue_guest", name=name)
    await write(ana, (0, 30))
    await ana.ok("start")
    assert [each and each["name"] for each in ana.table["seats"]] == ["Ana", "Eli", None, "Fede"]
    assert ana.table["tally"] == [0, 0]


async def test_the_sheet_outlives_its_last_name(host):
    (ana,) = await sheet(host)
    await write(ana, (0, 4))
    await ana.ok("seat_guest", seat=0, name="Caro")
    await ana.ok("remove", seat=0)
    await host.restart()
    await write(await ana.connect(), (0, 26))
    assert (ana.view["winner"], ana.table["scorekeeper"]) == (0, "Ana")
    assert await ana.refused("configure", real_cards=False) == "last_player"
    await ana.ok("leave")
    assert not host.lobby.tables


async def test_one_phone_keeps_the_score_from_the_line(host):
    (ana,) = await sheet(host, guests=["Beto"], winners_stay=True)
    await ana.ok("queue_guest", name="Caro")
    await write(ana, (1, 30))
    await ana.ok("start")
    assert (names(ana), ana.table["queue"], ana.table["scorekeeper"]) == (
        ["Caro", "Beto"],
        ["Ana"],
        "Ana",
    )
    await host.restart()
    await write(await ana.connect(), (0, 30))
    await ana.ok("start")
    assert (names(ana), ana.table["queue"], ana.table["scorekeeper"]) == (
        ["Caro", "Ana"],
        ["Beto"],
        "",
    )
    await ana.ok("queue_guest", name="beto", waiting=False)
    assert ana.table["queue"] == []


async def test_the_phone_that_keeps_the_score_goes_on_while_the_players_phones_sleep(host):
    ana, beto = await sheet(host, people=2, winners_stay=True)
    await ana.ok("queue_guest", name="Caro")
    await write(ana, (1, 30))
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await ana.ok("start")
    await write(ana, (0, 1))
    await ana.ok("seat_guest", seat=0, name="Dani")
    await write(ana, (0, 29))
    assert (names(ana), ana.table["scorekeeper"]) == (["Dani", "Beto"], "Ana")
    await beto.connect()
    await ana.ok("remove", seat=0)
    await ana.ok("configure", real_cards=False)
    assert (ana.table["scorekeeper"], ana.table["owner"]) == ("", 1)


async def test_the_last_phone_awake_keeps_the_score_when_the_line_takes_its_seat(host):
    ana, beto = await sheet(host, people=2, winners_stay=True)
    await ana.ok("queue_guest", name="Caro")
    await ana.drop()
    await beto.until(lambda: beto.table["owner"] == 1)
    await write(beto, (0, 30))
    await beto.ok("start")
    await write(beto, (0, 1))
    await write(await ana.connect(), (0, 1))
    assert (names(ana), ana.table["scorekeeper"]) == (["Ana", "Caro"], "Beto")
    assert "lost_controls" in [each["kind"] for each in ana.events("table_news")]


async def test_the_sheet_outlives_a_scorekeeper_who_is_put_out_while_away(host):
    ana, beto = await sheet(host, people=2, pin="1234")
    await ana.ok("seat_guest", seat=0, name="Caro")
    await ana.drop()
    await beto.until(lambda: not beto.table["scorekeeper"])
    await beto.ok("put_out", name="Ana")
    assert len((await (await host.player("Dani")).ok("tables"))["tables"]) == 1
    await host.restart()
    await write(await beto.connect(), (1, 2))
    assert beto.view["score"] == [0, 2]


async def test_a_watcher_takes_over_a_sheet_with_no_names_whose_keeper_has_gone(host):
    (ana,) = await sheet(host)
    await ana.ok("seat_guest", seat=0, name="Caro")
    await ana.ok("remove", seat=0)
    beto = await host.player("Beto")
    await beto.ok("watch", table=ana.table["table"])
    assert await beto.refused("take_controls") == "owner_active"
    await ana.drop()
    await beto.until(lambda: beto.table["watchers"] == ["Beto"])
    host.clock.advance(IDLE_SECONDS)
    await beto.ok("take_controls")
    await write(beto, (0, 1))


async def test_whoever_keeps_the_score_need_not_play(host):
    (ana,) = await sheet(host, guests=["Beto"], pin="1234")
    await ana.ok("seat_guest", seat=0, name="Caro")
    phone = await host.player("Beto")
    (listed,) = (await phone.ok("tables"))["tables"]
    assert (listed["scorekeeper"], [each["name"] for each in listed["seats"]]) == ("Ana", ["", ""])
    await phone.ok("claim", table=listed["table"], seat=1, pin="1234")
    assert await phone.refused("mark", seen=phone.version, team=1, points=1) == "not_seated"
    await ana.ok("answer_claim", seat=1, allow=True)
    await write(phone, (1, 1))
    await phone.ok("leave")
    await write(ana, (1, 29))
    assert await standings(host, ana) == {"Beto": (1, 1), "Caro": (0, 1)}
    await ana.ok("leave")
    assert not host.lobby.tables
