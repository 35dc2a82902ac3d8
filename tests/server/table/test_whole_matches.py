import asyncio
from random import Random

import pytest


@pytest.mark.parametrize("flor", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
async def test_people_play_a_whole_match(fast_host, players, flor):
    people = await fast_host.playing(players=players, flor=flor)
    await asyncio.gather(*(each.play_to_the_end(Random(n)) for n, each in enumerate(people)))

    view = people[0].view
    assert view["score"][view["winner"]] == 30
    assert all(each.view["score"] == view["score"] and not each.offers for each in people)
    scored, teams = people[-1].events("scored"), range(len(view["score"]))
    assert [sum(e["points"] for e in scored if e["team"] == t) for t in teams] == view["score"]
    assert any(deal["pica_pica"] for deal in people[0].events("dealt")) == (players == 6)
    versions = sorted({update["version"] for update in people[0].received("update")})
    assert versions == list(range(len(versions)))


@pytest.mark.parametrize(
    ("players", "level"), [(2, "hard"), (3, "hard"), (4, "easy"), (6, "normal")]
)
async def test_one_person_plays_a_whole_match_with_bots(fast_host, players, level, caplog):
    (ana,) = await fast_host.seated(players, people=1, flor=True)
    for seat in range(1, players):
        await ana.ok("add_bot", seat=seat, level=level)
    await ana.ok("start")
    await ana.play_to_the_end(Random(1))

    assert max(ana.view["score"]) == 30
    assert {event["seat"] for event in ana.events("played")} == set(range(players))
    assert not caplog.records
