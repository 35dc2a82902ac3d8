"""Keeping a group's results, bringing them, and going on with a match when its host has gone."""

from contextlib import AsyncExitStack

import pytest

from tests.client.tui.driver import Terminal
from tests.support.deals import TWO
from tests.support.host import play
from tests.support.records import played, standings
from truco_client.network.addresses import Address
from truco_client.network.discovery import Finder
from truco_client.network.hosting import Hosting
from truco_client.network.kept_results import KeptResults
from truco_client.session.takeover import after_the_last_hand

ASKED = "¿Guardás los resultados de este grupo"


@pytest.fixture
async def laptop(tmp_path):
    """Starts a terminal that may keep results. `own` is the server of its own computer."""
    async with AsyncExitStack() as stack:

        async def start(name, *network, own=None, **launch):
            client = Terminal(tmp_path / name, name=name, **launch)
            client.state._finder = Finder.without_mdns(
                *(Address("127.0.0.1", e.port) for e in network)
            )
            client.state.results_folder = tmp_path / name
            if own:
                client.state.own_server.hosting = Hosting(tmp_path / name, own.data_dir)
            return await stack.enter_async_context(client.running())

        yield start


def kept(terminal, host):
    return list(KeptResults(terminal.state.results_folder).of(host.lobby.server_id))


async def an_evening_at(host, laptop, answer="k", **settings):
    await played(host, "Caro")
    (ana,) = await host.seated(2, people=1, **settings)
    beto = await laptop(
        "Beto", host, command="join", table=ana.table["table"], pin=settings.get("pin", "")
    )
    await beto.sees(ana.table["table"])
    assert ASKED not in beto.text
    await ana.ok("start")
    await ana.ok("concede")
    await beto.comes_to_see(ASKED)
    assert kept(beto, host) == []
    beto.press(answer)
    await beto.stops_seeing(ASKED)
    return ana, beto


async def test_after_one_evening_a_guest_hosts_with_the_whole_record(host, new_host, laptop):
    ana, beto = await an_evening_at(host, laptop, pin="1234")
    await ana.ok("start")
    await ana.ok("concede")
    await beto.until(lambda: len(kept(beto, host)) == 3)
    own = await new_host()
    await host.stop()
    at_home = await laptop("Beto", own, own=own)
    await at_home.until(lambda: at_home.state.table_list.servers)
    await at_home.pick("Historial")
    await at_home.sees("2/2", "en lo de")
    assert await standings(own) == {"Ana": (1, 1), "Caro": (0, 1)}
    at_home.press("enter")
    await at_home.sees("el detalle quedó allá", "Sacar resultados")
    at_home.press("o")
    await at_home.sees("1  Beto")
    at_home.press("1")
    await at_home.sees("¿Sacás del historial")
    at_home.press("s")
    await at_home.sees("Todavía no terminó")


async def test_a_no_keeps_nothing_and_is_remembered(host, laptop):
    ana, beto = await an_evening_at(host, laptop, answer="u")
    await ana.ok("start")
    await ana.ok("concede")
    await beto.round_trip()
    copy = KeptResults(beto.state.results_folder)
    await beto.until(lambda: copy.keeps(host.lobby.server_id) is False)
    assert kept(beto, host) == [] and ASKED not in beto.text


async def test_tonights_host_takes_a_guests_results_with_one_key(host, new_host, laptop):
    _, beto = await an_evening_at(host, laptop)
    await beto.until(lambda: len(kept(beto, host)) == 2)
    tonight = await new_host(seed=2)
    dani = await laptop("Dani", tonight, own=tonight, command="host")
    await dani.until(lambda: dani.state.session)
    guest = await laptop("Beto", tonight, command="join")
    await guest.sees(ASKED)
    guest.press("k")
    await dani.sees("Beto trae 2 resultados")
    dani.press("k")
    await dani.stops_seeing("Beto trae")
    assert await standings(tonight) == await standings(host)


async def test_a_sheet_asks_where_to_be_kept_when_a_friend_is_hosting(host, laptop):
    eva = await laptop("Eva", host)
    await eva.pick("Anotador")
    await eva.sees("¿En qué historial", "esta compu")
    eva.press("1")
    await eva.until(lambda: eva.state.session)
    assert len(host.lobby.tables) == 1


async def test_a_match_starts_from_the_score_that_is_typed(table):
    ana, beto = await table(players=2)
    await ana.menu("Empezar con puntos")
    ana.enter("30 2")
    await ana.sees("por debajo del")
    ana.hit(*["backspace"] * 4)
    ana.enter("12 a 9")
    await beto.until(lambda: beto.view["score"] == [12, 9])


async def test_the_match_goes_on_at_a_guests_and_the_others_find_their_seats(
    host, new_host, laptop
):
    spare = await new_host(seed=2)
    host.dealer.stack("7o 6o 4b / 12c 5c 1e / 3e 2b 11o / 1b 7e 10c")
    (ana,) = await host.seated(4, people=1, pin="1234")
    joining = {"command": "join", "table": ana.table["table"], "pin": "1234"}
    beto = await laptop("Beto", host, own=spare, **joining)
    await beto.sees(ana.table["table"])
    await ana.ok("add_bot", seat=2, level="easy")
    dani = await laptop("Dani", host, **joining)
    await dani.sees(ana.table["table"])
    dani.state.finder._known = lambda: [Address("127.0.0.1", spare.port)]
    await ana.ok("start", score=[9, 12])
    await dani.sees("[1]")
    await host.stop()
    await beto.sees("apretá G para seguir")
    beto.press("g")
    await beto.sees("Va 12-9")
    beto.press("s")
    await beto.sees("Se espera a Ana y Dani")
    await dani.sees("El partido sigue en la compu de")
    dani.press("g")
    await beto.until(lambda: beto.place.table.expected == ("Ana",))
    await dani.until(lambda: dani.place.table.continues)
    assert (dani.place.view.seat, dani.place.table.locked) == (3, True)
    await (await spare.player("Ana")).ok("join", table=beto.place.table.table, pin="1234")
    await beto.sees("Seguir 12 a 9")
    beto.press("g")
    await dani.until(lambda: dani.place.view.score == (9, 12))
    assert dani.place.table.seats[2].bot == "easy"


async def test_the_points_of_a_hand_that_was_cut_short_dont_stand(host, table):
    ana, beto = await table(TWO, seat=1)
    await play([ana], "0 envido")
    await beto.sees("Quiero")
    beto.press("n")
    await beto.until(lambda: beto.place.view.score == (1, 0))
    resume = after_the_last_hand(beto.place, beto.state.session.connection.server)
    assert (resume.score, resume.mano) == ([0, 0], 0)
    await ana.play("mazo")
    await beto.until(lambda: beto.place.hand.over)
    resume = after_the_last_hand(beto.place, beto.state.session.connection.server)
    assert (resume.score, resume.mano) == (list(beto.place.view.score), 1)
