"""A real server is killed and connections are cut, while players resend what went unanswered.

Afterwards the journal must hold exactly the moves that were acknowledged, each once and in order.
TRUCO_CHAOS_FAULTS sets the number of faults.
"""

import asyncio
import json
import os
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from websockets.exceptions import WebSocketException

from tests.support.client import Client, modest_choice, move_fields
from tests.support.host import NAMES

FAULTS = int(os.environ.get("TRUCO_CHAOS_FAULTS", "12"))
KINDS = ["kill", "kill after commit", "cut", "cut after commit"]
BROKEN = (OSError, WebSocketException)


class Chaos:
    def __init__(self, server):
        self.server = server
        self.rng = Random(1)
        self.left = self.rng.sample(
            KINDS * (FAULTS // len(KINDS)), FAULTS // len(KINDS) * len(KINDS)
        )
        self.done = Counter()

    def query(self, statement, *values):
        uri = f"{(self.server.data_dir / 'truco.sqlite3').as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as db:
            return db.execute(statement, values).fetchall()

    def kill_after_a_match(self):
        """As soon as a player hears of its end, which is when the bracket is being stored."""
        if not self.done["kill after a match"]:
            self.server.kill()
            self.server.start()
            self.done["kill after a match"] += 1

    async def maybe_strike(self, client, command_id):
        """Called just after a command is sent, before its sender can have read the reply."""
        if not self.left or self.rng.random() > 0.1:
            return
        kind = self.left.pop()
        client.socket.transport.pause_reading()
        if kind.endswith("after commit"):
            for _ in range(100):
                if self.query("SELECT 1 FROM receipts WHERE id = ?", command_id):
                    self.done["replies lost after commit"] += 1
                    break
                await asyncio.sleep(0.002)  # A stale move is never committed.
        else:
            await asyncio.sleep(self.rng.random() * 0.002)
        if kind.startswith("kill"):
            self.server.kill()
            self.server.start()
        await client.drop()
        self.done[kind] += 1


class Survivor:
    def __init__(self, chaos, name, seed):
        self.chaos = chaos
        self.client = Client(chaos.server.port, name)
        self.rng = Random(seed)
        self.acknowledged = []

    async def reconnect(self):
        for _ in range(100):
            with suppress(*BROKEN):
                await self.client.drop()
                return await self.client.connect()
        raise AssertionError("the server never came back")

    async def insist(self, **command):
        command["id"] = self.rng.randbytes(8).hex()
        while True:
            try:
                await self.client.post(**command)
                await self.chaos.maybe_strike(self.client, command["id"])
                return await self.client.reply(command["id"])
            except BROKEN:
                await self.reconnect()

    async def play_match(self, **table):
        client = self.client
        while True:
            try:
                await client.until(
                    lambda: table.items() <= client.table.items() and self.has_news()
                )
            except BROKEN:
                await self.reconnect()
                continue
            if client.view["winner"] is not None:
                return
            move = modest_choice(client.offers, self.rng)
            reply = await self.insist(type="act", seen=client.version, **move_fields(move))
            if reply["type"] == "ok":
                self.acknowledged.append(f"{client.view['seat']} {move}")
            else:
                assert reply["code"] == "stale", reply

    async def play_tournament(self, code):
        while True:
            reply = await self.insist(type="tournament_watch", tournament=code)
            state, team, read = reply["state"], reply["you"]["team"], len(self.client.messages)
            if state["champion"]:
                return state
            own = [e["table"] for e in state["fixtures"] if e["table"] and team in e["teams"]]
            if own and (await self.insist(type="join", table=own[0]))["type"] == "ok":
                await self.play_match(table=own[0])
                self.chaos.kill_after_a_match()
            else:
                with suppress(*BROKEN):
                    await self.client.until(lambda read=read: self.was_told(read))

    def was_told(self, read):
        newest = self.client.messages[-1]
        return len(self.client.messages) > read or newest["type"] == "tournament"

    def has_news(self):
        if (view := self.client.view) is None:
            return False
        out_of_turn = view["offers"] and self.rng.random() < 0.05
        return view["winner"] is not None or view["awaited"] == view["seat"] or out_of_turn


async def run_table(chaos, players):
    people = [Survivor(chaos, name, f"{players}{name}") for name in NAMES[:players]]
    for each in people:
        await each.reconnect()
    table = (await people[0].insist(type="create", players=players, flor=True))["table"]
    for each in people[1:]:
        assert "seat" in await each.insist(type="join", table=table)
    matches = []
    while chaos.left or not matches:
        assert (await people[0].insist(type="start"))["type"] == "ok"
        matches.append(people[0].client.table["match"])
        await asyncio.gather(*(each.play_match(match=matches[-1]) for each in people))
    return people, matches


async def run_tournament(chaos):
    people = [Survivor(chaos, name, name) for name in NAMES[:3]]
    for each in people:
        await each.reconnect()
    settings = {"format": "league", "players": 2, "target": 15}
    code = (await people[0].insist(type="tournament_create", **settings))["tournament"]
    for each in people:
        await each.insist(type="tournament_enter", tournament=code)
    await people[0].insist(type="tournament_start", tournament=code)
    state, *_ = await asyncio.gather(*(each.play_tournament(code) for each in people))
    for each in people:
        await each.client.drop()
    return state


async def test_no_acknowledged_move_is_lost_or_applied_twice(server_process):
    chaos = Chaos(server_process)
    tournament, *tables = await asyncio.gather(
        run_tournament(chaos), *(run_table(chaos, players) for players in (2, 6))
    )

    query = "SELECT json_extract(result, '$.score') FROM matches WHERE id = ?"
    for each in tournament["fixtures"]:
        (match,) = each["matches"]
        assert json.loads(chaos.query(query, match)[0][0]) == each["score"]
    assert [each["played"] for each in tournament["standings"]] == [2, 2, 2]
    assert chaos.query("SELECT count(*) FROM matches") == [(3 + sum(len(m) for _, m in tables),)]

    moves = 0
    for people, matches in tables:
        query = "SELECT version, line FROM steps WHERE match = ? ORDER BY version"
        steps = [step for match in matches for step in chaos.query(query, match)]
        assert [version for version, _ in steps] == list(range(1, len(steps) + 1))
        for seat, each in enumerate(people):
            assert [line for _, line in steps if line.startswith(f"{seat} ")] == each.acknowledged
            moves += len(each.acknowledged)
            # Nothing that anyone was shown was ever taken back.
            views = {}
            for update in each.client.received("update"):
                assert update["version"] >= max(views, default=0)
                assert views.setdefault(update["version"], update["view"]) == update["view"]
            assert sum(each.client.table["tally"]) == len(matches)
            await each.client.drop()
    assert all(chaos.done[kind] for kind in [*KINDS, "replies lost after commit"])
    print(f"{moves} moves in {sum(len(m) for _, m in tables)} matches; faults: {dict(chaos.done)}")
