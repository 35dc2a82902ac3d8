"""The controls for hints and lessons."""

from truco_client.draw import palette
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.order_sender import OrderSender
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.server_session import ServerSession
from truco_protocol.commands import Learn, Leave


def hint_control(ui: Ui, session: ServerSession) -> Control:
    async def ask() -> None:
        try:
            await session.ask_for_a_hint()
        except Problem as problem:
            ui.flash(ui.texts.problem(problem))
        teaching = session.place and session.place.teaching
        if session.hint and teaching and teaching.text:  # The lesson keeps its panel.
            ui.flash(ui.texts.said(session.hint.text), palette.ATTENTION)
        ui.redraw()

    return Control(KEYS["hint"], ui.texts("hint.title"), lambda: ui.spawn(ask()), sends=True)


def lesson_controls(ui: Ui, sender: OrderSender) -> list[Control]:
    texts, place = ui.texts, sender.place
    if (teaching := place.teaching) is None:
        return []
    onward = texts("lesson.next"), Order(Learn, {"lesson": teaching.lesson + 1})
    if teaching.lesson == teaching.lessons:
        onward = texts("lesson.leave"), Order(Leave, {})
    again = Order(Learn, {"lesson": teaching.lesson})
    return [
        sender.control(KEYS["start"], *onward),
        sender.control(KEYS["look_back"], texts("lesson.again"), again),
    ]


def lesson_menu(ui: Ui, sender: OrderSender) -> list[Control]:
    texts, place, items = ui.texts, sender.place, lesson_controls(ui, sender)
    if place.teaching and place.teaching.lesson > 1:
        items.append(sender.control("", texts("lesson.first"), Order(Learn, {"lesson": 1})))
    if place.teaching and place.teaching.lesson < place.teaching.lessons:
        items.append(sender.control("", texts("lesson.leave"), Order(Leave, {})))
    return items
