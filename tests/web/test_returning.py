import json

import pytest
from playwright.async_api import expect

from tests.support.client import eventually
from tests.web.guest import GUARD_MS, LAPTOP, Guest

pytestmark = pytest.mark.asyncio(loop_scope="session")

TWO = "7o 6o 4b / 12c 5c 1e"


async def test_a_restarted_server_asks_the_same_question(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await (await new_guest(LAPTOP)).take_over(beto)
    await ana.play("real_envido")
    await guest.sees("¡Real envido! · Contestás vos")

    await host.stop()
    await guest.is_told("Reconectando")
    await guest.click(guest.call("no_quiero"))
    await guest.is_told("Sin conexión con el servidor")
    await host.start()

    await expect(guest.page.locator(".link-down")).to_be_hidden()
    await guest.play("quiero")
    await guest.sees("+3 para ellos: envido ganado")
    assert guest.moves_sent == ["quiero"]
    await expect(guest.page.locator(".log p", has_text="¡Real envido!")).to_have_count(1)


async def test_a_wiped_server_takes_you_as_new(host, new_guest, tmp_path):
    ana, _ = await host.playing(TWO)
    guest = await (await new_guest()).take_over(ana)
    await host.stop()
    host.data_dir.rename(tmp_path / "old")
    await host.start()
    await guest.is_told("Tu lugar en esa mesa ya no está.")
    await guest.sees("Todavía no hay mesas.")


async def test_a_move_lost_on_a_silent_link_is_sent_again_with_its_id(host, new_guest):
    ana, beto = await host.playing(TWO)
    guest = await new_guest()
    moves = []

    def swallow_from_the_first_two_moves_on(route):
        server, dead = route.connect_to_server(), False

        def relay(frame):
            nonlocal dead
            if json.loads(frame)["type"] == "act":
                moves.append(json.loads(frame))
                dead = len(moves) <= 2
            if not dead:
                server.send(frame)

        route.on_message(relay)

    await guest.page.route_web_socket("**/ws", swallow_from_the_first_two_moves_on)
    await guest.stop_time()
    await guest.take_over(ana)
    await guest.wait(GUARD_MS)
    await guest.page.keyboard.press("1")
    await eventually(lambda: moves)

    # First an unanswered ping makes it dial again; then a reload does.
    while len(moves) < 2:
        await guest.wait(500)
    await guest.page.reload()
    await beto.until(lambda: beto.view["played"][0] == ["7o"])
    assert moves[0] == moves[1] == moves[2]


async def test_a_replaced_tab_says_so_and_does_not_fight_back(host, new_guest):
    ana, _ = await host.playing(TWO)
    old = await new_guest()
    await old.stop_time()
    await old.take_over(ana)
    new = Guest(await old.page.context.new_page(), host.port)
    await new.open()
    await new.sees("Te toca")
    await old.sees("Entraste desde otra ventana")

    await old.wait(2000)
    await new.play("play 7o")
    assert [command["type"] for command in old.sent].count("hello") == 1

    await old.press("Jugar en esta ventana")
    await old.sees("Juega Beto")
    await new.sees("Entraste desde otra ventana")
