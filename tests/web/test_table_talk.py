"""Asking the team, the last hand, turning the cards up, and what is heard."""

import pytest
from playwright.async_api import expect

from tests.support.host import play
from tests.support.page_layout import assert_it_fits
from tests.web.guest import LAPTOP
from truco_texts.phrasebook import catalogue

pytestmark = pytest.mark.asyncio(loop_scope="session")

TEAMS = "4o 5o 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e"
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "online", lang: "es-AR", localService: false },
  { name: "English", lang: "en-US", localService: true },
  { name: "offline", lang: "es-ES", localService: true },
];
speechSynthesis.speak = ({ text, voice }) => heard.push([text, voice?.name]);
"""


async def test_asking_advising_and_a_tanto_that_stays_until_it_is_paid(host, new_guest):
    ana, beto, caro, dani = await host.playing(TEAMS)
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(ana)
    await caro.ok("phrase", phrase="ask_tanto")
    await guest.tap(guest.button("Tengo 29"))
    await caro.ok("phrase", phrase="my_tanto", tanto=33)
    for phrase in "play_high", "dont_call":
        await caro.ok("phrase", phrase=phrase)
    await beto.play("truco")
    await guest.tap(guest.button("¿Quiero?"))
    await caro.until(lambda: caro.events("consulted"))
    await guest.wait(60_000)
    await expect(guest.seat(2)).to_contain_text("Tengo 33")

    await guest.tap(guest.call("envido"))
    await dani.sync()
    await dani.play("real_envido")
    await caro.ok("consult", leaning="accept")
    await guest.sees("Caro: ¿Quiero? Yo sí")
    await guest.tap(guest.page.get_by_role("button", name="Subile"))
    await guest.sees("«Falta envido»? Se juega el partido entero.", within="dialog")
    assert not caro.events("advised")
    await guest.tap(guest.button("Sí"))
    await caro.until(lambda: caro.events("advised"))
    await caro.play("no_quiero")
    await guest.sees("+2 para ellos: real envido no querido", within=".prompt")
    await expect(guest.seat(2)).not_to_contain_text("Tengo 33")


async def test_phrases_that_fit_answers_in_a_tap_and_a_replay_that_has_them(host, new_guest):
    ana, beto, caro, dani = await host.playing(TEAMS)
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(ana)
    await guest.tap(guest.button("Señas y frases"))
    await expect(guest.button("Voy a vos")).to_be_visible()
    await expect(guest.button("Pardala")).to_have_count(0)
    await guest.tap(guest.button("Cantá envido"))
    await guest.wait(450)
    box = await guest.page.locator("button.slot").first.bounding_box()
    await guest.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    await guest.round_trip()
    assert guest.moves_sent == []
    await guest.keys("p", "9")
    await caro.until(lambda: len(caro.events("phrased")) == 2)
    assert [each["phrase"] for each in caro.events("phrased")] == ["call_envido", "going_to_you"]

    await caro.ok("ask_cards")
    await guest.tap(guest.button("Pasar mis señas"))
    await caro.until(lambda: caro.events("signalled"))
    await caro.ok("signal", signal="kiss")
    await beto.play("truco")
    await caro.ok("advise", advice="accept")
    await expect(guest.call("quiero")).to_have_attribute("data-advised-by", "dice Caro")
    await expect(guest.page.locator(".headline")).to_have_text("¡Truco! · Contestás vos")
    await assert_it_fits(guest)

    await guest.tap(guest.call("no_quiero"))
    await dani.ok("concede")
    await guest.tap(guest.button("Ver el partido"))
    await guest.tap(guest.button("Última mano"))
    await guest.tap(guest.button("Manos"))
    await guest.tap(guest.button("Mano 1: +0 y +1 · 0–1"))
    await guest.sees("Ana (al equipo): Cantá envido", within=".team-word")
    await expect(guest.seat(2).locator(".signal")).to_be_visible()
    await assert_it_fits(guest)
    await guest.keys("?")
    await guest.sees("Mano siguiente", within="dialog")


async def test_the_chat_shows_the_turn_keeps_its_audience_and_says_that_bots_cannot_read(
    host, new_guest
):
    (ana,) = await host.seated(4, people=1, clock=30)
    for seat in 1, 2, 3:
        await ana.ok("add_bot", seat=seat)
    await ana.ok("start")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Relato y chat", "A la mesa")
    await guest.page.reload()
    await guest.press("Relato y chat")
    await guest.sees("Te toca", within="dialog .prompt")
    await expect(guest.page.locator("dialog .clock")).to_be_visible()
    await guest.answer("Mensaje", "tengo el ancho")
    await guest.is_told("entiende las frases")
    assert guest.orders_sent()[-1]["to"] == "team"
    host.clock.advance(31)
    await guest.sees("El reloj tira el", within="dialog .log")


async def test_the_last_hand_and_turning_the_cards_up(host, new_guest):
    ana, beto = people = await host.playing("4o 5c 6b / 7c 6c 1e")
    await play(people, "0 truco, 1 no_quiero")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Última mano")
    await guest.sees("jugada 2 de 2")
    host.clock.advance(5)
    await beto.until(lambda: beto.view["deal"] == 2)
    await beto.play(beto.offers[0])
    await guest.sees("Te toca")

    await beto.ok("concede")
    await guest.press("Ver el partido", "Destapar las cartas", "Sí")
    await guest.sees("Para destapar falta: Beto")
    await expect(guest.seat(1).locator("[data-card]")).to_have_count(0)
    await beto.ok("reveal", match=1)
    await expect(guest.seat(1).locator("[data-card]")).to_have_count(3)
    await guest.press("Mentiras que salieron: 1")
    await guest.sees("¡Mentira! Ana cantó truco")


async def test_calls_are_spoken_in_spanish_by_an_offline_voice_once_asked_for(host, new_guest):
    ana, beto = await host.playing("7o 6o 4o / 12c 5c 1e", flor=True)
    guest = await new_guest(locale="en-US")
    await guest.page.add_init_script(VOICES)
    await guest.take_over(ana)
    await guest.press("Menu", "Preferences", "Calls aloud: no", "Close", "Flor with a verse")
    await expect(guest.page.locator(".verse")).to_contain_text("flor.")
    await guest.sees("+3")
    unlocking, verse, flor = await guest.page.evaluate("heard")
    assert unlocking == ["", None]  # Within the tap, which is what an iPhone needs.
    sung = catalogue()[f"verse.{beto.events('recited')[0]['verse']}"]["es"]
    assert (flor, verse) == (["¡Flor!", "offline"], [sung, "offline"])


async def test_the_log_keeps_still_while_it_is_read(host, new_guest):
    ana, _, caro, _ = await host.playing(TEAMS)
    guest = await (await new_guest(LAPTOP)).take_over(ana)

    async def talk(lines):
        for _ in range(lines):
            await caro.ok("signal", signal="kiss")
        await guest.round_trip()

    await talk(210)
    line = guest.page.locator('.log [data-line="150"]')
    await line.scroll_into_view_if_needed()
    await guest.page.wait_for_selector(
        ".log [data-scrolled]"
    )  # The scroll event comes a frame later.
    before, element = await line.bounding_box(), await line.element_handle()
    await talk(5)
    assert (await line.bounding_box())["y"] == pytest.approx(before["y"], abs=2)
    assert await element.get_attribute("data-line") == "150"  # Not rewritten as a later line.
    await expect(guest.page.locator(".log p")).to_have_count(200)


async def test_the_bots_chatter_can_be_switched_off(host, new_guest):
    (ana,) = await host.seated(2, people=1)
    await ana.ok("add_bot", seat=1)
    guest = await (await new_guest(LAPTOP)).take_over(ana)
    for _ in range(2):
        await guest.run("session/server_session.js", "send", {"type": "start"})
        await guest.press("Menú", "Irme", "Abandonar el partido", "Sí")
        await guest.sees("Ganaron ellos")
        await expect(guest.page.locator(".told-quipped")).to_have_count(1)  # The first's.
        await guest.press("Menú", "Ajustes")
        await guest.click(guest.page.get_by_role("button", name="Los bots comentan"))
        await guest.press("Cerrar")
