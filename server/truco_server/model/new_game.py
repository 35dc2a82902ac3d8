"""Which kind of game a table plays."""

from truco_server.model.games.cards import CardGame
from truco_server.model.games.game import Game
from truco_server.model.games.lesson import LessonGame
from truco_server.model.games.real_deck import RealDeckGame
from truco_server.model.seats.room import Room
from truco_server.rules import Match, new_match


def new_game(room: Room, mano: int = 0, score: tuple[int, ...] = ()) -> Game:
    """Before its first step."""
    match = new_match(room.rules, mano, score)
    if room.lesson:
        return LessonGame(room.version, (), (), (match,), room.lesson)
    return game_from(match, room.version)


def game_from(match: Match, version: int) -> Game:
    if match.rules.real_cards:
        return RealDeckGame(version, (), (), match)
    return CardGame.before_the_deal(match, version)
