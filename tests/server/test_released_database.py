"""A database as schema 1 wrote it must open, whole, in every later release. Never rebuild it."""

import json
import shutil
from pathlib import Path

from truco_server.cli import main

FIXTURES = Path(__file__).with_name("fixtures")


async def test_schema_1_opens_with_its_match_in_play_its_tokens_and_its_history(host, capsys):
    facts = json.loads((FIXTURES / "schema-1.json").read_text("utf-8"))
    await host.stop()
    shutil.copy(FIXTURES / "schema-1.sqlite3", host.data_dir / "truco.sqlite3")
    await host.start()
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
