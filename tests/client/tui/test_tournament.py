"""A tournament from the terminal, as its organiser and as a player."""

import pytest
from textual import events

from tests.support.tournament import Gathering, gathering
from truco_client.cli import launch_of
from truco_client.cli.arguments import parse
from truco_client.network.addresses import Address
from truco_client.session.tournament_form import TournamentForm
from truco_client.words.texts import Texts
from truco_protocol.commands import AddToTournament
from truco_protocol.settings import TableSettings


def following(terminal):
    return terminal.state.session.following


def names_in_teams(terminal):
    return [name for team in following(terminal).state.teams for name in team.names]


async def organising(host, terminal, players, **settings):
    """The `Gathering` only looks on, so it can't give the organiser's orders."""
    olga = await terminal(
        command="tournament",
        name="Olga",
        address=Address("127.0.0.1", host.port),
        format="knockout",
        settings=TableSettings(players, **settings),
    )
    await olga.sees("Todavía no se anotó nadie")
    return olga, Gathering(host, await host.player("Tele"), following(olga).state.tournament)


def test_a_pasted_link_names_the_tournament():
    given = parse(["join", "http://10.0.0.5:3340/?tournament=TABCD&screen"], Texts("en"))
    assert launch_of(given).table == "TABCD"


def test_a_tournament_has_no_gallo(capsys):
    with pytest.raises(SystemExit):
        parse(["tournament", "--players", "3"], Texts("en"))
    assert "must be 2, 4 or 6" in capsys.readouterr().err
    form = TournamentForm(TableSettings(6))
    form.step("players")
    assert form.settings.players == 2


async def test_a_player_signs_up_plays_watches_and_is_called_again(host, terminal):
    evening = await gathering(host, people=3, start=False, pin="2468")
    ana = await terminal(command="join", name="[b]Ana")
    await ana.sees("Este torneo pide un PIN")
    ana.enter("2468")
    await ana.sees("Anotarme", f"/?tournament={evening.code}&screen")
    ana.type("a ver")
    await ana.sees("Eso parecía texto")
    ana.press("k")
    await ana.sees("Ya te anotaste", "[b]Ana")
    await host.restart()
    await evening.reconnect()
    await evening.order("start")
    await ana.sees("Cuadro", ", contra Name")
    assert ana.bells == 1

    ours = following(ana).own_table
    rival = next(filter(None, await evening.players_of(await evening.fixture(ours.fixture))))
    ana.press("g")
    await ana.sees(f"Mesa {ours.number}", f"Se espera a {rival.name}")
    assert "al mando" not in ana.text
    await rival.ok("join", table=ours.table)
    await ana.sees("Tanto: ")
    await rival.ok("concede")
    await ana.comes_to_see(", o contra Name", "Volver al torneo")
    assert "Revancha" not in ana.text

    (other,) = await evening.open_fixtures()
    players = await evening.seat(other)
    ana.press("t")
    await ana.sees("Cuadro")
    ana.press("home", *["down"] * (ours.fixture < other["fixture"]), "enter")
    await ana.until(lambda: ana.place.table.table == other["table"])
    await players[0].ok("concede")
    await ana.comes_to_see(f", contra {players[1].name}", "Ir a la mesa")
    ana.press("g")
    await ana.sees(f"Se espera a {players[1].name}")

    await ana.menu("Jugar con")
    ana.press("s")
    await ana.sees("← o → anota un punto")
    await players[1].ok("join", table=ana.place.table.table)
    await ana.menu("Irme", "Abandonar")
    ana.press("s")
    await ana.sees("Falta que el rival confirme")
    host.clock.advance(1)
    await ana.sees(f"Confirmar: partido para {players[1].name}")
    ana.press("k", "s")
    await ana.sees(f"¡Ganó el torneo {players[1].name}!")

    await ana.menu("Historial")
    await ana.sees("Torneos (1)")
    ana.press("t", "enter")
    await ana.sees("Semifinal", "Ver el partido")
    ana.press("enter")
    await ana.stops_seeing("Semifinal")


