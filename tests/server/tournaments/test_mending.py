"""Replacements, withdrawals and corrections that cross a match in play."""

import pytest

from tests.support.client import eventually
from tests.support.records import standings
from tests.support.sheets import write
from tests.support.tournament import gathering
from truco_server.tournaments.runner import SERIES_PAUSE_SECONDS


async def next_of_the_series(host, evening, client):
    match = client.table["match"]
    await evening.state()
    host.clock.advance(SERIES_PAUSE_SECONDS)
    if client.table["real_cards"]:
        await client.ok("start")
    await client.until(lambda: client.table["match"] != match)


async def test_bots_alone_at_a_table_play_on_after_a_restart_once_someone_is_back(host):
    evening = await gathering(host, 0, start=False)
    for _ in range(2):
        await evening.order("add", names=[], bot="easy")
    await evening.order("start")
    await evening.state()
    await host.restart()
    (table,) = host.lobby.tables.values()
    version = table.game.version
    await evening.reconnect()
    await evening.state()
    await eventually(lambda: host.clock.advance(1) or table.game.version > version + 1)


async def test_a_replacement_with_no_device_brings_a_real_deck_or_else_a_bot(host):
    evening = await gathering(host, 4)
    begun, waiting = await evening.open_fixtures()
    player, rival = await evening.seat(begun)
    await evening.order("replace", name=player.name, by="Abuelo")
    await evening.order("replace", name=waiting["players"][0], by="Abuela")
    assert [each["real_cards"] for each in await evening.open_fixtures()] == [False, True]
    await rival.sync()
    assert rival.table["seats"][0]["bot"] and rival.table["expected"] == []


async def test_the_organisers_own_name_in_a_list_is_the_organiser(host):
    evening = await gathering(host, 1, start=False)
    await evening.order("add", names=["olga"])
    await evening.order("start")
    (fixture,) = await evening.open_fixtures()
    assert not fixture["real_cards"]
    await evening.organiser.ok("join", table=fixture["table"])


@pytest.mark.parametrize("is_overturned", [False, True])
async def test_a_sheets_series_counts_whole_for_who_left_or_not_at_all(host, is_overturned):
    evening = await gathering(host, 2, real_cards=True, best_of=3)
    (fixture,) = await evening.open_fixtures()
    loser, winner = await evening.seat(fixture)
    await write(loser, (1, 30))
    await winner.ok("leave")
    await next_of_the_series(host, evening, loser)
    await write(loser, (1, 30))
    await evening.order("confirm", fixture=1)
    if is_overturned:
        await evening.order("result", fixture=1, winner=fixture["teams"][0], score=[2, 0])
    counted = {loser.name: (0, 0)} if is_overturned else {winner.name: (2, 2), loser.name: (0, 2)}
    assert await standings(host) == counted


async def test_a_finished_sheet_stands_when_its_losers_go_home_without_confirming(host):
    evening = await gathering(host, 3, format="league", real_cards=True)
    (fixture,) = await evening.open_fixtures()
    marker, _ = await evening.seat(fixture)
    await write(marker, (1, 12), (0, 30))
    await evening.order("withdraw", team=fixture["teams"][1])
    assert (await evening.fixture(fixture["fixture"]))["score"] == [30, 12]


async def test_a_champion_whose_results_were_only_entered_has_a_page(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    await evening.order("result", fixture=1, winner=fixture["teams"][0], score=[30, 12])
    champion, other = fixture["players"]
    person = (await evening.organiser.ok("person", name=champion))["person"]
    assert (len(person["titles"]), person["played"]) == (1, 0)
    assert await standings(host) == {champion: (0, 0)}
    assert await evening.organiser.refused("person", name=other) == "no_such_person"


async def test_the_organiser_sees_from_afar_whom_he_has_put_out(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    player, _ = await evening.seat(fixture)
    await evening.organiser.ok("put_out", table=fixture["table"], name=player.name)
    assert (await evening.state())["live"][0]["barred"] == [player.name]


async def test_a_late_team_cannot_undo_what_followed_a_walkover(host):
    evening = await gathering(host, 6)
    for each in await evening.open_fixtures():
        await evening.win(each)
    played, other = await evening.open_fixtures()
    await evening.win(played)
    assert (await evening.state())["has_room"]
    await evening.order("withdraw", team=other["teams"][1])
    assert not (await evening.state())["has_room"]
    assert await evening.refusal("add", names=["Yago"]) == "no_room"


async def test_a_team_that_played_all_that_it_could_keeps_its_results_when_it_goes(host):
    evening = await gathering(host, 4, format="league")
    await evening.order("withdraw", team=4)
    for each in (await evening.state())["fixtures"]:
        if sorted(each["teams"]) in ([1, 2], [1, 3]):
            await evening.order("result", fixture=each["fixture"], winner=1)
    await evening.order("withdraw", team=1)
    first = (await evening.state())["standings"][0]
    assert (first["team"], first["won"]) == (1, 2)


async def test_an_entered_bot_sits_down_again(host):
    evening = await gathering(host, 1, start=False)
    await evening.order("add", names=[], bot="easy")
    await evening.order("start")
    (fixture,) = await evening.open_fixtures()
    (player,) = await evening.seat(fixture)
    await evening.organiser.ok("remove", table=fixture["table"], seat=1 - player.view["seat"])
    await evening.state()
    await player.sync()
    assert None not in player.table["seats"]


@pytest.mark.parametrize(("score", "counts"), [([0, 2], False), ([1, 2], True)])
async def test_an_entered_series_annuls_a_match_that_it_contradicts(host, score, counts):
    evening = await gathering(host, 2, real_cards=True, best_of=3)
    (fixture,) = await evening.open_fixtures()
    marker, _ = await evening.seat(fixture)
    await write(marker, (0, 30))
    await next_of_the_series(host, evening, marker)
    await evening.order("result", fixture=1, winner=fixture["teams"][1], score=score)
    matches = (await marker.ok("history"))["matches"]
    assert {each["match"]: each["annulled"] for each in matches} == {1: not counts, 2: True}
