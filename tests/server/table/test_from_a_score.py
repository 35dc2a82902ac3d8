"""A match that starts from a score: as given, after a change of deck, or from another host."""

import pytest

from tests.support.deals import TWO
from tests.support.host import play, sync
from tests.support.records import standings

KEY = "0123456789abcdef:7:BCDF"


@pytest.mark.parametrize("real_cards", [False, True])
async def test_it_starts_there_and_survives_a_restart(host, real_cards):
    ana, _ = await host.seated(2, real_cards=real_cards)
    await ana.ok("start", score=[29, 14])
    await host.restart()
    await ana.connect()
    assert ana.view["score"] == [29, 14]
    await ana.ok("concede")
    assert (await ana.ok("replay", match=1))["replay"]["steps"][0]["view"]["score"] == [29, 14]
    await ana.ok("start")
    assert ana.view["score"] == [0, 0]


@pytest.mark.parametrize("score", [[], [1], [1, 2, 3], [30, 0], [-1, 0], [1.5, 0], [True, 0]])
async def test_a_score_that_cannot_be_is_refused(host, score):
    ana, _ = await host.seated(2)
    assert await ana.refused("start", score=score) == "bad_request"
    assert ana.table["phase"] == "lobby"


async def test_from_screens_to_a_real_deck_and_back_counts_once(host):
    host.guides = True
    host.dealer.stack(TWO)
    ana, beto = players = await host.seated(2, clock=60)
    await ana.ok("start", score=[5, 3])
    await sync(players)
    await play(players, "0 envido, 1 no_quiero")
    assert "5 to 3" in ana.actions("switch_deck")[0]["question"]["en"]
    assert await beto.refused("switch_deck") == "not_owner"
    await ana.ok("switch_deck")
    assert ana.actions("start")[0]["label"]["en"] == "Go on from 5 to 3"
    await beto.sync()
    assert beto.guide["tally"]["en"] == "The match stands at 3 to 5"
    assert await ana.refused("shuffle") == "match_running"
    await ana.ok("start")
    await ana.ok("mark", seen=ana.version, team=1, points=4)
    await ana.ok("switch_deck")
    await host.restart()
    await ana.connect()
    await ana.ok("start")
    assert ana.view["score"] == [5, 7] and len(ana.view["cards"]) == 3
    await ana.ok("concede")
    assert await standings(host) == {"Beto": (1, 1), "Ana": (0, 1)}


async def test_someone_with_no_device_is_awaited_in_the_same_seat(host):
    (ana,) = await host.seated(4, people=1, real_cards=True)
    for seat, name in enumerate(["Beto", "Caro", "Dani"], 1):
        await ana.ok("seat_guest", seat=seat, name=name)
    await ana.ok("start", score=[1, 2])
    await ana.ok("switch_deck")
    assert ana.table["expected"] == ["Beto", "Caro", "Dani"]
    assert (await (await host.player("dani")).ok("join", table=ana.table["table"]))["seat"] == 3


async def test_a_resumed_table_has_its_bots_its_mano_and_its_series(host):
    seats = [
        {"name": "Ana"},
        {"name": "Bot Tito", "bot": "hard"},
        {"name": "Caro"},
        {"name": "Eva"},
    ]
    resume = {"continues": KEY, "score": [9, 12], "seats": seats, "mano": 2, "series": [1, 0]}
    caro = await host.player("Caro")
    for wrong in {"mano": 4}, {"series": [2, 0]}, {"seats": seats[:2]}, {"continues": "x"}:
        assert (
            await caro.refused("create", players=4, best_of=3, resume=resume | wrong)
            == "bad_request"
        )
    table = (await caro.ok("create", players=4, best_of=3, pin="1234", resume=resume))["table"]
    eva = await host.player("Eva")
    assert (await eva.ok("tables"))["tables"][0]["continues"] == KEY
    assert (await eva.ok("join", table=table, pin="1234"))["seat"] == 3
    await (await host.player("Ana")).ok("join", table=table, pin="1234")
    await caro.ok("start")
    assert (caro.view["score"], caro.view["mano"], caro.table["series"]) == ([9, 12], 2, [1, 0])
    assert caro.table["seats"][1]["bot"] == "hard"
