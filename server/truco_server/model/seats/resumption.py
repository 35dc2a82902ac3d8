"""A table whose next match takes over from one that was cut short."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from truco_protocol.commands import Resume
from truco_protocol.errors import Refused
from truco_protocol.names import is_same_person
from truco_protocol.settings import NEED_DEALT_CARDS, by_team
from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.results.shared import key_in
from truco_server.model.seats import seating
from truco_server.model.seats.member import Resumption
from truco_server.model.seats.room import Room


def checked_score(room: Room, score: Sequence[int]) -> tuple[int, ...]:
    teams, target = len(room.rules.nil_score()), room.rules.target
    if len(score) != teams or not all(0 <= each < target for each in score):
        message = f"score: must be {teams} numbers from 0 to {target - 1}"
        raise Refused("bad_request", message, "bad_start_score")
    return tuple(score)


def resumed(room: Room, match: Resume | None) -> Room:
    """For a new table. Bots and people with no device are seated, and the others are awaited."""
    if match is None:
        return room
    series = tuple(match.series or room.series)
    is_open = len(series) == len(room.series) and max(series) <= room.settings.best_of // 2
    if len(match.seats) != len(room.seats) or match.mano >= len(room.seats) or not is_open:
        raise Refused("bad_request", "resume: its seats, mano or series don't fit the settings")
    names = tuple(each.name if each else "" for each in match.seats)
    for seat, each in enumerate(match.seats):
        if each and (each.bot or each.no_device):
            room = seating.sit(room, room.newcomer(each.name, bot=each.bot), seat)
    return replace(
        seating.checked(room),
        continues=match.continues,
        resumption=Resumption(checked_score(room, match.score), match.mano, names),
        series=series,
        tally=series,
        tallied=tuple(tuple(filter(None, team)) for team in by_team(names)),
    )


def with_the_other_deck(room: Room, game: Game) -> Room:
    """A real deck has no bots, and dealt cards need a device, so some may have to leave."""
    score, mano = game.score, 0
    if isinstance(game, CardGame):
        match = game.match
        score = game.states[0].score if match.live_hand else score
        mano = (match.mano + (not match.live_hand)) % len(room.seats)
    names = tuple(each.name if each and not each.bot else "" for each in room.seats)
    settings = replace(room.settings, real_cards=game.deals_cards, **NEED_DEALT_CARDS)
    room = room.with_each_member(lambda e: replace(e, stand_in=None) if e.player else None)
    if not any(room.seats):
        raise Refused("last_player", "A table that deals needs one person seated.")
    return replace(
        room,
        settings=settings,
        continues=room.continues or key_in(room.result_id),
        resumption=Resumption(score, mano, names),
    )


def seat_awaiting(room: Room, name: str) -> int | None:
    names = room.resumption.names if room.resumption else ()
    return next((seat for seat, each in enumerate(names) if is_same_person(each, name)), None)


def awaited(room: Room) -> tuple[str, ...]:
    """A name for each free seat, as far as they have one."""
    names = room.resumption.names if room.resumption else ()
    return tuple(takewhile(bool, (e for e, sat in zip(names, room.seats, strict=False) if not sat)))
