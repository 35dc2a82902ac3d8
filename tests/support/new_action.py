"""An action that neither client has heard of. It stands its sender up."""

from dataclasses import replace

from truco_protocol.commands import StandUp
from truco_server.actions import at_a_table
from truco_server.actions.candidate import Candidate

LABEL = "Ir a ver el asado"


def list_a_new_action(monkeypatch):
    form = Candidate("unheard_of", "own", {"es": LABEL, "en": "Go and check the grill"})
    known = next(each for each in at_a_table.TABLE_COMMANDS if each.command is StandUp)
    new = replace(known, candidates=lambda *_: [form], question=lambda _: None)
    monkeypatch.setattr(at_a_table, "TABLE_COMMANDS", (new, *at_a_table.TABLE_COMMANDS))
