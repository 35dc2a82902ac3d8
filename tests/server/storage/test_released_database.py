"""A database that a release wrote must open, whole, in every later one. Never rebuild these."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.host import RELEASED
from tests.support.sheets import write
from tests.support.tournament import Gathering
from truco_protocol.settings import TableSettings
from truco_server.cli import main
from truco_server.model.results.sittings import Sitting
from truco_server.model.seats.member import Handover, Member, Outsider
from truco_server.model.seats.room import Room, hash_pin
from truco_server.records.referee import referee
from truco_server.storage import formats, schema
from truco_server.table.people.players import id_of_token


async def test_schema_1_opens_with_its_match_in_play_its_tokens_and_its_history(host, capsys):
    facts = await host.open_released("schema-1")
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
    shutil.copyfile(RELEASED / "schema-1-conceded.sqlite3", database)
    before = database.read_bytes()
    assert main(["export", "1", "--data-dir", str(tmp_path)]) == 0
    record = capsys.readouterr().out
    assert record.endswith("1 truco\n1 concede\n")
    assert referee(record).match.winner == 0
    assert database.read_bytes() == before


async def test_schema_1_gains_its_concessions_and_its_leavers_once(host):
    tokens = (await host.open_released("schema-1-conceded"))["tokens"]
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


@pytest.fixture
async def schema_4(host):
    return await host.open_released("schema-4")


async def test_schema_4_keeps_every_field_of_a_table_in_play(host, schema_4):
    ids = {name: id_of_token(token) for name, (_, token) in schema_4["tokens"].items()}
    code, seated = schema_4["tables"]["locked"], ["Ana", "Beto", "Caro", "Dani"]

    def person(name, **fields):
        return Member(
            [*seated, "Inés", "Juan", "Hugo", "Gala"].index(name) + 1, name, ids[name], **fields
        )

    assert host.lobby.tables[code].room == Room(
        table=code,
        settings=TableSettings(
            players=4,
            target=24,
            flor=True,
            pica_pica=False,
            falta="leader",
            clock=30,
            catch_signals=True,
            best_of=3,
            winners_stay=True,
            hints=True,
        ),
        pin=hash_pin(code, "2222"),
        owner=2,
        last_id=8,
        seats=(
            person("Ana"),
            person("Beto"),
            person("Caro", stand_in="easy", missed="lost_controls"),
            person("Dani"),
        ),
        watchers=(person("Inés", knows_pin=False), person("Juan")),
        line=(person("Hugo"), person("Gala")),
        tally=(1, 0),
        match=4,
        version=2,
        sittings=tuple(Sitting(seat, 1, name, ids[name], 3) for seat, name in enumerate(seated)),
        timed_out=(0,),
        started=2,
        series=(1, 0),
        tallied=(("Ana", "Caro"), ("Beto", "Dani")),
        handovers=(Handover(4, None, "taker", "222420", 1800000331), Handover(3, 6, "giver")),
        barred=(Outsider("Kiko", ids["Kiko"]),),
    )


async def test_schema_4_goes_on_where_it_stopped(host, schema_4):
    async def back(who):
        return await host.player(*schema_4["tokens"][who])

    ana, code = await back("Ana"), schema_4["tables"]["locked"]
    assert (ana.view["played"][0], ana.view["call"]) == (["4o"], {"action": "truco", "seat": 3})
    assert (ana.table["round"], ana.table["queue"]) == ("revancha", ["Hugo", "Gala"])
    await ana.play("quiero")
    assert await (await back("Inés")).refused("queue") == "wrong_pin"
    kiko = await back("Kiko")
    assert kiko.greeting["lost"] == {"table": code, "cause": "put_out"}
    assert await kiko.refused("watch", table=code, pin="2222") == "put_out"
    assert (await (await host.player("Dani")).ok("claim", table=code, code="222420"))["seat"] == 3
    assert (await back("Pato")).update["teaching"]["lesson"] == 2
    replays = [(await ana.ok("replay", match=match))["replay"] for match in (1, 2)]
    assert [("cards" in each, each["undecided"]) for each in replays] == [
        (True, []),
        (False, ["José", "Mora"]),
    ]


@pytest.mark.parametrize("fixture", ["schema-4", "schema-9"])
async def test_each_stored_command_is_answered_with_its_first_reply(host, fixture):
    facts = await host.open_released(fixture)
    for sent in facts["sent"]:
        player = await host.player(*facts["tokens"][sent["by"]])
        assert await player.send(**sent["command"]) == sent["reply"]


@pytest.fixture
async def schema_9(host):
    """Its facts, and `back`, which connects one of its devices."""
    facts = await host.open_released("schema-9")
    return SimpleNamespace(**facts, back=lambda who: host.player(*facts["tokens"][who]))


async def test_schema_9_goes_on_with_its_tournament(host, schema_9):
    evening = Gathering(host, await schema_9.back("Olga"), schema_9.tournament)
    over, in_play, to_confirm = schema_9.fixtures.values()
    state = await evening.state()
    assert (len(state["teams"]), state["spares"]) == (6, ["Rita"])
    assert "tied_difference" not in host.lobby.archive.tournament(evening.code).tie_breaks
    assert (await evening.fixture(over))["winner"] == 2
    _, pato = [await schema_9.back(name) for name in schema_9.in_play]
    await pato.play("quiero")
    await pato.ok("concede")
    await evening.order("confirm", fixture=to_confirm)
    assert (await evening.fixture(to_confirm))["score"] == [15, 0]
    fixture = await evening.fixture(in_play)
    assert fixture["winner"] == fixture["teams"][0]
    assert (await pato.ok("person", name=schema_9.keeper))["person"]["won"] == 1


async def test_schema_9_goes_on_with_its_sheet_and_its_line(schema_9):
    fede, _ = await schema_9.back("Fede"), await schema_9.back("Gala")
    assert (fede.view["score"], fede.table["queue"]) == ([4, 2], ["Inés", "Gala"])
    await write(fede, "unmark", (0, 12))
    await fede.ok("start")
    assert [each["name"] for each in fede.table["seats"]] == ["Fede", "Inés", "Iara", "Gala"]


async def test_schema_9_goes_on_with_its_gallo_and_its_tally(schema_9):
    three = [await schema_9.back(name) for name in schema_9.gallo_cards]
    assert {each.name: each.view["cards"] for each in three} == schema_9.gallo_cards
    assert three[0].table["tally"] == [1, 0, 0]
    mover = three[three[0].view["awaited"]]
    await mover.play(mover.offers[0])


async def test_schema_9_keeps_its_merge_its_forgotten_name_and_its_private_match(host, schema_9):
    stranger, ana = await host.player("Hugo"), await schema_9.back("Ana")
    seen = {each["match"]: each["names"] for each in (await stranger.ok("history"))["matches"]}
    assert seen[1] == ["Pepe", "?1"] and 3 not in seen
    assert (await stranger.ok("person", name="José"))["person"]["won"] == 2
    assert (await ana.ok("replay", match=3))["replay"]["names"] == ["Ana", "Beto"]
    assert (await schema_9.back("Beto's phone")).view["cards"] == ["12c", "5c", "4e"]
    await ana.play("quiero")


def holds(loaded, stored):
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], each) for key, each in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.mark.parametrize("fixture", sorted(RELEASED.glob("*.sqlite3")), ids=lambda each: each.stem)
@pytest.mark.parametrize(
    ("table", "column"), [("tables", "room"), ("matches", "sittings"), ("matches", "result")]
)
def test_every_stored_value_is_loaded(tmp_path, fixture, table, column):
    load, dump = (getattr(formats, f"{verb}_{column}") for verb in ("load", "dump"))
    with closing(schema.open_for_reading(shutil.copyfile(fixture, tmp_path / "copy"))) as db:
        rows = db.execute(f"SELECT {column} FROM {table} WHERE {column} NOTNULL").fetchall()
    assert rows
    for (text,) in rows:
        assert holds(json.loads(dump(load(text))), json.loads(text))


def test_a_stored_key_that_no_field_takes_is_an_error():
    stored = {"ended": 1, "score": [30, 0], "winner": 0, "conceded": False, "renamed": 1}
    with pytest.raises(ValueError, match="renamed"):
        formats.load_result(json.dumps(stored))
