"""The screen of a table that deals its own cards."""

from dataclasses import replace
from functools import cached_property, partial

from truco_client.draw.board import draw_board
from truco_client.draw.canvas import Canvas
from truco_client.draw.scene import Scene
from truco_client.screens.at_table import AtTableScreen
from truco_client.screens.coach import hint_control, lesson_controls
from truco_client.screens.moves import Moves
from truco_client.screens.table_menu import TableMenu
from truco_client.screens.team_talk import TeamTalk
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place


class TableScreen(AtTableScreen):
    REAL_CARDS = False

    @cached_property
    def _menu(self) -> TableMenu:
        hosting = self._own_server.hosting
        return TableMenu(self.ui, self._sender, self._session, self._profile, self._exits, hosting)

    @cached_property
    def _talk(self) -> TeamTalk:
        return TeamTalk(self._sender, self._profile)

    @cached_property
    def _moves(self) -> Moves:
        return Moves(self._sender)

    def _follow_the_match(self, shown: Place) -> None:
        self._moves.follow(shown)

    def _paint_match(self, canvas: Canvas, scene: Scene) -> None:
        place, picked = self._sender.place, self._moves.picked
        index = place.view.cards.index(picked) if picked and picked in place.view.cards else None
        # Until then, the buttons would give the end away.
        is_caught_up = self._session.event_queue.as_shown(place) is place
        in_the_bar = {each.key for each in self._claim_answers()}
        others = [e for e in self._buttons_at(scene) if is_caught_up and e.key not in in_the_bar]
        offers = [
            each._replace(label=f"►{each.label}◄")
            if scene.suggested and each.action == scene.suggested.action
            else each
            for each in self._offers(scene)
        ]
        draw_board(canvas, replace(scene, picked=index), offers + others)

    def _offers(self, place: Place) -> list[Control]:
        return [e for e in self._moves.call_controls() if e.action and place.offer(e.action)]

    def _match_controls(self) -> list[Control]:
        place = self._sender.place
        controls = [self._team_chat(), self._team_chat()._replace(key=KEYS["team_chat"])]
        if place.has_cards and not place.teaching:
            controls.append(self._cover_control())
        if place.phase == "playing":
            controls += self._moves.card_controls() + self._moves.call_controls()
            controls += [*self._talk.menus(), *self._talk.consult(place), self._hint()]
        return [*controls, self._menu.look_back()]

    def _more_to_find(self) -> list[Control]:
        place = self._in_view(self._sender.place)
        cover = [self._cover_control()] if place.has_cards and not place.teaching else []
        talk = [*self._talk.to_find(), *[self._team_chat()] * place.view.team_chat]
        return [*(each for each in self._buttons_at(place) if not each.action), *cover, *talk]

    def _shown_in_the_bar(self) -> list[Control]:
        answers = self._claim_answers()
        return [*answers, self._menu_control()] if answers else self._bar_controls()

    def _button_controls(self) -> list[Control]:
        return self._buttons_at(self._sender.place)

    def _buttons_at(self, place: Place) -> list[Control]:
        """A covered place has fewer to show, though all their keys work."""
        if place.teaching and place.teaching.over:
            return lesson_controls(self.ui, self._sender)
        controls = self._menu.current_controls()
        if place.is_playing:
            verse = self._moves.verse_controls(place, self._session.table_log.has_recited)
            picked = self._moves.picked_controls(self._is_covered)
            controls = [*picked, *verse, *self._talk.buttons(place), *controls]
        if place.phase == "playing" and place.view.awaited is None:
            controls.append(self._menu.look_back())
        return controls

    def _claim_answers(self) -> list[Control]:
        """They take the bottom bar during a hand, when the calls may leave no other room."""
        place = self._sender.place
        return self._menu.seating.answers() if place.is_playing and place.guide.request else []

    def _bar_controls(self) -> list[Control]:
        place = self._in_view(self._sender.place)
        has_partners = place.view.team_chat and not place.view.pica_pica
        controls = (
            self._talk.menus() if has_partners and place.is_playing and place.has_cards else []
        )
        controls += (consult := self._talk.consult(place))
        controls += (hints := [self._hint()] * (place.table.hints and place.is_awaited))
        write = partial(self._session.draft.open, "all")
        controls.append(Control(KEYS["chat"], self.texts("chat.title"), write))
        if has_partners and not (consult or hints):  # The bar has no room for all.
            controls.append(self._team_chat())
        return [*controls, self.help(), self._menu_control()]

    def _cover_control(self) -> Control:
        label = self.texts("cover.title")
        return Control(KEYS["cover"], label, self._profile.switch_cover, repeats=True)

    def _hint(self) -> Control:
        hint = hint_control(self.ui, self._session)
        tell_why = partial(self.ui.flash, self.texts("cover.no_hint"))
        return hint._replace(run=tell_why) if self._is_covered else hint

    def _team_chat(self) -> Control:
        """It opens even when team talk is off, or the message would be typed onto the table."""
        return Control(
            "tab", self.texts("tui.team_chat"), partial(self._session.draft.open, "team")
        )
