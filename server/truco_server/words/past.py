"""Hints, reviews and replays, with their words."""

from dataclasses import replace

from truco_protocol.coaching import Hint, Moment, ReviewedDeal
from truco_protocol.messages import ReplayedDeal
from truco_server.words import moves
from truco_server.words.phrases import in_both
from truco_texts.narration import Viewpoint, card_name
from truco_texts.phrasebook import Phrasebook


def of_hint(hint: Hint) -> Hint:
    return replace(hint, text=in_both(lambda e: f"{_about(e, 'hint', hint)} {_why(e, hint)}"))


def of_review(deal: ReviewedDeal) -> ReviewedDeal:
    return replace(deal, moments=tuple(map(_of_moment, deal.moments)))


def of_replay(deal: ReplayedDeal) -> ReplayedDeal:
    steps = []
    for step in deal.steps:
        names = tuple(name or None for name in step.names or deal.names)
        seen = Viewpoint(names, step.view.seat, deal.real_cards)
        lines = moves.told([*step.events, *step.talk], seen)
        steps.append(replace(step, words=moves.about_the_view(lines, names, step.view, step.view)))
    return replace(deal, steps=steps)


def _of_moment(moment: Moment) -> Moment:
    title = in_both(lambda texts: _about(texts, "review.made", moment.made, deal=moment.deal))
    return replace(moment, title=title, text=in_both(lambda texts: _verdict(texts, moment)))


def _verdict(texts: Phrasebook, moment: Moment) -> str:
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
    return f"{verdict} {_why(texts, better or moment.made)}".strip()


def _about(texts: Phrasebook, key: str, move: Hint, **values: object) -> str:
    if move.card is None:
        return texts(f"{key}.call", move=texts.word("action", move.action), **values)
    kind = "discard" if move.action == "discard" else "card"
    return texts(f"{key}.{kind}", move=card_name(texts, move.card), **values)


def _why(texts: Phrasebook, hint: Hint) -> str:
    return texts.first(f"grounds.{hint.grounds}", percent=hint.percent)
