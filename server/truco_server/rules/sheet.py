"""The score of a match that is played with a real deck."""

from truco_protocol.events import Event, HandMarked, Marked, MatchEnded, Unmarked
from truco_server.rules.formats import at_the_next_deal, format_of
from truco_server.rules.match import Step
from truco_server.rules.outcome import after_scoring
from truco_server.rules.stakes import falta_stakes
from truco_server.rules.state import Mark, Match, RuleError

MOST_MARKS = 300


def begin(match: Match) -> Step:
    _check_open(match)
    return match._replace(deals=1), []


def mark(match: Match, team: int, points: int, partner: int | None = None) -> Step:
    _check_open(match)
    teams = _scorers(match, team, partner)
    if points < 1 or max(teams) >= len(match.score):
        raise RuleError("bad_mark")
    score, winner = after_scoring(match.score, teams, points, match.rules.target)
    events: list[Event] = [Marked(team, points, partner)]
    events += [] if winner is None else [MatchEnded(winner)]
    return _with_line(match, team, points, partner)._replace(score=score, winner=winner), events


def _scorers(match: Match, team: int, partner: int | None) -> tuple[int, ...]:
    """A pair must be one that some deal could have."""
    if partner is None:
        return (team,)
    for mano in range(match.rules.players):
        teams = format_of(match).scorers(match._replace(mano=mano), mano)
        if sorted(teams) == sorted((team, partner)):
            return teams
    raise RuleError("bad_mark")


def end_hand(match: Match) -> Step:
    _check_open(match)
    if len(match.marks) >= MOST_MARKS:
        raise RuleError("sheet_full", most=MOST_MARKS)
    pica_pica = at_the_next_deal(match).pica_pica
    match = _with_line(match, None, 0)._replace(pica_pica=pica_pica)
    return match, [HandMarked(1 + sum(each.team is None for each in match.marks), pica_pica)]


def may_unmark(match: Match) -> bool:
    """Also the mark that ended the match, but nothing after a concession."""
    was_conceded = match.winner is not None and match.score[match.winner] < match.rules.target
    return bool(match.marks) and not was_conceded


def unmark(match: Match) -> Step:
    if not may_unmark(match):
        raise RuleError("no_mark")
    team, points, partner, score, pica_pica = match.marks[-1]
    undone = match._replace(marks=match.marks[:-1], score=score, pica_pica=pica_pica, winner=None)
    return undone, [Unmarked(team, points, partner)]


def falta(match: Match) -> tuple[int, ...]:
    """What an accepted one would give each team."""
    worth = falta_stakes(match, declined=1).accepted
    return tuple(min(worth, match.rules.target - each) for each in match.score)


def _with_line(match: Match, team: int | None, points: int, partner: int | None = None) -> Match:
    line = Mark(team, points, partner, match.score, match.pica_pica)
    return match._replace(marks=(*match.marks, line))


def _check_open(match: Match) -> None:
    if not match.rules.real_cards:
        raise RuleError("dealt_cards")
    if match.winner is not None:
        raise RuleError("over")
