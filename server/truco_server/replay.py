"""Stepping through a match again, seeing no more than the player saw at the time."""

from truco_protocol.errors import Refused
from truco_protocol.messages import ReplayedDeal, ReplayStep
from truco_server.storage.archive import Archive
from truco_server.table.room import Sitting, names_by_seat
from truco_server.views import view_of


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
    seat = _seat_during(stored.sittings, player, deal)
    steps = [
        ReplayStep(list(game.news), view_of(game.match, seat))
        for game in games
        if game.match.deals == deal
    ]
    names = names_by_seat(stored.sittings)
    return ReplayedDeal(number, deal, deals, names, stored.start.settings.target, steps)


def _seat_during(sittings: tuple[Sitting, ...], player: str, deal: int) -> int | None:
    """A seat that changed hands shows each person only the deals that he was there for."""
    for index, sitting in enumerate(sittings):
        if sitting.player == player and sitting.deal <= deal:
            later = (other for other in sittings[index + 1 :] if other.seat == sitting.seat)
            if deal <= next((other.deal for other in later), deal):
                return sitting.seat
    return None
