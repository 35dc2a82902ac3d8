"""The terminal client for one guest. It differs only in how it knows him, and in what it lacks."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rich.console import Console

from truco_client.app.application import TrucoApp
from truco_client.network.problems import Problem
from truco_client.screens.dialogs import Prompt, answer_to, ask_for_a_name
from truco_client.session.gate import Control, Later
from truco_client.session.launch import Launch
from truco_client.session.state import ClientState
from truco_client.ssh.confinement import NoHosting, OneServer
from truco_client.ssh.guest_files import GuestFiles, GuestPreferences
from truco_client.ssh.terminal import GuestDriver, GuestTerminal
from truco_client.words.texts import Texts
from truco_protocol.names import MAX_NAME, is_same_person, person_of, tidied
from truco_protocol.ssh import SshSetup

if TYPE_CHECKING:
    from truco_client.session.server_session import ServerSession

SHORTEST_WORD = 4

log = logging.getLogger(__name__)


class HostSide(NamedTuple):
    setup: SshSetup
    files: GuestFiles
    now: Callable[[], float]
    later: Later | None


class Guest(NamedTuple):
    user: str
    key: bytes | None  # With none, his device is his name and his word.
    address: str
    reached: str

    @property
    def origin(self) -> str:
        return f"{self.user}@{self.address}"


class _WordPrompt(Prompt):
    may_back_out = True

    def controls(self) -> list[Control]:
        return [each for each in super().controls() if self.may_back_out or each.key != "escape"]


class GuestApp(TrucoApp):
    def __init__(self, host: HostSide, guest: Guest, terminal: GuestTerminal) -> None:
        preferences = GuestPreferences()
        if guest.key:
            preferences.open(host.files.of_key(guest.key))
        finder = OneServer(host.setup, guest.address, guest.reached)
        launch = Launch("join", lang=preferences.lang or terminal.lang, address=finder.only)
        state = ClientState(launch, preferences, NoHosting(), host.now, finder)
        if preferences.ssh_user != guest.user:
            state.profile.name = ""
        super().__init__(state, host.later, terminal.kind)
        self.notice = None  # It would name the host's folders.
        self.error_console = Console(quiet=True)  # It would put his cards in the host's log.
        self.is_ending = False
        self._files = host.files
        self._guest = guest
        self._terminal = terminal
        self._preferences = preferences
        self._is_picking = False

    def _build_driver(self, *_: object, **__: object) -> GuestDriver:
        return GuestDriver(self._terminal, self)

    def _handle_exception(self, error: Exception) -> None:
        log.error("A guest's screen failed", exc_info=getattr(error, "error", error))
        super()._handle_exception(error)

    async def play(self) -> None:
        try:
            if problem := await self.run_async():
                self.exit_message = self.texts.problem(problem)
        finally:
            if self.state.session:
                await self.state.session.connection.close()

    def end(self) -> None:
        self.is_ending = True
        self.exit()

    async def ask_name(self, hint: str) -> bool:
        profile = self.state.profile
        if not (name := await ask_for_a_name(self, profile.name or self._suggested_name(), hint)):
            if not profile.name:
                self.request_quit()
            return False
        if not (self._guest.key or is_same_person(name, profile.name)):
            self._preferences.become_another()
            name = await self._name_that_his_word_opens(name) or name
        profile.rename(name)
        if self._guest.key:
            self._preferences.remember(ssh_user=self._guest.user)
        return True

    def _suggested_name(self) -> str:
        guest = self._guest
        last = None if guest.key else self._files.last_name_from(guest.origin)
        return last or tidied(guest.user).strip()[:MAX_NAME]

    async def _name_that_his_word_opens(self, name: str) -> str | None:
        """As he spelled it then. None if he is new."""
        question, hint = self.texts("ssh.word.give", name=name), self.texts("ssh.word.give_hint")
        while self._files.has_a_word(name):
            found = await self._ask_for_a_word(name, question, hint)
            if found is None:
                return None
            if isinstance(found, Path) and found.exists():
                self._preferences.open(found)
                self._files.note_origin(found, self._guest.origin)
                self.state.profile.rings = self._preferences.is_on("bell")
                self.texts = Texts(self._preferences.lang or self.texts.lang)
                return self._preferences.name
            hint = found if isinstance(found, str) else self.texts("ssh.word.wrong")
        return None

    def show_table(self, session: "ServerSession") -> None:
        super().show_table(session)
        self.spawn(self._pick_a_word())

    def show_tournament(self, session: "ServerSession") -> None:
        super().show_tournament(session)
        self.spawn(self._pick_a_word())

    async def _pick_a_word(self) -> None:
        """It can't be put off, since without it he could not come back."""
        if self._is_picking:
            return
        self._is_picking, name = True, self.state.profile.name
        question, hint = self.texts("ssh.word.pick"), self.texts("ssh.word.pick_hint")
        while self.state.session and not (self._preferences.is_kept or self.is_ending):
            found = await self._ask_for_a_word(name, question, hint)
            if isinstance(found, Path) and not found.exists():
                self._preferences.open(found)
                self._preferences.remember(name=name)
                self._files.note_origin(found, self._guest.origin)
            elif found:
                hint = found if isinstance(found, str) else self.texts("ssh.word.another")
        self._is_picking = False

    async def _ask_for_a_word(self, name: str, question: str, hint: str) -> Path | str | None:
        """Its folder, or else why he must wait. None if he backs out."""

        def validate(word: str) -> str:
            if len(person_of(word)) < SHORTEST_WORD:
                return self.texts("ssh.word.short", letters=SHORTEST_WORD)
            return self.texts("ssh.word.not_the_name") if is_same_person(word, name) else ""

        def prompt(typed: Callable[[str], None]) -> Prompt:
            asking = _WordPrompt(self, question, typed, validate, hint=hint)
            asking.line.password = True
            asking.may_back_out = self.state.session is None
            return asking

        if (word := await answer_to(self, prompt)) is None:
            return None
        try:
            return self._files.of_word(name, word, self._guest.address)
        except Problem as problem:
            return self.texts.problem(problem)
