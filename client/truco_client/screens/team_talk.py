"""Señas, quick phrases, questions and advice. Any of them may be a lie."""

from collections.abc import Callable
from functools import partial

from truco_client.screens.dialogs import Menu, Prompt, nothing
from truco_client.screens.order_sender import OrderSender
from truco_client.session import orders
from truco_client.session.conventions import ADVICE_KEYS, KEYS, PHRASE_KEYS
from truco_client.session.gate import Control
from truco_client.session.place import Place
from truco_client.session.profile import Profile
from truco_protocol.actions import PHRASES, SIGNALS, TANTOS, Phrase
from truco_protocol.commands import AskCards, Consult, GiveSignal, SayPhrase
from truco_texts.narration import advice_text, prize, question_text


class TeamTalk:
    def __init__(self, sender: OrderSender, profile: Profile) -> None:
        self._ui = sender.ui
        self._sender = sender
        self._profile = profile

    def menus(self) -> list[Control]:
        return [
            Control(key, self._ui.texts(title), partial(self._open, title, items))
            for key, title, items in (
                (KEYS["signals"], "signal.title", self._signals),
                (KEYS["phrases"], "phrase.title", self._phrases),
            )
        ]

    def to_find(self) -> list[Control]:
        items = [*self._signals(), *self._phrases()] if self._sender.place.view.team_talk else []
        return [each._replace(key="") for each in items]

    def buttons(self, place: Place) -> list[Control]:
        """For advising a partner, and for what one has asked."""
        texts, controls = self._ui.texts, []
        if place.words.envido_first and not place.offer("envido"):
            controls.append(self._phrase("call_envido"))
        if topic := place.view.advise:
            for advice in filter(ADVICE_KEYS.__contains__, topic.advice):
                label = advice_text(texts, advice, topic.opens)
                order = orders.advise(self._sender.now, advice)
                note = prize(texts, bet.stakes) if (bet := place.advised_bet(advice)) else ""
                control = self._sender.control(ADVICE_KEYS[advice], label, order, note)
                # The gate guards it as it does an answer.
                controls.append(control._replace(action="quiero"))
        return controls + self._reply(place)

    def consult(self, place: Place) -> list[Control]:
        """It has the key of a reply, and so waits until none is owed."""
        if (topic := place.view.consult) is None or self._reply(place):
            return []
        label = question_text(self._ui.texts, topic.call, topic.opens)
        order = orders.whisper(place, Consult, seen=place.version)
        return [self._sender.control(KEYS["say"], label, order)]

    def _reply(self, place: Place) -> list[Control]:
        view, texts = place.view, self._ui.texts
        signals = filter(SIGNALS.__contains__, view.owed_signals)
        owed = [orders.whisper(place, GiveSignal, signal=each) for each in signals]
        label = texts("phrase.tanto_and_signals" if view.owes_tanto else "phrase.my_signals")
        if view.owes_tanto:
            label = label if owed else self._tanto_label()
            owed.append(self._tanto_order(view.tanto or 0))

        def give() -> None:
            self._ui.spawn(self._sender.send_in_turn(*owed))

        return [Control(KEYS["say"], label, give, sends=True)] if owed else []

    def _signals(self) -> list[Control]:
        texts, place = self._ui.texts, self._sender.place
        return [
            self._sender.control(
                str(number),
                texts(f"meaning.{signal}"),
                orders.whisper(place, GiveSignal, signal=signal),
                texts(f"signal.{signal}"),
            )
            for number, signal in enumerate(SIGNALS, 1)
        ]

    def _phrases(self) -> list[Control]:
        texts, place, control = self._ui.texts, self._sender.place, self._sender.control
        fitting = (each for each in PHRASES if each in place.view.phrases and each != "my_tanto")
        ask_cards = orders.whisper(place, AskCards)
        items = [
            *map(self._phrase, fitting),
            control(PHRASE_KEYS["ask_cards"], texts("phrase.ask_cards"), ask_cards),
        ]
        if "my_tanto" in place.view.phrases:
            own = self._tanto_order(place.view.tanto or 0)
            items += [
                control(PHRASE_KEYS["my_tanto"], self._tanto_label(), own),
                Control(PHRASE_KEYS["other_tanto"], texts("tui.other_tanto"), self._ask_tanto),
            ]
        keys = list(PHRASE_KEYS.values())
        return sorted(items, key=lambda each: keys.index(each.key))

    def _phrase(self, phrase: Phrase) -> Control:
        order = orders.whisper(self._sender.place, SayPhrase, phrase=phrase)
        label = self._ui.texts.first(f"phrase.{phrase}.short", f"phrase.{phrase}")
        return self._sender.control(PHRASE_KEYS[phrase], label, order)

    def _tanto_label(self) -> str:
        place = self._sender.place
        key = "cover.my_tanto" if self._profile.covers(place) else "phrase.my_tanto"
        return self._ui.texts(key, tanto=place.view.tanto)

    def _tanto_order(self, tanto: int) -> orders.Order:
        return orders.whisper(self._sender.place, SayPhrase, phrase="my_tanto", tanto=tanto)

    def _ask_tanto(self) -> None:
        texts, hand = self._ui.texts, self._sender.place.hand_id

        def validate(typed: str) -> str:
            return "" if typed in map(str, TANTOS) else texts("phrase.bad_tanto")

        def say(typed: str) -> None:
            self._sender.submit(self._tanto_order(int(typed)))

        prompt = Prompt(self._ui, texts("phrase.ask_tanto"), say, validate)
        prompt.line.password = self._profile.covers(self._sender.place)
        self._sender.open_beside(prompt, lambda: self._sender.place.hand_id == hand)

    def _open(self, title: str, items: Callable[[], list[Control]]) -> None:
        texts, place = self._ui.texts, self._sender.place
        if place.view.team_talk:
            menu = Menu(self._ui, texts(title), items)
        else:
            # Open a dialog anyway, or the number typed next would throw a card.
            ok = Control("enter", texts("common.ok"), nothing)
            menu = Menu(self._ui, texts("error.no_team_talk"), [ok])
        self._sender.open_beside(menu, lambda: self._sender.place.hand_id == place.hand_id)
