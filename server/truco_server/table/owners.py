"""What only the holder of the owner's controls may do."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import is_same_name
from truco_server.model import line, seating, series
from truco_server.model.change import Change
from truco_server.model.room import Occupant
from truco_server.table.players import Player
from truco_server.table.usher import Usher


def decide(usher: Usher, player: Player, command: cmd.OwnerCommand) -> Change:
    room, owner = usher.room, usher.owner
    if room.seat_of(player.id) != owner or room.lesson:
        raise Refused("not_owner", "Only the table's owner may do that.")
    if usher.playing and _needs_a_pause(usher, command):
        raise Refused("match_running", "The match has already started.")
    match command:
        case cmd.Start():
            return _start(usher)
        case cmd.AddBot(seat=seat, level=level):
            room = seating.add_bot(room, seat, level)
            return usher.seated(room, Notice("joined", room.name_at(seat)))
        case cmd.StandIn(seat=seat, level=level):
            usher.check_playing()
            person = seating.occupant_at(room, seat)
            if person.player is None or person.player in usher.connected:
                raise Refused("not_away", "A bot stands in only for a person who is away.")
            room = room.with_seat(seat, replace(person, bot=level))
            return usher.seated(room, Notice("stand_in", person.name))
        case cmd.Remove(seat=seat):
            _check_not_own(usher, seat)
            notice = Notice("removed", seating.occupant_at(room, seat).name)
            return usher.seated(seating.free_seat(room, seat), notice, cause="freed")
        case cmd.Configure():
            notice = Notice("configured", room.name_at(owner))
            return usher.reseated(seating.configure(room, command), notice)
        case cmd.Shuffle():
            notice = Notice("shuffled", room.name_at(owner))
            return usher.reseated(seating.shuffle(room, usher.services.rng), notice)
        case cmd.HandControls():
            return usher.to_new_owner(command.seat)
        case cmd.PutOut():
            watchers_first = list(reversed(room.people.values()))  # One may claim a player's name.
            return _put_out(usher, _named(command.name, watchers_first))
        case cmd.LetIn():
            person = _named(command.name, list(room.barred))
            room = replace(room, barred=tuple(each for each in room.barred if each != person))
            return usher.seated(room, TableNews("let_in", person.name))


def _needs_a_pause(usher: Usher, command: cmd.OwnerCommand) -> bool:
    if isinstance(command, cmd.Configure):
        return command.pin is None or command.settings(usher.room.settings) != usher.room.settings
    return isinstance(command, cmd.Start | cmd.Shuffle)


def _start(usher: Usher) -> Change:
    room, news = line.take_turns(usher.room, usher.connected)
    services, players = usher.services, len(room.seats)
    if None in room.seats:
        raise Refused("seats_free", "Every seat must be taken first, by a person or a bot.")
    mano = services.dealer.first_mano(players)
    return usher.first_deal(
        series.for_the_next_match(room), mano, services.dealer.deal(players), *news
    )


def _put_out(usher: Usher, person: Occupant) -> Change:
    assert person.player
    if len(usher.room.barred) >= (most := usher.services.limits.barred):
        raise Refused("too_many_barred", f"{most} people are barred. Set a PIN, or let one in.")
    barred = (*usher.room.barred, Occupant(person.name, person.player))
    room = seating.without_watcher(replace(usher.room, barred=barred), person.player)
    if (seat := room.seat_of(person.player)) is not None:
        _check_not_own(usher, seat)
        room = seating.free_seat(room, seat)
    return usher.seated(room, TableNews("put_out", person.name), cause="put_out")


def _named(name: str, people: list[Occupant]) -> Occupant:
    for each in sorted(people, key=lambda each: each.name != name):
        if is_same_name(each.name, name):
            return each
    raise Refused("no_such_person", "There is nobody of that name.")


def _check_not_own(usher: Usher, seat: int) -> None:
    if seat == usher.owner:
        raise Refused("own_seat", "To give up your own seat, leave the table.")
