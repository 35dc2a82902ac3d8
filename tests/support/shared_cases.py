"""The cases that both clients must pass alike, made ready for either."""

import tomllib
from itertools import groupby
from pathlib import Path

from tests.support.host import play

SCENARIOS = Path(__file__).parent.parent / "scenarios"
GATE_CASES = tomllib.loads((SCENARIOS / "gate-cases.toml").read_text("utf-8"))
NAMES = ["Ana", "Beto", "Caro", None]
HEADS_UP = "7o 6o 4b / 12c 5c 1e"
TYPING_GAP_MS = 150

# Lines of a pasted list, with the names in each.
PASTED = {
    "Lista para el sábado:": [],
    "1. Ana y Beto": ["Ana", "Beto"],
    "": [],
    "2) Caro / Dani": ["Caro", "Dani"],
    "- Eva\tFede\t": ["Eva", "Fede"],
    "• Gabi e Inés": ["Gabi", "Inés"],
    "12\tJuan  Cruz; Lola": ["Juan Cruz", "Lola"],
    "  ": [],
    "3 - Ana-María & R2D2,": ["Ana-María", "R2D2"],
    "4.": [],
    "5\ufe0f\u20e3 Yamila": ["Yamila"],
    "Pareja 6: Ana con Beto": ["Ana", "Beto"],
    "2. Rita: confirmó": ["Rita: confirmó"],
    "Constanza :)": ["Constanza :)"],
}


def sentences():
    cases = tomllib.loads((SCENARIOS / "sentences.toml").read_text("utf-8"))["cases"]
    for case in cases:
        case["event"] = {k: None if v == "null" else v for k, v in case["event"].items()}
        case["seat"] = None if case.get("watching") else 0
        case["names"] = NAMES[: case.get("players")]
    return cases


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


async def confirmation_cases(host):
    """Real updates, each with an order to make from it and the question that it must ask."""
    cases = []

    def expect(person, order, key, **values):
        cases.append({"place": person.update, "order": order, "key": key, "values": values})

    ana, beto = await host.playing(HEADS_UP, HEADS_UP, HEADS_UP, target=15)
    expect(ana, ["act", "envido"], None)
    expect(ana, ["act", "falta_envido"], "confirm.match.falta_envido")
    expect(ana, ["act", "mazo"], "confirm.mazo", points=2)
    expect(ana, ["leave"], "confirm.leave.to_a_bot")
    expect(ana, ["remove", 1], "confirm.free.present", name="Beto")
    await play([ana, beto], "0 falta_envido")
    expect(beto, ["act", "quiero"], "confirm.match.quiero")
    await play([ana, beto], "1 no_quiero, 0 truco, 1 retruco, 0 vale_cuatro")
    expect(beto, ["act", "quiero"], None)
    await play([ana, beto], "1 quiero, 0 play 4b, 1 mazo")
    host.clock.advance(10)
    await beto.until(lambda: beto.view["deal"] == 2)
    await play([ana, beto], "1 truco, 0 retruco, 1 quiero, 1 mazo")
    host.clock.advance(10)
    await ana.until(lambda: ana.view["deal"] == 3)
    assert ana.view["score"] == [8, 0]  # In the buenas, a falta can lose the match only for Beto.
    expect(ana, ["act", "falta_envido"], None)
    await play([ana, beto], "0 envido")
    expect(beto, ["act", "falta_envido"], "confirm.may_lose.falta_envido")
    await beto.ok("leave")
    await ana.sync()
    expect(ana, ["leave"], "confirm.leave.discards")

    caro, dani = await host.playing("7o 6o 4o / 12c 5c 1c", flor=True)
    await play([caro, dani], "0 flor")
    expect(dani, ["act", "contraflor_al_resto"], "confirm.match.contraflor_al_resto")
    await dani.drop()
    await caro.until(lambda: not caro.table["seats"][1]["connected"])
    expect(caro, ["remove", 1], "confirm.free", name="Beto")

    eli, _ = await host.playing(HEADS_UP, flor=True)
    expect(eli, ["act", "mazo"], "confirm.mazo_flor", points=2, most=4)

    (fede,) = await host.seated(2, people=1)
    await fede.ok("add_bot", seat=1)
    await fede.sync()
    expect(fede, ["remove", 1], None)
    expect(fede, ["leave"], "confirm.leave.closes")
    return cases


def from_a_later_server(frame):
    """An update or a reply, with words that this release doesn't know."""
    if frame["type"] == "error":
        return frame | {"code": "raining", "reason": "wet_cards"}
    if frame["type"] == "update":
        frame["table"] |= {"phase": "overtime", "weather": "wet"}
        frame["table"]["seats"][0]["bot"] = "wizard"
        frame["view"]["offers"].append({"action": "vale_juego"})
        frame["view"]["signals"].append(
            {"type": "signalled", "seat": 0, "signal": "puff", "caught": True}
        )
        frame["events"] += [
            {"type": "thunder", "seat": 0},
            {"type": "notice", "kind": "sneezed", "name": "Ana"},
            {"type": "scored", "team": 0, "points": 3, "reason": "mal_cantado"},
        ]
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
