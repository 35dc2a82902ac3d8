import asyncio

import pytest

from tests.support.client import eventually
from tests.support.relay import Relay
from truco_client.network import dialing
from truco_client.network.addresses import LOOPBACK, Address
from truco_client.network.connection import Connection, ConnectionStatus, PlaceLost, new_id
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.network.probe import probe
from truco_client.network.problems import Problem
from truco_protocol.commands import Act, Chat, Create, Join, Leave, Ping
from truco_protocol.errors import Refused
from truco_protocol.messages import ChatLine, Left, Update

DEAL = "7o 6o 4b / 12c 5c 1e"


class Terminal:
    """A Connection, and all that its listener was told."""

    def __init__(self, server, name, folder, finder):
        self.messages = []
        self.settings = Preferences(folder)
        self.connection = Connection(server, name, self.messages.append, self.settings, finder)

    def received(self, kind):
        return [each for each in self.messages if isinstance(each, kind)]

    def send(self, command, **fields):
        return asyncio.create_task(self.connection.send(command(id=new_id(), **fields)))

    def act(self, action, card=None):
        return self.send(Act, seen=self.received(Update)[-1].version, action=action, card=card)

    async def has_status(self, state):
        await eventually(
            lambda: (
                self.received(ConnectionStatus)
                and self.received(ConnectionStatus)[-1].state == state
            )
        )


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(dialing, "REDIAL_EVERY", 0.05)
    monkeypatch.setattr(dialing, "SEARCH_PAUSE", 0.05)


@pytest.fixture
async def relay(host):
    async with Relay(host.port) as relay:
        yield relay


@pytest.fixture
async def new_terminal(relay, tmp_path):
    terminals = []

    async def start(name="Beto", elsewhere=()):
        finder = Finder.without_mdns(*elsewhere)
        terminals.append(Terminal(await probe(relay.address), name, tmp_path / "config", finder))
        await terminals[-1].connection.open()
        return terminals[-1]

    yield start
    for terminal in terminals:
        await terminal.connection.close()


async def start_match(host, beto):
    """Beto, in seat 1, is the mano. Returns Ana, the owner."""
    host.dealer.stack(DEAL)
    host.dealer.mano = 1
    [ana] = await host.seated(2, people=1)
    await beto.send(Join, table=ana.table["table"])
    await ana.ok("start")
    await beto.send(Ping)
    return ana


async def test_a_command_gets_its_reply_after_its_update(new_terminal):
    beto = await new_terminal()
    ok = await beto.send(Create, players=4)
    assert beto.received(Update)[-1].table.table == ok.table == beto.connection.table


async def test_a_refusal_is_raised_with_its_reason(host, new_terminal):
    beto = await new_terminal()
    await start_match(host, beto)
    with pytest.raises(Refused) as raised:
        await beto.act("play", "7o")
    assert (raised.value.code, raised.value.reason) == ("illegal", "not_your_card")


async def test_a_proxy_in_the_environment_is_not_used(new_terminal, monkeypatch):
    async with Relay(port=0) as proxy:
        for variable in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(variable, raising=False)
        for variable in ("http_proxy", "https_proxy", "ws_proxy"):
            monkeypatch.setenv(variable, proxy.address.url)
        await new_terminal()
        assert proxy.opened == 0


async def test_a_move_stored_but_never_acknowledged_happens_once(host, relay, new_terminal):
    beto = await new_terminal()
    ana = await start_match(host, beto)
    relay.carries_replies = False
    move = beto.act("play", "5c")
    await ana.until(lambda: ana.view["played"][1] == ["5c"])
    version = ana.version
    assert not move.done()

    relay.restore()
    await move
    await ana.sync()
    assert ana.version == beto.received(Update)[-1].version == version


async def test_commands_that_never_arrived_are_sent_again_in_order(host, relay, new_terminal):
    beto = await new_terminal()
    ana = await start_match(host, beto)
    relay.carries_commands = False
    replies = [beto.send(Chat, text="uno"), beto.send(Chat, text="dos")]
    await asyncio.sleep(0)
    relay.cut()
    await beto.has_status("reconnecting")
    replies += [beto.send(Chat, text="tres"), beto.act("truco")]

    relay.restore()
    await asyncio.gather(*replies)
    await ana.sync()
    assert [line["text"] for line in ana.received("chat")] == ["uno", "dos", "tres"]
    assert [line.text for line in beto.received(ChatLine)] == ["uno", "dos", "tres"]
    assert ana.view["call"] == {"action": "truco", "seat": 1}


