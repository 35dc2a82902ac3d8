"""Señas, quick phrases and team chat. Any of them may be a lie."""

from functools import partial
from typing import TYPE_CHECKING

from truco_client.problems import Problem
from truco_client.tui.screens.dialogs import Item, Menu, Prompt
from truco_protocol.actions import PHRASES, SIGNALS
from truco_protocol.commands import GiveSignal, SayPhrase

if TYPE_CHECKING:
    from truco_client.tui.screens.room import Room

_TANTOS = [str(tanto) for tanto in (*range(8), *range(20, 34))]


class TeamTalk:
    def __init__(self, room: "Room") -> None:
        self._room = room

    def chat(self) -> None:
        # Opened even when team talk is off, or else the message would be typed onto the table.
        self._room.chat.open(to_team=True)

    def signals(self) -> None:
        texts = self._room.texts
        items = [
            Item(
                str(number),
                texts(f"meaning.{signal}"),
                partial(self._room.send, GiveSignal, signal=signal),
                texts(f"signal.{signal}"),
            )
            for number, signal in enumerate(SIGNALS, 1)
        ]
        self._open("signal.title", items)

    def phrases(self) -> None:
        texts, say = self._room.texts, partial(self._room.send, SayPhrase)
        items = [
            Item(str(number), texts(f"phrase.{phrase}"), partial(say, phrase=phrase))
            for number, phrase in enumerate(PHRASES, 1)
            if phrase != "my_tanto"
        ]
        items += [self.own_tanto("6"), Item("7", texts("tui.other_tanto"), self._ask_tanto)]
        self._open("phrase.title", items)

    def own_tanto(self, key: str) -> Item:
        tanto = self._room.scene.view.tanto or 0
        label = self._room.texts("phrase.my_tanto", tanto=tanto)
        return Item(key, label, partial(self._say_tanto, tanto))

    def _say_tanto(self, tanto: int | str) -> None:
        self._room.send(SayPhrase, phrase="my_tanto", tanto=int(tanto))

    def _ask_tanto(self) -> None:
        texts = self._room.texts

        def fault(typed: str) -> str:
            return "" if typed in _TANTOS else texts("tui.tanto.fault")

        self._room.truco.open(Prompt(texts("phrase.ask_tanto"), self._say_tanto, fault))

    def _open(self, title: str, items: list[Item]) -> None:
        room, scene = self._room, self._room.scene
        if scene.table.phase != "playing":
            return room.refuse(Problem("error.no_team_talk"))
        heading = room.texts(title)
        if not scene.has_team_talk:
            # Still a window, to catch the number that a quick hand types next.
            ok = room.texts("common.ok")
            heading, items = room.texts("error.no_team_talk"), [Item("enter", ok, lambda: None)]
        menu = Menu(heading, items)
        menu.add_class("high")
        return room.truco.open(menu)