async def test_she_is_told_her_partner_and_that_a_stopped_match_has_no_winner(host, terminal):
    evening = await gathering(host, people=2, start=False, players=4)
    ana = await terminal(command="join", name="Ana")
    await ana.sees("Anotarme")
    ana.press("k")
    await ana.sees("Ya te anotaste")
    await evening.enter("Beto", partner="Ana")
    await ana.sees("Jugás con Beto")
    await evening.order("start")
    await ana.sees("Ir a la mesa")
    ana.press("g")
    (fixture,) = await evening.open_fixtures()
    await evening.seat(fixture)
    await evening.order("result", fixture=1, winner=fixture["teams"][0])
    await ana.comes_to_see("Se cortó el partido", "Olga cortó el partido")
    assert "Gana" not in ana.text
    assert "abandonó" not in ana.text


async def test_the_organiser_pastes_a_list_and_corrects_a_result(host, terminal):
    olga, evening = await organising(host, terminal, players=4)
    olga.press("+")
    pasted = "*TORNEO* 🃏\r\n1. Ana y Beto\r\n2. Caro, Dani, Eva\r\n\r\n3. Fede-Gabi\nHugo\nZoe"
    olga.app.post_message(events.Paste(pasted))
    await olga.sees("✓ Ana y Beto", "Un equipo lleva 2", "Quedan afuera: 3", "Anotar (3)")
    olga.press("delete", "up", "delete", "up", "right")
    await olga.pick("Un equipo: Fede y Gabi")
    await olga.sees("Quedan afuera: 1", "Anotar (3)")
    assert not (await evening.state())["teams"]
    olga.press("enter")
    await olga.stops_seeing("✓")
    olga.press("escape", "+", "right")
    await olga.pick("Corregir")
    olga.press(*["backspace"] * 5, "enter")
    await olga.sees("✓ Caro y Dani")
    olga.press("enter")
    await olga.sees("Anotaste a Caro y Dani")
    olga.press("escape")
    await olga.sees("Caro y Dani", "Sin equipo: Hugo")
    assert "Sortear y empezar" not in olga.text
    olga.enter("")
    await olga.sees("Borrar a Hugo")
    olga.press("escape", "+")
    olga.enter("Inés")
    olga.press("escape")
    await olga.sees("Sortear y empezar")
    olga.press("g", "s")
    await olga.sees("Semifinal")

    olga.press("enter")
    await olga.pick("Cargar")
    olga.press("2")
    olga.enter("12 a 30")
    olga.press("s")
    await olga.sees(" 12 ", " 30 ")
    olga.press("enter")
    await olga.pick("Cargar")
    olga.press("3", "s")
    await olga.sees("Ganó sin jugar")
    olga.press("enter")
    await olga.pick("Cargar")
    olga.press("3", "s")
    await olga.sees("¡Campeones: ")
    olga.press("home", "enter")
    await olga.pick("Corregir")
    olga.press("3")
    await olga.sees("Con eso sale del")
    assert (await evening.organiser.ok("history"))["past_tournaments"]
    olga.press("s")
    await olga.stops_seeing("¡Campeones: ")
    await olga.menu("Cancelar")
    olga.press("s")
    await olga.sees("El torneo se canceló")


