"""Lessons, hints, the beginner's view and the review."""

import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.host import play
from tests.support.page_layout import assert_it_fits

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_lesson_points_at_its_move_and_can_be_left_and_resumed(host, new_guest):
    guest = await new_guest()
    await guest.arrive("Ana")
    await guest.press("Aprender a jugar")
    await guest.sees("1/7 · Qué carta gana")
    await eventually(lambda: host.clock.advance(1) or guest.view["awaited"] == 0)
    await expect(guest.page.locator(".suggested")).to_contain_text("alta")
    await guest.press("Pista")
    await guest.sees("Es la jugada que pide la lección", within=".tip")
    await guest.sees("Mirá el orden", within=".tip")
    await expect(guest.page.locator(".card-order li")).to_have_count(14)
    await assert_it_fits(guest)
    await guest.play("mazo")
    await guest.sees("La mano fue por otro lado")
    await guest.press("Siguiente lección")
    await guest.sees("2/7")
    await guest.press("Menú", "Salir de las lecciones")
    await guest.sees("Seguir aprendiendo (2)")
    assert await guest.page.evaluate("localStorage['truco.beginner']") is None
    await guest.page.reload()
    await guest.press("Seguir aprendiendo (2)")
    await guest.sees("2/7")
    await guest.press("Menú", "Volver a la primera lección")
    await guest.sees("1/7")


async def test_a_hint_the_beginners_view_and_the_review(host, new_guest):
    ana, beto = people = await host.playing("7o 6o 4b / 12c 5c 1e", hints=True)
    await play(people, "0 play 4b, 1 falta_envido")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Menú", "Ajustes", "Ayudas para empezar: no", "Cerrar")
    await guest.sees("20+7+6")
    await guest.sees("Quiero acepta: el ganador se lleva el partido. No quiero les da 1.")
    await guest.press("Pista")
    await guest.sees("Decí «Quiero». Tu lado gana el tanto")
    await guest.play("no_quiero")
    await expect(guest.page.locator(".suggested")).to_have_count(0)
    await beto.ok("concede")
    await guest.press("Ver el partido", "Repaso")
    await guest.click(guest.page.get_by_role("button", name="Mano 1: dijiste «No quiero»"))
    await guest.sees("Mejor «Quiero».")
    await guest.sees("jugada 2 de 4")
    await guest.press("Cerrar")
    await guest.sees("Tu chance de ganar", within="dialog")


async def test_a_review_outlasts_a_revancha_and_opens_from_the_history(host, new_guest):
    ana, beto = people = await host.playing("12c 5b 4e / 7o 6o 1e", "3o 3c 3b / 2o 2c 2b")
    await play(people, "0 play 4e, 1 mazo")
    await ana.ok("concede")
    guest = await (await new_guest()).take_over(beto)
    await guest.press("Ver el partido", "Repaso")
    await guest.sees("y 33 de envido", within="dialog")
    await ana.ok("start")
    await guest.round_trip()
    await guest.sees("Tu chance de ganar", within="dialog[open]")
    await ana.play(ana.offers[0])
    await guest.is_told("El repaso te espera en el menú")
    await guest.press("Menú", "Volver al repaso")
    await guest.sees("y 33 de envido", within="dialog")
    await guest.press("Cerrar", "Menú", "Historial", "Repaso")
    await guest.sees("y 33 de envido", within="dialog")


async def test_a_review_goes_back_to_the_history_where_it_was_left(host, new_guest):
    ana, beto = await host.playing("12c 5b 4e / 7o 6o 1e")
    for _ in range(12):
        await beto.ok("concede")
        await ana.ok("start")
    guest = await (await new_guest()).take_over(beto)
    await guest.press("Menú", "Historial")
    body = guest.page.locator(".sheet-body")
    for name, way_back in ("Repaso", "Volver"), ("Repetición", "Cerrar"):
        oldest = body.get_by_role("button", name=name).last
        await oldest.scroll_into_view_if_needed()
        place = await body.evaluate("(each) => each.scrollTop")
        await guest.click(oldest)
        await expect(guest.page.locator(".standings")).to_have_count(0)
        await guest.press(way_back)
        await expect(guest.page.locator(".standings").first).to_be_attached()
        assert await body.evaluate("(each) => each.scrollTop") == place > 500
