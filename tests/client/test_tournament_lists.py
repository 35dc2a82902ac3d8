"""Pasted lists, and what the form says of a format."""

import pytest

from truco_client.session.entry_list import lines_in
from truco_client.session.tournament_form import TournamentForm
from truco_protocol.settings import TableSettings
from truco_protocol.tournaments import matches_each


def test_a_list_is_read_as_people_type_it():
    pasted = (
        "1. Ana y Beto\r\n\r\n2) Caro / Dani\r\n- Eva\tFede\t\n• Gabi e Inés\n"
        "12\tJuan  Cruz; Lola\n  \n3 - Ana-María & R2D2,\n4.\nYamila"
    )
    assert lines_in(pasted) == [
        "Ana, Beto",
        "Caro, Dani",
        "Eva, Fede",
        "Gabi, Inés",
        "Juan Cruz, Lola",
        "Ana-María, R2D2",
        "Yamila",
    ]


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


def test_con_parts_two_names_as_it_does_on_the_page():
    assert lines_in("Ana con Beto\nConstanza") == ["Ana, Beto", "Constanza"]
