"""The game as one seat may know it."""

from dataclasses import KW_ONLY, dataclass, field

from truco_protocol.actions import Action, Advice, Phrase, Signal
from truco_protocol.cards import Card
from truco_protocol.events import Events, Shown, Signalled, Spoke
from truco_protocol.fields import Omitted
from truco_protocol.growing import Growing


@dataclass(frozen=True, slots=True)
class Stakes:
    accepted: int  # To whoever wins it, after a quiero.
    declined: int  # To the caller, after a no quiero.
    match: bool = False  # A falta in the malas: whoever wins it wins the match.


@dataclass(frozen=True, slots=True)
class Offer:
    action: Growing[Action]
    card: Omitted[Card] = None
    stakes: Omitted[Stakes] = None  # On a call or a raise, its own; on quiero, the call's.
    points: Omitted[int] = None  # What no quiero, achico or mazo gives the rivals.
    with_flor: Omitted[int] = None  # What a mazo gives if a rival turns out to hold a flor.
    may_lose: Omitted[bool] = None  # A falta or a resto that would cost the match if it were lost.
    wins_for: Omitted[int] = None  # Among three, a partner to whom winning one gives the match.


@dataclass(frozen=True, slots=True)
class Call:
    action: Growing[Action]
    seat: int


@dataclass(frozen=True, slots=True)
class Topic:
    """What partners may consult about."""

    call: Growing[Action]
    opens: bool  # Making that call, rather than answering it.
    advice: tuple[Growing[Advice], ...]  # All that fits it.


@dataclass(frozen=True, slots=True)
class AdvisedBet:
    """A piece of advice that could decide the match, with the move that it asks for."""

    advice: Growing[Advice]
    action: Growing[Action]
    stakes: Stakes


@dataclass(slots=True)
class HandView:
    """A hand, or one duel of pica-pica. A seat's card in trick `i` is `played[seat][i]`."""

    seats: tuple[int, ...]  # In playing order, from its mano.
    sides: tuple[int, ...]  # By seat. A side goes by the team of its first player.
    tricks: tuple[int | None, ...]  # The seat that won each finished trick; None is a parda.
    worth: int
    quiero: int | None  # The side that alone may raise the truco.
    envido_open: bool
    flores: tuple[int, ...]  # Seats that have sung flor.
    spoken: tuple[Spoke, ...]
    shown: tuple[Shown, ...]
    points: tuple[int, ...]  # What each team has scored in it.
    over: bool
    winner: int | None  # The side that took it.
    # For each trick that has a card: the seat that takes it as it stands, or all those that tie.
    best: tuple[tuple[int, ...], ...] = ()

    @property
    def pies(self) -> tuple[int, ...]:
        return self.seats[-2:]


@dataclass(frozen=True, slots=True)
class SheetLine:
    team: int | None  # None for the end of a hand.
    points: int
    partner: Omitted[int] = None  # Among three, the other who scored them.


@dataclass(frozen=True, slots=True)
class Sheet:
    """The score of a match that is played with a real deck."""

    marks: tuple[SheetLine, ...]  # Those that stand, the oldest first.
    falta: tuple[int, ...]  # What an accepted falta would give each team now.
    may_unmark: bool


@dataclass
class PublicView:
    deal: int
    mano: int | None
    score: tuple[int, ...]  # By team.
    winner: int | None
    pica_pica: bool  # This deal is three duels.
    hands: list[HandView]  # This deal's so far. The last is being played, or has just ended.
    played: tuple[tuple[Card, ...], ...]
    turn: int | None  # Whose card comes next, once every call is settled.
    awaited: int | None  # Who the table is waiting for.
    call: Call | None
    stakes: Stakes | None  # Of `call`. None while a flor is answered by achico or contraflor.
    waiting_truco: Call | None
    gallo: Omitted[int] = field(default=None, kw_only=True)  # Who plays alone in this deal.
    discard_due: Omitted[bool] = field(default=None, kw_only=True)  # All wait for the gallo's.
    # In pica-pica, the seats of each duel of this deal, in the order in which they are played.
    duels: Omitted[tuple[tuple[int, ...], ...]] = field(default=None, kw_only=True)
    sheet: Omitted[Sheet] = field(default=None, kw_only=True)


@dataclass
class PrivateView:
    seat: int | None  # None for someone watching.
    cards: list[Card | None]
    tanto: int | None
    flor: int | None  # Its value, if the seat holds one and the table plays with it.
    offers: tuple[Offer, ...]
    signals: tuple[Signalled, ...]  # This hand's: the team's own, and those caught from rivals.
    _: KW_ONLY
    talk: Events = field(default_factory=list)  # What the team has said that still matters.
    team_chat: bool = False  # You have partners, and may write to them now.
    team_talk: bool = False  # You may give señas and say phrases too.
    phrases: tuple[Growing[Phrase], ...] = ()  # Those that make sense now.
    owes_tanto: bool = False  # A partner has asked, and your tanto would answer him.
    owed_signals: tuple[Growing[Signal], ...] = ()  # A partner has asked: those of your cards.
    heir: Omitted[int] = None  # Among three, who wins if you concede.
    consult: Omitted[Topic] = None  # What you may well ask your partners.
    advise: Omitted[Topic] = None  # What a partner has to answer, or has asked.
    advised_bets: Omitted[tuple[AdvisedBet, ...]] = None  # Of that topic's advice.


@dataclass
class View(PublicView, PrivateView):
    """On the wire the two halves are one flat object."""
