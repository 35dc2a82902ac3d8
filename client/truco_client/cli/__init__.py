"""`truco`. Each command imports only what it needs, so that the first screen comes quickly."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any

from truco_client.cli.arguments import parse
from truco_client.network.addresses import code_in, parse_address, table_in, tournament_in
from truco_client.network.preferences import Preferences
from truco_client.network.problems import Problem
from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.launch import Launch
from truco_client.words.texts import Texts
from truco_protocol.settings import NEED_DEALT_CARDS, SETTINGS, TableSettings
from truco_texts.command_line import language_given
from truco_texts.phrasebook import system_language

INTERRUPTED = 130

_PLAIN_QUOTES = str.maketrans("«»“”", '""""')


def main(argv: Sequence[str] | None = None) -> int:
    _survive_any_encoding()
    argv = sys.argv[1:] if argv is None else argv
    texts = Texts(language_given(argv) or Preferences().lang or system_language())
    given = parse(argv, texts)
    try:
        return _run(given, texts)
    except Problem as problem:
        print(texts.problem(problem), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `truco tables | head -1`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def launch_of(given: dict[str, Any]) -> Launch:
    address = parse_address(given["address"]) if "address" in given else None
    fields = {name: value for name, value in given.items() if name not in SETTINGS}
    chosen = {name: given[name] for name in SETTINGS if name in given}
    if chosen and given.get("command") == "tournament":
        chosen.setdefault("players", PLAYERS_AT_A_NEW_TABLE)
    settings = TableSettings(**chosen) if chosen else None
    if chosen.get("real_cards") and any(chosen.get(name) for name in NEED_DEALT_CARDS):
        raise Problem("error.real_cards")
    fields |= {"command": given.get("command") or "home", "address": address, "settings": settings}
    if address and given.keys() & {"port", "pace", "ssh_port", "no_ssh"}:
        raise Problem("cli.not_your_server")
    if address and (table := table_in(given["address"]) or tournament_in(given["address"])):
        fields.setdefault("table", table)
        fields.setdefault("code", code_in(given["address"]))
    return Launch(**fields)


def _run(given: dict[str, Any], texts: Texts) -> int:
    if given.get("command") == "tables":
        return _tables(texts, as_json="json" in given)
    if given.get("command") == "stop":
        return _stop(texts)
    launch = launch_of(given)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise Problem("cli.no_terminal")
    from truco_client.app.application import run

    return run(launch)


def _tables(texts: Texts, as_json: bool) -> int:
    import asyncio

    from truco_client.cli.listing import as_columns, as_json_list
    from truco_client.network.discovery import Finder

    try:
        servers = asyncio.run(Finder().search())
    except Problem as problem:
        servers = []
        print(texts.problem(problem), file=sys.stderr)
    if as_json:
        print(as_json_list(servers), flush=True)
    elif servers:
        print(as_columns(servers, texts), flush=True)
    return 0


def _stop(texts: Texts) -> int:
    import asyncio

    from truco_client.network.hosting import Hosting

    print(texts("cli.stopped" if asyncio.run(Hosting().stop()) else "cli.not_running"), flush=True)
    return 0


def _survive_any_encoding() -> None:
    codecs.register_error("unaccented", _unaccented)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="unaccented")


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = error.object[error.start : error.end].translate(_PLAIN_QUOTES)
    bases = "".join(unicodedata.normalize("NFKD", letter)[0] for letter in letters)
    return bases.encode("ascii", "replace").decode(), error.end
