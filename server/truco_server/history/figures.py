"""A few figures of a person's play, from what the whole table saw and never from a hidden card."""

from collections import Counter
from typing import Literal

from truco_protocol.events import Scored
from truco_protocol.settings import teams_of
from truco_protocol.tables import PastMatch
from truco_server.model.results.sittings import holders_at
from truco_server.storage.archive import StoredMatch

Feat = Literal["envido", "truco_declined"]


def feats_in(stored: StoredMatch) -> Counter[tuple[str, Feat]]:
    """By name. What a team scores counts for each of its people who was playing that hand."""
    feats: Counter[tuple[str, Feat]] = Counter()
    seats: tuple[int, ...] = ()
    teams = teams_of(stored.start.rules.players)
    for game in stored.card_games():
        for event in game.news:
            if isinstance(event, Scored) and event.reason in ("envido", "truco_declined"):
                holders = holders_at(stored.sittings, game)
                feat: Feat = "envido" if event.reason == "envido" else "truco_declined"
                scorers = (holders[seat] for seat in seats if teams[seat] == event.team)
                feats.update((each.name, feat) for each in scorers if each.player)
        # Those of the hand before the next move: in pica-pica, that move may start another duel.
        seats = game.match.hand.seats if game.match.hand else ()
    return feats


def is_a_shutout(match: PastMatch) -> bool:
    return not match.conceded and sorted(match.score)[-2] < match.buenas
