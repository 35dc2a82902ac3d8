"""Every key and click passes here, and only what the player meant comes out.

The page's `session/gate.js` is its twin: `tests/scenarios/gate-cases.toml` runs against both.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from truco_client.session.conventions import MOMENT, STRAY_GAP, WITHDRAWN_LINGER, WORDS_LINGER
from truco_protocol.actions import ENVIDO_CALLS, Action

if TYPE_CHECKING:
    from truco_client.session.place import Place

Doubt = Literal["words", "changed", "withdrawn", "hasty"]
Later = Callable[[float, Callable[[], None]], object]

_NEVER = float("-inf")


class Control(NamedTuple):
    """Something that a key or a click does."""

    key: str
    label: str
    run: Callable[[], object]
    note: str = ""
    sends: bool = False  # It tells the table something. Otherwise it is harmless.
    action: Action | None = None  # The move that it makes.
    repeats: bool = False  # Twice in a row is meant, as for the steps of a replay.


class _Stroke(NamedTuple):
    key: str = ""
    time: float = _NEVER
    control: Control | None = None


def _is_letter(key: str) -> bool:
    """Or a space, or a comma: whatever sentences have besides numbers."""
    return len(key) == 1 and not key.isdigit()


class Gate:
    def __init__(
        self, now: Callable[[], float], later: Later, refuse: Callable[[Doubt], object]
    ) -> None:
        self.held: Control | None = None  # Its key waits to see whether a letter follows.
        self._now = now
        self._later = later
        self._refuse = refuse
        self._place: Place | None = None
        self._last = _Stroke()
        self._words_until = _NEVER
        self._hand_at = self._question_at = self._stirred_at = _NEVER
        self._covered_at: float | None = None
        self._withdrawn: dict[str, float] = {}
        self._shown_at: dict[Hashable, float] = {}
        self._tapped: tuple[Hashable, float] = None, _NEVER

    def watch(self, place: "Place | None") -> None:
        before, self._place = self._place, place
        if place and place.hand_id != (before and before.hand_id):
            self._hand_at = self._now()
        if place and place.question_id != (before and before.question_id):
            self._question_at = self._now()

    def stir(self, covered: bool) -> None:
        """A window has opened or closed. What came behind one is new once the table shows."""
        self._stirred_at = now = self._now()
        if covered:
            self._covered_at = now if self._covered_at is None else self._covered_at
        elif self._covered_at is not None:
            if self._question_at >= self._covered_at:
                self._question_at = now
            self._covered_at = None

    def withdraw(self, keys: Iterable[str]) -> None:
        """The table has closed a window, and these keys may still be on their way to it."""
        self.held = None
        self._withdrawn = dict.fromkeys(keys, self._now() + WITHDRAWN_LINGER)
        self._refuse("withdrawn")

    def show(self, targets: Iterable[Hashable]) -> None:
        """What can be clicked now. A target names both a control and its place."""
        self._shown_at = {target: self._shown_at.get(target, self._now()) for target in targets}

    def in_a_word(self) -> bool:
        gap = MOMENT if self._last.control else STRAY_GAP
        recent = _is_letter(self._last.key) and self._is_within(gap, self._last.time)
        return recent or self.held is not None or self._now() < self._words_until

    def write(self, key: str) -> None:
        """A key that went into a text box."""
        self._last, self._words_until = _Stroke(key, self._now(), self._last.control), _NEVER

    def press(self, key: str, control: Control | None) -> None:
        now, last, held = self._now(), self._last, self.held
        words = self._place is not None and self._continues_a_word(key, control)
        self._last, self.held = _Stroke(key, now, control), None
        self._words_until = now + WORDS_LINGER if words else _NEVER
        if words:
            self._refuse("words")
        elif now < self._withdrawn.get(key, _NEVER):
            self._refuse("withdrawn")
        elif control is None or (held and key == "escape") or self._is_a_bounce(key, last, control):
            return
        elif doubt := self._doubt(control, by_letter=_is_letter(key)):
            self._refuse(doubt)
        elif control.sends and _is_letter(key) and self._place:
            self.held = control
            self._later(MOMENT, lambda: self._release(control))
        else:
            control.run()

    def tap(self, target: Hashable, control: Control) -> None:
        tapped, tapped_at = self._tapped
        again = target == tapped and not control.repeats and self._is_within(MOMENT, tapped_at)
        fresh = self._is_within(MOMENT, max(self._shown_at.get(target, _NEVER), self._stirred_at))
        if doubt := self._doubt(control, by_letter=False):
            if doubt == "changed":
                self._refuse(doubt)
        elif not (again or fresh):
            self._tapped, self.held = (target, self._now()), None
            control.run()

    def _release(self, control: Control) -> None:
        if self.held is control:
            self.held = None
            control.run()

    def _continues_a_word(self, key: str, control: Control | None) -> bool:
        if len(key) > 1 and not (control and control.sends):
            return False
        # A harmless key may be followed at once by another, or by a pick from the menu it opened.
        opener = self._last.control
        chained = opener and not opener.sends and self._now() >= self._words_until
        if chained and control and not (control.sends and _is_letter(key)):
            return False
        return self.in_a_word()

    def _is_a_bounce(self, key: str, last: _Stroke, control: Control) -> bool:
        twice = key == last.key == "enter" or (key.isdigit() and last.key.isdigit())
        return twice and not control.repeats and self._is_within(MOMENT, last.time)

    def _doubt(self, control: Control, by_letter: bool) -> Doubt | None:
        if control.action:
            since = self._hand_at if self._answers_nothing(control.action) else self._question_at
            if self._is_within(MOMENT, since):
                return "changed"
        weighty = control.action or (control.sends and by_letter and self._place)
        return "hasty" if weighty and self._is_within(MOMENT, self._stirred_at) else None

    def _answers_nothing(self, action: Action) -> bool:
        """A card or an opening call has to stand when it crosses another's call."""
        call = self._place and self._place.view.call
        if action in ENVIDO_CALLS:
            return not (call and call.action in ENVIDO_CALLS)
        return action in ("play", "truco", "flor")

    def _is_within(self, seconds: float, since: float) -> bool:
        return self._now() < since + seconds
