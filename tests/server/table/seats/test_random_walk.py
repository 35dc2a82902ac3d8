"""Eleven people send every command at random, through cuts, repeats and kills."""

from collections import defaultdict
from random import Random

import pytest

from tests.support.client import eventually
from tests.support.random_commands import NAMES, random_commands
from truco_protocol.settings import teams_of
from truco_server.model.seats.handovers import ANSWER_SECONDS
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.people.players import id_of_token

STEPS = 1050
OFTEN = {"act": 14, "join": 5, "start": 4, "claim": 3, "answer_claim": 4, "queue": 2, "add_bot": 4}


def has_a_say(person):
    seat = person.view["seat"] if person.update else None
    return seat is not None and seat in (person.view["awaited"], person.table["owner"])


class Night:
    def __init__(self, host, people, rng, real_decks):
        self.real_decks = real_decks
        self.host, self.people, self.rng = host, people, rng
        self.codes, self.accepted = {"000000": None}, set()
        self.own_moves = []  # Each from one device to another, by a code or by its own yes.

    async def step(self, number):
        rng = self.rng
        person = rng.choice(self.people)
        if rng.random() < 0.5:  # Or most commands would come from someone with no say.
            person = rng.choice([each for each in self.people if has_a_say(each)] or self.people)
        if person.socket.close_code is not None:
            await person.connect()
        elif rng.random() < 0.03:
            await person.drop()
            return
        await person.sync()
        tables, code = self.host.lobby.tables, list(self.codes)[-1]
        commands = random_commands(person, rng, tables, code, self.real_decks)
        if self.host.lobby.tables and rng.random() < 0.9:
            del commands["create"]
        (kind,) = rng.choices(list(commands), [OFTEN.get(each, 1) for each in commands])
        before = person.update
        table = self.host.lobby.tables.get(before and before["table"]["table"])
        reply = await person.send(kind, id=f"step {number}", **commands[kind])
        if kind == "answer_claim" and reply["type"] == "ok":
            self.check_who_answered(before, seat := commands[kind]["seat"])
            if seat == before["view"]["seat"] and (sitter := table.room.seats[seat]):
                self.own_moves.append({person, self._client_of(sitter)})
        if kind == "claim" and reply["type"] == "ok" and "code" in commands[kind]:
            self.own_moves.append({self.codes[commands[kind]["code"]], person})
        assert reply.get("code") not in ("internal", "storage"), (kind, reply)
        if reply["type"] == "ok":
            self.accepted.add(kind)
            self.codes |= {reply["code"]: person} if kind == "seat_code" else {}
            if kind not in ("tables", "history", "replay", "review", "hint") and rng.random() < 0.2:
                assert await person.send(kind, id=f"step {number}", **commands[kind]) == reply

    def check_who_answered(self, update, seat):
        table, own = update["table"], update["view"]["seat"]
        if own is None:
            assert table["scorekeeper"] == update["watcher"]
            return
        assert any(each["seat"] == seat and own in each["asked"] for each in table["claims"])
        here = [n for n, s in enumerate(table["seats"]) if s and s["connected"] and not s["bot"]]
        teams = teams_of(table["players"])
        partners = [each for each in here if each != seat and teams[each] == teams[seat]]
        assert own == seat or own in partners or not partners or table["seats"][seat]["bot"]

    async def owners_second_device(self):
        """It goes after a rival's seat under his name, and the owner tries to give it to it."""
        rng, spy = self.rng, self.people[-1]
        present = [each for each in self.people if each.socket.close_code is None]
        owners = [
            each for each in present if each.update and each.view["seat"] == each.table["owner"]
        ]
        if spy not in present or not owners:
            return
        owner = rng.choice(owners)
        await spy.send("leave")
        await owner.sync()
        seat = {"seat": (owner.table["owner"] + 1) % len(owner.table["seats"])}
        sitter, entry = (
            owner.table["seats"][seat["seat"]],
            {"table": owner.table["table"], "pin": "1234"},
        )
        spy.name = sitter["name"] if sitter and not sitter["bot"] else spy.name
        await spy.connect()
        if rng.random() < 0.3:
            await owner.send("remove", **seat)
            await spy.send("join", **entry, **seat)
        elif (await spy.send("claim", **entry, **seat))["type"] == "ok":
            answer = {"allow": True, "name": spy.name} | seat
            reply = await owner.send("answer_claim", **answer)
            assert reply["type"] == "error" or not sitter["connected"] or sitter["bot"]
            self.host.clock.advance(ANSWER_SECONDS)
            await owner.send("answer_claim", **answer)

    def check_someone_present_has_the_controls(self):
        for table in self.host.lobby.tables.values():
            present = [
                each for each in table.info.seats if each and each.connected and not each.bot
            ]
            assert not present or table.state.owner.player in table.attendance.connected()
            assert not table.attendance or table.room.member(table.room.owner)
            assert not set(table.info.next_up) & set(table.info.away)

    async def go_on_with_only(self, person):
        """Whoever he is at his table, he can get it going without the others."""
        await self.quiet_tables()
        await person.connect()
        if not (code := person.greeting.get("table")):
            return
        if person.view["seat"] is None and person.table["scorekeeper"] != person.update["watcher"]:
            self.host.clock.advance(IDLE_SECONDS)
            reply = await person.send("take_controls", pin="1234")
            if reply["type"] == "error":  # He has a player's name, or was barred from those seats.
                assert reply["code"] in ("name_taken", "other_seat"), reply
                return
        table = self.host.lobby.tables[code]
        assert table.state.owner.player == id_of_token(person.token)
        for seat, sitter in enumerate(person.table["seats"]):
            if sitter and not (sitter["connected"] or sitter["no_device"]):
                await person.ok("remove", seat=seat)
        await self._moves(table)

    async def quiet_tables(self):
        for person in self.people:
            await person.drop()
        tables = list(self.host.lobby.tables.values())
        await eventually(lambda: all(not t.attendance.connected() and not t.busy for t in tables))
        return {each.room.table: (each.room, each.game.match) for each in tables if each.attendance}

    async def restart(self):
        before = await self.quiet_tables()
        # The files as a kill would leave them, with the log not folded in.
        files = [self.host.data_dir / f"truco.sqlite3{end}" for end in ("", "-wal")]
        contents = [each.read_bytes() for each in files]
        await self.host.stop()
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content)
        await self.host.start()
        for code, (room, match) in before.items():
            table = await self.host.lobby.find(code)
            assert (table.room, table.game.match) == (room, match)

    async def play_on(self):
        """Once everyone is back and the owner has filled the seats, each table moves."""
        for person in self.people:
            await person.connect()
        for table in list(self.host.lobby.tables.values()):
            await self._moves(table)

    def _client_of(self, occupant):
        ids = {id_of_token(each.token): each for each in self.people}
        return ids.get(occupant.player)

    def _owner(self, table):
        return self._client_of(table.state.owner)

    async def _moves(self, table):
        if table.room.settings.real_cards:
            if table.phase != "playing":
                await self._owner(table).ok("start")
            # The start may have passed the controls on.
            await self._owner(table).ok("mark", seen=table.game.version, team=0, points=1)
            return
        owner = self._owner(table)
        free = [seat for seat, each in enumerate(table.room.seats) if each is None]
        due_to_the_line = 0 if table.phase == "playing" else len(table.info.next_up)
        for seat in free[due_to_the_line:]:
            await owner.ok("add_bot", seat=seat)
        if table.phase != "playing":
            await owner.ok("start")
        version = table.game.version
        awaited = table.game.awaited
        if mover := awaited is not None and self._client_of(table.room.seats[awaited]):
            await mover.sync()
            if mover.offers:
                await mover.play(mover.offers[0])
        await eventually(lambda: self.host.clock.advance(1) or table.game.version > version)


