"""What a server asks of its computer: the network, and staying awake, only while it has guests."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.support.client import eventually
from truco_server.net.network_access import CHECK_SECONDS, INVITATION_SECONDS, LINGER_SECONDS
from truco_server.runtime.stay_awake import StayAwake


@pytest.fixture
async def host(new_host):
    return await new_host(until_invited=True)


async def is_open_after(host, seconds):
    onlooker = await host.player("Zoe")
    for _ in range(0, seconds, CHECK_SECONDS):
        host.clock.advance(CHECK_SECONDS)
        await onlooker.sync()
    return not (await host.player("Zoe")).greeting["listening"]["awaits_invitation"]


async def against_a_bot(host):
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    return ana


async def test_a_match_against_a_bot_opens_for_an_invitation_until_that_runs_out(host):
    ana = await against_a_bot(host)
    assert not await is_open_after(host, 10)
    assert not (await ana.ok("invite"))["listening"]["awaits_invitation"]
    assert await is_open_after(host, INVITATION_SECONDS - 10)
    assert not await is_open_after(host, LINGER_SECONDS + 20)
    await ana.play(ana.offers[0])


async def test_a_lesson_never_opens(host):
    ana = await host.player()
    await ana.ok("learn")
    assert (await ana.ok("invite"))["listening"]["awaits_invitation"]


async def test_it_stays_open_while_a_seat_is_free_or_is_a_guests(host):
    (ana,) = await host.seated(2, people=1)
    await ana.ok("invite")
    assert await is_open_after(host, INVITATION_SECONDS + LINGER_SECONDS + 10)
    beto = await host.player("Beto")
    await beto.ok("join", table=ana.table["table"])
    await ana.ok("start")
    await beto.drop()
    assert await is_open_after(host, LINGER_SECONDS + 10)
    await (await beto.connect()).ok("leave")
    assert not await is_open_after(host, LINGER_SECONDS + 10)


async def test_a_server_run_by_hand_needs_no_invitation(new_host):
    assert await is_open_after(await new_host(), LINGER_SECONDS + 10)


async def test_the_computer_is_kept_awake_while_a_guest_is_connected(new_host, monkeypatch):
    holds = []

    @contextmanager
    def running(on_fail):
        holds.append(True)
        yield SimpleNamespace(active=True)
        holds.append(False)

    monkeypatch.setattr("wakepy.keep.running", running)
    host = await new_host(stay_awake=True)
    ana = await against_a_bot(host)
    await is_open_after(host, 10)
    assert holds == []
    gala = await host.player("Gala")
    await gala.ok("watch", table=ana.table["table"])
    await eventually(lambda: host.clock.advance(CHECK_SECONDS) or holds == [True])
    await gala.drop()
    await eventually(lambda: host.clock.advance(CHECK_SECONDS) or holds == [True, False])


async def test_a_system_with_no_way_to_stay_awake_is_logged_once(monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    awake = StayAwake()
    for wanted in (True, False, True):
        await awake.follow(wanted)
    await awake.close()
    assert caplog.text.count("no way to keep it awake") == 1


async def test_a_hold_that_cannot_be_let_go_is_no_failure(monkeypatch):
    holds = []

    @contextmanager
    def running(**_):
        holds.append(True)
        yield SimpleNamespace(active=True)
        raise RuntimeError("The power service has gone.")

    monkeypatch.setattr("wakepy.keep.running", running)
    awake = StayAwake()
    for wanted in (True, False, True):
        await awake.follow(wanted)
    await awake.close()
    assert len(holds) == 2
