"""A table of three. Caro is the first gallo, and Ana the second."""

from tests.support.deals import FIRST, SECOND
from tests.support.host import play, settle, sync
from tests.support.places import names
from tests.support.sheets import sheet, write
from truco_server.cli import main


async def test_talk_stays_within_the_pair_of_its_hand(host):
    ana, beto, caro = people = await host.playing(FIRST, SECOND)
    await beto.ok("signal", signal="kiss")
    await beto.ok("phrase", phrase="fold")
    await beto.ok("chat", to="team", text="first", deal=1)
    assert await caro.refused("chat", to="team", text="alone") == "no_team_talk"
    assert await caro.refused("signal", signal="wink") == "no_team_talk"
    await play(people, "2 discard 4e, 0 mazo")
    assert await beto.refused("chat", to="team", text="between") == "no_team_talk"
    host.clock.advance(10)
    await caro.until(lambda: caro.view["deal"] == 2)
    assert await beto.refused("chat", to="team", text="late", deal=1) == "stale"
    await beto.ok("chat", to="team", text="second", deal=2)
    await sync(people)
    heard = [[line["text"] for line in each.received("chat")] for each in people]
    assert heard == [["first"], ["first", "second"], ["second"]]
    assert not any(
        each["view"]["signals"] or each["view"]["talk"] for each in caro.received("update")
    )
    assert (len(ana.events("signalled")), ana.view["team_chat"]) == (1, False)


async def test_a_second_tap_discards_no_second_card_and_throws_none(host):
    *_, caro = await host.playing(FIRST)
    seen = caro.version
    await caro.play("discard 4e", seen)
    for move in "discard 10c", "play 10c":
        assert (await caro.act(move, seen))["code"] == "stale"


async def test_the_clock_discards_the_worst_card_and_a_restart_keeps_that(host):
    ana, _, caro = await host.playing(FIRST, clock=15)
    host.clock.advance(15)
    await settle(ana)
    await host.restart()
    await (await caro.connect()).sync()
    assert (caro.view["cards"], caro.view["awaited"]) == (["1e", "3b", "10c"], 0)
    assert ana.events("discarded") == [{"type": "discarded", "seat": 2, "by_clock": True}]


async def test_the_discard_is_shown_only_once_all_three_turn_the_cards_up(host, capsys):
    ana, *_ = people = await host.playing(FIRST)
    await play(people, "2 discard 4e, 0 play 4b, 1 falta_envido, 2 quiero")
    for each in people:
        await ana.ok("replay", match=1)
        assert "'4e'" not in str(ana.messages)
        await each.ok("reveal", match=1)
    replay = (await ana.ok("replay", match=1))["replay"]
    assert (replay["discarded"], replay["cards"][2]) == ("4e", ["1e", "3b", "10c"])
    main(["export", "1", "--data-dir", str(host.data_dir), "--lang", "en"])
    assert f"score 0 0 0\nmano 0\n\ndeal {FIRST}\n2 discard 4e\n" in capsys.readouterr().out


async def test_each_has_his_own_result_and_two_rivals(host):
    ana, *_ = people = await host.playing(FIRST)
    for _ in range(5):
        await people[2].ok("concede")
        await ana.ok("start")
    winner, loser = [(await ana.ok("person", name=each))["person"] for each in ("Ana", "Beto")]
    assert (winner["won"], loser["won"], winner["partners"], len(loser["rivals"])) == (5, 0, [], 2)
    assert winner["rating"] > 1000 > loser["rating"]
    assert (ana.table["tally"], (await ana.ok("head_to_head"))["wins"]) == ([5, 0, 0],) * 2


async def test_a_series_goes_on_until_one_has_won_enough_and_the_lowest_goes_out(host):
    (ana,) = await sheet(host, 3, guests=["Beto", "Caro"], best_of=3, winners_stay=True)
    await ana.ok("queue_guest", name="Dani")
    rounds = []
    for winner in 0, 1, 2, 0:
        rounds.append(ana.table["round"])
        await write(ana, (1, 9), (2, 4), (winner, 30))
        series = ana.table["series"]
        await ana.ok("start")
    assert (rounds, series) == (["partido", "revancha", "tercero", "bueno"], [2, 1, 1])
    assert (names(ana), ana.table["series"]) == (["Ana", "Beto", "Dani"], [0, 0, 0])


async def test_the_sheet_marks_a_pair_at_once_and_takes_it_back_whole(host):
    (ana,) = await sheet(host, 3)
    await write(ana, (0, 28), (2, 28))
    await ana.ok("mark", seen=ana.version, team=0, partner=2, points=2)
    assert (ana.view["score"], ana.view["winner"]) == ([30, 0, 30], 2)
    await host.restart()
    await write(await ana.connect(), "unmark")
    assert (ana.view["score"], ana.view["winner"]) == ([28, 0, 28], None)


async def test_two_teams_have_no_third_column_and_no_pair_and_tournaments_no_gallo(host):
    (ana,) = await sheet(host, 4)
    for fields in {"team": 2}, {"team": 0, "partner": 1}:
        assert await ana.refused("mark", seen=ana.version, points=1, **fields) == "bad_request"
    assert await ana.refused("tournament_create", format="league", players=3) == "bad_request"


async def test_a_hint_and_the_review_speak_of_the_discard(host):
    *_, caro = people = await host.playing(FIRST, hints=True)
    hint = (await caro.ok("hint"))["hint"]
    assert (hint["action"], hint["card"], hint["grounds"]) == (
        "discard",
        "10c",
        "discard_for_tanto",
    )
    await play(people, "2 discard 1e, 0 play 4b")
    await caro.ok("concede")
    (moment,) = (await caro.ok("review", match=1, deal=1))["review"]["moments"]
    assert (moment["made"], moment["better"]) == ({"action": "discard", "card": "1e"}, hint)


async def test_the_lobby_can_change_to_three_and_back(host):
    ana, _ = await host.seated(4, people=2)
    await ana.ok("configure", players=3)
    await ana.ok("shuffle", even=True)
    assert (ana.table["teams"], ana.table["tally"]) == ([0, 1, 2], [0, 0, 0])
    await ana.ok("configure", players=2)
    assert (ana.table["teams"], ana.table["series"]) == ([0, 1], [0, 0])
