"""What the organiser can mend about teams and people, and what is waiting for him."""

from functools import partial

from truco_client.draw.canvas import shorten
from truco_client.screens.name_picker import NamePicker
from truco_client.screens.tournament.results import players_controls
from truco_client.screens.tournament.seats import FixtureSeats
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.screens.tournament.signing_up import SigningUp
from truco_client.session.gate import Control, digit_key
from truco_client.words import tournament as words
from truco_protocol import commands as cmd
from truco_protocol.tournaments import TeamInfo


class Organising:
    def __init__(self, sender: TournamentSender) -> None:
        self._sender = sender
        self._ui = sender.ui
        self._signing_up = SigningUp(sender)

    def attend(self) -> list[Control]:
        """One key for all that waits for him, wherever he is."""
        if not (self._sender.following.you.is_organiser and (matters := self.matters())):
            return []
        texts = self._ui.texts
        heading = texts("tui.tournament.attend")
        numbered = [e._replace(key=digit_key(n)) for n, e in enumerate(matters, 1)]
        label = f"{heading} ({len(matters)})"
        return [Control("j", label, partial(self._sender.menu, heading, numbered))]

    def matters(self) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        following, matters = sender.following, []
        for fixture in (each for each in following.state.fixtures if each.table):
            table = texts("tournament.table", number=fixture.number)
            if following.winner_to_confirm(fixture):
                confirm = players_controls(sender, fixture)[0]
                matters.append(confirm._replace(label=f"{table}: {confirm.label}"))
            elif (seats := FixtureSeats(sender, fixture)).is_held_up():
                holdup = words.holdup_text(texts, following, fixture)
                matters.append(seats.control("", f"{table}: {holdup}" if holdup else table))
        for name in () if following.is_over else dict.fromkeys(following.state.spares):
            key = "tournament.says_he_is" if following.namesake(name) else "tui.tournament.spare"
            label = texts(key, name=name, names=name)
            matters.append(Control("", label, partial(self._open_spare, name)))
        return matters

    def _open_spare(self, name: str) -> None:
        self._sender.menu(name, self.spare_controls(name), lambda now: name in now.state.spares)

    def spare_controls(self, spare: str) -> list[Control]:
        sender, texts, signing_up = self._sender, self._ui.texts, self._signing_up
        following, removal = sender.following, signing_up.removals([spare], spare=True)
        if name := following.namesake(spare):
            label = texts("claim.allow_own", name=name)
            replace = sender.command(cmd.ReplacePlayer, name=name, by=spare)
            question = texts("tournament.ask_device", name=name)
            refuse = removal[0]._replace(label=texts("claim.refuse"))
            return [sender.control("k", label, replace, question), refuse]
        heading = texts("tui.tournament.in_place_of", name=shorten(spare, 16))
        whom = [
            Control("", name, partial(self._replace, name, spare))
            for name in sorted(following.names_in_teams, key=str.casefold)
        ]
        others = [each for each in following.state.spares if not following.namesake(each)]
        team = list(dict.fromkeys((spare, *others)))[: following.team_size]
        return [
            Control("c", heading, partial(sender.menu, heading, whom)),
            *signing_up.add_people(", ".join(team) + ", " * (len(team) < following.team_size)),
            *signing_up.add_bot([spare]),
            *removal,
        ]

    def team_controls(self, team: TeamInfo) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        following, names = sender.following, words.joined(texts, team.names)
        if following.is_signing_up:
            return self._signing_up.removals(team.names)
        withdraw = sender.command(cmd.Withdraw, team=team.team, withdrawn=not team.withdrawn)
        if team.withdrawn:
            return [sender.control("v", texts("tournament.reinstate", names=names), withdraw)]
        if following.is_over:
            return []
        question = texts("tui.tournament.ask_withdraw", names=names)
        return [
            *(
                Control(str(at), texts("tournament.replace", name=n), partial(self._ask_by_whom, n))
                for at, n in enumerate(team.names, 1)
            ),
            sender.control("x", texts("tournament.withdraw", names=names), withdraw, question),
        ]

    def _ask_by_whom(self, name: str) -> None:
        sender = self._sender
        spares = sender.following.state.spares

        async def known() -> tuple[str, ...]:
            return spares

        heading = self._ui.texts("tui.tournament.by_whom", name=name)
        sender.open(NamePicker(self._ui, heading, known, partial(self._replace, name)))

    def _replace(self, name: str, by: str) -> None:
        sender, texts = self._sender, self._ui.texts
        question = texts("tui.tournament.ask_replace", name=name, by=by)
        if by not in sender.following.state.spares:
            question += f" {texts('tui.tournament.no_device', name=by)}"
        sender.submit(sender.command(cmd.ReplacePlayer, name=name, by=by), question)

    def menu_items(self) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        if sender.following.is_over:
            return []
        cancel, question = sender.command(cmd.CancelTournament), texts("tui.tournament.ask_cancel")
        return [
            *self._signing_up.add_people(),
            Control("m", texts("tournament.hand_controls"), self._ask_to_whom),
            sender.control("c", texts("tournament.cancel"), cancel, question),
        ]

    def _ask_to_whom(self) -> None:
        sender, texts = self._sender, self._ui.texts
        following = sender.following
        state = following.state
        unable = {name for team in state.teams for name in (*team.bots, *team.no_device)}
        everyone = *following.names_in_teams, *following.unpaired_names, *state.spares

        async def known() -> list[str]:
            return [name for name in everyone if name not in unable and name != following.you.name]

        def hand_over(name: str) -> None:
            command = sender.command(cmd.HandOverTournament, name=name)
            sender.submit(command, texts("confirm.hand_controls", name=name))

        sender.open(NamePicker(self._ui, texts("tournament.hand_controls"), known, hand_over))
