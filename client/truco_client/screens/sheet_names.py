"""The names at a real deck, where the owner gives those of the people who have no device."""

from functools import partial

from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.dialogs import Menu
from truco_client.screens.name_picker import NamePicker
from truco_client.screens.order_sender import OrderSender
from truco_client.screens.seating import Seating
from truco_client.session.conventions import KEYS
from truco_client.session.gate import Control
from truco_protocol.guides import ListedAction
from truco_protocol.names import person_of


class SheetNames:
    def __init__(self, sender: OrderSender, menus: ActionMenus, seating: Seating) -> None:
        self._ui = sender.ui
        self._sender = sender
        self._menus = menus
        self._seating = seating
        menus.forms["name"] = self._ask_name

    def control(self) -> list[Control]:
        ui, sender = self._ui, self._sender

        def open_menu() -> None:
            menu = Menu(ui, ui.texts("sheet.names_count"), self._names_and_line)
            sender.open_while(menu, lambda: bool(sender.place.actions("name")))

        return (
            [Control(KEYS["players"], ui.texts("sheet.names"), open_menu)]
            if sender.place.actions("name")
            else []
        )

    def which_side(self) -> list[Control]:
        """Someone who joins gets any seat with no name, which may be on the wrong side."""
        ui, place = self._ui, self._sender.place
        moves = {place.table.teams[e.seat or 0]: e for e in reversed(place.actions("sit_here"))}
        moves.pop(place.own_team, None)
        if place.view.seat is None or not moves:
            return []
        sides = [Control("1", self._side(place.own_team), lambda: None)]
        for at, (team, move) in enumerate(sorted(moves.items()), 2):
            sides.append(self._menus.control(move, str(at))._replace(label=self._side(team)))
        scores = (place.view.score[each] for each in (place.own_team, *sorted(moves)))
        notes = (ui.texts("sheet.side.score", points=each) for each in scores)
        sides = [each._replace(note=note) for each, note in zip(sides, notes, strict=True)]
        question = ui.texts("sheet.side.ask")
        return [
            Control(
                "", question, partial(self._menus.open_menu, question, sides, [*moves.values()])
            )
        ]

    def _side(self, team: int) -> str:
        place = self._sender.place
        names = ", ".join(
            each.name
            for at, each in enumerate(place.table.seats)
            if each and at != place.view.seat and place.table.teams[at] == team
        )
        return self._ui.texts("sheet.side.with" if names else "sheet.side.nameless", names=names)

    def _names_and_line(self) -> list[Control]:
        """The menu stays open, since there are usually several to give."""
        texts, place, items = self._ui.texts, self._sender.place, []
        naming = {each.seat: self._menus.control(each) for each in place.actions("name")}
        for seat, sitter in enumerate(place.table.seats):
            control = naming.get(seat) or self._seating.seat_control(seat)
            team = "team.us" if place.table.teams[seat] == place.own_team else "team.them"
            label = sitter.name if sitter else f"({texts('sheet.unnamed')})"
            items.append(
                Control(str(seat + 1), label, control.run, "" if place.has_gallo else texts(team))
            )
        items += self._menus.controls(place.actions("add_to_line", "take_off_line"))
        return [item._replace(repeats=item.key != "") for item in items]

    def _ask_name(self, action: ListedAction) -> None:
        texts, table = self._ui.texts, self._sender.place.table
        here = *(each.name for each in table.seats if each), *table.queue, *table.watchers

        async def known() -> list[str]:
            taken = set(map(person_of, here))
            others = (
                n for n in await self._sender.session.known_people() if person_of(n) not in taken
            )
            return [*(action.choices or ()), *others]

        heading = (
            texts.said(action.label)
            if action.seat is None
            else texts("tui.sheet.who", seat=action.seat + 1)
        )
        picker = NamePicker(self._ui, heading, known, partial(self._give, action))
        self._sender.open_while(picker, lambda: self._sender.place.guide.is_owner)

    def _give(self, action: ListedAction, name: str) -> None:
        if "corrects" not in (action.needs or ()):
            return self._menus.submit(action, name=name)
        texts, names = self._ui.texts, {"name": name, "other": self._ui.texts.said(action.group)}
        answers = [
            Control(
                key,
                texts(text, **names),
                partial(self._menus.submit, action, name=name, corrects=key == "1"),
                sends=True,
            )
            for key, text in (("1", "sheet.name_corrected"), ("2", "sheet.name_is_next"))
        ]
        return self._menus.open_menu(texts("sheet.ask_played"), answers, [action])
