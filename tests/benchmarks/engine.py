"""Random 1v1 play, listing both seats' offers before each move. Neither goes to the mazo."""

import random
import time

from pytruco.pdt.chi import chis
from pytruco.pdt.partida import Partida

from tests.benchmarks.rounds import alternate, ratio
from truco_protocol.settings import HouseRules
from truco_server import rules
from truco_server.table.dealer import shuffled_deal

SECONDS = 1


def our_moves():
    while True:
        match = rules.new_match(HouseRules(players=2, flor=True))
        while match.winner is None:
            if match.deal_due:
                match, _ = rules.deal(match, shuffled_deal(random, (3, 3)))
            moves = [(s, m) for s in (0, 1) for m in rules.offers(match, s) if m.action != "mazo"]
            match, _ = rules.apply(match, *random.choice(moves))
            yield


def pytruco_moves():
    while True:
        match = Partida(puntuacion=30, azules=["a"], rojos=["b"], verbose=True)
        while not match.terminada():
            random.choice([m for seat in chis(match, allow_mazo=False) for m in seat]).hacer(match)
            yield


async def per_cpu_second(moves):
    random.seed(1)
    start, made = time.process_time(), 0
    for made, _ in enumerate(moves, start=1):
        if made % 100 == 0 and time.process_time() - start > SECONDS:
            break
    return made / (time.process_time() - start)


async def engine():
    rates = await alternate(
        lambda: per_cpu_second(our_moves()), lambda: per_cpu_second(pytruco_moves())
    )
    yield "Rules engine, against pytruco", ratio(*rates, "moves/s")