async def test_a_link_that_goes_silent_is_noticed(relay, new_terminal, monkeypatch):
    monkeypatch.setattr(dialing, "PING_EVERY", 0.05)
    monkeypatch.setattr(dialing, "PONG_WAIT", 0.3)
    beto = await new_terminal()
    relay.carries_commands = relay.carries_replies = False
    await beto.has_status("reconnecting")
    relay.restore()
    await beto.has_status("connected")


async def test_it_returns_to_the_pending_call_when_the_server_does(host, new_terminal):
    beto = await new_terminal()
    await start_match(host, beto)
    await beto.act("envido")
    await host.stop()
    await beto.has_status("reconnecting")
    await host.start()
    await beto.has_status("connected")
    update = beto.received(Update)[-1]
    assert update.recap
    assert (update.view.call.action, update.view.cards) == ("envido", ["12c", "5c", "1e"])


async def test_the_same_server_is_found_at_another_address(host, new_host, relay, new_terminal):
    stranger = await new_host()
    moved_to = Address(LOOPBACK, host.port)
    beto = await new_terminal(elsewhere=[Address(LOOPBACK, stranger.port), moved_to])
    await start_match(host, beto)
    await relay.__aexit__()
    await beto.has_status("connected")
    await beto.act("truco")
    assert beto.settings.held_seats()[0].address == moved_to


async def test_no_token_goes_to_a_stranger_at_the_old_address(host, new_host, relay, new_terminal):
    beto = await new_terminal()
    await start_match(host, beto)
    greeted = relay.socket_requests
    relay.port = (await new_host()).port
    relay.cut()

    def causes():
        return [
            has_status.problem.key
            for has_status in beto.received(ConnectionStatus)
            if has_status.problem
        ]

    await eventually(lambda: "network.other_server" in causes())
    again = Connection(beto.connection.server, "Beto", print, beto.settings, Finder.without_mdns())
    with pytest.raises(Problem, match="other_server"):
        await again.open()
    assert relay.socket_requests == greeted

    relay.port = host.port
    await beto.has_status("connected")
    await beto.act("truco")


async def test_a_later_run_gets_the_seat_back(host, new_terminal):
    beto = await new_terminal()
    ana = await start_match(host, beto)
    await beto.connection.close()

    later = await new_terminal()
    assert [seat.table for seat in later.settings.held_seats("Beto")] == [ana.table["table"]]
    assert later.received(Update)[-1].view.cards == ["12c", "5c", "1e"]
    await later.send(Leave)
    assert later.settings.held_seats() == []


async def test_two_names_on_one_computer_are_two_players(new_terminal):
    beto, caro = await new_terminal("Beto"), await new_terminal("Caro")
    table = (await beto.send(Create, players=2)).table
    assert (await caro.send(Join, table=table)).seat == 1
    assert {seat.name for seat in caro.settings.held_seats()} == {"Beto", "Caro"}


async def test_a_replaced_connection_says_why_and_stays_closed(new_terminal):
    first = await new_terminal()
    second = await new_terminal()
    await first.has_status("closed")
    assert [has_status.problem.key for has_status in first.received(ConnectionStatus)] == [
        "network.replaced"
    ]
    with pytest.raises(Problem, match="replaced"):
        await first.send(Ping)
    await second.send(Ping)


async def test_a_token_that_the_server_does_not_know_is_replaced(relay, new_terminal, tmp_path):
    server = (await probe(relay.address)).info.server
    Preferences(tmp_path / "config").remember_player(server, "Beto", "stale", relay.address, "MATE")
    beto = await new_terminal()
    assert beto.settings.token(server, "Beto") not in (None, "stale")
    assert beto.settings.held_seats() == []


async def test_a_seat_given_away_meanwhile_is_reported(host, relay, new_terminal):
    beto = await new_terminal()
    ana = await start_match(host, beto)
    relay.carries_replies = False
    await ana.ok("remove", seat=1)
    relay.restore()
    await beto.has_status("connected")
    assert beto.received(PlaceLost) == [PlaceLost(ana.table["table"])]
    assert beto.settings.held_seats() == []


async def test_a_leave_whose_reply_was_lost_is_not_a_lost_seat(host, relay, new_terminal):
    beto = await new_terminal()
    ana = await start_match(host, beto)
    relay.carries_replies = False
    leaving = beto.send(Leave)
    await ana.until(lambda: ana.table["seats"][1]["bot"])
    relay.restore()
    await leaving
    assert [left.why for left in beto.received(Left)] == ["left"]
    assert beto.received(PlaceLost) == []


async def test_closing_while_reconnecting_ends_the_wait_for_replies(host, new_terminal):
    beto = await new_terminal()
    await host.stop()
    await beto.has_status("reconnecting")
    reply = beto.send(Ping)
    await asyncio.sleep(0)
    await beto.connection.close()
    with pytest.raises(Problem, match="closed"):
        await reply
