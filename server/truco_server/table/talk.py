"""Who hears a chat line, a seña or a word. None is stored, so none waits for the disk."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from truco_protocol import commands as cmd
from truco_protocol.actions import team_of
from truco_protocol.errors import Refused
from truco_protocol.events import (
    VERSES,
    Advised,
    AskedCards,
    Consulted,
    Event,
    Phrased,
    Recited,
    Signalled,
    Talk,
)
from truco_protocol.views import Topic
from truco_server.model.game import Game
from truco_server.model.talk import topic_of, topic_to_advise
from truco_server.rules import Hand, Match

CATCH_CHANCE = 0.2


def team_in_earshot(match: Match, seat: int | None) -> range:
    if seat is None:
        raise Refused("no_team_talk", "Watchers have no team.")
    if match.pica_pica and match.live_hand:
        raise Refused("no_team_talk", "In pica-pica each player is on his own.")
    return range(team_of(seat), match.rules.players, 2)


def whispers(
    game: Game, seat: int, command: cmd.Aside, talk: Sequence[Talk], catching: Random | None
) -> Iterator[tuple[Event, Sequence[int]]]:
    """Each with the seats that it reaches. Rivals catch señas only if given dice for it."""
    match = game.match
    team = team_in_earshot(match, seat)
    if len(team) == 1 or match.live_hand is None:
        raise Refused("no_team_talk", "Señas and phrases need a partner and a hand in play.")
    match command:
        case cmd.SayPhrase():
            yield Phrased(seat, command.phrase, command.tanto), team
        case cmd.AskCards():
            yield AskedCards(seat), team
        case cmd.Consult():
            topic = _topic(game, command.seen, lambda hand: topic_of(hand, seat))
            yield Consulted(seat, topic.call, topic.opens, command.leaning), team
        case cmd.Advise():
            topic = _topic(
                game,
                command.seen,
                lambda hand: topic_to_advise(hand, seat, talk) or topic_of(hand, seat),
            )
            yield Advised(seat, command.advice, topic.call, topic.opens), team
        case cmd.GiveSignal():
            yield Signalled(seat, command.signal), team
            if catching and catching.random() < CATCH_CHANCE:
                rival = catching.choice(range(1 - team_of(seat), match.rules.players, 2))
                yield Signalled(seat, command.signal, caught=True), [rival]


def verse(match: Match, seat: int, rng: Random) -> Recited:
    if match.hand is None or seat not in match.hand.flores:
        raise Refused("illegal", "A verse is for a flor that has been sung.", "no_flor")
    return Recited(seat, rng.randrange(VERSES))


def _topic(game: Game, seen: int | None, topic_in: Callable[[Hand], Topic | None]) -> Topic:
    """A word meant for one call must not land on the next."""
    age = 0 if seen is None else game.version - seen
    states = game.states[-age - 1 :] if 0 <= age < len(game.states) else ()
    topics = {topic_in(state.hand) for state in states if state.hand}
    if len(topics) != 1:
        raise Refused("stale", "The question has changed.", "table_moved")
    if topic := topics.pop():
        return topic
    raise Refused("illegal", "There is no call to answer or to make.", "nothing_to_answer")
