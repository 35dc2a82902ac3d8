"""Random tournaments of every format and size go through random mishaps, with no tables."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.settings import TableSettings
from truco_server.model.tournament import Entrant, FixtureTable, Tournament
from truco_server.storage.formats import dump_tournament, load_tournament
from truco_server.tournaments import results, teams
from truco_server.tournaments.request import TournamentRequest

OLGA = Entrant("Olga", "olga")


class Run:
    def __init__(self, format, size, seed):
        self.rng, self.done, self.people = Random(seed), Counter(), 0
        settings = TableSettings(players=self.rng.choice((2, 4, 6)))
        self.now = Tournament("T", format, settings, 1, False, "", OLGA)
        for _ in range(size):
            self.add_a_team()
        self.send(teams.start, cmd.StartTournament)

    def send(self, handler, kind, **fields):
        request = TournamentRequest(self.now, OLGA, False, self.rng, {}, [])
        after = results.tidied(handler(request, kind(id="1", tournament="T", **fields)), now=1)
        due = after.progress.playable({team for each in after.tables for team in each.teams})
        opened = (FixtureTable(each.number, pair, "", 0, False) for each, pair in due)
        self.now = replace(after, tables=(*after.tables, *opened), closing=())
        self.done[kind] += 1

    def new_name(self):
        self.people += 1
        return f"Name {self.people}"

    def add_a_team(self):
        names = [self.new_name() for _ in range(self.now.team_size)]
        self.send(teams.add, cmd.AddToTournament, names=names)

    def enter(self, fixture, pair):
        side, score = self.rng.randrange(2), [30, self.rng.randrange(30)]
        score = self.rng.choice([score[:: 1 - 2 * side], None])
        fields = {"fixture": fixture, "winner": pair[side], "score": score, "confirm": True}
        self.send(results.enter, cmd.EnterResult, **fields)

    def correct_a_result(self):
        for each in self.rng.sample(self.now.results, min(1, len(self.now.results))):
            self.enter(each.fixture, each.teams)

    def withdraw_or_return(self):
        team = self.rng.choice(self.now.teams)
        fields = {"team": team.number, "withdrawn": not team.withdrawn, "confirm": True}
        self.send(results.withdraw, cmd.Withdraw, **fields)

    def replace_someone(self):
        name = self.rng.choice([*self.now.entrants()]).name
        self.send(teams.replace_player, cmd.ReplacePlayer, name=name, by=self.new_name())

    def check(self):
        now, playing = self.now, [team for each in self.now.tables for team in each.teams]
        assert len(playing) == len(set(playing))
        assert not any(now.team[each].withdrawn for each in playing)
        assert bool(playing) == (now.progress.champion is None) == (now.ended is None)
        assert all(each.teams == now.progress.teams[each.fixture] for each in now.results)
        knockout = [each.number for each in now.fixtures if each.group is None]
        ended = filter(None, map(now.progress.results.get, knockout))
        losers = [team for each in ended for team in each.teams if team != each.winner]
        assert len(losers) == len(set(losers))
        assert now.progress.champion not in losers


@pytest.mark.parametrize("format", ["knockout", "league", "groups"])
def test_there_is_always_one_champion_in_the_end(format):
    done = Counter()
    for seed, size in enumerate(
        [*range(2, 10)] * 6 + [*range(10, 13 if format == "league" else 33)]
    ):
        run = Run(format, size, seed)
        mishaps = [run.add_a_team, run.correct_a_result, run.withdraw_or_return] * 3
        mishaps = run.rng.sample([*mishaps, run.replace_someone], 10)
        while run.now.tables:
            if mishaps and run.rng.random() < 0.25:
                with suppress(Refused):
                    mishaps.pop()()
            else:
                table = run.rng.choice(run.now.tables)
                run.enter(table.fixture, table.teams)
            run.check()
        champion = run.now.team[run.now.progress.champion]
        assert load_tournament(dump_tournament(run.now)).progress.champion == champion.number
        done += run.done + Counter(late=len(run.now.teams) - size)
    assert all(done[each] > 3 for each in ("late", cmd.Withdraw, cmd.ReplacePlayer))
