"""Changing devices, arriving late and taking turns, by the keys."""

import re

import pytest

from tests.support.deals import FOUR, TWO
from tests.support.long_names import CUTS
from tests.support.new_action import LABEL, list_a_new_action
from truco_client.draw.names import told_apart
from truco_server.model.seats.handovers import ANSWER_SECONDS


async def test_a_code_on_the_old_screen_moves_the_seat(table, terminal):
    old, beto = await table(TWO)
    await old.menu("Mi lugar", "Pasar")
    await old.sees("--code")
    code = re.search(r" (\d{6}) ", old.text)[1]
    new = await terminal(computer="other", command="join", name="Otra", code=code)
    await new.sees("Te toca")
    await old.sees("Tu lugar pasó a otra compu o celu")
    new.press("1")
    await beto.until(lambda: beto.view["played"][0])


async def test_is_that_you_and_the_owners_one_key(table, terminal):
    ana, beto = await table(TWO)
    await beto.drop()
    new = await terminal(computer="other", command="join", name="Beto", table=beto.table["table"])
    await new.sees("¿Sos vos?")
    new.press("s")
    await new.sees("falta que Ana lo permita")
    await ana.sees("Sí, es Beto")
    ana.press("k")
    await new.sees("Un bot termina esta mano")


@pytest.mark.parametrize("was_closed", [False, True])
async def test_a_seat_lost_to_a_namesake_is_taken_back_with_one_key(
    host, table, terminal, was_closed
):
    ana, beto = await table(TWO, seat=1)
    if was_closed:
        beto.press("ctrl+q")
        await beto.exited()
    twin = await host.player("Beto")
    await twin.ok("claim", table=ana.table["table"], seat=1)
    await ana.sync()
    host.clock.advance(ANSWER_SECONDS)
    await ana.until(lambda: 0 in ana.table["claims"][0]["asked"])
    await ana.ok("answer_claim", seat=1, allow=True)
    if was_closed:
        beto = await terminal(name="Beto")
        await beto.sees("Volver a tu lugar")
        beto.press("1")
    await beto.sees("Alguien con tu nombre", "Recuperar mi lugar")
    await beto.until(lambda: not beto.app.is_busy)
    beto.press("1")
    await beto.sees("[1]")


async def test_a_late_arrival_is_offered_watching_then_the_line_and_is_told_his_turn(
    host, terminal
):
    ana, beto = await host.playing(TWO, winners_stay=True)
    gala = await terminal(command="join", name="Gala", table=ana.table["table"])
    await gala.sees("¿Querés mirar?")
    gala.press("enter")
    await gala.sees("Hacer fila")
    await ana.ok("configure", pin="1234")
    await gala.sees("Ana cambió las opciones")
    gala.press("k")
    await gala.sees("pide un PIN")
    gala.enter("1234")
    await gala.sees("Fila: Gala")
    await beto.ok("concede")
    await gala.sees("¡Entrás en el próximo partido!", "abandonó Beto")
    await ana.ok("start")
    await gala.sees("[1]", "Fila: Beto")


async def test_the_owner_puts_someone_out_and_shows_the_way_in(table):
    ana, beto, _, _ = await table(FOUR)
    ana.press("w")
    await ana.sees(f"--table {beto.table['table']}")
    ana.press("escape", "j", "2")
    await ana.pick("Echar")
    ana.press("s")
    await beto.until(lambda: beto.received("left"))
    assert beto.received("left")[0]["cause"] == "put_out"


@pytest.mark.parametrize(("names", "width", "cut"), CUTS)
def test_two_long_names_are_never_cut_alike(names, width, cut):
    assert [told_apart(names, index, width) for index in range(len(names))] == cut


async def test_the_owners_keys_say_which_of_two_long_names_they_mean(host, table):
    names = ["Ana", "María Fernanda López", "Caro", "María Fernanda Gómez"]
    ana, lopez, _, gomez = await table(FOUR, names=names)
    for each in (gomez, lopez):  # With no partner there, the owner is asked.
        await each.drop()
    await (await host.player(names[3])).ok("claim", table=gomez.table["table"], seat=3)
    await ana.sees("Sí, es María Fernanda Gómez", "Cubrir el lugar de M…López")


async def test_a_claim_to_your_seat_can_be_answered_beside_every_call(host, table):
    ana, beto = await table("7o 6o 1e / 12c 5c 4e")
    gala = await host.player("Gala")
    await gala.ok("claim", table=beto.table["table"], seat=0)
    await ana.sees("Gala pide tu lugar", "Darle mi lugar a Gala", "Rechazar", "Mazo")
    ana.press("u")
    await gala.until(lambda: not gala.table["claims"])


async def test_an_action_that_the_terminal_has_never_heard_of_is_in_its_menu(table, monkeypatch):
    list_a_new_action(monkeypatch)
    ana, beto = await table(TWO)
    await ana.menu("Mi lugar")
    await ana.sees(LABEL)
    ana.press("enter")
    await beto.until(lambda: beto.table["watchers"] == ["Ana"])
