"""When a table turns you away: what else you may try."""

from collections.abc import Callable
from functools import partial

from truco_client.network.problems import Problem
from truco_client.screens.dialogs import choose
from truco_client.screens.own_place import ask_code
from truco_client.screens.page import Shell
from truco_protocol.commands import Claim, Command, Join, Watch
from truco_protocol.errors import Refused

WayIn = Callable[..., Command]


class BackedOut(Exception):
    """The player pressed Esc at a question."""


async def another_way_in(shell: Shell, problem: Problem, tried: WayIn, name: str) -> WayIn | None:
    """None if what it takes is another name. Raises the problem if nothing will do."""
    texts, refusal = shell.texts, problem.__cause__
    if problem.key == "error.table_full" and tried is Join:
        await pick(shell, texts("join.full"), {"m": texts("tables.watch")})
        return Watch
    if problem.key in ("error.wrong_code", "error.code_wait"):
        return await _by_code(shell, texts.problem(problem))
    if problem.key != "error.name_taken":
        raise problem
    if not isinstance(refusal, Refused) or refusal.seat is None:
        return None
    labels = {"s": "claim.its_me", "c": "claim.have_code", "n": "claim.not_me"}
    question = texts("claim.is_that_you", name=name)
    key = await pick(shell, question, {key: texts(label) for key, label in labels.items()})
    if key == "c":
        return await _by_code(shell)
    return partial(Claim, seat=refusal.seat) if key == "s" else None


async def pick(shell: Shell, question: str, labels: dict[str, str]) -> str:
    if key := await choose(shell, question, labels):
        return key
    raise BackedOut


async def _by_code(shell: Shell, hint: str = "") -> WayIn:
    if code := await ask_code(shell, hint):
        return partial(Claim, code=code)
    raise BackedOut
