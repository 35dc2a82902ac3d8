"""What you can do about one row of a tournament's lists."""

from functools import partial

from truco_client.screens.bracket import replay_controls
from truco_client.screens.tournament.menus import TournamentMenus
from truco_client.screens.tournament.sender import TournamentSender
from truco_client.screens.tournament.travel import Travel
from truco_client.session.gate import Control
from truco_client.session.tournament_rows import ListRow, Teamless
from truco_client.words import tournament as words
from truco_protocol.tournament_state import FixtureInfo, TeamInfo, TeamStanding


def row_control(
    sender: TournamentSender, menus: TournamentMenus, travel: Travel, row: ListRow
) -> Control | None:
    """The server is asked for the actions when the menu opens."""
    texts, following = sender.ui.texts, sender.following
    label, is_organiser = texts("tui.tournament.options"), following.you.is_organiser
    match subject := row.subject:
        case FixtureInfo():
            is_yours = subject == following.own_table
            ways = travel.go() if is_yours else travel.watch(subject)
            ways += [] if subject.table else replay_controls(sender.ui, sender.session, subject)
            has_actions = (is_yours and following.actions("confirm", "deck")) or (
                is_organiser and None not in subject.teams
            )
            if not has_actions and len(ways) < 2:
                return next(iter(ways), None)
            name = words.fixture_name(texts, following, subject)
            return Control(
                "", label, partial(menus.open_about, name, ways, fixture=subject.fixture)
            )
        case TeamInfo() | TeamStanding() if is_organiser:
            name = texts.listed(following.teams[subject.team].names)
            return Control("", label, partial(menus.open_about, name, team=subject.team))
        case Teamless(names) if is_organiser or following.actions("partner"):
            return Control("", label, partial(menus.open_about, texts.listed(names), name=names[0]))
    return None
