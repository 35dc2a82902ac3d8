"""A seat and its cards belong to the person who was dealt them."""

import json
import re

import pytest

from tests.support.client import eventually
from tests.support.deals import FOUR, TWO
from tests.support.host import play, sync
from truco_server.model.seats.handovers import ANSWER_SECONDS
from truco_server.table.timer import RESULT_SECONDS

NEXT = "3o 3c 3b / 2o 2c 2b"
BETOS, NEXTS = {"12c", "5c", "4e"}, {"2o", "2c", "2b"}


def cards_sent_to(client):
    return set(re.findall(r'"(\d+[ebco])"', json.dumps(client.messages)))


async def asked(client):
    await client.sync()
    return [claim["asked"] for claim in client.table["claims"]]


@pytest.mark.parametrize("name", ["Beto", "Gala"])
@pytest.mark.parametrize("allow", [True, False])
async def test_the_owner_has_no_say_over_a_connected_rivals_seat(host, name, allow):
    ana, beto = await host.playing(TWO)
    second = await host.player(name)
    await second.ok("claim", table=ana.table["table"], seat=1)
    assert await ana.refused("answer_claim", seat=1, allow=allow) == "not_owner"
    assert await asked(beto) == [[1]]
    assert not cards_sent_to(second) & BETOS


async def test_someone_who_does_not_answer_is_taken_as_away(host):
    ana, beto, caro, dani = await host.playing(FOUR)
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], seat=1)
    host.clock.advance(ANSWER_SECONDS - 1)
    assert await dani.refused("answer_claim", seat=1, allow=True) == "not_owner"
    host.clock.advance(1)
    assert await asked(dani) == [[3, 1]]
    for rival in (ana, caro):
        assert await rival.refused("answer_claim", seat=1, allow=True) == "not_owner"
    await dani.ok("answer_claim", seat=1, allow=True)
    await sync([phone, beto])
    assert (phone.view["seat"], phone.view["cards"]) == (1, [])
    assert beto.received("left")[0]["cause"] == "namesake"


async def test_someone_who_goes_on_playing_is_not(host):
    ana, beto = await host.playing(TWO)
    await (await host.player("Beto")).ok("claim", table=ana.table["table"], seat=1)
    host.clock.advance(ANSWER_SECONDS - 1)
    await beto.play("truco")
    host.clock.advance(ANSWER_SECONDS - 1)
    assert await asked(ana) == [[1]]


async def test_for_someone_away_a_partner_is_asked_and_the_owner_only_if_there_is_none(host):
    ana, beto, _, dani = await host.playing(FOUR)
    await beto.drop()
    await (await host.player("Beto")).ok("claim", table=ana.table["table"], seat=1)
    await ana.until(lambda: [each["asked"] for each in ana.table["claims"]] == [[3]])
    assert await ana.refused("answer_claim", seat=1, allow=True) == "not_owner"
    await dani.drop()
    await ana.until(lambda: [each["asked"] for each in ana.table["claims"]] == [[0]])
    await ana.ok("answer_claim", seat=1, allow=True)


async def by_a_freed_seat(ana, beto, newcomer):
    await ana.ok("remove", seat=1)
    await newcomer.ok("join", table=ana.table["table"])


async def by_a_claim(ana, beto, newcomer):
    await newcomer.ok("claim", table=ana.table["table"], seat=1)
    await beto.ok("answer_claim", seat=1, allow=True)


async def by_a_bots_seat(ana, beto, newcomer):
    await beto.ok("leave")
    await newcomer.ok("claim", table=ana.table["table"], seat=1)
    await ana.ok("answer_claim", seat=1, allow=True)


async def by_the_rivals_yes(ana, beto, newcomer, **as_the_host):
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await newcomer.ok("claim", table=ana.table["table"], seat=1)
    await ana.ok("answer_claim", seat=1, allow=True, **as_the_host)


