"""With a real server process, as `truco host` starts it."""

import socket

import pytest

from tests.support.client import Client
from tests.support.tournament import gathering
from truco_protocol.settings import TableSettings


@pytest.fixture
async def hosting(terminal):
    started = []

    async def start(**launch):
        started.append(await terminal(name="Ana", **{"port": 0} | launch))
        return started[-1]

    yield start
    if started[0].hosting.last_address():
        await started[0].hosting.stop()


async def test_a_match_against_bots_outlives_its_server(hosting):
    ana = await hosting()
    ana.press("b")
    await ana.sees("Nivel de los bots")
    await ana.pick("Jugadores", "Nivel")
    ana.press("home")
    await ana.sees("2 contra 2", "difícil")
    ana.press("enter")
    await ana.sees("Tanto: ", "Señas")
    assert [seat.bot for seat in ana.place.table.seats] == [None, "hard", "hard", "hard"]
    ana.press("ctrl+q")
    await ana.exited()
    assert await ana.hosting.running() is None

    again = await hosting()
    await again.sees("Volver a tu lugar")
    again.press("enter")
    await again.sees("Tanto: ", "Señas")
    await again.hosting.stop()
    await again.sees("Tu servidor está apagado")
    again.press("g")
    await again.stops_seeing("Reconectando")


async def test_a_host_with_guests_chooses_to_keep_the_server(hosting):
    ana = await hosting(command="host", settings=TableSettings(4, flor=True), pin="2468")
    await ana.sees("2 contra 2 · a 30 · con flor", "PIN 2468", "truco join")
    await ana.until(lambda: not ana.state.session.awaits_invitation)  # It listens anew for that.
    connection = ana.state.session.connection
    beto = await Client(connection.server.address.port, "Beto").connect()
    await beto.ok("join", table=connection.table, pin="2468")
    ana.press("ctrl+q")
    await ana.sees("Hay gente jugando en tu servidor")
    ana.press("1")
    await ana.exited()
    await beto.until(lambda: beto.table["owner"] == 1)
    assert "truco stop" in ana.app.exit_message
    await beto.drop()


async def quit_hosting(client):
    await client.until(lambda: client.state.session and not client.state.session.awaits_invitation)
    client.press("ctrl+q")
    await client.exited()


async def test_no_flag_of_a_second_truco_host_is_dropped_and_a_pin_is_repeated(hosting):
    await quit_hosting(await hosting(command="host", settings=TableSettings(4)))
    flags = {"command": "host", "settings": TableSettings(4, clock=30), "pin": "1234"}
    ana = await hosting(**flags)
    await ana.sees("que tiene otras")
    await ana.pick("Dejar")
    await ana.sees("PIN 1234")
    table = ana.place.table
    assert (table.clock, table.locked) == (30, True)
    await quit_hosting(ana)

    ana = await hosting(**flags | {"pin": "5678"})
    await ana.sees("PIN 5678", table.table)
    await ana.menu("Irme", "Dejar la mesa")
    ana.press("s")
    await ana.sees("Armar una mesa")
    ana = await hosting(command="host")
    await ana.sees("PIN 5678")
    assert (ana.place.table.table != table.table, ana.place.table.locked) == (True, True)

    slower = await hosting(command="host", pace=2)
    await slower.exited()
    assert slower.app.return_value.key == "network.other_pace"


async def test_a_busy_port_ends_with_its_problem(hosting):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        ana = await hosting(command="host", port=busy.getsockname()[1])
        await ana.exited()
    assert ana.app.return_value.key == "network.port_busy"


@pytest.mark.parametrize(("lang", "says"), [("es", "está dañada"), ("en", "is damaged")])
async def test_the_log_of_a_server_that_fails_is_in_the_players_language(
    hosting, lang, says, monkeypatch
):
    ana = await hosting(lang="en" if lang == "es" else "es")
    folder = ana.hosting.log.parent.with_name("data")
    folder.mkdir(parents=True)
    (folder / "truco.sqlite3").write_bytes(b"not a database" * 100)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    ana.press("i", "a")
    await ana.sees_wrapped(str(ana.hosting.log))
    assert says in ana.hosting.log.read_text("utf-8").splitlines()[-1]


async def test_whoever_is_at_the_hosts_computer_can_allow_a_claim(hosting):
    ana = await hosting(command="host", settings=TableSettings(players=4))
    await ana.sees("Faltan jugadores")
    await ana.round_trip()  # The invitation is answered by then.
    (address,), table = ana.hosting.last_address(), ana.place.table.table
    beto, phone = Client(address.port, "-Beto"), Client(address.port, "-Beto")
    await (await beto.connect()).ok("join", table=table)
    await ana.sees("-Beto")
    ana.press("2")
    await ana.pick("Pasar")
    ana.press("s")
    await beto.until(lambda: beto.table["owner"] == 1)
    await (await phone.connect()).ok("claim", table=table, seat=1)
    await ana.sees("K  Sí, es -Beto")
    ana.press("k", "s")
    await phone.until(lambda: phone.view["seat"] == 1)
    for each in (beto, phone):
        await each.drop()


async def test_a_match_against_bots_waits_for_an_invitation(hosting):
    ana = await hosting()
    ana.press("b")
    await ana.sees("Nivel de los bots")
    ana.press("enter")
    await ana.sees("Tanto: ")
    match, port = ana.place.table.match, ana.hosting.last_address()[0].port
    onlooker = await Client(port).connect()
    assert onlooker.greeting["listening"]["awaits_invitation"]
    await onlooker.drop()
    ana.press("w")
    await ana.until(lambda: not ana.app.state.session.awaits_invitation)
    assert ana.place.table.match == match


async def test_a_guest_who_played_bots_earlier_quits_with_no_question(hosting, host):
    evening = await gathering(host, people=3, start=False)
    ana = await hosting()
    await ana.state.own_server.start()
    await ana.sees("Torneo de")
    ana.press("1")
    await ana.sees("Anotarme", evening.code)
    ana.press("ctrl+q")
    await ana.exited()
    assert await ana.hosting.running() is None
