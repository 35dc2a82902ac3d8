"""A tournament's tables and results."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.process import run_server_command
from tests.support.sheets import write
from tests.support.tournament import gathering
from truco_server.cli import main


@pytest.mark.parametrize(("format", "matches"), [("knockout", 4), ("league", 10), ("groups", 11)])
async def test_it_runs_to_a_champion_who_keeps_the_title(host, format, matches):
    evening = await gathering(host, 5, format=format)
    state = await evening.finish()
    (champion,) = next(e["names"] for e in state["teams"] if e["team"] == state["champion"])
    await host.restart()
    await evening.reconnect()
    assert await evening.state() == state
    history = await evening.organiser.ok("history")
    assert (state["phase"], len(history["matches"])) == ("finished", matches)
    person = (await evening.organiser.ok("person", name=champion))["person"]
    assert [each["champions"] for each in person["titles"]] == [[champion]]
    assert person["titles"] == history["past_tournaments"]


async def test_a_fixture_opens_when_its_teams_are_free_and_starts_when_all_have_come(host):
    evening = await gathering(host, 16, players=4)
    first, second, *_ = await evening.open_fixtures()
    for each in first, second:
        await evening.win(each)
    semi_final = (await evening.open_fixtures())[-1]
    assert (semi_final["round"], semi_final["number"]) == (2, 1)
    *early, last = await evening.players_of(semi_final)
    for each in early:
        await each.ok("join", table=semi_final["table"])
    assert (await evening.state())["live"][-1]["expected"] == [last.name]
    assert early[-1].table["phase"] == "lobby"
    outsider = (await evening.players_of(first))[1]
    await outsider.ok("leave")
    assert await outsider.refused("join", table=semi_final["table"]) == "table_full"
    await outsider.ok("watch", table=semi_final["table"])
    assert (await last.ok("join", table=semi_final["table"]))["seat"] == 3
    await outsider.until(lambda: outsider.table["phase"] == "playing")
    assert outsider.view["cards"] == []


async def test_a_longer_final_waits_for_its_series_beside_a_bye(host):
    evening = await gathering(host, 3, final_best_of=3)
    await evening.win(*await evening.open_fixtures())
    (final,) = await evening.open_fixtures()
    one, other = await evening.seat(final)
    for loser in one, other, one:
        assert (await evening.state())["champion"] is None
        host.clock.advance(10)
        await loser.until(lambda loser=loser: loser.table["phase"] == "playing")
        await loser.ok("concede")
        await evening.state()
        await one.sync()
        await other.sync()
    ended = await evening.fixture(final["fixture"])
    assert (ended["score"], ended["winner"], len(ended["matches"])) == (
        [1, 2],
        final["teams"][1],
        3,
    )


async def test_it_ends_though_one_team_doesnt_come_and_elsewhere_neither_does(host):
    evening = await gathering(host, 4)
    first, second = await evening.open_fixtures()
    await evening.order("result", fixture=first["fixture"], winner=first["teams"][1])
    for team in second["teams"]:
        await evening.order("withdraw", team=team)
    assert (await evening.state())["champion"] == first["teams"][1]
    assert host.lobby.tables == {}


async def test_withdrawing_in_mid_match_concedes_it_and_the_league_forgets_the_team(host):
    evening = await gathering(host, 3, format="league")
    (first,) = await evening.open_fixtures()
    await evening.win(first)
    (second,) = await evening.open_fixtures()
    (gone,) = set(first["teams"]) & set(second["teams"])
    players = await evening.seat(second)
    await evening.order("withdraw", team=gone)
    await players[0].until(lambda: players[0].table["phase"] == "finished")
    assert players[0].table["conceded_by"] == players[second["teams"].index(gone)].name
    rows = (await evening.finish())["standings"]
    assert [(each["played"], each["won"]) for each in rows] == [(1, 1), (1, 0), (0, 0)]
    assert rows[-1]["team"] == gone


async def test_a_friend_takes_a_place_in_mid_hand_and_never_sees_its_cards(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    leaver, _ = await evening.seat(fixture)
    await evening.enter("Zoe")
    await evening.order("replace", name=leaver.name, by="Zoe")
    zoe = evening.people["Zoe"]
    assert (await zoe.ok("join", table=fixture["table"]))["seat"] == 0
    assert (zoe.view["cards"], zoe.table["seats"][0]["sits_out"]) == ([], True)
    assert await leaver.refused("join", table=fixture["table"]) == "table_full"


async def test_a_late_team_takes_a_bye_while_there_is_one(host):
    evening = await gathering(host, 3)
    await evening.enter("Yago", "Zoe")
    assert (await evening.state())["has_room"]
    await evening.order("add", names=["Zoe"])
    assert not (await evening.state())["has_room"]
    assert await evening.refusal("add", names=["Yago"]) == "no_room"
    assert len(await evening.open_fixtures()) == 2
    assert (await evening.finish())["spares"] == ["Yago"]


async def test_followers_hear_when_the_last_bye_is_gone(host):
    evening = await gathering(host, 3)
    await evening.win((await evening.open_fixtures())[0])
    (final,) = await evening.open_fixtures()
    olga = evening.organiser
    assert olga.received("tournament")[-1]["state"]["has_room"]
    seated = await evening.seat(final)
    assert final["players"] == [each.name for each in seated]
    host.clock.advance(1)
    await olga.until(lambda: not olga.received("tournament")[-1]["state"]["has_room"])
    assert await evening.refusal("add", names=["Yago"]) == "no_room"


async def test_a_bot_or_someone_with_no_device_settles_a_fixtures_deck(host):
    decks = []
    for rival in {"names": ["Yago"]}, {"names": [], "bot": "easy"}, None:
        evening = await gathering(host, 1 if rival else 2, start=False)
        if rival:
            await evening.order("add", **rival)
        await evening.order("start")
        decks += [(e["real_cards"], e["may_change_deck"]) for e in await evening.open_fixtures()]
    assert decks == [(True, False), (False, False), (False, True)]


async def test_a_correction_names_what_it_would_undo_and_that_match_stays_in_the_history(host):
    evening = await gathering(host, 4)
    first, second = await evening.open_fixtures()
    for each in first, second:
        await evening.win(each)
    (final,) = await evening.open_fixtures()
    finalist, _ = await evening.seat(final)
    fields = {"fixture": first["fixture"], "winner": first["teams"][1], "score": [12, 30]}
    reply = await evening.organiser.send("tournament_result", tournament=evening.code, **fields)
    assert (reply["code"], reply["fixtures"]) == ("would_lose", [final["fixture"]])
    await evening.order("result", **fields, confirm=True)
    (again,) = await evening.open_fixtures()
    assert again["teams"] == [first["teams"][1], second["teams"][0]]
    await finalist.until(lambda: finalist.table["annulled"])
    assert (finalist.table["conceded_by"], finalist.table["tally"]) == ("", [0, 0])
    assert await finalist.refused("start") == "not_owner"
    await evening.finish()
    history = await evening.organiser.ok("history")
    annulled = {each["match"]: each["annulled"] for each in history["matches"]}
    assert annulled == {1: True, 2: False, 3: True, 4: False}
    assert sum(each["played"] for each in history["standings"]) == 4
    steps = (await finalist.ok("replay", match=3))["replay"]["steps"]
    assert steps[-1]["view"]["winner"] is None
    assert 0 < (await finalist.ok("review", match=3))["review"]["chance"] < 1
    record = run_server_command("export", 3, "--data-dir", host.data_dir).stdout
    assert "concede" not in record and "beat" not in record and "(annulled)" in record
    assert "pica_pica yes\nscore 0 0\n" in record  # No house rule is named at its default.


@pytest.mark.parametrize("is_confirmed", [False, True])
async def test_an_overturned_sheet_counts_for_nobody_until_it_is_restored(host, is_confirmed):
    evening = await gathering(host, 2, real_cards=True)
    (fixture,) = await evening.open_fixtures()
    marker, _ = await evening.seat(fixture)
    await write(marker, (0, 30))
    if is_confirmed:
        await evening.order("confirm", fixture=1)
    for side, score, wins in (1, [9, 30], []), (0, [30, 9], [1, 0]):
        await evening.order("result", fixture=1, winner=fixture["teams"][side], score=score)
        history = await marker.ok("history")
        assert [each["won"] for each in history["standings"] if each["played"]] == wins
        assert history["matches"][0]["annulled"] == (not wins)


async def test_a_result_must_make_sense(host):
    evening = await gathering(host, 4)
    one, other = (await evening.fixture(1))["teams"]
    assert await evening.refusal("result", fixture=1, winner=one, score=[3, 30]) == "bad_request"
    assert await evening.refusal("result", fixture=2, winner=other) == "no_such_team"
    assert await evening.refusal("result", fixture=3, winner=one) == "no_such_fixture"
    player = evening.people["Name 2"]
    assert await evening.refusal("result", by=player, fixture=1, winner=one) == "not_owner"


async def test_with_a_real_deck_the_losers_confirm_the_end(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    winner, loser = await evening.players_of(fixture)
    await winner.ok("tournament_real_deck", tournament=evening.code, fixture=1)
    await winner.ok("join", table=fixture["table"])
    await winner.until(lambda: winner.table["phase"] == "playing")
    await write(winner, (1, 30))
    await evening.state()
    await write(winner, "unmark", (1, 7), (0, 30))
    assert (await evening.state())["live"][0]["to_confirm"] == fixture["teams"][0]
    assert await evening.refusal("confirm", by=winner, fixture=1) == "not_owner"
    await loser.ok("tournament_confirm", tournament=evening.code, fixture=1)
    assert (await evening.fixture(1))["score"] == [30, 7]
    assert await winner.refused("unmark", seen=winner.version) == "no_match"
    assert (await winner.ok("person", name=loser.name))["person"]["played"] == 1


async def test_no_player_is_the_owner_and_the_organiser_acts_from_afar(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    one, other = await evening.seat(fixture)
    await other.drop()
    await one.until(lambda: not one.table["seats"][1]["connected"])
    host.clock.advance(3600)
    for kind, fields in {
        "configure": {"flor": True},
        "remove": {"seat": 1},
        "add_bot": {"seat": 1},
        "stand_in": {"seat": 1},
        "put_out": {"name": other.name},
        "take_controls": {},
    }.items():
        assert await one.refused(kind, **fields) == "not_owner", kind
    await evening.organiser.ok("stand_in", table=fixture["table"], seat=1)
    await one.until(lambda: one.table["seats"][1]["stand_in"])
    assert evening.organiser.update is None


async def test_the_organiser_is_told_from_afar_who_asks_for_which_seat(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    one, other = await evening.seat(fixture)
    await other.drop()
    await one.until(lambda: not one.table["seats"][1]["connected"])
    await (await host.player("Zoe")).ok("claim", table=fixture["table"], seat=1)
    (live,) = (await evening.state())["live"]
    assert [(e["name"], e["seat"], e["other"]) for e in live["claims"]] == [("Zoe", 1, other.name)]


async def test_an_organiser_who_plays_cant_give_away_a_rivals_seat_or_his_cards(host):
    evening = await gathering(host, 1, start=False)
    await evening.order("enter")
    evening.people["Olga"] = evening.organiser
    await evening.order("start")
    (fixture,) = await evening.open_fixtures()
    await evening.seat(fixture)
    rival, second = evening.people["Name 2"], await host.player("Name 2")
    await second.ok("claim", table=fixture["table"], seat=rival.view["seat"])
    answer = {"seat": rival.view["seat"], "allow": True}
    assert await evening.organiser.refused("answer_claim", **answer) == "not_owner"
    await second.ok("leave")
    await second.ok("tournament_enter", tournament=evening.code)
    await evening.order("replace", name="Name 2", by="Name 2")
    await second.send("join", table=fixture["table"])
    assert not any(each["view"] and each["view"]["cards"] for each in second.received("update"))


async def test_a_new_phone_keeps_its_place_for_the_next_fixture_and_the_controls(host):
    evening = await gathering(host, 2, start=False, format="league")
    await evening.order("enter")
    evening.people["Olga"] = old = evening.organiser
    await evening.order("start")
    while old not in await evening.players_of(fixture := (await evening.open_fixtures())[0]):
        await evening.win(fixture)
    await evening.seat(fixture)
    new = await host.player("Olga")
    await new.ok("claim", table=fixture["table"], code=(await old.ok("seat_code"))["code"])
    evening.people["Olga"] = evening.organiser = new
    assert (await evening.finish())["phase"] == "finished"
    assert await evening.refusal("withdraw", by=old, team=1) == "not_owner"
    await evening.order("withdraw", team=1, withdrawn=False)


async def test_the_controls_can_be_handed_over_and_the_hosts_computer_can_take_them(host):
    evening = await gathering(host, 2)
    await evening.order("hand_controls", name="Name 2")
    assert await evening.refusal("hand_controls", name="Olga") == "not_owner"
    assert (await evening.state())["organiser"] == "Name 2"
    command = ["organiser", "Name 3", "--data-dir", str(host.data_dir)]
    assert await asyncio.to_thread(main, command) == 0
    assert (await evening.state())["organiser"] == "Name 3"


async def test_a_result_that_the_bracket_missed_is_learnt_once_after_a_restart(host):
    evening = await gathering(host, 4)
    first, _ = await evening.open_fixtures()
    one, other = await evening.seat(first)
    await evening.state()
    host.lobby.tables[first["table"]].on_change = lambda: None  # The host dies before it hears.
    await other.ok("concede")
    for _ in range(2):
        await host.stop()
        with closing(sqlite3.connect(host.data_dir / "truco.sqlite3")) as db:
            stored = db.execute("SELECT json_array_length(state, '$.results') FROM tournaments")
            assert stored.fetchone() == (_,)
        await host.start()
        await evening.reconnect()
        assert (await evening.fixture(first["fixture"]))["winner"] == first["teams"][0]
    assert one.greeting["tournament"] == evening.code
    assert (await evening.finish())["phase"] == "finished"


@pytest.mark.parametrize("teams", [4, 16])
async def test_a_move_elsewhere_costs_a_phone_one_entry_however_many_teams_there_are(host, teams):
    evening = await gathering(host, teams)
    first, second, *_ = await evening.open_fixtures()
    players, (phone, _) = await evening.seat(first), await evening.players_of(second)
    await evening.state()
    host.clock.advance(1)  # For the states that were still waiting their turn.
    await phone.sync()
    before = len(phone.messages)
    await players[0].play("mazo")
    host.clock.advance(1)
    await phone.sync()
    (told,) = phone.messages[before:]
    assert [(each["fixture"], each["score"]) for each in told["live"]] == [(1, [0, 2])]


async def test_forgetting_someone_takes_his_name_out_of_the_bracket(host):
    evening = await gathering(host, 2)
    await evening.finish()
    command = ["people", "forget", "Name 2", "--yes", "--data-dir", str(host.data_dir)]
    for each in evening.people.values():
        await each.ok("leave")
    assert await asyncio.to_thread(main, command) == 0
    assert "Name 2" not in str(await evening.state())
    assert not any(b"Name 2" in each.read_bytes() for each in host.data_dir.glob("*.sqlite3*"))


async def test_the_organiser_is_shown_a_claim_only_once_it_is_his_to_answer(host):
    evening = await gathering(host, 2)
    (fixture,) = await evening.open_fixtures()
    sitter, _ = await evening.seat(fixture)
    phone = await host.player(sitter.name)
    await phone.ok("claim", table=fixture["table"], seat=0)
    assert (await evening.state())["live"][0]["claims"] == []
    host.clock.advance(21)
    await evening.organiser.sync()
    (claim,) = evening.organiser.received("tournament_live")[-1]["live"][0]["claims"]
    assert (claim["name"], claim["seat"], claim["own"]) == (sitter.name, 0, True)
    await evening.organiser.ok("answer_claim", table=fixture["table"], seat=0, allow=True)
    await phone.until(lambda: phone.view["seat"] is not None)