@pytest.mark.parametrize(
    ("way", "name"),
    [
        (by_a_freed_seat, "Gala"),
        (by_a_freed_seat, "Beto"),
        (by_a_claim, "Gala"),
        (by_the_rivals_yes, "Beto"),
        (by_a_bots_seat, "Gala"),
    ],
)
async def test_who_sits_down_in_mid_hand_never_sees_its_cards(host, way, name):
    ana, beto = await host.playing(TWO, NEXT, hints=True)
    gala = await host.player(name)
    await way(ana, beto, gala)
    await gala.sync()
    assert gala.table["seats"][1]["sits_out"] and gala.view["tanto"] is None
    for kind, fields in [("hint", {}), ("recite", {}), ("act", {"seen": 1, "action": "truco"})]:
        assert (await gala.send(kind, **fields))["reason"] == "no_hand"
    await host.restart()
    for each in (ana, gala):
        await each.connect()
    await gala.ok("replay", match=1)
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await gala.until(lambda: gala.view["deal"] == 2)
    assert gala.view["cards"] == ["2o", "2c", "2b"]
    await gala.play("truco")
    await ana.ok("concede")
    for kind in ("replay", "review"):
        await gala.ok(kind, match=1, deal=1)
    assert not cards_sent_to(gala) & BETOS


async def test_a_bot_finishes_the_hand(host):
    ana, beto = await host.playing(TWO)
    await by_a_freed_seat(ana, beto, await host.player("Gala"))
    await ana.play("play 6o")
    await eventually(lambda: host.clock.advance(1) or ana.version > 2)


async def test_the_same_device_takes_its_freed_seat_back_with_its_cards(host):
    ana, beto = await host.playing(TWO)
    await by_a_freed_seat(ana, beto, beto)
    assert set(beto.view["cards"]) == BETOS


async def test_a_new_name_on_the_same_device_does_not_change_teams(host):
    ana, beto, *_ = await host.playing(FOUR)
    table = ana.table["table"]
    await beto.ok("leave")
    await ana.ok("remove", seat=2)
    for device in (host.client("Zoe", beto.token), host.client("Zoe")):
        await device.connect(other_tokens=[beto.token])
        assert await device.refused("join", table=table, seat=2) == "other_seat"


@pytest.mark.parametrize("way", [by_a_freed_seat, by_the_rivals_yes])
async def test_a_namesake_can_not_agree_to_turn_up_anothers_cards(host, way):
    ana, beto = await host.playing(TWO)
    twin = await host.player("Beto")
    await way(ana, beto, twin)
    await twin.ok("concede")
    for each in (twin, ana):
        await each.ok("reveal", match=1)
    assert (await ana.ok("replay", match=1))["replay"]["undecided"] == ["Beto"]
    assert not cards_sent_to(ana) & BETOS
    await (await beto.connect()).ok("reveal", match=1)
    await ana.ok("replay", match=1)
    assert cards_sent_to(ana) >= BETOS


async def test_nor_can_one_who_is_let_in_after_the_match(host):
    ana, beto = await host.playing(TWO)
    await beto.ok("concede")
    twin = await host.player("Beto")
    await by_the_rivals_yes(ana, beto, twin)
    assert await twin.refused("reveal", match=1) == "not_seated"
    await twin.ok("replay", match=1)
    assert not cards_sent_to(twin) & BETOS


def as_the_host(host):
    return {"host_key": host.lobby.services.players.host_key()}


async def test_the_hosts_yes_opens_no_cards_that_a_person_plays_against(host):
    ana, beto = await host.playing(TWO)
    twin = await host.player("Beto")
    await by_the_rivals_yes(ana, beto, twin, **as_the_host(host))
    await twin.ok("replay", match=1)
    assert twin.view["seat"] == 1 and not cards_sent_to(twin) & BETOS


@pytest.mark.parametrize("had_a_rival", [False, True])
async def test_the_hosts_yes_opens_them_only_after_a_whole_match_against_bots(host, had_a_rival):
    if had_a_rival:
        ana, beto = await host.playing(TWO)
        await beto.ok("leave")
    else:
        (ana,) = await host.seated(2, people=1)
        await ana.ok("add_bot", seat=1)
        await ana.ok("start")
    await ana.drop()
    phone, table = await host.player("Ana"), ana.table["table"]
    await phone.ok("claim", table=table, seat=0)
    await phone.ok("answer_claim", seat=0, allow=True, **as_the_host(host))
    assert phone.view["cards"] == ([] if had_a_rival else ana.view["cards"])


