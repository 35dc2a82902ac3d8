import re

import pytest
from playwright.async_api import expect

from tests.support.tournament import gathering
from tests.web.guest import MODULES
from truco_protocol.tournaments import MAX_PEOPLE, matches_each
from truco_server.fixtures.formats import FORMATS
from truco_server.tournaments.runner import LIVE_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="session")

TELEVISION = {"width": 1920, "height": 1080}
OUT_OF_SIGHT = """() => [...document.querySelectorAll('.hall *')].filter((each) => {
    const box = each.getBoundingClientRect();
    return box.bottom > innerHeight || box.right > innerWidth;
}).length"""
SMALLEST_NAME = """() => Math.min(...[...document.querySelectorAll('.names span')].map(
    (each) => parseFloat(getComputedStyle(each).fontSize)))"""


async def tap(guest, *names):
    """A name may also be a tab's."""
    for name in names:
        control = guest.button(name).or_(guest.page.get_by_role("radio", name=name)).first
        await control.scroll_into_view_if_needed()
        await guest.tap(control)


async def tell_the_scores(host, evening):
    await evening.state()
    host.clock.advance(LIVE_SECONDS)


async def test_from_a_pasted_list_to_the_champions_with_a_wrong_result(host, new_guest):
    olga = await new_guest()
    await olga.stop_time()
    await olga.arrive("Olga")
    await tap(olga, "Armar un torneo")
    await olga.sees("Cada equipo juega de 1 a 3 partidos", within="dialog")
    await olga.tap(olga.button("Abrir la inscripción"), times=2)
    await tap(olga, "Anotar gente")
    box = olga.page.get_by_role("textbox")
    await box.fill(
        "Suplentes\n1. Ana y Beto\r\n\r\n2)\u2060 Caro-Dani\n• Eli\tFede\nana\nGavi\nZoe\n7."
    )
    await tap(olga, "Anotar")
    await olga.sees("ana ya figura", within=".understood")
    await tap(olga, "Un equipo: Caro y Dani", "Descartar: Zoe", "Corregir: Gavi")
    await box.fill("Gabi")
    await tap(olga, "Aceptar")
    await olga.sees("Quedan afuera: 2", within="dialog")
    assert "tournament_add_all" not in [each["type"] for each in olga.sent]
    await tap(olga, "Anotar (4)")
    await expect(olga.page.locator(".understood li")).to_have_count(2)
    await tap(olga, "Cerrar")
    await olga.sees("Sin equipo: Gabi")
    await tap(olga, "Sumar un bot", "Sortear y empezar", "Sí")
    assert [each["type"] for each in olga.sent].count("tournament_create") == 1

    async def enter(row, opener, *score):
        await olga.tap(olga.page.locator(".fixture").nth(row).get_by_role("button"))
        await tap(olga, opener)
        for side, points in enumerate(score):
            await olga.page.get_by_role("textbox").nth(side).fill(points)
        await tap(olga, "Aceptar")

    await enter(0, "Cargar el resultado", "51", "12")
    await olga.is_told("Ese resultado no puede ser")
    await tap(olga, "Cerrar")
    for row in 0, 1, 0:  # The round in play comes first.
        await enter(row, "Cargar el resultado", "30", "12")
        await tap(olga, "Sí")
    await olga.sees("¡Campeones: ")
    await enter(1, "Corregir el resultado", "12", "30")
    await olga.sees("Con eso sale del cuadro: ", within="dialog")
    await tap(olga, "Sí")
    await expect(olga.page.locator(".fixture.live")).to_have_count(1)
    await enter(0, "Cargar el resultado", "30", "0")
    await tap(olga, "Sí")
    await olga.page.go_back()
    await tap(olga, "Historial", "Ver el torneo")
    await olga.page.reload()
    await olga.sees("¡Campeones: ")

    forms = [[format, teams] for format in FORMATS for teams in range(2, MAX_PEOPLE + 1)]
    count = f'{MODULES}["session/tournament.js"].matchesForEach'
    script = f"async (all) => {{ const f = {count}; return all.map((form) => f(...form)); }}"
    said = await olga.page.evaluate(script, forms)
    assert [(each["least"], each["most"]) for each in said] == [matches_each(*e) for e in forms]


