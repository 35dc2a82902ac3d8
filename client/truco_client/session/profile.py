"""The player's name and bell setting: from the command line, or else as remembered."""

from truco_client.network.preferences import Preferences
from truco_client.session.launch import Launch


class Profile:
    def __init__(self, launch: Launch, preferences: Preferences) -> None:
        self.preferences = preferences
        self.name = launch.name or preferences.name or ""
        self.name_was_given = launch.name is not None
        self.rings = preferences.is_on("bell") if launch.bell is None else launch.bell

    def rename(self, name: str) -> None:
        self.name = name
        self.preferences.remember(name=name)

    def switch_bell(self) -> None:
        self.rings = not self.rings
        self.preferences.remember(bell=self.rings)
