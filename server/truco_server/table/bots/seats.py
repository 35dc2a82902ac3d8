"""The bots at one table: each is seated while its seat is a bot's, or a stand-in's."""

from collections.abc import Callable

from truco_protocol.actions import DEFAULT_LEVEL
from truco_protocol.tables import TableInfo
from truco_server.bots import ComputerPlayer
from truco_server.bots.coach.hints import HintBot
from truco_server.bots.coach.lesson_bot import LessonBot
from truco_server.model.games.game import Game
from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room
from truco_server.model.seats.table_info import has_only_bots, is_played_by_bot
from truco_server.table.bots.hint_source import HintSource
from truco_server.table.bots.seat import BotSeat, SeatCommands
from truco_server.table.people.players import Recipient
from truco_server.table.services import Services


class BotSeats:
    def __init__(self, services: Services, commands_of: Callable[[int], SeatCommands]) -> None:
        self.hint_sources: dict[int, HintSource] = {}  # For each person's seat, if there are hints.
        self.are_resting = False  # Then, if no person has a seat, they don't play.
        self._services = services
        self._commands_of = commands_of
        self._seated: dict[int, tuple[Member, BotSeat]] = {}
        self._scripted_match: int | None = None

    def follow(self, room: Room, game: Game, table: TableInfo) -> None:
        # Other bots stay from match to match, with what they have learnt.
        if (scripted_match := room.match if game.script else None) != self._scripted_match:
            self._scripted_match = scripted_match
            self.retire()
        self._follow_hint_sources(table)
        is_on = room.match and not (self.are_resting and has_only_bots(table))
        wanted = {
            seat: sitter
            for seat, sitter in enumerate(room.seats)
            if is_on and sitter and is_played_by_bot(table.seats[seat])
        }
        for seat, (sitter, _) in list(self._seated.items()):
            if wanted.get(seat) != sitter:
                self._seated.pop(seat)[1].retire()
        for seat, sitter in wanted.items():
            if seat not in self._seated:
                bot = self._new_bot(seat, sitter, game)
                self._seated[seat] = sitter, BotSeat(bot, self._commands_of(seat), self._services)

    def retire(self) -> None:
        for _, bot in self._seated.values():
            bot.retire()
        self._seated, self.hint_sources = {}, {}

    def recipients(self) -> dict[Recipient, int | None]:
        bots: dict[Recipient, int | None] = {bot: seat for seat, (_, bot) in self._seated.items()}
        return bots | {source: seat for seat, source in self.hint_sources.items()}

    def _new_bot(self, seat: int, sitter: Member, game: Game) -> ComputerPlayer:
        services = self._services
        if game.script:
            return LessonBot(game.script, services.rng)
        return services.new_bot(seat, sitter.bot or sitter.stand_in or DEFAULT_LEVEL, services.rng)

    def _follow_hint_sources(self, table: TableInfo) -> None:
        seats = enumerate(table.seats if table.match and table.hints else ())
        self.hint_sources = {
            seat: self.hint_sources.get(seat) or HintSource(HintBot(self._services.rng))
            for seat, sitter in seats
            if sitter and not (sitter.bot or sitter.sits_out)
        }
