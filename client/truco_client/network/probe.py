"""Asks one address whether a truco server is there, and says why not."""

import asyncio
import errno
import socket
from dataclasses import dataclass

from pydantic_core import from_json

from truco_client.network.addresses import Address
from truco_client.network.problems import Problem
from truco_protocol import EDITION, PROTOCOL_VERSION
from truco_protocol.tables import ServerInfo
from truco_protocol.wire import adapter

PROBE_WAIT = 4.0
MAX_REPLY = 8 * 2**20

_NO_ROUTE = {errno.EHOSTUNREACH, errno.ENETUNREACH, errno.ENETDOWN, errno.EHOSTDOWN}
_NO_ROUTE_ON_WINDOWS = {1231, 1232}


@dataclass(frozen=True, slots=True)
class Server:
    """A server that has answered."""

    address: Address
    info: ServerInfo


async def probe(address: Address, timeout: float = PROBE_WAIT) -> Server:
    try:
        async with asyncio.timeout(timeout):
            reply = await _get_tables(address)
    except OSError as error:
        raise explain(error, address) from None
    head, _, body = reply.partition(b"\r\n\r\n")
    try:
        if not head.startswith(b"HTTP/1.1 200"):
            raise ValueError("not an HTTP success")
        fields = from_json(body)
        theirs, ours = (fields["protocol"], fields.get("edition", 0)), (PROTOCOL_VERSION, EDITION)
        if "server" in fields and theirs != ours:
            older = "server" if theirs < ours else "terminal"
            raise Problem(f"network.older_{older}", address=str(address))
        return Server(address, adapter(ServerInfo).validate_json(body))
    except (ValueError, TypeError, KeyError):
        raise Problem("network.not_truco", address=str(address)) from None


def explain(error: OSError, address: Address) -> Problem:
    if isinstance(error, socket.gaierror):
        return Problem("network.unknown_name", host=address.host)
    if isinstance(error, TimeoutError):
        key = "network.timed_out"
    elif isinstance(error, ConnectionRefusedError):
        key = "network.refused"
    elif isinstance(error, PermissionError):
        key = "network.blocked"
    elif error.errno in _NO_ROUTE or getattr(error, "winerror", None) in _NO_ROUTE_ON_WINDOWS:
        key = "network.no_route"
    else:
        key = "network.cut"
    return Problem(key, address=str(address))


async def _get_tables(address: Address) -> bytes:
    reader, writer = await asyncio.open_connection(address.host, address.port)
    try:
        request = f"GET /tables HTTP/1.1\r\nHost: {address.authority}\r\nConnection: close\r\n\r\n"
        writer.write(request.encode())
        reply = b""
        # Some other program may greet us in its own protocol and then wait for ever.
        while b"HTTP/1.1 200".startswith(reply[:12]) and len(reply) < MAX_REPLY:
            if not (chunk := await reader.read(MAX_REPLY)):
                break
            reply += chunk
        if not reply:
            raise ConnectionResetError
        return reply
    finally:
        writer.transport.abort()
