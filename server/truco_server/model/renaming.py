"""Puts one name in place of others, in each stored value that has names."""

from dataclasses import replace
from typing import NamedTuple

from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sittings
from truco_server.model.seats.room import Room
from truco_server.model.seats.seating import Named
from truco_server.model.tournament import Party, Tournament


def names_in(room: Room) -> set[str]:
    """The names of its people, and of those whom it still remembers."""
    booked = (*room.booking.seats, room.booking.owner) if room.booking else ()
    names = {each.name for each in (*room.members, *booked) if not each.bot}
    names |= {each.name for each in room.sittings if each.player}
    return names | {each.name for each in (*room.barred, *room.ousted)}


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
            room.with_each_member(self._of_person),
            barred=tuple(map(self._of_person, room.barred)),
            ousted=tuple(map(self._of_person, room.ousted)),
            sittings=self.of_sittings(room.sittings),
            conceded_by=self.of_name(room.conceded_by),
            booking=room.booking
            and replace(
                room.booking,
                owner=self._of_person(room.booking.owner),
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

    def _of_person(self, person: Named) -> Named:
        return replace(person, name=self.of_name(person.name))
