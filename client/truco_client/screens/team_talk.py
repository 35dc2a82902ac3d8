"""Señas, quick phrases, questions and advice. Any of them may be a lie."""

from collections.abc import Callable

from truco_client.screens.base import Ui
from truco_client.screens.dialogs import Menu, Prompt, nothing
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import ADVICE_KEYS, KEYS, PHRASE_KEYS
from truco_client.session.gate import Control
from truco_protocol.actions import PHRASES, SIGNALS, TANTOS
from truco_protocol.commands import AskCards, Consult, GiveSignal, SayPhrase
from truco_texts.narration import advice_text, prize, question_text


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
        self._open("signal.title", lambda: items)

    def phrases(self) -> None:
        self._open("phrase.title", self._fitting_phrases)

    def _fitting_phrases(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        items = [
            control(
                PHRASE_KEYS[phrase],
                texts(f"phrase.{phrase}"),
                orders.whisper(place, SayPhrase, phrase=phrase),
            )
            for phrase in PHRASES
            if phrase in place.view.phrases and phrase != "my_tanto"
        ]
        ask_cards = orders.whisper(place, AskCards)
        items.append(control(PHRASE_KEYS["ask_cards"], texts("phrase.ask_cards"), ask_cards))
        if "my_tanto" in place.view.phrases:
            items += [
                self.own_tanto(PHRASE_KEYS["my_tanto"]),
                Control(PHRASE_KEYS["other_tanto"], texts("tui.other_tanto"), self._ask_tanto),
            ]
        keys = list(PHRASE_KEYS.values())
        return sorted(items, key=lambda each: keys.index(each.key))

    def current_controls(self) -> list[Control]:
        """The controls for advising a partner, and for giving your tanto or señas when asked."""
        texts, place, controls = self._ui.texts, self._sender.place, []
        if topic := place.view.advise:
            for advice in filter(ADVICE_KEYS.__contains__, topic.advice):
                label = advice_text(texts, advice, topic.opens)
                order = orders.advise(self._sender.now, advice)
                note = prize(texts, bet.stakes) if (bet := place.advised_bet(advice)) else ""
                control = self._sender.control(ADVICE_KEYS[advice], label, order, note)
                # The gate guards it as it does an answer.
                controls.append(control._replace(action="quiero"))
        if place.view.owes_tanto:
            controls.append(self.own_tanto(KEYS["my_tanto"]))
        if place.view.owed_signals:
            controls.append(self._own_signals())
        return controls

    def _own_signals(self) -> Control:
        ui, place = self._ui, self._sender.place

        async def give() -> None:
            for signal in filter(SIGNALS.__contains__, place.view.owed_signals):
                if not await self._sender.send_now(
                    orders.whisper(place, GiveSignal, signal=signal)
                ):
                    return

        label = ui.texts("phrase.my_signals")
        return Control(KEYS["my_signals"], label, lambda: ui.spawn(give()), sends=True)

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
        self._sender.open_while(prompt, lambda: self._sender.place.hand_id == hand)

    def _open(self, title: str, items: Callable[[], list[Control]]) -> None:
        texts, place = self._ui.texts, self._sender.place
        if place.view.team_talk:
            menu = Menu(self._ui, texts(title), items)
        else:
            # Open a dialog anyway, or the number typed next would throw a card.
            ok = Control("enter", texts("common.ok"), nothing)
            menu = Menu(self._ui, texts("error.no_team_talk"), [ok])
        menu.add_class("high")
        self._sender.open_while(menu, lambda: self._sender.place.hand_id == place.hand_id)
