"""`truco`. Each command imports only what it needs, so that the first screen comes quickly."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any

from truco_client.addresses import parse_address
from truco_client.arguments import build_parser
from truco_client.launch import Launch
from truco_client.problems import Problem
from truco_client.settings import Settings
from truco_client.texts import Texts, system_language

INTERRUPTED = 130

_PLAIN_QUOTES = str.maketrans("«»“”", '""""')


def main(argv: Sequence[str] | None = None) -> int:
    _survive_any_encoding()
    given = vars(build_parser().parse_args(argv))
    try:
        return _run(given)
    except Problem as problem:
        print(_texts(given)(problem.key, **problem.values), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `truco tables | head -1`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def launch_of(given: dict[str, Any]) -> Launch:
    address = parse_address(given["address"]) if "address" in given else None
    fields: dict[str, Any] = given | {"command": given.get("command") or "home", "address": address}
    return Launch(**fields)


def _run(given: dict[str, Any]) -> int:
    if given.get("command") == "tables":
        return _tables(_texts(given), as_json="json" in given)
    if given.get("command") == "stop":
        return _stop(_texts(given))
    launch = launch_of(given)
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise Problem("cli.no_terminal")
    from truco_client.tui.app import run

    return run(launch)


def _tables(texts: Texts, as_json: bool) -> int:
    import asyncio

    from truco_client.discovery import Finder
    from truco_client.listing import as_columns, as_json_list

    try:
        servers = asyncio.run(Finder().search())
    except Problem as problem:
        servers = []
        print(texts(problem.key, **problem.values), file=sys.stderr)
    if as_json:
        print(as_json_list(servers), flush=True)
    elif servers:
        print(as_columns(servers, texts), flush=True)
    return 0


def _stop(texts: Texts) -> int:
    import asyncio

    from truco_client.hosting import Hosting

    print(texts("cli.stopped" if asyncio.run(Hosting().stop()) else "cli.not_running"), flush=True)
    return 0


def _texts(given: dict[str, Any]) -> Texts:
    return Texts(given.get("lang") or Settings().lang or system_language())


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
