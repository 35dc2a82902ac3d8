"""One record for each person, however the name was typed, and the host's ways to mend it."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.deals import TWO
from tests.support.host import play, sync
from tests.support.records import standings
from tests.support.tournament import gathering
from truco_server.cli import main
from truco_server.storage import people as stored_people


async def match(host, *names, loser=1, times=1, **settings):
    """By seat. None is a bot. Returns its people, who are still at the table."""
    clients = {seat: await host.player(name) for seat, name in enumerate(names) if name}
    table = (await clients[0].ok("create", players=len(names), **settings))["table"]
    for seat in range(1, len(names)):
        if seat in clients:
            await clients[seat].ok("join", table=table, seat=seat, pin=settings.get("pin", ""))
        else:
            await clients[0].ok("add_bot", seat=seat)
    for _ in range(times):
        await clients[0].ok("start")
        await clients[loser].ok("concede")
    return list(clients.values())


async def person(host, name, asker=None):
    return (await (asker or await host.player("Zoe")).ok("person", name=name))["person"]


@pytest.fixture
def people(host):
    def run(*arguments):
        return asyncio.to_thread(main, ["people", *arguments, "--data-dir", str(host.data_dir)])

    return run


async def test_case_accents_and_spacing_make_no_other_person_but_a_look_alike_is_one(host):
    await match(host, "jose maria", "Iara")
    await match(host, "José  María", "Lara")
    assert await standings(host) == {"José  María": (2, 2), "Iara": (0, 1), "Lara": (0, 1)}
    assert (await person(host, "JOSEMARIA"))["played"] == 2
    assert await (await host.player()).refused("person", name="Nadie") == "no_such_person"


async def test_a_stored_match_with_both_spellings_counts_for_neither(host):
    await match(host, "José", "Otro", "Ana", "Beto")
    await host.stop()
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3")) as db, db:
        db.execute("UPDATE matches SET sittings = replace(sittings, 'Otro', 'Jose')")
    await host.start()
    assert await standings(host) == {"Ana": (1, 1), "Beto": (0, 1)}
    (row,) = (await (await host.player()).ok("history"))["matches"]
    assert row["names"] == ["José", "Jose", "Ana", "Beto"]


async def test_a_persons_page(host):
    await match(host, "Ana", "Beto", "Caro", "Dani", loser=0)
    await match(host, "Ana", "Beto", "Dani", "Caro", times=3)
    await match(host, "Ana", None, loser=0)
    assert (await person(host, "Ana"))["rating"] is None
    host.dealer.stack(TWO, TWO)
    ana, _ = players = await host.playing(players=2, target=10)
    await play(players, "0 envido, 1 quiero, 0 truco, 1 no_quiero")
    host.clock.advance(60)
    await ana.until(lambda: ana.view["deal"] == 2)
    await play(players, "1 falta_envido, 0 quiero")
    page = await person(host, "ana")
    assert [page[each] for each in ("played", "won", "bot_played", "streak")] == [5, 4, 1, 4]
    rows = {
        kind: [(e["name"], e["won"], e["played"]) for e in page[kind]]
        for kind in ("partners", "rivals")
    }
    assert rows == {
        "partners": [("Dani", 3, 3), ("Caro", 0, 1)],
        "rivals": [("Beto", 4, 5), ("Caro", 3, 3), ("Dani", 0, 1)],
    }
    assert page["figures"] == {"matches": 6, "envidos_won": 2, "trucos_declined": 1, "shutouts": 1}
    assert [each["match"] for each in page["matches"]] == [6, 5, 4, 3, 2, 1]
    assert page["ratings"][0] < 1000 < page["ratings"][-1] == page["rating"]
    assert (await person(host, "Beto"))["rating"] < 1000


async def test_nobody_climbs_by_beating_bots(host):
    await match(host, "Ana", None, "Caro", None, times=6, loser=0)
    page = await person(host, "Ana")
    assert [page[each] for each in ("played", "bot_played", "rating")] == [0, 6, None]


async def test_a_match_counts_if_each_side_has_a_person(host):
    await match(host, "Ana", "Beto", "Caro", "Dani", "Eli", None, times=5)
    page = await person(host, "Dani")
    assert [page[each] for each in ("played", "won", "bot_played", "streak")] == [5, 0, 0, -5]
    assert page["rating"] < 1000 and page["matches"][0]["bots"] == [5]
    assert [(each["name"], each["played"]) for each in page["partners"]] == [("Beto", 5)]


async def test_a_win_beside_a_weak_bot_is_worth_more_than_beside_a_strong_one(host):
    for name, level in ("Ana", "easy"), ("Eva", "hard"):
        winner, loser = await match(host, name, f"{name}'s rival", None, None, times=0)
        await winner.ok("remove", seat=2)
        await winner.ok("add_bot", seat=2, level=level)
        for _ in range(5):
            await winner.ok("start")
            await loser.ok("concede")
    assert (await person(host, "Ana"))["rating"] > (await person(host, "Eva"))["rating"] > 1000


async def test_a_sheets_players_have_no_envidos_on_record(host):
    await match(host, "Ana", "Beto", real_cards=True)
    figures = (await person(host, "Ana"))["figures"]
    assert figures["unrecorded"] == figures["matches"] == 1


async def test_the_host_tells_two_juans_apart(host, people, capsys):
    ana, _ = await match(host, "Ana", "Juan", times=2)
    assert await people("correct", "2", "juan", "Juan Cruz") == 0
    await ana.until(lambda: ana.received("people_changed"))
    after = {"Ana": (2, 2), "Juan": (0, 1), "Juan Cruz": (0, 1)}
    assert await standings(host) == after
    assert (await ana.ok("history"))["matches"][0]["conceded_by"] == "Juan Cruz"
    for wrong in ("1", "Juan", "ANA"), ("1", "Pepe", "Otro"), ("9", "Juan", "Otro"):
        assert await people("correct", *wrong) == 1
    assert await standings(host) == after


async def test_a_private_match_is_in_no_strangers_figures(host):
    await match(host, "Ana", "Beto", times=5)
    before = await person(host, "Ana")
    ana, *_ = await match(host, "ANA", "Caro", times=5, pin="1234")
    assert await person(host, "Ana") == before
    assert await (await host.player()).refused("person", name="Caro") == "no_such_person"
    assert (await person(host, "Ana", ana))["played"] == 10
    namesakes = await match(host, "Ana", "Caro", times=0)
    assert "wins" not in await namesakes[0].ok("head_to_head")
    assert (await ana.ok("head_to_head"))["wins"] == [5, 0]


async def test_a_pin_set_in_mid_match_keeps_that_match_out(host):
    ana, _ = await match(host, "Ana", "Beto")
    assert await standings(host)
    await ana.ok("start")
    await ana.ok("configure", pin="1234")
    await ana.ok("concede")
    assert await standings(host) == {"Ana": (1, 1), "Beto": (0, 1)}


async def test_even_teams_part_the_two_best(host):
    await match(host, "Ana", "Beto", times=5)
    await match(host, "Caro", "Dani", times=5)
    ana, *_ = await match(host, "Ana", "Beto", "Caro", "Dani", times=0)

    async def her_partner():
        await ana.ok("shuffle", even=True)
        return ana.table["seats"][(ana.view["seat"] + 2) % 4]["name"]

    assert {await her_partner() for _ in range(8)} == {"Beto", "Dani"}


async def test_among_equals_even_teams_change_partners(host):
    ana, *_ = await match(host, "Ana", "Beto", "Caro", "Dani")
    await ana.ok("start")
    await ana.ok("concede")
    for _ in range(5):
        await ana.ok("shuffle", even=True)
        assert ana.table["seats"][(ana.view["seat"] + 2) % 4]["name"] != "Caro"


async def test_a_merge_shows_at_once_counts_later_matches_and_can_be_undone(host, people, capsys):
    await match(host, "Pepe", "Ana")
    await match(host, "José", "Ana")
    before = await standings(host)
    assert await people("merge", "pepe", "Jose") == 0
    await match(host, "Pepe", "Ana")
    assert await standings(host) == {"José": (3, 3), "Ana": (0, 3)}
    assert await people("merge", "José", "Don José") == 0
    assert (await person(host, "Pepe"))["name"] == "Don José"
    await host.stop()
    for name in ("José", "Pepe"):
        assert await people("split", name) == 0
    capsys.readouterr()
    assert await people("--json") == 0
    rows = {e["name"]: (e["won"], e["played"]) for e in json.loads(capsys.readouterr().out)}
    assert rows == before | {"Pepe": (2, 2), "Ana": (0, 3)}


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("merge Nadie Ana", "Nobody called Nadie"),
        ("merge Ana ANA", "into itself"),
        ("merge José Pepe", "circle"),
        ("merge Pepe Caro", "already counts as José"),
        ("merge Ana José", "sat in one match"),
        ("merge Ana ?1", "can't be a name"),
        ("split Ana", "isn't merged"),
        ("forget Nadie --yes", "Nobody called Nadie"),
        ("forget Ana", "Nothing was forgotten"),
    ],
)
async def test_bad_input_changes_nothing(host, people, capsys, monkeypatch, arguments, told):
    monkeypatch.setattr("builtins.input", lambda _: "")
    await match(host, "Pepe", "Ana")
    await people("merge", "Pepe", "José")
    assert await people(*arguments.split()) == 1
    assert told in capsys.readouterr().err
    assert await standings(host) == {"José": (1, 1), "Ana": (0, 1)}


def traces_of(name, host):
    files = (each for each in host.data_dir.iterdir() if each.name.startswith("truco.sqlite3"))
    return [each.name for each in files if name.lower().encode() in each.read_bytes().lower()]


@pytest.mark.parametrize("is_running", [True, False])
async def test_forgetting_leaves_no_trace_and_the_others_whole(host, people, is_running):
    await match(host, "Ana", "Zacarías", times=3)
    ana, _ = await match(host, "Ana", "ZACARIAS", times=2)
    await ana.ok("start")
    await ana.ok("put_out", name="Zacarias")
    await match(host, "Zaqui", "Beto")
    await people("merge", "Zaqui", "Zacarías")
    before = await person(host, "Ana")
    if not is_running:
        await host.stop()
    assert await people("forget", "zacarias", "--yes") == 0
    assert traces_of("Zaca", host) == traces_of("Zaqui", host) == []
    if not is_running:
        await host.start()
        await ana.connect()
    await sync([ana])
    assert ana.table["barred"] == ["?1"]
    await ana.ok("concede")
    assert traces_of("Zaca", host) == []
    assert await standings(host) == {"Ana": (5, 6), "Beto": (0, 1)}
    assert (await person(host, "Ana"))["ratings"][:5] == before["ratings"]
    assert (await ana.ok("replay", match=1))["replay"]["names"] == ["Ana", "?1"]


async def test_a_forgetting_that_is_cut_short_is_done_or_not_begun(host, people, monkeypatch):
    await match(host, "Ana", "Zacarías")
    await host.stop()

    def kill(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("truco_server.model.renaming.Renaming.of_room", kill)
        assert await people("forget", "Zacarías", "--yes") == 130
    await host.start()
    assert "Zacarías" in await standings(host)
    await host.stop()
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3", isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        stored_people.forget(db, "Zacarías")
    await host.start()
    assert traces_of("Zaca", host) == []


async def test_the_servers_own_copies_keep_no_forgotten_name(host, people, capsys):
    await match(host, "Ana", "Zacarías")
    rescued, stray = (host.data_dir / f"truco.sqlite3{e}" for e in (".rescued-1", "-wal.stray-1"))
    assert main(["backup", str(rescued), "--data-dir", str(host.data_dir)]) == 0
    stray.write_bytes(b"Zacar")
    assert await people("forget", "Zacarías", "--yes") == 1
    assert stray.name in capsys.readouterr().err and "Zacarías" in await standings(host)
    stray.unlink()
    assert await people("forget", "Zacarías", "--yes") == 0
    assert traces_of("Zaca", host) == []
    with closing(sqlite3.connect(rescued)) as db:
        assert '"?1"' in db.execute("SELECT sittings FROM matches").fetchone()[0]


async def test_a_forgetting_that_fails_half_way_can_be_repeated(host, people):
    ana, _ = await match(host, "Ana", "Zacarías")
    host.lobby.services.journal._db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM matches").fetchall()
        assert await people("forget", "Zacarías", "--yes") == 1
    assert traces_of("Zaca", host)
    assert await people("forget", "Zacarías", "--yes") == 0
    assert traces_of("Zaca", host) == []
    assert await people("forget", "Zacarías", "--yes") == 1
    await ana.until(lambda: ana.received("people_changed"))


async def test_an_organiser_who_has_handed_over_can_be_forgotten(host, people):
    evening = await gathering(host, 2)
    await evening.finish()
    await evening.order("hand_controls", name="Name 2")
    assert await people("forget", "Olga", "--yes") == 0
    assert traces_of("Olga", host) == []


async def test_both_losers_of_a_gallo_go_down(host):
    await match(host, "Ana", "Beto", "Caro", times=5)
    ana, beto, caro = [(await person(host, name))["rating"] for name in ("Ana", "Beto", "Caro")]
    assert max(ana, beto) < 1000 < caro


async def test_only_the_hosts_computer_may_forget(host):
    ana, _ = await match(host, "Ana", "Beto")
    assert await ana.refused("forget", name="Beto", host_key="0") == "not_owner"


async def test_every_stored_match_counts(host):
    await host.open_released("schema-4")
    assert await standings(host) == {"José": (2, 2), "Mora": (0, 2), "Olga": (0, 1)}
