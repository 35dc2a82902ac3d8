"""A position in a replay: one deal of a match, at one of its steps."""

from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from operator import sub

from truco_client.session.place import Place
from truco_client.session.table_log import TableLog
from truco_protocol.cards import Card
from truco_protocol.events import Discarded, Played, Said
from truco_protocol.messages import Bluff, ReplayedDeal
from truco_protocol.settings import HouseRules
from truco_protocol.tables import FormerSitter, SeatInfo, TableInfo


@dataclass
class ReplayCursor:
    deal: ReplayedDeal
    step: int = 0  # The deal itself, before any move.

    @property
    def last_step(self) -> int:
        return len(self.deal.steps) - 1

    @property
    def bluff(self) -> Bluff | None:
        here = self.deal.deal, self.step
        return next((each for each in self.deal.bluffs if (each.deal, each.step) == here), None)

    @property
    def substitute(self) -> tuple[str, str] | None:
        """What made this step's move, and for whom, if the player didn't."""
        step = self.deal.steps[self.step]
        movers = (each.seat for each in step.events if isinstance(each, Played | Said | Discarded))
        return (step.by, (step.names or self.deal.names)[next(movers)]) if step.by else None

    @property
    def discarded(self) -> Card | None:
        """The gallo's fourth card: your own once you have put it down, or anyone's if revealed."""
        dealt, held = self.deal.steps[0].view.cards, self.deal.steps[self.step].view.cards
        if len(held) < len(dealt):
            return next((card for card in dealt if card not in self.deal.steps[1].view.cards), None)
        return None if self.deal.discarded in held else self.deal.discarded

    def next_bluff(self) -> Bluff:
        """The next bluff of the match. After the last comes the first again."""
        here, bluffs = (self.deal.deal, self.step), self.deal.bluffs
        return next((each for each in bluffs if (each.deal, each.step) > here), bluffs[0])

    def points_by_deal(self) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        """What each team scored in each deal, and the score after it."""
        return [
            (tuple(map(sub, after, before)), after)
            for before, after in pairwise((self.deal.nil_score(), *self.deal.scores))
        ]

    def _seat(self, seat: int, step: int) -> SeatInfo:
        deal = self.deal
        name = (deal.steps[step].names or deal.names)[seat]
        for earlier in reversed(deal.steps[:step]):
            if (former := (earlier.names or deal.names)[seat]) != name:
                cards = len(earlier.view.played[seat])
                return SeatInfo(name, former=FormerSitter(former, deal.deal, cards))
        return SeatInfo(name)

    def place(self, step: int | None = None) -> Place:
        step = self.step if step is None else step
        deal, now = self.deal, self.deal.steps[step]
        table = TableInfo(
            **asdict(HouseRules.of(deal)),
            buenas=deal.buenas,
            table="",
            phase="playing",
            locked=False,
            owner=0,
            seats=tuple(self._seat(seat, step) for seat in range(len(deal.names))),
            watchers=(),
            tally=deal.nil_score(),
            match=deal.match,
        )
        return Place(table, replace(now.view, offers=()), version=0)

    def table_log(self) -> TableLog:
        table_log = TableLog()
        for number, step in enumerate(self.deal.steps[: self.step + 1]):
            told = zip(
                [*step.events, *step.talk], step.words.events if step.words else (), strict=True
            )
            table_log.add_events(list(told), self.place(number).table, step.view.seat)
        return table_log
