"""One deal of a finished match, judged for a person who played it: only the moves he chose."""

from dataclasses import asdict

from truco_protocol.coaching import ReviewedDeal
from truco_protocol.errors import Refused
from truco_protocol.messages import Update
from truco_protocol.tables import SeatInfo, TableInfo
from truco_server.bots.coach.review import EVEN_SHARE, Reviewer
from truco_server.bots.hard.match_odds import chance_of_the_match
from truco_server.model.games.views import view_of
from truco_server.model.results.sittings import holders_at, seat_during, sittings_of
from truco_server.records.lines import SeatMove
from truco_server.rules import Match
from truco_server.storage.archive import StoredMatch


def review(stored: StoredMatch | None, deal: int, player: str) -> ReviewedDeal:
    """It goes through the earlier deals too, to know the rivals as he could."""
    if stored is None or stored.result is None:
        raise Refused("no_such_match", "There is no such finished match.")
    stored, own = stored.as_played(), sittings_of(stored.sittings, player)
    if not own:
        raise Refused("not_seated", "A review is for those who played the match.")
    seat, games = own[0].seat, stored.card_games()
    if not games:
        raise Refused("real_cards", "A match with a real deck has no moves to review.")
    deals, rules = games[-1].match.deals, stored.start.rules
    if deal > deals:
        raise Refused("no_such_match", f"That match has {deals} deals.")
    seats = (SeatInfo("", connected=False),) * rules.players
    table = TableInfo(
        **asdict(rules),
        table="",
        phase="playing",
        locked=False,
        owner=0,
        seats=seats,
        watchers=(),
        tally=rules.nil_score(),
        match=None,
    )
    reviewer, match = Reviewer(), stored.start
    for entry, game in zip(stored.entries, games, strict=True):
        if game.match.deals > deal:
            break
        match = game.match
        if seat_during(stored.sittings, player, match.deals) is None:
            continue
        is_there = match.deals == deal and holders_at(stored.sittings, game)[seat] in own
        if is_there and isinstance(entry, SeatMove) and entry.seat == seat and not entry.by:
            reviewer.judge(entry.move, step=len(game.states) - 2)
        reviewer.see(Update(game.version, list(game.news), view_of(match, seat), table))
    chance = _chance(match, table.teams[seat])
    return ReviewedDeal(deal, deals, chance, tuple(reviewer.moments), rules.players > 2)


def _chance(match: Match, team: int) -> float:
    if match.winner is not None:
        return float(match.winner == team)
    others = (each for at, each in enumerate(match.score) if at != team)
    lacking = tuple(match.rules.target - each for each in (match.score[team], *others))
    return round(chance_of_the_match(lacking, EVEN_SHARE), 3)
