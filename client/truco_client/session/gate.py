"""Filters out keys and clicks that the player can't have meant, such as words typed as moves.

Keep it in step with the page's `session/gate.js`: `tests/scenarios/gate-cases.toml` tests both.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from truco_client.session.conventions import (
    GUARD_TIME,
    SECOND_TAP_TIME,
    SENTENCE_GAP,
    STRAY_GAP,
    WITHDRAWN_TIME,
)
from truco_protocol.actions import ENVIDO_CALLS, Action

if TYPE_CHECKING:
    from truco_client.session.place import Place

Rejection = Literal["words", "changed", "withdrawn", "hasty"]
Later = Callable[[float, Callable[[], None]], object]

_NEVER = float("-inf")


class Control(NamedTuple):
    """Something that a key or a click does."""

    key: str
    label: str
    run: Callable[[], object]
    note: str = ""
    sends: bool = False  # It sends a command. Otherwise it is harmless.
    action: Action | None = None  # The move that it makes.
    repeats: bool = False  # Pressing it twice in a row is normal, as in a replay.

    @property
    def id(self) -> str:
        """What a click finds it by."""
        return self.key or self.label


class _KeyPress(NamedTuple):
    key: str = ""
    time: float = _NEVER
    control: Control | None = None


def _is_letter(key: str) -> bool:
    """Any single character but a digit, so spaces and commas too."""
    return len(key) == 1 and not key.isdigit()


class Gate:
    def __init__(
        self, now: Callable[[], float], later: Later, reject: Callable[[Rejection], object]
    ) -> None:
        self.held: Control | None = None  # Delayed, in case its key begins a word.
        self._now = now
        self._later = later
        self._reject = reject
        self._place: Place | None = None
        self._guards_letters = False
        self._last = _KeyPress()
        self._words_until = _NEVER
        self._hand_at = self._question_at = self._window_changed_at = _NEVER
        self._covered_at: float | None = None
        self._withdrawn: dict[str, float] = {}
        self._shown_at: dict[Hashable, float] = {}
        self._tapped: tuple[Hashable, float] = None, _NEVER

    def set_place(self, place: "Place | None", in_a_tournament: bool = False) -> None:
        before, self._place = self._place, place
        self._guards_letters = place is not None or in_a_tournament
        if place and place.hand_id != (before and before.hand_id):
            self._hand_at = self._now()
        if place and place.question_id != (before and before.question_id):
            self._question_at = self._now()

    def window_changed(self, covered: bool) -> None:
        """A window opened or closed. A call made behind one counts as new once it closes."""
        self._window_changed_at = now = self._now()
        if covered:
            self._covered_at = now if self._covered_at is None else self._covered_at
        elif self._covered_at is not None:
            if self._question_at >= self._covered_at:
                self._question_at = now
            self._covered_at = None

    def withdraw(self, keys: Iterable[str]) -> None:
        """A change at the table closed a window. Rejects its keys for a while."""
        self.held = None
        self._withdrawn = dict.fromkeys(keys, self._now() + WITHDRAWN_TIME)
        self._reject("withdrawn")

    def set_targets(self, targets: Iterable[Hashable]) -> None:
        """Records what can be clicked now. A target names both a control and its position."""
        self._shown_at = {target: self._shown_at.get(target, self._now()) for target in targets}

    def in_a_word(self) -> bool:
        gap = GUARD_TIME if self._last.control else STRAY_GAP
        recent = _is_letter(self._last.key) and self._is_within(gap, self._last.time)
        return recent or self.held is not None or self._now() < self._words_until

    def note_typing(self, key: str) -> None:
        """Records a key that went into a text box."""
        self._last, self._words_until = _KeyPress(key, self._now(), self._last.control), _NEVER

    def press(self, key: str, control: Control | None) -> None:
        now, last, held = self._now(), self._last, self.held
        # A call and then a card is how everybody plays, and no word goes that way.
        call = held if held and held.action and control and control.action == "play" else None
        words = not call and self._guards_letters and self._continues_a_word(key, control)
        self._last, self.held = _KeyPress(key, now, control), None
        self._words_until = now + SENTENCE_GAP if words else _NEVER
        if words:
            self._reject("words")
        elif now < self._withdrawn.get(key, _NEVER):
            self._reject("withdrawn")
        elif control is None or (held and key == "escape") or self._is_a_bounce(key, last, control):
            return
        elif rejection := self._reason_to_reject(control, by_letter=_is_letter(key)):
            self._reject(rejection)
        elif call:
            self._hold(call._replace(run=partial(self._run_both, call, control), action=None))
        elif control.sends and _is_letter(key) and self._guards_letters:
            self._hold(control)
        else:
            control.run()

    def tap(self, target: Hashable, control: Control) -> None:
        tapped, tapped_at = self._tapped
        again = target == tapped and not control.repeats and self._is_within(GUARD_TIME, tapped_at)
        shown_at = max(self._shown_at.get(target, _NEVER), self._window_changed_at)
        fresh = self._is_within(GUARD_TIME, shown_at) or (
            control.action and shown_at >= tapped_at and self._is_within(SECOND_TAP_TIME, tapped_at)
        )
        if rejection := self._reason_to_reject(control, by_letter=False):
            if rejection == "changed":
                self._reject(rejection)
        elif not (again or fresh):
            self._tapped, self.held = (target, self._now()), None
            control.run()

    def _hold(self, control: Control) -> None:
        self.held = control
        self._later(GUARD_TIME, lambda: self._release(control))

    def _release(self, control: Control) -> None:
        if self.held is control:
            self.held = None
            control.run()

    def _run_both(self, call: Control, card: Control) -> None:
        call.run()
        if not self._is_within(GUARD_TIME, self._window_changed_at):  # The call may ask first.
            card.run()

    def _continues_a_word(self, key: str, control: Control | None) -> bool:
        if len(key) > 1 and not (control and control.sends):
            return False
        # A harmless key may be followed at once by another, or by a pick from the menu it opened.
        opener = self._last.control
        chained = opener and not opener.sends and self._now() >= self._words_until
        if chained and control and not (control.sends and _is_letter(key)):
            return False
        return self.in_a_word()

    def _is_a_bounce(self, key: str, last: _KeyPress, control: Control) -> bool:
        # A row's number may be followed at once by another, for the menu that it opens.
        is_a_slip = key == last.key or not last.control or last.control.sends
        twice = key == last.key == "enter" or (key.isdigit() and last.key.isdigit() and is_a_slip)
        may_repeat = control.repeats or (last.control and last.control.repeats)
        return twice and not may_repeat and self._is_within(GUARD_TIME, last.time)

    def _reason_to_reject(self, control: Control, by_letter: bool) -> Rejection | None:
        if control.action:
            since = self._hand_at if self._answers_nothing(control.action) else self._question_at
            if self._is_within(GUARD_TIME, since):
                return "changed"
        is_risky = control.action or (control.sends and by_letter and self._guards_letters)
        return (
            "hasty" if is_risky and self._is_within(GUARD_TIME, self._window_changed_at) else None
        )

    def _answers_nothing(self, action: Action) -> bool:
        """True for a card or an opening call, which stays valid if it crosses another's call."""
        call = self._place and self._place.view.call
        if action in ENVIDO_CALLS:
            return not (call and call.action in ENVIDO_CALLS)
        return action in ("play", "truco", "flor")

    def _is_within(self, seconds: float, since: float) -> bool:
        return self._now() < since + seconds
