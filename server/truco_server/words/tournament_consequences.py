"""The question to ask before a tournament's command, worded from what it would lead to."""

from typing import Any, NamedTuple

from truco_protocol.guides import Words
from truco_protocol.names import is_same_person
from truco_server.model.tournament import Tournament
from truco_server.tournaments.request import TournamentRequest
from truco_server.tournaments.results import in_the_knockout
from truco_server.tournaments.teams import team_of_namesake
from truco_server.words.phrases import listed, say, sentences
from truco_server.words.tournament import team_name


class TournamentTrial(NamedTuple):
    """A command that was carried out on a copy of its tournament."""

    request: TournamentRequest
    after: Tournament
    command: Any


def of_entering(trial: TournamentTrial) -> Words | None:
    if not trial.command.is_me:
        return None
    name, *partners = team_of_namesake(trial.request.tournament, trial.request.sender) or [""]
    key = "tournament.is_that_you_with" if partners else "tournament.is_that_you"
    return say(key, name=name, names=listed(partners)) if name else None


def of_removing(trial: TournamentTrial) -> Words | None:
    before, after = trial.request.tournament, trial.after
    (gone,) = {*before.entrants(), *before.spares} - {*after.entrants(), *after.spares}
    if gone.player == trial.request.sender.player:
        return say("tournament.ask_leave")
    return None if gone in before.spares else say("tournament.ask_remove", name=gone.name)


def of_starting(trial: TournamentTrial) -> Words:
    return say("tournament.ask_start", count=len(trial.after.teams))


def of_cancelling(_trial: TournamentTrial) -> Words:
    return say("tournament.ask_cancel")


def of_handing_over(trial: TournamentTrial) -> Words:
    return say("confirm.hand_controls", name=trial.after.organiser.name)


def of_replacing(trial: TournamentTrial) -> Words | None:
    before, after = set(trial.request.tournament.entrants()), set(trial.after.entrants())
    if (new := next(iter(after - before), None)) is None:
        return None
    old = next(iter(before - after), new)
    if new.player and is_same_person(old.name, new.name):
        return say("tournament.ask_device", name=new.name)
    if not (new.player or old.player or old.bot):
        return say("tournament.ask_rename", name=old.name, by=new.name)
    no_device = None if new.player else say("tournament.no_device", name=new.name)
    return sentences(say("tournament.ask_replace", name=old.name, by=new.name), no_device)


def of_withdrawing(trial: TournamentTrial) -> Words | None:
    before, after, team = trial.request.tournament, trial.after, trial.command.team
    names = team_name(before, team)
    if not trial.command.withdrawn:
        return None
    if not before.fixtures:
        return say("tournament.ask_remove", name=names)
    if trial.command.send_next:
        heir = min(in_the_knockout(after) - in_the_knockout(before))
        return say("tournament.ask_send_next", names=names, next=team_name(before, heir))
    played = sum(team in each.teams for each in after.progress.entered.values())
    struck = say("tournament.will_strike", count=played) if played else None
    asked = say("tournament.ask_withdraw", names=names)
    return sentences(asked, struck if team in after.progress.struck else None)


def of_clearing(trial: TournamentTrial) -> Words | None:
    tournament = trial.request.tournament
    result = tournament.progress.entered[trial.command.fixture]
    one, other = (team_name(tournament, each) for each in result.teams)
    stays = say("tournament.played_stays") if result.played_winner else None
    return sentences(say("tournament.ask_clear", one=one, other=other), stays)


def of_a_result(trial: TournamentTrial) -> Words | None:
    result = trial.after.progress.entered[trial.command.fixture]
    names, live = team_name(trial.after, result.winner), trial.request.live.get(result.fixture)
    asked = say("tournament.ask_walkover", names=names)
    if result.score:
        asked = say(
            "tournament.ask_result", names=names, high=max(result.score), low=min(result.score)
        )
    most, short = trial.after.score_to_win(result.fixture), None
    if result.score and max(result.score) < most:
        is_a_series = trial.after.best_of(result.fixture) > 1
        short = say("tournament.short_series" if is_a_series else "tournament.short", most=most)
    is_in_play = live and live.has_begun and live.to_confirm is None
    return sentences(short, asked, say("tournament.ends_play") if is_in_play else None)


def of_changing_decks(trial: TournamentTrial) -> Words | None:
    if trial.after.closing != trial.request.tournament.closing:
        return say("tournament.ask_dealt")
    return say("tournament.ask_real_deck") if trial.command.real_cards else None
