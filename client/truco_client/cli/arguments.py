"""The `truco` command line, and the checks on what is typed in it."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from truco_client.words.texts import Texts
from truco_protocol import DEFAULT_PORT
from truco_protocol.flags import add_flag, default_of
from truco_protocol.names import PIN_PATTERN, is_name, without_litter
from truco_protocol.settings import SETTINGS
from truco_texts.phrasebook import LANGUAGES, catalogue


def language_given(argv: Sequence[str]) -> str | None:
    """Read before the other arguments, so that the help and the errors use that language."""
    found = re.findall(rf"--lang[= ]({'|'.join(LANGUAGES)})\b", " ".join(argv))
    return found[-1] if found else None


def parse(argv: Sequence[str], texts: Texts) -> dict[str, Any]:
    # argparse passes its own phrases through gettext, and ships no translations.
    phrases = {
        each["en"]: each[texts.lang]
        for key, each in catalogue().items()
        if key.startswith("argparse.")
    }
    gettext = vars(argparse)["_"]
    vars(argparse)["_"] = lambda phrase: phrases.get(phrase, phrase)
    try:
        return vars(_parser(texts).parse_args(argv))
    finally:
        vars(argparse)["_"] = gettext


def _parser(texts: Texts) -> argparse.ArgumentParser:
    # Flags that weren't given stay out of the result, so that they can go on either side of
    # the command, and Launch holds the only defaults.
    style: dict[str, Any] = {"argument_default": argparse.SUPPRESS, "allow_abbrev": False}
    speaking = argparse.ArgumentParser(add_help=False, **style)
    speaking.add_argument("--lang", choices=LANGUAGES, help=texts("flag.lang"))
    playing = argparse.ArgumentParser(add_help=False, parents=[speaking], **style)
    playing.add_argument("--name", type=partial(_name, texts), help=texts("flag.name"))
    playing.add_argument("--no-bell", dest="bell", action="store_false", help=texts("flag.no_bell"))
    parser = argparse.ArgumentParser(
        prog="truco", description=texts("flag.about"), parents=[playing], **style
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=texts("flag.version"))
    commands = parser.add_subparsers(dest="command", metavar=texts("flag.command"))

    def command(name: str, flags: argparse.ArgumentParser) -> argparse.ArgumentParser:
        does = texts(f"flag.{name}")
        return commands.add_parser(name, help=does, description=does, parents=[flags], **style)

    host, pin = command("host", playing), partial(_pin, texts)
    host.add_argument("address", nargs="?", metavar="HOST[:PORT]", help=texts("flag.host_address"))
    wording = texts.wording
    for name in SETTINGS:
        about = f"{texts(f'setting.{name}').lower()}; {default_of(name, wording)}"
        add_flag(host, name, about, wording)
    host.add_argument("--pin", type=pin, help=texts("flag.host_pin"))
    host.add_argument(
        "--port", type=partial(_port, texts), help=texts("flag.port", port=DEFAULT_PORT)
    )
    host.add_argument(
        "--pace", type=partial(_pace, texts), metavar="FACTOR", help=texts("flag.pace")
    )

    join = command("join", playing)
    join.add_argument("address", nargs="?", metavar="HOST[:PORT]", help=texts("flag.join_address"))
    join.add_argument("--code", type=str.strip, help=texts("flag.code"))
    join.add_argument("--table", type=str.strip, help=texts("flag.table"))
    join.add_argument("--pin", type=pin, help=texts("flag.join_pin"))
    join.add_argument("--watch", action="store_true", help=texts("flag.watch"))

    command("tables", speaking).add_argument("--json", action="store_true", help=texts("flag.json"))
    command("stop", speaking)
    return parser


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
