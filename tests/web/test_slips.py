"""Typing without looking, tapping twice, and keys that land as the screen changes."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.support import clumsy
from tests.support.client import eventually
from tests.support.deals import FOUR, SIX, TWO
from tests.support.host import play
from tests.support.shared_cases import HEADS_UP
from tests.web.guest import LAPTOP, PHONE, TYPING_GAP_MS
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS

pytestmark = pytest.mark.asyncio(loop_scope="session")

PIE_TO_PLAY = "0 play 4o, 1 play 7c"  # In FOUR: seat 2 may now call anything.


async def in_the_seat_of(client, new_guest, viewport=PHONE):
    guest = await new_guest(viewport, has_touch=True)
    await guest.stop_time()
    await guest.take_over(client)
    await guest.wait()
    return guest


async def summary(guest):
    await guest.wait()
    await guest.round_trip()
    return [clumsy.as_meant(command) for command in guest.orders_sent()]


async def test_the_chat_keeps_the_keys_until_esc_or_a_click_elsewhere(host, new_guest):
    ana, *_ = await host.playing(FOUR)
    guest = await in_the_seat_of(ana, new_guest, LAPTOP)
    page, box = guest.page, guest.page.get_by_role("textbox")
    hint = page.get_by_text("Estás escribiendo")
    await guest.type(["Enter", *"hola", "Enter", "Enter", *"vamos"])
    await expect(hint).to_be_visible()
    await guest.keys("Escape")
    await expect(hint).to_be_hidden()
    await page.locator("aside .log").click()
    await guest.keys("m", "s")
    await guest.tap(guest.button("A la mesa"))
    await guest.keys("t")
    await expect(box).to_have_value("vamosmst")
    await page.locator(".felt").click()
    await expect(hint).to_be_hidden()
    await guest.keys("t")
    assert await summary(guest) == ["chat hola", "truco"]


async def test_on_a_phone_a_draft_and_its_audience_survive_closing_the_sheet(host, new_guest):
    ana, *_ = await host.playing(FOUR)
    guest = await in_the_seat_of(ana, new_guest)
    await guest.tap(guest.button("Relato y chat"))
    await guest.tap(guest.button("A la mesa"), times=2)
    await guest.type("el ancho")
    await guest.tap(guest.button("Cerrar"))
    await guest.keys("Enter")
    await expect(guest.page.get_by_role("textbox")).to_have_value("el ancho")
    await guest.tap(guest.button("Enviar"), times=2)
    assert [(each["text"], each["to"]) for each in guest.orders_sent()] == [("el ancho", "team")]


async def test_a_line_for_the_team_stays_the_teams(host, new_guest):
    ana, *_ = await host.playing(FOUR)
    guest = await in_the_seat_of(ana, new_guest, LAPTOP)
    await guest.type(["Enter", *"uno", "Shift+Enter", "Escape"])
    await guest.keys("Shift+Enter")
    await guest.type([*"dos", "Escape"])
    await guest.keys("Enter", "Enter", "Escape", "Enter")
    await guest.type("tres")
    await guest.tap(guest.button("A la mesa"))
    await guest.keys("Enter", "Enter")
    assert await summary(guest) == ["chat uno", "chat dos", "chat tres"]
    assert {each["to"] for each in guest.orders_sent()} == {"team"}


async def test_words_make_no_call_press_no_focused_card_and_confirm_nothing(host, new_guest):
    ana, *_ = await host.playing(FOUR)
    guest = await in_the_seat_of(ana, new_guest, LAPTOP)
    card = guest.button("Tirar 4 de oro")
    for words in ["falta poco", "vamos", "si 1", "pasa 2", "o sea"]:
        await card.focus()
        await guest.type(words)
        await guest.is_told("Eso parecía texto")
        await expect(guest.page.get_by_role("dialog")).to_be_hidden()
        await guest.wait()
    await card.focus()
    await guest.keys("Shift+Enter", "Escape", "m")
    await guest.wait()
    await guest.type([*"sos vos", "Enter"])
    assert await summary(guest) == []
    await guest.keys("Escape")
    await card.focus()
    await guest.keys("Enter")
    assert await summary(guest) == ["play 4o"]


async def test_a_refused_sena_takes_its_number_with_it(host, new_guest):
    deal = "1e 4c 5c / 4o 5o 6b / 4b 5b 6c / 4e 5e 6o / 7c 10b 11o / 7b 10c 11e"
    people = await host.playing(deal, SIX)
    await play(people, "0 play 1e, 1 play 4o, 2 play 4b, 3 play 4e, 4 envido, 5 real_envido")
    await play(people, "4 quiero, 4 mazo")
    host.clock.advance(10)
    await people[1].until(lambda: people[1].view["pica_pica"])
    guest = await in_the_seat_of(people[1], new_guest, LAPTOP)
    await guest.sees("Te toca")
    await guest.keys("s", "1")
    await guest.sees("nunca en el pica-pica", within="dialog")
    assert await summary(guest) == []


async def test_a_no_meant_for_the_mazo_does_not_decline_the_truco_that_closed_it(host, new_guest):
    ana, beto = await host.playing(HEADS_UP)
    guest = await in_the_seat_of(ana, new_guest, LAPTOP)
    await guest.keys("m")
    await beto.play("truco")
    await guest.is_told("La mesa cambió")
    await guest.wait(500)
    await guest.type("n")
    assert await summary(guest) == []
    await guest.keys("n")
    assert await summary(guest) == ["no_quiero"]


async def test_a_tap_outside_a_dialog_only_closes_it(host, new_guest):
    ana, _ = await host.playing(HEADS_UP)
    guest = await in_the_seat_of(ana, new_guest)
    await guest.page.set_viewport_size({"width": 360, "height": 1000})  # A card is clear of it.
    await guest.tap(guest.call("mazo"), times=2)
    await guest.tap(guest.page.locator("button.slot").first, times=2)
    await expect(guest.page.get_by_role("dialog")).to_be_hidden()
    assert await summary(guest) == []

    (caro,) = await host.seated(6, people=1)
    guest = await in_the_seat_of(caro, new_guest)
    seat = guest.page.get_by_role("button", name="Sentarme acá", include_hidden=True).first
    await guest.page.set_viewport_size({"width": 360, "height": 760})  # The seat is above the menu.
    await guest.tap(guest.button("Menú"))
    await guest.tap(seat, times=2)
    await expect(guest.page.get_by_role("dialog")).to_be_hidden()
    assert await summary(guest) == []


async def test_a_double_tap_at_the_table_does_one_thing(host, new_guest):
    people = await host.playing(FOUR)
    await play(people, PIE_TO_PLAY)
    guest = await in_the_seat_of(people[2], new_guest)
    phrases = ["Cantá truco", "No cantes", "¿Cuánto tenés de tanto?"]
    for phrase in phrases:
        await guest.tap(guest.button("Señas y frases"), times=2)
        await guest.tap(guest.button(phrase), times=2)
    await guest.tap(guest.call("mazo"), times=2)
    await guest.tap(guest.button("No"), times=2)
    await guest.tap(guest.button("Menú"), times=2)
    await guest.tap(guest.button("Irme"), times=2)
    await guest.tap(guest.button("Dejar la mesa"), times=2)
    await guest.sees("¿Dejás la mesa? Un bot sigue", within="dialog")
    assert await summary(guest) == ["phrase"] * len(phrases)


async def test_a_double_tap_on_a_seat_does_one_thing(host, new_guest):
    ana, beto = await host.seated(4, people=2)
    guest = await in_the_seat_of(ana, new_guest)
    for _ in range(2):
        await guest.tap(guest.button("Poner un bot"), times=2)
    await guest.tap(guest.button("Empezar"), times=2)
    await beto.drop()
    await expect(guest.seat(1)).to_contain_text("sin conexión")
    await guest.tap(guest.button("Menú"))
    await guest.tap(guest.button("Jugadores"), times=2)
    await guest.tap(guest.button("Que un bot juegue por Beto hasta que vuelva"), times=2)
    await guest.tap(guest.button("Liberar el lugar de Beto para otra persona"), 2)
    await guest.sees("¿Liberás el lugar de Beto?", within="dialog")
    assert await summary(guest) == ["add_bot", "add_bot", "start", "stand_in"]
    assert [each["match"] for each in guest.orders_sent()] == [0, 0, 0, 1]


async def test_a_call_and_a_quiero_for_the_match_ask_first_and_enter_says_no(host, new_guest):
    ana, beto = await host.playing(HEADS_UP)
    guest = await in_the_seat_of(ana, new_guest)
    await guest.tap(guest.call("falta_envido"), times=2)
    await guest.sees("se juega el partido entero", within="dialog")
    await guest.keys("Enter", "e")
    await guest.sees("Contesta Beto")
    await beto.play("falta_envido")
    await guest.tap(guest.call("quiero"), times=2)
    assert await summary(guest) == ["envido"]
    await guest.tap(guest.button("Sí"), times=2)
    await guest.sees("Se cantan los tantos")
    await guest.wait(5000)
    await guest.sees("¡Ganamos el partido!")
    assert await summary(guest) == ["envido", "quiero"]


async def test_a_phone_shows_that_time_ran_out_after_a_reload_too(host, new_guest):
    _, beto = await host.playing(HEADS_UP, clock=15)
    guest = await (await new_guest()).take_over(beto)
    host.clock.advance(15)
    await expect(guest.seat(0).get_by_text("sin tiempo")).to_be_visible()
    await guest.page.reload()
    await expect(guest.seat(0).get_by_text("sin tiempo")).to_be_visible()


async def test_text_as_phones_type_it_and_a_refused_rename(host, new_guest):
    (ana,) = await host.seated(2, people=1)
    guest = await new_guest(LAPTOP)
    await guest.arrive("Beto ❤️\u200d🔥")
    await guest.press("Sos Beto ❤️\u200d🔥")
    await guest.answer("¿Cómo te llamás?", "\u3164")
    await guest.is_told("El nombre lleva de 1 a 24")
    await guest.sees("Sos Beto ❤️\u200d🔥")
    await guest.page.reload()
    await guest.press("Sentarse")
    await guest.answer("Mensaje", "no\u00a0sé 🤷\u200d♂️ 🩵\u202e")
    await ana.until(lambda: ana.received("chat"))
    (line,) = ana.received("chat")
    assert (line["name"], line["text"]) == ("Beto ❤️\u200d🔥", "no\u00a0sé 🤷\u200d♂️ 🩵")


class Hands:
    def __init__(self, guest):
        self._guest = guest

    async def caught_up(self, version):
        await self._guest.catch_up(version)
        await self._guest.round_trip()

    async def pause(self):
        await self._guest.wait(2500)

    async def write(self, keys):
        await self._guest.type([key.title() if len(key) > 1 else key for key in keys])

    async def hit(self, key):
        await self._guest.page.keyboard.press(key)

    async def fumble_through(self, rng):
        guest = self._guest
        await guest.tap(guest.button(rng.choice(["Señas y frases", "Menú", "Relato y chat"])), 2)
        if rng.random() < 0.5:
            await guest.tap(guest.button("Cerrar"), times=2)
        else:
            await guest.tap(guest.page.locator(".scores button"), times=2)
        await self.hit(rng.choice("123tm"))

    async def move(self, rng):
        guest = self._guest
        offer = rng.choice(clumsy.safe_offers(guest.view))
        action, card = offer["action"], offer.get("card")
        if rng.random() < 0.6:
            held = guest.page.locator(f'.held [data-card="{card}"]')
            await guest.tap(held if card else guest.call(action), times=2)
        else:
            await guest.type(
                CARD_KEYS[guest.view["cards"].index(card)] * 2 if card else CALL_KEYS[action]
            )
            await guest.wait(3 * TYPING_GAP_MS)
        await guest.round_trip()
        return clumsy.as_meant({"type": "act", **offer})


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_clumsy_player_sends_only_what_he_means(host, new_guest, seed):
    ana, *others = await host.playing(FOUR)
    guest = await in_the_seat_of(ana, new_guest)
    meant = await clumsy.play_clumsily(Hands(guest), host, others, Random(seed))
    assert await summary(guest) == meant
    assert len(meant) > 3


async def test_a_second_tap_on_revancha_makes_no_move_in_the_new_match(host, new_guest):
    ana, beto = await host.playing(TWO)
    await beto.ok("concede")
    guest = await new_guest()
    await guest.stop_time()
    await guest.take_over(ana)
    box = await guest.button("Revancha").bounding_box()
    await guest.tap(guest.button("Revancha"))
    await guest.sees("Te toca")
    await guest.wait(400)
    await guest.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await guest.round_trip()
    assert guest.moves_sent == []


async def test_whatever_is_open_you_see_that_the_table_waits_for_you(host, new_guest):
    ana, _, caro, _ = people = await host.playing(FOUR, FOUR, clock=30)
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Señas y frases")
    await guest.sees("Te toca", within="dialog .reminder")
    await expect(guest.page.locator("dialog .reminder .clock")).to_be_in_viewport()
    await guest.press("Cerrar")
    await guest.play("play " + ana.view["cards"][0])
    await guest.press("Menú")
    await expect(guest.page.locator(".reminder")).to_have_count(0)
    await people[1].play("play " + people[1].view["cards"][0])
    await caro.ok("consult")
    await guest.sees("Caro: ¿Canto", within="dialog .reminder")


async def test_against_bots_the_last_hand_closes_when_your_clock_starts(host, new_guest):
    host.dealer.stack(TWO, TWO)
    (ana,) = await host.seated(2, people=1, clock=30)
    await ana.ok("add_bot", seat=1)
    await ana.ok("start")
    await ana.play("mazo")
    guest = await (await new_guest()).take_over(ana)
    await guest.press("Última mano")
    await guest.sees("jugada")
    await eventually(lambda: host.clock.advance(0.5) or guest.view["awaited"] == 0)
    await expect(guest.page.locator(".prompt .clock")).to_be_visible()
