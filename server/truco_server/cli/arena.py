"""`truco-server arena`. It is imported by every command, so the work is imported late."""

import argparse

from truco_protocol.flags import add_flag, default_of
from truco_protocol.settings import HOUSE_RULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("player", nargs="?", metavar="PLAYER", help="a level; without it, the standard table")
    rivals = "levels, or yardsticks such as random; default: all of them"
    add("rivals", nargs="*", metavar="RIVAL", help=rivals)
    add_flag(parser, "players", "default: all", nargs="+")
    add_flag(parser, "flor", "default: both ways")
    for name in HOUSE_RULES:
        if name not in ("players", "flor"):
            add_flag(parser, name, default_of(name))
    add("--matches", type=_matches, metavar="N", help="default: 1000 in 1v1, and 400 in teams")
    add("--seed", type=int, default=1, help="default: %(default)s")
    add("--jobs", type=_jobs, default=1, metavar="N", help="processes to use (default: 1)")


def run(args: argparse.Namespace) -> int:
    from truco_server.arena import report

    return report.run(args)


def _matches(text: str) -> int:
    if not text.isdecimal() or int(text) < 2 or int(text) % 2:
        raise argparse.ArgumentTypeError("must be even and at least 2: matches are played in pairs")
    return int(text)


def _jobs(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 60:
        raise argparse.ArgumentTypeError("must be from 1 to 60")
    return int(text)
