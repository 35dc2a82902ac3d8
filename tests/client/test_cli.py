import asyncio
import io
import json
import re
import sys

import pytest

from truco_client import cli
from truco_client.cli.arguments import parse
from truco_client.network import discovery
from truco_client.network.addresses import LOOPBACK, Address
from truco_client.network.discovery import Finder
from truco_client.network.preferences import Preferences
from truco_client.session.launch import Launch
from truco_client.words.texts import Texts
from truco_protocol.settings import TableSettings
from truco_texts.phrasebook import catalogue


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    monkeypatch.setattr(cli, "Preferences", lambda: Preferences(tmp_path))


@pytest.fixture
def tables(monkeypatch, capsys):
    """Runs `truco tables` on a network that has only these hosts."""

    async def run(hosts, *flags):
        addresses = [Address(LOOPBACK, host.port) for host in hosts]
        monkeypatch.setattr(discovery, "Finder", lambda: Finder.without_mdns(*addresses))
        assert await asyncio.to_thread(cli.main, ["tables", *flags]) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "launch"),
    [
        ("", Launch()),
        ("--name Ñato --no-bell", Launch(name="Ñato", bell=False)),
        ("--lang en host --name Ana", Launch("host", name="Ana", lang="en")),
        (
            "host --players 6 --target 15 --flor",
            Launch("host", settings=TableSettings(players=6, target=15, flor=True)),
        ),
        (
            "host --no-pica-pica --pin 0042 --port 4000 --pace 0",
            Launch("host", settings=TableSettings(pica_pica=False), pin="0042", port=4000, pace=0),
        ),
        ("host pi.local", Launch("host", address=Address("pi.local"))),
        ("join http://pi/?table=BCDF", Launch("join", address=Address("pi"), table="BCDF")),
        ("join", Launch("join")),
        (
            "join laptop.local:4000 --table mate --watch",
            Launch("join", address=Address("laptop.local", 4000), table="mate", watch=True),
        ),
    ],
)
def test_the_command_line_becomes_a_launch(line, launch):
    assert cli.launch_of(parse(line.split(), Texts("en"))) == launch


@pytest.mark.parametrize(
    "line",
    ["host --players 5", "host --pin 12", "host --port 70000", "host --pace nan", "--name \x1b[2J"],
)
def test_a_bad_flag_is_named(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main([*line.split(), "--lang", "en"])
    assert f"argument {line.split()[-2]}:" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--help", "mostrar esta ayuda y salir"),
        ("host --help", "jugadores; por defecto: 2"),
        ("host --help", "pica-pica; por defecto: sí"),
        ("host --players 5", "argumento --players: tiene que ser 2, 3, 4 o 6"),
        ("host --pin 1", "El PIN lleva de 4 a 8 números"),
        ("jugar", "'jugar' no vale"),
        ("join --mesa", "no se entiende: --mesa"),
    ],
)
def test_the_help_and_the_errors_follow_the_language(line, says, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit):
        cli.main(["--lang", "es", *line.split()])
    told = "".join(capsys.readouterr())
    assert told.startswith("uso: ") and says in told


def test_playing_without_a_terminal_gets_one_sentence(capsys):
    assert cli.main(["host", "--lang", "en"]) == 1
    assert capsys.readouterr().err == catalogue()["cli.no_terminal"]["en"] + "\n"


def test_a_terminal_without_utf8_still_gets_its_sentence(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert cli.main(["join", "192.168.5", "--lang", "es"]) == 1
    assert sys.stderr.buffer.getvalue().startswith(b'"192.168.5" no es una direccion.')


def test_ctrl_c_ends_it_quietly(monkeypatch, capsys):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr(discovery, "Finder", interrupted)
    assert cli.main(["tables"]) == 130
    assert capsys.readouterr() == ("", "")


async def test_tables_are_listed_for_people_and_for_scripts(host, tables):
    ana, _ = await host.seated(6, people=2, flor=True, pin="1234")
    table = ana.table["table"]
    _, row = (await tables([host], "--lang", "en")).out.splitlines()
    game = "3v3 to 30, flor, pica-pica, PIN"
    assert re.split("  +", row) == [table, "Ana", game, "4/6", "waiting", f"{LOOPBACK}:{host.port}"]
    [listed] = json.loads((await tables([host], "--json")).out)
    assert (listed["host"], listed["port"], listed["table"]) == (LOOPBACK, host.port, table)


async def test_with_no_server_scripts_get_an_empty_list_and_people_the_likely_causes(tables):
    out, err = await tables([], "--json", "--lang", "en")
    assert json.loads(out) == []
    assert "firewall" in err
