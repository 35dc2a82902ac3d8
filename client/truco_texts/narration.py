"""Events and stakes, in words."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from truco_protocol import events
from truco_protocol.actions import Action, Advice
from truco_protocol.cards import Card, number_of, suit_of
from truco_protocol.settings import by_team, teams_of
from truco_protocol.views import Stakes
from truco_texts.phrasebook import Phrasebook

Speech = events.Said | events.Spoke | events.Quipped | events.Recited | events.Talk


class Viewpoint(NamedTuple):
    """Who an event is told to, and what they call the seats and the teams."""

    names: tuple[str | None, ...]  # None is a free seat, or a sheet's seat with no name.
    seat: int | None = None
    by_name: bool = False  # Teams go by their people's names where they can, as on a sheet.


def team_text(
    texts: Phrasebook,
    kind: str,
    team: int,
    seat: int | None,
    names: Sequence[str],
    partner: int | None = None,
) -> str:
    """Of `us` or `them` for a player, and by its number for a watcher. Among three, by name."""
    if len(names) == 3:
        who = names[team]
        if partner is not None:
            who = texts("gallo.pair", first=who, second=names[partner])
        return texts(f"{kind}.named", names=who)
    side = team if seat is None else "us" if team == teams_of(len(names))[seat] else "them"
    return texts(f"{kind}.{side}")


def column_text(
    texts: Phrasebook, kind: str, team: int, seen: Viewpoint, partner: int | None = None
) -> str:
    """A team by its names once it has them all, and until then as us or them.

    The owner's name alone doesn't count, as nobody was asked for it. Three always go by name.
    """
    names, own = seen.names, by_team(seen.names)[team]
    if len(names) != 3 and all(own) and sum(map(bool, names)) > 1:
        return texts(f"{kind}.named", names=texts.listed([each or "" for each in own]))
    known = [name or texts("sheet.player", number=at) for at, name in enumerate(names, 1)]
    return team_text(texts, kind, team, seen.seat or 0, known, partner)


def card_name(texts: Phrasebook, card: Card) -> str:
    suit = texts(f"suit.{suit_of(card)}")
    return texts.first(f"card.{card}", "card.name", number=number_of(card), suit=suit)


def prize(texts: Phrasebook, stakes: Stakes) -> str:
    return texts("stakes.match") if stakes.match else str(stakes.accepted)


def question_text(texts: Phrasebook, call: Action, opens: bool) -> str:
    return texts(
        "consult.open" if opens else "consult.answer", call=texts.word("action", call).lower()
    )


def advice_text(texts: Phrasebook, advice: Advice, opens: bool) -> str:
    return texts.first(f"advice.open.{advice}" if opens else "") or texts.word("advice", advice)


def spoken(texts: Phrasebook, event: Speech) -> str:
    """What a speech bubble says."""
    match event:
        case events.Said():
            return texts.word("shout", event.action)
        case events.Spoke(tanto=None):
            return texts("shout.pass" if event.passes else "shout.son_buenas")
        case events.Spoke():
            return texts("shout.tanto", n=event.tanto)
        case events.Quipped():
            return texts.first(f"quip.{event.occasion}.{event.line}")
        case events.Recited():
            return texts.first(f"verse.{event.verse}")
        case events.Phrased():
            return texts.word("phrase", event.phrase, tanto=event.tanto)
        case events.Consulted():
            leaning = texts.first(f"leaning.{event.leaning}")
            return f"{question_text(texts, event.call, event.opens)} {leaning}".strip()
        case events.Advised():
            return advice_text(texts, event.advice, event.opens)
        case events.AskedCards():
            return texts("phrase.ask_cards")


def narrate(
    texts: Phrasebook, event: events.Event, seen: Viewpoint, partner: int | None = None
) -> str:
    """A line of the log, or nothing. Among three, `partner` has scored the same."""
    names = [name or texts("seat.nobody") for name in seen.names]

    def team_called(kind: str, team: int, partner: int | None = None) -> str:
        if seen.by_name:
            return column_text(texts, kind, team, seen, partner)
        return team_text(texts, kind, team, seen.seat, names, partner)

    match event:
        case events.Dealt(gallo=int(gallo)):
            mano = names[event.mano]
            return texts("event.dealt_gallo", deal=event.deal, name=mano, gallo=names[gallo])
        case events.Discarded():
            key = "event.discarded_by_clock" if event.by_clock else "event.discarded"
            return texts(key, name=names[event.seat])
        case events.Dealt():
            key = "event.dealt_pica_pica" if event.pica_pica else "event.dealt"
            return texts(key, deal=event.deal, name=names[event.mano])
        case events.DuelStarted():
            first, second = (names[each] for each in event.seats)
            return texts("event.duel_started", duel=event.duel, first=first, second=second)
        case events.Played():
            key = "event.played_by_clock" if event.by_clock else "event.played"
            return texts(key, name=names[event.seat], card=card_name(texts, event.card))
        case events.Said():
            key = "event.said_waits" if event.waits else "event.said"
            key = "event.said_by_clock" if event.by_clock else key
            return texts(key, name=names[event.seat], shout=spoken(texts, event))
        case events.EnvidoAnnulled():
            return texts("event.envido_annulled")
        case events.Spoke():
            silence = "pass" if event.passes else "son_buenas"
            key = f"event.spoke.{silence if event.tanto is None else event.contest}"
            return texts.first(key, "event.spoke.envido", name=names[event.seat], tanto=event.tanto)
        case events.TrickEnded():
            trick = texts(f"game.trick.{event.trick}")
            if event.seat is None:
                return texts("event.trick_parda", trick=trick)
            return texts("event.trick_won", name=names[event.seat], trick=trick)
        case events.Scored():
            for_team = team_called("for", event.team, partner)
            reason = texts.first(f"declined.{event.call}") or texts.word("scored", event.reason)
            return texts("event.scored", points=event.points, for_team=for_team, reason=reason)
        case events.Shown():
            cards = ", ".join(card_name(texts, card) for card in event.cards)
            keys = f"event.shown.{event.contest}", "event.shown.envido"
            return texts.first(*keys, name=names[event.seat], tanto=event.tanto, cards=cards)
        case events.HandEnded(seat=int(seat), rival=int(rival), points=(own, other)):
            lead = "both" if own > other else "tricks" if own < other else "even"
            score = {"most": max(own, other), "least": min(own, other)}
            return texts(f"event.duel.{lead}", name=names[seat], rival=names[rival], **score)
        case events.HandEnded():
            return ""  # Its points have been told already.
        case events.MatchEnded():
            return team_called("game.match", event.team)
        case events.Marked():
            for_team = team_called("for", event.team, event.partner)
            return texts("event.marked", points=event.points, for_team=for_team)
        case events.HandMarked():
            key = "event.hand_marked_pica_pica" if event.pica_pica else "event.hand_marked"
            return texts(key, hand=event.hand)
        case events.Unmarked():
            if event.team is None:
                return texts("event.hand_unmarked")
            for_team = team_called("for", event.team, event.partner)
            return texts("event.unmarked", points=event.points, for_team=for_team)
        case events.Signalled():
            return texts(
                "event.signal_caught" if event.caught else "event.signalled",
                name=names[event.seat],
                gesture=texts.word("signal", event.signal),
                meaning=texts.word("meaning", event.signal),
            )
        case events.Phrased() | events.Consulted() | events.Advised() | events.AskedCards():
            return texts("chat.team_line", name=names[event.seat], text=spoken(texts, event))
        case events.Quipped() | events.Recited():
            line = spoken(texts, event)
            text = line and ("\n" if isinstance(event, events.Recited) else "") + line
            return text and texts("chat.line", name=names[event.seat], text=text)
        case events.Notice():
            return texts.first(f"notice.{event.kind}", name=event.name)
        case events.TableNews():
            return texts.first(f"news.{event.kind}", name=event.name, other=event.other)
        case _:
            assert_never(event)
