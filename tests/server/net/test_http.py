import asyncio
import gzip
import json
import re
from http.client import HTTPConnection

import pytest
from ifaddr import IP, Adapter

from tests.support.client import PATIENCE
from truco_server.net import page
from truco_server.net.invitation import Origin, host_for_friends
from truco_server.runtime.limits import Limits

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "A" * 22 + "==",
    "Sec-WebSocket-Version": "13",
}


async def fetch(host, path, method="GET", **headers):
    def request():
        connection = HTTPConnection("127.0.0.1", host.port, timeout=30)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    return await asyncio.to_thread(request)


async def test_health_and_the_table_list_need_no_hello(host):
    (ana,) = await host.seated(2, people=1)
    assert (await fetch(host, "/health"))[0] == 200
    listed = json.loads((await fetch(host, "/tables"))[2])
    assert listed == {
        "server": ana.greeting["server"],
        "protocol": 1,
        "tables": [ana.table],
        "tournaments": [],
        "edition": 1,
        "host": "Ana",
    }


async def test_the_page_comes_with_a_strict_policy(host):
    status, headers, body = await fetch(host, "/?table=BCDF")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert body.lower().startswith(b"<!doctype html>")
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy


async def test_the_pages_files_are_kept_for_good_and_renamed_by_any_change(host, monkeypatch):
    async def files():
        _, headers, body = await fetch(host, "/")
        assert headers["Cache-Control"] == "no-cache"
        named = re.findall(r'(?:src|href)="(\w+\.(?:js|css))"', body.decode())
        assert set(re.findall("</(.+?)>", headers["Link"])) == set(named)
        return named

    styles, script = await files()
    _, headers, body = await fetch(host, f"/{script}", **{"Accept-Encoding": "gzip"})
    assert "immutable" in headers["Cache-Control"]
    assert gzip.decompress(body) == (await fetch(host, f"/{script}"))[2]
    read = page._read
    monkeypatch.setattr(page, "_read", lambda path: read(path) + ";" * path.endswith("gate.js"))
    await host.restart()
    assert (await files())[0] == styles and (await files())[1] != script


async def test_opened_by_a_routers_name_it_gives_the_numeric_address(host):
    name = f"laptop.fritz.box:{host.port}"
    _, _, body = await fetch(host, "/?table=bcdf", Host=name)
    assert f'href="http://127.0.0.1:{host.port}/?table=BCDF"' in body.decode()
    assert b"/?tournament=TBCDF" in (await fetch(host, "/?tournament=tbcdf", Host=name))[2]
    assert b"<script" not in body + (await fetch(host, "/?table=<script>", Host=name))[2]
    assert (await fetch(host, "/tables", Host=name))[0] == 200
    assert (await fetch(host, "/ws", Host=name, **HANDSHAKE))[0] == 101  # A terminal.


@pytest.mark.parametrize(
    ("asked", "peer", "reached", "listening", "given"),
    [
        ("localhost", "127.0.0.1", "127.0.0.1", "0.0.0.0", "192.168.0.5"),
        ("127.0.0.1", "127.0.0.1", "127.0.0.1", "127.0.0.1", None),
        ("localhost", "::1", "::1", "::", None),
        ("laptop.local", "192.168.0.8", "192.168.0.5", "0.0.0.0", "192.168.0.5"),
        # In a container: by the host's address, from the host itself, and by its name.
        ("192.168.0.9", "192.168.0.8", "172.17.0.2", "0.0.0.0", "192.168.0.9"),
        ("localhost", "172.17.0.1", "172.17.0.2", "0.0.0.0", None),
        ("laptop.local", "172.17.0.1", "172.17.0.2", "0.0.0.0", "laptop.local"),
        ("laptop.local", "192.168.0.8", "172.17.0.2", "0.0.0.0", "laptop.local"),
    ],
)
def test_the_address_for_friends(monkeypatch, asked, peer, reached, listening, given):
    own = [IP("127.0.0.1", 8, "lo"), IP("192.168.0.5", 24, "wlan0"), IP("172.17.0.2", 16, "eth0")]
    adapters = [Adapter(ip.nice_name, ip.nice_name, [ip]) for ip in own]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("truco_lan._outward_ip", lambda: None)
    assert host_for_friends(Origin(asked, 3340, peer, reached), [listening]) == given


async def test_a_download_outlasts_the_time_that_a_socket_gets_to_close(new_host, monkeypatch):
    monkeypatch.setattr("truco_server.net.listener.CLOSE_TIMEOUT", 0)
    monkeypatch.setattr(page, "_data", lambda: "/" * 20_000_000)  # More than any buffer holds.
    host = await new_host()
    script = re.search(r'src="([^"]+)"', (await fetch(host, "/"))[2].decode())[1]
    _, headers, body = await fetch(host, f"/{script}")
    assert len(body) == int(headers["Content-Length"]) > 20_000_000


async def test_head_has_no_body(host):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(b"HEAD /health HTTP/1.1\r\nHost: localhost\r\n\r\n")
    response = await reader.read()
    writer.close()
    assert response.startswith(b"HTTP/1.1 200") and response.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    "path", ["/__init__.py", "/../truco_server/cli.py", "/%2e%2e/x.js", "/ws/"]
)
async def test_only_the_pages_own_files_are_served(host, path):
    assert (await fetch(host, path))[0] == 404


@pytest.mark.parametrize(
    ("name", "origin", "status"),
    [
        ("192.168.0.5:3340", "http://192.168.0.5:3340", 101),
        ("Laptop.local:3340", "http://laptop.local:3340", 101),
        ("[::1]:3340", "http://[::1]:3340", 101),
        ("192.168.0.5:3340", "http://192.168.0.5:8080", 403),
        ("192.168.0.5:3340", "https://example.com", 403),
        ("192.168.0.5:3340", "null", 403),
        ("192.168.0.5:3340", "http://[", 403),
        ("example.com:3340", "http://example.com:3340", 403),  # DNS rebinding
    ],
)
async def test_only_our_own_page_may_open_the_socket(host, name, origin, status):
    assert (await fetch(host, "/ws", Host=name, Origin=origin, **HANDSHAKE))[0] == status


async def test_a_connection_that_never_asks_does_not_hold_up_a_stop(new_host):
    host = await new_host(limits=Limits(hello_seconds=3600))
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    await fetch(host, "/health")  # By now the idle one has been accepted too.
    await asyncio.wait_for(host.stop(), PATIENCE)
    assert await reader.read() == b""
    writer.close()
