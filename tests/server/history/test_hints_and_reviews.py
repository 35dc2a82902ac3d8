"""Hints and reviews."""

from random import Random

import pytest

from tests.support.host import play
from tests.support.twin_deals import run, twin_deals
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.records.lines import format_entry

TWO = "7o 6o 4b / 12c 5c 1e"
FAIR = "3c 12o 5b / 2b 11e 6o"


async def reviewed(person):
    first = (await person.ok("review", match=1))["review"]
    later = [await person.ok("review", match=1, deal=n) for n in range(2, first["deals"] + 1)]
    return [first, *(each["review"] for each in later)]


def moments_of(deals):
    return sorted((m for deal in deals for m in deal["moments"]), key=lambda m: -m["cost"])


async def test_a_hint_is_for_the_awaited_seat_at_a_table_that_has_them(host):
    ana, _ = await host.playing(TWO)
    assert await ana.refused("hint") == "no_hints"
    ana, beto = people = await host.playing(TWO, hints=True)
    assert beto.table["hints"] and await beto.refused("hint") == "illegal"
    await play(people, "0 play 4b, 1 falta_envido")
    hint = {"action": "quiero", "grounds": "tanto_good", "percent": 100}
    assert [(await ana.ok("hint"))["hint"] for _ in range(2)] == [hint, hint]


@pytest.mark.parametrize(
    ("cards", "moves", "card", "grounds"),
    [
        ("3e 4c 5b / 12o 6c 10e", "0 play 3e", "6c", "cannot_win"),
        ("4e 4c 5b / 1e 1b 6c", "0 play 4e", "6c", "cheapest_winner"),
        (
            "4c 5b 6o / 3e 4e 5e / 12o 6c 4o / 1e 7o 5c",
            "0 play 4c, 1 play 3e, 2 play 12o",
            "5c",
            "trick_won",
        ),
    ],
)
async def test_a_hints_reason_is_the_fact_of_the_position(host, cards, moves, card, grounds):
    people = await host.playing(cards, hints=True)
    await play(people, f"0 truco, 1 retruco, 0 vale_cuatro, 1 quiero, {moves}")
    hint = (await people[-1].ok("hint"))["hint"]
    assert hint == {"action": "play", "card": card, "grounds": grounds}


async def coached(new_host, deal, moves, seat):
    host = await new_host()
    people = await host.playing(format_entry(deal).removeprefix("deal "), flor=True, hints=True)
    told = []
    for move in moves:
        told.append((await people[seat].send("hint")).get("hint"))
        await play(people, format_entry(move))
    await people[0].send("concede")
    return told, await reviewed(people[seat])


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("seed", range(3))
async def test_neither_depends_on_hidden_cards(new_host, players, seed):
    rng, settings = Random(seed), HouseRules(players, flor=True)
    while True:
        start, seat, deal, twin, moves = twin_deals(settings, rng)
        hand = run(start, deal, moves)[-1][0].live_hand
        plays = sum(each.seat == seat and each.move.action != "truco" for each in moves)
        if start == rules.new_match(settings) and plays > 1 and not (hand and hand.to_show):
            break
    hints, review = await coached(new_host, deal, moves, seat)
    assert any(hints) and (hints, review) == await coached(new_host, twin, moves, seat)


@pytest.mark.parametrize(
    ("cards", "moves", "made", "grounds"),
    [
        (TWO, "0 play 4b, 1 envido, 0 no_quiero", "no_quiero", "tanto_good"),
        ("1e 1b 4c / 3c 5o 6b", "1 truco, 0 no_quiero", "no_quiero", "cards_good"),
        ("1e 1b 4c / 3c 5o 6b", "0 mazo", "mazo", "keep_best"),
    ],
)
async def test_a_planted_blunder_tops_the_review(host, cards, moves, made, grounds):
    ana, beto = people = await host.playing(cards)
    await play(people, moves)
    await beto.ok("concede")
    worst = moments_of(await reviewed(ana))[0]
    assert (worst["made"]["action"], worst["better"]["grounds"]) == (made, grounds)
    assert worst["step"] == moves.count(",")


async def test_so_does_the_best_card_wasted_on_a_won_trick(host):
    people = await host.playing("4c 5b 6o / 3e 4e 5e / 12o 6c 4o / 1e 7b 5c")
    await play(people, "0 play 4c, 1 play 3e, 2 play 12o, 3 play 1e")
    await people[0].ok("concede")
    (deal,) = await reviewed(people[3])
    better = {"action": "play", "card": "5c", "grounds": "trick_won"}
    assert (moments_of([deal])[0]["better"], deal["without_talk"]) == (better, True)


async def test_a_right_call_that_loses_is_unlucky(host):
    ana, beto = people = await host.playing("7o 4o 4b / 7c 6c 12e")
    await play(people, "0 envido, 1 quiero")
    await beto.ok("concede")
    (moment,) = moments_of(await reviewed(ana))
    assert (moment["made"]["action"], moment.get("better")) == ("envido", None)


async def test_a_small_bluff_is_no_mistake_even_when_it_is_caught(host):
    _, beto = people = await host.playing("7o 6o 4b / 4c 5e 12b")
    await play(people, "0 play 4b, 1 envido, 0 quiero")
    await beto.ok("concede")
    assert moments_of(await reviewed(beto)) == []


async def test_the_chart_follows_the_score_and_a_review_is_for_those_who_played(host):
    ana, beto = people = await host.playing(FAIR, FAIR)
    await play(people, "0 play 3c, 1 mazo")
    assert await ana.refused("review", match=1) == "no_such_match"
    host.clock.advance(5)
    await ana.until(lambda: ana.view["deal"] == 2)
    await ana.ok("concede")
    (up, lost), (down, won) = [[d["chance"] for d in await reviewed(each)] for each in people]
    assert up > 0.5 and up + down == pytest.approx(1) and (lost, won) == (0, 1)
    assert await (await host.player("Gala")).refused("review", match=1) == "not_seated"
    assert await beto.refused("review", match=1, deal=3) == "no_such_match"


@pytest.mark.parametrize("players", [2, 6])
async def test_a_match_played_by_the_hints_has_few_marks(fast_host, players):
    (ana,) = await fast_host.seated(players, people=1, hints=True)
    for seat in range(1, players):
        await ana.ok("add_bot", seat=seat)
    await ana.ok("start")
    while True:
        await ana.until(lambda: ana.view["winner"] is not None or ana.view["awaited"] == 0)
        if ana.view["winner"] is not None:
            break
        seen = ana.version
        if hint := (await ana.send("hint")).get("hint"):
            await ana.act(f"{hint['action']} {hint.get('card', '')}".strip(), seen)
    assert len([each for each in moments_of(await reviewed(ana)) if each.get("better")]) <= 2


async def test_the_review_of_a_mazo_names_what_was_thrown_away(host):
    ana, _ = await host.playing("7e 4e 7o / 12c 5b 4o")
    await ana.play("mazo")
    await ana.ok("concede")
    (moment,) = (await ana.ok("review", match=1))["review"]["moments"]
    assert (moment["cards"], moment["tanto"]) == (["7e", "4e", "7o"], 31)


@pytest.mark.parametrize(("last", "certain"), [("1e", True), ("1b", False), ("3e", False)])
async def test_a_hint_says_100_percent_only_of_a_hand_that_can_not_lose(host, last, certain):
    ana, _ = people = await host.playing(f"4o 2c {last} / 5b 4c 6o", hints=True)
    await play(people, "0 play 4o, 1 play 5b, 1 play 4c, 0 play 2c, 1 truco")
    assert ((await ana.ok("hint"))["hint"]["percent"] == 100) == certain
