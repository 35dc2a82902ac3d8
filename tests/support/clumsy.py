"""A player who talks and eats while he plays, in seat 0 of a 2v2. Each client lends him its hands.

`hands` has `write` (keys at typing speed), `hit` (one key, at once), `pause`, `fumble_through`
(opens a window and backs out of it), `move` (one of his offers, with a doubled tap or a key),
and `caught_up`.
"""

from tests.support.client import modest_choice
from tests.support.host import sync

SENTENCES = [
    "falta poco",
    "vamos",
    "quiero mas vino",
    "si, dale",
    "no se",
    "me toca?",
    "tengo 33",
    "sale truco",
    "pasame 2 empanadas",
    "asado el 1 de mayo",
    "y vos?",
]
ROUNDS = 36


async def play_clumsily(hands, host, others, rng):
    """Returns the commands that he meant to send, as `as_meant` writes them."""
    meant, seen = [], others[0]
    for _ in range(ROUNDS):
        await sync(others)
        await hands.caught_up(seen.version)
        await hands.pause()
        if seen.view["winner"] is not None:
            break
        awaited, mood = seen.view["awaited"], rng.random()
        if mood < 0.2:
            await hands.write(rng.choice(SENTENCES))
        elif mood < 0.3:
            line = rng.choice(SENTENCES)
            await hands.write(["enter", *line, "enter", "enter", "escape"])
            await hands.write(rng.choice(SENTENCES))
            meant.append(f"chat {line}")
        elif mood < 0.45 and awaited is not None:
            await hands.fumble_through(rng)
        elif awaited == 0:
            meant.append(await hands.move(rng))
        else:
            await _the_table_moves(hands, host, others, rng)
    await hands.caught_up(seen.version)
    return meant


async def _the_table_moves(hands, host, others, rng):
    """And if the question changes, a key meant for the one before lands on it."""
    seen = others[0]
    version, before = seen.version, _question(seen.view)
    if seen.view["awaited"] is None:
        host.clock.advance(10)
    else:
        mover = others[seen.view["awaited"] - 1]
        await mover.play(modest_choice([o for o in mover.offers if o != "falta_envido"], rng))
    await seen.until(lambda: seen.version > version)
    await hands.caught_up(seen.version)
    if seen.view["deal"] != before[0]:
        await hands.hit(rng.choice("123te"))
    elif _question(seen.view) != before:
        await hands.hit(rng.choice("qnrm"))


def _question(view):
    return view["deal"], view["call"], view["stakes"]


def safe_offers(view):
    """Those that ask no question first."""
    return [each for each in view["offers"] if each["action"] not in ("mazo", "falta_envido")]


def as_meant(command):
    words = [command.get(field) for field in ("action", "card", "text")]
    return " ".join(filter(None, [None if command["type"] == "act" else command["type"], *words]))
