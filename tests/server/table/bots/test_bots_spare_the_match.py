"""With a silent or absent person on its side, no match is lost on a bet that a bot could avoid."""

import asyncio
from random import Random

import pytest

from tests.support.bot_scene import LEVELS
from tests.support.host import NAMES
from truco_server.rules import new_match

TARGET = 10
MATCHES = 30
TRUCOS = ("truco", "retruco", "vale_cuatro")
PAID_FOR = {"tricks": "truco", "envido": "envido", "contraflor": "flor"}


def contest_of(call):
    return "truco" if call in TRUCOS else "envido" if "envido" in call else "flor"


def bet_that_lost_the_match(updates, bots):
    """Read from what a rival saw. The rivals are team 1."""
    bets, before = {}, None
    for update in updates:
        for event in update["events"]:
            if event["type"] in ("dealt", "duel_started"):
                bets = {}
            elif event["type"] == "said" and event["seat"] in bots:
                bets |= bet_made(event["action"], before, update["view"])
            elif event["type"] == "scored" and update["view"]["winner"] == event["team"] == 1:
                paid = bets.get(PAID_FOR.get(event["reason"]))
                if paid and paid["if_not"] < TARGET - before["score"][1] <= paid["stake"]:
                    return paid
        before = update["view"]
    return None


def bet_made(action, before, after):
    call = before["call"]["action"] if action == "quiero" else action
    stakes = before["stakes"] if action == "quiero" else after["stakes"]
    if action in ("no_quiero", "achico", "flor", "mazo") or not stakes:
        return {}
    contest = contest_of(call)
    if contest == "truco":
        return {contest: {"if_not": before["hands"][-1]["worth"], "stake": TRUCOS.index(call) + 2}}
    is_answer = before["call"] and contest_of(before["call"]["action"]) == contest
    if_not = (before["stakes"] or {"declined": 4})["declined"] if is_answer else 0
    return {contest: {"if_not": if_not, "stake": stakes["accepted"]}}


async def play_out(player, choose):
    while player.view["winner"] is None:
        await player.until(
            lambda: (
                player.view["winner"] is not None or player.view["awaited"] == player.view["seat"]
            )
        )
        if player.view["winner"] is None:
            await player.act(choose(player.offers), player.version)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("players", "ana_is"), [(4, "silent"), (4, "away"), (2, "away")])
async def test_a_bot_never_bets_a_persons_match(new_host, level, players, ana_is, monkeypatch):
    host, rng = await new_host(pace=0, seed=players), Random(players)

    def near_its_end(rules, mano, _score):
        return new_match(rules, mano, score=(rng.randint(6, 9), rng.choice([6, 7, 8, 8])))

    monkeypatch.setattr("truco_server.model.new_game.new_match", near_its_end)
    ana, *rivals = people = [await host.player(name) for name in NAMES[: players // 2 + 1]]
    table = (await rivals[0].ok("create", players=players, target=TARGET, flor=True))["table"]
    for seat, each in [*zip(range(1, players, 2), rivals, strict=True), (0, ana)]:
        await each.ok("join", table=table, seat=seat)
    bots = set(range(0 if ana_is == "away" else 2, players, 2))
    for seat in bots - {0}:
        await rivals[0].ok("add_bot", seat=seat, level=level)
    if ana_is == "away":
        await people.pop(0).drop()
        await rivals[0].until(lambda: not rivals[0].table["seats"][0]["connected"])

    def meekly(offers):
        calm = ("flor", "play", "no_quiero", "achico")
        return next(each for kind in calm for each in offers if each.split()[0] == kind)

    def boldly(offers):
        weights = {"mazo": 0, "no_quiero": 0.01, "falta_envido": 0.05, "truco": 20, "envido": 5}
        return rng.choices(offers, [weights.get(each, 1) for each in offers])[0]

    lost = 0
    for match in range(1, MATCHES + 1):
        await rivals[0].ok("start")
        if ana_is == "away":
            await rivals[0].send("stand_in", seat=0, level=level)
        for each in people:
            await each.sync()
        await asyncio.gather(*(play_out(e, meekly if e is ana else boldly) for e in people))
        updates = [each for each in rivals[0].received("update") if each["table"]["match"] == match]
        assert bet_that_lost_the_match(updates, bots) is None
        lost += rivals[0].view["winner"]
    assert lost
