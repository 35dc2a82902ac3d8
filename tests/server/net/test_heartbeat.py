import pytest

from tests.support.client import eventually
from tests.support.deals import TWO
from truco_server.net.heartbeat import DROP_AFTER, PING_AFTER

BEAT_SECONDS = "truco_server.net.heartbeat.BEAT_SECONDS"


@pytest.fixture
async def host(new_host, monkeypatch):
    """One whose beats are given by the test."""
    monkeypatch.setattr(BEAT_SECONDS, 3600)
    return await new_host()


def server_side_of(host, name):
    (table,) = host.lobby.tables.values()
    return next(each.outbox._socket for each in table.attendance.values() if each.name == name)


def beat(socket, times):
    for _ in range(times):
        socket.beat()


async def test_the_server_beats_by_itself(new_host, monkeypatch):
    host = await new_host()
    _, beto = await host.playing(TWO)
    socket = server_side_of(host, "Beto")
    beto.socket.transport.pause_reading()
    # Only now, since beats this quick would drop a peer who is still sitting down.
    monkeypatch.setattr(BEAT_SECONDS, 0)
    await eventually(socket.transport.is_closing)


async def test_a_silent_peer_is_dropped_and_the_others_are_told(host):
    ana, beto = await host.playing(TWO)
    socket = server_side_of(host, "Beto")
    beto.socket.transport.pause_reading()
    beat(socket, DROP_AFTER - 1)
    assert not socket.transport.is_closing()
    socket.beat()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await ana.play("truco")


async def test_a_peer_that_only_answers_pings_stays(host):
    ana, _ = await host.playing(TWO)
    socket = server_side_of(host, "Ana")
    for _ in range(DROP_AFTER):
        beat(socket, PING_AFTER)
        await eventually(lambda: not socket._silent_beats)
    await ana.play("truco")


async def test_only_a_peer_that_has_gone_quiet_is_pinged(host, monkeypatch):
    ana, _ = await host.playing(TWO)
    socket, pings = server_side_of(host, "Ana"), []
    monkeypatch.setattr(socket.protocol, "send_ping", pings.append)
    for _ in range(2 * DROP_AFTER):
        socket.beat()
        await ana.ok("ping")
    assert not pings
    beat(socket, PING_AFTER)
    assert len(pings) == 1