@pytest.mark.parametrize("way", [by_a_freed_seat, by_the_rivals_yes])
async def test_the_old_device_is_told_and_takes_its_seat_back_with_its_own_hands(host, way):
    ana, beto = await host.playing(TWO, NEXT, "7e 7c 7b / 6e 6c 6b")
    table, twin = ana.table["table"], await host.player("Beto")
    await way(ana, beto, twin)
    await ana.ok("configure", pin="1234")
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await twin.until(lambda: twin.view["deal"] == 2)
    await host.restart()
    for each in (ana, twin, beto, beto):
        await each.connect()
    await twin.play("play 2o")
    assert beto.greeting["lost"] == {"table": table, "cause": "namesake"}
    assert (await beto.ok("claim", table=table))["seat"] == 1
    assert beto.table["seats"][1]["sits_out"]
    assert await twin.refused("claim", table=table, pin="1234") == "name_taken"
    assert twin.received("left")[0]["cause"] == "taken_back"
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await beto.until(lambda: beto.view["deal"] == 3)
    await ana.ok("concede")
    for each, hands in (beto, [BETOS, set(), {"6e", "6c", "6b"}]), (twin, [set(), NEXTS, set()]):
        deals = [(await each.ok("replay", match=1, deal=deal))["replay"] for deal in (1, 2, 3)]
        assert [set(deal["steps"][0]["view"]["cards"]) for deal in deals] == hands
    assert cards_sent_to(beto) & NEXTS == {"2o"} and not cards_sent_to(twin) & BETOS


async def test_within_the_same_deal_it_has_its_cards_at_once_however_many_came_between(host):
    ana, beto = await host.playing(TWO)
    twins = [await host.player("Beto") for _ in range(2)]
    await by_a_freed_seat(ana, beto, twins[0])
    await beto.sync()
    assert [each["cause"] for each in beto.received("left")] == ["freed", "namesake"]
    await by_the_rivals_yes(ana, *twins)
    await beto.ok("claim", table=ana.table["table"], seat=1)
    assert set(beto.view["cards"]) == BETOS
    assert await (await twins[0].connect()).refused("claim", table=ana.table["table"])


async def test_consent_moves_with_a_seats_code(host):
    ana, beto = await host.playing(TWO)
    phone = await host.player("Beto")
    await phone.ok("claim", table=ana.table["table"], code=(await beto.ok("seat_code"))["code"])
    await phone.ok("concede")
    for each in (phone, ana):
        await each.ok("reveal", match=1)
    assert set((await ana.ok("replay", match=1))["replay"]["cards"][1]) == BETOS


async def test_a_name_without_its_accent_is_asked_whether_it_is_him(host):
    jose = await host.player("José")
    table = (await jose.ok("create", players=2))["table"]
    refusal = await (await host.player("Jose")).send("join", table=table)
    assert (refusal["code"], refusal["seat"]) == ("name_taken", 0)


async def test_moves_made_for_a_player_are_marked_and_not_reviewed(host):
    ana, beto = people = await host.playing("1e 1b 7e / 12c 5c 4e", clock=20)
    await play(people, "1 truco")
    host.clock.advance(20)  # The clock declines, with the three best cards.
    await ana.until(lambda: ana.view["score"] == [0, 1])
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await ana.ok("stand_in", seat=1)
    version = ana.version
    await eventually(lambda: host.clock.advance(1) or ana.version > version + 1)
    await ana.ok("concede")
    await host.restart()
    await sync([await each.connect() for each in people])
    deals = [(await ana.ok("replay", match=1, deal=deal))["replay"] for deal in (1, 2)]
    assert [step.get("by") for step in deals[0]["steps"]] == [None, None, "clock"]
    assert deals[1]["steps"][1]["by"] == "stand_in"
    assert (await ana.ok("review", match=1))["review"]["moments"] == []


async def test_the_same_move_is_a_mistake_if_he_chose_it(host):
    ana, _ = people = await host.playing("1e 1b 7e / 12c 5c 4e")
    await play(people, "1 truco, 0 no_quiero")
    await ana.ok("concede")
    assert (await ana.ok("review", match=1))["review"]["moments"]
