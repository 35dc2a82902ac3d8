"""Eight people press what they are shown, and now and then send what they aren't."""

import json
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from tests.support.client import eventually, modest_choice
from tests.support.random_commands import NAMES, random_commands
from truco_protocol.wire import encode
from truco_server.actions.table_commands import TABLE_COMMANDS
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.people.players import id_of_token

STEPS = 300
RARE = {"leave": 0.3, "put_out": 0.1, "hand_controls": 0.3, "remove": 0.3, "ask": 0.3, "pin": 0.1}
OFTEN = {"start": 8, "queue": 4, "allow": 4, "let_in": 3, "concede": 2, "mark": 4}
OF_NO_MENU = {"create", "learn", "watch", "act"}
OF_A_MENU = {each.command.model_fields["type"].default for each in TABLE_COMMANDS} - OF_NO_MENU


class Seen(NamedTuple):
    """All that one person has on their screen."""

    name: str
    table: dict
    view: dict
    guide: dict

    def seat_names(self):
        return [each and each["name"] for each in self.table["seats"]]

    def owner(self):
        return self.table["scorekeeper"] or self.seat_names()[self.table["owner"]]


class Walk:
    def __init__(self, host, people, rng, settings):
        self.host, self.people, self.rng, self.settings = host, people, rng, settings
        self.screens = {}
        self.code, self.pressed, self.told = None, Counter(), Counter()

    async def look(self):
        """By client, for those who are at the table."""
        table = self.host.lobby.tables.get(self.code)
        here = [each for each in self.people if each.socket.close_code is None]
        await eventually(lambda: not table or not table.busy)
        screens = {}
        for each in here:
            if (reply := await each.send("actions"))["type"] == "ok":
                assert reply["actions"] == each.guide["actions"], "Its list is out of date."
                seat = each.view["seat"]
                name = each.update["watcher"] if seat is None else each.table["seats"][seat]["name"]
                screens[each] = Seen(name, each.table, each.view, each.guide)
        self.screens = screens
        return screens

    async def step(self):
        rng, before = self.rng, self.screens
        owners = [each for each, seen in before.items() if seen.guide["is_owner"]]
        person = rng.choice(owners if owners and rng.random() < 0.3 else self.people)
        sent, chance = {}, rng.random()
        if person.socket.close_code is not None:
            await self.come_back(person)
        elif person not in before:
            await self.arrive(person)
        elif chance < 0.06:
            await self.drop(person)
        elif chance < 0.1:
            self.host.clock.advance(rng.choice([3, 12, IDLE_SECONDS]))
        elif chance < 0.2 and person.offers:
            await person.act(modest_choice(person.offers, rng))
        elif chance < 0.55:
            sent = await self.send_unasked(person, before[person])
        else:
            sent = await self.press(person, before)
        self.check_promises(before, await self.look(), person, sent)

    async def drop(self, person):
        table = self.host.lobby.tables[self.code]
        await person.drop()
        await eventually(lambda: id_of_token(person.token) not in table.attendance.connected())

    async def come_back(self, person):
        """Half of those in line are back with another phone, and their place is still theirs."""
        table = self.host.lobby.tables.get(self.code)
        line = list(table.info.queue) if table else []
        is_theirs = table and any(
            each.name == person.name and each.player and each != table.state.owner
            for each in table.room.line
        )
        if not is_theirs or self.rng.random() < 0.5:
            await person.connect()
            return
        person.token = None
        await person.connect()
        await person.ok("watch", table=self.code, pin="1234")
        assert (person.update["watcher"], person.table["queue"]) == (person.name, line)
        self.told["new phone"] += 1

    async def arrive(self, person):
        if self.code not in self.host.lobby.tables:
            await person.ok("create", **self.settings)
            self.code = person.table["table"]
        else:
            await person.send(self.rng.choice(["join", "watch"]), table=self.code, pin="1234")

    async def press(self, person, before):
        actions = before[person].guide["actions"]
        weights = [(RARE | OFTEN).get(each["name"], 1) for each in actions]
        (action,) = self.rng.choices(actions, weights)
        given = {"pin": "1234", "seen": person.version, "team": 0, "points": 9, "corrects": False}
        given |= {"name": f"Tío {sum(self.pressed.values())}"}
        given |= {"score": [self.rng.randrange(5) for _ in person.view["score"]]}
        command = action["command"] | {
            name: given.get(name, person.table.get(name)) for name in action.get("needs", ())
        }
        reply = await person.send(**command)
        assert reply["type"] == "ok", (action, reply)
        self.pressed[action["name"]] += 1
        if action["name"] in ("leave", "stand_up"):
            await self.check_what_was_said(action, before[person])
        elif action["name"] == "concede" and len(person.table["seats"]) == 3:
            winner = person.table["seats"][person.view["winner"]]
            assert not winner or f"{winner['name']} wins" in action["question"]["en"]
        return command

    async def check_what_was_said(self, action, was):
        """Each thing that the question foretold happened, and none happened unannounced."""
        question, seat = action.get("question", {}).get("en", ""), was.view["seat"]
        info = await self.table_as_shown()
        if not info and len(self.screens) == 1 and "closes" not in question:
            return  # It has been put away until one of those who are away comes back.
        is_playing = was.table["phase"] == "playing"
        goes_on = bool(info) and info["match"] == was.table["match"] and info["phase"] == "playing"
        facts = {
            "so it closes": not info,
            "thrown away": is_playing and not goes_on,
            "place in the line": was.name in was.table["queue"],
        }
        if info and seat is not None and not facts["thrown away"]:
            now = info["seats"][seat]
            facts |= {
                "will be free": not now and not is_playing,
                "no name": not now and is_playing,
                "A bot plays on": bool(now and now["bot"]),
                "Your name stays": bool(now and now["name"] == was.name),
                "comes in for you": bool(now and not now["bot"] and now["name"] != was.name),
            }
        if info and was.guide["is_owner"]:
            owner = Seen("", info, {}, {}).owner()
            is_here = owner in {each.name for each in self.screens.values()}
            facts[f"controls go to {owner}"] = owner != was.name and is_here
        assert {text: text in question for text in facts} == facts, question
        self.told.update(text.partition(" go to")[0] for text, fact in facts.items() if fact)

    async def table_as_shown(self):
        table = self.host.lobby.tables.get(self.code)
        await eventually(lambda: not table or not table.busy)
        return json.loads(encode(table.info)) if self.code in self.host.lobby.tables else None

    async def send_unasked(self, person, seen):
        """If it is accepted and changes the table, it was on the list."""
        commands = random_commands(person, self.rng, [self.code])
        kind = self.rng.choice(sorted(OF_A_MENU & set(commands) - {"configure", "leave"}))
        if kind == "shuffle" and len(seen.table["seats"]) == 2:
            return {}  # It is allowed, but two have no teams to draw.
        fields, table = commands[kind], self.host.lobby.tables[self.code]
        info, version = table.info, table.game.version
        reply = await person.send(kind, **fields)
        if reply["type"] != "ok" or (table.info, table.game.version) == (info, version):
            return {}
        if kind == "claim" and not ("seat" in fields and seen.table["seats"][fields["seat"]]):
            kind = "join"  # A claim to a free seat is just that.
        listed = [each for each in seen.guide["actions"] if each["command"]["type"] == kind]
        assert any(is_that_command(each, fields) for each in listed), (kind, fields, listed)
        self.told["unasked"] += 1
        return {"type": kind} | fields

    def check_promises(self, before, after, actor, sent):
        for person in before.keys() & after.keys():
            was, now = before[person], after[person]
            if was.guide["is_next"] and not now.guide["is_next"] and now.view["seat"] is None:
                assert is_a_fair_loss_of_turn(was, now, person is actor, sent), sent
            if now.guide["is_next"]:
                self.told["next"] += 1
                can_sit = any(each["name"] == "sit" for each in now.guide["actions"])
                assert can_sit or now.table["phase"] != "playing", now
        if sent.get("type") == "start" and actor in after:
            table = after[actor].table
            is_waiting = set(table["queue"]) - set(table["away"])
            has_a_bot = any(each and each["bot"] for each in table["seats"])
            assert not (is_waiting and has_a_bot) or any(table["series"]), table

    async def check_that_anyone_can_go_on(self):
        self.host.clock.advance(IDLE_SECONDS)
        await self.look()
        for person, seen in (await self.look()).items():
            names = {each["name"] for each in seen.guide["actions"]}
            assert seen.guide["is_owner"] or "take_controls" in names, (person.name, seen)


