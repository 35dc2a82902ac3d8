"""`truco-server history` and `export`. They only read, so they work beside a running server."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from truco_protocol.people import Standing
from truco_protocol.settings import by_team
from truco_protocol.tables import PastMatch
from truco_server.history.index import MatchIndex
from truco_server.model.results.finished import RoleFinder
from truco_server.model.results.merges import Merges
from truco_server.records.header import format_header
from truco_server.records.lines import Concession, SeatMove, SheetEntry, format_entry
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import schema
from truco_server.storage.archive import DAMAGE, Archive, StoredMatch
from truco_server.storage.folder import DataFolder
from truco_server.storage.results import ResultArchive
from truco_texts.phrasebook import Phrasebook
from truco_texts.settings import summaries


def print_history(data_dir: Path | None, texts: Phrasebook) -> int:
    with reading(data_dir) as archive:
        index = MatchIndex(archive)
        people = index.people(device=None)
        if not index.matches:
            print(texts("server_cli.no_matches"))
            return 0
        print_standings(people.standings(), texts)
        match = texts("server_cli.match")
        print(f"\n{match}")
        for result in index.results.past_matches([e.number for e in reversed(index.matches)]):
            number = "-" if result.played_at else result.match
            print(f"{number:>{len(match)}}  {_headline(result, texts)}")
    return 0


def print_standings(standings: list[Standing], texts: Phrasebook) -> None:
    headings = [texts(f"history.{each}") for each in ("won", "played", "rating", "with_bots")]
    print(*headings, texts("history.player"), sep="  ")
    for each in standings:
        with_bots = f"{each.bot_won}/{each.bot_played}" if each.bot_played else ""
        cells = each.won, each.played, each.rating or "", with_bots
        columns = (f"{cell:>{len(heading)}}" for cell, heading in zip(cells, headings, strict=True))
        print(*columns, each.name, sep="  ")


def export_match(
    data_dir: Path | None, number: int | None, output: Path | None, texts: Phrasebook
) -> int:
    with reading(data_dir) as archive:
        if number is None:
            played = ResultArchive(archive).played_here(RoleFinder(Merges([])), None)
            number = latest.number if (latest := max(played, default=None)) else 0
        stored = archive.match(number, device=None)
    # A match in play is never written out: its record holds everyone's cards.
    if stored is None or stored.result is None:
        raise Failure(Exit.FAILED, "server_error.no_such_match")
    record = _record(
        stored, stored.result.listed(number, stored.start.rules, stored.sittings), texts
    )
    if output is None:
        sys.stdout.write(record)
        return 0
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(record)
    except OSError as error:
        raise Failure(
            Exit.FAILED, "server_error.cannot_write", path=output, cause=error.strerror
        ) from None
    return 0


@contextmanager
def reading(data_dir: Path | None) -> Iterator[Archive]:
    path = DataFolder(data_dir).played_database()
    with closing(Archive(schema.open_for_reading(path))) as archive:
        try:
            yield archive
        except DAMAGE as error:
            cause = ascii(str(error)[:80])
            raise Failure(
                Exit.BAD_DATA, "server_error.cannot_read", path=path, cause=cause
            ) from None


def _headline(result: PastMatch, texts: Phrasebook) -> str:
    seats = [
        f"{name} ({texts('history.earlier', names=', '.join(earlier))})" if earlier else name
        for name, earlier in zip(result.names, result.earlier, strict=True)
    ]
    teams = [", ".join(filter(None, each)) or texts("sheet.unnamed") for each in by_team(seats)]
    winner, losers = result.winner, [each for each in range(len(teams)) if each != result.winner]
    outcome = texts(
        "server_cli.result" if result.players == len(teams) else "server_cli.team_result",
        winners=teams[winner],
        losers=", ".join(teams[each] for each in losers),
        won=result.score[winner],
        lost="-".join(str(result.score[each]) for each in losers),
    )
    if result.annulled:
        outcome = " - ".join(f"{names} {n}" for names, n in zip(teams, result.score, strict=True))
    ending = "history.annulled" if result.annulled else "history.conceded"
    notes = [texts(ending)] if result.annulled or result.conceded else []
    notes += summaries(texts, result, result.departures())
    notes += [texts("history.played_at", host=result.played_at)] if result.played_at else []
    return f"{datetime.fromtimestamp(result.ended):%Y-%m-%d %H:%M}  {outcome}" + (
        f" ({', '.join(notes)})" if notes else ""
    )


def _record(stored: StoredMatch, result: PastMatch, texts: Phrasebook) -> str:
    lines = [f"# {texts('server_cli.match')} {result.match}, {_headline(result, texts)}"]
    for seat, name in enumerate(result.names):
        lines.append(f"# {texts('account.seat', seat=seat)}: {name}".rstrip())
    lines += format_header(stored.start)
    for entry in stored.as_played().entries:
        if not isinstance(entry, SeatMove | Concession | SheetEntry):
            lines.append("")
        lines.append(format_entry(entry))
    return "\n".join(lines) + "\n"
