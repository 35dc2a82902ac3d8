"""Signing up, with a partner or alone, and the organiser's controls until the draw."""

from collections.abc import Sequence
from functools import partial

from truco_client.screens.tournament.entries import EntriesDialog
from truco_client.screens.tournament.sender import MakeCommand, TournamentSender
from truco_client.session.conventions import KEYS
from truco_client.session.following import Following
from truco_client.session.gate import Control, digit_key
from truco_client.words import tournament as words
from truco_protocol import commands as cmd
from truco_protocol.actions import DEFAULT_LEVEL, LEVELS


class SigningUp:
    def __init__(self, sender: TournamentSender) -> None:
        self._sender = sender
        self._ui = sender.ui

    def own_controls(self) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        following, controls = sender.following, []
        you = following.you
        if following.is_over:
            return []
        if you.name is None:
            enter = sender.command(cmd.EnterTournament)
            controls.append(sender.control("a", texts("tournament.enter"), enter))
        if you.team is None and not you.is_spare and (partners := self._partners()):
            label = texts("tui.tournament.partner")
            controls.append(Control("p", label, partial(sender.menu, label, partners)))
        if you.name and (following.is_signing_up or you.team is None):
            leave = sender.command(cmd.RemoveFromTournament, name=you.name)
            question = texts("tournament.ask_leave")
            controls.append(sender.control("x", texts("tournament.leave"), leave, question))
        return controls

    def _partners(self) -> list[Control]:
        parties = self._sender.following.state.unpaired
        controls = [each for party in parties for each in self.play_with(party)]
        return [each._replace(key=digit_key(at)) for at, each in enumerate(controls, 1)]

    def play_with(self, party: Sequence[str]) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        if sender.following.you.name in party or sender.following.you.is_spare:
            return []
        label = texts("tournament.enter_with", names=words.joined(texts, party))
        return [sender.control("p", label, sender.command(cmd.EnterTournament, partner=party[0]))]

    def removals(self, names: Sequence[str], spare: bool = False) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        return [
            sender.control(
                "x" if len(names) == 1 else str(at),
                texts("tournament.remove", name=name),
                sender.command(cmd.RemoveFromTournament, name=name, spare=spare),
                "" if spare else texts("tournament.ask_remove", name=name),
            )
            for at, name in enumerate(names, 1)
        ]

    def organisers_controls(self) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        following, controls = sender.following, self.add_people() + self.add_bot([])
        if (teams := _teams_after_the_draw(following)) >= 2 and not following.state.left_over:
            controls.append(
                sender.control(
                    KEYS["start"],
                    texts("tournament.start"),
                    sender.command(cmd.StartTournament),
                    texts("tui.tournament.ask_start", count=teams),
                    lambda now: (now.state.phase, _teams_after_the_draw(now)),
                )
            )
        return controls

    def add_people(self, typed: str = "") -> list[Control]:
        sender = self._sender
        if not sender.following.state.has_room:
            return []
        key = "tournament.add" if sender.following.is_signing_up else "tournament.add_late"
        label = self._ui.texts(key)
        return [Control("n", label, lambda: sender.open(EntriesDialog(sender, label, typed)))]

    def add_bot(self, partners: Sequence[str]) -> list[Control]:
        """With partners, bots fill their team."""
        sender, texts = self._sender, self._ui.texts
        following = sender.following
        state = following.state
        if state.real_cards or not state.has_room or len(partners) >= following.team_size:
            return []
        add: MakeCommand = sender.command(cmd.AddToTournament, names=list(partners))
        levels = [
            sender.control(str(at), texts(f"level.{level}"), partial(add, bot=level))
            for at, level in enumerate(LEVELS, 1)
        ]
        choose = partial(
            sender.menu, texts("level.title"), levels, cursor=LEVELS.index(DEFAULT_LEVEL)
        )
        return [
            Control("b", texts("lobby.fill_bots" if partners else "tournament.add_bot"), choose)
        ]


def _teams_after_the_draw(following: Following) -> int:
    return len(following.teams) + len(following.unpaired_names) // following.team_size
