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
from truco_protocol.ssh import DEFAULT_SSH_PORT
from truco_server.cli import arena
from truco_server.runtime.failure import Failure
from truco_server.runtime.limits import Limits
from truco_texts.command_line import language_given, translated_argparse
from truco_texts.phrasebook import LANGUAGES, Phrasebook, system_language


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    texts = _texts(language_given(argv))
    with translated_argparse(texts):
        args = _parser(texts).parse_args(argv)
    texts = _texts(args.lang)  # argparse also takes the flag abbreviated.
    try:
        status: int = args.run(args, texts)
    except Failure as error:
        print(error.text.told(texts), file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _texts(lang: str | None) -> Phrasebook:
    """Services, containers and scripts have no language in their locale, and get English."""
    return Phrasebook(lang or system_language(default="en"))


def _parser(texts: Phrasebook) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="truco-server", description=texts("server_flag.about"))
    parser.set_defaults(run=_serve, data_dir=None, lang=None)
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {version('truco')}",
        help=texts("flag.version"),
    )
    _add_lang(parser, texts)
    _add_serving_flags(parser, texts)
    commands = parser.add_subparsers(
        title=texts("server_flag.commands"), metavar=texts("flag.command")
    )

    def command(name: str, run: Callable[..., int]) -> argparse.ArgumentParser:
        summary = texts(f"server_flag.{name}")
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run, command=name)
        _add_lang(subparser, texts)
        return subparser

    file = texts("metavar.file")
    check = command("check", _check)
    check.add_argument("--json", action="store_true", help=texts("server_flag.check_json"))
    check.add_argument("files", nargs="+", metavar=file)
    status = command("status", _manage)
    status.add_argument("--json", action="store_true", help=texts("server_flag.status_json"))
    stop = command("stop", _manage)
    backup = command("backup", _manage)
    backup.add_argument("file", type=Path, metavar=file)
    allow = command("allow", _allow)
    allow.add_argument("name", nargs="?", metavar=texts("metavar.name"))
    allow.add_argument("--table", metavar="ABCD", help=texts("server_flag.allow_table"))
    organiser = command("organiser", _hand_controls)
    organiser.add_argument("name", nargs="?", metavar=texts("metavar.name"))
    organiser.add_argument(
        "--tournament", metavar="TABCD", help=texts("server_flag.which_tournament")
    )
    history = command("history", _read_history)
    export = command("export", _read_history)
    export.add_argument(
        "match",
        nargs="?",
        type=_number(int, 2**53, texts),
        metavar=texts("metavar.match"),
        help=texts("server_flag.export_match"),
    )
    export.add_argument(
        "-o", "--output", type=Path, metavar=file, help=texts("server_flag.export_output")
    )
    _add_people_commands(command("people", _people), texts)
    _add_results_commands(command("results", _results), texts)
    for subparser in (status, stop, backup, allow, organiser, history, export):
        _add_data_dir(subparser, texts)
    arena.add_arguments(command("arena", arena.run), texts)
    return parser


def _add_people_commands(people: argparse.ArgumentParser, texts: Phrasebook) -> None:
    people.add_argument("--json", action="store_true", help=texts("server_flag.people_json"))
    _add_data_dir(people, texts)
    mendings = people.add_subparsers(dest="mending", metavar=texts("flag.command"))
    for name in ("merge", "split", "correct", "forget"):
        summary = texts(f"server_flag.people_{name}")
        mending = mendings.add_parser(name, help=summary, description=summary)
        if name == "correct":
            mending.add_argument(
                "match", type=_number(int, 2**53, texts), metavar=texts("metavar.match")
            )
        mending.add_argument("name", metavar=texts("metavar.name"))
        if name in ("merge", "correct"):
            mending.add_argument("into", metavar=texts("metavar.into"))
        if name == "forget":
            mending.add_argument("--yes", action="store_true", help=texts("server_flag.people_yes"))
        _add_data_dir(mending, texts)
        _add_lang(mending, texts)


def _add_results_commands(results: argparse.ArgumentParser, texts: Phrasebook) -> None:
    results.add_argument("--json", action="store_true", help=texts("server_flag.people_json"))
    _add_data_dir(results, texts)
    steps = results.add_subparsers(dest="step", metavar=texts("flag.command"))
    for name in ("export", "import", "remove", "vouch"):
        summary = texts(f"server_flag.results_{name}")
        step = steps.add_parser(name, help=summary, description=summary)
        if name in ("export", "import"):
            step.add_argument("file", type=Path, metavar=texts("metavar.file"))
        else:
            step.add_argument("name", metavar=texts("metavar.name"))
        if name == "export":
            step.add_argument(
                "--public", action="store_true", help=texts("server_flag.results_public")
            )
            step.add_argument(
                "--name", metavar=texts("metavar.name"), help=texts("server_flag.results_name")
            )
        _add_data_dir(step, texts)
        _add_lang(step, texts)


