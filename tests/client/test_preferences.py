import json
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from truco_client.network.addresses import Address
from truco_client.network.preferences import HeldSeat, Preferences
from truco_protocol.settings import TableSettings

FORMAT_1 = Path(__file__).with_name("settings-format-1.json")
HOME = Address("127.0.0.1")


def test_a_first_run_has_defaults_and_writes_nothing(tmp_path):
    settings = Preferences(tmp_path / "truco")
    assert (settings.name, settings.lang, settings.is_on("bell")) == (None, None, True)
    assert settings.problem is None
    assert list(tmp_path.iterdir()) == []


def test_format_1_is_still_read(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / "settings.json")
    settings = Preferences(tmp_path)
    assert (settings.name, settings.lang, settings.is_on("bell")) == ("Ñato", "en", False)
    assert settings.token("5f1c9a0e7b3d2468", "Ana") == "token-of-ana"
    seat = HeldSeat("5f1c9a0e7b3d2468", "Ñato", Address("192.168.0.5"), "MATE")
    assert settings.held_seats() == settings.held_seats("Ñato") == [seat]
    assert settings.held_seats("Ana") == []


def test_a_token_belongs_to_one_server_and_one_name(tmp_path):
    Preferences(tmp_path).remember_player("one", "Ana", "secret", HOME, None)
    settings = Preferences(tmp_path)
    assert settings.token("one", "Ana") == "secret"
    assert settings.token("two", "Ana") is None
    assert settings.token("one", "Beto") is None


def test_terminals_writing_at_once_keep_each_others_tokens(tmp_path):
    terminals = {f"player {number}": Preferences(tmp_path) for number in range(4)}

    def sit(name):
        terminals[name].remember_player("one", name, f"token of {name}", HOME, "MATE")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(sit, terminals))
    later = Preferences(tmp_path)
    assert all(later.token("one", name) == f"token of {name}" for name in terminals)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_user_can_read_them(tmp_path):
    settings = Preferences(tmp_path / "truco")
    settings.remember(name="Ana")
    assert stat.S_IMODE(settings.path.stat().st_mode) == 0o600
    assert stat.S_IMODE(settings.path.parent.stat().st_mode) == 0o700


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": 1, "name": "An',
        b"\xff\xfe\x00",
        b"[]",
        b"[" * 100_000,
        b'{"format": "1"}',
        b'{"format": 1, "name": "\\u001b[2J"}',
        b'{"format": 1, "players": [{"server": 3}]}',
    ],
    ids=lambda damage: repr(damage[:30]),
)
def test_a_damaged_file_is_reported_and_kept(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    (tmp_path / "settings.damaged-1").write_bytes(b"an earlier one")
    settings = Preferences(tmp_path)
    assert settings.problem.key == "network.settings_damaged"
    settings.remember(name="Ana")
    assert Path(settings.problem.values["path"]).read_bytes() == damage
    assert (tmp_path / "settings.damaged-1").read_bytes() == b"an earlier one"
    assert Preferences(tmp_path).name == "Ana"


def test_a_newer_file_is_left_alone(tmp_path):
    newer = b'{"format": 2, "name": {"first": "Ana"}}'
    (tmp_path / "settings.json").write_bytes(newer)
    settings = Preferences(tmp_path)
    settings.remember_player("one", "Ana", "secret", HOME, None)
    assert settings.problem.key == "network.settings_newer"
    assert settings.token("one", "Ana") == "secret"
    assert settings.path.read_bytes() == newer


def test_fields_that_a_later_release_added_survive(tmp_path):
    (tmp_path / "settings.json").write_bytes(b'{"format": 1, "deck": "gaucho"}')
    Preferences(tmp_path).remember(bell=False)
    assert json.loads((tmp_path / "settings.json").read_bytes())["deck"] == "gaucho"


def test_what_cannot_be_stored_lasts_the_run_and_is_stored_later(tmp_path):
    obstacle = tmp_path / "config"
    obstacle.touch()
    settings = Preferences(obstacle / "truco")
    settings.remember_player("one", "Ana", "secret", HOME, "MATE")
    assert settings.problem.key == "network.settings_unusable"
    assert settings.token("one", "Ana") == "secret"

    obstacle.unlink()
    Preferences(obstacle / "truco").remember(name="Beto")
    settings.remember(lang="es")
    later = Preferences(obstacle / "truco")
    assert (later.name, later.lang, later.token("one", "Ana")) == ("Beto", "es", "secret")


def test_nothing_slow_is_imported_before_the_first_screen():
    slow = {"asyncio", "filelock", "ifaddr", "pydantic", "textual", "websockets", "zeroconf"}
    code = "import sys, truco_client.cli, truco_client.network.preferences; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "truco_client.network.preferences" in imported
    assert slow.isdisjoint(imported)


def test_a_remembered_setting_that_is_not_allowed_is_passed_over(tmp_path):
    Preferences(tmp_path).remember(hosted={"target": 24, "flor": 1, "falta": "x", "muestra": True})
    assert Preferences(tmp_path).last_settings("hosted", TableSettings()) == TableSettings(
        target=24
    )
