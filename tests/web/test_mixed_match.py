from contextlib import AsyncExitStack
from random import Random

import pytest
from playwright.async_api import expect

from tests.client.tui.driver import Terminal
from tests.support.client import eventually, modest_choice
from tests.web.guest import LAPTOP
from truco_client.session.conventions import CALL_KEYS, CARD_KEYS

pytestmark = pytest.mark.asyncio(loop_scope="session")

HTML_NAME = "<img src=x onerror=a()>&"
DEAL = "4o 5c 6b / 7c 2c 1b / 7o 6o 2e / 12b 11b 4e"


def moves_of(view):
    return [f"{offer['action']} {offer.get('card', '')}".strip() for offer in view["offers"]]


async def play_at_terminal(terminal, version, rng):
    await terminal.until(lambda: terminal.place.version == version)
    view = terminal.place.view
    await terminal.comes_to_see("Contestás vos" if view.call else "Te toca")
    offer = rng.choice(
        [each for each in view.offers if each.action not in ("mazo", "falta_envido")]
    )
    terminal.wait()
    terminal.press(
        CARD_KEYS[view.cards.index(offer.card)] if offer.card else CALL_KEYS[offer.action]
    )


async def test_browsers_and_terminals_play_a_whole_match(host, new_guest, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    host.dealer.stack(DEAL)
    laptop, phone = await new_guest(LAPTOP), await new_guest()
    await laptop.arrive("Ana")
    await laptop.press("Armar una mesa")
    await laptop.press("Reglas de la casa…")
    await laptop.page.get_by_label("Otro puntaje").select_option("10")
    await laptop.press("Abrir la mesa")
    table = (await eventually(lambda: laptop.update))["table"]["table"]
    await phone.arrive(HTML_NAME, table)
    await laptop.sees(HTML_NAME)

    async with AsyncExitStack() as stack:
        terminals = {}
        for seat, name in [(2, "Caro"), (3, "Dani")]:
            terminal = Terminal(tmp_path / name, host.port, command="join", name=name)
            terminals[seat] = await stack.enter_async_context(terminal.running())
            await laptop.sees(name)
        watcher = await host.player("Eli")
        await watcher.ok("watch", table=table)
        await laptop.press("Empezar")

        await laptop.play("truco")
        await phone.sees("¡Truco! · Contestás vos")
        await phone.page.reload()
        await phone.sees("¡Truco! · Contestás vos")
        await phone.sees("quiero: 2 al que gane · no quiero: 1 para ellos")
        await phone.play("quiero")
        await laptop.sees(f"{HTML_NAME}: ¡Quiero!", within="aside")
        await expect(laptop.seat(1).locator(".name")).to_have_text(HTML_NAME)

        rng, browsers, moved = Random(3), {0: laptop, 1: phone}, set()
        await watcher.sync()
        while watcher.view["winner"] is None:
            seat, version = watcher.view["awaited"], watcher.version
            moved.add(seat)
            if seat is None:
                host.clock.advance(15)
            elif seat in terminals:
                await play_at_terminal(terminals[seat], version, rng)
            else:
                await browsers[seat].catch_up(version)
                await browsers[seat].play(modest_choice(moves_of(browsers[seat].view), rng))
            await watcher.until(lambda version=version: watcher.version > version)

        score, winner = watcher.view["score"], watcher.view["winner"]
        assert score[winner] == 10
        assert moved == {None, 0, 1, 2, 3}
        for team, guest in browsers.items():
            verdict = "¡Ganamos el partido!" if team == winner else "Ganaron ellos el partido"
            await guest.sees(verdict)
            await terminals[team + 2].comes_to_see(verdict)
            await expect(guest.page.locator(".score.us b")).to_have_text(str(score[team]))
            await expect(guest.page.locator(".score.them .stick")).to_have_count(score[1 - team])
            await expect(guest.page.locator("img")).to_have_count(0)
