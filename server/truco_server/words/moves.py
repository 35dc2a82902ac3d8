"""What goes with each update: its events in words, and what to ask or explain about your offers.

This runs at every move, so whatever depends on few things is made once and kept.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from truco_protocol import events
from truco_protocol.events import Event
from truco_protocol.guides import MoveWords, Told, Words
from truco_protocol.tables import TableInfo
from truco_protocol.views import Offer, PrivateView, PublicView, Stakes, Topic
from truco_server.words import team_talk
from truco_server.words.phrases import in_both, say
from truco_texts import narration
from truco_texts.narration import Speech, Viewpoint

_ABOUT_TEAMS = events.Scored | events.MatchEnded | events.Marked | events.Unmarked
_NOTHING = Told()


def told(happened: Sequence[Event], seen: Viewpoint) -> list[Told]:
    """Among three, each of a pair scores in an event of their own, and the first tells of both."""
    lines: list[Told] = []
    for at, event in enumerate(happened):
        if not isinstance(event, _ABOUT_TEAMS):
            lines.append(_told(event, seen.names))
        elif lines and lines[-1].partner is not None:
            lines.append(_NOTHING)
        else:
            partner = _partner(event, happened[at + 1 : at + 2]) if len(seen.names) == 3 else None
            lines.append(_told(event, *seen, partner))
    return lines


def is_the_same_for_all(happened: Sequence[Event]) -> bool:
    return not any(isinstance(each, _ABOUT_TEAMS) for each in happened)


def retold(
    happened: Sequence[Event], seen: Viewpoint, table: TableInfo, view: PublicView
) -> list[Told]:
    """A card or a trick of a recap keeps the name of whoever had the seat then."""
    lines = told(happened, seen)
    for at, event in enumerate(happened):
        if isinstance(event, events.Played | events.TrickEnded) and event.seat is not None:
            former = (sitter := table.seats[event.seat]) and sitter.former
            thrown = view.played[event.seat]
            nth = thrown.index(event.card) if isinstance(event, events.Played) else event.trick - 1
            if former and former.deal == view.deal and nth < former.cards:
                lines[at] = _told(event, (former.name,) * len(seen.names))
    return lines


def about_the_view(
    lines: list[Told], names: Sequence[str | None], public: PublicView, own: PrivateView
) -> MoveWords:
    words = MoveWords(lines)
    if public.hands and (tantos := public.hands[-1].spoken):
        words.spoken = list(map(_aloud, tantos))
    if own.talk:
        words.talk = list(map(_aloud, own.talk))
        words.question = team_talk.open_question(own)
        if public.awaited == own.seat:
            words.advice = team_talk.advice_for(public, own) or None
    if call := public.call:
        hand = public.hands[-1]
        if own.seat in hand.flores and team_talk.contest_of(call.action) == "contraflor":
            words.may_recite = True
        if "call_envido" in own.phrases and own.seat in hand.pies:
            words.envido_first = True
    if own.consult or own.advise:
        words.labels = _labels(own.consult, own.advise)
    if own.offers or own.advised_bets:
        words.questions = dict(_questions(names, public, own)) or None
    if own.offers and public.awaited == own.seat:
        words.explained = _explained(public, own.offers)
    return words


def _partner(event: Event, following: Sequence[Event]) -> int | None:
    match event, following:
        case events.Scored() as one, [events.Scored() as other] if one.team != other.team:
            is_the_same = (one.points, one.reason, one.call) == (
                other.points,
                other.reason,
                other.call,
            )
            return other.team if is_the_same else None
    return None


@lru_cache(4096)
def _told(
    event: Event,
    names: tuple[str | None, ...],
    seat: int | None = None,
    by_name: bool = False,
    partner: int | None = None,
) -> Told:
    seen = Viewpoint(names, seat, by_name)
    line = in_both(lambda book: narration.narrate(book, event, seen, partner))
    aloud = _aloud(event) if isinstance(event, Speech) else None
    return Told(line if any(line.values()) else None, aloud, partner)


@lru_cache(1024)
def _aloud(speech: Speech) -> Words:
    return in_both(partial(narration.spoken, event=speech))


@lru_cache(256)
def _labels(consult: Topic | None, advise: Topic | None) -> dict[str, Words]:
    labels: dict[str, Words] = {
        advice: in_both(partial(narration.advice_text, advice=advice, opens=advise.opens))
        for advice in (advise.advice if advise else ())
        if advise
    }
    if consult:
        ask = partial(narration.question_text, call=consult.call, opens=consult.opens)
        labels["consult"] = in_both(ask)
    return labels


_say = lru_cache(1024)(say)


def _questions(
    names: Sequence[str | None], public: PublicView, own: PrivateView
) -> Iterator[tuple[str, Words]]:
    for offer in own.offers:
        if offer.action == "mazo" and offer.points is not None:
            kind = (
                "" if public.gallo is None else ".alone" if public.gallo == own.seat else ".paired"
            )
            key = f"confirm.mazo{'_flor' * (offer.with_flor is not None)}{kind}"
            yield "mazo", _say(key, points=offer.points, most=offer.with_flor)
        elif offer.wins_for is not None:
            yield offer.action, _say("confirm.wins_for", name=names[offer.wins_for] or "")
        elif offer.stakes and offer.stakes.match:
            yield offer.action, _say(f"confirm.match.{offer.action}")
        elif offer.may_lose:
            yield offer.action, _say(f"confirm.may_lose.{offer.action}")
    for bet in own.advised_bets or ():
        key = "confirm.advice_match" if bet.stakes.match else "confirm.advice"
        yield bet.advice, say(key, call=_say(f"action.{bet.action}"), points=bet.stakes.accepted)


def _explained(public: PublicView, offers: Sequence[Offer]) -> Words:
    offered = {each.action: each for each in offers}
    if "discard" in offered:
        return _say("explain.discard")
    if "flor" in offered:
        return _say("explain.sing")
    if achico := offered.get("achico"):
        return _say("explain.flor", declined=achico.points)
    if public.call is None or public.stakes is None:
        return _say("explain.card_or_envido" if "envido" in offered else "explain.card")
    return _call_explained(public.call.action, public.stakes)


@lru_cache(512)
def _call_explained(call: str, stakes: Stakes) -> Words:
    accepted = in_both(partial(narration.prize, stakes=stakes))
    return say(f"explain.{team_talk.contest_of(call)}", accepted=accepted, declined=stakes.declined)
