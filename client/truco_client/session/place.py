"""Your place at a table: its latest state and view, and the facts derived from them."""

from dataclasses import dataclass, field

from truco_protocol.actions import Action, Advice
from truco_protocol.coaching import Teaching
from truco_protocol.events import Advised, Consulted
from truco_protocol.guides import ListedAction, MoveWords, TableGuide
from truco_protocol.tables import Phase, TableInfo
from truco_protocol.views import AdvisedBet, HandView, Offer, SheetLine, View


def teams_as_listed(teams: tuple[int, ...], seat: int | None) -> tuple[int, ...]:
    """Of two teams, yours comes first. Three go by name, and stay in the order of their seats."""
    each = sorted(set(teams))
    return tuple(each if len(each) > 2 else sorted(each, key=lambda team: team != teams[seat or 0]))


@dataclass(frozen=True)
class Place:
    table: TableInfo
    view: View
    version: int
    guide: TableGuide = field(default=TableGuide(), kw_only=True)
    words: MoveWords = field(default_factory=MoveWords, kw_only=True)
    teaching: Teaching | None = field(default=None, kw_only=True)

    @property
    def phase(self) -> Phase:
        return self.table.phase

    @property
    def hand(self) -> HandView | None:
        """The hand or duel being played, or that has just ended."""
        return self.view.hands[-1] if self.view.hands else None

    @property
    def hand_id(self) -> object:
        return self.table.table, self.table.match, self.view.deal, len(self.view.hands)

    @property
    def question_id(self) -> object:
        """Identifies the call to answer. The stakes tell a second envido from the first."""
        return self.hand_id, self.view.call, self.view.stakes, self.view.winner

    @property
    def has_gallo(self) -> bool:
        return self.table.has_gallo()

    @property
    def own_team(self) -> int:
        """A watcher looks on from the first seat."""
        return self.table.teams[self.view.seat or 0]

    @property
    def teams(self) -> tuple[int, ...]:
        return teams_as_listed(self.table.teams, self.view.seat)

    @property
    def sides(self) -> tuple[int, ...]:
        """By seat: who is with whom just now."""
        return self.hand.sides if self.hand else self.table.teams

    @property
    def own_side(self) -> int:
        return self.sides[self.view.seat or 0]

    def seats_of(self, side: int) -> list[int]:
        """The seats come in playing order."""
        seats = self.hand.seats if self.hand else range(self.table.players)
        return [seat for seat in seats if self.sides[seat] == side]

    @property
    def partner(self) -> int | None:
        """The seat that is with you against this deal's gallo."""
        if self.view.gallo is None or self.view.seat is None:
            return None
        return next((each for each in self.seats_of(self.own_side) if each != self.view.seat), None)

    @property
    def may_mark(self) -> bool:
        return any(each.menu == "sheet" for each in self.guide.actions)

    @property
    def marks(self) -> tuple[SheetLine, ...]:
        return self.view.sheet.marks if self.view.sheet else ()

    @property
    def away_seats(self) -> list[int]:
        seats = enumerate(self.table.seats)
        return [seat for seat, taken in seats if taken and not (taken.connected or taken.no_device)]

    @property
    def is_playing(self) -> bool:
        return self.view.seat is not None and self.phase == "playing"

    @property
    def sits_out(self) -> bool:
        """You sat down in mid-hand, and a bot is finishing it."""
        taken = None if self.view.seat is None else self.table.seats[self.view.seat]
        return bool(taken and taken.sits_out)

    @property
    def has_cards(self) -> bool:
        return self.view.seat is not None and not self.sits_out

    @property
    def is_awaited(self) -> bool:
        return self.has_cards and self.view.awaited == self.view.seat

    @property
    def has_called(self) -> bool:
        """The call that awaits an answer is yours."""
        return self.view.call is not None and self.view.call.seat == self.view.seat

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat, taken in enumerate(self.table.seats) if taken is None]

    @property
    def attention_id(self) -> object:
        """Identifies what the bell rings for: a move, a question, a request, or a seat for you."""
        if self.is_awaited:
            return self.question_id, self.guide.request
        if self.partners_question:
            return self.question_id, self.partners_question
        return self.guide.request or (self.table.next_up if self.guide.is_next else None)

    @property
    def partners_question(self) -> Consulted | None:
        said = None if self.words.question is None else self.view.talk[self.words.question]
        return said if isinstance(said, Consulted) else None

    @property
    def is_asked_by_a_partner(self) -> bool:
        return bool(self.partners_question or self.view.owes_tanto or self.view.owed_signals)

    @property
    def partners_advice(self) -> list[Advised]:
        talk = (self.view.talk[each.said] for each in self.words.advice or ())
        return [each for each in talk if isinstance(each, Advised)]

    @property
    def last_hand(self) -> tuple[int, int] | None:
        """The match and the number of the latest deal that has ended."""
        if self.table.real_cards:
            return None
        deal = self.view.deal - (self.view.awaited is not None)
        return (self.table.match, deal) if self.table.match and deal > 0 else None

    @property
    def has_other_people(self) -> bool:
        """Whether more than one device plays here, or has the controls."""
        people = [each for each in self.table.seats if each and not (each.bot or each.no_device)]
        return len(people) + bool(self.table.scorekeeper) > 1

    @property
    def has_other_devices(self) -> bool:
        table = self.table
        seated = sum(bool(each and not (each.bot or each.no_device)) for each in table.seats)
        return seated + len(table.watchers) + len(table.screens) + len(table.away) > 1

    def is_needed_since(self, attention_id: object) -> bool:
        """Whether other people, or the clock, have begun to wait for you since then."""
        is_only_told = self.guide.is_next and self.phase != "playing" and not self.guide.request
        is_pressing = self.has_other_people or bool(self.table.clock)
        return is_pressing and not is_only_told and self.attention_id not in (None, attention_id)

    def actions(self, *kinds: str) -> list[ListedAction]:
        """Those with one of these names, or in one of these menus."""
        return [each for each in self.guide.actions if each.name in kinds or each.menu in kinds]

    def offer(self, action: Action) -> Offer | None:
        return next((offer for offer in self.view.offers if offer.action == action), None)

    def advised_bet(self, advice: Advice) -> AdvisedBet | None:
        return next((each for each in self.view.advised_bets or () if each.advice == advice), None)
