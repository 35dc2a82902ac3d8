"""What the server says of events and of offers, in both languages."""

import json
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from tests.support.deals import FIRST, TWO
from tests.support.host import play, sync
from tests.support.shared_cases import HEADS_UP
from truco_protocol.events import Event
from truco_protocol.wire import adapter
from truco_server.words.moves import told
from truco_server.words.phrases import listed
from truco_texts.narration import Viewpoint

CASES = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text("utf-8"))["cases"]
EVENTS = {each.__dataclass_fields__["type"].default: each for each in get_args(Event)}
NAMES = "Ana", "Beto", "Caro", None


@pytest.fixture(autouse=True)
def _guided(host):
    host.guides = True


def test_every_type_of_event_has_its_sentences():
    assert {case["event"]["type"] for case in CASES} == set(EVENTS)
    for case in CASES:
        fields = {name: None if each == "null" else each for name, each in case["event"].items()}
        event = adapter(EVENTS[fields["type"]]).validate_json(json.dumps(fields))
        seen = Viewpoint(NAMES[: case.get("players")], None if case.get("watching") else 0)
        (words,) = told([event], seen)
        assert (words.line or {"es": "", "en": ""}) == {"es": case["es"], "en": case["en"]}


@pytest.mark.parametrize(
    ("last", "spanish"), [("Inés", "e"), ("Hilda", "e"), ("Hierro", "y"), ("Beto", "y")]
)
def test_a_list_of_names_has_the_right_and(last, spanish):
    assert listed(["Ana", last]) == {"es": f"Ana {spanish} {last}", "en": f"Ana and {last}"}


def asked(person, move):
    return person.update["words"].get("questions", {}).get(move, {}).get("es")


async def test_a_move_that_cannot_be_undone_comes_with_its_question(host):
    ana, beto = people = await host.playing(HEADS_UP, HEADS_UP, HEADS_UP, target=15)
    assert asked(ana, "envido") is None
    assert asked(ana, "falta_envido").endswith("se juega el partido entero.")
    assert asked(ana, "mazo") == "¿Te vas al mazo? 2 para ellos."
    await play(people, "0 falta_envido")
    assert asked(beto, "quiero") == "¿Querés? Se juega el partido entero."
    await play(people, "1 no_quiero, 0 truco, 1 retruco, 0 vale_cuatro")
    assert asked(beto, "quiero") is None
    for deal, moves in enumerate(
        ("1 quiero, 0 play 4b, 1 mazo", "1 truco, 0 retruco, 1 quiero, 1 mazo"), 2
    ):
        await play(people, moves)
        host.clock.advance(10)
        await ana.until(lambda deal=deal: ana.view["deal"] == deal)
    assert ana.view["score"] == [8, 0]  # In the buenas, a falta can lose the match only for Beto.
    assert asked(ana, "falta_envido") is None
    await play(people, "0 envido")
    assert asked(beto, "falta_envido").endswith("el partido es de ellos.")


async def test_with_flor_the_questions_say_so(host):
    ana, beto = await host.playing("7o 6o 4o / 12c 5c 1c", flor=True)
    await play([ana, beto], "0 flor")
    assert asked(beto, "contraflor_al_resto").endswith("se juega el partido entero.")
    caro, _ = await host.playing(HEADS_UP, flor=True)
    assert asked(caro, "mazo") == "¿Te vas al mazo? 2 para ellos, o 4 si alguno tiene flor."


async def test_a_gallos_mazo_is_asked_and_told_for_both_of_the_pair(host):
    ana, _, caro = people = await host.playing(FIRST)
    await play(people, "2 discard 4e")
    assert asked(ana, "mazo").startswith("¿Se van los dos al mazo?")
    await play(people, "0 play 4b, 1 play 5e")
    assert asked(caro, "mazo").endswith("para cada uno de los otros dos.")
    await play(people, "2 mazo")
    lines = [each["line"]["es"] for each in ana.update["words"]["events"] if "line" in each]
    assert [each.partition(":")[0] for each in lines] == ["Caro", "+2 para Ana y Beto"]


async def test_a_recap_tells_a_card_under_the_name_of_whoever_threw_it(host):
    ana, beto = people = await host.playing(TWO)
    await play(people, "0 play 6o, 1 play 12c")
    await beto.ok("stand_up")
    await sync([await ana.connect()])
    recap = [each for each in ana.received("update") if each["recap"]][-1]
    assert {"es": "Beto tira el 12 de copa", "en": "Beto plays the 12 de copa"} in [
        each.get("line") for each in recap["words"]["events"]
    ]
