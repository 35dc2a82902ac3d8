"""What the hand waits for from you, to be shown over whatever covers the table."""

from truco_client.session.place import Place
from truco_client.words.texts import Texts
from truco_texts.narration import spoken


def waiting_text(texts: Texts, place: Place, seconds_left: int | None) -> str:
    if place.is_awaited:
        turn = texts("game.your_answer" if place.view.call else "game.your_turn")
        clock = "" if seconds_left is None else f" · {texts('game.clock', seconds=seconds_left)}"
        return f"► {turn}{clock}"
    if (question := place.partners_question) and (asker := place.table.seats[question.seat]):
        return f"► {texts('chat.line', name=asker.name, text=spoken(texts, question))}"
    return ""
