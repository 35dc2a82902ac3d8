"""A command that might be listed, before it has been tried."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from truco_protocol.guides import ListedAction, MenuName, Words

ANY_NAME = "~ ~~~ ~"  # Stands for one that has yet to be typed.


class Candidate(NamedTuple):
    name: str
    menu: MenuName
    label: Words
    fields: Mapping[str, Any] = {}
    needs: Mapping[str, Any] = {}  # With a value that stands for each in the trial.
    choices: tuple[str, ...] | None = None
    group: Words | None = None
    note: Words | None = None
    seat: int | None = None

    def listed(self, command: dict[str, Any], ask: Callable[[], Words | None]) -> ListedAction:
        """What is still needed may change the question, so that is asked for with `trying`."""
        needs = tuple(self.needs) or None
        question = None if needs else ask()
        about = self.choices, self.group, self.note, self.seat
        return ListedAction(command, self.label, self.name, self.menu, question, needs, *about)
