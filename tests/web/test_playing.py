import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.deals import FOUR
from tests.support.host import play
from tests.web.guest import GUARD_MS, LAPTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")

TWO = "7o 6o 4b / 12c 5c 1e"


async def test_a_tap_or_key_cannot_answer_a_call_that_has_only_just_come(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(beto)
    await guest.wait(GUARD_MS)

    await ana.play("truco")
    await guest.sees("¡Truco!")
    await guest.wait(GUARD_MS - 1)
    await guest.call("retruco").tap(force=True)
    await guest.page.keyboard.press("q")
    await guest.is_told("La pregunta acaba de cambiar")

    await guest.wait(GUARD_MS)
    await guest.play("envido")
    assert guest.moves_sent == ["envido"]

    # A raise that bears the same name is a new question too.
    await guest.sees("Contesta Ana")
    await guest.wait(GUARD_MS)
    await ana.play("envido")
    await guest.sees("quiero: 4 al que gane · no quiero: 2 para ellos")
    await guest.sees("Truco de Ana en espera: el envido está primero")
    await guest.call("quiero").tap(force=True)
    await guest.wait()
    await guest.play("no_quiero")
    assert guest.moves_sent == ["envido", "no_quiero"]
    await guest.sees("¡Truco! · Contestás vos")

    # A call that came behind the menu is new when the menu closes.
    await guest.wait()
    await guest.play("retruco")
    await guest.tap(guest.button("Menú"))
    await ana.play("vale_cuatro")
    await guest.sees("¡Quiero vale cuatro!")
    await guest.wait(GUARD_MS)
    await guest.press("Cerrar")
    await guest.page.keyboard.press("n")
    await guest.wait()
    await guest.play("quiero")
    assert guest.moves_sent == ["envido", "no_quiero", "retruco", "quiero"]


async def test_a_hand_by_keyboard_with_refusals_the_mazo_and_both_languages(host, new_guest):
    ana, beto = await host.playing(TWO, clock=30)
    guest = await new_guest(LAPTOP)
    await guest.stop_time()
    await guest.take_over(ana)
    await guest.sees("33", within=".my-tanto")
    await expect(guest.page.get_by_role("timer")).to_be_visible()

    await guest.keys("Enter")
    await guest.type([*"123 <b>truco</b>", "Enter", "Escape"])
    await beto.until(lambda: beto.received("chat"))
    await guest.sees("Ana: 123 <b>truco</b>", within="aside")
    assert guest.moves_sent == []

    await guest.keys("2")
    await expect(guest.seat(0).get_by_role("img", name="6 de oro")).to_be_visible()
    await guest.keys("1")
    await guest.is_told("No es tu turno.")
    await expect(guest.seat(1).locator(".back:visible")).to_have_count(3)
    await beto.play("play 5c")
    await guest.sees("Beto tira el 5 de copa", within="[aria-live]")
    await expect(guest.seat(1).locator(".back:visible")).to_have_count(2)
    await expect(guest.page.get_by_role("img", name="Ana hace primera")).to_be_visible()

    await guest.keys("m")
    await guest.sees("¿Te vas al mazo? 1 para ellos.", within="dialog")
    await beto.play("truco")
    await expect(guest.page.get_by_role("dialog")).to_be_hidden()
    await guest.keys("q")
    await guest.sees("Vale 2")
    await guest.sees("el quiero es nuestro")
    await guest.keys(*"mnms")
    await guest.sees("+2 para ellos: se fue al mazo")
    assert guest.moves_sent == ["play", "play", "quiero", "mazo"]

    await guest.keys("i")
    await guest.sees("Hand 1: Ana is mano", within="aside")
    await guest.keys("?")
    await expect(guest.page.locator(".ranking .card")).to_have_count(40)
    await guest.sees("In a trick everyone throws one card", within="dialog")


async def test_a_flor_dispute_shows_each_answer_with_its_stakes(host, new_guest):
    ana, beto = await host.playing("7o 6o 4o / 12c 5c 1c", flor=True)
    guest = await (await new_guest()).take_over(beto)
    await ana.play("flor")
    await guest.sees("me achico: 4 para ellos")
    await expect(guest.call("contraflor")).to_contain_text("se juegan 6si no quieren, +4")
    await expect(guest.call("contraflor_al_resto")).to_contain_text("por el partido")
    await guest.play("contraflor")
    await ana.play("quiero")
    await expect(guest.seat(0)).to_contain_text("Flor: 37")
    await guest.sees("+6 para ellos: contraflor ganada")


async def test_partners_trade_signals_phrases_and_team_chat(host, new_guest):
    ana, beto, caro, _ = await host.playing(FOUR)
    guest = await (await new_guest()).take_over(ana)
    await caro.ok("signal", signal="mouth_left")
    await caro.ok("phrase", phrase="ask_tanto")
    await expect(guest.seat(2).locator(".signal .in-full")).to_have_text("7 de oro")
    await expect(guest.seat(2).locator(".whispered")).to_have_text("¿Tenés tanto?")

    await guest.settled()
    await guest.page.keyboard.type("s2")
    await guest.press("Señas y frases")
    await guest.page.get_by_role("spinbutton").fill("12")
    await guest.press("Tengo …")
    await guest.is_told("Un tanto va de 0 a 7 o de 20 a 33.")
    await guest.page.get_by_role("spinbutton").fill("31")
    await guest.press("Tengo …", "Relato y chat", "A la mesa")
    await guest.page.get_by_role("dialog").get_by_role("textbox").fill("andá al pie")
    await guest.press("Enviar")

    await caro.until(lambda: caro.received("chat"))
    assert caro.events("signalled")[-1]["signal"] == "wink"
    assert caro.events("phrased")[-1]["tanto"] == 31
    await beto.sync()
    assert beto.received("chat") == []
    assert guest.moves_sent == []


async def test_conceding_then_the_replay_and_the_revancha(host, new_guest):
    ana, beto = await host.playing(TWO)
    await play([ana, beto], "0 play 7o, 1 play 5c")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Menú", "Irme", "Abandonar el partido", "Sí")
    await guest.sees("Ganaron ellos el partido")
    await guest.sees("Partidos: 0 a 1")

    await guest.press("Menú", "Historial")
    await expect(guest.page.get_by_role("row", name="Beto 1 1")).to_have_count(2)
    await guest.press("Repetición", "Siguiente", "Siguiente")
    await guest.sees("Beto tira el 5 de copa")
    await guest.sees("jugada 2 de 3")
    await expect(guest.seat(1).locator("[data-card]")).to_have_count(1)

    await guest.press("Cerrar")
    await guest.sees("abandonó Ana", within="dialog")
    await guest.press("Cerrar", "Revancha")
    await eventually(lambda: beto.table["match"] == 2)
    await expect(guest.page.locator("button.slot")).to_have_count(3)
    await guest.press("Menú", "Irme", "Dejar la mesa", "Sí")
    await guest.is_told("Dejaste la mesa.")
    await guest.sees("Mesa de Beto")
