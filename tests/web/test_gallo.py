"""A table of three. Caro is the first gallo, Ana the second and Beto the third."""

import pytest
from playwright.async_api import expect

from tests.support.deals import FIRST, SECOND
from tests.support.host import play
from tests.support.page_layout import assert_it_fits, shows, tap
from tests.support.sheets import sheet, write

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def in_the_seat_of(person, new_guest):
    guest = await new_guest()
    await guest.stop_time()
    return await guest.take_over(person)


async def test_the_gallo_discards_once_and_sees_it_in_the_replay(host, new_guest):
    ana, beto, caro = await host.playing(FIRST, hints=True)
    guest = await in_the_seat_of(caro, new_guest)
    await guest.sees("Sos el gallo: descartá una")
    await tap(guest, "Pista")
    await guest.sees("Descartá el 10 de copa.")
    await assert_it_fits(guest)
    await guest.tap(guest.button("Descartar 3 de basto"), times=6)
    assert guest.moves_sent == ["discard"]

    await play([ana, beto], "0 truco")
    await guest.sees("no quiero: 1 para la pareja")
    await tap(guest, "No quiero 1 para la pareja")
    await guest.sees("La mano es de la pareja+1 para Ana y Beto: truco no querido")
    await expect(guest.page.locator(".score p")).to_have_text(["Caro0/30", "Ana1/30", "Beto1/30"])
    await tap(guest, "Menú", "Irme", "Abandonar el partido")
    await guest.sees("lo gana Ana", within="dialog")
    await tap(guest, "Sí")
    await guest.sees("Partidos: Caro 0, Ana 1, Beto 0")
    await tap(guest, "Ver el partido", "Última mano")
    await expect(guest.seat(2).get_by_label("descartó 3 de basto")).to_be_visible()


async def test_a_line_for_one_partner_never_reaches_the_next(host, new_guest):
    ana, beto, caro = await host.playing(FIRST, SECOND)
    guest = await in_the_seat_of(beto, new_guest)
    await guest.sees("Esperando el descarte de Caro")
    await expect(guest.seat(0)).to_contain_text("juega con vos")
    await tap(guest, "Relato y chat", "A la mesa")
    await expect(guest.button("A Ana")).to_be_visible()
    box = guest.page.get_by_role("textbox")
    await box.fill("tengo un 2")
    await caro.play("discard 4e")
    await ana.play("mazo")
    host.clock.advance(10)
    await guest.sees("Esperando el descarte de Ana")
    await tap(guest, "Enviar")
    await guest.is_told("era para tu compañero de otra mano")
    await expect(box).to_have_value("tengo un 2")

    await guest.page.reload()
    await tap(guest, "Relato y chat")
    await expect(guest.button("A Caro")).to_be_visible()
    await box.fill("hola")
    await tap(guest, "Enviar")
    sent = [(each["text"], each["to"], each["deal"]) for each in guest.orders_sent()]
    assert sent == [("hola", "team", 2)]
    await caro.until(lambda: caro.received("chat"))


async def test_the_sheet_marks_for_a_pair_and_takes_it_back_whole(host, new_guest):
    (ana,) = await sheet(host, 3, guests=["Beto"])
    await write(ana, (2, 4))
    guest = await in_the_seat_of(ana, new_guest)
    await tap(guest, "+2 para Beto", "Ana y Jugador 3")
    await guest.tap(guest.button("+3"), times=2)
    await shows(guest, 3, 2, 7)
    await tap(guest, "Ana y Beto", "Falta (28)")
    await guest.sees("El partido es de Ana")
    await tap(guest, "Borrar", "Borrar")
    await shows(guest, 0, 2, 4)


async def test_a_falta_that_would_win_the_match_for_the_partner_asks_first(host, new_guest):
    ana, beto, caro = await host.playing(FIRST, target=10)
    await play([ana, beto, caro], "2 discard 4e, 0 play 4b")
    guest = await (await new_guest()).take_over(beto)
    await guest.click(guest.call("falta_envido"))
    await guest.sees("el partido es de Ana, y no tuyo", within="dialog")
    await guest.press("Sí")
    await caro.until(lambda: caro.view["call"])
    await caro.play("quiero")
    await guest.sees("Llegaron juntos")
