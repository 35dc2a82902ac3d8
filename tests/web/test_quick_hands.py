"""A call and then a card, the envido first, the winning card, and covering your own."""

import pytest
from playwright.async_api import expect

from tests.support.deals import FOUR, TWO
from tests.support.host import play
from tests.web.guest import GUARD_MS, LAPTOP

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Ana's cards and her partner's differ, and so does all that the two say to each other.
TWINS = {
    "4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e": ("wink", 33, "accept", "vení"),
    "1e 7e 3c / 7c 2c 1b / 5o 10b 2e / 12b 11b 4e": ("kiss", 4, "decline", "matá"),
}
# Without the numbers of the log's lines and the state of the gate, which are not in view.
MARKUP = """() => [...document.querySelectorAll("#page, dialog")].map((each) => each.innerHTML)
  .join().replace(/ (data-line|aria-disabled)="\\w+"/g, "")"""


async def at_a_laptop(new_guest, player):
    guest = await new_guest(LAPTOP)
    await guest.stop_time()
    return await guest.take_over(player)


async def quickly(guest, keys):
    await guest.wait()
    await guest.type(keys)
    await guest.wait(GUARD_MS)


async def test_a_call_and_a_card_both_count_and_the_card_waits_for_the_answer(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await at_a_laptop(new_guest, ana)
    await quickly(guest, "t2")
    await guest.sees("va", within=".held")
    await play([beto, beto], "1 retruco")
    await guest.sees("Contestás vos")
    await guest.round_trip()
    assert guest.moves_sent == ["truco"]
    await quickly(guest, "q1")
    await beto.until(lambda: beto.view["played"][0] == ["7o"])


async def test_the_card_is_thrown_once_the_truco_is_accepted(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await at_a_laptop(new_guest, ana)
    await quickly(guest, "t2")
    await guest.sees("va", within=".held")
    await play([beto, beto], "1 quiero")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])


async def test_the_pie_asks_for_the_envido_first(host, new_guest):
    ana, beto, _, dani = await host.playing(FOUR)
    guest = await at_a_laptop(new_guest, dani)
    await play([ana], "0 play 4o, 0 truco")
    await expect(guest.button("Cantá envido")).to_be_visible()
    await guest.keys("e")
    await beto.until(lambda: [each["phrase"] for each in beto.events("phrased")] == ["call_envido"])


async def test_only_the_winning_card_is_marked_or_those_that_tie(host, new_guest):
    people = await host.playing("3o 5c 6b / 3c 2c 1b / 7c 6o 2e / 12b 11b 4e")
    guest = await (await new_guest()).take_over(people[3])
    await play(people[:3], "0 play 3o")
    await expect(guest.page.locator(".leading [data-card]")).to_have_attribute("data-card", "3o")
    await play(people[:3], "1 play 3c, 2 play 7c")
    await guest.play("play 12b")
    await expect(guest.page.locator(".lost")).to_have_count(2)
    tied = guest.page.locator(".tied [data-card]")
    assert await tied.evaluate_all("(all) => all.map((each) => each.dataset.card)") == ["3o", "3c"]


async def test_nothing_secret_reaches_a_covered_page(host, new_guest):
    seen = []
    for deal, (signal, tanto, advice, line) in TWINS.items():
        ana, beto, caro, _ = await host.playing(deal, hints=True)
        guest = await at_a_laptop(new_guest, ana)
        await guest.keys("h", "0")
        await caro.ok("signal", signal=signal)
        await caro.ok("phrase", phrase="my_tanto", tanto=tanto)
        await caro.ok("chat", text=line, to="team")
        await guest.round_trip()
        before_the_call = await guest.page.evaluate(MARKUP)
        await play([beto, beto], "1 truco")
        await caro.ok("advise", advice=advice)
        await guest.round_trip()
        await guest.keys("p")
        seen.append((before_the_call, await guest.page.evaluate(MARKUP)))
        await guest.keys("Escape", "0")
        await guest.sees(line, within=".chat")
    assert seen[0] == seen[1]


async def test_a_press_peeks_and_a_covered_card_can_be_thrown(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest()).take_over(ana)
    faces = guest.page.locator(".held [data-card]")
    await guest.press("Tapar")
    await expect(faces).to_have_count(0)
    box = await guest.button("Espiar").bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch = await guest.page.context.new_cdp_session(guest.page)
    await touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    await expect(faces).to_have_count(3)
    await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(faces).to_have_count(0)
    await guest.page.reload()
    await guest.press("Tirar 2")
    await beto.until(lambda: beto.view["played"][0] == ["6o"])


async def test_a_dialog_about_the_hand_shows_your_cards_and_your_partners_senas(host, new_guest):
    ana, _, caro, _ = await host.playing(FOUR)
    guest = await (await new_guest()).take_over(ana)
    await caro.ok("signal", signal="mouth_left")
    for opener in guest.button("Señas y frases"), guest.call("mazo"):
        await guest.click(opener)
        await guest.sees("456Tanto: 6Caro7 de oro", within="dialog .hand-in-brief")
        await guest.press("Cerrar")
