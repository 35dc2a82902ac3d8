"""The lobby, the owner's controls, and what comes after a match."""

import asyncio
from random import Random

from tests.support.host import play

HEADS_UP = "7o 6o 4b / 12c 5c 1e"


async def test_the_owner_sets_the_table_up(table):
    ana, beto = await table(players=2)
    ana.press("o")
    await ana.pick("Jugadores", "Flor", "Reloj", "PIN")
    ana.enter("4321")
    await ana.sees("Guardar", "4321")
    ana.press("g")
    await ana.sees("2 contra 2 · a 30 · con flor", "reloj de 15 s", "PIN 4321")
    ana.press("3")
    await ana.pick("Sentarme")
    await beto.until(lambda: beto.table["owner"] == 2)
    await ana.until(lambda: ana.find("Ana")[1] > ana.find("Beto")[1])
    ana.press("b", "1")
    await ana.sees("bot fácil", "Están todos")
    ana.press("j")
    await ana.pick("Sortear")
    await ana.sees("Ana sorteó los equipos")
    await beto.sync()
    ana.press(str(beto.view["seat"] + 1))
    await ana.pick("Liberar")
    ana.press("s")
    await beto.until(lambda: beto.received("left"))
    await ana.sees("Faltan jugadores: 1")


async def test_a_guest_changes_seats_and_leaves(host, terminal):
    (ana,) = await host.seated(4, people=1)
    beto = await terminal(command="join", name="Beto")
    await beto.sees("Equipo 2")
    assert "Opciones" not in beto.text
    beto.press("1")
    await beto.sees("Ese lugar está ocupado")
    beto.press("3")
    await ana.until(lambda: ana.table["seats"][2])
    await beto.menu("Irme", "Dejar la mesa")
    beto.press("s")
    await beto.sees("Mesas en la red", "3 lugares libres")


async def test_a_removed_player_is_told(table):
    ana, beto = await table(players=2, seat=1)
    await ana.ok("remove", seat=1)
    await beto.sees("Quien tiene el mando liberó tu lugar.", "Mesas en la red")


async def test_the_owner_covers_for_someone_who_is_away(table, terminal):
    ana, beto = await table(HEADS_UP)
    ana.press("3")
    await ana.sees("Juega Beto")
    await beto.drop()
    await ana.sees("Beto está sin conexión; se le guarda el lugar", "Cubrir el lugar de Beto")
    ana.press("j", "b", "enter")
    await ana.sees("juega un bot")
    ana.press("j")
    await ana.pick("Liberar")
    ana.press("s")
    await ana.sees("Hay un lugar libre")
    caro = await terminal(command="join", name="Caro", computer="other")
    await caro.sees("Un bot termina esta mano")
    assert "Tanto" not in caro.text and "Te toca" not in caro.text


async def test_conceding_then_the_revancha_with_its_tally(table):
    ana, beto = await table(HEADS_UP, HEADS_UP)
    await ana.menu("Irme", "Abandonar")
    await ana.sees("¿Abandonan?")
    ana.press("s")
    await ana.sees("Ganaron ellos el partido", "Partidos: 0 a 1", "Revancha")
    ana.press("g")
    await ana.sees("Vale 1", "[3]", "Partidos: 0 a 1")
    await beto.until(lambda: beto.table["phase"] == "playing")


async def test_a_watcher_takes_a_seat_between_matches(host, terminal):
    ana, beto = await host.playing(HEADS_UP)
    caro = await terminal(command="join", name="Caro", watch=True)
    await caro.sees("Estás mirando")
    await beto.ok("concede")
    await caro.sees("El equipo 1 ganó el partido", "Ana puede pedir la revancha")
    await beto.ok("leave")
    await caro.click("Ocupar un lugar libre")
    await caro.sees("Esperando que Ana empiece")
    await ana.sync()
    assert ana.table["seats"][1]["name"] == "Caro"


async def test_the_history_and_a_replay_from_your_own_seat(table):
    ana, beto = await table(HEADS_UP)
    ana.press("3")
    await ana.sees("Juega Beto")
    await beto.play("play 5c")
    await beto.ok("concede")
    await ana.sees("¡Ganamos el partido!")
    await ana.menu("Historial y repaso", "Historial")
    await ana.sees("Posiciones", "abandonó Beto", " 0  Ana")
    ana.press("enter", "enter")
    await ana.sees("jugada 0 de", "Tanto: 33")
    ana.press("right", "right")
    await ana.sees("jugada 2 de", "1ª Beto")
    assert "esp" not in ana.text  # Beto's 1 de espada was never shown.
    ana.press("escape", "escape")
    await ana.sees("Revancha")


async def test_a_whole_match_by_the_keys_on_the_screen(table, host):
    ana, *rivals = await table(players=4, target=15, flor=True)
    await ana.sees("Empezar")
    ana.press("g")
    rng = Random(4)
    others = asyncio.gather(*[each.play_to_the_end(Random(7)) for each in rivals])
    while not others.done():
        host.clock.advance(5)
        ana.wait()
        if "Te toca" in ana.text or "Contestás vos" in ana.text:
            ana.press(rng.choice([key for key in ana.keys_offered() if key not in "mfx"]))
        await asyncio.wait([others], timeout=0.02)
    await others
    ours, theirs = rivals[0].view["score"]
    assert max(ours, theirs) == 15
    await ana.comes_to_see(f"Nosotros: {ours}", f"Ellos: {theirs}", "buenas", "Revancha")


async def test_the_log_keeps_the_name_of_whoever_has_left(host, terminal):
    ana, beto = await host.playing(HEADS_UP)
    await play([ana, beto], "0 play 4b, 1 play 5c")
    await beto.ok("concede")
    await beto.ok("leave")
    caro = await terminal(command="join", name="Caro", watch=True, size=(120, 50))
    await caro.sees("Beto tira el 5 de copa")
