"""What bots say aloud. It is chosen from what the whole table has just heard, and nothing else."""

from collections.abc import Sequence
from random import Random

from truco_protocol.events import QUIPS, Event, MatchEnded, Occasion, Quipped, Said, Scored
from truco_protocol.tables import TableInfo

_CHANCES: dict[Occasion, float] = {
    "challenged": 0.25,
    "scared_them": 0.2,
    "won": 0.15,
    "lost": 0.15,
    "won_match": 1,
    "lost_match": 1,
}
_BOLD_CALLS = ("real_envido", "falta_envido", "retruco", "vale_cuatro", "contraflor_al_resto")


def quips(
    table: TableInfo, sides: Sequence[int], news: Sequence[Event], version: int
) -> list[Quipped]:
    """One at most. A bot that has just called or answered is left to be heard."""
    bots = [seat for seat, each in enumerate(table.seats) if each and each.bot]
    if not bots:
        return []
    speakers = {event.seat for event in news if isinstance(event, Said)}
    fitting = [
        (seat, occasion)
        for seat in bots
        if seat not in speakers and (occasion := _occasion(news, table.teams[seat], sides, seat))
    ]
    if not fitting:
        return []
    dice = Random(f"{table.table} {version}")
    seat, occasion = dice.choice(fitting)
    speaks = dice.random() < _CHANCES[occasion]
    return [Quipped(seat, occasion, dice.randrange(QUIPS))] if speaks else []


def _occasion(news: Sequence[Event], team: int, sides: Sequence[int], seat: int) -> Occasion | None:
    scored = {(e.team, e.reason) for e in news if isinstance(e, Scored)}
    for event in reversed(news):
        match event:
            case MatchEnded():
                return "won_match" if event.team == team else "lost_match"
            case Scored() if event.call:
                return "scared_them" if (team, event.reason) in scored else None
            case Scored():
                return "won" if (team, event.reason) in scored else "lost"
            case Said() if event.action in _BOLD_CALLS and sides[event.seat] != sides[seat]:
                return "challenged"
    return None
