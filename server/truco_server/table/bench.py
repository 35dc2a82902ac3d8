"""The bots at one table: each is seated while its seat is a bot's, or a stand-in's.

At a table with hints, each person's seat has a prompter too.
"""

from collections.abc import Callable

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.tables import TableInfo
from truco_server.bots import Mind
from truco_server.bots.coach.hints import Hinter
from truco_server.bots.coach.tutor import Tutor
from truco_server.model.description import is_played_by_bot
from truco_server.model.lessons import lessons
from truco_server.model.room import Occupant, Room
from truco_server.table.bot_seat import BotSeat, Voice
from truco_server.table.players import Listener
from truco_server.table.prompter import Prompter
from truco_server.table.services import Services


class Bench:
    def __init__(self, services: Services, voice_of: Callable[[int], Voice]) -> None:
        self._services = services
        self._voice_of = voice_of
        self._seated: dict[int, tuple[Occupant, BotSeat]] = {}
        self._lesson: object = None
        self.prompters: dict[int, Prompter] = {}

    def follow(self, room: Room, table: TableInfo) -> None:
        if (lesson := room.lesson and room.match) != self._lesson:
            self._lesson = lesson
            self.retire()
        self._follow_with_prompters(table)
        wanted = {
            seat: occupant
            for seat, occupant in enumerate(room.seats)
            if room.match and occupant and is_played_by_bot(table.seats[seat])
        }
        for seat, (occupant, _) in list(self._seated.items()):
            if wanted.get(seat) != occupant:
                self._seated.pop(seat)[1].retire()
        services = self._services
        for seat, occupant in wanted.items():
            if seat not in self._seated:
                if room.lesson:
                    mind: Mind = Tutor(lessons()[room.lesson - 1], services.rng)
                else:
                    mind = services.new_mind(seat, occupant.bot or DEFAULT_LEVEL, services.rng)
                self._seated[seat] = occupant, BotSeat(mind, self._voice_of(seat), services)

    def retire(self) -> None:
        for _, bot in self._seated.values():
            bot.retire()
        self._seated, self.prompters = {}, {}

    def listeners(self) -> dict[Listener, int | None]:
        bots: dict[Listener, int | None] = {bot: seat for seat, (_, bot) in self._seated.items()}
        return bots | {prompter: seat for seat, prompter in self.prompters.items()}

    def _follow_with_prompters(self, table: TableInfo) -> None:
        seats = enumerate(table.seats if table.match and table.hints else ())
        self.prompters = {
            seat: self.prompters.get(seat) or Prompter(Hinter(self._services.rng))
            for seat, occupant in seats
            if occupant and not (occupant.bot or occupant.sits_out)
        }
