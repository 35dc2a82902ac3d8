"""Keeping the score for a real deck."""

import pytest

from tests.support.records import played
from tests.support.relay import Relay
from tests.support.sheets import sheet, write
from truco_client.cli import launch_of
from truco_client.network.addresses import Address
from truco_client.network.problems import Problem
from truco_server.model.seats.ownership import IDLE_SECONDS


async def anotador(terminal, address):
    ana = await terminal(name="Ana", address=address)
    await ana.until(lambda: ana.state.table_list.servers)
    ana.press("t")
    await ana.sees("¿En qué historial")
    ana.press("1")
    await ana.sees("Nosotros", "Ellos", "malas", "buenas")
    return ana


async def scores(me, *score):
    await me.until(lambda: me.place.view.score == score, score)


@pytest.fixture
async def relay(host):
    async with Relay(host.port) as relay:
        yield relay


async def test_a_whole_match_with_names_and_its_replay(host, terminal, relay):
    await played(host, "Beto")
    ana = await anotador(terminal, relay.address)
    assert not ana.state.session.is_hosting
    ana.press("o", "1", "1", "1", "g")
    await ana.sees("1 contra 1")
    await ana.stops_seeing("Guardar")
    ana.wait()
    ana.hit("left", "left", "left", "3", "right")
    await ana.sees("+1 +1 +1", "+3 para ellos")
    ana.type("falta 4 mas")
    ana.hit("left")
    await ana.round_trip()
    assert ana.place.view.score == (3, 3)
    await ana.click("Ellos")
    await ana.click_at(ana.last_click)
    await ana.click("+4")
    await scores(ana, 7, 5)
    ana.press("f", "right")
    await ana.sees("Ganaron ellos el partido")
    ana.press("down")
    await scores(ana, 7, 5)
    ana.press("j", "2")
    await ana.sees("Beto")
    ana.press("enter", "1")
    ana.enter("Caro")
    await ana.sees("Anota Ana")
    ana.press("+")
    ana.enter("Dani")
    await ana.sees("Sacar a Dani de la fila")
    ana.press("escape", "up")
    await ana.sees("3 - 3    +3 para Beto")
    ana.press("escape", "f", "left")
    await ana.sees("El partido es de Caro", "Fila: Dani")
    assert "Repaso" not in ana.text and "sin conexión" not in ana.text
    ana.press("pageup")
    await ana.sees("+25 para ellos", "+23 para Caro", "El partido es de Caro")
    ana.press("escape")
    await ana.menu("Historial")
    await ana.sees("30  Caro")
    assert "Repaso" not in ana.text
    ana.press("enter")
    await ana.sees("30 - 5    +23 para Caro")
    ana.press("escape", "escape")
    await ana.menu("Irme", "Dejar la mesa")
    await ana.sees("No queda quien juegue")
    ana.press("s")
    await ana.sees("Mesas en la red")
    ana.press("t")
    await ana.sees("¿En qué historial")
    ana.press("1")
    await ana.sees("1 contra 1", "Nosotros")


async def test_marks_wait_for_the_connection_and_crossed_ones_for_the_player(host, terminal, relay):
    ana = await anotador(terminal, relay.address)
    beto = await host.player("Beto")
    await beto.ok("join", table=ana.place.table.table)
    relay.carries_replies = False
    ana.press("left", "left", "2", "left")
    await beto.until(lambda: beto.view["score"] == [1, 0])
    await ana.comes_to_see("Esperando la conexión: +4")
    ana.press("ctrl+c")
    await ana.sees("todavía no llegó a la mesa")
    await ana.pick("Quedarme")
    await ana.stops_seeing("todavía no llegó")
    relay.restore()
    await scores(ana, 4, 0)
    await ana.round_trip()

    relay.carries_commands = relay.carries_replies = False
    ana.press("right", "right")
    await ana.settled()
    await beto.sync()
    await beto.ok("mark", seen=beto.version, team=1, points=1)
    relay.restore()
    await ana.sees("esto no se anotó: +2 para ellos")
    ana.wait(60)
    await ana.round_trip()
    assert ana.place.view.score == (4, 1)
    ana.press("k")
    await scores(ana, 4, 3)
    await ana.stops_seeing("no se anotó")


@pytest.mark.parametrize(("key", "played"), [("1", "Caro"), ("2", "Beto")])
async def test_a_name_changed_after_the_end_is_asked_about(host, terminal, key, played):
    (opener,) = await sheet(host, guests=["Beto"])
    await write(opener, (0, 30))
    ana = await terminal()
    ana.state.profile.rename("Ana")
    ana.state.profile.preferences.remember_player(
        host.lobby.server_id,
        "Ana",
        opener.token,
        Address("127.0.0.1", host.port),
        opener.table["table"],
    )
    await ana.sees("Volver a tu lugar")
    ana.press("1")
    await ana.sees("El partido es de Ana")
    ana.press("j", "2")
    ana.enter("Caro")
    await ana.sees("¿Quién jugó ahí")
    ana.press(key)
    await ana.until(lambda: ana.place.table.seats[1].name == "Caro")
    history = await (await host.player("Zoe")).ok("history")
    assert history["matches"][0]["names"] == ["Ana", played]


async def test_a_latecomer_is_asked_for_her_side(host, terminal):
    (ana,) = await sheet(host, 4)
    await write(ana, (0, 2))
    juli = await terminal(command="join", name="Juli")
    await juli.sees("¿De qué lado jugás?", "Con Ana", "van 2")
    juli.press("2")
    await juli.until(lambda: juli.place.view.seat == 2)


async def test_a_hosted_table_becomes_a_sheet_for_six_and_its_keeper_is_the_owner(
    host, terminal, relay
):
    ana = await terminal(name="Ana", command="host", address=relay.address)
    await ana.sees("Opciones")
    ana.press("o", "1", "1")
    await ana.pick("Reloj", "Pistas", "Reglas de la casa", "Mazo")
    ana.press("g")
    await ana.sees("con mazo de verdad", "los nombres pueden ir después")
    assert "bots" not in ana.text
    ana.press("1")
    ana.enter("Caro")
    await ana.sees("sin pantalla")
    ana.press("g")
    await ana.sees("Terminó la mano")
    ana.press("4", "left", "left", "m")
    await ana.sees("Esta mano es de pica-pica")
    beto = await host.player("Beto")
    await beto.ok("claim", table=ana.place.table.table, seat=0)
    await ana.sees("Beto pide")
    ana.press("k")
    await beto.until(lambda: beto.view["seat"] == 0)
    await ana.sees("Beto entra por Caro", "Anota Ana")
    ana.press("right")
    await beto.until(lambda: beto.view["score"] == [5, 1])
    host.clock.advance(IDLE_SECONDS)
    await beto.ok("take_controls")
    await ana.sees("Beto", "tiene el mando")
    assert "Falta" not in ana.text


def test_the_flag_is_refused_with_what_needs_dealt_cards():
    assert launch_of({"command": "host", "real_cards": True}).settings.real_cards
    with pytest.raises(Problem, match=r"error\.real_cards"):
        launch_of({"command": "host", "real_cards": True, "clock": 30})
