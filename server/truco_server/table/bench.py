"""The bots at one table: each is seated while its seat is a bot's, or a stand-in's."""

from collections.abc import Callable, Set

from truco_server.model.room import Occupant, Room
from truco_server.table.bot_seat import BotSeat, Voice
from truco_server.table.players import Listener
from truco_server.table.services import Services


class Bench:
    def __init__(self, services: Services, voice_of: Callable[[int], Voice]) -> None:
        self._services = services
        self._voice_of = voice_of
        self._seated: dict[int, tuple[Occupant, BotSeat]] = {}

    def follow(self, room: Room, connected: Set[str]) -> None:
        wanted = {
            seat: occupant
            for seat, occupant in enumerate(room.seats)
            if room.match and occupant and occupant.player not in connected
        }
        for seat, (occupant, _) in list(self._seated.items()):
            if wanted.get(seat) != occupant:
                self._seated.pop(seat)[1].retire()
        services = self._services
        for seat, occupant in wanted.items():
            if occupant.bot and seat not in self._seated:
                mind = services.new_mind(seat, occupant.bot, services.rng)
                self._seated[seat] = occupant, BotSeat(mind, self._voice_of(seat), services)

    def retire(self) -> None:
        for _, bot in self._seated.values():
            bot.retire()
        self._seated = {}

    def listeners(self) -> dict[Listener, int | None]:
        return {bot: seat for seat, (_, bot) in self._seated.items()}
