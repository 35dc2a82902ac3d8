"""`truco-server` in Spanish and in English."""

import asyncio
import json
import logging
import re
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

import truco_server
from tests.support.client import Client
from tests.support.process import LOOPBACK, SERVER, run_server_command
from truco_server.cli import main
from truco_server.cli.serve import TranslatingFormatter
from truco_texts.lazy_text import LazyText
from truco_texts.phrasebook import Phrasebook, catalogue

COMMANDS = [
    "people",
    "organiser",
    "check",
    "status",
    "stop",
    "backup",
    "allow",
    "history",
    "export",
    "arena",
]
SPANISH, ENGLISH = "No hay ningún servidor andando.\n", "No server is running.\n"
SOURCE = "".join(
    path.read_text("utf-8") for path in Path(truco_server.__file__).parent.rglob("*.py")
)


@pytest.fixture(autouse=True)
def plain_output(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def spanish(capsys):
    """Runs a command, and returns all that it printed."""

    def run(*arguments, status=0):
        try:
            assert main(["--lang", "es", *map(str, arguments)]) == status
        except SystemExit as stop:
            assert stop.code == status
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("locale", "line", "says"),
    [
        ("es_AR.UTF-8", "status", SPANISH),
        ("en_US.UTF-8", "status", ENGLISH),
        ("pt_BR.UTF-8", "status", ENGLISH),
        ("C", "status", ENGLISH),
        ("POSIX", "status", ENGLISH),
        ("C", "--lang es status", SPANISH),
        ("C", "status --lang=es", SPANISH),
        ("C", "status --la es", SPANISH),
        ("es_AR.UTF-8", "status --lang en", ENGLISH),
    ],
)
def test_the_flag_or_else_the_locale_picks_the_language(
    locale, line, says, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("LC_ALL", locale)
    assert main([*line.split(), "--data-dir", str(tmp_path)]) == 1
    assert capsys.readouterr().err == says


def test_with_no_locale_it_speaks_english(tmp_path, monkeypatch):
    for variable in ("LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    assert run_server_command("status", "--data-dir", tmp_path).stderr == ENGLISH


def test_check_speaks_spanish_in_the_c_locale(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "C")
    assert main(["check", str(tmp_path / "missing")]) == 1
    assert "no se puede leer" in capsys.readouterr().err
    assert main(["--lang", "en", "check", str(tmp_path / "missing")]) == 1
    assert "can't read" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_no_help_has_english_left_in_it(command, spanish):
    told = spanish(*command.split(), "--help")
    assert told.startswith("uso: truco-server") and "--lang" in told
    assert not re.findall(r"\b(?:the|default|options|arguments|show|or|to|FILE|DIR)\b", told)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--port 70000", "argumento --port: tiene que ser de 0 a 65535"),
        ("--port many", "argumento --port: 'many' no vale"),
        ("--p 1", "opción ambigua"),
        ("backup", "faltan estos argumentos: ARCHIVO"),
        ("arena --matches 3", "tiene que ser par"),
        ("arena --players", "le falta al menos un valor"),
        ("arena --players 5", "--players: tiene que ser 2"),
        ("status --mesa", "no se entiende: --mesa"),
    ],
)
def test_a_bad_command_line_is_explained(line, says, spanish):
    assert says in spanish(*line.split(), status=2)


def test_a_failure_keeps_its_exit_status(tmp_path):
    serve = "--lang", "es", *LOOPBACK, "--data-dir", tmp_path, "--port"
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        busy = run_server_command(*serve, other_program.getsockname()[1])
    assert (busy.returncode, "ya está en uso" in busy.stderr) == (3, True)
    (tmp_path / "truco.sqlite3").write_bytes(b"not a database" * 100)
    damaged = run_server_command(*serve, 0)
    assert damaged.returncode == 5
    assert "está dañada ('no es un archivo de SQLite')" in damaged.stderr


