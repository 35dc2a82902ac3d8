"""Signing up, forming the teams, the draw, and changing who plays."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import count
from random import Random
from statistics import fmean

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person, passes_for
from truco_protocol.tournaments import most_teams
from truco_server.fixtures.fixture import Fixtures
from truco_server.fixtures.formats import FORMATS
from truco_server.fixtures.knockout import with_third_place
from truco_server.fixtures.standings import TIE_BREAKS
from truco_server.model.seats.even_teams import Rated
from truco_server.model.tournament import Entrant, Party, Team, Tournament
from truco_server.tournaments.request import TournamentRequest, the_organiser
from truco_server.tournaments.results import needs_a_real_deck, with_table

MOST_SPARES = 32


def enter(request: TournamentRequest, command: cmd.EnterTournament) -> Tournament:
    tournament, me = request.tournament, request.sender
    me = next((each for each in _everyone(tournament) if each.player == me.player), me)
    if tournament.fixtures:
        return tournament if me in _everyone(tournament) else _with_spare(tournament, me)
    if me not in tournament.entrants():
        if names := team_of_namesake(tournament, me):
            if not (command.is_me or me in tournament.spares):
                raise Refused("name_taken", "If that is you, send `is_me`.", names=names)
            return tournament if me in tournament.spares else _with_spare(tournament, me)
        _check_new(tournament, me)
        tournament = _with_party(_without(tournament, (me,)), (me,), request.rng)
    if not command.partner:
        return tournament
    partner = _named(command.partner, list(tournament.entrants()))
    party = next((each for each in tournament.unpaired if partner in each), None)
    if me in _party_of(tournament, partner):
        return tournament
    if party is None:
        raise Refused("tournament_full", "That person's team is full.")
    return _with_party(_without(tournament, (*party, me)), (*party, me), request.rng)


def team_of_namesake(tournament: Tournament, person: Entrant) -> list[str]:
    """The names of whoever is already in under that person's name, and of their partners."""
    for party in tournament.parties:
        for each in party:
            if not each.bot and is_same_person(each.name, person.name):
                return [each.name, *(other.name for other in party if other != each)]
    organiser = tournament.organiser
    is_his_name = person.player != organiser.player and is_same_person(person.name, organiser.name)
    return [organiser.name] if is_his_name else []


def add(request: TournamentRequest, command: cmd.AddToTournament) -> Tournament:
    tournament, party, size = request.tournament, list[Entrant](), request.tournament.team_size
    known = list(tournament.spares if tournament.fixtures else tournament.entrants())
    for name in command.names:
        namesakes = (each for each in known if is_same_person(each.name, name))
        person = next(namesakes, _not_signed_up(tournament, name))
        if any(passes_for(each.name, name) for each in party):
            raise Refused("name_taken", "A team needs different people.")
        party.append(person)
    is_given_bots = command.bot and len(party) < size
    if not is_given_bots and _is_already_in(tournament, party):
        return tournament
    tournament = _without(tournament, tuple(party))
    if command.bot:
        wanted = size - len(party) if party or tournament.fixtures else 1
        taken = {each.name for each in _everyone(tournament)}
        names = (name for number in count(1) if (name := f"Bot {number}") not in taken)
        party += [Entrant(next(names), bot=command.bot) for _ in range(wanted)]
    if len(party) not in ((size,) if tournament.fixtures else (1, size)):
        raise Refused(
            "bad_request", f"A team here has {size}. Before the start, add one or {size}."
        )
    _check_new(tournament, *party)
    tournament = _with_party(tournament, tuple(party), request.rng)
    if not tournament.fixtures:
        return tournament
    if fixtures := _with_late_team(tournament, tournament.teams_made, request.begun):
        return _with_fixtures(tournament, fixtures)
    raise Refused("no_room", "No bye or group has room for another team any more.")


def add_all(request: TournamentRequest, command: cmd.AddAll) -> Tournament:
    for names in command.parties:
        request = with_added(request, names)
    return request.tournament


def with_added(request: TournamentRequest, names: Sequence[str]) -> TournamentRequest:
    adding = cmd.AddToTournament(id="add", tournament=request.tournament.id, names=list(names))
    return replace(request, tournament=add(request, adding))


