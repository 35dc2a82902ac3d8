"""A match: its deals, the duels of pica-pica, and its end."""

from functools import cache

from truco_protocol.cards import Card
from truco_protocol.events import Dealt, DuelStarted, Event, HandEnded, MatchEnded
from truco_protocol.settings import HouseRules, teams_of
from truco_server.rules.formats import at_the_next_deal, format_of
from truco_server.rules.hand import make_move
from truco_server.rules.legality import offers
from truco_server.rules.outcome import Outcome
from truco_server.rules.refusals import why_not
from truco_server.rules.state import Deal, Hand, Match, Move, RuleError, Score
from truco_server.rules.tanto import flor_holders
from truco_server.rules.tricks import RANK

Step = tuple[Match, list[Event]]


def new_match(rules: HouseRules, mano: int = 0, score: Score = ()) -> Match:
    return Match(rules, score or rules.nil_score(), mano)


def cards_due(match: Match) -> tuple[int, ...]:
    """How many each seat gets in the next deal."""
    match = at_the_next_deal(match)
    return _cards_for(match.rules.players, format_of(match).gallo(match))


def deal(match: Match, cards: Deal) -> Step:
    """Starts the next deal with cards that the caller has shuffled."""
    if match.winner is not None:
        raise RuleError("over")
    if match.rules.real_cards:
        raise RuleError("real_cards")
    if match.live_hand:
        raise RuleError("no_deal_due")
    match = at_the_next_deal(match)
    _check_cards(cards, _cards_for(match.rules.players, format_of(match).gallo(match)))
    hand = _new_hand(match, 0, cards, ((),) * len(cards))
    events: list[Event] = [Dealt(match.deals, match.mano, match.pica_pica, hand.to_discard)]
    if match.pica_pica:
        events.append(DuelStarted(1, hand.seats))
    return match._replace(hand=hand), events


def apply(match: Match, seat: int, move: Move) -> Step:
    if match.hand is None or move not in offers(match, seat):
        raise RuleError("illegal", seat=seat, move=move, reason=why_not(match, seat, move))
    outcome = Outcome(match, match.hand)
    make_move(outcome, seat, move)
    if outcome.hand.over or outcome.winner is not None:
        return _end_hand(outcome)
    return match._replace(score=outcome.score, hand=outcome.hand), outcome.events


def heir(match: Match, seat: int) -> int:
    """Who wins if he concedes: the best placed of the others, or if level the first after him."""
    teams = teams_of(match.rules.players)
    others = (each for each in (*teams[seat:], *teams[:seat]) if each != teams[seat])
    return max(others, key=match.score.__getitem__)


def concede(match: Match, seat: int) -> Step:
    """The score stays as it is."""
    if match.winner is not None:
        raise RuleError("over")
    winner = heir(match, seat)
    if match.live_hand is None:
        return match._replace(winner=winner), [MatchEnded(winner)]
    outcome = Outcome(match, match.live_hand)
    outcome.winner = winner
    return _end_hand(outcome)


def _end_hand(outcome: Outcome) -> Step:
    match, hand, events = outcome.match, outcome.hand, outcome.events
    events += hand.to_show
    is_a_duel = match.pica_pica and hand.winner is not None
    events.append(_duel_ended(hand) if is_a_duel else HandEnded(hand.winner))
    duels = match.duels
    if outcome.winner is not None:
        events.append(MatchEnded(outcome.winner))
        hand = hand._replace(over=True, bet=None, truco_caller=None)
    elif len(duels) + 1 < format_of(match).hands_per_deal:
        duels = (*duels, hand)
        hand = _new_hand(match, len(duels), hand.cards, hand.played)
        events.append(DuelStarted(len(duels) + 1, hand.seats))
    return match._replace(
        score=outcome.score, duels=duels, hand=hand, winner=outcome.winner
    ), events


def _duel_ended(hand: Hand) -> HandEnded:
    victor, rival = sorted(hand.seats, key=lambda seat: hand.sides[seat] != hand.winner)
    points = tuple(hand.points[hand.sides[seat]] for seat in (victor, rival))
    return HandEnded(hand.winner, victor, rival, points)


@cache
def _cards_for(players: int, gallo: int | None) -> tuple[int, ...]:
    return tuple(3 + (seat == gallo) for seat in range(players))


def _new_hand(match: Match, number: int, cards: Deal, played: Deal) -> Hand:
    rules, played_as = match.rules, format_of(match)
    (seats, sides), gallo = played_as.lineup(match, number), played_as.gallo(match)
    unsung = flor_holders(rules, seats, cards) if gallo is None else ()
    nothing = (0,) * len(match.score)
    return Hand(seats, sides, cards, played, seats[0], nothing, gallo, unsung=unsung)


def _check_cards(cards: Deal, due: tuple[int, ...]) -> None:
    if len(cards) != len(due):
        raise RuleError("seats", players=len(due), count=len(cards))
    seen: set[Card] = set()
    for seat, held in enumerate(cards):
        if len(held) != due[seat]:
            raise RuleError("card_count", seat=seat, due=due[seat], count=len(held))
        for card in held:
            if card not in RANK:
                raise RuleError("unknown_card", text=repr(card))
            if card in seen:
                raise RuleError("repeated_card", card=card)
            seen.add(card)
