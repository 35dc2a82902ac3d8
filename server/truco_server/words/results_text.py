"""Results as plain text, to paste into a group's chat."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

from truco_protocol.guides import Words
from truco_protocol.people import Night, Standing
from truco_protocol.settings import by_team
from truco_protocol.tables import PastMatch
from truco_server.fixtures.fixture import Fixture
from truco_server.fixtures.standings import Row
from truco_server.model.tournament import Tournament
from truco_server.words import tournament as words
from truco_server.words.phrases import in_both
from truco_texts.phrasebook import Phrasebook

_MEDALS = "🏆🥈🥉"
_MOST_LEAGUE_FIXTURES = 45  # Those of ten teams. More would bury the chat.

Section = Sequence[str]


def of_a_tournament(tournament: Tournament, now: int) -> Words:
    return in_both(lambda book: _text(_tournament_sections(book, tournament, now)))


def of_a_night(night: Night, matches: Sequence[PastMatch]) -> Words:
    """`matches` are the night's, from the first."""
    return in_both(lambda book: _text(_night_sections(book, night, matches)))


def _text(sections: Iterator[Section]) -> str:
    return "\n\n".join("\n".join(each) for each in sections if each)


def _under(heading: str, lines: Sequence[str]) -> Section:
    return [heading, *lines] if lines else []


def _day(book: Phrasebook, when: int) -> str:
    return datetime.fromtimestamp(when).strftime(book("share.day"))


def _tournament_sections(book: Phrasebook, tournament: Tournament, now: int) -> Iterator[Section]:
    progress = tournament.progress

    def name(team: int | None) -> str:
        return book.said(words.team_name(tournament, team))

    def line(fixture: Fixture) -> str:
        teams, result = progress.teams[fixture.number], progress.results.get(fixture.number)
        if result is None:
            return book("tournament.against", one=name(teams[0]), other=name(teams[1]))
        order = 1 if result.winner == teams[0] else -1
        one, other = map(name, teams[::order])
        score = "{}-{}".format(*result.score[::order]) if result.score else ""
        note = book.word("tournament.ending", e) if (e := tournament.ending_of(fixture)) else ""
        said = book("tournament.against", one=one, other=other)
        return f"{said}: {' · '.join(filter(None, (score, note)))}"

    def figures(row: Row) -> str:
        if row.team in progress.struck:
            return book("tournament.withdrawn")
        won = book("share.won", won=row.won, played=row.played)
        return f"{won} ({row.scored - row.conceded:+})"

    title = book("tournament.of", name=tournament.organiser.name)
    yield [f"{title} · {_day(book, tournament.ended or now)}"]
    yield [f"{medal} {name(team)}" for medal, team in zip(_MEDALS, progress.podium, strict=False)]
    if not tournament.fixtures:
        yield [book.listed([each.name for each in party]) for party in tournament.parties]
    rounds, is_a_league = words.rounds(tournament), tournament.format == "league"
    is_short = is_a_league and len(tournament.fixtures) <= _MOST_LEAGUE_FIXTURES
    shown = [e for e in progress.fixtures if is_short or e.group is None]
    by_round = [
        _under(book.said(rounds[number]), [line(e) for e in some if any(progress.teams[e.number])])
        for number, some in groupby(shown, lambda each: each.round)
    ]
    yield from () if is_a_league else by_round
    for group, rows in progress.standings.items():
        heading = book(
            "tournament.standings" if is_a_league else "tournament.group", group=group + 1
        )
        yield [heading, *(f"{at}. {name(e.team)}: {figures(e)}" for at, e in enumerate(rows, 1))]
    yield from by_round if is_a_league else ()


def _night_sections(
    book: Phrasebook, night: Night, matches: Sequence[PastMatch]
) -> Iterator[Section]:
    def row(standing: Standing) -> str:
        won = standing.won + (standing.bot_won or 0)
        played = standing.played + (standing.bot_played or 0)
        return f"{standing.name}: {book('share.won', won=won, played=played)}"

    def line(match: PastMatch) -> str:
        sides = sorted(
            enumerate(by_team(match.names)),
            key=lambda e: (e[0] != match.winner, -match.score[e[0]]),
        )
        names = book("share.against").join(book.listed(names) for _, names in sides)
        note = f" · {book('tournament.ending.conceded')}" if match.conceded else ""
        return f"{names}: {'-'.join(str(match.score[team]) for team, _ in sides)}{note}"

    yield [f"Truco · {_day(book, matches[0].ended)}"]
    yield _under(book("history.matches"), list(map(line, matches)))
    yield _under(book("history.standings"), list(map(row, night.people)))
