from tests.support.deals import TWO
from truco_server.net.heartbeat import DROP_AFTER, PING_AFTER


def server_side_of(host, name):
    (table,) = host.lobby.tables.values()
    return next(each.outbox._socket for each in table.members.values() if each.name == name)


async def test_a_silent_peer_is_dropped_and_one_that_answers_pings_is_not(new_host, monkeypatch):
    monkeypatch.setattr("truco_server.net.heartbeat.BEAT_SECONDS", 0.01)
    ana, beto = await (await new_host()).playing(TWO)
    beto.socket.transport.pause_reading()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    await ana.play("truco")


async def test_only_a_peer_that_has_gone_quiet_is_pinged(new_host, monkeypatch):
    monkeypatch.setattr("truco_server.net.heartbeat.BEAT_SECONDS", 3600)
    host = await new_host()
    ana, _ = await host.playing(TWO)
    socket, pings = server_side_of(host, "Ana"), []
    monkeypatch.setattr(socket.protocol, "send_ping", pings.append)
    for _ in range(2 * DROP_AFTER):
        socket.beat()
        await ana.ok("ping")
    assert not pings
    for _ in range(PING_AFTER):
        socket.beat()
    assert len(pings) == 1
