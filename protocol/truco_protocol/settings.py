"""A table's settings, each defined once.

The commands, the flags, a record's header and both clients' forms are all drawn from this page.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple, Self, TypeVar

T = TypeVar("T")
Value = bool | int | str


class Wording(NamedTuple):
    """The words with which a setting's values are told."""

    must_be: str = "must be"
    to: str = "to"
    either: str = "or"
    default: str = "default"
    yes: str = "yes"


ENGLISH = Wording()


@dataclass(frozen=True, kw_only=True)
class Setting:
    default: Value
    usual: tuple[Value, ...] = (False, True)  # What a form offers.
    unusual: Sequence[Value] = ()  # Allowed too.
    # It makes a difference only while each of these other settings has one of those values.
    needs: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    required: bool = False  # `create` and a record must give it.
    headline: bool = False  # It is told in the list of tables.
    tucked: bool = False  # A form shows it only to those who ask for the house's own rules.

    @property
    def allowed(self) -> list[Value]:
        return sorted({*self.usual, *self.unusual}) if self.unusual else list(self.usual)

    def read(self, text: str, wording: Wording = ENGLISH) -> Value:
        """The value that is written so. Raises ValueError, naming what is allowed."""
        for value in self.allowed:
            if written(value) == text:
                return value
        raise ValueError(f"{wording.must_be} {self.choices(wording)}")

    def choices(self, wording: Wording = ENGLISH) -> str:
        """Such as `1, 3 or 5`, or `0 or 5 to 600`."""
        if isinstance(self.default, bool):
            return f"yes {wording.either} no"
        parts = []
        for _, run in groupby(enumerate(self.allowed), _run_of):
            words = [written(value) for _, value in run]
            parts += [f"{words[0]} {wording.to} {words[-1]}"] if len(words) > 3 else words
        return f" {wording.either} ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _run_of(numbered: tuple[int, Value]) -> Value:
    """Equal for consecutive numbers."""
    index, value = numbered
    return value if isinstance(value, str) else value - index


def written(value: Value) -> str:
    """As in a record or a flag."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _setting(default: Value, **description: Any) -> Any:
    return field(default=default, metadata={"setting": Setting(default=default, **description)})


@cache
def teams_of(players: int) -> tuple[int, ...]:
    """By seat, whose score it counts for. Three play each for himself."""
    return (0, 1, 2) if players == 3 else (0, 1) * (players // 2)


def by_team(seats: Sequence[T]) -> list[list[T]]:
    """Sorts what is listed by seat into teams."""
    teams = teams_of(len(seats))
    pairs = list(zip(teams, seats, strict=True))
    return [[each for at, each in pairs if at == team] for team in sorted(set(teams))]


@dataclass(frozen=True)
class HouseRules:
    """The settings that decide the game. Every default is what stored matches were played by."""

    players: int = _setting(2, usual=(2, 4, 6, 3), unusual=(3,), required=True, headline=True)
    target: int = _setting(30, usual=(15, 30), unusual=range(10, 41), headline=True)
    flor: bool = _setting(False, headline=True)
    pica_pica: bool = _setting(True, needs={"players": (6,), "target": range(20, 41)})
    # What an accepted falta or resto pays while both teams are in the malas.
    falta: str = _setting("match", usual=("match", "leader", "buenas"), tucked=True)
    # Nothing is dealt: the table only keeps the score.
    real_cards: bool = _setting(False, tucked=True)

    @classmethod
    def of(cls, source: "HouseRules") -> Self:
        """These settings alone, out of anything that carries them."""
        return cls(**{each.name: getattr(source, each.name) for each in fields(cls)})

    def matters(self, name: str) -> bool:
        needs = SETTINGS[name].needs
        return all(getattr(self, other) in values for other, values in needs.items())

    def departures(self) -> list[str]:
        """The settings by which the game differs from the usual rules."""
        differing = (
            name for name, each in HOUSE_RULES.items() if getattr(self, name) != each.default
        )
        return [name for name in differing if name != "players" and self.matters(name)]

    def nil_score(self) -> tuple[int, ...]:
        return (0,) * len(set(teams_of(self.players)))

    def buenas_start(self) -> int:
        return (self.target + 1) // 2

    def has_gallo(self) -> bool:
        """Each has his own score, and the sides change with every deal."""
        return len(self.nil_score()) > 2

    def has_pica_pica(self) -> bool:
        return self.pica_pica and self.matters("pica_pica")


_DEALT: dict[str, Sequence[Value]] = {"real_cards": (False,)}


@dataclass(frozen=True)
class TableSettings(HouseRules):
    clock: int = _setting(0, usual=(0, 15, 30, 60, 120), unusual=range(5, 601), needs=_DEALT)
    catch_signals: bool = _setting(False, needs={"players": (3, 4, 6)} | _DEALT)
    best_of: int = _setting(1, usual=(1, 3, 5))
    winners_stay: bool = _setting(False)
    hints: bool = _setting(False, needs=_DEALT)


@dataclass(frozen=True, kw_only=True)
class PublishedRules(HouseRules):
    """With what follows from them, so that no client has to work it out."""

    buenas: int = 0  # The score at which they start.
    pica_pica_applies: bool = False
    teams: tuple[int, ...] = ()  # By seat.

    def __post_init__(self) -> None:
        object.__setattr__(self, "buenas", self.buenas_start())
        object.__setattr__(self, "pica_pica_applies", self.has_pica_pica())
        object.__setattr__(self, "teams", teams_of(self.players))


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(TableSettings)
}
HOUSE_RULES = {each.name: SETTINGS[each.name] for each in fields(HouseRules)}
# With their defaults. Any other value is refused together with a real deck.
NEED_DEALT_CARDS: dict[str, Any] = {
    name: each.default for name, each in SETTINGS.items() if "real_cards" in each.needs
}
