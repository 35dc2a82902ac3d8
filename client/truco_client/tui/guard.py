"""Keeps a key from answering a call that the player has not had time to see."""

from collections.abc import Callable

from truco_protocol.actions import ENVIDO_CALLS, Action
from truco_protocol.views import View

GUARD_SECONDS = 0.4


class Guard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._question: object = None
        self._until = float("-inf")
        self._hidden = False  # The question came while another screen covered the table.

    def watch(self, view: View, covered: bool = False) -> None:
        question = view.call and (view.deal, len(view.hands), view.call)
        if question and question != self._question:
            self._until = self._clock() + GUARD_SECONDS
            self._hidden = covered
        self._question = question

    def uncover(self) -> None:
        if self._hidden:
            self._until = self._clock() + GUARD_SECONDS
        self._hidden = False

    def blocks(self, action: Action, view: View, clicked: bool = False) -> bool:
        if action == "play" or self._clock() >= self._until:
            return False
        if clicked:
            return True  # The buttons have just moved under the pointer.
        # An opening call answers nothing, and has to stand when it crosses another.
        if action in ENVIDO_CALLS:
            return view.call is not None and view.call.action in ENVIDO_CALLS
        return action not in ("truco", "flor")
