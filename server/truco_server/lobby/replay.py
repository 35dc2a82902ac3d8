"""Stepping through a match again, seeing no more than the player saw at the time."""

from dataclasses import asdict

from truco_protocol.errors import Refused
from truco_protocol.messages import ReplayedDeal, ReplayStep
from truco_server.model.sittings import names_at, seat_during
from truco_server.model.views import view_of
from truco_server.storage.archive import Archive


def replay(
    archive: Archive, number: int, deal: int, player: str, running: int | None
) -> ReplayedDeal:
    """Of unfinished matches, a player may see only the one `running` at his own table."""
    stored = archive.match(number)
    if stored is None or (stored.result is None and number != running):
        raise Refused("no_such_match", f"There is no finished match {number}.")
    games = list(stored.games())
    deals = games[-1].match.deals
    if deal > deals:
        raise Refused("no_such_match", f"Match {number} has {deals} deals.")
    seat = seat_during(stored.sittings, player, deal)
    games = [game for game in games if game.match.deals == deal]
    names = [names_at(stored.sittings, game) for game in games]
    steps = [
        ReplayStep(list(game.news), view_of(game.match, seat), None if now == names[0] else now)
        for game, now in zip(games, names, strict=True)
    ]
    rules = asdict(stored.start.rules)
    return ReplayedDeal(match=number, deal=deal, deals=deals, names=names[0], steps=steps, **rules)
