"""Lessons, hints, the beginner's view and the review."""

import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.host import play
from tests.web.test_layout import assert_it_fits

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_lesson_points_at_its_move_and_can_be_left(host, new_guest):
    guest = await new_guest()
    await guest.arrive("Ana")
    await guest.press("Aprender a jugar")
    await guest.sees("1/6 · Qué carta gana")
    await eventually(lambda: host.clock.advance(1) or guest.view["awaited"] == 0)
    await expect(guest.page.locator(".suggested")).to_contain_text("alta")
    await assert_it_fits(guest)
    await guest.play("mazo")
    await guest.sees("Jugaste distinto")
    await guest.press("Siguiente lección")
    await guest.sees("2/6")
    await guest.press("Menú", "Salir de las lecciones")
    await guest.sees("Aprender a jugar")


async def test_a_hint_the_beginners_view_and_the_review(host, new_guest):
    ana, beto = people = await host.playing("7o 6o 4b / 12c 5c 1e", hints=True)
    await play(people, "0 play 4b, 1 falta_envido")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Menú", "Ayudas para empezar: no", "Cerrar")
    await guest.sees("20+7+6")
    await guest.sees("Quiero acepta: el ganador se lleva el partido. No quiero les da 1.")
    await guest.press("Pista")
    await guest.sees("Decí «Quiero». Tu lado gana el tanto")
    await guest.play("no_quiero")
    await expect(guest.page.locator(".suggested")).to_have_count(0)
    await beto.ok("concede")
    await guest.press("Repaso")
    await guest.page.get_by_role("button", name="Mano 1: dijiste «No quiero»").click()
    await guest.sees("Mejor «Quiero».")
    await guest.sees("jugada 2 de 4")
    await guest.press("Cerrar")
    await guest.sees("Tu chance de ganar", within="dialog")
