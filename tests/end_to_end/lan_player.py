"""A player with no screen, built on the real client, that reports what it sees as JSON lines.

It finds the server by mDNS, so it must only ever run inside a test's network namespace.
"""

import argparse
import asyncio
import json
import socket
import sys
from contextlib import suppress
from random import Random

from truco_client.network.addresses import parse_address
from truco_client.network.connection import Connection, ConnectionStatus, new_id
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_protocol.commands import Act, Create, Invite, Join, Start
from truco_protocol.messages import Update

# Without these a match lasts many deals, and so reaches pica-pica.
SHUNNED = {"mazo", "falta_envido", "retruco", "real_envido"}


def report(**fields):
    print(json.dumps(fields), flush=True)


def without_a_resolver(host, port, family=0, type=0, proto=0, flags=0, resolve=socket.getaddrinfo):
    """The system's own may ask a service that is outside the namespace."""
    return resolve(host, port, family, type, proto, flags | socket.AI_NUMERICHOST)


class Player:
    def __init__(self):
        self.update = None
        self.updated = asyncio.Event()
        self.saw_pica_pica = False

    def hear(self, news):
        if isinstance(news, ConnectionStatus):
            report(link=news.state)
        elif isinstance(news, Update):
            self.update = news
            self.updated.set()
            self.saw_pica_pica |= news.view.pica_pica
            report(away=[seat.name for seat in news.table.seats if seat and not seat.connected])

    async def when(self, condition):
        while not (self.update and condition(self.update)):
            self.updated.clear()
            await self.updated.wait()
        return self.update

    async def play(self, connection, pause):
        """A refused move is a fault, since it only moves when awaited: it ends the program."""
        rng = Random(connection.name)
        while True:
            update = await self.when(
                lambda u: u.view.winner is not None or u.view.awaited == u.view.seat
            )
            if update.view.winner is not None:
                return
            offer = rng.choice([o for o in update.view.offers if o.action not in SHUNNED])
            if pause and update.view.deal > 1:
                pause = False
                report(paused=True)
                await asyncio.to_thread(sys.stdin.readline)
            move = Act(id=new_id(), seen=update.version, action=offer.action, card=offer.card)
            await connection.send(move)


async def find(finder, args):
    while True:
        with suppress(Problem):
            if args.address:
                return await finder.reach(parse_address(args.address))
            return (await finder.search())[0]


async def main(args):
    finder, player = Finder(), Player()
    server = await find(finder, args)
    connection = Connection(server, args.name, player.hear, Preferences(), finder)
    await connection.open()
    if args.create:
        await connection.send(Create(id=new_id(), players=args.create))
    else:
        await connection.send(Join(id=new_id(), table=server.info.tables[0].table))
    report(seated=True, table=connection.table)
    if args.invite:
        await asyncio.to_thread(sys.stdin.readline)
        await connection.send(Invite(id=new_id()))
    if args.create:
        await player.when(lambda update: all(update.table.seats))
        await connection.send(Start(id=new_id()))
    await player.play(connection, args.pause)
    report(
        over=True,
        score=player.update.view.score,
        version=player.update.version,
        pica_pica=player.saw_pica_pica,
        host=connection.server.address.host,
    )
    await connection.close()


if __name__ == "__main__":
    socket.getaddrinfo = without_a_resolver
    parser = argparse.ArgumentParser()
    parser.add_argument("name")
    parser.add_argument("--address")
    parser.add_argument("--create", type=int, metavar="PLAYERS")
    parser.add_argument("--pause", action="store_true", help="wait for a line before one move")
    parser.add_argument("--invite", action="store_true", help="after waiting for a line")
    asyncio.run(main(parser.parse_args()))
