"""The lessons, at a real table."""

from random import Random

import pytest

from truco_server.model.games.lesson import lessons

every_lesson = pytest.mark.parametrize("number", range(1, len(lessons()) + 1))


async def play_it(ana, choose):
    """Returns each text that was shown while she was awaited."""
    texts = []
    while True:
        await ana.until(lambda: ana.update["teaching"]["over"] or ana.view["awaited"] == 0)
        teaching = ana.update["teaching"]
        if teaching["over"]:
            return texts
        texts.append(teaching.get("text"))
        await ana.play(choose(teaching), ana.version)


def as_taught(teaching):
    return f"{teaching['move']['action']} {teaching['move'].get('card', '')}".strip()


@every_lesson
async def test_each_goes_as_written_and_is_won(fast_host, number):
    ana = await fast_host.player()
    await ana.ok("learn", lesson=number)
    texts = await play_it(ana, as_taught)
    assert not ana.update["teaching"]["strayed"] and ana.view["hands"][0]["winner"] == 0
    assert all(set(text) == {"es", "en"} for text in texts)
    assert len({text["es"] for text in texts}) == len(texts)


async def test_a_partner_gives_no_advice_against_the_lesson(host):
    ana = await host.player()
    await ana.ok("learn", lesson=6)
    await ana.play("play 4c")
    for _ in range(60):
        host.clock.advance(0.5)
        await host.lobby.services.tasks.finish()
        await ana.sync()
    assert (ana.view["call"]["action"], ana.events("advised")) == ("truco", [])


@every_lesson
async def test_each_takes_any_legal_move_and_counts_for_nothing(fast_host, number, caplog):
    ana, rng = await fast_host.player(), Random(number)
    for _ in range(12):
        await ana.ok("learn", lesson=number)
        await play_it(ana, lambda _: rng.choice(ana.offers))
        teaching = ana.update["teaching"]
        assert ana.view["deal"] == 1 and ("text" in teaching) != teaching["strayed"]
    await ana.ok("learn")
    await ana.ok("concede")
    past = await ana.ok("history")
    assert (past["matches"], past["standings"], caplog.text) == ([], [], "")


async def test_it_is_private_outlives_a_restart_and_can_be_left(host):
    ana, beto = await host.player(), await host.player("Beto")
    table = (await ana.ok("learn", lesson=3))["table"]
    await ana.play("play 3o")
    assert (await beto.ok("tables"))["tables"] == []
    assert await beto.refused("watch", table=table) == "no_such_table"
    assert await ana.refused("learn", lesson=99) == "bad_request"
    before = ana.update["teaching"]
    await host.restart()
    ana = await host.player("Ana", ana.token)
    assert ana.update["teaching"] == before
    await ana.ok("leave")
    await ana.ok("create", players=2)
    assert await ana.refused("learn") == "already_at_table"


@every_lesson
async def test_a_hint_is_the_move_that_the_lesson_asks_for(fast_host, number):
    ana = await fast_host.player()
    await ana.ok("learn", lesson=number)
    assert ana.update["teaching"]["shows_ranking"] == (number == 1)
    while not ana.update["teaching"]["over"]:
        if move := ana.update["teaching"].get("move"):
            assert (await ana.ok("hint"))["hint"] == move | {"grounds": "lesson"}
            await ana.play(as_taught(ana.update["teaching"]))
        await ana.until(lambda: ana.update["teaching"]["over"] or ana.view["awaited"] == 0)
