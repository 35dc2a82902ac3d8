"""A table that plays by its own rules."""

import pytest

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.matchsticks import draw_matchsticks
from truco_protocol.settings import SETTINGS

HEADS_UP = "7o 6o 4b / 12c 5c 1e"


async def test_they_are_out_of_the_way_until_asked_for_and_then_remembered(table, terminal):
    ana, beto = await table(players=2)
    ana.press("o")
    await ana.sees("Reglas de la casa…")
    assert "La falta" not in ana.text
    await ana.pick("Reglas de la casa", "La falta", "La falta", "Otro")
    ana.enter("50")
    await ana.sees("Tiene que ser de 10 a 40.")
    ana.press("backspace", "backspace")
    ana.enter("24")
    ana.press("g")
    await ana.sees("a 24", "falta hasta las buenas")
    await beto.sync()
    assert (beto.table["target"], beto.table["falta"]) == (24, "buenas")

    next_night = await terminal(name="Ana2")
    await next_night.sees("Armar una mesa")
    next_night.press("h")
    await next_night.sees("Abrir la mesa", " 24 ", "hasta las buenas")


async def test_a_latecomer_the_stakes_and_the_help_all_tell_them(host, terminal):
    ana, _ = await host.playing(HEADS_UP, target=18, falta="buenas")
    await ana.ok("remove", seat=1)
    await ana.play("envido")
    caro = await terminal(command="join", name="Caro", size=(80, 100))
    await caro.sees("En esta mesa: a 18 · falta hasta las buenas", "Un bot termina esta mano")
    caro.press("?", "3")
    await caro.sees("Mientras nadie llegó a 9", "20+7+6 = 33")
    assert "Pica-pica" not in caro.text


@pytest.mark.parametrize("target", SETTINGS["target"].allowed)
def test_every_matchstick_of_any_target_fits_at_80_columns(target):
    malas = (target + 1) // 2
    for points in range(target + 1):
        canvas = Canvas.blank(25, 3, palette.ROOM)
        draw_matchsticks(canvas, points, malas, target)
        drawn = "".join(map("".join, canvas.grid.text))
        afresh = malas - malas % 5 if target > 30 and points >= malas else 0
        assert drawn.count("•") + drawn.count("╱") == points - afresh
