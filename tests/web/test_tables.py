import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.web.guest import LAPTOP
from truco_server.table.timer import RESULT_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_an_invitation_leads_past_a_bad_name_the_pin_and_a_taken_name(host, new_guest):
    (ana,) = await host.seated(2, people=1, pin="2468")
    guest = await new_guest(LAPTOP)
    await guest.arrive("\u200b", ana.table["table"].lower())
    await guest.is_told("El nombre lleva de 1 a 24 caracteres visibles.")
    await guest.answer("¿Cómo te llamás?", "ana")
    await guest.answer("PIN", "1111")
    await guest.is_told("Ese no es el PIN.")
    host.clock.advance(60)
    await guest.answer("PIN", "2468")
    await guest.sees("¿Sos vos?", within="dialog")
    await guest.press("No: usar otro nombre")
    await guest.answer("¿Cómo te llamás?", "Ñato")
    await guest.sees("Esperando que Ana empiece")
    await ana.until(lambda: ana.table["seats"][1])
    assert ana.table["seats"][1]["name"] == "Ñato"

    # A line begun in the lobby is finished at the table, and none of it is taken for a move.
    await expect(guest.button("Menú")).to_be_enabled()
    await guest.page.keyboard.type("\nsuerte ")
    await ana.ok("start")
    await guest.sees("Juega Ana")
    await guest.settled()
    await guest.page.keyboard.type("a todos\n")
    await ana.until(lambda: ana.received("chat"))
    assert ana.received("chat")[0]["text"] == "suerte a todos"
    assert guest.moves_sent == []


async def test_the_owner_arranges_the_lobby_and_looks_after_an_empty_chair(host, new_guest):
    ana, beto, caro = await host.seated(4, people=3, pin="2468")
    guest = await (await new_guest()).take_over(ana)
    await expect(guest.button("Empezar")).to_be_disabled()
    await guest.press("Opciones")
    await guest.choose("Jugadores", "6")
    await guest.choose("Flor", "Sí")
    await guest.press("Aceptar")
    await guest.sees("3 contra 3 · a 30 · con flor · con pica-pica · con PIN")

    await guest.click(guest.page.get_by_role("group", name="Caro").get_by_label("Liberar"))
    await guest.press("Sí")
    await caro.until(lambda: caro.received("left"))
    await guest.choose("Nivel de los bots", "fácil")
    await guest.press("Completar con bots")
    await guest.sees("Están todos")
    await guest.press("Sortear equipos", "Empezar")
    await beto.until(lambda: beto.table["phase"] == "playing")
    assert [seat["bot"] for seat in beto.table["seats"]].count("easy") == 4
    assert beto.events("notice")[-1]["kind"] == "shuffled"

    seat = beto.view["seat"]
    await beto.drop()
    await expect(guest.seat(seat)).to_contain_text("sin conexión")
    await guest.press("Menú", "Jugadores", "Que un bot juegue por Beto hasta que vuelva")
    await expect(guest.seat(seat)).to_contain_text("juega un bot")
    await guest.press("Liberar el lugar de Beto para otra persona", "Sí")
    await expect(guest.seat(seat)).to_contain_text("libre")
    await guest.press("Poner un bot")
    await eventually(lambda: (guest.update["table"]["seats"][seat] or {}).get("bot") == "easy")


async def test_a_latecomer_watches_then_takes_a_freed_seat_from_the_next_deal(host, new_guest):
    ana, _ = await host.playing("7o 6o 4b / 12c 5c 1e")
    await ana.play("play 4b")
    guest = await new_guest()
    await guest.arrive("Caro")
    await guest.sees("jugando · completa")
    await guest.press("Mirar")
    await guest.sees("Estás mirando")
    await expect(guest.page.locator("[data-card]")).to_have_count(1)
    await ana.ok("remove", seat=1)
    await guest.press("Ocupar un lugar libre")
    await guest.sees("Un bot termina esta mano")
    await expect(guest.page.locator("[data-card]")).to_have_count(1)
    await expect(guest.page).to_have_title("Truco")
    await eventually(lambda: host.clock.advance(1) or ana.view["awaited"] == 0)
    await ana.play("mazo")
    host.clock.advance(RESULT_SECONDS)
    await expect(guest.page.locator(".held [data-card]")).to_have_count(3)


async def test_a_match_against_bots_starts_from_the_first_screen(new_guest):
    guest = await new_guest(locale="en-US")
    await guest.arrive("Ana")
    await guest.press("Play against bots")
    await guest.click(guest.page.get_by_role("radio", name="hard"))
    await guest.press("Start")
    await expect(guest.page.locator(".offered")).to_have_count(3)
    assert guest.update["table"]["seats"][1]["bot"] == "hard"


async def test_house_rules_are_tucked_away_then_told_to_all_and_remembered(host, new_guest):
    ana = await new_guest()
    await ana.arrive("Ana")
    await ana.press("Armar una mesa")
    await expect(ana.page.get_by_role("radiogroup", name="La falta")).to_have_count(0)
    await ana.choose("Jugadores", "2")
    await ana.press("Reglas de la casa…")
    await ana.page.get_by_label("Otro puntaje").select_option("40")
    await ana.choose("La falta", "hasta las buenas")
    await ana.press("Abrir la mesa")
    await expect(ana.page.locator(".unusual")).to_have_text(["a 40", "falta hasta las buenas"])
    await ana.press("Poner un bot", "Empezar")
    await ana.sees("se juegan 20")

    late = await new_guest()
    await late.arrive("Beto", ana.update["table"]["table"])
    await late.is_told("En esta mesa: a 40 · falta hasta las buenas")
    await late.press("Menú", "Reglas")
    await late.sees("Mientras nadie llegó a 20", within="dialog")
    await late.page.keyboard.press("PageDown")
    await late.page.wait_for_function("() => document.querySelector('.sheet-body').scrollTop > 0")

    await ana.press("Menú", "Irme", "Dejar la mesa", "Sí")
    await ana.page.reload()
    await ana.press("Armar una mesa")
    for chosen in "40", "hasta las buenas":
        await expect(ana.page.get_by_role("radio", name=chosen, exact=True)).to_be_checked()