async def test_a_player_is_called_wherever_she_is_and_confirms_a_real_deck(host, new_guest):
    evening = await gathering(host, 3, start=False, pin="1234")
    ana = await new_guest()
    await ana.stop_time()
    await ana.open(f"/?tournament={evening.code}")
    await ana.answer("", "Ana")
    await ana.answer("PIN", "1234")
    await tap(ana, "Anotarme")
    await host.restart()
    await evening.reconnect()
    await evening.order("start")
    await ana.wait()
    await ana.sees("contra Name")
    own, other = sorted(await evening.open_fixtures(), key=lambda each: 4 not in each["teams"])
    await tap(ana, "Ir a la mesa")
    await ana.sees("Se espera a Name")
    for name in "Empezar", "Poner un bot", "Opciones", "Sentarme acá":
        await expect(ana.button(name)).to_have_count(0)
    (rival,) = await evening.seat(own)
    await rival.ok("concede")
    await ana.sees(", o contra Name")
    rivals = await evening.seat(other)
    await tap(ana, "Volver al torneo", "Partidos")
    await ana.tap(ana.page.locator(".fixture.live button"))
    await tap(ana, "Mirar")
    await expect(ana.button("Volver al torneo")).to_be_visible()
    await expect(ana.button("Hacer fila")).to_have_count(0)
    await rivals[1].ok("concede")
    await ana.sees(f"contra {rivals[0].name}", within=".call")
    await tap(ana, "Ir a la mesa", "Jugar con mazo de verdad", "Sí")
    await expect(ana.page.locator(".scoresheet")).to_be_visible()
    await tap(ana, "Menú", "Irme", "Abandonar el partido", "Sí")
    await tell_the_scores(host, evening)
    await tap(ana, "Confirmar", "Sí")
    await expect(ana.button("Borrar")).to_have_count(0)
    await ana.page.go_back()
    await ana.sees(f"¡Ganó el torneo {rivals[0].name}!", within=".outlook")


async def test_she_is_told_her_partner_and_that_a_stopped_match_has_no_winner(host, new_guest):
    evening = await gathering(host, 2, start=False, players=4)
    ana = await new_guest()
    await ana.stop_time()
    await ana.open(f"/?tournament={evening.code}")
    await ana.answer("", "Ana")
    await tap(ana, "Anotarme")
    await ana.sees("Ya te anotaste")
    await evening.enter("Beto", partner="Ana")
    await ana.sees("Jugás con Beto")
    await evening.order("start")
    await tap(ana, "Ir a la mesa")
    (fixture,) = await evening.open_fixtures()
    await evening.seat(fixture)
    await evening.order("result", fixture=1, winner=fixture["teams"][0])
    await ana.sees("Se cortó el partido")
    await expect(ana.page.locator("body")).not_to_contain_text(re.compile("Gana|abandonó"))


async def test_an_organiser_mends_other_tables_in_the_middle_of_his_match(host, new_guest):
    evening = await gathering(host, 3, start=False, format="league")
    await evening.order("enter")
    await evening.order("start")
    _, other = sorted(await evening.open_fixtures(), key=lambda each: 4 not in each["teams"])
    stays, goes = await evening.seat(other)
    await goes.drop()
    await stays.until(lambda: not stays.table["seats"][1]["connected"])
    olga = await new_guest()
    await olga.stop_time()
    await olga.take_over(evening.organiser, shows=".tournament")
    await tap(olga, "Ir a la mesa", "Ver el torneo")
    await olga.tap(olga.page.locator(".stopped button"))
    await tap(
        olga,
        "Jugadores",
        f"Que un bot juegue por {goes.name} hasta que vuelva",
        "Cerrar",
        "Ir a la mesa",
    )
    await stays.until(lambda: stays.table["seats"][1]["stand_in"])
    again = await host.player(goes.name)
    await again.ok("claim", table=other["table"], seat=1)
    host.clock.advance(LIVE_SECONDS)
    await tap(olga, f"Sí, es {goes.name}", "Sí")
    await again.until(lambda: again.view["seat"] == 1)

    await evening.enter("Zoe", "Yago")
    await tap(olga, "Ver el torneo", "Zoe quiere jugar", stays.name, "Sí")
    await tap(olga, "Yago quiere jugar", "Sumar un equipo", "Yago", "Anotar")
    await tap(olga, "Equipos", "Zoe", "Retirar a Zoe", "Sí", "Posiciones")
    await olga.sees("5ZoeSe retiró", within=".ranks")
    await tap(olga, "Menú", "Pasar el mando", "Yago", "Sí", "Menú")
    await expect(olga.button("Cancelar el torneo")).to_have_count(0)
    await evening.people["Yago"].ok("tournament_cancel", tournament=evening.code)
    await olga.is_told("El torneo se canceló.")
    await olga.sees("Armar una mesa")


