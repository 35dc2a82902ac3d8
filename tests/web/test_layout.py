import pytest
from playwright.async_api import expect

from tests.support.host import play
from tests.support.page_layout import assert_it_fits
from tests.web.guest import LAPTOP, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

SIX = "1e 7o 12c / 3b 11e 4c / 7e 6e 10b / 2o 5b 1c / 1b 3c 6o / 12o 7c 2e"
DUELS = (4, 1), (2, 5), (0, 3)  # As seat 5 sees them, the rivals first.
LONG_NAMES = [letter + "W" * 23 for letter in "ABCDEF"]


async def test_six_long_names_fit_through_calls_pica_pica_and_the_end(host, new_guest, monkeypatch):
    monkeypatch.setattr("tests.support.host.NAMES", LONG_NAMES)
    people = await host.playing(SIX, SIX, clock=30)
    guest = await (await new_guest()).take_over(people[5])
    others = people[:5]
    await play(others, "0 play 12c, 1 play 11e, 2 play 10b, 3 play 5b, 4 envido, 2 truco")
    for partner in people[1], people[3]:
        for signal in "wink", "open_mouth", "bitten_lip", "tilted_head":
            await partner.ok("signal", signal=signal)
        await partner.ok("phrase", phrase="my_tanto", tanto=28)
        await partner.ok("advise", advice="decline")
    await people[2].ok("chat", text="largo " * 50)
    await guest.sees("el envido está primero")
    for partner in 1, 3:
        await expect(guest.seat(partner).locator(".signal")).to_be_visible()
    await assert_it_fits(guest)

    await guest.play("real_envido")
    await play(others, "4 quiero, 1 no_quiero")
    await guest.sees("La mano es de ellos")
    await expect(guest.seat(2).locator("[data-card]")).to_have_count(3)
    await assert_it_fits(guest)

    host.clock.advance(15)
    await people[1].until(lambda: people[1].view["pica_pica"])
    await play(others, "1 play 3b, 4 play 1b, 4 play 3c, 1 play 4c, 2 truco")
    await guest.sees("1º 0 a 1")
    await expect(guest.page.locator(".duels .on")).to_contain_text("2º")
    await expect(guest.seat(4).locator(".won")).to_have_count(2)
    await expect(guest.button("Señas y frases")).to_have_count(0)
    lanes = [[await guest.seat(each).bounding_box() for each in duel] for duel in DUELS]
    assert all(far["x"] == near["x"] and far["y"] < near["y"] for far, near in lanes)
    first, second, third = (far for far, _ in lanes)
    assert first["x"] < second["x"] < third["x"] and second["width"] > 1.5 * first["width"]
    await assert_it_fits(guest)

    await people[0].ok("concede")
    await guest.sees("¡Ganamos el partido!")
    await assert_it_fits(guest)


@pytest.mark.parametrize("locale", ["es-AR", "en-US"])
async def test_the_longest_calls_and_their_stakes_fit(host, new_guest, locale):
    flores = "4o 5o 6o / 7c 2c 1c / 7e 6b 2e / 12b 11b 4e"
    ana, beto, *_ = await host.playing(flores, flor=True, clock=30)
    guest = await (await new_guest(locale=locale)).take_over(beto)
    await ana.play("flor")
    await expect(guest.call("contraflor_al_resto")).to_be_visible()
    await assert_it_fits(guest)
    await guest.click(guest.call("contraflor"))
    await ana.until(lambda: ana.view["awaited"] == 0)
    await ana.play("contraflor_al_resto")
    await expect(guest.call("quiero")).to_be_visible()
    await expect(guest.page.locator(".answer").last).to_have_css("display", "inline-block")
    await assert_it_fits(guest)


async def test_a_tip_leaves_the_scores_in_view_and_a_duel_shows_both_sides(host, new_guest):
    people = await host.playing(SIX, SIX, hints=True)
    guest = await (await new_guest()).take_over(people[5])
    others = people[:5]
    await guest.press("Menú", "Ajustes", "Ayudas para empezar: no", "Cerrar")
    await play(others, "0 play 12c, 1 play 11e, 2 play 10b, 3 play 5b, 4 envido")
    await people[1].ok("signal", signal="bitten_lip")
    await people[3].ok("advise", advice="accept")
    await guest.sees("Quiero acepta", within=".tip")
    await assert_it_fits(guest)
    await guest.play("real_envido")
    await play(others, "4 quiero, 2 truco, 1 no_quiero")
    host.clock.advance(30)
    await people[1].until(lambda: people[1].view["pica_pica"])
    await play(others, "1 envido, 4 no_quiero, 1 truco, 4 quiero, 1 mazo, 2 truco")
    await guest.play("no_quiero")
    await play(others, "3 truco, 0 no_quiero")
    await guest.sees("1º 1 a 22º 0 a 13º 1 a 0Total 2 a 3", within=".duels")
    await guest.sees("Dani se lleva las bazas y los puntos: 1 a 0", within=".prompt")
    await assert_it_fits(guest)


async def test_an_invited_guests_first_screen_has_its_links_in_one_line(host, new_guest):
    (ana,) = await host.seated(2, people=1)
    guest = await new_guest()
    await guest.open(f"/?table={ana.table['table']}")
    links = guest.page.locator(".links > *")
    await expect(links).to_have_count(2)
    words = """(links) => links.map((link) => {
      const range = new Range();
      range.selectNodeContents(link);
      return range.getBoundingClientRect().bottom;
    })"""
    language, big_screen = await links.evaluate_all(words)
    assert big_screen == pytest.approx(language, abs=1)


async def test_play_passes_to_the_right_and_moves_only_if_motion_is_welcome(host, new_guest):
    people = await host.playing("4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e")
    guest = await (await new_guest()).take_over(people[1])
    await people[0].play("play 4o")
    card = guest.seat(0).locator("[data-card]")
    await expect(card).to_have_css("animation-name", "none")
    await assert_it_fits(guest)
    before, mine, after, partner = [
        await guest.seat(seat).locator(".plate").bounding_box() for seat in range(4)
    ]
    assert before["x"] < mine["x"] < after["x"]
    assert partner["y"] < after["y"] < mine["y"]

    await guest.page.emulate_media(reduced_motion="no-preference")
    await expect(card).to_have_css("animation-name", "throw")


async def test_the_talk_follows_the_windows_width_with_a_half_typed_line(host, new_guest):
    ana, beto = await host.playing("7o 6o 4b / 12c 5c 1e")
    guest = await (await new_guest(LAPTOP)).take_over(beto)
    page, opener = guest.page, guest.page.locator(".tools button")
    await page.locator("aside input").fill("ya vo")
    await expect(opener).to_have_count(0)

    await page.set_viewport_size(PHONE)
    await expect(page.locator(".talk")).to_have_count(0)
    await ana.play("truco")
    await opener.click()
    await guest.sees("Ana: ¡Truco!", within="dialog .log")
    await expect(page.locator("dialog input")).to_have_value("ya vo")
    await guest.press("Cerrar")

    await page.set_viewport_size(LAPTOP)
    await guest.sees("Ana: ¡Truco!", within="aside .log")
    await expect(page.locator("aside input")).to_have_value("ya vo")
