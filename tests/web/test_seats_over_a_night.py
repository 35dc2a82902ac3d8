"""Changing phones, arriving late, taking turns, and the big screen."""

import pytest
from playwright.async_api import expect

from tests.support.deals import TWO
from tests.support.long_names import CUTS
from tests.web.guest import LAPTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_link_on_the_old_phone_moves_the_seat(host, new_guest):
    ana, _ = await host.playing(TWO, pin="1234")
    old, new = await (await new_guest()).take_over(ana), await new_guest()
    await old.press("Menú", "Mi lugar", "Pasar a otra compu o celu")
    code = await old.page.locator(".seat-code").text_content()
    await new.open(f"/?table={ana.table['table']}&code={code}")
    await new.answer("", "Ana")
    await new.sees("Te toca")
    await old.is_told("Tu lugar pasó a otra compu o celu.")
    await expect(new.page).to_have_url(f"http://{new.address}/")


async def test_is_that_you_and_the_owners_one_tap(host, new_guest):
    ana, beto = await host.playing(TWO)
    owner, new = await (await new_guest()).take_over(ana), await new_guest()
    await beto.drop()
    await new.arrive("Beto", ana.table["table"])
    await new.press("Sí: pedir mi lugar")
    await new.sees("falta que Ana lo permita")
    await owner.press("Sí, es Beto")
    await new.sees("Un bot termina esta mano")

    old = await (await new_guest()).take_over(beto, shows=".lead")
    await old.page.reload()
    await old.sees("Alguien con tu nombre")
    await old.press("Recuperar mi lugar")
    await expect(old.page.locator("button.slot")).to_have_count(3)
    await new.is_told("volvió a la compu o el celu")


async def test_a_seat_lost_to_a_namesake_is_told_until_it_is_read(host, new_guest):
    ana, beto = await host.playing(TWO)
    old = await (await new_guest()).take_over(beto)
    await ana.ok("remove", seat=1)
    await (await host.player("Beto")).ok("join", table=ana.table["table"])
    await old.press("Dejarlo así")
    await old.page.reload()
    await old.sees("Mesa de Ana")


async def test_an_invitation_offers_to_switch_and_outlives_a_reload(host, new_guest):
    ana, _ = await host.playing(TWO)
    await ana.ok("concede")
    caro = await host.player("Caro")
    other = (await caro.ok("create", players=2, pin="1234"))["table"]
    guest = await (await new_guest()).take_over(ana)
    await guest.open(f"/?table={other}")
    await guest.press("Dejarla y seguir con la nueva")
    await guest.sees("pide un PIN", within="dialog")
    await guest.page.reload()
    await guest.sees("pide un PIN", within="dialog")
    await caro.ok("add_bot", seat=1)
    await guest.answer("PIN", "1234")
    await guest.press("Mirar")
    await guest.sees(f"Mesa {other}")


async def test_who_lost_his_place_while_away_is_told_why(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest()).take_over(beto)
    await guest.round_trip()
    await guest.page.goto("about:blank")
    await ana.ok("put_out", name="Beto")
    await guest.open()
    await guest.is_told("Te echaron de la mesa.")


async def test_the_line_and_the_series_reach_a_phone_and_the_big_screen(host, new_guest):
    ana, beto = await host.playing(TWO, best_of=3, winners_stay=True)
    gala, screen = await new_guest(), await new_guest(LAPTOP)
    await screen.open(f"/?table={ana.table['table']}&screen")
    await gala.arrive("Gala", ana.table["table"])
    await gala.press("Hacer fila")
    await screen.sees("Gala", within=".television ol")
    await beto.ok("concede")
    await ana.ok("start")
    await screen.sees("Revancha: 1 a 0", within=".television aside")
    await beto.ok("concede")
    await gala.sees("¡Entrás en el próximo partido!")
    await screen.sees("La serie es de Ana")
    await ana.ok("start")
    await expect(gala.page.locator("button.slot")).to_have_count(3)
    await screen.sees("Beto", within=".television ol")
    await expect(screen.page.locator("[data-card]")).to_have_count(0)


async def test_two_long_names_are_never_cut_alike(new_guest):
    guest = await new_guest()
    await guest.open()
    for names, width, expected in CUTS:
        assert await guest.run("words/names.js", "toldApart", names, width) == expected
