"""The cases that both clients must pass alike, made ready for either."""

import tomllib
from itertools import groupby
from pathlib import Path

from tests.support.host import play

SCENARIOS = Path(__file__).parent.parent / "scenarios"
GATE_CASES = tomllib.loads((SCENARIOS / "gate-cases.toml").read_text("utf-8"))
HEADS_UP = "7o 6o 4b / 12c 5c 1e"
TYPING_GAP_MS = 150

# Lines of a pasted list, with the names in each.


async def gate_steps(host, case):
    """Each is a verb and its argument. The table's moves become the updates of a real server."""
    people = await host.playing(HEADS_UP)
    steps = [("watch", people[1].update), ("wait", 5000)]
    for step in case["steps"].split(", "):
        verb, *rest = step.split()
        if verb == "deal":
            host.clock.advance(10)
            await people[1].until(lambda: people[1].view["deal"] == 2)
            steps.append(("watch", people[1].update))
        elif verb.isdigit() and rest:
            await play(people, step)
            steps.append(("watch", people[1].update))
        elif verb.isdigit():
            steps.append(("wait", int(verb)))
        elif verb == "type":
            for key in rest[0].replace("_", " "):
                steps += [("key", key), ("wait", TYPING_GAP_MS)]
        else:
            steps.append((verb, rest[0] if verb in ("key", "tap") else rest))
    return steps


def as_given(outcomes):
    return " ".join(
        word
        for outcome, run in groupby(outcomes)
        for word in ([outcome] if outcome.isupper() else run)
    )


def from_a_later_server(frame):
    """An update or a reply, with values that this release doesn't know."""
    if frame["type"] == "error":
        return frame | {"code": "raining", "reason": "wet_cards"}
    if frame["type"] == "update":
        frame["table"]["weather"] = "wet"
        frame["table"]["seats"][0]["bot"] = "wizard"
        frame["view"]["offers"].append({"action": "vale_juego"})
        frame["events"].append({"type": "scored", "team": 0, "points": 3, "reason": "mal_cantado"})
        frame["words"]["events"].append({"line": {"es": "+3: mal cantado", "en": "+3"}})
    return frame


async def event_queue_cases(host):
    """Real updates with the seconds between them, and what is shown after each wait."""
    cases = {}

    def shown(score, spoken, hands=1, over=False, awaited=None, phase="playing"):
        return [score, spoken, hands, over, awaited, phase]

    ana, beto = await host.playing(HEADS_UP)
    await play([ana, beto], "0 envido")
    before = ana.update
    await play([ana, beto], "1 quiero")
    start = [before, ana.update]
    cases["one at a time, and then the points"] = [
        *start,
        (1, shown([0, 0], 0)),
        (0.2, shown([0, 0], 1)),
        (1.1, shown([0, 0], 2)),
        (1.3, shown([2, 0], 2, awaited=0)),
    ]
    await play([ana, beto], "0 play 4b")
    present = (0, shown([2, 0], 2, awaited=1))
    cases["your own card brings the present"] = [*start, ana.update, present]
    cases["another's card doesn't"] = [*beto.received("update")[-3:], (0, shown([0, 0], 0))]
    await ana.connect()
    cases["so does a return"] = [*start, ana.update, present]

    ana, beto = await host.playing(HEADS_UP)
    await play([ana, beto], "0 falta_envido, 1 quiero")
    cases["the end of the match is not given away"] = [
        *ana.received("update")[-2:],
        (3, shown([0, 0], 2)),
        (1, shown([30, 0], 2, over=True, phase="finished")),
    ]

    six = "7o 6o 4b / 4c 5b 1e / 4e 5c 2b / 5e 4o 12b / 7c 10b 11o / 7b 10c 11e"
    people = await host.playing(six, six)
    await play(people, "0 truco, 1 retruco, 0 vale_cuatro, 1 quiero, 0 mazo")
    host.clock.advance(5)
    await people[1].until(lambda: people[1].view["deal"] == 2)
    await play(people, "1 truco, 2 no_quiero")
    host.clock.advance(5)
    await people[2].until(lambda: people[2].view["pica_pica"])
    await play(people, "2 mazo")
    cases["a duel ends before the next begins"] = [
        people[0].update,
        (3, shown([0, 7], 0, over=True)),
        (1, shown([0, 7], 0, hands=2, awaited=3)),
    ]
    return cases
