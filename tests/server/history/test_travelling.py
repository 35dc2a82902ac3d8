"""Results go from host to host, by a file or with a guest, and count once."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from tests.server.history.test_people import match, person
from tests.support.deals import TWO
from tests.support.records import standings
from tests.support.tournament import gathering
from truco_server.cli import main
from truco_server.storage import imports, results_file


def run(host, *arguments):
    return asyncio.to_thread(main, [*map(str, arguments), "--data-dir", str(host.data_dir)])


@pytest.fixture
async def other(new_host):
    return await new_host(seed=2)


@pytest.fixture
def export(tmp_path):
    async def to_a_new_file(host):
        path = tmp_path / f"file{len(list(tmp_path.glob('file*')))}.json"
        assert await run(host, "results", "export", path, "--name", "Ana") == 0
        return path

    return to_a_new_file


@pytest.fixture
def carry(export):
    async def by_a_file(source, target):
        assert await run(target, "results", "import", await export(source)) == 0

    return by_a_file


async def history(host):
    return await (await host.player("Zoe")).ok("history")


async def taken_away(client):
    return [each for part in (await client.ok("results"))["parts"] for each in part["results"]]


async def bring(host, results, name="Beto"):
    guest, owner = await host.player(name), await host.player("Dueña")
    if (await guest.ok("offer_results", results=results))["count"]:
        await owner.ok("take_results", name=name)
    return guest


async def test_two_hosts_with_the_same_results_show_the_same(host, other, carry, capsys):
    await match(host, "Ana", "Beto", "Caro", None, times=4)
    await match(other, "Beto", "Caro", times=3, real_cards=True)
    await match(other, "Ana", "Beto", "Caro", times=2)
    for _ in range(2):
        await carry(host, other)
        await carry(other, host)
    said = [line for line in capsys.readouterr().out.splitlines() if "added" in line]
    assert [line.split()[-1] for line in said] == ["4.", "5.", "0.", "0."]
    here, there = await history(host), await history(other)
    assert (here["standings"], here["night"]) == (there["standings"], there["night"])
    assert here["standings"][0]["rating"] and len(here["matches"]) == 9
    assert sum(each["played_at"] == "Ana" for each in here["matches"]) == 5
    brought = next(each["match"] for each in here["matches"] if each["played_at"])
    zoe = await host.player("Zoe")
    assert await zoe.refused("replay", match=brought) == "no_such_match"
    assert (await zoe.ok("history", before=brought))["matches"]


async def test_a_new_laptop_needs_no_server(host, export, new_host, tmp_path):
    await match(host, "Ana", "Beto")
    folder = str(tmp_path / "host1")
    assert main(["results", "import", str(await export(host)), "--data-dir", folder]) == 0
    assert await standings(await new_host()) == {"Ana": (1, 1), "Beto": (0, 1)}


async def test_no_card_token_or_pin_travels_and_a_private_result_stays_so(host, other, export):
    ana, beto = await host.playing(TWO, pin="83745610")
    await beto.ok("concede")
    text = (path := await export(host)).read_text("utf-8")
    assert json.loads(text)["results"][0]["private"]
    stored = host.lobby.tables[ana.table["table"]].room
    for secret in "83745610", stored.pin, ana.token, *stored.people, f'"{TWO.split()[0]}"':
        assert secret not in text
    assert await taken_away(await host.player("Zoe")) == []
    assert await run(other, "results", "import", path) == 0
    assert await standings(other) == {}
    phone, _ = await other.seated(2)
    assert await run(other, "results", "vouch", "ana") == 0
    assert len((await phone.ok("history"))["matches"]) == 1


async def test_a_private_result_is_for_whoever_brought_it_and_those_vouched_for(host, other):
    ana, beto = await match(host, "Ana", "Beto", pin="1234")
    results = await taken_away(beto)
    guest = await bring(other, results)
    assert len((await guest.ok("history"))["matches"]) == 1
    assert await standings(other) == {} and await taken_away(await other.player()) == []
    second = await bring(other, await taken_away(ana), "Ana")
    assert len((await second.ok("history"))["matches"]) == 1
    guesser = await bring(other, [results[0] | {"ended": 1}], "Zoe")
    assert (await guesser.ok("history"))["matches"] == []


async def test_the_host_is_asked_between_matches_and_takes_them_with_one_action(host, other):
    _, beto = await match(host, "Ana", "Beto", times=2)
    other.guides = True
    owner, guest = await other.playing(players=2)
    assert (await guest.ok("offer_results", results=await taken_away(beto)))["count"] == 2
    await owner.sync()
    assert not owner.actions("allow")
    await guest.ok("concede")
    await owner.until(lambda: owner.actions("allow"))
    assert "Beto brings 2 results" in owner.guide["request"]["en"] and not guest.actions("allow")
    assert await guest.refused("take_results", name="Beto") == "no_offer"
    command = owner.actions("allow")[0]["command"]
    assert (await owner.ok(**command))["count"] == 2
    assert await owner.refused(**command) == "no_offer"
    assert not owner.actions("allow") and (await standings(other))["Ana"] == (3, 3)


async def test_only_the_hosts_computer_takes_results(host, other):
    _, beto = await match(host, "Ana", "Beto")
    results, guest, friend = (
        await taken_away(beto),
        await other.player("Beto"),
        await other.player(),
    )
    for each in other.lobby.services.players._players.values():
        each.is_remote = True
    assert await guest.refused("offer_results", results=results, own=True) == "not_owner"
    await guest.ok("offer_results", results=results)
    assert await friend.refused("take_results", name="Beto") == "not_owner"
    assert await standings(other) == {}


async def test_a_later_word_from_its_own_host_wins_by_any_route(host, other, export, carry):
    ana, _ = await match(host, "Ana", "Juan", times=0, real_cards=True, target=15)
    await ana.ok("start")
    await ana.ok("mark", seen=ana.version, team=0, points=15)
    first = await export(host)
    await run(host, "people", "correct", 1, "Juan", "Juana")
    await carry(host, other)
    await run(other, "results", "import", first)
    assert await standings(other) == {"Ana": (1, 1), "Juana": (0, 1)}
    await ana.ok("unmark", seen=ana.version)
    await carry(host, other)
    assert await standings(other) == await standings(host) == {}


async def test_a_guest_cannot_alter_a_match_that_was_played_here(host):
    _, beto = await match(host, "Ana", "Beto")
    (result,) = await taken_away(beto)
    result["revision"] += 10**6
    for forged in result | {"match": result["match"] | {"winner": 1}}, result | {"match": None}:
        assert (await beto.ok("offer_results", results=[forged], own=True))["count"] == 0
    assert await standings(host) == {"Ana": (1, 1), "Beto": (0, 1)}


@pytest.mark.parametrize(
    "wrong",
    [
        {"winner": 2},
        {"score": [1]},
        {"sitters": []},
        {"conceded_by": "\x1b[2J"},
        {"continues": "x"},
    ],
)
async def test_what_is_no_result_is_refused(host, other, wrong):
    _, beto = await match(host, "Ana", "Beto")
    (result,) = await taken_away(beto)
    offered = [result | {"match": result["match"] | wrong}]
    assert await (await other.player()).refused("offer_results", results=offered) == "bad_request"


async def test_taking_a_source_out_restores_what_it_had_overwritten(host, other, carry):
    _, beto = await match(host, "Ana", "Beto")
    await carry(host, other)
    (result,) = await taken_away(beto)
    forged = [result | {"revision": 2**50, "match": result["match"] | {"winner": 1}}]
    await bring(other, forged, "Tramposo")
    assert (await standings(other))["Beto"] == (1, 1)
    assert await run(other, "results", "remove", "tramposo") == 0
    assert (await (await other.player()).ok("offer_results", results=forged, own=True))[
        "count"
    ] == 0
    assert await standings(other) == await standings(host)
    assert await run(other, "results", "remove", "tramposo") == 1


async def test_a_forgotten_name_doesnt_come_back(host, other, carry):
    await match(host, "Eva", "Pepito")
    await carry(host, other)
    assert await run(other, "people", "forget", "Pepito", "--yes") == 0
    await match(host, "Eva", "PEPÍTO")
    await carry(host, other)
    assert await standings(other) == {"Eva": (2, 2)}
    await other.stop()
    stored = b"".join(each.read_bytes() for each in other.data_dir.glob("truco.*")).lower()
    assert b"eva" in stored and b"pep" not in stored


async def test_titles_travel(host, other, carry):
    evening = await gathering(host, 2)
    await evening.finish()
    await carry(host, other)
    (title,) = (await history(other))["past_tournaments"]
    assert title == (await history(host))["past_tournaments"][0] | {"played_at": "Ana"}
    assert (await person(other, title["champions"][0]))["titles"] == [title]


async def test_a_copy_is_kept_up_to_date_by_the_parts_that_changed(host):
    ana, beto = await match(host, "Ana", "Beto", times=3)
    have = [""] * 256
    for part in (await ana.ok("results"))["parts"]:
        have[part["part"]] = part["digest"]
    assert (await ana.ok("results", have=have))["parts"] == []
    await ana.ok("start")
    await beto.ok("concede")
    assert [len(each["results"]) for each in (await ana.ok("results", have=have))["parts"]] == [1]


async def test_a_file_is_taken_whole_or_not_at_all(host, other, export, capsys, monkeypatch):
    await match(host, "Ana", "Ñoño", times=2)
    text = (path := await export(host)).read_text("utf-8")
    for damaged in text[:-30], text.replace('"winner":0', '"winner":1'), "", "[]", "[" * 10**5:
        path.write_text(damaged, "utf-8")
        assert await run(other, "results", "import", path) == 1
        assert "is damaged" in capsys.readouterr().err
    path.write_text(json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"), "utf-16")
    with monkeypatch.context() as patch:
        patch.setattr(results_file, "MOST_MEGABYTES", 0)
        assert await run(other, "results", "import", path) == 1
    assert await standings(other) == {}
    assert await run(other, "results", "import", path) == 0
    assert await standings(other) == await standings(host)


async def test_an_import_that_is_cut_short_changes_nothing(host, other, export, monkeypatch):
    await match(host, "Ana", "Beto", times=2)
    path, whole = await export(host), imports.batches_for
    with monkeypatch.context() as patch:
        patch.setattr(imports, "batches_for", lambda *args: whole(*args)[:-1])
        await run(other, "results", "import", path)
    assert await standings(other) == {}
    await other.restart()
    with closing(sqlite3.connect(other.data_dir / "truco.sqlite3")) as db:
        assert db.execute("SELECT * FROM brought").fetchall() == []
    await run(other, "results", "import", path)
    assert await standings(other) == await standings(host)


@pytest.mark.parametrize("name", ["schema-1", "schema-4", "schema-9"])
async def test_what_a_release_stored_can_travel(host, other, carry, name, capsys):
    await host.open_released(name)
    await carry(host, other)
    capsys.readouterr()
    for each in host, other:
        await run(each, "people", "--json")
    here, there = map(json.loads, capsys.readouterr().out.splitlines())
    won = [sum(each["won"] + (each["bot_won"] or 0) for each in rows) for rows in (here, there)]
    assert won[0] == won[1] > 0


@pytest.mark.parametrize("ending", ["concedes", "plays it out"])
async def test_a_match_that_went_on_elsewhere_counts_once(host, other, carry, ending):
    ana, beto = await host.playing(players=2, real_cards=True)
    key = f"{host.lobby.server_id}:1:{ana.table['table']}"
    seats = [{"name": "Ana", "no_device": True}, {"name": "Beto"}]
    heir = await other.player("Beto")
    resume = {"continues": key, "score": [12, 9], "seats": seats}
    assert (await heir.ok("create", players=2, real_cards=True, resume=resume))["seat"] == 1
    await heir.ok("start")
    await heir.ok("mark", seen=heir.version, team=1, points=21)
    await carry(other, host)
    assert await standings(host) == {"Beto": (1, 1), "Ana": (0, 1)}
    if ending == "concedes":
        await beto.ok("concede")
    else:
        await ana.ok("mark", seen=ana.version, team=0, points=30)
    await carry(host, other)
    wins = int(ending == "concedes")
    assert (
        await standings(host) == await standings(other) == {"Beto": (wins, 1), "Ana": (1 - wins, 1)}
    )


async def test_a_guest_cannot_replace_a_match_by_going_on_with_it(host):
    ana, beto = await match(host, "Ana", "Beto")
    key = f"{host.lobby.server_id}:1:{ana.table['table']}"
    await beto.ok("leave")
    host.lobby.services.players.with_token(beto.token).is_remote = True
    resume = {"continues": key, "score": [0, 29], "seats": [None, {"name": "Beto"}]}
    assert await beto.refused("create", players=2, resume=resume) == "not_owner"
