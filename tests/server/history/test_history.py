import asyncio
import json
from random import Random

from tests.support.deals import FOUR, TWO
from tests.support.host import play
from truco_server.cli import main
from truco_server.records.referee import referee
from truco_server.table.timer import RESULT_SECONDS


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
    await beto.play("truco")
    await ana.ok("remove", seat=1)
    caro = await host.player("Caro")
    await caro.ok("join", table=ana.table["table"])
    await next_deal(ana)
    await ana.ok("concede")
    namesake = await host.player("Ana")
    for client, seats in ((beto, [1, 1, None]), (caro, [None, None, 1]), (namesake, [None] * 3)):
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


async def test_a_concession_is_a_line_of_the_record(host, tmp_path, capsys):
    people = await host.playing(FOUR)
    await play(people, "0 play 4o, 1 truco")
    await people[3].ok("concede")
    file = tmp_path / "conceded.truco"
    assert main(["export", "--data-dir", str(host.data_dir), "-o", str(file)]) == 0
    assert file.read_text("utf-8").endswith("1 truco\n3 concede\n")
    assert main(["check", "--json", str(file)]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["score"], verdict["winner"], verdict["offers"]) == ([0, 0], 0, [[]] * 4)


async def test_a_leaver_keeps_his_name_on_what_he_played_and_the_result_counts(host):
    ana, beto = people = await host.playing(TWO, TWO)
    await play(people, "0 play 7o, 1 play 5c")
    await beto.ok("leave")
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await ana.until(lambda: ana.view["deal"] == 2)
    await ana.ok("concede")
    await host.restart()
    await ana.connect()

    history = await ana.ok("history")
    assert history["matches"][0]["names"] == ["Ana", "Beto"]
    standings = [(each["name"], each["played"], each["won"]) for each in history["standings"]]
    assert standings == [("Beto", 1, 1), ("Ana", 1, 0)]
    first, second = await replayed(ana), await replayed(ana, 2)
    names = [step.get("names", first["names"])[1] for step in first["steps"]]
    assert (names, second["names"]) == (["Beto", "Beto", "Beto", "Bot Tito"], ["Ana", "Bot Tito"])


async def test_a_result_counts_once_for_someone_who_changed_devices(host):
    ana, _ = await host.playing(TWO)
    await ana.ok("remove", seat=1)
    phone = await host.player("Beto")
    await phone.ok("join", table=ana.table["table"])
    await phone.ok("concede")
    standings = (await ana.ok("history"))["standings"]
    assert standings[1] == {"name": "Beto", "played": 1, "won": 0}