@pytest.mark.parametrize(("seed", "real_decks"), [(0, 0), (1, 0), (2, 0), (3, 1)])
async def test_nobody_sees_two_seats_no_table_sticks_and_a_restart_changes_nothing(
    host, seed, real_decks
):
    people = [await host.player(name) for name in NAMES]
    night = Night(host, people, Random(seed), real_decks)
    for number in range(STEPS):
        await night.step(number)
        host.clock.advance(night.rng.choice([0, 0, 1, 6]))
        night.check_someone_present_has_the_controls()
        if number % 150 == 149:
            await night.go_on_with_only(night.rng.choice(people))
        if number % 50 == 49:
            await night.owners_second_device()
        if number % 175 == 174:
            await night.restart()
    await night.play_on()
    assert night.accepted >= {"mark" if real_decks == 1 else "act", "start", "claim"}
    for person in people:
        seats_seen = defaultdict(set)
        for update in person.received("update"):
            if any(update["view"]["cards"]) and update["table"]["phase"] == "playing":
                seats_seen[update["table"]["match"]].add(update["view"]["seat"])
        assert all(len(seats) == 1 for seats in seats_seen.values()), person.name
    check_each_hand_had_one_holder(people, night.own_moves)


def check_each_hand_had_one_holder(people, own_moves):
    """Or several devices, each of which had the seat by the word of another of them."""
    holders = defaultdict(set)
    for person in people:
        for update in person.received("update"):
            if any((view := update["view"])["cards"]):
                holders[update["table"]["match"], view["deal"], view["seat"]].add(person)
    for hand, devices in holders.items():
        linked = {next(iter(devices))}
        for _ in devices:
            linked = linked.union(*(move for move in own_moves if move & linked))
        assert devices <= linked, hand
