"""Giving a seat away, a fair line, and requests for a seat."""

import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.deals import TWO
from tests.support.host import play
from tests.support.new_action import LABEL, list_a_new_action
from tests.support.page_layout import assert_it_fits
from tests.support.places import in_line
from tests.web.guest import LAPTOP
from truco_server.model.seats.ownership import IDLE_SECONDS
from truco_server.table.timer import RESULT_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_seat_is_given_and_its_giver_still_has_a_say_in_the_match(host, new_guest):
    ana, beto = await host.playing(TWO, TWO)
    (gala,) = await in_line(host, ana, "Gala")
    giver, taker = [await (await new_guest()).take_over(each) for each in (beto, gala)]
    await taker.sees("Tu puesto en la fila: 1º")
    await giver.press("Menú", "Mi lugar", "Darle mi lugar a…", "Gala")
    await taker.sees("Beto te ofrece su lugar", within=".claim")
    await giver.press("Menú", "Mi lugar", "Quedarme en mi lugar")
    await expect(taker.page.locator(".claim")).to_have_count(0)
    await giver.press("Menú", "Mi lugar", "Darle mi lugar a…", "Gala")
    await taker.press("Aceptar el lugar")
    await giver.is_told("Gala entra por Beto en la próxima mano")
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await expect(taker.page.locator("button.slot")).to_have_count(3)

    await ana.ok("concede")
    await ana.ok("reveal", match=1)
    await giver.sees("Quiere destapar las cartas: Ana")
    await expect(giver.button("Ver el partido")).to_be_visible()
    await assert_it_fits(giver)
    await giver.press("Destapar las cartas", "Sí")
    await giver.sees("jugada 0")
    await giver.press("Cerrar")
    await giver.sees("Para destapar falta: Gala")
    await expect(giver.button("Destapar las cartas")).to_have_count(0)
    await taker.press("Destapar las cartas", "Sí")
    await expect(giver.button("Destapar las cartas")).to_have_count(0)
    await giver.press("Menú", "Historial")
    await giver.sees("Gala (antes Beto)", within="dialog")


async def test_a_trick_stays_its_winners_and_a_claim_is_seen_over_a_dialog(host, new_guest):
    _, beto = people = await host.playing(TWO)
    await play(people, "0 play 6o, 1 play 12c")
    await beto.ok("stand_up")
    owner, watcher = [await (await new_guest()).take_over(each) for each in people]
    await expect(owner.page.locator(".trick").first).to_have_attribute("title", "Beto hace primera")
    await owner.sees("antes Beto")
    await owner.press("Menú", "Jugadores")
    for ending in "withdrawn", "allowed":
        await watcher.press("Pedir un lugar")
        await watcher.click(watcher.page.locator("dialog").get_by_role("button", name="Bot"))
        await owner.sees("Beto pide el lugar", within="dialog .claim")
        if ending == "withdrawn":
            await watcher.press("Retirar el pedido")
            await expect(owner.page.locator(".claim")).to_have_count(0)
    await owner.click(owner.page.locator("dialog .claim .primary"))
    await expect(watcher.page.locator("button.slot")).to_have_count(2)


async def test_a_free_seat_is_for_the_line_and_a_watcher_can_go_on_alone(host, new_guest):
    ana, _ = await host.playing(TWO)
    hugo, gala = await in_line(host, ana, "Hugo", "Gala")
    await hugo.drop()
    await ana.ok("remove", seat=1)
    first, late = await (await new_guest()).take_over(gala), await new_guest()
    await first.sees("Hay un lugar para vos, si no vuelve Beto")
    await first.sees("Hugo (sin conexión)")
    await late.arrive("Inés", ana.table["table"])
    await late.press("Hacer fila")
    await late.sees("Tu puesto en la fila: 3º")
    await expect(late.button("Tomar el mando")).to_have_count(0)
    await ana.ok("concede")
    await ana.drop()
    await eventually(lambda: not host.lobby.tables[ana.table["table"]].info.seats[0].connected)
    host.clock.advance(IDLE_SECONDS)
    await expect(late.button("Tomar el mando")).to_be_visible()
    await assert_it_fits(late)
    await first.press("Tomar el mando")
    await first.press("Próximo partido")


async def test_a_seat_code_stands_for_the_pin(host, new_guest):
    ana, _ = await host.playing(TWO, pin="1234")
    guest = await new_guest()
    await guest.arrive("Ana", ana.table["table"])
    await guest.sees("pide un PIN", within="dialog")
    await guest.press("Tengo un código")
    await guest.answer("código", (await ana.ok("seat_code"))["code"])
    await guest.sees("Te toca")


async def test_the_big_screen_counts_a_long_line_and_says_when_its_table_closes(host, new_guest):
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    line = await in_line(host, ana, *[f"Invitada {letter}" for letter in "ABCDEFGHJKMNPQ"])
    screen = await new_guest(LAPTOP)
    await screen.open(f"/?table={ana.table['table']}&screen")
    # The invitation comes later, and takes some of the room.
    await screen.sees("Para entrar", within="aside")
    await screen.sees("Invitada F", within="aside ol")
    shown = await screen.page.locator("aside li:not(.more)").count()
    await screen.sees(f"y {len(line) - shown} más", within="aside ol")
    await expect(screen.page.locator(".more")).to_be_in_viewport(ratio=0.95)
    for each in (*line, ana):
        await each.ok("leave")
    await screen.sees("Para mostrar otra")


async def test_an_action_that_the_page_has_never_heard_of_has_a_button(
    host, new_guest, monkeypatch
):
    list_a_new_action(monkeypatch)
    ana, beto = await host.playing(TWO)
    await (await (await new_guest()).take_over(beto)).press("Menú", "Mi lugar", LABEL)
    await ana.until(lambda: ana.table["watchers"] == ["Beto"])