async def test_the_organiser_mends_a_table_and_a_team_from_afar(host, terminal):
    olga, evening = await organising(host, terminal, players=2)
    await evening.enter("Ana", "Beto")
    await olga.sees("Sortear y empezar")
    olga.press("g", "s")
    await olga.sees("Mesa 1")
    ana, beto = evening.people.values()
    table = following(olga).state.fixtures[0].table
    for each in (ana, beto):
        await each.ok("join", table=table)
    await ana.until(lambda: ana.table["phase"] == "playing")
    seat = beto.view["seat"]
    await beto.drop()
    await ana.until(lambda: not ana.table["seats"][seat]["connected"])
    host.clock.advance(1)
    await olga.sees("Mesa 1: Sin conexión: Beto")
    olga.press("j", "1", str(seat + 1), "b", "1")
    await ana.until(lambda: ana.table["seats"][seat]["stand_in"])

    phone = await host.player("Beto")
    await phone.ok("claim", table=table, seat=seat)
    host.clock.advance(1)
    await olga.sees("Alguien dice que es Beto")
    olga.press("j", "1", str(seat + 1))
    await olga.sees("Sí, es Beto")
    olga.press("k", "s")
    await phone.until(lambda: phone.view["seat"] == seat)

    await evening.enter("Caro")
    await olga.sees("Caro quiere jugar")
    host.clock.advance(1)
    await olga.sees("Pendientes (1)")
    olga.press("j", "1")
    await olga.pick("Poner")
    olga.press("enter", "s")
    await olga.until(lambda: "Caro" in names_in_teams(olga))


async def test_the_organiser_mends_the_teams_and_hands_over_the_controls(host, terminal):
    olga, evening = await organising(host, terminal, players=2)
    await evening.enter("Ana", "Beto", "Caro")
    await olga.sees("Caro")
    olga.press("g", "s")
    await olga.sees("Mesa 1")
    olga.press("escape", "+")
    olga.enter("Dani")
    await olga.until(lambda: "Dani" in names_in_teams(olga))

    await evening.enter("Ana")
    olga.press("escape")
    await olga.sees("Pendientes (1)")
    olga.press("j", "1", "k")
    await olga.sees("¿Seguro que es Ana?")
    olga.press("s")
    await olga.until(lambda: not following(olga).state.spares)
    assert (await evening.people["Ana"].ok("tournament_watch", tournament=evening.code))["you"][
        "team"
    ] is not None

    olga.press("left", "home", "enter")
    await olga.pick("Retirar")
    await olga.sees("¿Retirás a ")
    olga.press("s")
    await olga.until(lambda: any(each.withdrawn for each in following(olga).state.teams))

    await olga.menu("Pasar")
    olga.enter("Beto")
    olga.press("s")
    await olga.sees("Torneo de Beto")


async def test_a_host_quits_comes_back_and_takes_the_controls(terminal):
    olga = await terminal(name="Olga", port=0)
    try:
        olga.press("o")
        await olga.sees("Cada equipo juega de 1 a 3")
        await olga.pick("Formato")
        olga.press("home")
        await olga.sees("Cada equipo juega 7")
        olga.press("enter")
        await olga.sees("Todos contra todos", "Anotar gente")
        olga.press("ctrl+q")
        await olga.sees("Hay gente jugando en tu servidor")
        olga.press("2")
        await olga.exited()

        again = await terminal(name="Olga", port=0)
        await again.sees("Volver al torneo")
        again.press("enter")
        await again.sees("Anotar gente")
        (address,) = again.hosting.last_address()
        ana = await terminal(command="join", name="Ana", address=address)
        await ana.sees("Anotarme")
        ana.press("escape")
        await ana.sees("Tomar el mando")
        await ana.pick("Tomar el mando")
        ana.press("s")
        await again.sees("Torneo de Ana")
    finally:
        await olga.hosting.stop()


async def test_a_series_result_is_typed_in_matches(host, terminal):
    olga, evening = await organising(host, terminal, 2, best_of=3)
    await evening.enter("Ana", "Beto")
    await olga.sees("Sortear y empezar")
    olga.press("g", "s")
    await olga.sees("Final")
    olga.press("enter")
    await olga.pick("Cargar")
    olga.press("1")
    olga.enter("30-12")
    await olga.sees("poné los partidos ganados")
    olga.type(["backspace"] * 5)
    olga.enter("2-1")
    await olga.sees("2 a 1")


