"""Results in the form in which they travel: making them, checking them, and reading them."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.names import MAX_NAME, is_drawable, tidied
from truco_protocol.results import (
    MATCH_KEY_PATTERN,
    SharedMatch,
    SharedResult,
    SharedSitter,
    match_key,
)
from truco_protocol.settings import HOUSE_RULES, HouseRules
from truco_protocol.tables import PastMatch
from truco_protocol.tournaments import PastTournament
from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sitting, Sittings, names_for_result

FIRST_TRAVELLED = 2**52  # Numbers from here on are of results that were played elsewhere.
_MATCH_ID, _TITLE_ID = MATCH_KEY_PATTERN + ":[0-9]{1,12}", "[0-9a-f]{16}:T[A-Z]{1,16}"
_LATEST = 2**34  # In Unix time. Every system can write that date.
_MOST_SITTERS, _MOST_POINTS = 200, 99


def match_id(server: str, number: int, table: str = "", began: int = 0) -> str:
    """With the time, since a server that is restored from a backup gives its numbers again."""
    return f"{match_key(server, number, table)}:{began}"


def key_in(result_id: str) -> str:
    return result_id.rpartition(":")[0]


def number_of(result_id: str) -> int:
    digest = hashlib.sha256(result_id.encode()).digest()
    return FIRST_TRAVELLED + int.from_bytes(digest) % FIRST_TRAVELLED


def shared_match(
    rules: HouseRules, sittings: Sittings, result: Result, continues: str
) -> SharedMatch:
    people = [SharedSitter(each.seat, each.name) for each in sittings if each.player]
    held, levels = {e.seat for e in people}, {e.seat: e.bot for e in sittings if e.bot}
    others = (
        SharedSitter(seat, name, levels.get(seat, DEFAULT_LEVEL) if name else None)
        for seat, name in enumerate(names_for_result(sittings))
        if seat not in held
    )
    ending = result.winner, result.conceded, result.conceded_by, result.annulled
    return SharedMatch(rules, (*people, *others), result.score, *ending, continues)


def names_in(result: SharedResult) -> list[str]:
    """Those of its people."""
    sitters = result.match.sitters if result.match else ()
    champions = result.title.champions if result.title else ()
    return [*(each.name for each in sitters if each.name and not each.bot), *champions]


def renamed(result: SharedResult, new_name: Callable[[str], str]) -> SharedResult:
    match, title = result.match, result.title
    if match:
        sitters = (e if e.bot else replace(e, name=new_name(e.name)) for e in match.sitters)
        match = replace(match, sitters=tuple(sitters), conceded_by=new_name(match.conceded_by))
    title = title and replace(title, champions=tuple(map(new_name, title.champions)))
    return replace(result, host=new_name(result.host), match=match, title=title)


def fit_to_travel(name: str) -> str:
    """Earlier releases took names that another host would now refuse."""
    return tidied(name)[:MAX_NAME]


def is_sound(result: SharedResult) -> bool:
    match, title = result.match, result.title
    texts = [result.host, *(title.champions if title else ())]
    texts += [match.conceded_by, *(each.name for each in match.sitters)] if match else []
    form = _TITLE_ID if title else _MATCH_ID if match else f"{_TITLE_ID}|{_MATCH_ID}"
    return bool(
        re.fullmatch(form, result.id)
        and 0 <= result.revision < 2**53
        and 0 <= result.ended < _LATEST
        and len(texts) <= _MOST_SITTERS
        and all(len(each) <= MAX_NAME and is_drawable(each) for each in texts)
        and (match is None or (title is None and _is_a_match(match)))
    )


def _is_a_match(match: SharedMatch) -> bool:
    rules = match.rules
    return (
        all(getattr(rules, name) in values for name, values in _ALLOWED.items())
        and {each.seat for each in match.sitters} == set(range(rules.players))
        and len(match.score) == len(rules.nil_score()) > match.winner >= 0
        and all(0 <= each <= _MOST_POINTS for each in match.score)
        and bool(re.fullmatch(f"({MATCH_KEY_PATTERN})?", match.continues))
    )


_ALLOWED = {name: each.allowed for name, each in HOUSE_RULES.items()}


def as_past_match(result: SharedResult) -> PastMatch:
    match = result.match
    assert match
    sittings = tuple(
        Sitting(each.seat, 1, each.name, "elsewhere" if each.name and not each.bot else None)
        for each in match.sitters
    )
    ending = match.winner, match.conceded, match.conceded_by, match.annulled
    past = Result(result.ended, match.score, *ending).listed(
        number_of(result.id), match.rules, sittings
    )
    return replace(past, played_at=result.host or "?")


def as_past_tournament(result: SharedResult) -> PastTournament:
    assert result.title
    code, title = result.id.partition(":")[2], result.title
    return PastTournament(code, result.ended, title.format, title.champions, result.host or "?")


def precedence(result: SharedResult) -> tuple[object, ...]:
    """Among the endings of one match, the lowest counts.

    A host who returns to a match that went on elsewhere can only play it out or concede it.
    """
    match = result.match
    assert match
    is_original = not match.continues
    return match.annulled, match.conceded, is_original == match.conceded, result.ended, result.id
