"""`truco-server arena`. It is imported by every command, so the work is imported late."""

import argparse
from functools import partial

from truco_protocol.flags import add_flag, default_of
from truco_protocol.settings import HOUSE_RULES
from truco_texts.phrasebook import Phrasebook

MOST_JOBS = 60


def add_arguments(parser: argparse.ArgumentParser, texts: Phrasebook) -> None:
    add, wording = parser.add_argument, texts.wording
    add(
        "player", nargs="?", metavar=texts("metavar.player"), help=texts("server_flag.arena_player")
    )
    add("rivals", nargs="*", metavar="RIVAL", help=texts("server_flag.arena_rivals"))
    add_flag(parser, "players", texts("server_flag.arena_players"), wording, nargs="+")
    add_flag(parser, "flor", texts("server_flag.arena_flor"), wording)
    for name in HOUSE_RULES:
        if name not in ("players", "flor", "real_cards"):
            add_flag(parser, name, default_of(name, wording), wording)
    add(
        "--matches",
        type=partial(_matches, texts),
        metavar="N",
        help=texts("server_flag.arena_matches"),
    )
    add(
        "--seed",
        type=int,
        default=1,
        metavar=texts("metavar.seed"),
        help=texts("server_flag.default", value=1),
    )
    add(
        "--jobs",
        type=partial(_jobs, texts),
        default=1,
        metavar="N",
        help=texts("server_flag.arena_jobs"),
    )


def run(args: argparse.Namespace, texts: Phrasebook) -> int:
    from truco_server.arena import report

    return report.run(args, texts)


def _matches(texts: Phrasebook, text: str) -> int:
    if not text.isdecimal() or int(text) < 2 or int(text) % 2:
        raise argparse.ArgumentTypeError(texts("server_flag.odd_matches"))
    return int(text)


def _jobs(texts: Phrasebook, text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_JOBS:
        raise argparse.ArgumentTypeError(texts("server_flag.out_of_range", least=1, most=MOST_JOBS))
    return int(text)
