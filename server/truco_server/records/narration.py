"""Tells a refereed record in the words of a table's log."""

from collections.abc import Iterator

from truco_protocol.events import Dealt
from truco_protocol.settings import HOUSE_RULES
from truco_server.records.referee import Refereed
from truco_server.rules import offers
from truco_texts.narration import Happening, card_name, narrate
from truco_texts.phrasebook import Phrasebook
from truco_texts.settings import summaries


def account(record: Refereed, texts: Phrasebook) -> Iterator[str]:
    match, rules = record.match, record.match.rules
    names = tuple(texts("account.seat", seat=seat) for seat in range(rules.players))
    yield f"{' · '.join(summaries(texts, rules, HOUSE_RULES))}. {texts('account.teams')}"
    for event in record.events:
        if sentence := narrate(texts, Happening(event, names)):
            yield sentence if isinstance(event, Dealt) else f"  {sentence}"
        if isinstance(event, Dealt):
            for name, held in zip(names, record.deals[event.deal - 1], strict=True):
                cards = ", ".join(card_name(texts, card) for card in held)
                yield f"  {texts('account.holds', name=name, cards=cards)}"
    if match.winner is not None and match.score[match.winner] < rules.target:
        yield texts("account.conceded")
    yield texts("account.score", first=match.score[0], second=match.score[1])
    if match.deal_due:
        yield texts("account.deal_due")
    for seat, name in enumerate(names):
        moves = [
            card_name(texts, card) if card else texts(f"action.{action}").lower()
            for action, card in offers(match, seat)
        ]
        if moves:
            yield texts("account.may", name=name, moves=", ".join(moves))
