"""A bot beside a person, at a real table. It sits at seat 2, and Ana is its partner."""

from random import Random

import pytest

from tests.support.bot_scene import LEVELS
from tests.support.client import modest_choice
from tests.support.host import NAMES, sync
from truco_protocol.actions import ADVICES
from truco_server.bots.heuristics import NORMAL
from truco_server.rules import new_match
from truco_server.table.bots.seat import CONSULT_SECONDS, OWN_CALL_SECONDS

pytestmark = pytest.mark.parametrize("level", LEVELS)

MIDDLING = "4o 5c 6b / 7c 2c 1b / 3o 12e 6c / 12b 11b 4e"


class Table:
    def __init__(self, host, people):
        self.host, self.people, self.ana = host, people, people[0]

    async def play(self, moves):
        for line in moves.split(","):
            seat, move = line.split(maxsplit=1)
            await self.people[int(seat)].play(move)
        await sync(self.people.values())

    async def until(self, condition):
        """Returns the table's seconds that it took."""
        started = self.host.clock.now()
        while not condition():
            assert self.host.clock.now() - started < 60
            await self.pass_time(0.25)
        return self.host.clock.now() - started

    async def pass_time(self, seconds):
        for _ in range(round(seconds / 0.25)):
            self.host.clock.advance(0.25)
            await self.ana.sync()
            await self.host.lobby.services.tasks.finish()
            await self.ana.sync()

    def from_bot(self, kind):
        return [event for event in self.ana.events(kind) if event["seat"] == 2]

    async def its_call(self):
        await self.until(lambda: self.from_bot("said"))
        return self.from_bot("said")[0]["action"]


@pytest.fixture
def table(host, level):
    async def start(cards=MIDDLING, mano=1, **settings):
        """With seat 1 as the mano the bot answers the truco, and with seat 0 the envido."""
        host.dealer.stack(cards)
        host.dealer.mano = mano
        people = {seat: await host.player(NAMES[seat]) for seat in (0, 1, 3)}
        table = (await people[0].ok("create", players=4, **settings))["table"]
        for seat in 1, 3:
            await people[seat].ok("join", table=table, seat=seat)
        await people[0].ok("add_bot", seat=2, level=level)
        await people[0].ok("start")
        await sync(people.values())
        return Table(host, people)

    return start


@pytest.mark.parametrize(
    ("advice", "answer"), [("accept", "quiero"), ("decline", "no_quiero"), ("raise", "retruco")]
)
async def test_it_asks_before_it_answers_and_does_as_it_is_told(table, advice, answer):
    table = await table()
    await table.play("1 truco")
    await table.until(lambda: table.from_bot("consulted"))
    await table.pass_time(5)
    assert table.from_bot("said") == [] and table.people[1].events("consulted") == []
    await table.ana.ok("advise", advice=advice)
    assert await table.until(lambda: table.from_bot("said")) < 2
    assert await table.its_call() == answer


async def test_with_no_answer_it_waits_and_then_does_as_it_leaned(table):
    table = await table()
    await table.play("1 truco")
    await table.until(lambda: table.from_bot("consulted"))
    waited = await table.until(lambda: table.from_bot("said"))
    assert CONSULT_SECONDS - 0.5 <= waited <= CONSULT_SECONDS + 1
    (question,) = table.from_bot("consulted")
    answers = {"accept": "quiero", "decline": "no_quiero", "raise": "retruco"}
    assert await table.its_call() == answers[question["leaning"]]


STRONG = "4o 5c 6b / 7c 12c 4b / 1e 1b 7o / 12b 11b 4e"