async def test_a_television_holds_32_teams_in_any_format(host, new_guest):
    screen = await new_guest(TELEVISION, locale="en")
    for format in FORMATS:
        evening = await gathering(host, 0, start=False, format=format, players=4)
        for team in range(32):
            await evening.order("add", names=[f"Maximiliano Fernández {team}", f"Inés {team + 2}"])
        await screen.open(f"/?tournament={evening.code}&screen")
        await screen.sees("Signed up: 64")
        assert await screen.page.evaluate(OUT_OF_SIGHT) == 0
        await evening.order("start")
        for each in (await evening.open_fixtures())[:8]:
            result = {"fixture": each["fixture"], "winner": each["teams"][0], "score": [30, 9]}
            await evening.order("result", **result)
        await screen.round_trip()
        await screen.sees("Table 16")
        assert await screen.page.evaluate(OUT_OF_SIGHT) == 0, format
        assert await screen.page.evaluate(SMALLEST_NAME) >= 24, format


CUT_NAMES = """() => [...document.querySelectorAll('section:not(.far) .names *')].filter(
    (each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""
NOT_BLACK_ON_WHITE = """() => [...document.querySelectorAll('html, body, .paper, .paper *')].filter(
    (each) => {
        const { color, backgroundColor, backgroundImage } = getComputedStyle(each);
        const isWhite = /255, 255, 255|, 0\\)/.test(backgroundColor) && backgroundImage === 'none';
        return !isWhite || (each.matches('.paper *') && color !== 'rgb(0, 0, 0)');
    }).length"""


async def test_a_television_with_room_cuts_no_name_and_paper_has_every_fixture(host, new_guest):
    screen = await new_guest(TELEVISION)
    for format, teams, size in ("groups", 16, 3), ("groups", 20, 2), ("knockout", 16, 2):
        evening = await gathering(
            host, 0, start=False, format=format, players=2 * size, third_place=True
        )
        for team in range(teams):
            names = [f"{each} {team + 22}" for each in ("Pocho Gómez", "Lucho", "Valentina")]
            await evening.order("add", names=names[:size])
        await evening.order("start")
        await screen.open(f"/?tournament={evening.code}&screen")
        await screen.sees("Pocho Gómez 22")
        assert await screen.page.evaluate(CUT_NAMES) == []
        assert await screen.page.evaluate(OUT_OF_SIGHT) == 0
        await screen.page.emulate_media(media="print")
        fixtures = (await evening.state())["fixtures"]
        await expect(screen.page.locator(".paper .fixture")).to_have_count(len(fixtures))
        assert await screen.page.evaluate(NOT_BLACK_ON_WHITE) == 0
        await screen.page.emulate_media(media="screen")


async def test_a_concession_and_a_withdrawal_say_so_and_a_result_is_cleared(host, new_guest):
    evening = await gathering(host, 4)
    conceded, other = await evening.open_fixtures()
    await evening.win(conceded)
    for team in other["teams"]:
        await evening.order("withdraw", team=team)
    olga = await new_guest()
    await olga.stop_time()
    await olga.take_over(evening.organiser, shows=".page")
    await olga.open(f"/?tournament={evening.code}")
    await olga.sees("Se retiraron ambos")
    await expect(olga.page.locator(".victor.gone")).to_have_count(0)
    await tap(olga, "Resultados para el chat")
    await expect(olga.page.get_by_role("textbox")).to_have_value(re.compile("0-0 · Por abandono"))
    await olga.wait()
    assert await olga.page.evaluate(
        "shared.selectionEnd - shared.selectionStart === shared.value.length"
    )
    await tap(olga, "Cerrar")
    await olga.tap(olga.page.locator(".fixture", has_text="Por abandono").get_by_role("button"))
    await tap(olga, "Corregir el resultado")
    await expect(olga.page.get_by_role("textbox").first).to_have_value("")
    await tap(olga, "Volver", "Borrar el resultado, y que se juegue", "Sí")
    await expect(olga.page.locator(".fixture.live")).to_have_count(1)


async def test_she_hears_of_it_at_a_table_and_then_keeps_a_sheet_as_its_organiser(host, new_guest):
    (ana,) = await host.seated(4, people=1)
    page = await new_guest()
    await page.stop_time()
    await page.take_over(ana, shows=".page")
    evening = await gathering(host, 0, start=False, target=15)
    await page.is_told("Olga abrió un torneo")
    await tap(page, "Menú", "Torneo de Olga")
    await page.sees("Anotarme")
    for name in "Coco", "Mimi":
        await evening.order("add", names=[name])
    await evening.order("start")
    olga = await new_guest()
    await olga.stop_time()
    await olga.take_over(evening.organiser, shows=".tournament")
    await olga.tap(olga.page.locator(".fixture.live button"))
    await tap(olga, "Anotar este partido")
    for _ in range(4):
        await olga.tap(olga.page.locator(".scoresheet button", has_text="+4").first)
    await olga.sees("Falta que Olga confirme")
    host.clock.advance(LIVE_SECONDS)
    await tap(olga, "Confirmar", "Sí", "Volver al torneo")
    await olga.sees("¡Ganó el torneo")


async def test_an_organiser_frees_fills_and_bars_seats_and_the_television_turns(host, new_guest):
    evening = await gathering(host, 4)
    first, second = await evening.open_fixtures()
    stays, goes = await evening.seat(first)
    withdrawn = (await evening.players_of(second))[0]
    await evening.order("withdraw", team=second["teams"][0])
    olga = await new_guest()
    await olga.stop_time()
    await olga.take_over(evening.organiser, shows=".tournament")
    evening.organiser = withdrawn  # The page has her token now, so another asks for the state.

    async def mend(name, *controls):
        await tell_the_scores(host, evening)
        await olga.round_trip()
        row = olga.page.get_by_role("dialog").get_by_role("group", name=name)
        await olga.tap(row.get_by_role("button", name=controls[0]))
        await tap(olga, *controls[1:])

    await olga.tap(olga.page.locator(".fixture", has_text=goes.name).get_by_role("button"))
    await tap(olga, "Jugadores")
    await mend(goes.name, "Liberar", "Sí")
    await stays.until(lambda: stays.table["seats"][1] is None)
    await mend(goes.name, "Poner un bot", "Sí")
    await stays.until(lambda: stays.table["seats"][1])
    await mend(stays.name, "Echar", "Sí")
    assert await stays.refused("join", table=first["table"]) == "put_out"
    await tap(olga, f"Dejar volver a {stays.name}")
    await stays.ok("join", table=first["table"])

    await tap(olga, "Cerrar", "Equipos")
    await olga.tap(olga.page.get_by_role("button", name=withdrawn.name))
    await tap(olga, f"Volver a sumar a {withdrawn.name}")
    assert (await evening.fixture(second["fixture"]))["winner"] is None

    crowd = await gathering(host, 0, start=False)
    for team in range(33):
        await crowd.order("add", names=[f"Inés {team + 2}"])
    await crowd.order("start")
    await olga.page.set_viewport_size(TELEVISION)
    await olga.open(f"/?tournament={crowd.code}&screen")
    for page in "1/2", "2/2", "1/2":
        await olga.sees(page, within="header")
        assert await olga.page.evaluate(OUT_OF_SIGHT) == 0
        await olga.wait(10_000)


async def test_someone_on_the_list_is_asked_if_it_is_him_and_the_organiser_agrees(host, new_guest):
    evening = await gathering(host, 0, start=False, players=4)
    await evening.order("add", names=["Juan", "Pedro"])
    juan = await new_guest()
    await juan.page.add_init_script("delete Navigator.prototype.wakeLock")
    await juan.open(f"/?tournament={evening.code}")
    await juan.answer("", "Juan")
    await juan.press("Anotarme")
    await juan.sees("¿Sos Juan, que juega con Pedro?", within="dialog")
    await expect(juan.page.locator("video")).to_have_count(0)
    await juan.press("Sí, soy yo")
    await juan.sees("Falta que Olga confirme")
    await expect(juan.page.locator("video")).to_have_count(1)
    olga = await (await new_guest()).take_over(evening.organiser, shows=".tournament")
    await olga.press("Alguien dice que es Juan", "Sí, es Juan", "Sí")
    await olga.sees("Pedro: sin pantalla")
    await juan.sees("con Pedro")
