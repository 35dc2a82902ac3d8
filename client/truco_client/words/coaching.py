"""Hints, lessons and reviews, in words. Keep it in step with the page's `words/coaching.js`."""

from typing import NamedTuple

from truco_client.session.conventions import STRENGTH_TIERS
from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_protocol.actions import ENVIDO_CALLS
from truco_protocol.cards import RANKING, Card
from truco_protocol.coaching import Hint, Moment
from truco_protocol.names import tidied
from truco_texts.narration import card_name, prize


class Tip(NamedTuple):
    title: str
    text: str


def tip_for(texts: Texts, place: Place, hint: Hint | None, is_beginner: bool) -> Tip | None:
    teaching = place.teaching
    if hint and not (teaching and teaching.text):
        return Tip(texts("hint.title"), hint_text(texts, hint))
    question = _question(texts, place) if place.is_awaited else ""
    if teaching:
        title = tidied(teaching.title[texts.lang])
        text = tidied(teaching.text[texts.lang]) if teaching.text else question
        if teaching.strayed:
            strayed = f"{texts('lesson.strayed')} {text}"
            text = texts("lesson.ended_elsewhere") if teaching.over else strayed
        return Tip(
            texts("lesson.heading", lesson=teaching.lesson, lessons=teaching.lessons, title=title),
            text,
        )
    return Tip(texts("beginner.question"), question) if is_beginner and question else None


def hint_text(texts: Texts, hint: Hint) -> str:
    return f"{_about(texts, 'hint', hint)} {_why(texts, hint)}"


def moment_tip(texts: Texts, moment: Moment) -> Tip:
    better = moment.better
    if better is None:
        verdict = texts("review.unlucky")
    elif better.action == "play" and not better.card:
        verdict = texts("review.better.none")
    else:
        verdict = _about(texts, "review.better", better)
    if moment.cards:
        cards = ", ".join(card_name(texts, card) for card in moment.cards)
        key = "review.threw_away" if moment.tanto is None else "review.threw_away_tanto"
        verdict = f"{texts(key, cards=cards, tanto=moment.tanto)} {verdict}"
    made = _about(texts, "review.made", moment.made, deal=moment.deal)
    return Tip(made, f"{verdict} {_why(texts, better or moment.made)}".strip())


def strength_text(texts: Texts, card: Card) -> str:
    tier = next(number for number, cards in enumerate(RANKING) if card in cards)
    return texts(f"strength.{sum(tier < step for step in STRENGTH_TIERS)}")


def _about(texts: Texts, key: str, move: Hint, **values: object) -> str:
    if move.card and move.action == "discard":
        return texts(f"tui.discard.{key}", move=card_name(texts, move.card), **values)
    if move.card:
        return texts(f"{key}.card", move=card_name(texts, move.card), **values)
    return texts(f"{key}.call", move=texts.word("action", move.action), **values)


def _why(texts: Texts, hint: Hint) -> str:
    return texts.first(f"grounds.{hint.grounds}", percent=hint.percent)


def _question(texts: Texts, place: Place) -> str:
    call, stakes = place.view.call, place.view.stakes
    if place.offer("discard"):
        return texts("tui.discard.explain")
    if place.offer("flor"):
        return texts("explain.sing")
    if achico := place.offer("achico"):
        return texts("explain.flor", declined=achico.points)
    if call is None or stakes is None:
        return texts("explain.card_or_envido" if place.offer("envido") else "explain.card")
    kind = (
        "envido"
        if call.action in ENVIDO_CALLS
        else "contraflor"
        if "flor" in call.action
        else "truco"
    )
    return texts(f"explain.{kind}", accepted=prize(texts, stakes), declined=stakes.declined)