@pytest.mark.parametrize("advice", ["accept", "decline", None])
async def test_it_asks_before_it_calls_a_truco(table, advice, monkeypatch):
    monkeypatch.setattr("truco_server.bots.bot.EASY", NORMAL)  # Which may not think of calling.
    table = await table(STRONG, mano=3)
    await table.play("3 play 4e, 0 play 4o, 1 play 4b")
    await table.until(lambda: table.from_bot("consulted"))
    (question,) = table.from_bot("consulted")
    assert (question["call"], question["opens"], table.from_bot("said")) == ("truco", True, [])
    assert table.ana.view["advise"]["call"] == "truco"
    version = table.ana.version
    if advice:
        await table.ana.ok("advise", advice=advice)
    waited = await table.until(lambda: table.ana.version > version)
    assert waited < 2 if advice else OWN_CALL_SECONDS - 0.5 <= waited <= OWN_CALL_SECONDS + 1
    assert bool(table.from_bot("said")) == (advice != "decline")


@pytest.mark.parametrize(("advice", "answer"), [(None, "no_quiero"), ("accept", "quiero")])
async def test_it_takes_a_falta_for_the_match_only_with_a_yes(table, advice, answer):
    table = await table("4o 5c 6b / 7c 2c 1b / 7o 6o 4b / 12b 11b 4e", mano=3)
    await table.play("3 play 4e, 0 play 4o, 1 falta_envido")
    await table.until(lambda: table.from_bot("consulted"))
    if advice:
        await table.ana.ok("advise", advice=advice)
    assert await table.its_call() == answer


async def test_with_the_rivals_two_short_silence_is_no_yes_to_a_retruco(table, monkeypatch):
    monkeypatch.setattr(
        "truco_server.model.new_game.new_match", lambda *given: new_match(*given[:2], (0, 28))
    )
    table = await table("4o 5c 6b / 7c 2c 4b / 1b 7e 7o / 12b 11b 4e")
    await table.play("1 truco")
    assert await table.its_call() == "no_quiero"


async def test_a_partner_who_drops_while_it_waits_has_not_said_yes(table):
    table = await table("4o 5c 6b / 7c 2c 1b / 7o 6o 4b / 12b 11b 4e", mano=3)
    await table.play("3 play 4e, 0 play 4o, 1 falta_envido")
    await table.until(lambda: table.from_bot("consulted"))
    await table.people.pop(0).drop()
    table.ana = table.people[1]
    assert await table.until(lambda: table.from_bot("said")) >= CONSULT_SECONDS - 0.5
    assert await table.its_call() == "no_quiero"


async def test_advice_that_bets_the_match_comes_with_its_stakes(table):
    table = await table(mano=3)
    await table.play("3 play 4e, 0 play 4o, 1 real_envido")
    stakes = {"accepted": 30, "declined": 3, "match": True}
    assert table.ana.view["advised_bets"] == [
        {"advice": "raise", "action": "falta_envido", "stakes": stakes}
    ]


@pytest.mark.parametrize(
    ("phrase", "held", "move"),
    [
        ("call_envido", "4c 5e 12o", "envido"),
        ("tie_it", "3o 12o 5e", "12o"),
        ("going_to_you", "3o 10o 5e", "3o"),
        ("fold", "3o 10o 5e", "mazo"),
    ],
)
async def test_it_understands_each_phrase(table, phrase, held, move):
    table = await table(f"4o 5c 6b / 7c 12c 4b / {held} / 12b 11b 4e", mano=3)
    await table.ana.ok("phrase", phrase="dont_call")
    await table.ana.ok("phrase", phrase=phrase)
    await table.play("3 play 4e, 0 play 4o, 1 play 12c")
    await table.until(lambda: table.from_bot("said") or table.from_bot("played"))
    (first, *_) = table.from_bot("said") or table.from_bot("played")
    assert first.get("action", first.get("card")) == move


@pytest.mark.parametrize("once_it_has_asked", [False, True])
async def test_told_to_it_calls_the_envido_before_it_answers_a_truco(table, once_it_has_asked):
    table = await table()
    await table.play("1 play 7c, 1 truco")
    await table.until(lambda: not once_it_has_asked or table.from_bot("consulted"))
    await table.ana.ok("phrase", phrase="call_envido")
    assert await table.until(lambda: table.from_bot("said")) < 4
    assert await table.its_call() == "envido"


