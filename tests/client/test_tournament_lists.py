"""Pasted lists, and what the form says of a format."""

import pytest

from tests.support.shared_cases import PASTED
from truco_client.session.entry_list import lines_in
from truco_client.session.tournament_form import TournamentForm
from truco_protocol.settings import TableSettings
from truco_protocol.tournaments import matches_each


def test_a_list_is_read_as_people_type_it():
    assert lines_in("\r\n".join(PASTED)) == [", ".join(each) for each in PASTED.values() if each]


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
