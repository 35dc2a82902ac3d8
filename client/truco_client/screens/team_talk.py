"""Señas, quick phrases, questions and advice. Any of them may be a lie."""

from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu, Prompt, nothing
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import ADVICE_KEYS, KEYS
from truco_client.session.gate import Control
from truco_protocol.actions import PHRASES, SIGNALS, TANTOS
from truco_protocol.commands import Advise, AskCards, Consult, GiveSignal, SayPhrase
from truco_texts.narration import advice_text, question_text


class TeamTalk:
    def __init__(self, ui: Ui, sender: OrderSender) -> None:
        self._ui = ui
        self._sender = sender

    def signals(self) -> None:
        texts, place = self._ui.texts, self._sender.place
        items = [
            self._sender.control(
                str(number),
                texts(f"meaning.{signal}"),
                orders.whisper(place, GiveSignal, signal=signal),
                texts(f"signal.{signal}"),
            )
            for number, signal in enumerate(SIGNALS, 1)
        ]
        self._open("signal.title", items)

    def phrases(self) -> None:
        texts, place = self._ui.texts, self._sender.place
        items = [
            self._sender.control(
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
            self._sender.control(str(len(items) + 1), texts("phrase.ask_cards"), ask_cards)
        )
        items.append(Control(str(len(items) + 1), texts("tui.other_tanto"), self._ask_tanto))
        self._open("phrase.title", items)

    def current_controls(self) -> list[Control]:
        """The controls for advising a partner, and for saying your tanto when asked."""
        texts, place, controls = self._ui.texts, self._sender.place, []
        if topic := place.view.advise:
            for advice in filter(ADVICE_KEYS.__contains__, topic.advice):
                label = advice_text(texts, advice, topic.opens)
                order = orders.whisper(place, Advise, seen=place.version, advice=advice)
                control = self._sender.control(ADVICE_KEYS[advice], label, order)
                # The gate guards it as it does an answer.
                controls.append(control._replace(action="quiero"))
        if place.is_asked_for_tanto:
            controls.append(self.own_tanto(KEYS["my_tanto"]))
        return controls

    def consult(self) -> list[Control]:
        place = self._sender.place
        if (topic := place.view.consult) is None:
            return []
        label = question_text(self._ui.texts, topic.call, topic.opens)
        order = orders.whisper(place, Consult, seen=place.version)
        return [self._sender.control(KEYS["consult"], label, order)]

    def own_tanto(self, key: str) -> Control:
        tanto = self._sender.place.view.tanto or 0
        label = self._ui.texts("phrase.my_tanto", tanto=tanto)
        return self._sender.control(key, label, self._tanto_order(tanto))

    def _tanto_order(self, tanto: int) -> orders.Order:
        return orders.whisper(self._sender.place, SayPhrase, phrase="my_tanto", tanto=tanto)

    def _ask_tanto(self) -> None:
        texts, hand = self._ui.texts, self._sender.place.hand_id

        def validate(typed: str) -> str:
            return "" if typed in map(str, TANTOS) else texts("phrase.bad_tanto")

        def say(typed: str) -> None:
            self._sender.submit(self._tanto_order(int(typed)))

        prompt = Prompt(self._ui, texts("phrase.ask_tanto"), say, validate)
        self._sender.open_while(prompt, lambda now: now.hand_id == hand)

    def _open(self, title: str, items: list[Control]) -> None:
        texts, place = self._ui.texts, self._sender.place
        if not place.view.team_talk:
            # Open a dialog anyway, or the number typed next would throw a card.
            title, items = "error.no_team_talk", [Control("enter", texts("common.ok"), nothing)]
        menu = Menu(self._ui, texts(title), items)
        menu.add_class("high")
        self._sender.open_while(menu, lambda now: now.hand_id == place.hand_id)