@pytest.mark.parametrize(("held", "asks"), [("7o 6o 4b", True), ("3o 12e 6c", False)])
async def test_as_pie_with_a_tanto_it_asks_for_the_envido_first(table, held, asks):
    table = await table(f"4o 5c 6b / 7c 2c 1b / {held} / 12b 11b 4e", mano=3)
    await table.play("3 play 4e, 3 truco")
    await table.pass_time(2)
    assert ("call_envido" in [each["phrase"] for each in table.from_bot("phrased")]) == asks


async def test_with_33_it_never_advises_against_a_falta(table):
    table = await table("4o 5c 6b / 7c 2c 1b / 7o 6o 4b / 12b 11b 4e", mano=1)
    await table.play("1 play 7c")
    await table.ana.ok("phrase", phrase="dont_call")
    await table.until(lambda: table.ana.view["awaited"] == 3)
    await table.play("3 falta_envido")
    await table.until(lambda: table.from_bot("advised"))
    assert table.from_bot("advised")[0]["advice"] == "accept"


async def test_it_answers_a_question_about_the_envido_with_its_tanto(table):
    table = await table("4o 5c 6b / 7c 2c 1b / 7e 6e 4b / 12b 11b 4e", mano=2)
    await table.ana.ok("consult")
    await table.until(lambda: 33 in [each["tanto"] for each in table.from_bot("phrased")])


async def test_it_says_once_that_it_understands_only_the_phrases(table):
    table = await table(mano=0)
    await table.ana.ok("chat", text="hola a todos")
    assert table.ana.events("table_news") == []
    for _ in range(2):
        await table.ana.ok("chat", text="cantá truco", to="team")
    assert [each["kind"] for each in table.ana.events("table_news")] == ["bot_needs_phrases"]


@pytest.mark.parametrize("seed", range(2))
async def test_beside_a_silent_person_it_asks_first_and_never_risks_the_match(
    new_host, level, seed
):
    host, rng = await new_host(pace=0, seed=seed), Random(seed)
    (ana,) = await host.seated(4, people=1, flor=True, target=15)
    for seat in 1, 2, 3:
        await ana.ok("add_bot", seat=seat, level=level)
    for _ in range(2):
        await ana.ok("start")
        await ana.play_to_the_end(rng)
    asked, before = set(), None
    for update in ana.received("update"):
        for event in (each for each in update["events"] if each.get("seat") == 2):
            if event["type"] == "consulted":
                asked.add((update["version"], event["call"] if event["opens"] else "answer"))
            elif event["type"] == "said":
                check_call(event["action"], before, update["view"], asked)
        before = update


def check_call(action, before, after, asked):
    view, lacking = before["view"], 15 - before["view"]["score"][1]
    if action in ("truco", "retruco", "vale_cuatro"):
        assert (before["version"], "answer" if view["call"] else action) in asked
    is_answer = action == "quiero" and "envido" in view["call"]["action"]
    stakes = view["stakes"] if is_answer else after["stakes"] if "envido" in action else None
    if stakes and not (is_answer and stakes["declined"] >= lacking):
        assert stakes["accepted"] < lacking and not stakes["match"]


async def test_it_does_not_ask_what_it_has_been_told(table):
    table = await table()
    await table.play("1 truco")
    await table.ana.ok("advise", advice="decline")
    assert (await table.its_call(), table.from_bot("consulted")) == ("no_quiero", [])


async def test_it_does_not_ask_a_partner_who_is_away(table):
    table = await table()
    await table.ana.drop()
    table.ana = table.people[3]
    del table.people[0]
    await table.ana.until(lambda: not table.ana.table["seats"][0]["connected"])
    await table.play("1 truco")
    assert await table.until(lambda: table.from_bot("said")) < 3


