"""Puts one name in place of others, in each stored value that has names."""

from dataclasses import replace
from typing import NamedTuple

from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings
from truco_server.model.seats.room import Occupant, Room
from truco_server.model.tournament import Party, Tournament


def names_in(room: Room) -> set[str]:
    """The names of its people, and of those whom it still remembers."""
    everyone = (*room.seats, *room.watchers, *room.barred, *room.ousted, *room.sittings)
    booked = (*room.booking.seats, Occupant(room.booking.organiser)) if room.booking else ()
    names = {each.name for each in everyone if each and each.player}
    return names | {each.name for each in booked if not each.bot}


class Renaming(NamedTuple):
    old: frozenset[str]
    new: str

    def of_name(self, name: str) -> str:
        return self.new if name in self.old else name

    def of_sittings(self, sittings: Sittings) -> Sittings:
        return tuple(replace(each, name=self.of_name(each.name)) for each in sittings)

    def of_result(self, result: Result) -> Result:
        return replace(result, conceded_by=self.of_name(result.conceded_by))

    def of_room(self, room: Room) -> Room:
        return replace(
            room,
            seats=tuple(each and self._of_person(each) for each in room.seats),
            watchers=tuple(map(self._of_person, room.watchers)),
            barred=tuple(map(self._of_person, room.barred)),
            ousted=tuple(map(self._of_person, room.ousted)),
            sittings=self.of_sittings(room.sittings),
            conceded_by=self.of_name(room.conceded_by),
            booking=room.booking
            and replace(
                room.booking,
                organiser=self.of_name(room.booking.organiser),
                seats=tuple(map(self._of_person, room.booking.seats)),
            ),
            tallied=tuple(tuple(map(self.of_name, team)) for team in room.tallied),
        )

    def of_tournament(self, tournament: Tournament) -> Tournament:
        def of_party(party: Party) -> Party:
            return tuple(replace(each, name=self.of_name(each.name)) for each in party)

        return replace(
            tournament,
            organiser=of_party((tournament.organiser,))[0],
            teams=tuple(replace(e, members=of_party(e.members)) for e in tournament.teams),
            unpaired=tuple(map(of_party, tournament.unpaired)),
            spares=of_party(tournament.spares),
        )

    def _of_person(self, person: Occupant) -> Occupant:
        return replace(person, name=self.of_name(person.name), wants=self.of_name(person.wants))
