"""The player's name, bell and lesson: from the command line, or else as remembered."""

from typing import TYPE_CHECKING

from truco_client.network.preferences import Preferences
from truco_client.session.launch import Launch

if TYPE_CHECKING:
    from truco_client.session.place import Place
    from truco_protocol.coaching import Teaching


class Profile:
    def __init__(self, launch: Launch, preferences: Preferences) -> None:
        self.preferences = preferences
        self.name = launch.name or preferences.name or ""
        self.name_was_given = launch.name is not None
        self.rings = preferences.is_on("bell") if launch.bell is None else launch.bell

    def rename(self, name: str) -> None:
        self.name = name
        self.preferences.remember(name=name)

    def remember_lesson(self, teaching: "Teaching") -> None:
        """After the last one, the lessons start again."""
        is_learnt = teaching.over and not teaching.strayed
        lesson = teaching.lesson % teaching.lessons + 1 if is_learnt else teaching.lesson
        if lesson != self.preferences.lesson:
            self.preferences.remember(lesson=lesson)

    def covers(self, place: "Place") -> bool:
        """Whether the secrets of that place are face down. A lesson has none."""
        has_secrets = place.has_cards and not (place.teaching or place.table.real_cards)
        return has_secrets and self.preferences.is_on("cover")

    def switch_cover(self) -> None:
        self.preferences.flip("cover")

    def switch_bell(self) -> None:
        self.rings = not self.rings
        self.preferences.remember(bell=self.rings)
