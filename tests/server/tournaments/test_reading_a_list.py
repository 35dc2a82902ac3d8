"""A list from a group's chat is read on the server, and that adds nobody."""

import pytest

from tests.support.tournament import gathering
from truco_protocol.tournaments import MAX_LIST_LINES

HELD = None
OF_PAIRS = {
    "*TORNEO DE TRUCO* 🃏": HELD,
    "Lista para el sábado:": HELD,
    "12/06 - viernes": HELD,
    "Suplentes": HELD,
    "20:30 hs en lo de Pocho": HELD,
    "$2000 por cabeza": HELD,
    "¿Quién se suma?": HELD,
    "Jugador 1\tJugador 2": HELD,
    "Pareja 3\tCoco\tMimi": ["Coco", "Mimi"],
    "1️⃣0️⃣ Caro y Dani": ["Caro", "Dani"],
    "🔟Teo & Uma": ["Teo", "Uma"],
    "1️⃣1️⃣": [],
    "4.": [],
    "----": [],
    "3) *Pocho* y *Lucho*": ["Pocho", "Lucho"],
    "2- Nélida e Inés ✅": ["Nélida", "Inés"],
    "[2/1 20:16] Eva: Eva y Sol": ["Eva", "Sol"],
    "2/1/27, 8:17 p. m. - Flor 🌸: 7. Flor con Ivo 👍🏽": ["Flor", "Ivo"],
    "5. Los Pibes: Nico y Santi": ["Nico", "Santi"],
    "6. Gaby/Vero (llegan tarde)": ["Gaby", "Vero"],
    "8. Raúl-Mirta": HELD,
    "9. ~Tito y Tita~": HELD,
    "2. Rita: confirmó": HELD,
    "12\tJuan  Cruz; Lola.": ["Juan Cruz", "Lola"],
    "3 - Ana-María + R2D2,": ["Ana-María", "R2D2"],
    "• @Juan P. Y \u2060Domingo!": ["Juan P.", "Domingo"],
    "Equipo 6: D'Alessandro and Ñato": ["D'Alessandro", "Ñato"],
    "Yamila": ["Yamila"],
    "Ali, Bea, Cris": HELD,
    "caro y Zoe": HELD,
    "Leo y leo": HELD,
    "Maximiliano Bartolomé Etchegoyen": HELD,
    '"Viernes", "7"': ["Viernes", "7"],
}


async def read(evening, text):
    return (await evening.order("read", text=text))["lines"]


def understood(lines):
    return [HELD if "doubt" in each else each["names"] for each in lines]


@pytest.mark.parametrize("between", ["\n", "\r\n \r\n"])
async def test_ordinary_lines_are_understood_and_the_rest_are_held_back(host, between):
    evening = await gathering(host, people=0, start=False, players=4)
    lines = await read(evening, between.join(OF_PAIRS))
    assert dict(zip((e["text"] for e in lines), understood(lines), strict=True)) == OF_PAIRS
    assert not (await evening.state())["teams"]
    parties = list(filter(None, understood(lines)))
    assert await evening.refusal("add_all", parties=[*parties, ["Caro", "Zoe"]]) == "name_taken"
    assert not (await evening.state())["teams"]
    await evening.order("add_all", parties=parties)
    again = await read(evening, between.join(OF_PAIRS))
    assert not any(understood(again))


async def test_a_title_above_the_numbers_is_held_back_whatever_it_says(host):
    evening = await gathering(host, people=0, start=False)
    assert understood(await read(evening, "Asado\n1. Ana\nBeto")) == [HELD, ["Ana"], ["Beto"]]


@pytest.mark.parametrize(
    ("players", "text", "meanings"),
    [
        (4, "8. Raúl-Mirta", [[["Raúl", "Mirta"]], [["Raúl-Mirta"]]]),
        (2, "Gómez, Marta", [[["Marta Gómez"]], [["Gómez"], ["Marta"]]]),
        (6, "Ana y Beto", [[["Ana"], ["Beto"]]]),
        (2, "Viernes", [[["Viernes"]]]),
    ],
)
async def test_a_doubtful_line_is_asked_about_and_each_answer_reads_clean(
    host, players, text, meanings
):
    evening = await gathering(host, people=0, start=False, players=players)
    (line,) = await read(evening, text)
    assert line["doubt"]["es"] != line["doubt"]["en"]
    assert [understood(await read(evening, e["text"])) for e in line["readings"]] == meanings


async def test_only_the_organiser_reads_and_only_as_many_as_fit(host):
    evening = await gathering(host, people=1, start=False, format="league")
    assert await evening.refusal("read", by=evening.people["Name 2"], text="Ana") == "not_owner"
    lines = await read(
        evening, "\n".join(f"Ana {'abcdef'[n % 6]}{'ghjkmn'[n // 6]}" for n in range(33))
    )
    assert ["doubt" in each for each in lines] == [False] * 31 + [True] * 2
    assert await evening.refusal("read", text="a\n" * (MAX_LIST_LINES + 1)) == "bad_request"


async def test_a_name_with_no_device_is_corrected_before_the_start_and_after_the_end(host):
    evening = await gathering(host, people=0, start=False)
    for name in "Nelida", "Betp":
        await evening.order("add", names=[name])
    for team, right in (1, "Nélida"), (2, "Beto"):
        await evening.press("rename", team=team, needs={"by": right})
        if team == 1:
            await evening.order("start")
            await evening.order("result", fixture=1, winner=2, score=None)
    assert [each["names"] for each in (await evening.state())["teams"]] == [["Nélida"], ["Beto"]]
    assert (await evening.organiser.ok("history"))["past_tournaments"][0]["champions"] == ["Beto"]
