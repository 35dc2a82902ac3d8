"""Señas, quick phrases, questions and advice. Any of them may be a lie."""

from truco_client.screens.courier import Courier
from truco_client.screens.dialogs import Menu, Prompt, nothing
from truco_client.screens.page import Shell
from truco_client.session import orders
from truco_client.session.conventions import ADVICE_KEYS, KEYS
from truco_client.session.gate import Control
from truco_protocol.actions import PHRASES, SIGNALS, TANTOS
from truco_protocol.commands import Advise, AskCards, Consult, GiveSignal, SayPhrase
from truco_texts.narration import advice_text, question_text


class TeamTalk:
    def __init__(self, shell: Shell, courier: Courier) -> None:
        self._shell = shell
        self._courier = courier

    def signals(self) -> None:
        texts, place = self._shell.texts, self._courier.place
        items = [
            self._courier.control(
                str(number),
                texts(f"meaning.{signal}"),
                orders.whisper(place, GiveSignal, signal=signal),
                texts(f"signal.{signal}"),
            )
            for number, signal in enumerate(SIGNALS, 1)
        ]
        self._open("signal.title", items)

    def phrases(self) -> None:
        texts, place = self._shell.texts, self._courier.place
        items = [
            self._courier.control(
                str(number),
                texts(f"phrase.{phrase}"),
                orders.whisper(place, SayPhrase, phrase=phrase),
            )
            for number, phrase in enumerate(PHRASES, 1)
            if phrase != "my_tanto"
        ]
        items.append(self.own_tanto(str(len(items) + 1)))
        ask_cards = orders.whisper(place, AskCards)
        items.append(
            self._courier.control(str(len(items) + 1), texts("phrase.ask_cards"), ask_cards)
        )
        items.append(Control(str(len(items) + 1), texts("tui.other_tanto"), self._ask_tanto))
        self._open("phrase.title", items)

    def of_the_moment(self) -> list[Control]:
        """Answers to what a partner has asked, or has to answer."""
        texts, place, controls = self._shell.texts, self._courier.place, []
        if topic := place.view.advise:
            for advice in filter(ADVICE_KEYS.__contains__, topic.advice):
                label = advice_text(texts, advice, topic.opens)
                order = orders.whisper(place, Advise, seen=place.version, advice=advice)
                control = self._courier.control(ADVICE_KEYS[advice], label, order)
                # The gate guards it as it does an answer.
                controls.append(control._replace(action="quiero"))
        if place.is_asked_for_tanto:
            controls.append(self.own_tanto(KEYS["my_tanto"]))
        return controls

    def consult(self) -> list[Control]:
        place = self._courier.place
        if (topic := place.view.consult) is None:
            return []
        label = question_text(self._shell.texts, topic.call, topic.opens)
        order = orders.whisper(place, Consult, seen=place.version)
        return [self._courier.control(KEYS["consult"], label, order)]

    def own_tanto(self, key: str) -> Control:
        tanto = self._courier.place.view.tanto or 0
        label = self._shell.texts("phrase.my_tanto", tanto=tanto)
        return self._courier.control(key, label, self._claim(tanto))

    def _claim(self, tanto: int) -> orders.Order:
        return orders.whisper(self._courier.place, SayPhrase, phrase="my_tanto", tanto=tanto)

    def _ask_tanto(self) -> None:
        texts, hand = self._shell.texts, self._courier.place.hand_id

        def fault(typed: str) -> str:
            return "" if typed in map(str, TANTOS) else texts("phrase.bad_tanto")

        def say(typed: str) -> None:
            self._courier.give(self._claim(int(typed)))

        prompt = Prompt(self._shell, texts("phrase.ask_tanto"), say, fault)
        self._courier.open(prompt, lambda now: now.hand_id == hand)

    def _open(self, title: str, items: list[Control]) -> None:
        texts, place = self._shell.texts, self._courier.place
        if not place.has_team_talk:
            # Still a window, to catch the number that comes next.
            title, items = "error.no_team_talk", [Control("enter", texts("common.ok"), nothing)]
        menu = Menu(self._shell, texts(title), items)
        menu.add_class("high")
        self._courier.open(menu, lambda now: now.hand_id == place.hand_id)
