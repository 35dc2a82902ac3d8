"""Trains the base strategy, writes it into the package, and measures a best response to it."""

import argparse
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from rich.progress import Progress

from truco_server.bots.hard import base_index
from truco_server.bots.hard.base import ARCHIVE
from truco_server.training import tricks
from truco_server.training.envido import EnvidoSolver

FAR_DEALS, DEALS_AT_A_SCORE, STUDY_DEALS = 24_000_000, 2_000_000, 20_000_000
ENVIDO_ROUNDS = 1500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m truco_server.training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the time that it takes")
    parser.add_argument("--output", type=Path, default=ARCHIVE, metavar="FILE")
    args = parser.parse_args()
    amounts = FAR_DEALS, DEALS_AT_A_SCORE, STUDY_DEALS, ENVIDO_ROUNDS
    far_deals, near_deals, study_deals, rounds = (max(int(args.scale * n), 1) for n in amounts)
    scores = list(product(base_index.TRUCO_LACKING, base_index.TRUCO_LACKING))
    seed, envido = 10_000 * args.seed, EnvidoSolver()

    # Each job has its own tables and its own dice, so the threads don't change the result.
    with Progress() as progress, ThreadPoolExecutor(2) as pool:

        def bar(title: str, total: int) -> tricks.Progress:
            return partial(progress.advance, progress.add_task(title, total=total))

        solving = pool.submit(envido.solve, rounds, bar("The envido", rounds))
        far = tricks.far_from_the_end(far_deals, seed, bar("The cards and the truco", far_deals))
        solving.result()
        advance = bar("Each score", near_deals * len(scores))
        near = pool.map(lambda at: tricks.at_a_score(far, at, near_deals, seed, advance), scores)
        _write(
            args.output,
            {**tricks.entries(far, dict(zip(scores, near, strict=True))), **envido.entries()},
        )
        studied = tricks.best_response(
            far, study_deals, seed + 1000, bar("A best response", study_deals)
        )
    print(f"Wrote {args.output}: {args.output.stat().st_size // 1024} KiB.")
    print(f"A best response wins {studied:.3f} points a hand in the tricks and the truco,")
    print(f"and {envido.best_response():.3f} in the envido.")


def _write(path: Path, entries: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():  # Undated, so that a seed gives the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
