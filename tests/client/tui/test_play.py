"""Cards and calls, by key and by mouse."""

import pytest

from tests.support.host import play

HEADS_UP = "7o 6o 4b / 12c 5c 1e"
TEAMS = "4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e"


async def test_a_key_throws_its_card_and_the_others_keep_their_keys(table):
    ana, beto = await table(HEADS_UP)
    await ana.sees("Te toca", "Tanto: 33", "(mano)", "(pie)", "Vale 1")
    ana.press("2")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])
    await beto.play("play 5c")
    await ana.sees("1ª Ana", "╚═oro═╝")
    assert ana.keys_offered() == ["1", "3", "t", "m"]
    ana.press("2")
    await ana.sees("Esa carta ya no la tenés.")
    ana.press("3")
    await beto.until(lambda: beto.view["played"][0] == ["6o", "4b"])


async def test_the_mouse_throws_cards_and_makes_calls(table):
    ana, beto = await table(HEADS_UP)
    await ana.click("basto")
    await beto.until(lambda: beto.view["played"][0] == ["4b"])
    await ana.sees("Juega Beto")
    await ana.click("Truco (2)")
    await beto.until(lambda: beto.view["call"] == {"action": "truco", "seat": 0})


async def test_a_call_shows_its_stakes_and_the_log_tells_every_point(table):
    ana, beto = await table(HEADS_UP, launch={"size": (120, 40)})
    ana.press("e")
    await ana.sees(
        "Ana: ¡ENVIDO!", "quiero: 2 al que gane · no quiero: 1 para nosotros", "Contesta Beto"
    )
    await beto.play("real_envido")
    await ana.sees(
        "Beto: ¡REAL ENVIDO!", "quiero: 5 al que gane · no quiero: 2 para ellos", "Contestás vos"
    )
    await ana.sees("Falta envido (el partido)")
    ana.press("q")
    await ana.comes_to_see(
        "Ana: 33", "Beto: son buenas", "+5 para nosotros: envido ganado", "Nosotros: 5"
    )
    await beto.play("truco")
    await ana.sees("¡TRUCO!")
    ana.press("r")
    await ana.sees("¡QUIERO RETRUCO!")
    await beto.play("quiero")
    await ana.sees("Vale 3 · el quiero es de ellos")
    ana.press("1")
    await ana.sees("Juega Beto")
    await beto.play("mazo")
    await ana.sees("La mano es nuestra", "+3 para nosotros: se fue al mazo", "Ana muestra sus 33")


async def test_a_waiting_truco_is_shown_and_a_second_quiero_does_not_answer_it(table):
    ana, beto = await table(HEADS_UP, seat=1)
    await play([ana], "0 envido, 0 truco")
    await beto.sees("¡ENVIDO!", "Truco de Ana en espera: el envido está primero")
    beto.press("q")
    await beto.sees("Se cantan los tantos")
    beto.wait(0.39)
    beto.hit("q")
    await beto.sees("La pregunta acaba de cambiar")
    await beto.comes_to_see("Ana: ¡TRUCO!", "+2 para ellos: envido ganado")
    await ana.sync()
    assert ana.view["call"]["action"] == "truco"
    beto.press("q")
    await beto.sees("Vale 2 · el quiero es nuestro")


async def test_a_key_meant_to_open_the_envido_does_not_raise_one(table):
    ana, beto = await table(HEADS_UP, seat=1)
    await ana.play("envido")
    await beto.sees("¡ENVIDO!")
    beto.hit("e")
    await beto.sees("La pregunta acaba de cambiar")
    beto.press("t")
    await beto.sees("Truco de Beto en espera")
    assert ana.view["call"] == {"action": "envido", "seat": 0}


async def test_a_call_that_came_behind_the_help_is_guarded_when_the_help_closes(table):
    ana, beto = await table(HEADS_UP, seat=1)
    beto.press("?")
    await beto.sees("Teclas")
    await ana.play("truco")
    await beto.until(lambda: beto.bells == 1)
    beto.wait(10)
    beto.hit("escape", "q")
    await beto.sees("La pregunta acaba de cambiar")


async def test_mazo_asks_first(table):
    ana, beto = await table(HEADS_UP)
    ana.press("m")
    await ana.is_asked("¿Te vas al mazo? 2 para ellos.")
    ana.press("n", "1")
    await beto.until(lambda: beto.view["played"][0] == ["7o"])
    await beto.play("play 5c")
    await ana.sees("1ª Ana")
    ana.press("m", "s")
    await ana.sees("La mano es de ellos", "Ellos: 1")


async def test_a_mazo_confirmed_after_a_call_came_does_not_answer_it(table):
    ana, beto = await table(HEADS_UP)
    ana.press("m")
    await ana.sees("¿Te vas al mazo?")
    await beto.play("truco")
    await ana.sees("¡TRUCO!")
    ana.hit("s")
    await ana.sees("La mesa cambió", "Ellos: 0")


async def test_refusals_are_in_plain_words(table):
    _, beto, *_ = await table(TEAMS, seat=1)
    for key, words in {
        "1": "No es tu turno.",
        "e": "El envido lo canta el pie",
        "q": "No hay nada que contestar.",
        "v": "Ahora no se puede subir con ese canto.",
    }.items():
        beto.press(key)
        await beto.sees(words)


async def test_a_flor_dispute(table):
    ana, beto = await table("7o 6o 4o / 12c 5c 1c", seat=1, flor=True)
    await beto.sees("Flor: 26")
    await ana.play("flor")
    await beto.sees("Ana: ¡FLOR!", "me achico: 4 para ellos", "Contraflor (6)")
    beto.press("c")
    await beto.sees("quiero: 6 al que gane · no quiero: 4 para nosotros")
    await ana.play("quiero")
    await beto.comes_to_see("+6 para ellos: contraflor ganada")


@pytest.mark.parametrize(("bell", "rings"), [(None, 1), (False, 0)])
async def test_the_bell_rings_once_when_you_are_awaited(table, bell, rings):
    ana, beto = await table(HEADS_UP, seat=1, launch={"bell": bell})
    assert beto.bells == 0
    await ana.play("play 4b")
    await ana.ok("chat", text="dale")
    await beto.sees("Te toca", "Ana: dale")
    assert beto.bells == rings


async def test_the_turn_clock_counts_down(table, host):
    ana, _ = await table(HEADS_UP, clock=15)
    await ana.sees(" 15 s ")
    ana.wait(11)
    await ana.sees(" 4 s ")
    host.clock.advance(15)
    await ana.sees("A Ana se le acabó")
