"""Who has held each seat in a match, and so whose moves and whose result they were."""

from collections.abc import Set
from dataclasses import dataclass

from truco_protocol.names import look_of
from truco_server.model.game import Game


@dataclass(frozen=True, slots=True)
class Sitting:
    """From this deal of the match on. A seat that was freed keeps its name, with no player."""

    seat: int
    deal: int
    name: str
    player: str | None
    version: int | None = None  # The table's, as he sat down. Schema 1 didn't keep it.

    def began_before(self, game: Game) -> bool:
        if self.version is None:
            return self.deal < game.match.deals
        return self.version < game.version


Sittings = tuple[Sitting, ...]


def added(sittings: Sittings, new: Sitting) -> Sittings:
    """Sittings in which nothing was played are dropped, but for each person's first."""
    at_seat = [each for each in sittings if each.seat == new.seat]
    while len(at_seat) > 1 and at_seat[-1].version == new.version:
        last = at_seat.pop()
        if last.player and last.player not in (each.player for each in at_seat):
            return *sittings, new
        sittings = tuple(each for each in sittings if each is not last)
    resumes = at_seat and (at_seat[-1].name, at_seat[-1].player) == (new.name, new.player)
    return sittings if resumes else (*sittings, new)


def names_at(sittings: Sittings, game: Game) -> tuple[str, ...]:
    """By seat, as this game's last step was made."""
    names: dict[int, str] = {}
    for sitting in sittings:
        if sitting.seat not in names or sitting.began_before(game):
            names[sitting.seat] = sitting.name
    return tuple(names[seat] for seat in sorted(names))


def names_for_result(sittings: Sittings) -> tuple[str, ...]:
    """By seat. A bot that finished someone's match doesn't take his name off it."""
    names = {sitting.seat: sitting.name for sitting in sittings}
    names |= {sitting.seat: sitting.name for sitting in sittings if sitting.player}
    return tuple(names[seat] for seat in sorted(names))


def people_of(sittings: Sittings) -> list[Sitting]:
    """All for whom the result counts, whether they stayed or not, and once however many devices."""
    return list({look_of(each.name): each for each in sittings if each.player}.values())


def seat_during(sittings: Sittings, player: str, deal: int) -> int | None:
    """A seat that changed hands shows each person only the deals that he was there for."""
    for index, sitting in enumerate(sittings):
        if sitting.player == player and sitting.deal <= deal:
            later = (other for other in sittings[index + 1 :] if other.seat == sitting.seat)
            if deal <= next((other.deal for other in later), deal):
                return sitting.seat
    return None


def yet_to_agree(sittings: Sittings, agreed: Set[str]) -> list[Sitting]:
    """A person agrees from any of the devices that he played on."""
    done = {look_of(each.name) for each in sittings if each.player in agreed}
    return [each for each in sittings if each.player and look_of(each.name) not in done]
