"""What is stored depends on the names, the order and the defaults of these fields.

A row's JSON has the names as its keys, and leaves out fields that are newer than itself. A receipt
hashes its command's fields in order, but for those at their defaults.
"""

from dataclasses import MISSING, fields

from tests.support.host import RELEASED
from truco_protocol.commands import COMMANDS
from truco_protocol.settings import TableSettings
from truco_server.fixtures.fixture import Fixture, FixtureResult, Source
from truco_server.model.results.result import Result
from truco_server.model.results.sittings import Sitting
from truco_server.model.seats.member import Booking, Handover, Member, Outsider
from truco_server.model.seats.room import Room
from truco_server.model.tournament import ClosingTable, Entrant, FixtureTable, Team, Tournament

OF_TOURNAMENTS = (
    Tournament,
    Entrant,
    Team,
    FixtureTable,
    ClosingTable,
    Fixture,
    Source,
    FixtureResult,
)


def described():
    for shape in (
        Room,
        TableSettings,
        Member,
        Handover,
        Outsider,
        Sitting,
        Result,
        Booking,
        *OF_TOURNAMENTS,
    ):
        yield shape.__name__, {each.name: each.default for each in fields(shape)}
    for command in sorted(COMMANDS, key=lambda each: each.model_fields["type"].default):
        defaults = {
            name: MISSING if each.is_required() else each.default
            for name, each in command.model_fields.items()
        }
        yield defaults.pop("type"), defaults


def lines():
    for shape, defaults in described():
        told = (name if each is MISSING else f"{name}={each!r}" for name, each in defaults.items())
        yield f"{shape}: {' '.join(told)}"


def test_fields_are_only_ever_added():
    listed = (RELEASED / "stored-names.txt").read_text("utf-8").splitlines()
    assert list(lines()) == listed, "List a new field there. Other changes need a migration."
