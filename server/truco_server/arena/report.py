"""Runs the matchups that the command line asks for, and prints their table."""

import argparse
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from multiprocessing import get_context

from rich.console import Console
from rich.progress import track

from truco_protocol.settings import HOUSE_RULES, HouseRules, by_team
from truco_server.arena.entrants import ENTRANTS
from truco_server.arena.matchup import Matchup, Results, play_round
from truco_server.runtime.failure import Exit, Failure
from truco_texts.phrasebook import Phrasebook
from truco_texts.settings import summaries

_STANDARD = (
    ("hard", "random"),
    ("hard", "always-raises"),
    ("hard", "always-accepts"),
    ("hard", "never-bluffs"),
    ("hard", "normal"),
    ("normal", "easy"),
)
_MATCHES = {2: 1000, 3: 600, 4: 400, 6: 400}
_ROW = "{:<15}{:<15}{:<6}{:<5}{:>7}{:>8}{:>14}"
_HEADINGS = (
    "history.player",
    "arena.rival",
    "cli.column.table",
    "setting.flor",
    "arena.matches",
    "history.won",
    "arena.interval",
)

Job = tuple[Matchup, int]


def run(args: argparse.Namespace, texts: Phrasebook) -> int:
    jobs = [
        (matchup, number)
        for matchup in _matchups(args)
        for number in range(
            ceil((args.matches or _MATCHES[matchup.rules.players]) / len(matchup.rules.nil_score()))
        )
    ]
    totals: defaultdict[Matchup, Results] = defaultdict(Results)
    console = Console(stderr=True)
    rounds = track(
        _play(jobs, args.jobs),
        texts("arena.playing"),
        total=len(jobs),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for (matchup, _), results in zip(jobs, rounds, strict=True):
        totals[matchup].add(results)
    _print_table(totals, texts)
    _print_times(totals, texts)
    rules = jobs[0][0].rules
    if others := [name for name in rules.departures() if name != "flor"]:
        departures = ", ".join(summaries(texts, rules, others))
        print(f"{texts('house.title')}: {departures}", file=sys.stderr)
    return 0


def _matchups(args: argparse.Namespace) -> list[Matchup]:
    pairings = list(_STANDARD)
    if args.player is not None:
        for name in args.player, *args.rivals:
            if name not in ENTRANTS:
                names = ", ".join(ENTRANTS)
                raise Failure(
                    Exit.FAILED, "server_error.no_such_entrant", name=repr(name), names=names
                )
        rivals = args.rivals or [name for name in ENTRANTS if name != args.player]
        pairings = [(args.player, rival) for rival in dict.fromkeys(rivals)]
    given = {name: value for name, value in vars(args).items() if name in HOUSE_RULES}
    rules = HouseRules(**{name: given[name] for name in given.keys() - {"players"}})
    return [
        Matchup(player, rival, replace(rules, players=players, flor=flor), args.seed)
        for player, rival in pairings
        for players in sorted(set(given.get("players", (2, 4, 6))))
        for flor in ([given["flor"]] if "flor" in given else [False, True])
    ]


def _play(jobs: list[Job], processes: int) -> Iterator[Results]:
    if processes == 1:
        yield from map(_play_job, jobs)
        return
    # The workers leave Ctrl+C to this process, which ends them.
    ignore = signal.SIGINT, signal.SIG_IGN
    with get_context("spawn").Pool(processes, signal.signal, ignore) as pool:
        yield from pool.imap(_play_job, jobs, chunksize=4)


def _play_job(job: Job) -> Results:
    return play_round(*job)


def _print_table(totals: dict[Matchup, Results], texts: Phrasebook) -> None:
    print(_ROW.format(*map(texts, _HEADINGS)))
    for (player, rival, rules, _), results in totals.items():
        low, high = results.interval()
        row = _ROW.format(
            player,
            rival,
            _table_of(rules.players),
            texts("common.yes" if rules.flor else "common.no").lower(),
            results.matches,
            f"{results.win_rate:.1%}",
            f"{100 * low:.1f}-{high:.1%}",
        )
        print(row)


def _print_times(totals: dict[Matchup, Results], texts: Phrasebook) -> None:
    by_table: defaultdict[tuple[str, int], Results] = defaultdict(Results)
    for matchup, results in totals.items():
        by_table[matchup.player, matchup.rules.players].add(results)
    names = f"{texts('history.player'):<15}{texts('cli.column.table'):<6}{texts('arena.moves'):>9}"
    print(f"\n{names}{'p50 ms':>9}{'p99 ms':>9}{texts('arena.slowest'):>9}")
    for (player, players), results in by_table.items():
        times = "".join(f"{results.milliseconds(share):>9.1f}" for share in (0.5, 0.99, 1))
        print(f"{player:<15}{_table_of(players):<6}{results.decisions.total():>9}{times}")


def _table_of(players: int) -> str:
    return "v".join(str(len(each)) for each in by_team(range(players)))
