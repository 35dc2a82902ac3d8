"""Plays one match with no server, sending each seat the updates that a table would."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from time import perf_counter
from typing import Protocol

from truco_protocol.actions import team_of
from truco_protocol.events import Event, Phrased, Signalled
from truco_protocol.messages import Update
from truco_protocol.tables import SeatInfo, TableInfo
from truco_protocol.views import Offer, View
from truco_server import rules
from truco_server.bots import Remark
from truco_server.rules import Match, Move, Settings
from truco_server.rules.legality import awaited
from truco_server.shuffle import shuffled_deal
from truco_server.views import private_view, public_view


class Contestant(Protocol):
    def see(self, update: Update) -> None: ...

    def remarks(self) -> list[Remark]: ...

    def decide(self) -> Offer | None: ...


class ArenaTable:
    def __init__(self, match: Match, contestants: Sequence[Contestant]) -> None:
        self.match = match
        self.contestants = contestants
        self.info = table_info(match.settings)
        # For each team, the seconds that each of its moves took to decide.
        self.seconds: tuple[list[float], list[float]] = [], []
        self._version = 0
        self._signals: list[tuple[Signalled, ...]] = [(), ()]
        self._views: list[View] = []

    def play(self, deck: Random) -> int:
        """Plays to the end, and returns the winning team."""
        while self.match.winner is None:
            if self.match.deal_due:
                self.deal(shuffled_deal(deck, len(self.contestants)))
            else:
                self.talk()
                self.act(*self.next_move())
        return self.match.winner

    def deal(self, cards: rules.Deal) -> None:
        self._signals = [(), ()]
        self._advance(rules.deal(self.match, cards))

    def act(self, seat: int, move: Move) -> None:
        self._advance(rules.apply(self.match, seat, move))

    def talk(self) -> None:
        """Lets partners talk until nobody has more to say."""
        speakers: Sequence[int] = range(len(self.contestants))
        while speakers:
            teams = set()
            for seat in speakers:
                if remarks := self.contestants[seat].remarks():
                    self.tell(seat, remarks)
                    teams.add(team_of(seat))
            speakers = [seat for seat in speakers if team_of(seat) in teams]

    def tell(self, seat: int, remarks: Sequence[Remark]) -> None:
        team = team_of(seat)
        events: list[Event] = [
            Signalled(seat, remark) if isinstance(remark, str) else Phrased(seat, *remark)
            for remark in remarks
        ]
        self._signals[team] += tuple([event for event in events if isinstance(event, Signalled)])
        for listener in range(team, len(self.contestants), 2):
            view = replace(self._views[listener], signals=self._signals[team])
            self.contestants[listener].see(Update(self._version, events, view, self.info))

    def next_move(self) -> tuple[int, Move]:
        """Calls out of turn get in first, as they would during the awaited player's pause."""
        hand = self.match.live_hand
        assert hand is not None
        last = hand.seats.index(awaited(hand)) + 1
        for seat in (*hand.seats[last:], *hand.seats[:last]):
            started = perf_counter()
            offer = self.contestants[seat].decide()
            if offer is not None:
                self.seconds[team_of(seat)].append(perf_counter() - started)
                return seat, Move(offer.action, offer.card)
        raise RuntimeError(f"seat {awaited(hand)} was awaited and did not move")

    def _advance(self, step: rules.Step) -> None:
        self.match, events = step
        self._version += 1
        public = vars(public_view(self.match))
        self._views = [
            View(**public, **vars(private_view(self.match, seat, self._signals[team_of(seat)])))
            for seat in range(len(self.contestants))
        ]
        for contestant, view in zip(self.contestants, self._views, strict=True):
            contestant.see(Update(self._version, events, view, self.info))


def table_info(settings: Settings) -> TableInfo:
    return TableInfo(
        table="BOTS",
        phase="playing",
        players=settings.players,
        target=settings.target,
        flor=settings.flor,
        pica_pica=settings.pica_pica,
        clock=0,
        catch_signals=False,
        locked=False,
        owner=0,
        seats=tuple([SeatInfo(f"Bot {seat}", bot="normal") for seat in range(settings.players)]),
        watchers=(),
        tally=(0, 0),
        match=1,
    )
