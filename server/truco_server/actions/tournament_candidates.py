"""The forms of a tournament's commands to try, by what they are about. None of them decides."""

from collections.abc import Iterator
from typing import Any

from truco_protocol import commands as cmd
from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.guides import MenuName, Words
from truco_protocol.names import is_same_person
from truco_server.actions.candidate import ANY_NAME, Candidate
from truco_server.model.tournament import Entrant, Party, Tournament
from truco_server.tournaments.request import TournamentRequest
from truco_server.tournaments.teams import team_of_namesake
from truco_server.words.phrases import listed, say
from truco_server.words.tournament import team_name

Form = tuple[type[cmd.TournamentCommand], Candidate]


def _form(
    command: type[cmd.TournamentCommand],
    name: str,
    label: Words,
    menu: MenuName = "main",
    needs: dict[str, Any] | None = None,
    choices: tuple[str, ...] | None = None,
    /,
    **fields: Any,
) -> Form:
    return command, Candidate(name, menu, label, fields, needs or {}, choices)


def general(request: TournamentRequest, own: Entrant | None, at: str | None) -> Iterator[Form]:
    """Those of the sender's own part and table, and the organiser's that are about no one team."""
    tournament = request.tournament
    if own:
        yield _form(
            cmd.RemoveFromTournament, "sign_off", say("tournament.leave"), "own", name=own.name
        )
    elif not tournament.fixtures and team_of_namesake(tournament, request.sender):
        yield _form(cmd.EnterTournament, "enter_as", say("tournament.enter"), "own", is_me=True)
    else:
        label = say("tournament.enter_late" if tournament.fixtures else "tournament.enter")
        yield _form(cmd.EnterTournament, "enter", label, "own")
    others = (party[0].name for party in tournament.unpaired if own not in party)
    if (partner := next(others, None)) and _may_pick(tournament, own, request.sender):
        label = say("tournament.partner")
        yield _form(cmd.EnterTournament, "partner", label, "own", {"partner": partner})
    for table in tournament.tables:
        if table.code == at or (own and own in tournament.players_at(table.teams)):
            yield from of_a_table(request, table.fixture)
    if request.is_organiser:
        yield from _of_the_organiser(tournament)


def _may_pick(tournament: Tournament, own: Entrant | None, sender: Entrant) -> bool:
    if own is None:
        return not team_of_namesake(tournament, sender)
    return any(own in party for party in tournament.unpaired)


def _of_the_organiser(tournament: Tournament) -> Iterator[Form]:
    yield _adding(tournament)
    yield _form(
        cmd.AddToTournament,
        "add_bot",
        say("tournament.add_bot"),
        "table",
        names=[],
        bot=DEFAULT_LEVEL,
    )
    yield _form(cmd.StartTournament, "start", say("tournament.start"), "table")
    others = (e for e in (*tournament.entrants(), *tournament.spares) if e.player)
    heirs = tuple(sorted({e.name for e in others if e.player != tournament.organiser.player}))
    needs, label = {"name": tournament.organiser.name}, say("tournament.hand_controls")
    if not tournament.is_over:
        yield _form(cmd.HandOverTournament, "hand_controls", label, "main", needs, heirs)
    yield _form(cmd.CancelTournament, "cancel", say("tournament.cancel"))


def _adding(tournament: Tournament, at_hand: tuple[str, ...] | None = None) -> Form:
    size = tournament.team_size if tournament.fixtures else 1
    label = say("tournament.add_late" if tournament.fixtures else "tournament.add")
    needs = {"names": [ANY_NAME + "~" * at for at in range(size)]}
    return _form(cmd.AddToTournament, "add", label, "table", needs, at_hand)


def of_a_table(request: TournamentRequest, fixture: int) -> Iterator[Form]:
    tournament, live = request.tournament, request.live.get(fixture)
    if live and live.to_confirm is not None:
        label = say("tournament.confirm", names=team_name(tournament, live.to_confirm))
        yield _form(cmd.ConfirmResult, "confirm", label, "table", fixture=fixture)
    if table := tournament.table_of(fixture):
        label = say("tournament.dealt" if table.real_cards else "tournament.real_deck")
        fields = {"fixture": fixture, "real_cards": not table.real_cards}
        yield _form(cmd.UseRealDeck, "deck", label, "table", **fields)


