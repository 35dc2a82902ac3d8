"""The `truco-server` command line. Each command imports what it needs, so all start quickly."""

import argparse
import io
import math
import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from truco_protocol import DEFAULT_PORT
from truco_server.cli import arena
from truco_server.runtime.failure import Failure
from truco_server.runtime.limits import Limits


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except Failure as error:
        print(error, file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="truco-server", description="Serves truco tables on the local network."
    )
    parser.set_defaults(run=_serve, data_dir=None)
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {version('truco')}")
    add("--host", default="0.0.0.0", metavar="ADDRESS", help="default: every IPv4 interface")
    add("--port", type=_number(int, 65535), default=DEFAULT_PORT, help="default: %(default)s")
    _add_data_dir(parser)
    add(
        "--pace",
        type=_number(float, 100),
        default=1.0,
        metavar="FACTOR",
        help="scales the pauses between hands and a bot's thinking; 0 removes them",
    )
    add(
        "--rate-limit",
        type=_number(int, math.inf),
        default=Limits.messages_per_second,
        metavar="N",
        help="messages a second per connection (default: %(default)s); 0 lifts it",
    )
    add("--no-discovery", action="store_true", help="don't announce this server by mDNS")
    add(
        "--until-invited",
        action="store_true",
        help="stay on this computer, unannounced, except while a table has guests or invites them",
    )

    commands = parser.add_subparsers(title="commands (without one, it serves)", metavar="COMMAND")

    def command(name: str, summary: str, run: Callable[..., int]) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run, command=name)
        return subparser

    check = command("check", "referee match records", _check)
    check.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    check.add_argument("--lang", choices=("es", "en"), help="default: the system's language")
    check.add_argument("files", nargs="+", metavar="FILE")
    status = command("status", "say whether a server is running", _manage)
    status.add_argument("--json", action="store_true", help="print its port and pid as JSON")
    stop = command("stop", "stop the running server; its tables are kept", _manage)
    backup = command("backup", "write the whole database to one new file", _manage)
    backup.add_argument("file", type=Path, metavar="FILE")
    allow = command("allow", "give a seat to someone who asks for it, or list those who do", _allow)
    allow.add_argument("name", nargs="?", metavar="NAME")
    allow.add_argument("--table", metavar="ABCD", help="if that name asks at several")
    history = command("history", "list finished matches and the standings", _read_history)
    export = command("export", "write a finished match as a record", _read_history)
    export.add_argument(
        "match", nargs="?", type=_number(int, 2**53), metavar="MATCH", help="default: the latest"
    )
    export.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: print it")
    for subparser in (status, stop, backup, allow, history, export):
        _add_data_dir(subparser)
    arena.add_arguments(command("arena", "measure the bots against each other", arena.run))
    return parser


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=argparse.SUPPRESS,  # So that it counts on either side of a command.
        metavar="DIR",
        help="where tables and history are kept (default: your user data folder)",
    )


def _number(kind: Callable[[str], float], most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be from 0 to {most}")
        return value

    return number


def _serve(args: argparse.Namespace) -> int:
    from truco_server.cli import serve
    from truco_server.net.server import Options

    limits = Limits(messages_per_second=args.rate_limit)
    serve.run(
        Options(
            args.host,
            args.port,
            args.data_dir,
            args.pace,
            discovery=not args.no_discovery,
            until_invited=args.until_invited,
            stay_awake=True,
            limits=limits,
        )
    )
    return 0


def _check(args: argparse.Namespace) -> int:
    from truco_server.cli.check import check

    return check(args.files, args.json, args.lang)


def _manage(args: argparse.Namespace) -> int:
    from truco_server.cli import control

    if args.command == "stop":
        return control.stop(args.data_dir)
    if args.command == "backup":
        return control.backup(args.data_dir, args.file)
    return control.status(args.data_dir, args.json)


def _allow(args: argparse.Namespace) -> int:
    from truco_server.cli.allow import allow

    return allow(args.data_dir, args.name, args.table)


def _read_history(args: argparse.Namespace) -> int:
    from truco_server.cli import history

    if args.command == "history":
        return history.print_history(args.data_dir)
    return history.export_match(args.data_dir, args.match, args.output)
