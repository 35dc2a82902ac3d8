"""This `hard` against that of another installed version, which thinks in a process of its own.

python -m tests.benchmarks.against_a_release PYTHON [the arguments of `truco-server arena`]
"""

import json
import os
import subprocess
import sys
from functools import cache
from random import Random

from truco_protocol.wire import encode
from truco_server.arena.entrants import ENTRANTS
from truco_server.bots import Bot
from truco_server.cli import main

PYTHON = "TRUCO_RIVAL"  # In the environment, so that it reaches the arena's workers.
SERVE = """
import json, random, sys
from truco_protocol.wire import parse_message
from truco_server.bots import Bot
bots = {}
for line in sys.stdin:
    seed, frames, question = json.loads(line)
    if seed not in bots:
        bots = dict(list(bots.items())[-5:]) | {seed: Bot("hard", random.Random(seed))}
    for frame in frames:
        bots[seed].see(parse_message(frame))
    answer = getattr(bots[seed], question)()
    move = question == "decide" and answer and [answer.action, answer.card]
    print(json.dumps(move or answer), flush=True)
"""


@cache
def rival_process():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([os.environ[PYTHON], "-I", "-c", SERVE], **pipes)


class Released(Bot):
    def __init__(self, rng):
        super().__init__("easy", Random(0))
        self._rivals_seed, self._unsent = rng.random(), []

    def see(self, update):
        super().see(update)
        self._unsent.append(encode(update).decode())

    def remarks(self):
        situation = self.memory.situation()
        said = self._ask("remarks") if situation and situation.partners else []
        return [each if isinstance(each, str) else tuple(each) for each in said]

    def decide(self):
        move = self._ask("decide")
        offers = self.memory.situation().view.offers if move else ()
        return next((each for each in offers if [each.action, each.card] == move), None)

    def _ask(self, question):
        process, (frames, self._unsent) = rival_process(), (self._unsent, [])
        print(json.dumps([self._rivals_seed, frames, question]), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())


ENTRANTS["released"] = Released

if __name__ == "__main__":
    os.environ[PYTHON] = sys.argv[1]
    sys.exit(main(["arena", "hard", "released", *sys.argv[2:]]))
