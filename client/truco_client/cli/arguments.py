"""The `truco` command line, and the checks on what is typed in it."""

import argparse
import re
from typing import Any

from truco_client.words.texts import LANGUAGES, Texts
from truco_protocol import DEFAULT_PORT
from truco_protocol.flags import add_flag, default_of
from truco_protocol.names import MAX_NAME, PIN_PATTERN, is_name, without_litter
from truco_protocol.settings import SETTINGS


def build_parser() -> argparse.ArgumentParser:
    # Flags that weren't given stay out of the result, so that they can go on either side of
    # the command, and Launch holds the only defaults.
    style: dict[str, Any] = {"argument_default": argparse.SUPPRESS, "allow_abbrev": False}
    speaking = argparse.ArgumentParser(add_help=False, **style)
    speaking.add_argument("--lang", choices=LANGUAGES, help="default: the system's language")
    playing = argparse.ArgumentParser(add_help=False, parents=[speaking], **style)
    playing.add_argument("--name", type=_name, help="default: the name you gave last time")
    playing.add_argument(
        "--no-bell", dest="bell", action="store_false", help="don't ring when you are awaited"
    )
    parser = argparse.ArgumentParser(
        prog="truco",
        description="Argentine truco on your home network. With no command, it opens the home "
        "screen: join a table, host one, or play against bots.",
        parents=[playing],
        **style,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, flags: argparse.ArgumentParser, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, parents=[flags], **style)

    host = command("host", playing, "open a table and sit down, starting your server if need be")
    elsewhere = "a server that is always on; default: your own"
    host.add_argument("address", nargs="?", metavar="HOST[:PORT]", help=elsewhere)
    english = Texts("en")
    for name in SETTINGS:
        add_flag(host, name, f"{english(f'setting.{name}').lower()}; {default_of(name)}")
    host.add_argument("--pin", type=_pin, help="4 to 8 digits that guests must type")
    host.add_argument("--port", type=_port, help=f"for a new server; default: {DEFAULT_PORT}")
    host.add_argument(
        "--pace", type=_pace, metavar="FACTOR", help="scales a new server's pauses; 0 removes them"
    )

    join = command("join", playing, "join a table")
    join.add_argument(
        "address", nargs="?", metavar="HOST[:PORT]", help="default: search the network"
    )
    join.add_argument("--code", type=str.strip, help="moves your seat here from another device")
    join.add_argument("--table", type=str.strip, help="its four letters, if there are several")
    join.add_argument("--pin", type=_pin, help="if the table has one")
    join.add_argument("--watch", action="store_true", help="watch instead of playing")

    tables = command("tables", speaking, "list the tables on the network")
    tables.add_argument("--json", action="store_true", help="print a JSON list")

    command("stop", speaking, "stop the server that you started; its matches are kept")
    return parser


class _Version(argparse.Action):
    """argparse's own would make every start pay for looking the version up."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"truco {version('truco')}")
        parser.exit()


def _name(text: str) -> str:
    if not is_name(name := without_litter(text).strip()):
        raise argparse.ArgumentTypeError(f"a name is 1 to {MAX_NAME} printable characters")
    return name


def _pin(text: str) -> str:
    if not re.fullmatch(PIN_PATTERN, text):
        raise argparse.ArgumentTypeError("a PIN is 4 to 8 digits")
    return text


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _pace(text: str) -> float:
    try:
        if 0 <= float(text) <= 100:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("the pace is a number from 0 to 100, such as 0.5")
