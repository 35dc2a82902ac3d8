"""The score of a match that is played with a real deck."""

from truco_protocol.events import Event, HandMarked, Marked, MatchEnded, Unmarked
from truco_server.rules.match import Step, is_time_for_duels
from truco_server.rules.stakes import falta_stakes
from truco_server.rules.state import Mark, Match, RuleError

MOST_MARKS = 300


def begin(match: Match) -> Step:
    _check_open(match)
    return match._replace(deals=1), []


def mark(match: Match, team: int, points: int) -> Step:
    _check_open(match)
    target = match.rules.target
    if team >= len(match.score) or points < 1:
        raise RuleError("bad_mark")
    score = tuple(
        min(each + points, target) if at == team else each for at, each in enumerate(match.score)
    )
    winner = team if score[team] == target else None
    events: list[Event] = [Marked(team, points), *([] if winner is None else [MatchEnded(team)])]
    return _with_line(match, team, points)._replace(score=score, winner=winner), events


def end_hand(match: Match) -> Step:
    _check_open(match)
    if len(match.marks) >= MOST_MARKS:
        raise RuleError("sheet_full", most=MOST_MARKS)
    pica_pica = match.rules.has_pica_pica() and is_time_for_duels(match)
    match = _with_line(match, None, 0)._replace(pica_pica=pica_pica)
    return match, [HandMarked(1 + sum(each.team is None for each in match.marks), pica_pica)]


def may_unmark(match: Match) -> bool:
    """Also the mark that ended the match, but nothing after a concession."""
    was_conceded = match.winner is not None and match.score[match.winner] < match.rules.target
    return bool(match.marks) and not was_conceded


def unmark(match: Match) -> Step:
    if not may_unmark(match):
        raise RuleError("no_mark")
    team, points, score, pica_pica = match.marks[-1]
    undone = match._replace(marks=match.marks[:-1], score=score, pica_pica=pica_pica, winner=None)
    return undone, [Unmarked(team, points)]


def falta(match: Match) -> tuple[int, ...]:
    """What an accepted one would give each team."""
    worth = falta_stakes(match, declined=1).accepted
    return tuple(min(worth, match.rules.target - each) for each in match.score)


def _with_line(match: Match, team: int | None, points: int) -> Match:
    return match._replace(marks=(*match.marks, Mark(team, points, match.score, match.pica_pica)))


def _check_open(match: Match) -> None:
    if not match.rules.real_cards:
        raise RuleError("dealt_cards")
    if match.winner is not None:
        raise RuleError("over")
