"""The screen of the tournament that you follow."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.lobby import JoinInfo
from truco_client.draw.outage import draw_outage
from truco_client.draw.tournament import TournamentScene
from truco_client.network.problems import Problem
from truco_client.screens.base import Ui
from truco_client.screens.bracket import BracketScreen
from truco_client.screens.dialogs import Confirmation, Menu, submenu
from truco_client.screens.history import HistoryScreen
from truco_client.screens.invitation import InvitationScreen
from truco_client.screens.person import PersonPages
from truco_client.screens.preferences import preference_controls, quit_control
from truco_client.screens.restart import restart_controls
from truco_client.screens.tournament.menus import TournamentMenus
from truco_client.screens.tournament.row_menus import row_control
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.screens.tournament.travel import Travel
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.own_server import OwnServer
from truco_client.session.profile import Profile
from truco_client.session.server_session import ServerSession
from truco_client.session.tournament_rows import ListRow, lists_of, rows_of
from truco_protocol.guides import ListedAction


class TournamentExits(NamedTuple):
    home: Callable[[Problem | None], None]  # With why, unless you chose to.
    table: Callable[[], None]
    quit: Callable[[], None]


class TournamentScreen(BracketScreen):
    GATE_TEXTS = "tui.tournament.gate"

    def __init__(
        self,
        ui: Ui,
        session: ServerSession,
        profile: Profile,
        own_server: OwnServer,
        exits: TournamentExits,
    ) -> None:
        self._sender = TournamentSender(ui, session)
        super().__init__(ui, session, self._sender.following)
        self._profile = profile
        self._own_server = own_server
        self._exits = exits
        self._travel = Travel(self._sender, exits.table)
        self._menus = TournamentMenus(self._sender)
        self._pages = PersonPages(ui, session, own_server.hosting)
        self._was_online = self._was_awaited = False

    def on_mount(self) -> None:
        self._session.on_change = self._on_change
        self._on_change()

    def _on_change(self) -> None:
        session, before = self._session, self._following
        if session.status.state == "closed" or session.following is None:
            self._exits.home(session.status.problem or Problem("tournament.cancelled"))
            return
        self._following = following = session.following
        if lists_of(before)[0] != lists_of(following)[0]:
            self._show_list(lists_of(following)[0])
        self._cursor.show(rows_of(following, self._shown))
        is_back, self._was_online = session.is_online > self._was_online, session.is_online
        if is_back and session.awaits_invitation and not following.is_over:
            self.ui.spawn(self._open_to_friends())
        is_due, self._was_awaited = self._is_awaited > self._was_awaited, self._is_awaited
        is_won = following.state.champion not in (None, before.state.champion)
        if (session.take_new_call() or is_due or is_won) and self._profile.rings:
            self.app.bell()
        self.ui.redraw()

    @property
    def _is_awaited(self) -> bool:
        place = self._session.present_place
        return bool(place and place.is_awaited)

    async def _open_to_friends(self) -> None:
        try:
            await self._session.invite()
        except Problem as problem:
            self._sender.show_problem(problem)
        self.ui.redraw()

    def refresh_parts(self) -> None:
        if self._session.following:  # Or else it is about to close.
            super().refresh_parts()

    def reminder(self) -> str:
        return self.texts.said(self._following.guide.outlook) if self._session.call else ""

    def _scene(self) -> TournamentScene:
        session = self._session
        join_info = JoinInfo.of(session)
        scene = super()._scene()
        return scene._replace(buttons=self._buttons(), remark=self._remark(), join_info=join_info)

    def _remark(self) -> str:
        texts, following = self.texts, self._following
        if left_over := following.state.left_over:
            return texts("tournament.left_over", names=texts.listed(left_over))
        if self._is_awaited:
            return f"► {texts('game.your_turn')}"
        if fixture := following.own_table:
            return texts.said(following.statuses.get(fixture.fixture)).partition(" · ")[2]
        return next((f"► {texts.said(each.label)}" for each in following.guide.matters), "")

    def _paint(self, canvas: Canvas) -> None:
        if self._session.following is None:
            return
        super()._paint(canvas)
        if self._session.status.state == "reconnecting":
            draw_outage(canvas, self.texts, self._session.status.problem, bool(self._restart()), 4)

    def _buttons(self) -> list[Control]:
        actions = sorted(
            filter(self._is_a_button, self._following.guide.actions), key=lambda e: e.menu == "own"
        )
        ways = self._travel.go() + self._travel.back_to_your_table()
        results = [self._share()] if self._following.is_over else []
        return ways + self._menus.controls(actions) + self._menus.attend() + results

    def _is_a_button(self, action: ListedAction) -> bool:
        """After the start, the organiser's adding and signing up move to the menu."""
        following = self._following
        is_put_away = (
            following.you.is_organiser
            and not following.is_signing_up
            and "fixture" not in action.command
        )
        return action.menu in ("own", "table") and not is_put_away

    def _row_control(self, row: ListRow) -> Control | None:
        return row_control(self._sender, self._menus, self._travel, row)

    def _other_controls(self) -> list[Control]:
        invite = [] if self._following.is_over else [self._invite()]
        return [
            *invite,
            self.help(),
            Control(KEYS["menu"], self.texts("tui.menu"), self._open_menu),
        ]

    def controls(self) -> list[Control]:
        if self._session.following is None:
            return []
        add = self._menus.controls(self._following.actions("add"))
        return [*self._restart(), *self._buttons(), *add, self._share(), *super().controls()]

    def _restart(self) -> list[Control]:
        return restart_controls(self.ui, self._session, self._own_server)

    def _invite(self) -> Control:
        ui, code = self.ui, self._following.state.tournament
        screen = partial(InvitationScreen, ui, self._session, self._open_to_friends, "", code)
        return Control(KEYS["invite"], self.texts("invite.title"), lambda: ui.open(screen()))

    def _open_menu(self) -> None:
        heading = self.texts("tournament.of", name=self._following.state.organiser)
        menu = Menu(self.ui, heading, self._menu_items)
        menu.extra = [self.find()]
        self._sender.open(menu)
        if not self._following.you.is_organiser:
            self.ui.spawn(self._pages.mending.check_server())

    def to_find(self) -> list[Control]:
        listed = self._menus.to_find(self._following.guide.actions)
        menus = *self._menu_items(), *self._ways_out(), *self._preferences()
        return [*super().to_find(), *listed, *menus]

    def _menu_items(self) -> list[Control]:
        ui, texts, following = self.ui, self.texts, self._following
        history = partial(HistoryScreen, ui, self._session, self._pages)
        others = (
            e for e in following.guide.actions if e.menu != "request" and not self._is_a_button(e)
        )
        items = [
            *(each for each in self._buttons() if not each.key),
            *self._menus.controls(others),
            *([] if following.is_over else [self._share()]),
            Control("", texts("history.title"), lambda: ui.open(history())),
            submenu(ui, "menu.preferences", self._preferences),
            submenu(ui, "menu.exits", self._ways_out),
        ]
        # Last, since it shows only once the server is known to be this computer's own.
        if self._pages.mending.is_possible and not following.you.is_organiser:
            items.append(Control("", texts("tournament.take_controls"), self._ask_to_take))
        return items

    def _preferences(self) -> list[Control]:
        return preference_controls(self.ui, self._profile, {})

    def _ways_out(self) -> list[Control]:
        label = self.texts("tui.tournament.home")
        home = Control("", label, partial(self._exits.home, None), sends=True)
        return [home, quit_control(self.ui, self._exits.quit)]

    def _ask_to_take(self) -> None:
        ui, state = self.ui, self._following.state

        async def take() -> None:
            ui.flash(ui.texts("tui.mend.working"), palette.ATTENTION)
            try:
                name = self._session.connection.name
                await self._own_server.hosting.hand_controls(name, state.tournament)
            except Problem as problem:
                return self._sender.show_problem(problem)
            return ui.flash(ui.texts("tui.tournament.taken"), palette.GOOD_NEWS)

        question = ui.texts("tui.tournament.ask_take", name=state.organiser)
        self._sender.open(Confirmation(ui, question, lambda: ui.spawn(take())))
