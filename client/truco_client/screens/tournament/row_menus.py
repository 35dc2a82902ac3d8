"""What you can do about one row of a tournament's lists."""

from functools import partial

from truco_client.screens.bracket import replay_controls
from truco_client.screens.tournament.organising import Organising
from truco_client.screens.tournament.results import players_controls, result_controls
from truco_client.screens.tournament.seats import FixtureSeats
from truco_client.screens.tournament.sender import (
    Situation,
    TournamentSender,
    of_fixture,
    the_phase,
)
from truco_client.screens.tournament.signing_up import SigningUp
from truco_client.screens.tournament.travel import Travel
from truco_client.session.gate import Control
from truco_client.session.tournament_rows import ListRow, Teamless
from truco_client.words import tournament as words
from truco_protocol.tournaments import FixtureInfo, TeamInfo, TeamStanding


class RowMenus:
    def __init__(self, sender: TournamentSender, travel: Travel) -> None:
        self._sender = sender
        self._travel = travel
        self._organising = Organising(sender)
        self._signing_up = SigningUp(sender)

    def control(self, row: ListRow) -> Control | None:
        texts, following = self._sender.ui.texts, self._sender.following
        match subject := row.subject:
            case FixtureInfo():
                name = words.fixture_name(texts, following, subject)
                return self._one_for(name, self._of_fixture(subject), of_fixture(subject.fixture))
            case TeamInfo() | TeamStanding() if following.you.is_organiser:
                team = following.teams[subject.team]
                name = words.joined(texts, team.names)
                return self._one_for(name, self._organising.team_controls(team))
            case Teamless():
                name = words.joined(texts, subject.names)
                return self._one_for(name, self._of_teamless(subject.names))
        return None

    def _one_for(
        self, heading: str, items: list[Control], about: Situation = the_phase
    ) -> Control | None:
        """Watching or a replay needs no menu, if it is all that there is."""
        if not items:
            return None
        if len(items) == 1 and items[0].key in ("g", "w", "v") and not self._is_organiser:
            return items[0]
        label = self._sender.ui.texts("tui.tournament.options")
        return Control("", label, partial(self._sender.menu, heading, items, about))

    @property
    def _is_organiser(self) -> bool:
        return self._sender.following.you.is_organiser

    def _of_fixture(self, fixture: FixtureInfo) -> list[Control]:
        sender = self._sender
        is_yours = fixture == sender.following.own_table
        items = self._travel.go() if is_yours else self._travel.watch(fixture)
        items += players_controls(sender, fixture) + result_controls(sender, fixture)
        if not fixture.table:
            return replay_controls(sender.ui, sender.session, fixture) + items
        if self._is_organiser:
            items.append(FixtureSeats(sender, fixture).control("j", sender.ui.texts("tui.seats")))
        return items

    def _of_teamless(self, names: tuple[str, ...]) -> list[Control]:
        following, signing_up = self._sender.following, self._signing_up
        if not following.is_signing_up:
            may_place = self._is_organiser and not following.is_over
            return self._organising.spare_controls(names[0]) if may_place else []
        items = signing_up.play_with(names)
        if self._is_organiser:
            items += signing_up.add_bot(names) + signing_up.removals(names)
        return items
