"""Tells a refereed record in the words of a table's log."""

from collections.abc import Iterator

from truco_protocol.events import Dealt
from truco_protocol.settings import HOUSE_RULES
from truco_server.records.referee import Refereed
from truco_server.rules import Move, offers
from truco_texts.narration import Viewpoint, card_name, narrate
from truco_texts.phrasebook import Phrasebook
from truco_texts.settings import summaries


def account(record: Refereed, texts: Phrasebook) -> Iterator[str]:
    match, rules = record.match, record.match.rules
    names = tuple(texts("account.seat", seat=seat) for seat in range(rules.players))
    teams = texts(f"account.teams.{len(match.score)}")
    yield f"{' · '.join(summaries(texts, rules, HOUSE_RULES))}. {teams}"
    for event in record.events:
        if sentence := narrate(texts, event, Viewpoint(names)):
            yield sentence if isinstance(event, Dealt) else f"  {sentence}"
        if isinstance(event, Dealt):
            for name, held in zip(names, record.deals[event.deal - 1], strict=True):
                cards = ", ".join(card_name(texts, card) for card in held)
                yield f"  {texts('account.holds', name=name, cards=cards)}"
    if match.winner is not None and match.score[match.winner] < rules.target:
        yield texts("account.conceded")
    yield texts(
        f"account.score.{len(match.score)}",
        **dict(zip(("first", "second", "third"), match.score, strict=False)),
    )
    if match.deal_due:
        yield texts("account.deal_due")
    for seat, name in enumerate(names):
        moves = [_in_words(texts, each) for each in offers(match, seat)]
        if moves:
            yield texts("account.may", name=name, moves=", ".join(moves))


def _in_words(texts: Phrasebook, move: Move) -> str:
    action = "" if move.action == "play" else texts(f"action.{move.action}").lower()
    return f"{action} {card_name(texts, move.card)}".strip() if move.card else action
