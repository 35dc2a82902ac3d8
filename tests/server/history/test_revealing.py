"""A replay turns the cards up once all of its match's people agree, and not before."""

import pytest

from tests.support.host import play, sync
from truco_server.model.games.bluffs import bluff_that_worked
from truco_server.model.games.cards import CardGame
from truco_server.records.lines import parse_entry
from truco_server.records.referee import referee

WEAK_MANO = "4o 5c 6b / 7c 6c 1e"


async def replay(person):
    return (await person.ok("replay", match=1))["replay"]


async def test_it_takes_everyone_and_outlives_a_restart(host):
    ana, beto = people = await host.playing(WEAK_MANO)
    gala = await host.player("Gala")
    await play(people, "0 envido, 1 no_quiero")
    assert await ana.refused("reveal", match=1) == "no_such_match"
    assert not (await replay(ana))["may_reveal"]
    await beto.ok("concede")
    assert await gala.refused("reveal", match=1) == "not_seated"
    for _ in range(2):
        await ana.ok("reveal", match=1)
    await sync(people)
    assert [each["kind"] for each in beto.events("table_news")] == ["agreed_to_reveal"]
    for person in ana, beto, gala:
        told = await replay(person)
        assert (told["undecided"], told["may_reveal"]) == (["Beto"], person is beto)
        assert "cards" not in told and told["bluffs"] == []

    await host.restart()
    beto, gala = await host.player("Beto", beto.token), await host.player("Gala")
    await beto.ok("reveal", match=1)
    told = await replay(gala)
    assert told["cards"] == [["4o", "5c", "6b"], ["7c", "6c", "1e"]]
    assert told["bluffs"] == [{"deal": 1, "step": 2, "name": "Ana", "call": "envido"}]


async def test_someone_who_left_early_has_a_say_too(host):
    ana, beto = await host.playing(WEAK_MANO)
    await beto.ok("leave")
    await ana.ok("concede")
    await ana.ok("reveal", match=1)
    assert (await replay(ana))["undecided"] == ["Beto"]


@pytest.mark.parametrize(
    ("cards", "moves", "bluff"),
    [
        (WEAK_MANO, "0 truco, 1 no_quiero", ("truco", 0)),
        (WEAK_MANO, "0 truco, 1 mazo", ("truco", 0)),
        (WEAK_MANO, "0 truco, 1 retruco, 0 no_quiero", None),
        (WEAK_MANO, "0 truco, 1 retruco, 0 vale_cuatro, 1 no_quiero", ("vale_cuatro", 0)),
        (WEAK_MANO, "0 envido, 1 real_envido, 0 no_quiero", None),
        (WEAK_MANO, "0 envido, 1 quiero", None),
        ("7o 6o 4b / 7c 6c 1e", "0 play 4b, 1 envido, 0 no_quiero", ("envido", 1)),  # A tie.
        ("1e 4c 4b / 3c 3b 5e", "0 play 1e, 1 play 5e, 0 truco, 1 no_quiero", ("truco", 0)),
        ("4o 5c 6b / 7c 2c 3b / 1e 1b 4e / 3e 11b 4c", "0 truco, 1 no_quiero", None),
    ],
)
def test_a_bluff_is_a_declined_call_that_would_have_lost(cards, moves, bluff):
    start = CardGame.before_the_deal(referee(f"players {cards.count('/') + 1}").match)
    *_, game = start.replay(map(parse_entry, [f"deal {cards}", *moves.split(", ")]))
    found = bluff_that_worked(game)
    assert (found and (found.action, found.seat)) == bluff
