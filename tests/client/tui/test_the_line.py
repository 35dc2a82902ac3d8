"""Giving a seat away, waiting in line, and what is asked of you meanwhile."""

from tests.support.deals import TWO
from tests.support.host import play
from tests.support.places import in_line
from truco_server.model.seats.ownership import IDLE_SECONDS


async def watching(terminal, player):
    gala = await terminal(command="join", name="Gala", watch=True, table=player.table["table"])
    await gala.sees("Hacer fila")
    return gala


async def test_a_seat_is_offered_to_the_line_first_and_can_be_kept(host, table):
    ana, beto = await table(TWO)
    await (await host.player("Hugo")).ok("watch", table=beto.table["table"])
    await in_line(host, beto, "Gala")
    await ana.sees("Fila: Gala")
    await ana.menu("Mi lugar", "Darle")
    await ana.sees("1  Gala", "2  Hugo")
    ana.press("1")
    await ana.sees("Le ofreciste tu lugar")
    await ana.menu("Mi lugar", "Quedarme")
    await ana.stops_seeing("Le ofreciste")


async def test_an_offer_rings_and_is_taken_with_one_key(host, terminal):
    ana, beto = await host.playing(TWO)
    gala = await watching(terminal, ana)
    await beto.ok("offer_seat", name="Gala")
    await gala.sees("Beto te ofrece su lugar", "K  Aceptar el lugar")
    assert gala.bells == 1
    gala.press("k")
    await beto.until(lambda: any(each["accepted"] for each in beto.table["seat_offers"]))


async def test_the_line_shows_your_number_who_is_away_and_whose_a_free_seat_is(host, terminal):
    ana, _ = await host.playing(TWO)
    (hugo,) = await in_line(host, ana, "Hugo")
    gala = await watching(terminal, ana)
    gala.press("k")
    await gala.sees("Tu puesto en la fila: 2º")
    await ana.ok("remove", seat=1)
    await gala.until(lambda: gala.place.free_seats)
    await gala.round_trip()
    assert "Ocupar un lugar" not in gala.text
    await hugo.drop()
    await gala.sees("Hugo (sin", "para vos, si no vuelve Beto", "K  Ocupar un lugar")


async def test_a_claim_can_be_withdrawn(host, terminal):
    ana, beto = await host.playing(TWO)
    await beto.ok("leave")
    gala = await watching(terminal, ana)
    await gala.menu("Pedir")
    gala.press("2")
    await gala.sees("U  Retirar el pedido")
    gala.press("u")
    await gala.until(lambda: not gala.place.table.claims)


async def test_a_claim_stays_in_view_under_a_menu(host, table):
    ana, beto = await table(TWO)
    ana.press("escape", "j")
    await ana.sees("Jugadores")
    await (await host.player("Gala")).ok("claim", table=beto.table["table"], seat=0)
    await ana.until(lambda: "Gala pide tu lugar" in ana.lines[0])
    await ana.sees("K  Darle mi lugar a Gala")


async def test_a_watcher_takes_over_only_a_deserted_table(host, terminal):
    ana, beto = await host.playing(TWO)
    gala = await watching(terminal, ana)
    await ana.ok("concede")
    await ana.drop()
    await gala.sees("abandonó")
    assert " G  " not in gala.text
    await beto.drop()
    await gala.until(lambda: len(gala.place.away_seats) == 2)
    host.clock.advance(IDLE_SECONDS)
    await gala.sees(" G  ")
    gala.press("g")
    await gala.until(lambda: gala.place.guide.is_owner)


async def test_who_stood_up_keeps_his_trick_his_row_and_his_say(table):
    ana, beto = await table(TWO, seat=1)
    await play([ana], "0 play 6o")
    await beto.sees("Te toca")
    beto.press("1")
    await beto.sees("1ª Beto")
    await beto.menu("Mi lugar", "Levantarme")
    beto.press("s")
    await beto.sees("Estás mirando", "1ª Beto")
    await ana.ok("concede")
    await ana.ok("reveal", match=1)
    await beto.sees("Quiere destapar las cartas: Ana", "K  Destapar", "←  Ver el partido")
    beto.press("k", "s")
    await beto.sees("Repetición")
    beto.press("escape")
    await beto.stops_seeing("K  Destapar")


async def test_the_history_names_who_had_a_seat_earlier(host, table):
    ana, beto = await table(TWO)
    await beto.ok("stand_up")
    await ana.sees("Bot ")
    ana.press("j", "2")
    await ana.pick("Liberar")
    ana.press("s")
    await beto.until(lambda: beto.table["seats"][1] is None)
    gala = await host.player("Gala")
    await gala.ok("join", table=beto.table["table"])
    await gala.ok("concede")
    await ana.sees("Ver el partido")
    await ana.menu("Historial y repaso", "Historial")
    await ana.sees("antes Beto")


async def test_the_pins_prompt_takes_a_seats_code(host, terminal):
    ana, beto = await host.playing(TWO)
    await ana.ok("configure", pin="1234")
    code = (await beto.ok("seat_code"))["code"]
    new = await terminal(command="join", name="Beto", table=ana.table["table"])
    await new.sees("pide un PIN", "el código de tu lugar")
    new.enter(code)
    await new.sees("[1]")
