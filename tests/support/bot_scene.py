"""A hand played up to a point, and what bots would do there."""

from dataclasses import asdict
from random import Random

from truco_protocol.events import Phrased, Signalled
from truco_protocol.settings import HouseRules, TableSettings
from truco_protocol.wire import parse_message
from truco_server.bots import Bot
from truco_server.model.games.cards import CardGame
from truco_server.model.seats.member import Member
from truco_server.model.seats.presence import Presence
from truco_server.model.seats.room import Room
from truco_server.model.seats.table_info import describe
from truco_server.records.lines import SeatMove
from truco_server.rules import Move, new_match
from truco_server.table.broadcast import Broadcast

LEVELS = ["easy", "normal", "hard"]


class Ear:
    def __init__(self, bot):
        self.send = lambda frame: bot.see(parse_message(frame))


class Scene:
    """Bots look on, through a table's own audience, while a script makes every move."""

    def __init__(self, match, bots, people=()):
        self.bots = bots
        self.game = CardGame.before_the_deal(match)
        seats = tuple(
            Member(seat, "Ana", "ana") if seat in people else Member(seat, "Bot", bot="normal")
            for seat in range(match.rules.players)
        )
        room = Room("BOTS", TableSettings(**asdict(match.rules)), "", seats, match=1)
        self.info = describe(room.with_sittings(self.game), self.game, Presence({"ana"}))
        self._broadcast = Broadcast(pace=1)
        self._broadcast.regroup(
            {Ear(bot): seat for seat, bot in enumerate(bots)}, self.info, {}, set()
        )

    @property
    def match(self):
        return self.game.match

    def deal(self, cards):
        self._step(cards)

    def act(self, seat, move):
        self._step(SeatMove(seat, move))

    def tell(self, seat, remarks):
        for remark in remarks:
            said = Signalled(seat, remark) if isinstance(remark, str) else Phrased(seat, *remark)
            sides = self.game.sides
            partners = [each for each, side in enumerate(sides) if side == sides[seat]]
            self._broadcast.tell(self.game, [said], seats=partners)

    def talk(self):
        """Until nobody has more to say."""
        while any(said := [bot.remarks() for bot in self.bots]):
            for seat, remarks in enumerate(said):
                self.tell(seat, remarks)

    def _step(self, entry):
        self.game = self.game.after(entry)
        self._broadcast.tell(self.game, self.game.news)


def scene(level, cards, script="", *, seed=0, score=(), flor=False, people=()):
    hands = cards.count("/") + 1
    match = new_match(HouseRules(hands, flor=flor, pica_pica=False), score=score)
    table = Scene(match, [Bot(level, Random(f"{seed} {seat}")) for seat in range(hands)], people)
    play(table, cards, script)
    return table


def play(table, cards, script):
    """Steps are like `0 7e`, `1 truco`, `2 signals wink` and `2 says my_tanto 31`."""
    table.deal(tuple(tuple(hand.split()) for hand in cards.split("/")))
    for step in filter(None, script.split(",")):
        seat, word, *rest = step.split()
        if word == "signals":
            table.tell(int(seat), rest)
        elif word == "discard":
            table.act(int(seat), Move(word, *rest))
        elif word == "says":
            table.tell(int(seat), [(rest[0], int(rest[1]) if rest[1:] else None)])
        else:
            table.act(int(seat), Move("play", word) if word[0].isdigit() else Move(word))


def decision(table, seat):
    offer = table.bots[seat].decide()
    return offer and (offer.card or offer.action)


def decisions(level, seat, cards, script="", *, tries=12, **options):
    """What the bot in that seat does, under several seeds."""
    return [
        decision(scene(level, cards, script, seed=seed, **options), seat) for seed in range(tries)
    ]
