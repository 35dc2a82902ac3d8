import asyncio
import errno
import socket
from contextlib import asynccontextmanager

import pytest

from tests.support.client import eventually
from truco_client.network import discovery
from truco_client.network.addresses import LOOPBACK, Address
from truco_client.network.discovery import Finder
from truco_client.network.probe import explain, probe
from truco_client.network.problems import Problem

OK = b"HTTP/1.1 200 OK\r\n\r\n"


@pytest.fixture
def closed_port():
    """Bound, so that no other test can take it, but not listening."""
    with socket.socket() as holder:
        holder.bind((LOOPBACK, 0))
        yield Address(*holder.getsockname())


@asynccontextmanager
async def answering(reply, hang_up=True):
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(reply)
        if not hang_up:
            await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, LOOPBACK, 0) as listener:
        yield Address(*listener.sockets[0].getsockname())


async def test_a_closed_port_is_refused(closed_port):
    with pytest.raises(Problem, match=r"network\.refused"):
        await Finder.without_mdns().reach(closed_port)


async def test_silence_is_a_time_out():
    async with answering(b"", hang_up=False) as address:
        with pytest.raises(Problem, match="timed_out"):
            await probe(address, timeout=0.1)


async def test_a_name_that_nobody_has_is_unknown(monkeypatch):
    def no_such_name(*_):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    with pytest.raises(Problem, match="unknown_name"):
        await Finder.without_mdns().reach(Address("laptop.local"))


@pytest.mark.parametrize(
    ("number", "key"),
    [(errno.EHOSTUNREACH, "no_route"), (errno.ENETUNREACH, "no_route"), (errno.EPERM, "blocked")],
)
def test_the_systems_errors_are_told_apart(number, key):
    assert explain(OSError(number, ""), Address(LOOPBACK)).key == f"network.{key}"


@pytest.mark.parametrize(
    ("reply", "key"),
    [
        (b"HTTP/1.1 404 Not Found\r\n\r\n", "not_truco"),
        (OK + b"<html>", "not_truco"),
        (OK + b"7", "not_truco"),
        (OK + b"[" * 10_000, "not_truco"),
        (OK + b'{"server": "x", "protocol": 1, "tables": [{}], "edition": 1}', "not_truco"),
        (OK + b'{"server": "x", "protocol": 2, "rooms": []}', "older_terminal"),
        (OK + b'{"server": "x", "protocol": 1, "edition": 99}', "older_terminal"),
        (OK + b'{"server": "x", "protocol": 1, "tables": []}', "older_server"),
        (b"", "cut"),
    ],
    ids=range(9),
)
async def test_a_wrong_answer_is_named(reply, key):
    async with answering(reply) as address:
        with pytest.raises(Problem, match=rf"network\.{key}"):
            await probe(address)


async def test_a_program_with_its_own_greeting_is_not_waited_for():
    async with answering(b"SSH-2.0\r\n", hang_up=False) as address:
        with pytest.raises(Problem, match="not_truco"):
            await probe(address)


async def test_a_name_is_reached_at_whichever_of_its_addresses_answers(host):
    server = await Finder.without_mdns().reach(Address("localhost", host.port))
    assert server.address == Address(LOOPBACK, host.port)


async def test_a_search_lists_each_server_that_answers_once(host, new_host, closed_port):
    [ana] = await host.seated(4, people=1)
    other = await new_host()
    twice = [Address(LOOPBACK, host.port), Address("localhost", host.port)]
    servers = await Finder.without_mdns(closed_port, *twice).search(Address(LOOPBACK, other.port))
    assert sorted((s.address.port, [t.table for t in s.info.tables]) for s in servers) == sorted(
        [(host.port, [ana.table["table"]]), (other.port, [])]
    )


async def test_finding_nothing_is_a_problem(closed_port):
    with pytest.raises(Problem, match="nothing_found"):
        await Finder.without_mdns(closed_port).search()


async def test_a_watch_shows_each_change_once(host, monkeypatch):
    monkeypatch.setattr(discovery, "REFRESH", 0.02)
    shown = []
    finder = Finder.without_mdns(Address(LOOPBACK, host.port))
    watch = asyncio.create_task(finder.watch(shown.append))

    def tables():
        return [len(each[0].info.tables) for each in shown if isinstance(each, list)]

    await eventually(tables)
    await host.seated(2, people=1)
    await eventually(lambda: tables() == [0, 1])
    await host.stop()
    await eventually(lambda: isinstance(shown[-1], Problem))
    watch.cancel()
    assert tables() == [0, 1]
