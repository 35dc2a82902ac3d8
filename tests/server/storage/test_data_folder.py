"""Starting on a data folder: in use, damaged, newer, or from an earlier release."""

import json
import shutil
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.deals import TWO
from tests.support.host import Host, play
from tests.support.process import LOOPBACK, run_server_command
from truco_server.runtime.failure import Exit, Failure


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        (lambda path: path.write_text("Dear diary"), "damaged"),
        (lambda path: path.write_text("x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: overwrite(path, path.stat().st_size - 4096, b"\xff" * 4096), "damaged"),
        (lambda path: execute(path, "DELETE FROM server"), "damaged"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "not a truco database"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer version"),
    ],
)
async def test_a_bad_database_is_reported_and_left_as_it_is(host, harm, complaint):
    await host.playing(TWO)
    await host.stop()
    database = host.data_dir / "truco.sqlite3"
    harm(database)
    before = database.read_bytes()
    with pytest.raises(Failure, match=complaint) as failure:
        await host.start()
    assert failure.value.status == Exit.BAD_DATA and str(database) in str(failure.value)
    assert database.read_bytes() == before


@pytest.mark.parametrize("content", [b"", b"garbage" * 1000], ids=["emptied", "garbled"])
async def test_damage_after_a_crash_is_reported_and_the_log_is_kept(host, tmp_path, content):
    await host.playing(TWO)
    crashed = shutil.copytree(
        host.data_dir,
        tmp_path / "crashed",
        ignore=lambda *_: ["server.lock"],
        copy_function=shutil.copyfile,
    )
    database, log = crashed / "truco.sqlite3", crashed / "truco.sqlite3-wal"
    database.write_bytes(content)
    before = log.read_bytes()
    with pytest.raises(Failure, match="damaged"):
        await Host(crashed).start()
    assert (database.read_bytes(), log.read_bytes()) == (content, before)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET line = '0 play 12c' WHERE match = 1",
        "UPDATE steps SET line = '' WHERE match = 1",
        "DELETE FROM steps WHERE match = 1",
        "DELETE FROM steps WHERE match = 1 AND version IN (2, 3)",
        "DELETE FROM matches WHERE id = 1",
        "UPDATE matches SET header = x'ff00' WHERE id = 1",
        "UPDATE tables SET room = '{' WHERE json_extract(room, '$.match') = 1",
        "UPDATE tables SET room = CAST(x'ff' AS TEXT) WHERE json_extract(room, '$.match') = 1",
    ],
)
async def test_one_bad_table_does_not_stop_the_others(host, harm, caplog):
    unlucky, _ = people = await host.playing(TWO)
    await play(people, "0 envido, 1 quiero, 0 play 1e")
    lucky, _ = await host.playing(TWO)
    await host.stop()
    execute(host.data_dir / "truco.sqlite3", harm)
    await host.start()
    assert unlucky.table["table"] in caplog.text
    await (await lucky.connect()).play("truco")
    await (await unlucky.connect()).ok("create", players=2)
    await unlucky.ok("add_bot", seat=1)
    await unlucky.ok("start")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
async def test_only_its_user_can_read_the_folder(host):
    await host.playing(TWO)
    assert not any(
        path.stat().st_mode & 0o077 for path in (host.data_dir, *host.data_dir.iterdir())
    )


async def test_commits_are_durable(host):
    db = host.lobby.services.journal._db
    modes = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    assert modes == ["wal", 2]


async def test_a_busy_port_and_an_unusable_folder_get_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_server_command(*LOOPBACK, "--port", port, "--data-dir", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (
        Exit.PORT_BUSY,
        1,
    ) and "--port" in done.stderr
    (tmp_path / "file").touch()
    with pytest.raises(Failure, match="another --data-dir"):
        await Host(tmp_path / "file" / "data").start()


def test_a_folder_has_one_server_which_can_be_found_and_stopped(server_process):
    folder = "--data-dir", server_process.data_dir
    second = run_server_command(*LOOPBACK, "--port", 0, *folder)
    assert second.returncode == Exit.FOLDER_IN_USE and str(server_process.port) in second.stderr
    assert (
        json.loads(run_server_command("status", "--json", *folder).stdout)["port"]
        == server_process.port
    )
    server_process.kill()
    assert run_server_command("status", *folder).returncode == 1
    server_process.start()
    assert run_server_command("stop", *folder).returncode == 0
    assert server_process.process.wait(30) == 0