def test_a_server_ends_its_ready_line_with_the_port_and_logs_in_its_language(tmp_path, spanish):
    (tmp_path / "truco.sqlite3-wal").write_bytes(b"of another database")
    folder = "--data-dir", str(tmp_path)
    command = [*SERVER, "--lang", "es", *LOOPBACK, "--port", "0", *folder]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            *words, port = server.stdout.readline().split()
            assert words[-1] == "puerto"
            assert json.loads(spanish("status", "--json", *folder))["port"] == int(port)
            assert f"andando en el puerto {port}" in spanish("status", *folder)
            assert "se apagó" in spanish("stop", *folder)
        finally:
            server.kill()
        assert "WARNING truco.sqlite3-wal era de otra base de datos" in server.stderr.read()


def test_the_log_keeps_other_lines_as_they_are():
    record = logging.makeLogRecord({"msg": "A %s command failed", "args": ("act",)})
    assert TranslatingFormatter(Phrasebook("es")).format(record).endswith(" A act command failed")


def test_a_cause_is_translated_as_far_as_it_is_known():
    text = LazyText("server_log.cannot_save", cause="its database is damaged (code 11)")
    assert str(text).startswith("Can't save: its database is damaged (code 11).")
    assert "la base de datos está dañada (code 11)" in text.told(Phrasebook("es"))


async def test_a_finished_match_is_listed_exported_and_backed_up(host, spanish, tmp_path):
    _, beto = await host.playing(players=2)
    await beto.ok("concede")
    folder, record, backup = ("--data-dir", host.data_dir), tmp_path / "record", tmp_path / "backup"
    listed = spanish("history", *folder)
    assert listed.startswith("Ganados  Jugados  Ranking  Vs. bots  Jugador\n      1        1  ")
    assert "ganó Ana contra Beto, 0-0 (abandono)" in listed
    assert spanish("export", *folder).startswith("# Partido 1, ")
    spanish("export", "-o", record, *folder)
    assert json.loads(spanish("check", "--json", record))["winner"] == 0
    assert "no existe o no terminó" in spanish("export", 2, *folder, status=1)
    assert "La copia quedó en" in spanish("backup", backup, *folder)
    assert spanish("backup", backup, *folder, status=1).endswith(": ya existe.\n")


async def test_a_claim_is_listed_and_allowed(server_process, spanish):
    def allow(*name):
        return asyncio.to_thread(spanish, "allow", *name, "--data-dir", server_process.data_dir)

    assert await allow() == "Nadie está pidiendo un lugar.\n"
    ana = await Client(server_process.port).connect()
    table = (await ana.ok("create", players=2))["table"]
    await ana.drop()
    phone = await Client(server_process.port).connect()
    await phone.ok("claim", table=table, seat=0)
    assert f"Mesa {table}: Ana pide el lugar de Ana." in await allow()
    assert await allow("Ana") == f"Ana ya tiene el lugar en la mesa {table}.\n"
    await phone.drop()


def test_the_arenas_headings_stand_over_their_columns(spanish):
    line = "arena easy random --players 2 --flor --matches 2 --target 10"
    results, row, _, times, moves, rules = spanish(*line.split()).splitlines()
    assert results.split()[:4] == ["Jugador", "Rival", "Mesa", "Flor"] and " sí " in row
    assert (len(results), len(times)) == (len(row), len(moves))
    assert rules == "Reglas de la casa: a 10"
    assert "Ningún jugador se llama 'nadie'" in spanish("arena", "nadie", status=1)


def test_the_server_names_every_text_of_its_own_and_no_missing_one():
    named = set(re.findall(r"""["']((?:server_[a-z]+|metavar|arena)\.\w+)["']""", SOURCE))
    named |= {f"server_flag.{command}" for command in COMMANDS}
    named |= {f"server_flag.people_{each}" for each in ("merge", "split", "correct", "forget")}
    named |= {f"server_flag.results{e}" for e in ("", "_export", "_import", "_remove", "_vouch")}
    assert named == {
        key for key in catalogue() if key.startswith(("server_", "metavar.", "arena."))
    }


def test_the_page_is_not_sent_the_servers_texts(server_process):
    def fetch(path):
        with closing(HTTPConnection("127.0.0.1", server_process.port)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read().decode()

    script = fetch("/" + re.search(r"\w+\.js\b", fetch("/"))[0])
    assert "lobby.start" in script and "server_error." not in script
