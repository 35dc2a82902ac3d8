"""A crowd costs nobody his move or his seat."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest

from tests.support.client import PATIENCE
from tests.support.deals import TWO
from truco_protocol.errors import Refused
from truco_server.bots.coach.hints import HintBot
from truco_server.history import reader
from truco_server.runtime.limits import Limits
from truco_server.storage.results import ResultArchive

FEW = Limits(messages_per_second=0, watchers=2, barred=2)


@contextmanager
def held_up(monkeypatch, *functions):
    """Each blocks its thread until the end of the block."""
    release = threading.Event()

    def slowed(function):
        return lambda *arguments: release.wait(PATIENCE * 2) and function(*arguments)

    for owner, name in functions:
        monkeypatch.setattr(owner, name, slowed(getattr(owner, name)))
    try:
        yield
    finally:
        release.set()


async def watchers(host, table, *names, waiting=False):
    people = [await host.player(name) for name in names]
    for each in people:
        await each.ok("watch", table=table)
        await each.ok("queue", waiting=waiting)
    return people


async def test_no_move_waits_for_a_hint_a_review_or_the_history(host, monkeypatch):
    ana, beto = await host.playing(TWO, TWO, hints=True)
    await beto.ok("concede")
    await ana.ok("start")
    with held_up(monkeypatch, (reader, "review")):
        pending = [(beto, await beto.post("review", match=1))]
        await ana.ok("hint")
        with held_up(monkeypatch, (HintBot, "hint"), (ResultArchive, "past_matches")):
            pending += [(ana, await ana.post(kind)) for kind in ("hint", "history")]
            await ana.play("play 7o")
            assert (await ana.act("play 6o"))["reason"] == "not_your_turn"
            await beto.play("truco")
            await host.player("Gala", (await host.player("Gala")).token)
    for client, command in pending:
        assert (await client.reply(command)).get("code") in (None, "illegal")


async def test_a_claim_has_room_among_any_number_of_watchers(new_host):
    host = await new_host(limits=FEW)
    ana, beto = await host.playing(TWO)
    table = ana.table["table"]
    await watchers(host, table, "Gala", "Hugo", waiting=True)
    assert await (await host.player("Inés")).refused("watch", table=table) == "table_full"
    assert await beto.refused("stand_up") == "table_full"
    for name in ("Juan", "Kiko", "Beto"):
        await (await host.player(name)).ok("claim", table=table, seat=1)
    await beto.ok("answer_claim", seat=1, allow=True, name="Beto")


async def test_those_who_are_away_make_room_and_in_the_end_leave_the_line(new_host):
    host = await new_host(limits=FEW)
    ana, _ = await host.playing(TWO)
    gala, hugo = await watchers(host, ana.table["table"], "Gala", "Hugo", waiting=True)
    for each in (gala, hugo):
        await each.drop()
    await ana.until(lambda: not ana.table["watchers"])
    await watchers(host, ana.table["table"], "Inés", waiting=True)
    await ana.until(lambda: ana.table["queue"] == ["Gala", "Inés"])
    host.clock.advance(FEW.abandoned_seconds)
    await ana.until(lambda: ana.table["queue"] == ["Inés"])
    await gala.connect()
    await gala.until(lambda: "lost_line" in [each["kind"] for each in gala.events("table_news")])


async def test_putting_out_one_too_many_lets_nobody_back_in(new_host):
    host = await new_host(limits=FEW)
    ana, _ = await host.playing(TWO)
    for name in ("Gala", "Hugo"):
        await watchers(host, ana.table["table"], name)
        await ana.ok("put_out", name=name)
    assert await ana.refused("put_out", name="Beto") == "too_many_barred"
    assert ana.table["barred"] == ["Gala", "Hugo"]


async def test_a_big_screen_is_no_watcher_but_can_be_put_out(host):
    ana, _ = await host.playing(TWO)
    notices, screen = ana.events("notice"), await host.player("TV 1")
    await screen.ok("watch", table=ana.table["table"], screen=True)
    await ana.sync()
    assert (ana.table["watchers"], ana.table["screens"]) == ([], ["TV 1"])
    assert ana.events("notice") == notices
    await ana.ok("put_out", name="TV 1")
    assert ana.table["screens"] == []


@pytest.mark.parametrize(
    "bad",
    [
        ("INSERT INTO reveals VALUES (?, ?)", (1, None)),
        ("INSERT INTO reveals VALUES (?, ?)", (2**70, "too large for SQLite")),
    ],
)
async def test_one_jobs_failure_is_its_own(host, bad):
    journal = host.lobby.services.journal
    jobs = [[("INSERT INTO reveals VALUES (?, ?)", (1, name))] for name in "ab"]
    commits = [journal.commit(each) for each in (jobs[0], [bad], jobs[1])]
    first, failed, last = await asyncio.gather(*commits, return_exceptions=True)
    assert (first, failed.code, last) == (None, "internal", None)
    assert host.lobby.archive.agreed_to_reveal(1) == {"a", "b"}


async def test_a_locked_database_is_not_blamed_on_the_disk(host):
    journal = host.lobby.services.journal
    await journal.commit([("PRAGMA busy_timeout = 0", ())])
    with closing(sqlite3.connect(host.data_dir / "truco.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refused) as refusal:
            await journal.commit([])
    assert (refusal.value.code, refusal.value.reason) == ("storage", "database_locked")
    await journal.commit([])
