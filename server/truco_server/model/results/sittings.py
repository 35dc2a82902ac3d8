"""Who has held each seat in a match, and so whose moves and whose result they were."""

from collections.abc import Set
from dataclasses import dataclass

from truco_protocol.actions import Level
from truco_protocol.names import person_of
from truco_server.model.games.game import Game


@dataclass(frozen=True, slots=True)
class Sitting:
    """From this deal of the match on. A seat that was freed keeps its name, with no player."""

    seat: int
    deal: int
    name: str
    player: str | None
    version: int | None = None  # The table's, as he sat down. Schema 1 didn't keep it.
    sits_out: bool = False  # The cards of `deal` were dealt to someone else, or to nobody.
    moved_from: str | None = None  # The device that handed him the seat, by a code or a claim.
    bot: Level | None = None  # Earlier releases didn't keep it, and those count as `normal`.

    def began_before(self, game: Game) -> bool:
        if self.version is None:
            return self.deal < game.deal
        return self.version < game.version


Sittings = tuple[Sitting, ...]


def with_new_holder(
    sittings: Sittings,
    game: Game,
    seat: int,
    name: str,
    player: str | None,
    moved_from: str = "",
    bot: Level | None = None,
) -> Sittings:
    deal = game.deal
    is_first = all(each.seat != seat for each in sittings)
    was_dealt = (seat_during(sittings, each, deal) == seat for each in (player, moved_from) if each)
    sits_out = player is not None and not (is_first or any(was_dealt))
    return _added(
        sittings, Sitting(seat, deal, name, player, game.version, sits_out, moved_from or None, bot)
    )


def _added(sittings: Sittings, new: Sitting) -> Sittings:
    """Sittings in which nothing was played are dropped, but for each person's first."""
    at_seat = [each for each in sittings if each.seat == new.seat]
    while len(at_seat) > 1 and at_seat[-1].version == new.version:
        last = at_seat.pop()
        if last.player and last.player not in (each.player for each in at_seat):
            return *sittings, new
        sittings = tuple(each for each in sittings if each is not last)
    resumes = at_seat and (at_seat[-1].name, at_seat[-1].player) == (new.name, new.player)
    return sittings if resumes else (*sittings, new)


def holders_at(sittings: Sittings, game: Game) -> list[Sitting]:
    """By seat, as this game's last step was made."""
    holders: dict[int, Sitting] = {}
    for sitting in sittings:
        if sitting.seat not in holders or sitting.began_before(game):
            holders[sitting.seat] = sitting
    return [holders[seat] for seat in sorted(holders)]


def names_at(sittings: Sittings, game: Game) -> tuple[str, ...]:
    return tuple(each.name for each in holders_at(sittings, game))


def names_for_result(sittings: Sittings) -> tuple[str, ...]:
    """By seat. A bot that finished someone's match doesn't take his name off it."""
    names = {sitting.seat: sitting.name for sitting in sittings}
    names |= {sitting.seat: sitting.name for sitting in sittings if sitting.player}
    return tuple(names[seat] for seat in sorted(names))


def people_of(sittings: Sittings) -> list[Sitting]:
    """All for whom the result counts, whether they stayed or not, and once however many devices."""
    return list(
        {(person_of(each.name), each.seat): each for each in sittings if each.player}.values()
    )


def sittings_of(sittings: Sittings, player: str) -> list[Sitting]:
    """A device's own, and those of the devices that handed it the seat, up to that moment."""
    devices, own = {player}, []
    for each in reversed(sittings):
        if each.player in devices:
            own.append(each)
            devices.add(each.moved_from or player)
    return own


def seat_during(sittings: Sittings, player: str, deal: int) -> int | None:
    """The seat whose cards he may see in that deal: only those that were dealt to him."""
    own = sittings_of(sittings, player)
    for index, sitting in enumerate(sittings):
        if sitting in own and sitting.deal + sitting.sits_out <= deal:
            later = (other for other in sittings[index + 1 :] if other.seat == sitting.seat)
            if deal <= next((other.deal for other in later), deal):
                return sitting.seat
    return None


def yet_to_agree(sittings: Sittings, agreed: Set[str]) -> list[Sitting]:
    """To turn the cards up. A device agrees for its own sittings, whatever their names."""
    done = {each for player in agreed for each in sittings_of(sittings, player)}
    return [each for each in sittings if each.player and each not in done]
