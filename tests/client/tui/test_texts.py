"""The catalogue that both clients share."""

import json
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import truco_client
import truco_texts
from truco_protocol import actions, coaching, errors, events
from truco_texts.phrasebook import LANGUAGES, catalogue, system_language


def test_every_text_is_in_both_languages_with_the_same_placeholders():
    for key, wordings in catalogue().items():
        assert set(wordings) == set(LANGUAGES), key
        spanish, english = (
            {name for _, name, _, _ in Formatter().parse(wordings[lang]) if name}
            for lang in LANGUAGES
        )
        assert spanish == english, key


def test_no_key_is_in_two_files():
    files = Path(truco_texts.__file__).parent.rglob("*.json")
    assert sum(len(json.loads(file.read_bytes())) for file in files) == len(catalogue())


@pytest.mark.parametrize(
    ("prefix", "names"),
    [
        ("action", actions.Action),
        ("signal", actions.Signal),
        ("meaning", actions.Signal),
        ("phrase", actions.Phrase),
        ("level", actions.Level),
        ("error", errors.ErrorCode),
        ("reason", errors.Reason),
        ("scored", events.ScoreReason),
        ("grounds", coaching.Grounds),
        ("notice", events.NoticeKind),
    ],
)
def test_all_that_the_protocol_can_say_has_words(prefix, names):
    assert {f"{prefix}.{name}" for name in get_args(names)} <= set(catalogue())


def test_every_key_that_the_terminal_names_exists():
    prefixes = "|".join({key.split(".")[0] for key in catalogue()})
    sources = Path(truco_client.__file__).parent.rglob("*.py")
    code = "".join(source.read_text(encoding="utf-8") for source in sources)
    named = set(re.findall(rf"""["']((?:{prefixes})\.[\w.]+)["']""", code))
    stems = {key.rpartition(".")[0] for key in catalogue()}
    assert len(named) > 100
    files = {each for each in named if each.endswith((".txt", ".json", ".sqlite3"))}
    assert named - set(catalogue()) - stems - files == set()


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es_AR.UTF-8", "es"), ("en_US.UTF-8", "en"), ("et_EE", "en"), ("C.UTF-8", "es")],
)
def test_the_locale_picks_the_language(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


def test_no_number_is_written_into_the_rules():
    texts = [each for key, each in catalogue().items() if key.startswith(("rules.", "stakes."))]
    assert [words for each in texts for words in each.values() if re.search(r"\d", words)] == []
