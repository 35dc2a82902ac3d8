import asyncio
import json
import os
import socket
import sys

import pytest

from tests.support.process import LOOPBACK, run_server_command
from truco_client.network.hosting import Hosted, Hosting
from truco_client.network.probe import probe
from truco_client.network.problems import Problem


@pytest.fixture
async def hosting(tmp_path):
    hosting = Hosting(tmp_path / "state", tmp_path / "data", LOOPBACK)
    yield hosting
    if (tmp_path / "data" / "server.json").exists():
        await hosting.stop()


async def test_a_server_is_started_found_again_and_stopped(hosting, tmp_path):
    hosted = await hosting.ensure(port=0, pace=0)
    assert hosted.started
    assert (await probe(hosted.address)).info.tables == []
    assert hosting.last_address() == [hosted.address]
    if sys.platform != "win32":
        status = run_server_command("status", "--json", "--data-dir", tmp_path / "data")
        assert os.getsid(json.loads(status.stdout)["pid"]) != os.getsid(0)

    assert await hosting.ensure() == Hosted(hosted.address, started=False)
    with pytest.raises(Problem, match="other_port"):
        await hosting.ensure(port=hosted.address.port - 1)
    with pytest.raises(Problem, match="other_ssh"):
        await hosting.ensure(ssh_port=0)
    assert not (await hosting.ensure(no_ssh=True)).started

    assert await hosting.stop()
    assert not await hosting.stop()


async def test_no_ssh_is_refused_while_a_server_that_has_it_is_running(tmp_path):
    hosting = Hosting(tmp_path / "state", tmp_path / "data", LOOPBACK[:-1])
    await hosting.ensure(port=0, ssh_port=0)
    try:
        with pytest.raises(Problem, match="other_ssh"):
            await hosting.ensure(no_ssh=True)
    finally:
        await hosting.stop()


async def test_two_terminals_that_host_at_once_share_one_server(hosting):
    first, second = await asyncio.gather(hosting.ensure(port=0), hosting.ensure(port=0))
    assert first.address == second.address
    assert first.started != second.started


async def test_a_busy_port_is_named(hosting):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        with pytest.raises(Problem, match="port_busy") as raised:
            await hosting.ensure(port)
    assert raised.value.values["port"] == port


async def test_damaged_data_points_to_a_log_that_names_the_file(hosting, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "truco.sqlite3").write_bytes(b"not a database" * 100)
    with pytest.raises(Problem, match="bad_data"):
        await hosting.ensure(port=0)
    assert "truco.sqlite3" in hosting.log.read_text(encoding="utf-8").splitlines()[-1]


async def test_a_server_that_speaks_spanish_is_found_ready(hosting):
    hosting.lang = "es"
    assert (await hosting.ensure(port=0)).address == await hosting.running()


async def test_a_folder_that_cannot_be_written_is_named(hosting, tmp_path):
    (tmp_path / "state").touch()
    with pytest.raises(Problem, match="cannot_start"):
        await hosting.ensure(port=0)
