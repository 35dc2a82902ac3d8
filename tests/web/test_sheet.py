import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.page_layout import shows, tap
from tests.support.sheets import sheet, write
from tests.web.guest import LAPTOP, PHONE, Guest

pytestmark = pytest.mark.asyncio(loop_scope="session")

SIDEWAYS = {"width": 640, "height": 360}
# Squares that are too small, and anything that is outside its column or the window.
MISFITS = """() => [...document.querySelectorAll('.tally svg, .scoresheet button')].filter(each => {
    const box = each.getBoundingClientRect();
    const room = (each.closest('.tally > div') ?? document.body).getBoundingClientRect();
    return Math.min(box.width, box.height) < 40 || box.left < room.left || box.top < room.top
        || box.right > room.right + 1 || box.bottom > Math.min(room.bottom, innerHeight) + 1;
}).map(each => each.outerHTML)"""


async def test_one_phone_keeps_a_whole_match_and_the_line(host, new_guest):
    (caro,) = await sheet(host, guests=["José"])
    await write(caro, (0, 30))
    ana = await new_guest()
    await ana.stop_time()
    await ana.arrive("Dani")
    await tap(ana, "Anotador")
    await ana.wait()
    await ana.choose("Jugadores", "2")
    await ana.choose("El que gana sigue", "Sí")
    await tap(ana, "Empezar")
    await expect(ana.page.locator(".column h2")).to_have_text(["Nosotros", "Ellos"])
    assert [each["type"] for each in ana.orders_sent()] == ["create", "start"]

    await ana.tap(ana.button("+1 para nosotros"), times=3)
    await tap(ana, "+3 para ellos")
    await expect(ana.page.locator(".them .fresh")).to_have_text("+3")
    await tap(ana, "Borrar", "+4 para ellos")
    await shows(ana, 3, 4)

    await tap(ana, "Nombres", "Poner un nombre", "José", "Anotar a alguien en la fila")
    await ana.answer("Nombre", "<b>Eli")
    await expect(ana.button("Sacar a <b>Eli de la fila")).to_be_visible()
    await tap(ana, "Cerrar")
    await ana.tap(ana.button("Falta (26) para José"), times=6)
    await ana.sees("El partido es de José")
    await tap(ana, "Borrar")
    await shows(ana, 3, 4)
    await ana.tap(ana.button("+4 para José"), times=12)
    assert ana.update["table"]["phase"] == "finished"

    await tap(ana, "Próximo partido", "+2 para <b>Eli")
    await shows(ana, 2, 0)
    assert ana.update["table"]["scorekeeper"] == "Dani"
    assert "invite" not in [each["type"] for each in ana.sent]
    watcher = await new_guest()
    await watcher.arrive("Fede")
    row = watcher.page.get_by_role("group", name="de Dani")
    await row.get_by_role("button", name="Mirar").click()
    await watcher.sees("Anota Dani")
    await expect(watcher.page.locator(".column button")).to_have_count(0)
    phone = await host.player("José")
    await phone.ok("claim", table=ana.update["table"]["table"], seat=1)
    await ana.tap(ana.page.locator(".claim .primary"))
    await phone.until(lambda: phone.view["seat"] == 1)

    await tap(ana, "Menú", "Historial")
    await expect(ana.button("Repaso")).to_have_count(0)
    await tap(ana, "Repetición")
    await expect(ana.page.locator(".marks tbody tr")).to_have_text(["+1"] * 3 + ["+4"] * 8)

    await tap(ana, "Cerrar", "Menú", "Irme", "Dejar la mesa", "Sí", "Anotador")
    await expect(ana.page.get_by_role("radio", name="2", exact=True)).to_be_checked()


