"""Questions and advice between partners, and how long what they say stays in view."""

import pytest

from tests.support.deals import FOUR, TWO
from tests.support.host import play, sync


def talk(person):
    return [
        each.get("phrase") or each.get("advice") or each["type"] for each in person.view["talk"]
    ]


def fits(person, command):
    topic = person.view.get(command)
    return topic and (topic["call"], topic["opens"], topic["advice"])


async def test_a_question_and_its_answer_reach_the_team_alone_and_bind_nobody(host):
    ana, beto, caro, dani = people = await host.playing(FOUR)
    await play(people, "1 truco")
    await ana.ok("consult")
    await caro.ok("advise", advice="decline")
    await sync(people)
    about = {"call": "truco", "opens": False}
    assert caro.events("consulted") == [{"type": "consulted", "seat": 0, **about}]
    assert ana.events("advised") == [{"type": "advised", "seat": 2, "advice": "decline", **about}]
    assert beto.events("consulted") == dani.events("advised") == talk(beto) == []
    await play(people, "0 quiero")
    assert talk(caro) == []


async def test_each_seat_is_told_what_fits(host):
    ana, beto, caro, dani = people = await host.playing(FOUR)
    assert fits(ana, "consult") == ("truco", True, ["accept", "decline"])
    await play(people, "0 play 4o, 1 play 7c")
    assert (fits(caro, "consult")[:2], fits(ana, "advise")) == (("envido", True), None)
    await caro.ok("consult")
    await sync(people)
    assert fits(ana, "advise") == ("envido", True, ["accept", "decline"])
    await play(people, "2 envido")
    assert fits(dani, "consult") == fits(beto, "advise")
    assert fits(beto, "advise") == ("envido", False, ["accept", "decline", "raise"])
    assert not any(fits(ana, command) for command in ("consult", "advise"))
    await play(people, "3 falta_envido")
    assert fits(ana, "advise") == ("falta_envido", False, ["accept", "decline"])


async def test_advice_meant_for_one_call_does_not_land_on_the_next(host):
    ana, _, caro, _ = people = await host.playing(FOUR)
    await play(people, "1 truco")
    seen = caro.version
    await play(people, "0 retruco, 1 vale_cuatro")
    assert await caro.refused("advise", advice="accept", seen=seen) == "stale"
    await play(people, "0 quiero")
    assert await ana.refused("consult") == "illegal"


async def test_talk_stays_for_as_long_as_it_matters_even_for_one_who_returns(host):
    ana, _, caro, _ = people = await host.playing(FOUR)
    await ana.ok("phrase", phrase="my_tanto", tanto=20)
    await ana.ok("phrase", phrase="my_tanto", tanto=31)
    for phrase in "play_high", "come_to_me", "dont_call":
        await caro.ok("phrase", phrase=phrase)
    await play(people, "0 play 4o, 1 play 7c, 2 envido")
    await caro.connect()
    assert talk(caro) == ["my_tanto", "come_to_me", "dont_call"]
    assert caro.view["talk"][0]["tanto"] == 31
    await play(people, "3 no_quiero")
    assert talk(ana) == ["come_to_me", "dont_call"]
    await play(people, f"2 {caro.offers[0]}")
    await play(people, f"3 {people[3].offers[0]}")
    assert talk(ana) == ["dont_call"]
    await play(people, "0 truco")
    assert talk(ana) == []


async def test_advice_on_a_truco_outlasts_the_envido_that_comes_first(host):
    ana, _, caro, _ = people = await host.playing(FOUR)
    await play(people, "1 truco")
    await caro.ok("advise", advice="raise")
    await play(people, "0 envido, 3 no_quiero")
    assert talk(ana) == ["raise"]


@pytest.mark.parametrize("command", ["consult", "ask_cards"])
async def test_there_is_nobody_to_ask_in_one_against_one(host, command):
    ana, _ = await host.playing(TWO)
    assert (await ana.refused(command), fits(ana, "consult")) == ("no_team_talk", None)


async def test_a_verse_is_for_a_flor_sung_or_not_and_everyone_hears_it(host):
    ana, beto = people = await host.playing("7o 6o 4o / 12c 5c 1e", flor=True)
    assert await beto.refused("recite") == "illegal"
    await ana.ok("recite")
    await play(people, "0 flor")
    await ana.ok("recite")
    await beto.sync()
    assert [each["seat"] for each in beto.events("recited")] == [0, 0]