def is_that_command(action, fields):
    command = action["command"]
    shared = command.keys() & fields.keys() - {"table"}
    return all(str(command[name]).lower() == str(fields[name]).lower() for name in shared)


def is_a_fair_loss_of_turn(was, now, is_their_doing, sent):
    """They gave it up, or the seat went back to its own player, as they had been warned."""
    if is_their_doing or sent.get("type") == "put_out":
        return True
    is_promised = any(each["name"] == was.name for each in now.table["seat_offers"])
    is_asking = any(each["name"] == was.name for each in was.table["claims"])
    return is_promised or is_asking or "comes back" in was.guide["waiting"]["en"]


TABLES = {
    "two": {"players": 2, "winners_stay": True},
    "gallo": {"players": 3, "winners_stay": True, "pin": "1234"},
    "series": {"players": 4, "best_of": 3},
    "sheet": {"players": 4, "real_cards": True, "winners_stay": True},
    "gallo on a sheet": {"players": 3, "real_cards": True},
}


@pytest.mark.parametrize("kind", TABLES)
async def test_the_list_is_what_can_be_done_and_its_questions_are_true(host, kind):
    host.guides = True
    people = [await host.player(name) for name in NAMES[:7]]
    walk = Walk(host, people, Random(kind), TABLES[kind])
    for number in range(STEPS):
        await walk.step()
        if number % 50 == 49:
            await walk.check_that_anyone_can_go_on()
    assert walk.pressed.keys() >= {"start", "leave", "queue"}
    assert walk.told.keys() >= {"unasked", "next"}
