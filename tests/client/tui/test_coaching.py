"""Lessons, hints, the beginner's view and the review."""

from truco_client.network.addresses import Address
from truco_client.session.table_list import Venue

TWO = "7o 6o 4b / 12c 5c 1e"


async def test_the_lessons_are_one_key_away_and_can_be_left_at_any_point(terminal, host):
    ana = await terminal(name="Ana")
    ana.state.table_list.servers_to_host_on = lambda _: [Venue(Address("127.0.0.1", host.port), "")]
    await ana.until(lambda: ana.state.table_list.servers)
    ana.press("a")
    await ana.sees("1/7 · Qué carta gana", "[2] brava", "Mayor a menor", "12 > 11 > 10")
    await ana.until(lambda: host.clock.advance(1) or "Te toca" in ana.text)
    ana.press("h")
    await ana.sees("pide la lección", "1/7 · Qué carta gana")
    ana.press("m", "s")
    await ana.sees("La mano fue por otro", "G  Siguiente lección")
    ana.press("g")
    await ana.sees("2/7")
    await ana.menu("Salir")
    await ana.sees("Seguir aprendiendo (2)")
    assert not ana.state.profile.preferences.is_on("beginner")
    await ana.until(lambda: ana.state.table_list.servers)
    ana.press("a")
    await ana.sees("2/7")
    await ana.menu("Volver a")
    await ana.sees("1/7")


async def test_the_beginners_view_and_a_hint(table):
    ana, beto = await table(TWO, hints=True)
    await ana.sees("con pistas")
    assert "20+7+6" not in ana.text
    await ana.menu("Ajustes", "Ayudas")
    ana.press("escape", "3")
    await beto.until(lambda: beto.view["awaited"] == 1)
    await beto.play("falta_envido")
    await ana.sees("20+7+6", "[1] brava", "Apuestan a que su tanto")
    ana.press("h")
    await ana.sees("Decí «Quiero». Tu lado", "►Quiero◄")


async def test_the_review_opens_the_replay_at_the_mistake(table):
    ana, beto = await table(TWO)
    ana.press("3")
    await beto.until(lambda: beto.view["awaited"] == 1)
    await beto.play("envido")
    await ana.sees("¡ENVIDO!")
    ana.press("n")
    await ana.sees("Ellos: 1")
    await beto.ok("concede")
    await ana.sees("←  Ver el partido")
    ana.press("left")
    await ana.pick("Repaso")
    await ana.sees("100%", "Mano 1: dijiste «No quiero»", "Tu lado gana el tanto")
    ana.press("enter")
    await ana.sees("jugada 2 de 4", "Mejor «")


async def test_a_review_names_what_a_mazo_threw_away_and_outlasts_the_revancha(table):
    ana, beto = await table("12c 5c 4b / 7o 6o 7e", seat=1)
    await ana.play("play 4b")
    await beto.sees("Te toca")
    beto.press("m", "s")
    await ana.until(lambda: ana.view["score"][0])
    await ana.ok("concede")
    await beto.sees("←  Ver el partido")
    await beto.menu("Historial y repaso", "Historial")
    await beto.sees("Posiciones", "Enter Ver el partido")
    beto.press("enter")
    await beto.pick("Repaso")
    await beto.sees("Tenías 7 de oro", "33 de envido")
    beto.press("escape", "escape", "left")
    await beto.pick("Repaso")
    await beto.round_trip()
    await ana.ok("start")
    await beto.until(lambda: beto.place.phase == "playing")
    if ana.view["awaited"] == 0:
        await beto.sees("Tenías 7 de oro")
        await ana.play(ana.offers[0])
    await beto.sees("Te toca")
    await beto.menu("Historial y repaso", "Repaso")
    await beto.sees("Tenías 7 de oro")


async def test_a_lesson_tells_of_the_points_only_once_they_are_shown(terminal, host):
    ana = await terminal(name="Ana", size=(200, 55), address=Address("127.0.0.1", host.port))
    await ana.until(lambda: ana.state.table_list.servers)
    ana.state.profile.preferences.remember(lesson=7)
    ana.press("a")
    await ana.sees("[4]")
    ana.press("4", "d")
    await ana.until(lambda: host.clock.advance(1) or "cantá Envido" in ana.text)
    ana.press("e")
    await ana.until(lambda: host.clock.advance(1) or "Se cantan los tantos" in ana.text)
    assert "Dos puntos" not in ana.text
    await ana.comes_to_see("Dos puntos")
