"""A person's page: their record, their rating over time, and whom they have played."""

from collections.abc import Iterable
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas
from truco_client.draw.person import draw_record
from truco_client.network.hosting import Hosting
from truco_client.network.problems import Problem
from truco_client.screens.base import BaseScreen, Ui
from truco_client.screens.dialogs import Menu
from truco_client.screens.mending import Mending
from truco_client.screens.result_lists import MatchList, PeopleList, SideBySide
from truco_client.screens.widgets import Caption, Picture
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_client.session.server_session import ServerSession
from truco_protocol.commands import AskPerson
from truco_protocol.names import is_forgotten
from truco_protocol.people import Person, Standing


class PersonPages:
    """The way to the page of any name on one server."""

    def __init__(self, ui: Ui, session: ServerSession, hosting: Hosting) -> None:
        self.mending = Mending(ui, session, hosting)
        self._ui = ui
        self._session = session

    def control(self, names: Iterable[str]) -> Control:
        return Control(
            KEYS["players"], self._ui.texts("tui.seats"), partial(self.choose, list(names))
        )

    def choose(self, names: Iterable[str]) -> None:
        """Asks whose page, unless only one of them has one."""
        ui = self._ui
        people = [name for name in dict.fromkeys(names) if name and not is_forgotten(name)]
        if not people:
            ui.flash(ui.texts("tui.person.no_page"), palette.ATTENTION)
        elif len(people) == 1:
            self._open(people[0])
        else:
            items = [Control("", name, partial(self._open, name)) for name in people]
            ui.open(Menu(ui, ui.texts("tui.person.whose"), items))

    def _open(self, name: str) -> None:
        self._ui.open(PersonScreen(self._ui, self._session, self, name))


class PersonScreen(BaseScreen):
    def __init__(self, ui: Ui, session: ServerSession, pages: PersonPages, name: str) -> None:
        super().__init__(ui)
        self._session = session
        self._pages = pages
        self._asked_for = name
        self._person: Person | None = None
        self._is_unknown = False
        self._attention_id = session.place and session.place.attention_id
        self._title, self._record = Caption("title"), Picture(self._paint, ui.ascii_only)
        self._matches = MatchList(ui, session)
        self._partners, self._rivals = PeopleList(ui.tap), PeopleList(ui.tap)
        self._lists = SideBySide(self._matches, self._partners, self._rivals)
        self._headings = {key: Caption("heading") for key in ("matches", "partners", "rivals")}

    @property
    def focus_target(self) -> Widget:
        return self._lists.current

    def parts(self) -> Iterable[Widget]:
        matches, partners, rivals = self._headings.values()
        columns = Horizontal(
            Vertical(matches, self._matches, classes="wide"),
            Vertical(partners, self._partners),
            Vertical(rivals, self._rivals),
        )
        return self._title, self._record, columns, self.bar

    def is_valid(self) -> bool:
        place = self._session.place
        return not (place and place.is_needed_since(self._attention_id))

    def on_mount(self) -> None:
        self._session.history_listeners.append(self._reload)
        self._reload()
        self.run_worker(self._pages.mending.check_server())

    def on_unmount(self) -> None:
        self._session.history_listeners.remove(self._reload)

    def _reload(self) -> None:
        self.run_worker(self._load(), group="load", exclusive=True)

    async def _load(self) -> None:
        try:
            self._person = (await self._session.send(AskPerson, name=self._asked_for)).person
        except Problem as problem:
            if problem.key != "error.no_such_person":
                return self.ui.flash(self.texts.problem(problem))
            self._person = None
        self._is_unknown = self._person is None
        return self.ui.redraw()

    def _paint(self, canvas: Canvas) -> None:
        if self._person:
            draw_record(canvas.inset(1), self.texts, self._person)
        else:
            key = "person.none" if self._is_unknown else "link.connecting"
            canvas.centre(2, (self.texts(key, name=self._asked_for), palette.MUTED))

    def refresh_parts(self) -> None:
        person = self._person
        self._title.say(person.name if person else self._asked_for, palette.GOLD)
        self._record.repaint()
        for key, caption in self._headings.items():
            has_rows = person and getattr(person, key)
            caption.say(self.texts(f"person.{key}") if has_rows else "", palette.GOLD)
        self._matches.show_matches(person.matches if person else [])
        self._partners.show(self._others(person.partners if person else []))
        self._rivals.show(self._others(person.rivals if person else []))
        self._lists.show_cursor()
        self.bar.show(self._shown_controls())

    def _others(self, others: list[Standing]) -> list[Control]:
        return [self._other(each) for each in others if each.played]

    def _other(self, other: Standing) -> Control:
        score = self.texts("person.score", won=other.won, lost=other.played - other.won)
        return Control("", other.name, partial(self._pages.choose, [other.name]), f" {score}")

    def _shown_controls(self) -> list[Control]:
        texts, lists, mending = self.texts, self._lists, self._pages.mending
        on_matches = lists.current is self._matches
        label = texts("replay.look_back" if on_matches else "tui.person.open")
        controls = [each._replace(label=label) for each in lists.current.by_enter()]
        if on_matches and self._matches.selected:
            controls.append(self._pages.control(self._matches.selected_names))
        if (following := lists.neighbour(1)) is not lists.current:
            keys = {self._partners: "person.partners", self._rivals: "person.rivals"}
            label = texts(next((keys[e] for e in keys if e is following), "history.matches"))
            controls.append(Control("right", label, lists.step(1), repeats=True))
        if self._person and mending.is_possible:
            mend = partial(
                mending.open,
                self._person.name,
                self._matches.selected,
                partial(self.ui.close, self),
            )
            controls.append(Control(KEYS["settings"], texts("tui.mend.title"), mend))
        return [*controls, self.back()]

    def controls(self) -> list[Control]:
        steps = {"left": -1, "tab": 1}
        hidden = [Control(key, "", self._lists.step(steps[key]), repeats=True) for key in steps]
        return [*self._shown_controls(), *hidden, self.help(), self.language()]
