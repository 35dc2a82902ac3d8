"""Events and stakes, in words."""

from truco_client.texts import Texts
from truco_client.tui.draw import palette
from truco_client.tui.draw.canvas import Span
from truco_client.tui.scene import side_of, team_style
from truco_client.tui.story import Entry
from truco_protocol import events
from truco_protocol.cards import Card, number_of, suit_of
from truco_protocol.views import Stakes


def card_name(texts: Texts, card: Card) -> str:
    return texts("card.name", number=number_of(card), suit=texts(f"suit.{suit_of(card)}"))


def prize(texts: Texts, stakes: Stakes) -> str:
    return texts("stakes.match") if stakes.match else str(stakes.accepted)


def scored(texts: Texts, event: events.Scored, seat: int | None) -> str:
    return texts(
        "event.scored",
        points=event.points,
        for_team=texts(f"for.{side_of(event.team, seat)}"),
        reason=texts(f"scored.{event.reason}"),
    )


def spoken(texts: Texts, event: events.Said | events.Spoke | events.Phrased) -> str:
    """What a speech bubble says."""
    match event:
        case events.Said():
            return texts(f"shout.{event.action}")
        case events.Spoke():
            return texts("shout.son_buenas") if event.tanto is None else f"¡{event.tanto}!"
        case events.Phrased():
            return texts(f"phrase.{event.phrase}", tanto=event.tanto)


def narrate(texts: Texts, entry: Entry) -> Span | None:
    """A line of the log."""
    event, names = entry.what, entry.names
    match event:
        case events.Dealt():
            key = "event.dealt_pica_pica" if event.pica_pica else "event.dealt"
            return f"» {texts(key, deal=event.deal, name=names[event.mano])}", palette.BOLD
        case events.DuelStarted():
            first, second = (names[seat] for seat in event.seats)
            line = texts("event.duel_started", duel=event.duel, first=first, second=second)
            return f"» {line}", palette.BOLD
        case events.Played():
            card = card_name(texts, event.card)
            return texts("event.played", name=names[event.seat], card=card), palette.MUTED
        case events.Said():
            key = "event.said_waits" if event.waits else "event.said"
            return texts(key, name=names[event.seat], shout=spoken(texts, event)), palette.GOLD
        case events.EnvidoAnnulled():
            return texts("event.envido_annulled"), palette.PLAIN
        case events.Spoke():
            key = f"event.spoke.{'pass' if event.tanto is None else event.contest}"
            return texts(key, name=names[event.seat], tanto=event.tanto), palette.PLAIN
        case events.TrickEnded():
            trick = texts(f"game.trick.{event.trick}")
            if event.seat is None:
                return texts("event.trick_parda", trick=trick), palette.PLAIN
            return texts("event.trick_won", name=names[event.seat], trick=trick), palette.PLAIN
        case events.Scored():
            style = team_style(event.team, entry.seat) + palette.BOLD
            return scored(texts, event, entry.seat), style
        case events.Shown():
            cards = ", ".join(card_name(texts, card) for card in event.cards)
            key = f"event.shown.{event.contest}"
            return texts(key, name=names[event.seat], tanto=event.tanto, cards=cards), palette.PLAIN
        case events.HandEnded():
            return None  # Its points have been told already.
        case events.MatchEnded():
            return texts(f"game.match.{side_of(event.team, entry.seat)}"), palette.GOLD
        case events.Signalled():
            line = texts(
                "event.signal_caught" if event.caught else "event.signalled",
                name=names[event.seat],
                gesture=texts(f"signal.{event.signal}"),
                meaning=texts(f"meaning.{event.signal}"),
            )
            return line, palette.SIGNAL
        case events.Phrased():
            line = texts("chat.team_line", name=names[event.seat], text=spoken(texts, event))
            return line, palette.SIGNAL
        case events.Notice():
            style = palette.WARNING if event.kind in ("away", "storage") else palette.MUTED
            return texts(f"notice.{event.kind}", name=event.name), style
        case _:
            key = "chat.team_line" if event.to == "team" else "chat.line"
            return texts(key, name=event.name, text=event.text), palette.CHAT
