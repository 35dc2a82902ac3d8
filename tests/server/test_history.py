import asyncio
from random import Random

from tests.support.deals import TWO
from tests.support.host import play
from truco_server.cli import main
from truco_server.records.referee import referee
from truco_server.table.pacer import RESULT_SECONDS


async def replayed(client, deal=1):
    return (await client.ok("replay", match=1, deal=deal))["replay"]


async def test_history_lists_matches_and_standings_across_restarts(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 falta_envido, 1 quiero")
    await ana.ok("start")
    await beto.ok("concede")
    await ana.ok("start")
    await host.restart()
    guest = await host.player("Gala")
    history = await guest.ok("history")
    results = [(m["match"], m["score"], m["winner"], m["conceded"]) for m in history["matches"]]
    assert results == [(2, [0, 0], 0, True), (1, [30, 0], 0, False)]
    standings = [(each["name"], each["played"], each["won"]) for each in history["standings"]]
    assert standings == [("Ana", 2, 2), ("Beto", 2, 0)]
    assert [each["match"] for each in (await guest.ok("history", before=2))["matches"]] == [1]
    assert await guest.refused("replay", match=3) == "no_such_match"
    assert await guest.refused("replay", match=1, deal=2) == "no_such_match"


async def test_a_replay_is_exactly_what_that_seat_saw(fast_host):
    people = await fast_host.playing(players=6, flor=True)
    await asyncio.gather(*(each.play_to_the_end(Random(4)) for each in people))
    caro = people[2]
    live = [each["view"] for each in caro.received("update") if each["version"]]
    await caro.ok("leave")
    deals = [await replayed(caro, deal) for deal in range(1, live[-1]["deal"] + 1)]
    assert [step["view"] for deal in deals for step in deal["steps"]] == live


async def test_a_seat_that_changed_hands_replays_for_each_only_his_own_deals(host):
    ana, beto = people = await host.playing(TWO, TWO, TWO)

    async def next_deal(folder):
        deal = ana.view["deal"]
        await folder.play("mazo")
        host.clock.advance(RESULT_SECONDS)
        await ana.until(lambda: ana.view["deal"] > deal)

    await next_deal(people[0])
    await ana.ok("remove", seat=1)
    caro = await host.player("Caro")
    await caro.ok("join", table=ana.table["table"])
    await next_deal(caro)
    await ana.ok("concede")
    namesake = await host.player("Ana")
    for client, seats in ((beto, [1, 1, None]), (caro, [None, 1, 1]), (namesake, [None] * 3)):
        deals = [await replayed(client, deal) for deal in (1, 2, 3)]
        assert [deal["steps"][0]["view"]["seat"] for deal in deals] == seats


async def test_export_writes_a_record_that_check_accepts(fast_host, tmp_path, capsys):
    fast_host.dealer.mano = 3
    people = await fast_host.playing(players=6, flor=True)
    data = ["--data-dir", str(fast_host.data_dir)]
    assert main(["export", "1", *data]) == 1
    assert "no such finished match" in capsys.readouterr().err

    await asyncio.gather(*(each.play_to_the_end(Random(2)) for each in people))
    file = tmp_path / "final.truco"
    assert main([*data, "export", "-o", str(file)]) == 0
    assert main(["check", str(file)]) == 0
    assert list(referee(file.read_text("utf-8")).match.score) == people[0].view["score"]
    assert main([*data, "export", "-o", str(file)]) == 1  # It overwrites nothing.
    assert main([*data, "history"]) == 0
    assert "Ana, Caro, Eli" in capsys.readouterr().out
