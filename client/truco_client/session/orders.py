"""Orders: commands made from a place at a table, each with any question to confirm first.

An order is made when its key is pressed, and stays bound to the table as it was then.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from truco_client.session.place import Place
from truco_protocol import commands
from truco_protocol.actions import Action, Advice
from truco_protocol.cards import Card
from truco_protocol.claims import SeatClaim
from truco_protocol.views import Offer


@dataclass(frozen=True)
class Question:
    key: str  # The key of its text.
    values: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Order:
    command: Callable[..., commands.Command]
    fields: dict[str, Any]
    question: Question | None = None
    # Whether the question still means what it did.
    is_valid: Callable[[Place], bool] = lambda _: True


def act(place: Place, action: Action, card: Card | None = None) -> Order:
    """A move that is not on offer is sent anyway, so that the server says why not."""
    offer = place.offer(action)
    return Order(
        commands.Act,
        {"seen": place.version, "action": action, "card": card},
        _move_question(place, offer) if offer else None,
        lambda now: (now.question_id, now.offer(action)) == (place.question_id, offer),
    )


def _move_question(place: Place, offer: Offer) -> Question | None:
    if offer.action == "mazo" and offer.points is not None:
        kind = "confirm"
        if place.has_gallo:
            kind = "tui.gallo.alone" if place.partner is None else "tui.gallo.paired"
        if offer.with_flor is None:
            return Question(f"{kind}.mazo", {"points": offer.points})
        return Question(f"{kind}.mazo_flor", {"points": offer.points, "most": offer.with_flor})
    if offer.stakes is None:
        return None
    if offer.wins_for is not None and (partner := place.table.seats[offer.wins_for]):
        return Question("confirm.wins_for", {"name": partner.name})
    if offer.stakes.match:
        return Question(f"confirm.match.{offer.action}")
    return Question(f"confirm.may_lose.{offer.action}") if offer.may_lose else None


def bound(place: Place, command: Callable[..., commands.Command], **fields: Any) -> Order:
    """An order for this match only: the server refuses it once the table has begun another."""
    return Order(command, fields | {"match": place.table.match or 0})


def whisper(place: Place, command: Callable[..., commands.Command], **fields: Any) -> Order:
    return bound(place, command, deal=place.view.deal or None, **fields)


def advise(place: Place, advice: Advice, name_of: Callable[[Action], str]) -> Order:
    order = whisper(place, commands.Advise, seen=place.version, advice=advice)
    if (bet := place.advised_bet(advice)) is None:
        return order
    key = "confirm.advice_match" if bet.stakes.match else "confirm.advice"
    return replace(
        order,
        question=Question(key, {"call": name_of(bet.action), "points": bet.stakes.accepted}),
        is_valid=lambda now: (now.question_id, now.advised_bet(advice)) == (place.question_id, bet),
    )


def sit(place: Place, seat: int | None = None) -> Order:
    return Order(commands.Join, {"table": place.table.table, "seat": seat})


def concede(place: Place) -> Order:
    return _with_question(place, bound(place, commands.Concede), _concede_question)


def _concede_question(place: Place) -> Question:
    if (seat := place.view.heir) is None:
        return Question("confirm.concede")
    winner = place.table.seats[seat]
    return Question("tui.gallo.concede", {"name": winner.name if winner else f"#{seat + 1}"})


def leave(place: Place) -> Order:
    return _with_question(place, bound(place, commands.Leave), _leave_question)


def _leave_question(place: Place) -> Question | None:
    if (place.view.seat is None and not place.is_scorekeeper) or place.teaching:
        return None
    if place.table.tournament:
        if not place.is_playing:
            return None
        return Question(
            "confirm.leave.sheet" if place.table.real_cards else "confirm.leave.to_a_bot"
        )
    if place.table.real_cards:
        return _leave_a_sheet_question(place)
    people = [taken for taken in place.table.seats if taken and not taken.bot]
    if len(people) == 1:
        return Question("confirm.leave.discards" if place.is_playing else "confirm.leave.closes")
    return Question("confirm.leave.to_a_bot" if place.is_playing else "confirm.leave")


def _leave_a_sheet_question(place: Place) -> Question:
    in_play = place.phase == "playing"
    has_guests = any(taken and taken.no_device for taken in place.table.seats)
    if not (place.has_other_people or (has_guests and place.has_other_devices)):
        return Question("tui.sheet.leave_discards" if in_play else "tui.sheet.leave_closes")
    if place.is_scorekeeper:
        return Question("tui.sheet.leave_to_another")
    return Question("confirm.leave.sheet" if in_play else "confirm.leave")


def remove(place: Place, seat: int) -> Order:
    def question(now: Place) -> Question | None:
        taken = now.table.seats[seat] if seat < now.table.players else None
        if taken is None or (taken.bot and now.phase != "playing"):
            return None
        if now.phase != "playing" or now.table.real_cards:
            return Question("confirm.remove", {"name": taken.name})
        here = taken.connected and not taken.bot
        return Question("confirm.free.present" if here else "confirm.free", {"name": taken.name})

    return _with_question(place, bound(place, commands.Remove, seat=seat), question)


def stand_up(place: Place) -> Order:
    def question(now: Place) -> Question:
        in_play = "from_a_sheet" if now.table.real_cards else "to_a_bot"
        return Question(f"confirm.stand_up.{in_play}" if now.is_playing else "confirm.stand_up")

    return _with_question(place, bound(place, commands.StandUp), question)


def put_out(place: Place, name: str) -> Order:
    question = Question("confirm.put_out", {"name": name})
    return _with_question(place, bound(place, commands.PutOut, name=name), lambda _: question)


def hand_controls(place: Place, seat: int) -> Order:
    def question(now: Place) -> Question:
        taken = now.table.seats[seat] if seat < now.table.players else None
        return Question("confirm.hand_controls", {"name": taken.name if taken else ""})

    return _with_question(place, bound(place, commands.HandControls, seat=seat), question)


def answer_claim(place: Place, claim: SeatClaim, allow: bool) -> Order:
    """Asks only before a seat is taken from someone who is there."""
    sitter, fields = place.table.seats[claim.seat], {"seat": claim.seat, "name": claim.name}
    question = None
    if allow and sitter and sitter.connected and not sitter.bot:
        key = "confirm.give" if claim.seat == place.view.seat else "confirm.claim"
        question = Question(
            f"{key}_own" if claim.own else key, {"name": claim.name, "other": sitter.name}
        )
    return Order(
        commands.AnswerClaim,
        fields | {"allow": allow},
        question,
        lambda now: now.is_asked_about(claim),
    )


def _with_question(place: Place, order: Order, ask: Callable[[Place], Question | None]) -> Order:
    def situation(now: Place) -> object:
        return now.table.match, now.phase, ask(now)

    return Order(
        order.command, order.fields, ask(place), lambda now: situation(now) == situation(place)
    )
