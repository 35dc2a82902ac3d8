"""The ssh port, and the real process behind it."""

import asyncio
import json
import socket
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from tests.support.client import eventually
from tests.support.process import ServerProcess
from tests.support.ssh import SshClient, needs_ssh, new_key
from truco_server.net import ssh_service
from truco_server.net.network_access import CHECK_SECONDS, LINGER_SECONDS


async def ssh_of(host):
    return (await host.player("Zoe")).greeting.get("ssh")


async def greeting_at(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        return await reader.readline()
    finally:
        writer.close()


async def test_it_opens_and_closes_with_the_network(new_host):
    host = await new_host(until_invited=True, ssh_port=0)
    (ana,) = await host.seated(2, people=1)
    assert await ssh_of(host) is None
    assert not (host.data_dir / "ssh").exists()
    port = (await ana.ok("invite"))["ssh"]["port"]
    assert await greeting_at(port) == b"SSH-2.0-truco\r\n"
    await ana.ok("leave")
    for _ in range(0, 2 * LINGER_SECONDS, CHECK_SECONDS):
        host.clock.advance(CHECK_SECONDS)
        await ana.sync()
    await eventually(lambda: host.ssh.access is None)
    await ana.ok("create", players=2)
    assert (await ana.ok("invite"))["ssh"]["port"] == port


async def test_with_no_ssh_there_is_no_port(host):
    assert await ssh_of(host) is None


async def test_a_busy_port_gives_way_to_another_which_the_invitation_shows(new_host):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        busy = other_program.getsockname()[1]
        host = await new_host(ssh_port=busy)
    port = (await ssh_of(host))["port"]
    assert port != busy
    fingerprint = await eventually(lambda: host.ssh.access.fingerprint)
    asking = Request(f"http://127.0.0.1:{host.port}/invitation", headers={"Host": "10.0.0.5"})
    told = await asyncio.to_thread(lambda: json.load(urlopen(asking)))
    assert told["ssh"] == {
        "command": f"ssh -p {port} 10.0.0.5",
        "forget": f'ssh-keygen -R "[10.0.0.5]:{port}"',
        "fingerprint": fingerprint,
    }


async def test_a_process_that_cannot_start_leaves_no_caller_waiting(new_host, monkeypatch, caplog):
    monkeypatch.setattr(ssh_service, "COMMAND", [sys.executable, "-c", "raise SystemExit(7)"])
    host = await new_host(ssh_port=0)
    assert await greeting_at(host.ssh.access.port) == b""
    assert "status 7" in caplog.text


@needs_ssh
async def test_its_crash_costs_no_match_and_its_key_outlasts_a_restart(new_host, tmp_path):
    host, key = await new_host(ssh_port=0, pace=0), new_key(tmp_path / "key")
    (ana,) = await host.seated(2, people=1)
    fingerprint = await eventually(lambda: host.ssh.access.fingerprint)
    await eventually(lambda: host.ssh._supervisor._process.poll() == 0)  # None runs for nobody.
    beto = await SshClient(host.ssh.access.port, "Beto", key).start()
    await beto.answer("Beto")
    await beto.sees("vos")
    await ana.ok("start")
    host.ssh._supervisor._process.kill()
    await beto.ended()
    await ana.until(lambda: not ana.table["seats"][1]["connected"])
    beto = await SshClient(host.ssh.access.port, "Beto", key).start()
    await beto.sees("Tanto:")

    await host.restart()
    await beto.sees("El servidor se apagó")
    beto = await SshClient(host.ssh.access.port, "Beto", key, flags=["-oLogLevel=DEBUG1"]).start()
    await beto.sees("Tanto:")
    assert f"ssh-ed25519 {fingerprint}".encode() in beto.output
    await beto.kill()


@needs_ssh
async def test_a_killed_server_takes_it_along_and_the_hosts_terminal_counts_for_nothing(
    tmp_path, monkeypatch
):
    for name, value in {"NO_COLOR": "1", "TERM": "dumb", "LC_ALL": "en_US.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    server = ServerProcess(tmp_path / "data", has_ssh=True)
    server.start(stderr=subprocess.PIPE)
    port = int(server.process.stderr.readline().split()[-1].rstrip("."))
    guest = await SshClient(port).start()
    await guest.sees("¿Cómo te llamás?")
    assert b"38;5;" in guest.output
    server.kill()
    await guest.sees("El servidor se apagó")
    await guest.ended()
    with pytest.raises(ConnectionRefusedError):
        await greeting_at(port)
    with server.process.stderr as log:
        assert log.read() == ""
