"""Results added up: over all matches by person, and over the latest run by partnership too."""

from collections import Counter
from collections.abc import Iterable, Iterator

from truco_protocol.actions import team_of
from truco_protocol.names import look_of
from truco_protocol.tables import Night, Standing
from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings, people_of

GAP_SECONDS = 6 * 3600  # A longer pause parts one night from the next.


def standings_of(latest_first: Iterable[tuple[Result, Sittings]]) -> list[Standing]:
    return _standings(
        [
            (each.name, team_of(each.seat) == result.winner)
            for result, sittings in latest_first
            for each in people_of(sittings)
        ]
    )


def night_of(latest_first: Iterable[tuple[Result, Sittings]]) -> Night:
    matches = list(_until_a_gap(latest_first))
    partnerships: list[tuple[str, bool]] = []
    for result, sittings in matches:
        last = {each.seat: each.name for each in sittings if each.player}
        for team in (0, 1):
            names = sorted((n for seat, n in last.items() if team_of(seat) == team), key=look_of)
            if len(names) > 1:
                partnerships.append((" + ".join(names), team == result.winner))
    return Night(standings_of(matches), _standings(partnerships))


def _until_a_gap(matches: Iterable[tuple[Result, Sittings]]) -> Iterator[tuple[Result, Sittings]]:
    later = None
    for result, sittings in matches:
        if later and later - result.ended > GAP_SECONDS:
            return
        later = result.ended
        yield result, sittings


def _standings(outcomes: list[tuple[str, bool]]) -> list[Standing]:
    names = {look_of(name): name for name, _ in reversed(outcomes)}
    played = Counter(look_of(name) for name, _ in outcomes)
    won = Counter(look_of(name) for name, has_won in outcomes if has_won)
    rows = [Standing(name, played[look], won[look]) for look, name in names.items()]
    return sorted(rows, key=lambda row: (-row.won, row.played, row.name))
