"""The screen of a table that deals its own cards."""

from dataclasses import replace
from functools import cached_property, partial

from truco_client.draw.board import draw_board
from truco_client.draw.canvas import Canvas
from truco_client.draw.scene import Scene
from truco_client.screens.at_table import AtTableScreen
from truco_client.screens.coach import hint_control, lesson_controls
from truco_client.screens.moves import (
    call_controls,
    card_controls,
    discard_controls,
    pick_controls,
    verse_controls,
)
from truco_client.screens.table_menu import TableMenu
from truco_client.screens.team_talk import TeamTalk
from truco_client.session.conventions import KEYS
from truco_client.session.discard import DiscardPick
from truco_client.session.gate import Control


class TableScreen(AtTableScreen):
    REAL_CARDS = False

    @cached_property
    def _menu(self) -> TableMenu:
        hosting = self._own_server.hosting
        return TableMenu(self.ui, self._sender, self._session, self._profile, self._exits, hosting)

    @cached_property
    def _talk(self) -> TeamTalk:
        return TeamTalk(self.ui, self._sender)

    @cached_property
    def _pick(self) -> DiscardPick:
        return DiscardPick()

    def _paint_match(self, canvas: Canvas, scene: Scene) -> None:
        offers = call_controls(self._sender, self.texts, on_offer_only=True)
        offers = [
            each._replace(label=f"►{each.label}◄")
            if scene.suggested and each.action == scene.suggested.action
            else each
            for each in offers
        ]
        # Until then, the buttons would give the end away.
        is_caught_up = scene.view is self._sender.place.view
        in_the_bar = {each.key for each in self._claim_answers()}
        others = [
            each for each in self._button_controls() if is_caught_up and each.key not in in_the_bar
        ]
        draw_board(canvas, replace(scene, picked=self._pick.card(scene)), offers + others)

    def _match_controls(self) -> list[Control]:
        controls = [self._team_chat(), self._team_chat()._replace(key=KEYS["team_chat"])]
        if self._sender.place.offer("discard"):
            controls += pick_controls(self._sender, self._pick)
        if self._sender.place.phase == "playing":
            controls += card_controls(self._sender) + call_controls(self._sender, self.texts)
            controls += [*self._signal_and_phrase_controls(), hint_control(self.ui, self._session)]
        return [*controls, self._menu.last_hand()]

    def _shown_in_the_bar(self) -> list[Control]:
        answers = self._claim_answers()
        return [*answers, self._menu_control()] if answers else self._bar_controls()

    def _button_controls(self) -> list[Control]:
        place = self._sender.place
        if place.teaching and place.teaching.over:
            return lesson_controls(self.ui, self._sender)
        controls = self._menu.current_controls()
        if place.is_playing:
            verse = verse_controls(self._sender, self.ui, self._session.table_log.has_recited)
            discard = discard_controls(self._sender, self.texts, self._pick)
            controls = [*discard, *verse, *self._talk.current_controls(), *controls]
        if place.phase == "playing" and place.view.awaited is None:
            controls.append(self._menu.last_hand())
        return controls

    def _claim_answers(self) -> list[Control]:
        """They take the bottom bar during a hand, when the calls may leave no other room."""
        place = self._sender.place
        return self._menu.seating.answers() if place.is_playing and place.guide.request else []

    def _bar_controls(self) -> list[Control]:
        texts, place = self.texts, self._sender.place
        has_partners = place.view.team_chat and place.is_playing and place.has_cards
        controls = self._signal_and_phrase_controls() if has_partners else []
        controls += (consult := self._talk.consult())
        hints = [hint_control(self.ui, self._session)] * (place.table.hints and place.is_awaited)
        controls += hints
        write = partial(self._session.draft.open, "all")
        controls.append(Control(KEYS["chat"], texts("chat.title"), write))
        if place.view.team_chat and not (consult or hints):  # The bar has no room for all.
            controls.append(self._team_chat())
        return [*controls, self.help(), self._menu_control()]

    def _signal_and_phrase_controls(self) -> list[Control]:
        return [
            Control(KEYS["signals"], self.texts("signal.title"), self._talk.signals),
            Control(KEYS["phrases"], self.texts("phrase.title"), self._talk.phrases),
        ]

    def _team_chat(self) -> Control:
        """It opens even when team talk is off, or the message would be typed onto the table."""
        return Control(
            "tab", self.texts("tui.team_chat"), partial(self._session.draft.open, "team")
        )