async def test_it_waits_for_the_tanto_that_it_asked_for(table):
    table = await table("7o 6o 4b / 7c 2c 1b / 4o 12e 5c / 12b 11b 4e", mano=3)
    await table.play("3 play 4e, 0 play 4b, 1 envido")
    await table.pass_time(8)
    assert "ask_tanto" in [each["phrase"] for each in table.from_bot("phrased")]
    assert table.from_bot("consulted")[0]["leaning"] == "decline" and not table.from_bot("said")
    await table.ana.ok("phrase", phrase="my_tanto", tanto=33)
    assert await table.until(lambda: table.from_bot("said") or table.from_bot("consulted")[1:]) < 2
    assert await table.its_call() != "no_quiero"


async def test_it_advises_a_person_who_has_to_answer_and_again_when_he_asks(table):
    table = await table("4o 5c 6b / 7c 2c 4b / 1e 1b 7e / 12b 11b 4e", mano=0)
    await table.play("1 truco")
    await table.pass_time(3)
    assert [each["advice"] for each in table.from_bot("advised")] == ["raise"]
    await table.ana.ok("consult")
    await table.pass_time(3)
    assert [each["advice"] for each in table.from_bot("advised")] == ["raise"] * 2


@pytest.mark.parametrize(("held", "advice"), [("7e 6e 4b", "accept"), ("4b 5e 12o", "decline")])
async def test_it_says_whether_to_call_an_envido(table, held, advice):
    table = await table(f"4o 5c 6b / 7c 2c 1b / {held} / 12b 11b 4e", mano=2)
    await table.ana.ok("phrase", phrase="dont_call")
    await table.ana.ok("consult")
    await table.until(lambda: table.from_bot("advised"))
    (said,) = table.from_bot("advised")
    assert (said["call"], said["opens"], said["advice"]) == ("envido", True, advice)


async def test_it_signals_again_when_asked_what_it_has(table):
    table = await table(mano=0)
    await table.pass_time(2)
    await table.ana.ok("ask_cards")
    await table.pass_time(2)
    assert [each["signal"] for each in table.from_bot("signalled")] == ["bitten_lip"] * 2
    assert table.ana.view["talk"] == table.from_bot("phrased")


@pytest.mark.parametrize("thrown", ["3b", "12b"])
async def test_having_said_come_to_me_it_goes_for_the_trick(table, thrown):
    table = await table("4o 5c 6b / 3b 12b 4c / 1b 5e 6o / 3c 11b 4e", mano=0)
    await table.until(lambda: table.from_bot("phrased"))
    await table.ana.ok("phrase", phrase="dont_call")
    assert table.from_bot("phrased")[0]["phrase"] == "come_to_me"
    await table.play(f"0 play 4o, 1 play {thrown}")
    await table.until(lambda: table.from_bot("played"))
    assert table.from_bot("played")[0]["card"] == "1b"


@pytest.mark.parametrize("players", [4, 6])
async def test_a_partner_who_talks_at_random_gets_through_a_match(
    fast_host, level, players, caplog
):
    (ana,), rng = await fast_host.seated(players, people=1, flor=True, target=20), Random(players)
    for seat in range(1, players):
        await ana.ok("add_bot", seat=seat, level=level)
    await ana.ok("start")
    while ana.view["winner"] is None:
        seen = ana.version
        await ana.send(rng.choice(["consult", "ask_cards", "advise"]), advice=rng.choice(ADVICES))
        await ana.sync()
        if ana.view.get("consult"):  # At random alone, she might never ask when it fits.
            await ana.send("consult")
        if ana.view["awaited"] == 0:
            await ana.act(modest_choice(ana.offers, rng), ana.version)
        await ana.until(
            lambda s=seen: (
                ana.version > s or ana.view["awaited"] == 0 or ana.view["winner"] is not None
            )
        )
    assert ana.events("consulted") and caplog.text == ""
