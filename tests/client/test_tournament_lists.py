"""What the form says of a format."""

import pytest

from truco_client.session.tournament_form import TournamentForm
from truco_protocol.settings import TableSettings
from truco_protocol.tournaments import matches_each


@pytest.mark.parametrize(
    ("format", "teams", "matches"),
    [
        ("knockout", 8, (1, 3)),
        ("knockout", 9, (1, 4)),
        ("league", 8, (7, 7)),
        ("league", 90, (31, 31)),
        ("groups", 5, (4, 5)),
        ("groups", 7, (2, 5)),
        ("groups", 8, (3, 5)),
    ],
)
def test_the_form_counts_each_teams_matches(format, teams, matches):
    form = TournamentForm(TableSettings(players=4), format=format, expected_teams=teams)
    assert matches_each(form.format, form.teams) == matches