def has_room(tournament: Tournament, begun: Set[int]) -> bool:
    """For another team, given the fixtures that have begun."""
    is_full = len(tournament.teams) >= most_teams(tournament.format, tournament.team_size)
    if is_full or tournament.phase != "playing":
        return not is_full and tournament.phase == "signing_up"
    return _with_late_team(tournament, tournament.teams_made + 1, begun) is not None


def _with_late_team(tournament: Tournament, team: int, begun: Set[int]) -> Fixtures | None:
    """A walkover closes a fixture to it too, since its winner may have played on."""
    closed = begun | tournament.progress.results.keys()
    return FORMATS[tournament.format].with_team(tournament.fixtures, team, closed)


def _not_signed_up(tournament: Tournament, name: str) -> Entrant:
    """Someone with no device, unless the organiser has written his own name."""
    organiser = tournament.organiser
    is_in = any(each.player == organiser.player for each in tournament.entrants())
    return organiser if is_same_person(name, organiser.name) and not is_in else Entrant(name)


def _is_already_in(tournament: Tournament, party: list[Entrant]) -> bool:
    """Refuses what is likelier a second person of one name, as in a pasted list."""
    people = set(party)
    same = any(set(each) == people for each in tournament.parties)
    if same and any(each.player for each in party):
        return True
    if same or any(people & set(each.members) for each in tournament.teams):
        raise Refused("name_taken", "Someone of that name is in the tournament already.")
    return False


def remove(request: TournamentRequest, command: cmd.RemoveFromTournament) -> Tournament:
    tournament = request.tournament
    only_spares = tournament.fixtures or command.spare
    people = list(tournament.spares) if only_spares else _everyone(tournament)
    own_first = sorted(people, key=lambda each: each.player != request.sender.player)
    if not any(
        each.player == request.sender.player and is_same_person(each.name, command.name)
        for each in people
    ):
        the_organiser(request)
    return _without(tournament, (_named(command.name, own_first),))


def start(request: TournamentRequest, _command: cmd.StartTournament) -> Tournament:
    tournament, rng = request.tournament, request.rng
    if names := left_over(tournament):
        raise Refused("left_over", f"The teams don't come out even: {len(names)} left over.")
    parties = rng.sample(tournament.unpaired, len(tournament.unpaired))
    for party in _paired(parties, tournament.team_size)[0]:
        tournament = _with_party(tournament, party, rng)
    if len(tournament.teams) < 2:
        raise Refused("too_few_teams", "A tournament needs two teams.")
    teams = rng.sample(tournament.teams, len(tournament.teams))
    if tournament.seeded:
        teams.sort(
            key=lambda team: (
                -fmean(request.ratings.get(each.name, Rated()).rating for each in team.members)
            )
        )
    fixtures = FORMATS[tournament.format].draw([each.number for each in teams])
    return _with_fixtures(replace(tournament, unpaired=(), tie_breaks=TIE_BREAKS), fixtures)


def _with_fixtures(tournament: Tournament, fixtures: Fixtures) -> Tournament:
    fixtures = with_third_place(fixtures) if tournament.third_place else fixtures
    return replace(tournament, fixtures=fixtures)


def replace_player(request: TournamentRequest, command: cmd.ReplacePlayer) -> Tournament:
    tournament = request.tournament
    spares = (each for each in reversed(tournament.spares) if is_same_person(each.name, command.by))
    new = next(spares, _not_signed_up(tournament, command.by))
    is_listed = any(is_same_person(each.name, command.name) for each in tournament.entrants())
    if new in tournament.spares and not (tournament.fixtures or is_listed):
        # He has the organiser's name, or that of someone who has left since.
        _check_room(tournament, 1)
        return _with_party(_without(tournament, (new,)), (new,), request.rng)
    old = _named(command.name, list(tournament.entrants()))
    others = (each for each in tournament.entrants() if each != old)
    if any(passes_for(each.name, new.name) for each in others):
        raise Refused("name_taken", "Someone in the tournament has that name.")
    tournament = _with_entrant(_without(tournament, (new,)), old, new)
    for table in tournament.tables:
        if table.fixture not in request.begun and needs_a_real_deck(
            tournament.players_at(table.teams)
        ):
            tournament = with_table(tournament, replace(table, real_cards=True))
    return tournament


