"""A scripted player that knows only the wire protocol. Messages stay plain dicts."""

import asyncio
import json
import uuid
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 30  # Seconds before a wait fails; never waited out by a passing test.


async def eventually(condition):
    """For a condition that no message announces. A long wait leaves the processor to others."""
    pause = 0.005
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):
            await asyncio.sleep(pause)
            pause = min(pause * 1.1, 0.05)
    return found


def move_fields(move):
    """`"truco"` or `"play 7e"` as the fields of an `act`."""
    action, _, card = move.partition(" ")
    return {"action": action, "card": card} if card else {"action": action}


class Client:
    def __init__(self, port, name="Ana", token=None, address="127.0.0.1", guided=False):
        self.url = f"ws://{address}:{port}/ws"
        self.name = name
        self.token = token
        self.messages = []
        self.update = None
        self.guided, self.guide = guided, None
        self.socket = None
        self._replies = {}
        self._arrived = asyncio.Event()
        self._reader = None

    @property
    def view(self):
        return self.update["view"]

    @property
    def version(self):
        return self.update["version"]

    @property
    def table(self):
        return self.update["table"]

    @property
    def offers(self):
        """As in records: `["play 7e", "truco"]`."""
        return [f"{o['action']} {o.get('card', '')}".strip() for o in self.view["offers"]]

    def actions(self, *names):
        """Of the last guide that it was sent."""
        return [each for each in self.guide["actions"] if each["name"] in names]

    def received(self, message_type):
        return [message for message in self.messages if message["type"] == message_type]

    def events(self, event_type):
        updates = self.received("update")
        return [e for update in updates for e in update["events"] if e["type"] == event_type]

    async def open(self, **options):
        self.socket = await connect(self.url, proxy=None, ping_interval=None, **options)
        self._reader = asyncio.create_task(self._read(self.socket))
        return self

    async def connect(self, **fields):
        """Opens a socket and says hello, with the token if there is one."""
        await self.open()
        self.greeting = await self.ok(
            "hello",
            protocol=1,
            name=self.name,
            token=self.token,
            **{"guided": self.guided} | fields,
        )
        self.token = self.greeting["token"]
        return self

    async def drop(self):
        """Vanishes without a closing handshake."""
        if self.socket:
            self.socket.transport.abort()
            await self._reader

    async def closed(self):
        async with asyncio.timeout(PATIENCE):
            await self._reader
        return self.socket.close_code

    async def post(self, type, **fields):
        """Sends without waiting, and returns the id for `reply`."""
        command = {"type": type, "id": uuid.uuid4().hex} | fields
        self._replies.pop(command["id"], None)
        await self.socket.send(json.dumps(command))
        return command["id"]

    async def reply(self, command_id):
        await self.until(lambda: command_id in self._replies)
        return self._replies.pop(command_id)

    async def send(self, type, **fields):
        return await self.reply(await self.post(type, **fields))

    async def ok(self, type, **fields):
        reply = await self.send(type, **fields)
        assert reply["type"] == "ok", reply
        return reply

    async def refused(self, type, **fields):
        """Returns the error's code."""
        reply = await self.send(type, **fields)
        assert reply["type"] == "error", reply
        return reply["code"]

    async def act(self, move, seen=None, **fields):
        """Returns the reply. Without `seen`, it first catches up with the table."""
        if seen is None:
            await self.sync()
            seen = self.version
        return await self.send("act", seen=seen, **move_fields(move), **fields)

    async def play(self, move, seen=None):
        reply = await self.act(move, seen)
        assert reply["type"] == "ok", reply

    async def sync(self):
        """Returns once all that the server had sent so far has arrived."""
        self.messages.remove(await self.ok("ping"))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self._reader.done():
                    raise ConnectionError(f"{self.name}'s connection closed")
                self._arrived.clear()
                await self._arrived.wait()

    async def play_to_the_end(self, rng):
        """Makes random moves whenever awaited, until the match is over."""
        while True:
            await self.until(
                lambda: self.view["winner"] is not None or self.view["awaited"] == self.view["seat"]
            )
            if self.view["winner"] is not None:
                return
            reply = await self.act(modest_choice(self.offers, rng), self.version)
            assert reply["type"] == "ok" or reply["code"] == "stale", reply

    async def _read(self, socket):
        with suppress(ConnectionClosed):
            async for frame in socket:
                self._take(json.loads(frame))
                self._arrived.set()
        self._arrived.set()

    def _take(self, message):
        self.messages.append(message)
        if message["type"] == "update":
            self.update, self.guide = message, message.get("guide", self.guide)
        elif message["type"] in ("ok", "error"):
            self._replies[message["id"]] = message


def modest_choice(moves, rng):
    """Random, but shy of the calls that end a hand or a match, so that matches go the distance."""
    rare = {"falta_envido": 0.02, "contraflor_al_resto": 0.05, "mazo": 0.1}
    return rng.choices(moves, [rare.get(str(move), 1) for move in moves])[0]
