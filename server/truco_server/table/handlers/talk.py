"""Chat, señas and phrases, and who hears each. None is stored, so none waits for the disk."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import (
    VERSES,
    Advised,
    AskedCards,
    Consulted,
    Event,
    NewsKind,
    Phrased,
    Recited,
    Signalled,
    TableNews,
    Talk,
)
from truco_protocol.messages import ChatLine
from truco_protocol.views import Topic
from truco_server.model.games.cards import CardGame
from truco_server.model.games.team_talk import (
    allows_team_talk,
    topic_of,
    topic_of_opening,
    topic_to_advise,
)
from truco_server.model.seats import seating
from truco_server.rules import Hand
from truco_server.table.people.players import Player
from truco_server.table.state import TableState

CATCH_CHANCE = 0.2


class Utterance(NamedTuple):
    said: Event | ChatLine
    seats: Sequence[int] | None = None  # Those that hear it. None is everyone, watchers too.


def chat(state: TableState, player: Player, command: cmd.Chat) -> Iterator[Utterance]:
    room = state.room
    seat, person = room.seat_of(player.id), room.people[player.id]
    if seat is None:  # Until a claim is allowed, nobody speaks under a seated person's name.
        seating.check_name(room, person)
    said = ChatLine(name=person.name, seat=seat, to=command.to, text=command.text)
    if command.to == "all":
        yield Utterance(said)
    elif seat is None or (len(room.seats) > 2 and not state.game.allows_team_chat(seat)):
        raise Refused("no_team_talk", "You have no partner to write to just now.")
    else:
        yield Utterance(said, _with(state, seat))
    if seat is not None and not player.knows_that_bots_cannot_read:
        for bot in _bots_written_to(state, seat, command)[:1]:
            player.knows_that_bots_cannot_read = True
            kind: NewsKind = (
                "bot_needs_phrases" if bot in _with(state, seat) else "bot_reads_nothing"
            )
            yield Utterance(TableNews(kind, room.name_at(bot)), [seat])


def _bots_written_to(state: TableState, seat: int, command: cmd.Chat) -> list[int]:
    """By name, or because no other person would read it. Partners come first."""
    room, partners = state.room, _with(state, seat)
    readers = partners if command.to == "team" else [*partners, *_against(state, seat)]
    sitters = [(each, sitter) for each in readers if each != seat and (sitter := room.seats[each])]
    has_a_reader = any(sitter.player for _, sitter in sitters) or (
        command.to == "all" and room.unseated
    )
    return [
        each
        for each, sitter in sitters
        if sitter.bot
        and (not has_a_reader or seating.has_word(sitter.name.split()[-1], command.text))
    ]


def to_partners(state: TableState, player: Player, command: cmd.TeamTalk) -> Iterator[Utterance]:
    return from_seat(state, state.seat_of(player), command)


def from_seat(state: TableState, seat: int, command: cmd.TeamTalk) -> Iterator[Utterance]:
    if not allows_team_talk(state.cards.match, seat):
        raise Refused("no_team_talk", "Señas and phrases need a partner and a hand in play.")
    room, rng, said = state.room, state.services.rng, _event(state, seat, command)
    yield Utterance(said, _with(state, seat))
    if isinstance(said, Signalled) and room.settings.catch_signals and rng.random() < CATCH_CHANCE:
        rival = rng.choice(_against(state, seat))
        yield Utterance(replace(said, caught=True), [rival])


def recite(state: TableState, player: Player, _command: cmd.Recite) -> Iterator[Utterance]:
    seat, hand = state.seat_of(player), state.cards.match.hand
    if hand is None or seat not in (*hand.flores, *hand.unsung):
        raise Refused("illegal", "A verse is for a flor.", "no_flor")
    yield Utterance(Recited(seat, state.services.rng.randrange(VERSES)))


def _with(state: TableState, seat: int) -> list[int]:
    """The seats of his side, his own included."""
    sides = state.game.sides
    return [each for each, side in enumerate(sides) if side == sides[seat]]


def _against(state: TableState, seat: int) -> list[int]:
    return [each for each in range(len(state.room.seats)) if each not in _with(state, seat)]


def _event(state: TableState, seat: int, command: cmd.TeamTalk) -> Talk | Signalled:
    game, talk = state.cards, state.talk.get(state.game.sides[seat], ())
    match command:
        case cmd.GiveSignal():
            return Signalled(seat, command.signal)
        case cmd.SayPhrase():
            return Phrased(seat, command.phrase, command.tanto)
        case cmd.AskCards():
            return AskedCards(seat)
        case cmd.Consult(call=call):
            topic = _topic(
                game,
                command.seen,
                lambda hand: topic_of_opening(hand, seat, call) if call else topic_of(hand, seat),
            )
            return Consulted(seat, topic.call, topic.opens, command.leaning)
        case cmd.Advise():
            topic = _topic(
                game,
                command.seen,
                lambda hand: topic_to_advise(hand, seat, talk) or topic_of(hand, seat),
            )
            return Advised(seat, command.advice, topic.call, topic.opens)


def _topic(game: CardGame, seen: int | None, topic_in: Callable[[Hand], Topic | None]) -> Topic:
    """A word meant for one call must not land on the next."""
    age = 0 if seen is None else game.version - seen
    states = game.states[-age - 1 :] if 0 <= age < len(game.states) else ()
    topics = {topic_in(state.hand) for state in states if state.hand}
    if len(topics) != 1:
        raise Refused("stale", "The question has changed.", "table_moved")
    if topic := topics.pop():
        return topic
    raise Refused("illegal", "There is no call to answer or to make.", "nothing_to_answer")
