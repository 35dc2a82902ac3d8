"""Entering, confirming and correcting results, and what follows from each."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Reason, Refused
from truco_server.fixtures.fixture import FixtureResult
from truco_server.model.tournament import ClosingTable, Entrant, FixtureTable, Tournament
from truco_server.tournaments.request import TournamentRequest, the_organiser


def enter(request: TournamentRequest, command: cmd.EnterResult) -> Tournament:
    tournament, number = request.tournament, command.fixture
    one, other = tournament.progress.teams.get(number, (None, None))
    if one is None or other is None:
        raise Refused("no_such_fixture", "There is no such fixture, or its teams aren't known yet.")
    if command.winner not in (one, other):
        raise Refused("no_such_team", "That team isn't in that fixture.")
    score = (command.score[0], command.score[1]) if command.score else None
    if score:
        _check_score(tournament, number, *score[:: 1 if command.winner == one else -1])
    result = FixtureResult(number, (one, other), command.winner, score)
    if earlier := tournament.progress.entered.get(number):
        result = replace(
            earlier,
            winner=command.winner,
            score=score,
            unconfirmed=earlier.unconfirmed and not score,
        )
    elif (table := tournament.table_of(number)) and (live := request.live.get(number)):
        result = replace(
            result,
            matches=table.matches,
            played=live.series,
            played_winner=live.to_confirm,
            unconfirmed=table.real_cards and not score,
        )
    after = _confirmed(request, with_result(tournament, result), command.confirm)
    is_cut_short = score and max(score) < tournament.score_to_win(number)
    if is_cut_short and tournament.best_of(number) > 1 and not command.confirm:
        message = "Nobody has won that series yet. Send `confirm` if it was cut short."
        raise Refused("bad_request", message, "series_cut_short")
    return after


def _check_score(tournament: Tournament, fixture: int, won: int, lost: int) -> None:
    most = tournament.score_to_win(fixture)
    if won < lost:
        raise Refused("bad_request", "The winner can't have the lower score.")
    if won > most or lost == most:
        reason: Reason = "past_the_series" if tournament.best_of(fixture) > 1 else "past_the_target"
        raise Refused("bad_request", f"It ends as soon as one team has {most}.", reason)


def clear(request: TournamentRequest, command: cmd.ClearResult) -> Tournament:
    tournament = request.tournament
    if command.fixture not in tournament.progress.teams:
        raise Refused("no_such_fixture", "There is no such fixture.")
    if command.fixture not in tournament.progress.entered:
        raise Refused("no_match", "That fixture has no result to clear.", "no_result")
    results = tuple(each for each in tournament.results if each.fixture != command.fixture)
    return _confirmed(request, replace(tournament, results=results), command.confirm)


def confirm(request: TournamentRequest, command: cmd.ConfirmResult) -> Tournament:
    tournament = request.tournament
    table, live = _table_of(request, command.fixture), request.live.get(command.fixture)
    if live is None or live.to_confirm is None:
        raise Refused("no_match", "That fixture has no result to confirm.")
    (loser,) = set(table.teams) - {live.to_confirm}
    if not _is_among(request, tournament.team[loser].members):
        the_organiser(request)
    return with_result(tournament, result_at(table, live.to_confirm, live.score, live.series))


def withdraw(request: TournamentRequest, command: cmd.Withdraw) -> Tournament:
    tournament = request.tournament
    if command.team not in tournament.team:
        raise Refused("no_such_team", "There is no such team.")
    gives_way = command.withdrawn and command.send_next
    team = replace(tournament.team[command.team], withdrawn=command.withdrawn, gives_way=gives_way)
    teams = tuple(team if each.number == command.team else each for each in tournament.teams)
    if not tournament.fixtures:
        return replace(tournament, teams=tuple(each for each in teams if not each.withdrawn))
    for table in tournament.tables:  # Losers often go home without confirming their sheet.
        live = request.live.get(table.fixture)
        if command.team in table.teams and live and live.to_confirm is not None:
            result = result_at(table, live.to_confirm, live.score, live.series)
            tournament = with_result(tournament, replace(result, unconfirmed=True))
    after = replace(tournament, teams=teams)
    if gives_way and not in_the_knockout(after) - in_the_knockout(request.tournament):
        message = "That team hasn't gone through from its group, or nobody there is next."
        raise Refused("no_such_team", message, "nobody_next")
    return _confirmed(request, after, command.confirm)


def in_the_knockout(tournament: Tournament) -> set[int]:
    pairs = (tournament.progress.teams[e.number] for e in tournament.fixtures if e.group is None)
    return {team for pair in pairs for team in pair if team is not None}


def use_real_deck(request: TournamentRequest, command: cmd.UseRealDeck) -> Tournament:
    tournament = request.tournament
    table = _table_of(request, command.fixture)
    players = tournament.players_at(table.teams)
    if not _is_among(request, players):
        the_organiser(request)
    live = request.live.get(command.fixture)
    if live and live.has_begun:
        is_blank = not any((*live.score, *live.series))
        if command.real_cards or not table.real_cards or not (is_blank or request.is_organiser):
            raise Refused("match_running", "That fixture has already begun.")
    if command.real_cards and needs_dealt_cards(players):
        raise Refused("real_cards", "A bot can't play with a real deck.")
    if not command.real_cards and needs_a_real_deck(players):
        raise Refused("dealt_cards", "Someone in that fixture has no device.")
    if live and live.has_begun:  # Its sheet is given up, and it gets a new table.
        closing = ClosingTable(table.code, matches=table.matches)
        tournament = replace(tournament, closing=(*tournament.closing, closing))
        table = replace(table, code="", matches=())
    return with_table(tournament, replace(table, real_cards=command.real_cards))


def cancel(request: TournamentRequest, _command: cmd.CancelTournament) -> Tournament:
    return replace(request.tournament, cancelled=True)


def needs_a_real_deck(players: tuple[Entrant, ...]) -> bool:
    return any(not (each.player or each.bot) for each in players)


def needs_dealt_cards(players: tuple[Entrant, ...]) -> bool:
    return any(each.bot for each in players)


def result_at(
    table: FixtureTable, winner: int, score: tuple[int, ...], series: tuple[int, ...]
) -> FixtureResult:
    first, second = series if sum(series) > 1 else score
    result = FixtureResult(table.fixture, table.teams, winner, (first, second))
    return replace(result, matches=table.matches, played=series, played_winner=winner)


def with_result(tournament: Tournament, result: FixtureResult) -> Tournament:
    others = (each for each in tournament.results if each.fixture != result.fixture)
    return replace(tournament, results=(*others, result))


def with_table(tournament: Tournament, table: FixtureTable) -> Tournament:
    tables = (table if each.fixture == table.fixture else each for each in tournament.tables)
    return replace(tournament, tables=tuple(tables))


def tidied(tournament: Tournament, now: int) -> Tournament:
    """Without the results and the tables that no longer stand."""
    progress, tables, closing = tournament.progress, [], list(tournament.closing)
    for table in tournament.tables:
        result = progress.results.get(table.fixture)
        if tournament.cancelled or progress.teams[table.fixture] != table.teams:
            closing.append(ClosingTable(table.code, matches=table.matches))
        elif result:
            loser = 1 - table.teams.index(result.winner)
            has_gone = tournament.team[table.teams[loser]].withdrawn
            closing.append(ClosingTable(table.code, loser if has_gone else None, table.matches))
        else:
            tables.append(table)
    return replace(
        tournament,
        results=tuple(each for each in tournament.results if each.fixture in progress.entered),
        tables=tuple(tables),
        closing=tuple(closing),
        ended=(tournament.ended or now) if progress.is_complete else None,
    )


def _confirmed(request: TournamentRequest, after: Tournament, is_sure: bool) -> Tournament:
    before = request.tournament.progress.teams
    lost = sorted(each for each in request.begun if after.progress.teams[each] != before[each])
    if lost and not is_sure:
        message = "That changes who plays in fixtures that have begun. Send `confirm` to go on."
        raise Refused("would_lose", message, fixtures=lost)
    return after


def _table_of(request: TournamentRequest, fixture: int) -> FixtureTable:
    if table := request.tournament.table_of(fixture):
        return table
    raise Refused("no_such_fixture", "That fixture has no table now.")


def _is_among(request: TournamentRequest, people: tuple[Entrant, ...]) -> bool:
    return any(each.player == request.sender.player for each in people)
