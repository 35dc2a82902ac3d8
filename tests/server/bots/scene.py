"""A hand played up to a point, and what bots would do there."""

from random import Random

from truco_server.arena.match import ArenaTable
from truco_server.bots import Bot
from truco_server.rules import Move, Settings, new_match

LEVELS = ["easy", "normal", "hard"]


def scene(level, cards, script="", *, seed=0, score=(0, 0), flor=False, pica_pica=False):
    hands = cards.count("/") + 1
    match = new_match(Settings(hands, flor=flor, pica_pica=pica_pica), score=score)
    table = ArenaTable(match, [Bot(level, Random(f"{seed} {seat}")) for seat in range(hands)])
    play(table, cards, script)
    return table


def play(table, cards, script):
    """Steps are like `0 7e`, `1 truco`, `2 signals wink` and `2 says my_tanto 31`."""
    table.deal(tuple(tuple(hand.split()) for hand in cards.split("/")))
    for step in filter(None, script.split(",")):
        seat, word, *rest = step.split()
        if word == "signals":
            table.tell(int(seat), rest)
        elif word == "says":
            table.tell(int(seat), [(rest[0], int(rest[1]) if rest[1:] else None)])
        else:
            table.act(int(seat), Move("play", word) if word[0].isdigit() else Move(word))


def decision(table, seat):
    offer = table.contestants[seat].decide()
    return offer and (offer.card or offer.action)


def decisions(level, seat, cards, script="", *, tries=12, **options):
    """What the bot in that seat does, under several seeds."""
    return [
        decision(scene(level, cards, script, seed=seed, **options), seat) for seed in range(tries)
    ]