def of_a_fixture(request: TournamentRequest, fixture: int) -> Iterator[Form]:
    tournament = request.tournament
    yield from of_a_table(request, fixture)
    teams, results = tournament.progress.teams.get(fixture, ()), tournament.progress.results
    group = say("tournament.correct" if fixture in results else "tournament.result")
    for name in "result", "walkover":
        for side, team in enumerate(teams if None not in teams else ()):
            label = say(f"tournament.{name}_for", names=team_name(tournament, team))
            needs = {"score": [1 - side, side]} if name == "result" else None
            command, form = _form(
                cmd.EnterResult, name, label, "main", needs, fixture=fixture, winner=team
            )
            yield command, form._replace(group=group)
    yield _form(cmd.ClearResult, "clear", say("tournament.clear"), fixture=fixture)


def of_a_team(request: TournamentRequest, number: int) -> Iterator[Form]:
    tournament = request.tournament
    if (team := tournament.team.get(number)) is None:
        return
    names, spares = team_name(tournament, number), tuple(each.name for each in tournament.spares)
    if not tournament.fixtures:
        if len(team.members) > 1:
            yield _form(
                cmd.Withdraw, "remove_team", say("tournament.remove", name=names), team=number
            )
        yield from _mending(team.members)
        return
    if team.withdrawn:
        label = say("tournament.reinstate", names=names)
        yield _form(cmd.Withdraw, "reinstate", label, team=number, withdrawn=False)
    elif tournament.is_over:
        yield from _renaming(team.members)
    else:
        for each in team.members:
            key = "tournament.replace" if each.player or each.bot else "tournament.mend_or_replace"
            label, needs = say(key, name=each.name), {"by": ANY_NAME}
            yield _form(cmd.ReplacePlayer, "replace", label, "main", needs, spares, name=each.name)
        yield _form(
            cmd.Withdraw, "withdraw_team", say("tournament.withdraw", names=names), team=number
        )
    has_played_on = any(
        each.group is None and each.number in request.begun and number in pair
        for each, pair in ((e, tournament.progress.teams[e.number]) for e in tournament.fixtures)
    )
    if tournament.format == "groups" and not has_played_on:
        label = say("tournament.send_next" if team.withdrawn else "tournament.withdraw_for_next")
        yield _form(cmd.Withdraw, "send_next", label, team=number, send_next=True)


def of_a_person(request: TournamentRequest, own: Entrant | None, name: str) -> Iterator[Form]:
    """Those about a spare, or else about someone who waits for the draw of partners."""
    tournament = request.tournament
    for spare in (each for each in tournament.spares if is_same_person(each.name, name)):
        yield from _of_a_spare(tournament, spare)
        return
    for party in (e for e in tournament.unpaired if any(is_same_person(n.name, name) for n in e)):
        names = [each.name for each in party]
        if own not in party and _may_pick(tournament, own, request.sender):
            label = say("tournament.enter_with", names=listed(names))
            yield _form(cmd.EnterTournament, "enter_with", label, partner=names[0])
        yield _form(
            cmd.AddToTournament, "add_bot", say("lobby.fill_bots"), names=names, bot=DEFAULT_LEVEL
        )
        yield from _mending(party)


def _of_a_spare(tournament: Tournament, spare: Entrant) -> Iterator[Form]:
    name = spare.name
    if team_of_namesake(tournament, spare) or not tournament.fixtures:
        yield _form(
            cmd.ReplacePlayer, "allow", say("claim.allow_own", name=name), name=name, by=name
        )
    else:
        playing = (e.name for team in tournament.teams if not team.withdrawn for e in team.members)
        names = tuple(sorted(playing, key=str.casefold))
        label, needs = say("tournament.in_place_of", name=name), {"name": names[0]}
        yield _form(cmd.ReplacePlayer, "in_place_of", label, "main", needs, names, by=name)
        late = (each.name for each in tournament.spares if not team_of_namesake(tournament, each))
        yield _adding(tournament, tuple(dict.fromkeys((name, *late)))[: tournament.team_size])
        if tournament.team_size > 1:
            yield _form(
                cmd.AddToTournament,
                "add_bot",
                say("lobby.fill_bots"),
                names=[name],
                bot=DEFAULT_LEVEL,
            )
    yield _form(cmd.RemoveFromTournament, "refuse", say("claim.refuse"), name=name, spare=True)


def _renaming(party: Party) -> Iterator[Form]:
    """Whoever has a device has chosen their own name there."""
    for each in (each for each in party if not (each.player or each.bot)):
        label = say("tournament.rename", name=each.name)
        yield _form(cmd.ReplacePlayer, "rename", label, "main", {"by": ANY_NAME}, name=each.name)


def _mending(party: Party) -> Iterator[Form]:
    yield from _renaming(party)
    for each in party:
        label = say("tournament.remove", name=each.name)
        yield _form(cmd.RemoveFromTournament, "remove_name", label, name=each.name)
