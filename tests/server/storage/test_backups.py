"""Stopping, backing up and restoring, and a data folder that is disturbed or can't be written."""

import os
import shutil
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from tests.support.client import Client
from tests.support.deals import TWO
from tests.support.host import Host
from tests.support.process import SERVER, run_server_command
from truco_server.storage.files import uri_of

ONLY_POSIX = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows doesn't let an open database be moved or deleted"
)


async def with_a_truco_pending(server):
    ana, beto = await Client(server.port).connect(), await Client(server.port, "Beto").connect()
    await beto.ok("join", table=(await ana.ok("create", players=2))["table"])
    await ana.ok("start")
    await ana.play("truco")
    await ana.drop()
    return beto


async def assert_it_goes_on_from(file, beto, folder):
    folder.mkdir()
    shutil.copyfile(file, folder / "truco.sqlite3")
    host = await Host(folder).start()
    try:
        back = await host.player("Beto", beto.token)
        assert back.view["call"]["action"] == "truco"
        await back.play("quiero")
        assert back.view["call"] is None
    finally:
        await host.close()


@pytest.mark.parametrize("died", [False, True])
async def test_stop_leaves_one_whole_file(server_process, tmp_path, died):
    beto, folder = await with_a_truco_pending(server_process), server_process.data_dir
    await beto.drop()
    if died:
        server_process.kill()
    assert run_server_command("stop", "--data-dir", folder).returncode == 0
    assert [each.name for each in folder.glob("truco.*")] == ["truco.sqlite3"]
    await assert_it_goes_on_from(folder / "truco.sqlite3", beto, tmp_path / "copy")


@pytest.mark.parametrize("died", [False, True])
async def test_a_backup_is_whole_and_replaces_nothing(server_process, tmp_path, died):
    beto, file = await with_a_truco_pending(server_process), tmp_path / "copia ñ.db"
    await beto.drop()
    if died:
        server_process.kill()
    command = "backup", file, "--data-dir", server_process.data_dir
    assert run_server_command(*command).returncode == 0
    again = run_server_command(*command)
    assert (again.returncode, "already exists" in again.stderr) == (1, True)
    assert [each.name for each in tmp_path.glob("copia*")] == [file.name]
    await assert_it_goes_on_from(file, beto, tmp_path / "copy")


def test_a_backup_with_nothing_to_copy_or_nowhere_to_go_says_so(server_process, tmp_path):
    for file, folder, words in [
        (tmp_path / "a", tmp_path / "unused", "Nothing has been played"),
        (tmp_path / "missing" / "a", server_process.data_dir, "Can't write"),
    ]:
        done = run_server_command("backup", file, "--data-dir", folder)
        assert (done.returncode, words in done.stderr, file.exists()) == (1, True, False)


@pytest.mark.parametrize("restored", [False, True])
async def test_a_dead_servers_log_is_set_aside_with_its_database(
    server_process, tmp_path, restored
):
    folder = server_process.data_dir
    run_server_command("backup", tmp_path / "empty", "--data-dir", folder)
    await (await with_a_truco_pending(server_process)).drop()
    server_process.kill()
    log = (folder / "truco.sqlite3-wal").read_bytes()
    (folder / "truco.sqlite3").rename(tmp_path / "talk")
    if restored:
        shutil.copyfile(tmp_path / "empty", folder / "truco.sqlite3")
    server_process.start()
    caro = await Client(server_process.port, "Caro").connect()
    assert (await caro.ok("tables"))["tables"] == []
    assert (folder / "truco.sqlite3-wal.stray-1").read_bytes() == log
    await caro.drop()


@ONLY_POSIX
async def test_nothing_is_acknowledged_into_a_deleted_database(host):
    ana, _ = await host.playing(TWO)
    shutil.rmtree(host.data_dir)
    assert (await ana.act("truco"))["code"] == "storage"


@ONLY_POSIX
@pytest.mark.parametrize("victim", [".", "truco.sqlite3", "truco.sqlite3-wal", "server.json"])
async def test_what_is_deleted_under_a_running_server_is_put_back(server_process, victim):
    beto, folder = await with_a_truco_pending(server_process), server_process.data_dir
    if victim == ".":
        shutil.rmtree(folder.rename(folder.with_name("trash")))
    else:
        (folder / victim).unlink()
    await beto.closed()
    server_process.await_ready()
    await (await beto.connect()).play("quiero")
    assert run_server_command("status", "--data-dir", folder).returncode == 0
    server_process.kill()
    server_process.start()
    assert (await beto.connect()).view["hands"][0]["worth"] == 2
    await beto.drop()


@ONLY_POSIX
async def test_a_database_swapped_in_under_a_running_server_is_not_overwritten(
    server_process, tmp_path
):
    folder = server_process.data_dir
    run_server_command("backup", tmp_path / "empty", "--data-dir", folder)
    beto = await with_a_truco_pending(server_process)
    (tmp_path / "empty").replace(folder / "truco.sqlite3")
    await beto.closed()
    server_process.await_ready()
    assert "table" not in (await beto.connect()).greeting
    await beto.drop()
    await assert_it_goes_on_from(folder / "truco.sqlite3.rescued-1", beto, tmp_path / "copy")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
@pytest.mark.parametrize("died", [False, True])
async def test_a_read_only_folder_can_be_read(server_process, tmp_path, died):
    beto, folder = await with_a_truco_pending(server_process), server_process.data_dir
    await beto.ok("concede")
    await beto.drop()
    if died:
        server_process.kill()
        (folder / "truco.sqlite3-shm").unlink()
    else:
        run_server_command("stop", "--data-dir", folder)
    for each in (*folder.iterdir(), folder):
        each.chmod(0o500)
    bound_by_modes = [] if os.geteuid() else ["setpriv", "--bounding-set=-dac_override"]
    for command, words in [
        (["history"], "Ana beat Beto"),
        (["export"], "1 concede"),
        (["backup", tmp_path / "copy"], "Wrote"),
    ]:
        line = [*bound_by_modes, *SERVER, *command, "--data-dir", folder]
        assert words in subprocess.check_output(line, text=True)
    folder.chmod(0o700)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\nas\share\a b.db", "file:////nas/share/a%20b.db"), (r"C:\a.db", "file:///C:/a.db")],
)
def test_a_network_drives_uri_names_no_computer(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri
