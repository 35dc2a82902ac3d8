"""Runs the contests that the command line asks for, and prints their table."""

import argparse
import signal
from collections import defaultdict
from collections.abc import Iterator
from multiprocessing import get_context

from rich.console import Console
from rich.progress import track

from truco_server.arena.contest import Contest, Tally, play_pair
from truco_server.arena.rivals import ENTRANTS
from truco_server.failure import Exit, Failure
from truco_server.rules import Settings

# The percentage of matches to 30 that each player is meant to win.
GOALS = {
    ("hard", "random"): 92,
    ("hard", "always-raises"): 70,
    ("hard", "always-accepts"): 70,
    ("hard", "never-bluffs"): 70,
    ("hard", "normal"): 65,
    ("normal", "easy"): 65,
}
_MATCHES = {2: 1000, 4: 400, 6: 400}
_ROW = "{:<15}{:<15}{:<6}{:<5}{:>7}{:>8}{:>14}  {}"

Job = tuple[Contest, int]


def run(args: argparse.Namespace) -> int:
    jobs = [
        (contest, number)
        for contest in _contests(args)
        for number in range((args.matches or _MATCHES[contest.settings.players]) // 2)
    ]
    tallies: defaultdict[Contest, Tally] = defaultdict(Tally)
    console = Console(stderr=True)
    results = track(
        _play(jobs, args.jobs),
        "Playing",
        total=len(jobs),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for (contest, _), tally in zip(jobs, results, strict=True):
        tallies[contest].add(tally)
    _print_table(tallies)
    _print_times(tallies)
    return 0


def _contests(args: argparse.Namespace) -> list[Contest]:
    pairings = list(GOALS)
    if args.player is not None:
        for name in args.player, *args.rivals:
            if name not in ENTRANTS:
                names = ", ".join(ENTRANTS)
                raise Failure(Exit.FAILED, f"No entrant is called {name!r}. Choose from {names}.")
        rivals = args.rivals or [name for name in ENTRANTS if name != args.player]
        pairings = [(args.player, rival) for rival in dict.fromkeys(rivals)]
    return [
        Contest(player, rival, Settings(players, args.target, flor), args.seed)
        for player, rival in pairings
        for players in sorted(set(args.players))
        for flor in ((False, True) if args.flor is None else (args.flor,))
    ]


def _play(jobs: list[Job], processes: int) -> Iterator[Tally]:
    if processes == 1:
        yield from map(_play_job, jobs)
        return
    # The workers leave Ctrl+C to this process, which ends them.
    ignore = signal.SIGINT, signal.SIG_IGN
    with get_context("spawn").Pool(processes, signal.signal, ignore) as pool:
        yield from pool.imap(_play_job, jobs, chunksize=4)


def _play_job(job: Job) -> Tally:
    return play_pair(*job)


def _print_table(tallies: dict[Contest, Tally]) -> None:
    print(_ROW.format("Player", "Rival", "Table", "Flor", "Matches", "Won", "95% interval", "Goal"))
    for (player, rival, settings, _), tally in tallies.items():
        low, high = tally.interval()
        verdict = ""
        if settings.target == 30 and (goal := GOALS.get((player, rival))):
            verdict = f"{goal}%" if tally.win_rate >= goal / 100 else f"{goal}% missed"
        row = _ROW.format(
            player,
            rival,
            f"{settings.players // 2}v{settings.players // 2}",
            "yes" if settings.flor else "no",
            tally.matches,
            f"{tally.win_rate:.1%}",
            f"{100 * low:.1f}-{high:.1%}",
            verdict,
        )
        print(row.rstrip())


def _print_times(tallies: dict[Contest, Tally]) -> None:
    totals: defaultdict[tuple[str, int], Tally] = defaultdict(Tally)
    for contest, tally in tallies.items():
        totals[contest.player, contest.settings.players // 2].add(tally)
    print(f"\n{'Player':<15}{'Table':<6}{'Moves':>9}{'p50 ms':>9}{'p99 ms':>9}{'max ms':>9}")
    for (player, size), tally in totals.items():
        times = "".join(f"{tally.milliseconds(share):>9.1f}" for share in (0.5, 0.99, 1))
        print(f"{player:<15}{f'{size}v{size}':<6}{tally.decisions.total():>9}{times}")
