"""The game's Spanish has one word for one thing, and fits anyone."""

import re

import pytest

from truco_texts.phrasebook import catalogue


@pytest.mark.parametrize(
    "unwanted",
    [
        r"anfitri|asiento|sólo|computadora|sin celu",
        r"\bél (canta|contesta|juega)|\b(estás|estar|jugás|sos) (conectad|sentad|sol|list)o\b",
    ],
)
def test_no_text_has(unwanted):
    found = [key for key, each in catalogue().items() if re.search(unwanted, each["es"], re.I)]
    assert found == []


def test_a_nivel_is_only_a_bots():
    found = {key for key, each in catalogue().items() if "nivel" in each["es"].lower()}
    assert all(key.startswith(("level.", "server_flag.arena")) for key in found), found
