"""The keys of hints and lessons."""

from truco_client.network.problems import Problem
from truco_client.screens.courier import Courier
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.orders import Order
from truco_client.session.visit import Visit
from truco_protocol.commands import Learn


def hint_control(shell: Shell, visit: Visit) -> Control:
    async def ask() -> None:
        try:
            await visit.ask_for_a_hint()
        except Problem as problem:
            shell.flash(shell.texts.problem(problem))
        shell.redraw()

    return Control(KEYS["hint"], shell.texts("hint.title"), lambda: shell.spawn(ask()), sends=True)


def lesson_controls(shell: Shell, courier: Courier) -> list[Control]:
    texts, place = shell.texts, courier.place
    if (teaching := place.teaching) is None:
        return []
    onward = texts("lesson.next"), Order(Learn, {"lesson": teaching.lesson + 1})
    if teaching.lesson == teaching.lessons:
        onward = texts("lesson.leave"), orders.leave(place)
    again = Order(Learn, {"lesson": teaching.lesson})
    return [
        courier.control(KEYS["start"], *onward),
        courier.control(KEYS["again"], texts("lesson.again"), again),
    ]
