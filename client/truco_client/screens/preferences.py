"""The menu items that a table and a tournament both have."""

from collections.abc import Callable
from functools import partial

from truco_client.network.preferences import Switch
from truco_client.screens.base import Ui
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.profile import Profile


def preference_controls(ui: Ui, profile: Profile, switches: dict[Switch, str]) -> list[Control]:
    """The bell and the language, and those switches under their titles."""
    texts, preferences = ui.texts, profile.preferences

    def switch(title: str, flip: Callable[[], None], is_on: bool) -> Control:
        state = texts("common.yes" if is_on else "common.no")
        return Control("", texts(title), flip, state, repeats=True)

    return [
        switch("tui.bell", profile.switch_bell, profile.rings),
        *(
            switch(title, partial(preferences.flip, name), preferences.is_on(name))
            for name, title in switches.items()
        ),
        Control(KEYS["language"], texts("common.language"), ui.switch_language, repeats=True),
    ]


def quit_control(ui: Ui, request_quit: Callable[[], None]) -> Control:
    label, note = ui.texts("tui.quit.holding"), ui.texts("tui.quit.note")
    return Control("", label, request_quit, note, sends=True)
