"""`truco-server history` and `export`. They only read, so they work beside a running server."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from truco_protocol.tables import PastMatch
from truco_server.records.header import format_header
from truco_server.records.lines import Concession, SeatMove, format_entry
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import schema
from truco_server.storage.archive import DAMAGE, Archive, StoredMatch
from truco_server.storage.folder import DataFolder
from truco_texts.phrasebook import Phrasebook
from truco_texts.settings import summaries


def print_history(data_dir: Path | None) -> int:
    with _archive(data_dir) as archive:
        page = archive.history(device=None)
        if not page:
            print("No match has been finished yet.")
            return 0
        print("Won  Played  Player")
        for standing in archive.standings(device=None):
            print(f"{standing.won:3}  {standing.played:6}  {standing.name}")
        print("\nMatch")
        while page:
            for result in page:
                print(f"{result.match:5}  {_headline(result)}")
            page = archive.history(device=None, before=page[-1].match)
    return 0


def export_match(data_dir: Path | None, number: int | None, output: Path | None) -> int:
    with _archive(data_dir) as archive:
        if number is None:
            number = next((result.match for result in archive.history(device=None)), 0)
        stored = archive.match(number, device=None)
    # A match in play is never written out: its record holds everyone's cards.
    if stored is None or stored.result is None:
        raise Failure(Exit.FAILED, "There is no such finished match: see `truco-server history`.")
    record = _record(stored, stored.result.listed(number, stored.start.rules, stored.sittings))
    if output is None:
        sys.stdout.write(record)
        return 0
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(record)
    except OSError as error:
        raise Failure(Exit.FAILED, f"Can't write {output}: {error.strerror}.") from None
    return 0


@contextmanager
def _archive(data_dir: Path | None) -> Iterator[Archive]:
    path = DataFolder(data_dir).played_database()
    with closing(Archive(schema.open_for_reading(path))) as archive:
        try:
            yield archive
        except DAMAGE as error:
            raise Failure(Exit.BAD_DATA, f"Can't read {path}: {str(error)[:80]!a}.") from None


def _headline(result: PastMatch) -> str:
    teams = [", ".join(result.names[team::2]) for team in (0, 1)]
    winner, loser = result.winner, 1 - result.winner
    notes = ["conceded"] * result.conceded + summaries(
        Phrasebook("en"), result, result.departures()
    )
    return (
        f"{datetime.fromtimestamp(result.ended):%Y-%m-%d %H:%M}"
        f"  {teams[winner]} beat {teams[loser]}"
        f" {result.score[winner]}-{result.score[loser]}"
        + (f" ({', '.join(notes)})" if notes else "")
    )


def _record(stored: StoredMatch, result: PastMatch) -> str:
    lines = [f"# Match {result.match}, {_headline(result)}"]
    lines += [f"# Seat {seat}: {name}" for seat, name in enumerate(result.names)]
    lines += format_header(stored.start)
    for entry in stored.entries:
        if not isinstance(entry, SeatMove | Concession):
            lines.append("")
        lines.append(format_entry(entry))
    return "\n".join(lines) + "\n"
