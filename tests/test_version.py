"""The version is written in `pyproject.toml` alone, and both commands show it."""

import tomllib
from pathlib import Path

import pytest

import truco_client.cli
import truco_server.cli

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"


@pytest.mark.parametrize(
    ("command", "main"), [("truco", truco_client.cli.main), ("truco-server", truco_server.cli.main)]
)
def test_each_command_shows_the_projects_version(command, main, capsys):
    version = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]["version"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"{command} {version}\n", "a stale install? run: uv sync"
