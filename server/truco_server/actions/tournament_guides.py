"""Adds the words and the guide to a tournament's news, for each follower who has asked for them."""

from collections.abc import Collection
from weakref import WeakKeyDictionary

from truco_protocol.guides import TournamentGuide, TournamentWords, Words
from truco_protocol.tournament_state import LiveTable
from truco_server.actions.in_a_tournament import TournamentActions
from truco_server.table.people.players import Player
from truco_server.tournaments.runner import TournamentRunner
from truco_server.words import tournament as words


class TournamentGuides:
    def __init__(self, runner: TournamentRunner) -> None:
        self._runner = runner
        self._sent: WeakKeyDictionary[Player, TournamentGuide] = WeakKeyDictionary()
        self._rounds: dict[int, Words] = {}
        self._statuses: dict[int, Words] = {}
        self._changed: dict[int, Words] = {}
        self._concerned: set[str | None] = set()

    def follow_state(self, live: Collection[LiveTable]) -> None:
        tournament = self._runner.tournament
        self._rounds = words.rounds(tournament)
        self._statuses = {each.fixture: words.status(tournament, each) for each in live}

    def follow_live(self, changed: Collection[LiveTable]) -> None:
        tournament = self._runner.tournament
        now = {each.fixture: words.status(tournament, each) for each in changed}
        self._changed = {n: each for n, each in now.items() if each != self._statuses.get(n)}
        self._statuses |= now
        tables = (e for e in tournament.tables if e.fixture in now)
        people = (person for each in tables for person in tournament.players_at(each.teams))
        self._concerned = {each.player for each in (tournament.organiser, *people)}

    def for_state(self, player: Player) -> TournamentWords:
        guide = self._sent[player] = TournamentActions(self._runner, player).guide()
        return TournamentWords(guide, self._rounds, self._statuses)

    def for_live(self, player: Player) -> TournamentWords | None:
        guide = None
        if player.id in self._concerned:
            now = TournamentActions(self._runner, player).guide()
            guide, self._sent[player] = None if now == self._sent.get(player) else now, now
        return (
            TournamentWords(guide, None, self._changed or None) if guide or self._changed else None
        )
