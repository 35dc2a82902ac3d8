"""Asks for the score that a match starts from."""

import re

from truco_client.screens.action_menus import ActionMenus
from truco_client.screens.dialogs import Prompt
from truco_client.screens.order_sender import OrderSender
from truco_protocol.guides import ListedAction
from truco_protocol.settings import by_team


def ask_for_a_score(sender: OrderSender, menus: ActionMenus, action: ListedAction) -> None:
    place, texts = sender.place, sender.ui.texts
    names = by_team([each.name if each else "" for each in place.table.seats])

    def points(typed: str) -> list[int]:
        return [int(each) for each in re.findall("[0-9]{1,9}", typed)]

    def validate(typed: str) -> str:
        fits = len(points(typed)) == len(names) and max(points(typed)) < place.table.target
        return "" if fits else texts("reason.bad_start_score")

    def start(typed: str) -> None:
        of_team = dict(zip(place.teams, points(typed), strict=True))
        menus.submit(action, score=[of_team[team] for team in sorted(of_team)])

    sides = (", ".join(filter(None, names[e])) or f"#{e + 1}" for e in place.teams)
    hint = texts(
        "tui.start_score", sides=" / ".join(sides), example=" ".join(("12", "9", "4")[: len(names)])
    )
    menus.open(Prompt(sender.ui, texts.said(action.label), start, validate, hint=hint), [action])
