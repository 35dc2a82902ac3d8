"""Lists a person's actions in a tournament, by trying each on a copy of it. Nothing is stored."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from pydantic_core import to_json

from truco_protocol.errors import Refused
from truco_protocol.guides import ListedAction, Matter, TournamentGuide, Words
from truco_protocol.wire import parse_command
from truco_server.actions import tournament_candidates as forms
from truco_server.actions.at_a_table import actions_at
from truco_server.actions.candidate import Candidate
from truco_server.actions.tournament_commands import TOURNAMENT_COMMANDS
from truco_server.table.people.players import Player
from truco_server.tournaments import teams
from truco_server.tournaments.runner import TournamentRunner
from truco_server.words import tournament as words
from truco_server.words.phrases import joined, listed, say, sentences
from truco_server.words.tournament_consequences import TournamentTrial

_RNG = Random(0)  # A trial must use up none of the real draws.


class TournamentActions:
    """A whole list is long, so a client is sent the general ones, and asks for the rest."""

    def __init__(self, runner: TournamentRunner, player: Player) -> None:
        self._runner, self._player = runner, player
        self._request = replace(runner.request_of(player), rng=_RNG)
        self._tournament = runner.tournament
        self._own = runner.tournament.person_at.get(player.id)

    def guide(self) -> TournamentGuide:
        actions = [*self.general(), *self._claims()]
        outlook, is_still_in = words.outlook(self._tournament, self._own)
        if not (outlook or self._tournament.fixtures or any(e.menu == "own" for e in actions)):
            outlook = say("tournament.cannot_enter")
        request = next((each.group for each in actions if each.menu == "request"), None)
        guide = TournamentGuide(tuple(actions), outlook, request, is_still_in=is_still_in)
        if not self._request.is_organiser or self._tournament.is_over:
            return guide
        can_start = self._tournament.fixtures or any(each.name == "start" for each in actions)
        obstacle = None if can_start else self._obstacle()
        return replace(guide, obstacle=obstacle, matters=tuple(self._matters()))

    def general(self) -> list[ListedAction]:
        return self._accepted(forms.general(self._request, self._own, self._player.table))

    def of_fixture(self, fixture: int) -> list[ListedAction]:
        return self._accepted(forms.of_a_fixture(self._request, fixture)) + self._at_table(fixture)

    def of_team(self, team: int) -> list[ListedAction]:
        return self._accepted(forms.of_a_team(self._request, team))

    def of_person(self, name: str) -> list[ListedAction]:
        return self._accepted(forms.of_a_person(self._request, self._own, name))

    def by_subject(self) -> Iterator[list[ListedAction]]:
        tournament = self._tournament
        yield self.general()
        yield from (self.of_fixture(each.number) for each in tournament.fixtures)
        yield from (self.of_team(each.number) for each in tournament.teams)
        people = *tournament.spares, *(each[0] for each in tournament.unpaired)
        yield from (self.of_person(each.name) for each in people)

    def completed(self, fields: dict[str, Any]) -> ListedAction:
        """Raises the command's own refusal."""
        fields = fields | {"tournament": self._tournament.id}
        command = parse_command(to_json(fields | {"id": "trial"}).decode())
        if type(command) not in TOURNAMENT_COMMANDS:
            raise Refused("bad_request", "Only a tournament's command can be tried.")
        own = {
            name: each for name, each in fields.items() if name not in ("type", "tournament", "id")
        }
        return self._tried(type(command), Candidate(command.type, "main", {}, own))[0]

    def _accepted(self, candidates: Iterable[forms.Form]) -> list[ListedAction]:
        actions = []
        for command, candidate in candidates:
            with suppress(Refused):
                action, changes = self._tried(command, candidate)
                actions += [action] * (changes or bool(action.needs))
        return actions

    def _tried(self, kind: Any, form: Candidate) -> tuple[ListedAction, bool]:
        """Also says whether it would change anything."""
        rule, lost = TOURNAMENT_COMMANDS[kind], None
        fields = {"type": kind.model_fields["type"].default, "tournament": self._tournament.id}
        fields |= form.fields
        command = kind(id="trial", **fields, **form.needs)
        try:
            after = rule.decide(self._request, command)
        except Refused as refusal:
            if not (refusal.fixtures or refusal.reason == "series_cut_short"):
                raise
            lost = words.would_lose(self._tournament, refusal.fixtures or ())
            after = rule.decide(self._request, command.model_copy(update={"confirm": True}))
            fields |= {} if form.needs else {"confirm": True}
        trial = TournamentTrial(self._request, after, command)
        action = form.listed(fields, lambda: sentences(rule.question(trial), lost))
        return action, after != self._tournament

    def _at_table(self, fixture: int) -> list[ListedAction]:
        table = self._runner.table_of(fixture)
        if table is None or not self._request.is_organiser:
            return []
        return actions_at(table.state, self._player, from_afar=True)

    def _claims(self) -> Iterator[ListedAction]:
        for fixture, live in self._request.live.items() if self._request.is_organiser else ():
            table = words.table_name(self._tournament, fixture) if live.claims else None
            for each in self._at_table(fixture) if table else ():
                if each.menu == "request":
                    yield replace(each, group=joined(table, each.group))

    def _obstacle(self) -> Words:
        if left_over := teams.left_over(self._tournament):
            return say("tournament.left_over", names=listed(left_over))
        return say("error.too_few_teams")

    def _matters(self) -> Iterator[Matter]:
        tournament = self._tournament
        for fixture, live in self._request.live.items():
            is_pressing = live.has_begun or live.claims
            if holdup := words.holdup(tournament, live) if is_pressing else None:
                label = joined(words.table_name(tournament, fixture), holdup, between=": ")
                yield Matter(label or holdup, fixture)
        for spare in {each.name: each for each in tournament.spares}.values():
            is_in = not tournament.fixtures or teams.team_of_namesake(tournament, spare)
            key = "tournament.says_he_is" if is_in else "tournament.wants_in"
            yield Matter(say(key, name=spare.name), name=spare.name)