def hand_controls(request: TournamentRequest, command: cmd.HandOverTournament) -> Tournament:
    """Anyone can watch under any name, so whoever has signed up under it comes first."""
    tournament, organiser = request.tournament, request.tournament.organiser
    for people in tournament.entrants(), (*tournament.spares, *request.followers):
        others = (each for each in people if each.player not in (None, organiser.player))
        named = {each.player: each for each in others if is_same_person(each.name, command.name)}
        if len(named) > 1:
            raise Refused("name_taken", "Close all but one of that name.", "several_devices")
        if named:
            return replace(tournament, organiser=named.popitem()[1])
    return replace(tournament, organiser=_named(command.name, [organiser]))


def with_new_device(
    tournament: Tournament, person: Entrant, player: str, by_himself: bool
) -> Tournament:
    """His seat has moved at a table. An organiser's controls follow only his own word."""
    moved = replace(person, player=player)
    if by_himself and person.player == tournament.organiser.player:
        tournament = replace(tournament, organiser=moved)
    return _with_entrant(tournament, person, moved)


def _with_entrant(tournament: Tournament, old: Entrant, new: Entrant) -> Tournament:
    def swapped(party: Party) -> Party:
        return tuple(new if each == old else each for each in party)

    teams = tuple(replace(team, members=swapped(team.members)) for team in tournament.teams)
    return replace(tournament, teams=teams, unpaired=tuple(map(swapped, tournament.unpaired)))


def left_over(tournament: Tournament) -> tuple[str, ...]:
    """Those who signed up last, of the people who don't fill a team."""
    return tuple(each.name for each in _paired(list(tournament.unpaired), tournament.team_size)[1])


def _paired(parties: list[Party], size: int) -> tuple[list[Party], Party]:
    """The teams that they make, and who is left. Nobody is parted from whoever he came with."""
    singles, teams, left = [each[0] for each in parties if len(each) == 1], [], list[Entrant]()
    for party in (each for each in parties if len(each) > 1):
        if singles:
            teams.append((*party, singles.pop(0)))
        else:
            left += party
    whole = len(singles) - len(singles) % size
    teams += [tuple(singles[at : at + size]) for at in range(0, whole, size)]
    return teams, (*left, *singles[whole:])


def _with_party(tournament: Tournament, party: Party, rng: Random) -> Tournament:
    if len(party) < tournament.team_size:
        return replace(tournament, unpaired=(*tournament.unpaired, party))
    team = Team(tournament.teams_made + 1, party, rng.random())
    return replace(tournament, teams=(*tournament.teams, team), teams_made=team.number)


def _without(tournament: Tournament, people: Party) -> Tournament:
    """Before the start, a team that loses someone waits for the draw again."""
    tournament = replace(tournament, spares=tuple(e for e in tournament.spares if e not in people))
    if tournament.fixtures:
        return tournament
    broken = [team for team in tournament.teams if set(team.members) & set(people)]
    parties = (*tournament.unpaired, *(each.members for each in broken))
    rest = (tuple(each for each in party if each not in people) for party in parties)
    teams = tuple(each for each in tournament.teams if each not in broken)
    return replace(tournament, teams=teams, unpaired=tuple(filter(None, rest)))


def _with_spare(tournament: Tournament, person: Entrant) -> Tournament:
    if len(tournament.spares) >= MOST_SPARES:
        raise Refused("tournament_full", f"{MOST_SPARES} people are already waiting for a place.")
    return replace(tournament, spares=(*tournament.spares, person))


def _check_new(tournament: Tournament, *people: Entrant) -> None:
    entrants, organiser = list(tournament.entrants()), tournament.organiser
    for person in people:
        poses = person.player not in (None, organiser.player) and passes_for(
            person.name, organiser.name
        )
        if poses or any(passes_for(each.name, person.name) for each in entrants):
            raise Refused("name_taken", "Someone in the tournament has that name.")
    _check_room(tournament, len(people))


def _check_room(tournament: Tournament, more: int) -> None:
    most = most_teams(tournament.format, tournament.team_size) * tournament.team_size
    if len(list(tournament.entrants())) + more > most:
        raise Refused("tournament_full", f"This tournament takes {most} people at most.")


def _everyone(tournament: Tournament) -> list[Entrant]:
    return [*tournament.entrants(), *tournament.spares]


def _party_of(tournament: Tournament, person: Entrant) -> Party:
    return next(each for each in tournament.parties if person in each)


def _named(name: str, people: list[Entrant]) -> Entrant:
    for each in people:
        if is_same_person(each.name, name):
            return each
    raise Refused("no_such_person", "There is nobody of that name in the tournament.")