async def test_marks_wait_for_the_link_and_count_once(host, new_guest):
    ana, beto = await sheet(host, people=2)
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(ana)

    async def mark_while_down(*names):
        await host.stop()
        await guest.is_told("econect")
        for name in names:
            await guest.wait()
            await guest.button(name).tap()

    await mark_while_down("+1 para Ana", "+2 para Ana", "+4 para Beto", "Borrar", "+3 para Beto")
    await guest.sees("Esperando la conexión: +3 para Ana, +3 para Beto")
    await host.start()
    await guest.page.reload()
    await shows(guest, 3, 3)

    # The reply to a mark is lost in a reload, with another mark behind it.
    await guest.wait()
    await guest.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (frame) {
                this.onmessage = null;
                send.call(this, frame);
            };
        }"""
    )
    for _ in range(2):
        await guest.button("+1 para Ana").tap()
    await guest.page.reload()
    await shows(guest, 5, 3)

    await mark_while_down("+2 para Beto", "+1 para Beto")
    await host.start()
    await write(await beto.connect(), (1, 2))
    await guest.wait(500)
    await guest.sees("esto no se anotó: +3 para Beto", within=".claim")
    await guest.page.reload()
    await guest.tap(guest.button("Descartarlo"))
    await expect(guest.page.locator(".claim")).to_have_count(0)
    await guest.wait()
    await write(beto, (1, 1))
    await shows(guest, 5, 6)
    await guest.button("+1 para Beto").tap()
    await guest.round_trip()
    await shows(guest, 5, 6)
    await guest.wait(60_000)
    await guest.tap(guest.button("Anotarlo igual"))
    await shows(guest, 5, 7)


async def test_a_name_changed_after_the_end_is_asked_about(host, new_guest):
    (ana,) = await sheet(host, guests=["Bteo"])
    await write(ana, (1, 30))
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Jugadores")
    await guest.click(guest.page.get_by_role("button", name="Cambiar el nombre").last)
    await guest.answer("", "Beto")
    await guest.press("Jugó Beto: estaba mal escrito", "Cerrar")
    await guest.sees("El partido es de Beto")
    history = await (await host.player("Zoe")).ok("history")
    assert history["matches"][0]["names"] == ["Ana", "Beto"]


async def test_a_partner_picks_her_side_and_a_silent_link_or_another_tab_loses_no_mark(
    host, new_guest
):
    (ana,) = await sheet(host, 4)
    await write(ana, (0, 2))
    guest = await new_guest()
    await guest.arrive("Juli", ana.table["table"])
    await guest.press("Con Ana · van 2")
    await shows(guest, 2, 0)
    await guest.page.evaluate("WebSocket.prototype.send = () => {}; null")
    await guest.press("+4 para Ana y Juli")
    await guest.sees("Esperando la conexión: +4")
    other = Guest(await guest.page.context.new_page(), host.port)
    await other.open()
    await shows(other, 6, 0)
    await guest.page.reload()
    await shows(guest, 6, 0)


async def test_keys_pica_pica_and_every_screen(host, new_guest):
    (ana,) = await sheet(host, 6, target=40)
    guest, screen = await new_guest(LAPTOP), await new_guest(LAPTOP)
    await guest.stop_time()
    await guest.take_over(ana)
    await screen.open(f"/?table={ana.table['table']}&screen")
    await guest.wait()
    await guest.type(["ArrowLeft", "ArrowLeft", "3", "ArrowLeft"])
    await guest.keys("4", "ArrowRight", "ArrowRight", "ArrowDown", "m")
    await shows(screen, 5, 4)
    await screen.sees("Esta mano es de pica-pica")
    await guest.keys("f", "ArrowRight", "ArrowUp")
    rows = guest.page.locator(".marks tbody tr")
    await expect(rows).to_have_text(["+6", "Fin de la mano 1", "+4", "+3", "+1", "+1"])
    await guest.keys("Escape")
    assert await screen.page.evaluate(MISFITS) == []
    for size in LAPTOP, PHONE, SIDEWAYS:
        await guest.page.set_viewport_size(size)
        await guest.round_trip()
        assert await guest.page.evaluate(MISFITS) == []


async def test_the_usual_form_drops_what_a_real_deck_rules_out(new_guest):
    ana = await new_guest()
    await ana.arrive("Ana")
    await ana.press("Jugar contra bots", "Reglas de la casa…")
    await expect(ana.page.get_by_role("radiogroup", name="Mazo de verdad")).to_have_count(0)
    await ana.press("Cerrar", "Armar una mesa", "Reglas de la casa…")
    await ana.choose("Reloj", "30 s")
    await ana.choose("Pistas", "Sí")
    await ana.choose("Mazo de verdad", "Sí")
    await ana.press("Abrir la mesa")
    await ana.sees("con mazo de verdad")
    await expect(ana.page.get_by_role("button", name="bot")).to_have_count(0)
    await ana.press("Empezar")
    await eventually(lambda: ana.update["table"]["phase"] == "playing")
