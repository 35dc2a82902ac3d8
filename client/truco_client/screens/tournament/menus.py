"""A tournament's menus, and the forms that its actions need."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.dialogs import Menu, Prompt
from truco_client.screens.name_picker import NamePicker
from truco_client.screens.tournament.entries import EntriesDialog
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_protocol.guides import ListedAction, Matter

_SCORE = re.compile(r"([0-9]{1,2})[^0-9]+([0-9]{1,2})")


class TournamentMenus(ActionMenus):
    _sender: TournamentSender

    def __init__(self, sender: TournamentSender) -> None:
        super().__init__(sender, sender.situation)
        self.forms |= dict.fromkeys(("name", "by"), self._ask_name)
        self.forms |= {
            "names": self._ask_names,
            "score": self._ask_score,
            "partner": self._ask_partner,
        }

    def attend(self) -> list[Control]:
        """One key for all that waits for the organiser, wherever they are."""
        texts, matters = self._ui.texts, self._sender.following.guide.matters
        heading = texts("tui.tournament.attend")
        items = [
            Control("", texts.said(each.label), partial(self._open_matter, each))
            for each in matters
        ]
        menu = partial(self.show, heading, items)
        return [Control(KEYS["players"], f"{heading} ({len(items)})", menu)] if items else []

    def show(self, heading: str, items: Sequence[Control], fixture: int | None = None) -> None:
        if items:
            self._sender.open(Menu(self._ui, heading, items), fixture)
        else:
            self._ui.flash(self._ui.texts("tui.tournament.nothing_to_do"))

    def open_about(self, heading: str, first: Sequence[Control] = (), **subject: Any) -> None:
        """The menu of a fixture, a team or a person. A fixture's seats get a menu of their own."""

        def open_menu(actions: Sequence[ListedAction]) -> None:
            own = [each for each in actions if "table" not in each.command]
            items = [*first, *self.controls(own)]
            if len(own) < len(actions):
                items.append(self.seats(subject["fixture"]))
            self.show(heading, items, subject.get("fixture"))

        self._sender.ask(open_menu, **subject)

    def seats(self, fixture: int) -> Control:
        ask = partial(self._sender.ask, partial(self._open_seats, fixture), fixture=fixture)
        return Control(KEYS["players"], self._ui.texts("tui.seats"), ask)

    def _open_seats(self, number: int, actions: Sequence[ListedAction]) -> None:
        fixture, items = self._sender.following.fixtures[number], []
        actions = [each for each in actions if "table" in each.command]
        for seat, name in enumerate(fixture.players):
            if own := [each for each in actions if each.seat == seat]:
                control = self.seat_control(seat, name, own)
                claim = own[0].menu == "request" and self._ui.texts("tui.tournament.status.claim")
                items.append(control._replace(note=claim or control.note))
        items += [self.control(each, "") for each in actions if each.seat is None]
        self.show(self._ui.texts("tournament.table", number=fixture.number), items, number)

    def _open_matter(self, matter: Matter) -> None:
        def deal_with(actions: Sequence[ListedAction]) -> None:
            if confirm := next((each for each in actions if each.name == "confirm"), None):
                self.run(confirm)
            else:
                self._open_seats(matter.fixture or 0, actions)

        if matter.name:
            self.open_about(matter.name, name=matter.name)
        else:
            self._sender.ask(deal_with, fixture=matter.fixture)

    def _complete(self, action: ListedAction, **fields: Any) -> None:
        """The server words the question once it has the whole command."""
        self._sender.ask(lambda whole: self.submit(whole[0]), trying=action.command | fields)

    def _ask_name(self, action: ListedAction) -> None:
        async def known() -> tuple[str, ...]:
            return action.choices or ()

        def picked(name: str) -> None:
            self._complete(action, **dict.fromkeys(action.needs or (), name))

        self._sender.open(NamePicker(self._ui, self._ui.texts.said(action.label), known, picked))

    def _ask_names(self, action: ListedAction) -> None:
        at_hand, size = action.choices or (), self._sender.following.team_size
        typed = ", ".join(at_hand) + ", " * (0 < len(at_hand) < size)
        self._sender.open(EntriesDialog(self._sender, self._ui.texts.said(action.label), typed))

    def _ask_partner(self, action: ListedAction) -> None:
        texts, following = self._ui.texts, self._sender.following
        others = (each for each in following.state.unpaired if following.you.name not in each)
        items = [
            Control(
                "",
                texts.listed(names),
                partial(self.submit, action, partner=names[0]),
                sends=True,
            )
            for names in others
        ]
        self.show(texts.said(action.label), items)

    def _ask_score(self, action: ListedAction) -> None:
        texts, following = self._ui.texts, self._sender.following
        fixture, winner = following.fixtures[action.command["fixture"]], action.command["winner"]
        most = fixture.best_of // 2 + 1
        of_a_series = texts("reason.past_the_series") if most > 1 else ""

        def read(typed: str) -> list[int]:
            """The winner has the higher figure, however it was typed."""
            found = _SCORE.fullmatch(typed)
            is_first = winner == fixture.teams[0]
            return sorted(set(map(int, found.groups())), reverse=is_first) if found else []

        def validate(typed: str) -> str:
            if len(score := read(typed)) != 2:
                return texts("tui.tournament.bad_score")
            if max(score) > (most if of_a_series else following.state.target):
                return of_a_series or texts("reason.past_the_target")
            return ""

        heading = texts("tui.tournament.score", names=texts.listed(following.teams[winner].names))
        hint = of_a_series or texts("tui.tournament.score_hint", target=following.state.target)
        prompt = Prompt(
            self._ui,
            heading,
            lambda typed: self._complete(action, score=read(typed)),
            validate,
            hint=hint,
        )
        self._sender.open(prompt, fixture.fixture)
