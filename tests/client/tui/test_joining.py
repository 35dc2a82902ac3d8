"""The home screen, and the ways to a table."""

import socket

from truco_client.network.addresses import Address


async def test_the_name_is_asked_once(terminal):
    first = await terminal()
    await first.sees("¿Cómo te llamás?")
    first.enter("  ")
    await first.sees("El nombre lleva de 1 a 24")
    first.enter("Ñato")
    await first.sees("Cambiar mi nombre", "Ñato")
    second = await terminal()
    await second.sees("Ñato", "Todavía no hay mesas.")
    assert "¿Cómo te llamás?" not in second.text


async def test_tables_are_listed_and_one_key_sits_you_down(host, terminal):
    (ana,) = await host.seated(4, people=1, flor=True)
    beto = await terminal(name="Beto")
    await beto.sees("Mesa de Ana", "2 contra 2 · a 30 · con flor · 3 lugares libres")
    beto.press("enter")
    await beto.sees("Equipo 1", "Faltan jugadores: 2")
    await ana.sync()
    assert ana.table["seats"][1]["name"] == "Beto"


async def test_join_leaves_the_choice_to_you_when_two_tables_have_room(host, terminal):
    await host.seated(2, people=1)
    await (await host.player("Caro")).ok("create", players=6)
    beto = await terminal(command="join", name="Beto")
    await beto.sees("elegí una", "Mesa de Ana", "Mesa de Caro")
    await beto.click("Mesa de Caro")
    await beto.sees("Faltan jugadores: 4")


async def test_join_passes_over_a_table_whose_people_are_all_away(host, terminal):
    (ana,) = await host.seated(2, people=1)
    await ana.drop()
    await (await host.player("Caro")).ok("create", players=6)
    dani = await terminal(name="Dani")
    await dani.sees("no hay nadie")
    assert dani.find("Mesa de Caro")[1] < dani.find("Mesa de Ana")[1]
    beto = await terminal(command="join", name="Beto")
    await beto.sees("Faltan jugadores: 4")


async def test_joining_by_a_typed_address(host, terminal):
    await host.seated(2, people=1)
    beto = await terminal(name="Beto")
    beto.press("j")
    await beto.sees("¿Qué dirección")
    beto.enter("[/x]")
    await beto.sees("«[/x]» no es una dirección")
    beto.press("ctrl+u")
    await beto.until(lambda: beto.text.count("[/x]") == 1)
    beto.enter(f"http://127.0.0.1:{host.port}/")
    await beto.sees("Esperando que Ana empiece")


async def test_a_wrong_address_on_the_command_line_ends_with_its_problem(terminal):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        beto = await terminal(
            command="join", name="Beto", address=Address(*not_listening.getsockname())
        )
        await beto.exited()
    assert beto.app.return_value.key == "network.refused"


async def test_a_full_table_says_so_and_can_be_watched(host, terminal):
    await host.playing("7o 6o 4b / 12c 5c 1e")
    caro = await terminal(command="join", name="Caro")
    await caro.sees("No queda lugar")
    caro.press("w")
    await caro.sees("Estás mirando", "Equipo 1: 0", "Juega Ana")
    assert "Tanto" not in caro.text
    caro.press("1")
    await caro.sees("para eso tenés que sentarte")


async def test_a_pin_is_asked_until_it_is_right(host, terminal):
    await host.seated(2, people=1, pin="1234")
    beto = await terminal(command="join", name="Beto")
    await beto.sees("Esta mesa pide un PIN")
    beto.enter("9999")
    await beto.sees("Ese no es el PIN")
    host.clock.advance(60)
    beto.enter("1234")
    await beto.sees("Esperando que Ana empiece")


async def test_a_name_that_is_taken_can_be_changed_on_the_spot(host, terminal):
    (ana,) = await host.seated(2, people=1)
    other = await terminal(command="join", name="ana")
    await other.sees("¿Sos vos?")
    other.press("n")
    await other.sees("ya hay alguien con un nombre así")
    other.enter("Anita")
    await ana.until(lambda: ana.table["seats"][1])
    assert ana.table["seats"][1]["name"] == "Anita"


async def test_quitting_holds_the_seat_and_the_next_run_offers_it_back(table, terminal):
    ana, beto = await table("7o 6o 4b / 12c 5c 1e", seat=1)
    await ana.play("truco")
    beto.press("ctrl+q")
    await beto.exited()
    again = await terminal()
    await again.sees("Volver a tu lugar en la mesa", "(Beto)")
    again.press("enter")
    await again.sees("Ana: ¡TRUCO!", "Contestás vos", "Tanto: 25")


async def test_the_older_of_two_terminals_is_told_why_it_lost_the_seat(table, terminal):
    _, beto = await table("7o 6o 4b / 12c 5c 1e", seat=1)
    newer = await terminal(command="join")
    await newer.sees("Tanto: 25")
    await beto.sees("Beto entró desde otra terminal")


async def test_a_restarted_server_is_waited_for_and_the_log_is_not_told_twice(table, host):
    ana, beto = await table("7o 6o 4b / 12c 5c 1e", seat=1, launch={"size": (100, 40)})
    await ana.play("play 4b")
    await beto.sees("Te toca")
    await host.stop()
    await beto.sees("Reconectando")
    beto.press("1")
    await beto.sees("Sin conexión")
    await host.start()
    await beto.stops_seeing("Reconectando")
    beto.press("1")
    await beto.sees("1ª Beto")
    assert beto.text.count("Ana tira el 4 de basto") == 1


async def test_after_joining_an_empty_server_a_table_is_opened_there(host, terminal):
    await host.player("Ana")
    beto = await terminal(command="join", name="Beto", address=Address("127.0.0.1", host.port))
    await beto.sees("Armá una ahí con H")
    beto.press("h")
    await beto.sees("Dónde", "la compu de Ana")
    await beto.pick("Dónde")
    await beto.sees("esta compu")
    await beto.pick("Dónde")
    beto.press("g")
    await beto.sees("Faltan jugadores: 3")
    assert len(host.lobby.tables) == 1
    assert beto.hosting.last_address() == []


async def test_the_command_line_opens_a_table_on_another_server(host, terminal):
    beto = await terminal(command="host", name="Beto", address=Address("127.0.0.1", host.port))
    await beto.sees("Faltan jugadores: 1")
    assert len(host.lobby.tables) == 1


async def test_a_pasted_invitation_leads_to_its_table(host, terminal):
    await host.seated(2, people=1)
    table = (await (await host.player("Caro")).ok("create", players=6))["table"]
    beto = await terminal(name="Beto")
    beto.press("j")
    await beto.sees("¿Qué dirección")
    beto.enter(f"http://127.0.0.1:{host.port}/?table={table}")
    await beto.sees(f"Mesa {table}", "Faltan jugadores: 4")
