"""A database as schema 1 wrote it must open, whole, in every later release. Never rebuild it."""

import shutil

from tests.support.host import FIXTURES
from truco_server.cli import main
from truco_server.records.referee import referee


async def test_schema_1_opens_with_its_match_in_play_its_tokens_and_its_history(host, capsys):
    facts = await host.open_fixture("schema-1")
    ana, beto, _, watcher = [await host.player(*each) for each in facts["tokens"].items()]

    assert (beto.version, beto.view["cards"]) == (facts["version"], [None, "2c", "1b"])
    assert beto.view["call"] == {"action": "envido", "seat": 2}
    assert beto.view["waiting_truco"] == {"action": "truco", "seat": 1}
    table = watcher.table
    assert [seat["name"] for seat in table["seats"]] == ["Ana", "Beto", "Caro", "Bot 1"]
    assert (table["target"], table["flor"], table["catch_signals"]) == (15, True, True)
    assert (table["tally"], table["watchers"]) == ([1, 0], ["Gala"])
    await beto.ok(**facts["repeat"])
    await (await host.player("Eli")).ok("watch", table=table["table"], pin="1234")

    history = await ana.ok("history")
    assert (history["matches"][0]["score"], len(history["standings"])) == ([15, 0], 4)
    first = (await ana.ok("replay", match=1))["replay"]["steps"][0]
    assert first["view"]["cards"] == ["7o", "6o", "1e"]
    assert main(["export", "--data-dir", str(host.data_dir)]) == 0
    assert capsys.readouterr().out.endswith("2 falta_envido\n3 quiero\n")


def test_a_stored_concession_exports_as_a_line_before_any_server_has_run(tmp_path, capsys):
    database = tmp_path / "truco.sqlite3"
    shutil.copyfile(FIXTURES / "schema-1-conceded.sqlite3", database)
    before = database.read_bytes()
    assert main(["export", "1", "--data-dir", str(tmp_path)]) == 0
    record = capsys.readouterr().out
    assert record.endswith("1 truco\n1 concede\n")
    assert referee(record).match.winner == 0
    assert database.read_bytes() == before


async def test_schema_1_gains_its_concessions_and_its_leavers_once(host):
    tokens = (await host.open_fixture("schema-1-conceded"))["tokens"]
    for _ in range(2):
        await host.restart()
        ana, _, caro = [await host.player(*each) for each in tokens.items()]
        history = await ana.ok("history")
        results = [(m["names"], m["winner"], m["conceded"]) for m in history["matches"]]
        assert results == [(["Ana", "Beto"], 1, True), (["Ana", "Beto"], 0, True)]
        assert [(each["played"], each["won"]) for each in history["standings"]] == [(2, 1), (2, 1)]
        replay = (await ana.ok("replay", match=2))["replay"]
        assert (replay["names"], replay["steps"][-1]["view"]["winner"]) == (["Ana", "Beto"], 1)
        # Their receipts still match.
        await ana.ok("configure", id="stored", players=4, flor=True, clock=30, pin="1234")
        await caro.ok("create", id="stored", players=2, target=15, catch_signals=True, pin="4321")
