"""The bracket and the history never disagree, and a sheet counts once it is confirmed."""

import asyncio

import pytest

from tests.support.records import standings
from tests.support.sheets import write
from tests.support.tournament import gathering

TURNS_APART = range(0, 24, 3)


async def crossed(first, second, turns):
    """Sends the second that many turns of the event loop after the first."""
    sent = await first[0].post(**first[1])
    for _ in range(turns):
        await asyncio.sleep(0)
    return await asyncio.gather(first[0].reply(sent), second[0].send(**second[1]))


async def won_by(evening, fixture):
    """The names that the bracket has as the winners, and those that the history has."""
    state = await evening.state()
    winner = (await evening.fixture(fixture["fixture"]))["winner"]
    in_the_bracket = [name for e in state["teams"] if e["team"] == winner for name in e["names"]]
    matches = (await evening.organiser.ok("history"))["matches"]
    return in_the_bracket, [e["names"][e["winner"]] for e in matches if not e["annulled"]]


@pytest.mark.parametrize("turns", TURNS_APART)
async def test_a_result_entered_as_the_match_ends_leaves_one_winner(host, turns):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    first, _ = await evening.seat(fixture)
    result = {"tournament": evening.code, "fixture": 1, "winner": fixture["teams"][0]}
    entered = evening.organiser, {"type": "tournament_result", "score": [30, 2]} | result
    await crossed(entered, (first, {"type": "concede"}), turns)
    assert await won_by(evening, fixture) == ([first.name], [])


async def finished_sheet(host):
    """One player has switched to a real deck, sat down alone, and marked 30 to 0."""
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    alone, absent = await evening.players_of(fixture)
    await alone.ok("tournament_real_deck", tournament=evening.code, fixture=1)
    await alone.ok("join", table=fixture["table"])
    await alone.until(lambda: alone.table["phase"] == "playing")
    await write(alone, (0, 30))
    return evening, fixture, alone, absent


@pytest.mark.parametrize("turns", TURNS_APART)
async def test_of_a_confirmation_and_an_undo_that_cross_one_is_refused(host, turns):
    evening, fixture, alone, absent = await finished_sheet(host)
    confirm = absent, {"type": "tournament_confirm", "tournament": evening.code, "fixture": 1}
    replies = await crossed(confirm, (alone, {"type": "unmark", "seen": alone.version}), turns)
    assert sorted(each["type"] for each in replies) == ["error", "ok"]
    winners = [alone.name] if replies[0]["type"] == "ok" else []
    assert await won_by(evening, fixture) == (winners, winners)


@pytest.mark.parametrize(
    ("order", "fields", "counts"),
    [
        ("confirm", {"fixture": 1}, True),
        ("result", {"fixture": 1, "score": [30, 0]}, True),
        ("result", {"fixture": 1}, False),
        ("withdraw", {}, False),
        ("cancel", {}, False),
    ],
)
async def test_a_sheet_counts_only_once_it_is_confirmed(host, order, fields, counts):
    evening, fixture, alone, absent = await finished_sheet(host)
    await host.restart()
    await evening.reconnect()
    assert await standings(host) == {}
    await evening.order(order, winner=fixture["teams"][0], team=fixture["teams"][1], **fields)
    played = {name: row for name, row in (await standings(host)).items() if row[1]}
    assert played == ({alone.name: (1, 1), absent.name: (0, 1)} if counts else {})
    assert len((await alone.ok("history"))["matches"]) == 1


@pytest.mark.parametrize("is_blank", [False, True])
async def test_a_sheet_can_be_given_up_for_dealt_cards(host, is_blank):
    evening, fixture, alone, absent = await finished_sheet(host)
    switch = {"tournament": evening.code, "fixture": 1, "real_cards": False}
    assert await absent.refused("tournament_real_deck", **switch) == "match_running"
    await write(alone, *["unmark"] * is_blank)
    await (absent if is_blank else evening.organiser).ok("tournament_real_deck", **switch)
    (again,) = await evening.open_fixtures()
    assert again["table"] != fixture["table"] and not again["real_cards"]
    await evening.win(again, side=1)
    assert await won_by(evening, again) == ([absent.name], [absent.name])


async def test_a_sheet_that_the_last_release_left_unconfirmed_does_not_count_either(host):
    facts = await host.open_released("schema-9")
    assert facts["keeper"] not in await standings(host)


async def test_an_organisers_controls_follow_his_seat_only_by_his_own_word(host):
    evening = await gathering(host, 3, start=False, players=4)
    evening.people["Olga"] = olga = evening.organiser
    await evening.order("enter")
    await evening.order("start")
    (fixture,) = await evening.open_fixtures()
    players = await evening.seat(fixture)
    seat = players.index(olga)
    partner, twin = players[(seat + 2) % 4], await host.player("Olga")
    await olga.drop()
    await twin.ok("tournament_watch", tournament=evening.code)
    await twin.ok("claim", table=fixture["table"], seat=seat)
    await partner.until(lambda: [e["asked"] for e in partner.table["claims"]] == [[(seat + 2) % 4]])
    await partner.ok("answer_claim", seat=seat, allow=True)
    assert await evening.refusal("cancel", by=twin) == "not_owner"
    await (await olga.connect()).ok("claim", table=fixture["table"])
    await evening.state()
    assert (await evening.order("watch"))["you"]["team"] is not None
