"""Bad frames and rude clients get a code or a close, and disturb no table."""

import socket
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.host import play
from truco_protocol.commands import COMMANDS
from truco_protocol.errors import CloseCode
from truco_server.net.routes import ROUTES
from truco_server.runtime.limits import Limits

UNLIMITED = Limits(messages_per_second=0)


@pytest.mark.parametrize(
    ("frame", "id"),
    [
        ("", None),
        ("{", None),
        ("[]", None),
        ("null", None),
        (b'{"type":"ping","id":"a"}', None),
        pytest.param("[" * 2000 + "]" * 2000, None, id="nested"),
        ('{"type":"ping"}', None),
        ('{"type":"ping","id":7}', None),
        ('{"type":"ping","id":"\\ud800"}', None),
        ('{"id":"a"}', "a"),
        ('{"type":"\\u001b[2J","id":"a"}', "a"),
        ('{"type":["act"],"id":"a"}', "a"),
        ('{"type":"act","id":"a","action":"truco"}', "a"),
        ('{"type":"act","id":"a","seen":true,"action":"truco"}', "a"),
        ('{"type":"act","id":"a","seen":"1","action":"truco"}', "a"),
        ('{"type":"act","id":"a","seen":NaN,"action":"truco"}', "a"),
        ('{"type":"act","id":"a","seen":1,"action":"play"}', "a"),
        ('{"type":"act","id":"a","seen":1,"action":"play","card":"8e"}', "a"),
        ('{"type":"create","id":"a","players":5}', "a"),
        ('{"type":"create","id":"a","players":2,"flor":"yes"}', "a"),
        ('{"type":"replay","id":"a","match":99999999999999999999999}', "a"),
    ],
)
async def test_a_bad_frame_gets_a_coded_error(host, frame, id):
    ana, _ = people = await host.playing(TWO)
    await ana.socket.send(frame)
    error = await ana.reply(id)
    assert error["code"] == "bad_request" and error["message"].isprintable()
    await play(people, "0 truco")
    assert ana.version == 2


async def test_commands_out_of_order(host):
    ana = await host.client().open()
    assert await ana.refused("tables") == "hello_first"
    assert await ana.refused("hello", protocol=2, name="Ana") == "wrong_protocol"
    assert await ana.refused("hello", protocol=1, name="\x1b[31mAna") == "bad_name"
    await ana.ok("hello", protocol=1, name="Ñato [1]")
    assert await ana.refused("hello", protocol=1, name="Ana") == "already_greeted"
    for command in ("start", "leave", "concede", "chat", "act"):
        assert await ana.refused(command, text="hola", seen=0, action="truco") == "not_at_table"
    await ana.ok("create", players=2)
    assert (await ana.act("truco"))["code"] == "illegal"


async def test_a_whole_opening_may_be_sent_without_waiting(host):
    ana = await host.client().open()
    ids = [
        await ana.post("hello", protocol=1, name="Ana"),
        await ana.post("create", players=2),
        await ana.post("chat", text="hola"),
        await ana.post("add_bot", seat=1),
        await ana.post("start"),
    ]
    assert [(await ana.reply(each))["type"] for each in ids] == ["ok"] * 5


async def test_chat_is_1_to_300_printable_characters(host):
    ana, beto = await host.playing(TWO)
    for text in ("", "x" * 301, "a\nb", "\x1b]0;x\x07", "a\u202eb"):
        assert await ana.refused("chat", text=text) == "bad_chat"
    await ana.ok("chat", text="🃏" * 300)
    await beto.sync()
    assert [line["text"] for line in beto.received("chat")] == ["🃏" * 300]


async def test_too_long_a_frame_closes_the_connection(host):
    ana = await host.player()
    await ana.socket.send("x" * (Limits.frame_bytes + 1))
    assert await ana.closed() == 1009


async def test_a_connection_must_say_hello_in_time(host):
    greeted, silent = await host.player(), await host.client().open()
    await silent.refused("ping")
    host.clock.advance(Limits.hello_seconds)
    assert await silent.closed() == CloseCode.NO_HELLO
    await greeted.ok("ping")


async def test_the_rate_is_limited_and_a_flood_is_closed(new_host):
    host = await new_host(limits=Limits(messages_per_second=5, refusals_before_close=10))
    ana = await host.player()
    codes = [(await ana.send("tables")).get("code") for _ in range(6)]
    assert codes == [None] * 4 + ["rate_limited"] * 2
    host.clock.advance(1)
    await ana.ok("tables")
    for _ in range(15):
        await ana.post("tables")
    assert await ana.closed() == CloseCode.FLOOD


@pytest.mark.parametrize(
    "limits", [replace(UNLIMITED, connections=2), Limits(connections_per_address=2)]
)
async def test_connections_are_limited(new_host, limits):
    host = await new_host(limits=limits)
    ana, _ = await host.seated(2)
    with pytest.raises(InvalidStatus, match="503"):
        await host.player("Caro")
    await ana.ok("start")


async def test_a_full_server_puts_a_deserted_table_away_before_it_refuses(new_host):
    host = await new_host(limits=replace(UNLIMITED, tables=1))
    (ana,) = await host.seated(2, people=1)
    beto = await host.player("Beto")
    assert await beto.refused("create", players=2) == "server_full"
    members = host.lobby.tables[ana.table["table"]].attendance.values()
    await ana.drop()
    await eventually(lambda: not any(each.connections for each in members))
    await beto.ok("create", players=2)
    await beto.ok("leave")
    await ana.connect()
    assert ana.greeting["table"] == ana.table["table"]


async def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(new_host):
    host = await new_host(limits=replace(UNLIMITED, outbox_bytes=10_000))
    ana, beto = await host.playing(TWO)
    beto.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 4096
    )
    beto.socket.transport.pause_reading()
    for _ in range(20_000):
        await ana.ok("chat", text="🃏" * 300)
        if not ana.table["seats"][1]["connected"]:
            break
    assert not ana.table["seats"][1]["connected"]
    await ana.play("truco")


def test_every_command_has_a_route():
    assert set(ROUTES) == set(COMMANDS)
