"""A bot at a real table."""

import pytest

from tests.support.client import eventually
from tests.support.deals import FOUR
from tests.support.host import play, settle
from truco_protocol.messages import Update
from truco_protocol.wire import adapter
from truco_server.bots import Bot


@pytest.fixture
def seen(monkeypatch):
    """Every update that any bot is given."""
    updates, see = [], Bot.see
    monkeypatch.setattr(Bot, "see", lambda bot, update: updates.append(update) or see(bot, update))
    return updates


async def with_a_bot_at_seat_3(host):
    host.dealer.stack(FOUR)
    people = await host.seated(4, people=3)
    await people[0].ok("add_bot", seat=3)
    await people[0].ok("start")
    return people


async def test_a_bot_is_given_just_what_a_person_in_its_seat_is_sent(new_host, seen):
    humans, mixed = await new_host(), await new_host()
    tables = await humans.playing(FOUR), await with_a_bot_at_seat_3(mixed)
    for people in tables:
        await people[0].ok("signal", signal="wink")
        await people[1].ok("signal", signal="kiss")
        await play(people, "0 play 4o, 1 play 7c, 2 truco, 1 no_quiero")
    sent = [adapter(Update).validate_python(each) for each in tables[0][3].received("update")]
    expected = [(each.events, each.view) for each in sent if each.version]
    assert [(each.events, each.view) for each in seen] == expected and len(seen) == 6


async def test_after_a_restart_a_bot_is_told_the_deal_so_far(host, seen):
    people = await with_a_bot_at_seat_3(host)
    await play(people, "0 play 4o, 1 play 7c")
    await host.stop()
    seen.clear()
    await host.start()
    await people[0].connect()
    await eventually(lambda: seen)
    assert [event.type for event in seen[0].events][:3] == ["dealt", "played", "played"]


@pytest.mark.parametrize("broken", ["see", "decide", "doubt"])
async def test_a_bot_that_crashes_does_not_freeze_the_table(fast_host, monkeypatch, caplog, broken):
    monkeypatch.setattr(Bot, broken, lambda *_: 1 / 0)
    ana, *_ = people = await with_a_bot_at_seat_3(fast_host)
    await play(people, "0 play 4o, 1 play 7c, 2 envido")
    await ana.until(lambda: ana.view["call"] is None)
    assert ana.events("said")[-1]["action"] == "no_quiero"
    assert "ZeroDivisionError" in caplog.text


async def test_a_bot_does_what_it_is_asked_after_its_first_pause(host):
    _, beto, *_ = await with_a_bot_at_seat_3(host)
    for _ in range(10):
        host.clock.advance(1)
        await settle(beto)
    assert beto.view["call"] is None
    await beto.ok("phrase", phrase="call_truco")
    await eventually(lambda: host.clock.advance(0.1) or beto.view["call"])
    assert beto.view["call"] == {"action": "truco", "seat": 3}
