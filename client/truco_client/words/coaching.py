"""The panel for a hint, a lesson or a moment of a review."""

from typing import NamedTuple

from truco_client.session.conventions import STRENGTH_TIERS
from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_protocol.cards import RANKING, Card
from truco_protocol.coaching import Hint, Moment


class Tip(NamedTuple):
    title: str
    text: str


def tip_for(texts: Texts, place: Place, hint: Hint | None, is_beginner: bool) -> Tip | None:
    teaching = place.teaching
    if hint and not (teaching and teaching.text):
        return Tip(texts("hint.title"), texts.said(hint.text))
    question = texts.said(place.words.explained) if place.is_awaited else ""
    if teaching:
        title = texts.said(teaching.title)
        text = texts.said(teaching.text) or question
        if teaching.strayed:
            strayed = f"{texts('lesson.strayed')} {text}"
            text = texts("lesson.ended_elsewhere") if teaching.over else strayed
        return Tip(
            texts("lesson.heading", lesson=teaching.lesson, lessons=teaching.lessons, title=title),
            text,
        )
    return Tip(texts("beginner.question"), question) if is_beginner and question else None


def moment_tip(texts: Texts, moment: Moment) -> Tip:
    return Tip(texts.said(moment.title), texts.said(moment.text))


def strength_text(texts: Texts, card: Card) -> str:
    tier = next(number for number, cards in enumerate(RANKING) if card in cards)
    return texts(f"strength.{sum(tier < step for step in STRENGTH_TIERS)}")
