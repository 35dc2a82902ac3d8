"""Which kind of game a table plays."""

from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.games.lesson import LessonGame
from truco_server.model.seats.room import Room
from truco_server.rules import new_match


def new_game(room: Room, mano: int = 0) -> Game:
    """Before its first step."""
    match = new_match(room.rules, mano)
    if room.lesson:
        return LessonGame(room.version, (), (), (match,), room.lesson)
    return CardGame.before_the_deal(match, room.version)
