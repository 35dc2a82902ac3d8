import asyncio

import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.support.host import sync
from tests.web.guest import LAPTOP
from truco_server.cli import main

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_rivalry_is_told_once_the_series_no_longer_says_the_same(host, new_guest):
    ana, beto = await host.seated(2, best_of=3)
    guest = await new_guest()
    await guest.take_over(beto)
    for wins in 1, 2, 3:
        await ana.ok("start")
        await ana.ok("concede")
        if wins == 2:
            await guest.sees("Serie: 2 a 0")
            await guest.round_trip()
            await expect(guest.page.locator("main")).not_to_contain_text("Ya se enfrentaron")
    await guest.sees("Ya se enfrentaron: 3 a 0")


async def test_names_lead_to_pages_and_the_lobby_knows_the_rivalry(host, new_guest):
    ana, beto, *_ = await host.seated(4)
    await ana.ok("start")
    await beto.ok("concede")
    people = ana, beto, *_ = await host.seated(4)
    for loser in ana, beto, beto, beto, beto:
        await ana.ok("start")
        await loser.ok("concede")
    await sync(people)
    guest, screen = await new_guest(), await new_guest(LAPTOP)
    await guest.stop_time()
    await guest.take_over(ana)
    await screen.open(f"/?table={ana.table['table']}&screen")
    await guest.sees("Ya se enfrentaron: 5 a 1")
    await screen.sees("Ya se enfrentaron: 5 a 1", within="aside")

    async def tap(*names):
        for name in names:
            await guest.tap(guest.button(name))

    await tap("Menú", "Historial")
    await expect(guest.page.locator(".standings").last).to_contain_text("Ranking")
    await tap("Beto")
    await guest.sees("Ganó 1 de 6 · Ranking", within="dialog")
    await guest.sees("Racha: 4 perdidos", within="dialog")
    await expect(guest.page.get_by_role("img", name="El ranking pasó de")).to_be_visible()
    await tap("Caro")
    await guest.sees("Ganó 5 de 6", within="dialog")
    await guest.button("Repetición").scroll_into_view_if_needed()
    await tap("Repetición", "Cerrar", "Volver", "Volver")
    await guest.sees("Historial", within="dialog")
    assert await guest.run("screens/history/person.js", "personLink", "?1") == "?1"

    await tap("Cerrar", "Jugadores", "Emparejar")
    assert guest.orders_sent()[-1]["even"] is True
    await expect(guest.page.locator(".met")).to_have_count(0)
    await expect(screen.page.locator(".line-up .met")).to_be_empty()
    await beto.ok("leave")
    await (await host.player("Nuevo")).ok("join", table=ana.table["table"])
    await tap("Nuevo")
    await guest.is_told("Nuevo todavía no terminó ningún partido acá.")


async def test_an_open_history_and_a_persons_page_follow_the_hosts_changes(host, new_guest):
    def people(*arguments):
        return asyncio.to_thread(main, ["people", *arguments, "--data-dir", str(host.data_dir)])

    ana, _ = await host.seated(2)
    await ana.ok("start")
    await ana.ok("concede")
    guest = await new_guest()
    await guest.arrive("Zoe")
    await guest.press("Historial", "Beto")
    await people("merge", "Beto", "Alberto")
    await guest.sees("Alberto", within="dialog h2")
    await people("forget", "Alberto", "--yes")
    await guest.sees("ya no está", within="dialog")
    await guest.press("Volver")
    await guest.sees("?1", within="dialog")
    await expect(guest.page.locator("dialog")).not_to_contain_text("Beto")


async def test_a_match_starts_from_a_score_and_a_bots_name_is_no_link(host, new_guest):
    guest = await new_guest()
    await guest.arrive("Ana")
    await guest.press("Armar una mesa", "Abrir la mesa", "Completar con bots")
    await guest.press("Menú", "Empezar con puntos")
    await guest.page.get_by_role("spinbutton").first.fill("12")
    await guest.page.get_by_role("spinbutton").last.fill("9")
    await guest.page.get_by_role("spinbutton").last.press("Enter")
    (table,) = host.lobby.tables.values()
    await eventually(lambda: table.game.score == (12, 9))
    await guest.press("Menú", "Irme", "Abandonar el partido", "Sí", "Menú", "Historial")
    await guest.sees("Bot Tito", within="dialog")
    assert await guest.page.locator("dialog .entry .person").all_inner_texts() == ["Ana"]


async def test_a_friends_new_phone_is_vouched_for_with_one_tap(host, new_guest):
    guest = await new_guest()
    await guest.arrive("Ana")
    beto = await host.player("Beto")
    code = (await beto.ok("create", players=2, pin="1234"))["table"]
    await guest.press("Sentarse")
    await guest.page.get_by_role("textbox").fill("1234")
    await guest.press("Aceptar")
    await beto.until(lambda: None not in beto.table["seats"])
    await beto.ok("start")
    await beto.ok("concede")
    await beto.ok("configure", pin="")
    await beto.ok("leave")
    phone = await host.player("Beto")
    await phone.ok("join", table=code)
    await guest.sees("¿Es Beto, de tus partidos con PIN?", within="body")
    await guest.press("Sí, es Beto")
    await phone.until(lambda: phone.received("people_changed"))
