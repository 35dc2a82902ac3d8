"""The `truco` command line, and the checks on what is typed in it."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from truco_client.session.conventions import PLAYERS_AT_A_NEW_TABLE
from truco_client.session.launch import TOURNAMENT_PLAYERS
from truco_client.words.texts import Texts
from truco_protocol import DEFAULT_PORT
from truco_protocol.flags import add_flag, default_of
from truco_protocol.names import PIN_PATTERN, is_name, without_litter
from truco_protocol.settings import SETTINGS, Value
from truco_protocol.ssh import DEFAULT_SSH_PORT
from truco_protocol.tournaments import Format
from truco_texts.command_line import translated_argparse
from truco_texts.phrasebook import LANGUAGES


def parse(argv: Sequence[str], texts: Texts) -> dict[str, Any]:
    with translated_argparse(texts):
        return vars(_parser(texts).parse_args(argv))


def _parser(texts: Texts) -> argparse.ArgumentParser:
    # Flags that weren't given stay out of the result, so that they can go on either side of
    # the command, and Launch holds the only defaults.
    style: dict[str, Any] = {"argument_default": argparse.SUPPRESS, "allow_abbrev": False}
    speaking = argparse.ArgumentParser(add_help=False, **style)
    speaking.add_argument("--lang", choices=LANGUAGES, help=texts("flag.lang"))
    playing = argparse.ArgumentParser(add_help=False, parents=[speaking], **style)
    playing.add_argument(
        "--name", type=partial(_name, texts), metavar=texts("metavar.name"), help=texts("flag.name")
    )
    playing.add_argument("--no-bell", dest="bell", action="store_false", help=texts("flag.no_bell"))
    parser = argparse.ArgumentParser(
        prog="truco", description=texts("flag.about"), parents=[playing], **style
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=texts("flag.version"))
    commands = parser.add_subparsers(dest="command", metavar=texts("flag.command"))

    def command(name: str, flags: argparse.ArgumentParser) -> argparse.ArgumentParser:
        does = texts(f"flag.{name}")
        return commands.add_parser(name, help=does, description=does, parents=[flags], **style)

    _add_hosting_flags(command("host", playing), texts)
    tournament = command("tournament", playing)
    tournament.add_argument("--format", choices=get_args(Format), help=texts("flag.format"))
    tournament.add_argument(
        "--final-best-of", type=int, choices=SETTINGS["best_of"].usual, help=texts("flag.final")
    )
    tournament.add_argument("--seeded", action="store_true", help=texts("flag.seeded"))
    tournament.add_argument(
        "--third-place", action="store_true", help=texts("tournament.third_place").lower()
    )
    tournament.add_argument(
        "--players",
        type=partial(_tournament_players, texts),
        metavar="N",
        help=f"{TOURNAMENT_PLAYERS.choices(texts.wording)}; {texts('setting.players').lower()}; "
        f"{texts.wording.default}: {PLAYERS_AT_A_NEW_TABLE}",
    )
    _add_hosting_flags(tournament, texts, left_out=("players", "winners_stay"))

    pin = partial(_pin, texts)
    join = command("join", playing)
    join.add_argument(
        "address", nargs="?", metavar=texts("flag.metavar_host"), help=texts("flag.join_address")
    )
    join.add_argument(
        "--code", type=str.strip, metavar=texts("flag.metavar_code"), help=texts("flag.code")
    )
    join.add_argument("--table", type=str.strip, metavar="ABCD", help=texts("flag.table"))
    join.add_argument(
        "--tournament",
        dest="table",
        metavar="TABCD",
        type=str.strip,
        help=texts("flag.which_tournament"),
    )
    join.add_argument("--pin", type=pin, help=texts("flag.join_pin"))
    join.add_argument("--watch", action="store_true", help=texts("flag.watch"))

    command("tables", speaking).add_argument("--json", action="store_true", help=texts("flag.json"))
    command("stop", speaking)
    return parser


def _add_hosting_flags(
    parser: argparse.ArgumentParser, texts: Texts, left_out: Sequence[str] = ()
) -> None:
    add, wording = parser.add_argument, texts.wording
    add("address", nargs="?", metavar=texts("flag.metavar_host"), help=texts("flag.host_address"))
    for name in SETTINGS:
        if name not in left_out:
            default = default_of(name, wording)
            add_flag(parser, name, f"{texts(f'setting.{name}').lower()}; {default}", wording)
    add("--pin", type=partial(_pin, texts), help=texts("flag.host_pin"))
    add(
        "--port",
        type=partial(_port, texts),
        metavar=texts("metavar.port"),
        help=texts("flag.port", port=DEFAULT_PORT),
    )
    add("--pace", type=partial(_pace, texts), metavar="FACTOR", help=texts("flag.pace"))
    add(
        "--ssh-port",
        type=partial(_port, texts),
        metavar=texts("metavar.port"),
        help=texts("flag.ssh_port", port=DEFAULT_SSH_PORT),
    )
    add("--no-ssh", action="store_true", help=texts("flag.no_ssh"))


class _Version(argparse.Action):
    """argparse's own would make every start pay for looking the version up."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"truco {version('truco')}")
        parser.exit()


def _name(texts: Texts, text: str) -> str:
    if not is_name(name := without_litter(text).strip()):
        raise argparse.ArgumentTypeError(texts("error.bad_name"))
    return name


def _tournament_players(texts: Texts, text: str) -> Value:
    try:
        return TOURNAMENT_PLAYERS.read(text.strip(), texts.wording)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _pin(texts: Texts, text: str) -> str:
    if not re.fullmatch(PIN_PATTERN, text):
        raise argparse.ArgumentTypeError(texts("tui.pin.fault"))
    return text


def _port(texts: Texts, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(texts("flag.bad_port"))
    return int(text)


def _pace(texts: Texts, text: str) -> float:
    try:
        if 0 <= float(text) <= 100:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(texts("flag.bad_pace"))
