"""A match: its deals, the duels of pica-pica, and its end."""

from truco_protocol.actions import team_of
from truco_protocol.cards import Card
from truco_protocol.events import Dealt, DuelStarted, Event, HandEnded, MatchEnded
from truco_protocol.points import PICA_PICA_MARGIN
from truco_protocol.settings import HouseRules
from truco_server.rules.hand import make_move
from truco_server.rules.legality import offers
from truco_server.rules.outcome import Outcome
from truco_server.rules.refusals import why_not
from truco_server.rules.state import Deal, Hand, Match, Move, RuleError, Score
from truco_server.rules.tanto import flor_of
from truco_server.rules.tricks import RANK

DUELS = 3

Step = tuple[Match, list[Event]]


def new_match(rules: HouseRules, mano: int = 0, score: Score = (0, 0)) -> Match:
    return Match(rules, score, mano)


def deal(match: Match, cards: Deal) -> Step:
    """Starts the next deal with cards that the caller has shuffled."""
    if match.winner is not None:
        raise RuleError("over")
    if match.rules.real_cards:
        raise RuleError("real_cards")
    if match.live_hand:
        raise RuleError("no_deal_due")
    rules = match.rules
    players = rules.players
    _check_cards(cards, players)
    mano = (match.mano + 1) % players if match.deals else match.mano
    pica_pica = rules.has_pica_pica() and is_time_for_duels(match)
    seats = _duel_seats(mano) if pica_pica else (*range(mano, players), *range(mano))
    hand = _new_hand(rules, seats, cards, ((),) * players)
    events: list[Event] = [Dealt(match.deals + 1, mano, pica_pica)]
    if pica_pica:
        events.append(DuelStarted(1, seats))
    return Match(rules, match.score, mano, match.deals + 1, pica_pica, (), hand), events


def apply(match: Match, seat: int, move: Move) -> Step:
    if match.hand is None or move not in offers(match, seat):
        raise RuleError("illegal", seat=seat, move=move, reason=why_not(match, seat, move))
    outcome = Outcome(match, match.hand)
    make_move(outcome, seat, move)
    if outcome.hand.over or outcome.winner is not None:
        return _end_hand(outcome)
    return match._replace(score=outcome.score, hand=outcome.hand), outcome.events


def concede(match: Match, team: int) -> Step:
    """Ends the match for the other team, with the score as it stands."""
    if match.winner is not None:
        raise RuleError("over")
    if match.live_hand is None:
        return match._replace(winner=1 - team), [MatchEnded(1 - team)]
    outcome = Outcome(match, match.live_hand)
    outcome.winner = 1 - team
    return _end_hand(outcome)


def _end_hand(outcome: Outcome) -> Step:
    match, hand, events = outcome.match, outcome.hand, outcome.events
    events += hand.to_show
    duellists = hand.seats if match.pica_pica else ()
    victor = next((seat for seat in duellists if team_of(seat) == hand.winner), None)
    events.append(HandEnded(hand.winner, victor))
    duels = match.duels
    if outcome.winner is not None:
        events.append(MatchEnded(outcome.winner))
        hand = hand._replace(over=True, bet=None, truco_caller=None)
    elif match.pica_pica and len(duels) + 1 < DUELS:
        duels = (*duels, hand)
        seats = _duel_seats(match.mano + len(duels))
        hand = _new_hand(match.rules, seats, hand.cards, hand.played)
        events.append(DuelStarted(len(duels) + 1, seats))
    return match._replace(
        score=outcome.score, duels=duels, hand=hand, winner=outcome.winner
    ), events


def is_time_for_duels(match: Match) -> bool:
    in_range = PICA_PICA_MARGIN <= max(match.score) < match.rules.target - PICA_PICA_MARGIN
    return in_range and not match.pica_pica


def _duel_seats(mano: int) -> tuple[int, ...]:
    return mano % 6, (mano + 3) % 6


def _new_hand(
    rules: HouseRules, seats: tuple[int, ...], cards: Deal, played: tuple[tuple[Card, ...], ...]
) -> Hand:
    unsung = tuple(seat for seat in seats if flor_of(cards[seat])) if rules.flor else ()
    return Hand(seats, cards, played, turn=seats[0], unsung=unsung)


def _check_cards(cards: Deal, players: int) -> None:
    if len(cards) != players:
        raise RuleError("seats", players=players, count=len(cards))
    seen: set[Card] = set()
    for seat, held in enumerate(cards):
        if len(held) != 3:
            raise RuleError("three_cards", seat=seat, count=len(held))
        for card in held:
            if card not in RANK:
                raise RuleError("unknown_card", text=repr(card))
            if card in seen:
                raise RuleError("repeated_card", card=card)
            seen.add(card)