def _add_serving_flags(parser: argparse.ArgumentParser, texts: Phrasebook) -> None:
    add = parser.add_argument
    add(
        "--host",
        default="0.0.0.0",
        metavar=texts("metavar.address"),
        help=texts("server_flag.host"),
    )
    add(
        "--port",
        type=_number(int, 65535, texts),
        default=DEFAULT_PORT,
        metavar=texts("metavar.port"),
        help=texts("server_flag.default", value=DEFAULT_PORT),
    )
    add(
        "--ssh-port",
        type=_number(int, 65535, texts),
        default=DEFAULT_SSH_PORT,
        metavar=texts("metavar.port"),
        help=texts("flag.ssh_port", port=DEFAULT_SSH_PORT),
    )
    add("--no-ssh", action="store_true", help=texts("flag.no_ssh"))
    _add_data_dir(parser, texts)
    add(
        "--pace",
        type=_number(float, 100, texts),
        default=1.0,
        metavar="FACTOR",
        help=texts("server_flag.pace"),
    )
    add(
        "--rate-limit",
        type=_number(int, math.inf, texts),
        default=Limits.messages_per_second,
        metavar="N",
        help=texts("server_flag.rate_limit", value=Limits.messages_per_second),
    )
    add("--no-discovery", action="store_true", help=texts("server_flag.no_discovery"))
    add("--until-invited", action="store_true", help=texts("server_flag.until_invited"))


def _add_lang(parser: argparse.ArgumentParser, texts: Phrasebook) -> None:
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=argparse.SUPPRESS,  # So that it counts on either side of a command.
        help=texts("server_flag.lang"),
    )


def _add_data_dir(parser: argparse.ArgumentParser, texts: Phrasebook) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=argparse.SUPPRESS,  # So that it counts on either side of a command.
        metavar=texts("metavar.dir"),
        help=texts("server_flag.data_dir"),
    )


def _number(kind: Callable[[str], float], most: float, texts: Phrasebook) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(texts("server_flag.out_of_range", least=0, most=most))
        return value

    return number


def _serve(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli import serve
    from truco_server.net.server import Options

    limits = Limits(messages_per_second=args.rate_limit)
    serve.run(
        Options(
            args.host,
            args.port,
            args.data_dir,
            args.pace,
            ssh_port=None if args.no_ssh else args.ssh_port,
            discovery=not args.no_discovery,
            until_invited=args.until_invited,
            stay_awake=True,
            limits=limits,
        ),
        texts,
    )
    return 0


def _check(args: argparse.Namespace, _: Phrasebook) -> int:
    """It speaks to players, so it picks its language as `truco` does."""
    from truco_server.cli.check import check

    return check(args.files, args.json, args.lang)


def _manage(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli import control

    if args.command == "stop":
        return control.stop(args.data_dir, texts)
    if args.command == "backup":
        return control.backup(args.data_dir, args.file, texts)
    return control.status(args.data_dir, args.json, texts)


def _allow(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli.allow import allow

    return allow(args.data_dir, args.name, args.table, texts)


def _hand_controls(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli.organiser import hand_controls

    return hand_controls(args.data_dir, args.name, args.tournament, texts)


def _people(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli import people

    if args.mending == "merge":
        return people.merge(args.data_dir, args.name, args.into, texts)
    if args.mending == "split":
        return people.split(args.data_dir, args.name, texts)
    if args.mending == "correct":
        return people.correct(args.data_dir, args.match, args.name, args.into, texts)
    if args.mending == "forget":
        return people.forget(args.data_dir, args.name, args.yes, texts)
    return people.print_people(args.data_dir, args.json, texts)


def _results(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli import results

    if args.step == "export":
        return results.export(args.data_dir, args.file, args.name, args.public, texts)
    if args.step == "import":
        return results.bring_in(args.data_dir, args.file, texts)
    if args.step == "remove":
        return results.remove(args.data_dir, args.name, texts)
    if args.step == "vouch":
        return results.vouch(args.data_dir, args.name, texts)
    return results.print_sources(args.data_dir, args.json, texts)


def _read_history(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.cli import history

    if args.command == "history":
        return history.print_history(args.data_dir, texts)
    return history.export_match(args.data_dir, args.match, args.output, texts)
