"""The standings, a person's page, even teams and mending the names."""

from tests.support.records import played
from truco_client.network.hosting import Hosting


async def test_from_the_standings_to_a_page_and_on_to_a_rivals(host, terminal):
    await played(host, "Beto", "Caro", "Dani", times=5)
    eva = await terminal(name="Eva")
    await eva.until(lambda: eva.state.table_list.servers)
    await eva.pick("Historial")
    await eva.sees("Ranking", "Vs. bots", "5/5", "0/5")
    eva.press("right", "enter")
    await eva.sees("Ganó 5 de 5", "Racha: 5 ganados", "Partido a partido", "█", "5 a 0")
    eva.press("left", "enter")
    await eva.sees("Ganó 0 de 5", "0 a 5")
    assert "Corregir" not in eva.text  # The server is somebody else's.
    eva.press("escape", "escape", "left", "j", "3")
    await eva.until(lambda: eva.text.split()[:1] == ["Caro"])


async def test_the_lobby_tells_of_past_meetings_and_evens_the_teams(host, table):
    await played(host, "Beto", "Caro", "Dani", times=2)
    ana, *_ = await table(players=4)
    await ana.sees("Ya se enfrentaron: 2 a 0")
    ana.press("j")
    await ana.pick("Fichas", "Beto")
    await ana.sees("Ganó 0 de 2", "El ranking aparece")
    ana.press("escape", "j")
    await ana.pick("Emparejar")
    await ana.sees("Ana sorteó los equipos")
    assert "Ya se enfrentaron" not in ana.text


async def test_the_host_merges_splits_and_forgets(host, terminal, tmp_path):
    await played(host, "José")
    await played(host, "-Pepe")
    eva = await terminal(name="Eva")
    eva.state.own_server.hosting = Hosting(tmp_path / "state", host.data_dir)
    eva.state.own_server.hosting.lang = "es"
    await eva.until(lambda: eva.state.table_list.servers)
    await eva.pick("Historial")
    await eva.sees("0/1")
    eva.press("j", "2")
    await eva.sees("Corregir")
    eva.press("o")
    await eva.pick("Unir")
    eva.enter("Ana")
    await eva.sees("jugaron un mismo partido")
    eva.press("o")
    await eva.pick("Unir")
    await eva.sees("José")
    eva.enter("jose")
    await eva.sees("-Pepe cuenta como José.", "Ganó 0 de 2")
    eva.press("o")
    await eva.sees("Deshacer la unión de -Pepe")
    await eva.pick("Deshacer")
    await eva.sees("ya no cuenta", "Ganó 0 de 1")
    eva.press("o")
    await eva.pick("Olvidar")
    await eva.sees("¿Borrás a -Pepe")
    eva.press("s")
    await eva.sees("Se borró: -Pepe", "Posiciones", "?1")
    eva.press("j")  # Ana alone has a page.
    await eva.sees("Ganó 2 de 2")