async def test_someone_on_the_list_is_asked_if_it_is_him_and_the_organiser_agrees(host, terminal):
    olga, evening = await organising(host, terminal, 4)
    await olga.state.session.send(AddToTournament, tournament=evening.code, names=["Juan", "Pedro"])
    juan = await terminal(computer="other", command="join", name="Juan")
    await juan.sees("Anotarme")
    juan.press("k")
    await juan.sees("¿Sos Juan, que juega con Pedro?")
    juan.press("s")
    await juan.sees("Falta que Olga confirme")
    await olga.sees("Alguien dice que es Juan")
    olga.press("j", "1", "k", "s")
    await juan.until(lambda: following(juan).you.team == 1)


async def test_a_wrong_score_is_refused_and_a_result_is_cleared(host, terminal):
    olga, evening = await organising(host, terminal, 2, target=15)
    await evening.enter("Ana", "Beto")
    await olga.sees("Sortear y empezar")
    olga.press("g", "s")
    await olga.sees("Final")
    olga.press("enter")
    await olga.pick("Cargar", "Partido para Ana")
    olga.enter("51-10")
    await olga.sees("no puede ser")
    olga.type(["backspace"] * 5)
    olga.enter("12-10")
    await olga.sees("Nadie llegó a 15")
    olga.press("s")
    await olga.sees("¡Ganó el torneo Ana!", "Segundo puesto: Beto", "Quedó sin terminar")
    olga.press("=")
    await olga.sees("🥈 Beto", f"?tournament={evening.code}")
    assert "Ana contra Beto: 12-10 · Quedó sin terminar" in olga.app.clipboard
    olga.press("escape", "enter")
    await olga.pick("Borrar el resultado")
    olga.press("s")
    await olga.sees("Mesa 1")


async def test_the_organiser_keeps_a_series_of_sheets_for_people_with_no_device(host, terminal):
    olga, evening = await organising(host, terminal, 2, target=15, best_of=3)
    for name in "Ana", "Beto":
        await olga.state.session.send(AddToTournament, tournament=evening.code, names=[name])
    olga.press("g", "s")
    await olga.sees("Mesa 1")
    olga.press("enter")
    await olga.pick("Anotar este partido")
    for then in "Revancha", "Falta que Olga confirme":
        await olga.sees("← o → anota un punto")
        olga.press(*["left"] * 15)
        await olga.sees(then)
        olga.press("g")
    host.clock.advance(1)
    await olga.sees("Confirmar: partido para")
    olga.press("k", "s")
    await olga.sees("¡Ganó el torneo")


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_the_cursor_brings_each_fixture_of_a_large_tree_into_view_once(host, terminal, size):
    evening = await gathering(host, people=0, start=False, third_place=True)
    for number in range(21):
        await evening.order("add", names=[f"Team{number + 20}"])
    await evening.order("start")
    while fixtures := await evening.open_fixtures():
        await evening.enter_result(fixtures[0])
    address = Address("127.0.0.1", host.port)
    ana = await terminal(command="join", name="Ana", address=address, table=evening.code)
    await ana.resize(*size)
    await ana.sees("Tercer puesto:")
    ana.press("home")
    pairs = []
    for _ in range(21):
        await ana.settled()
        ((y, x),) = [(y, line.index("►")) for y, line in enumerate(ana.lines) if "►" in line]
        pairs.append([int(line[x + 5 : x + 7]) - 19 for line in ana.lines[y : y + 2]])
        ana.press("down")
    assert sorted(pairs) == sorted(each["teams"] for each in (await evening.state())["fixtures"])


async def test_she_hears_of_it_at_a_table_and_of_her_call_at_home(host, terminal):
    await host.seated(4, people=1)
    beto = await terminal(command="join", name="Beto")
    await beto.sees("vos")
    evening = await gathering(host, people=1, start=False)
    await beto.sees("Olga abrió un torneo")
    await beto.menu("Torneo de Olga")
    await beto.sees("Anotarme", "Volver a tu mesa")
    beto.press("k")
    await beto.sees("Ya te anotaste")
    await beto.menu("Irme", "Ir al inicio")
    await beto.sees("Mesas en la red")
    await evening.order("start")
    await beto.sees("Te toca: mesa 1")
    assert beto.bells == 1
