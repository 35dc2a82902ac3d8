"""The manual's examples run, and its reference is complete."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from truco_protocol import actions, commands, errors, events, messages, tables, views
from truco_server.cli.check import summary
from truco_server.records.referee import referee
from truco_texts.phrasebook import catalogue

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def test_the_example_client_plays_a_match(server_process):
    command = [sys.executable, DOCS / "example_client.py", f"127.0.0.1:{server_process.port}"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert re.fullmatch(r"Team [01] wins\. Score: .*15.*\n", done.stdout)


def test_the_example_record_gives_the_verdict_shown():
    page = (DOCS / "records.md").read_text("utf-8")
    record = re.search(r"```truco\n(.*?)```", page, re.DOTALL)[1]
    shown = json.loads(re.search(r"```json\n(.*)", page)[1])
    assert {"file": "a.truco", **summary(referee(record).match)} == shown


def test_the_protocol_page_names_everything_on_the_wire():
    literals = actions.Action, actions.Signal, actions.Phrase, errors.ErrorCode, errors.Reason
    names = {
        name
        for each in (*literals, events.ScoreReason, events.NoticeKind)
        for name in get_args(each)
    }
    for command in commands.COMMANDS:
        names |= {*command.model_fields, command.model_fields["type"].default}
    shapes = (
        views.View,
        views.HandView,
        views.Offer,
        views.Stakes,
        tables.TableInfo,
        tables.SeatInfo,
    )
    for shape in (*shapes, *get_args(events.Event), *get_args(messages.Message)):
        names |= {each.default if each.name == "type" else each.name for each in fields(shape)}
    documented = re.findall(r'[`"](\w+)[`"]', (DOCS / "protocol.md").read_text("utf-8"))
    assert names - set(documented) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_to_a_section_find_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [
        (file, anchor)
        for file, anchor in links
        if anchor not in anchors(page.parent / (file or page.name))
    ] == []


def test_the_rules_have_the_same_numbers_and_decisions_in_both_languages():
    def by_section(name):
        sections = (DOCS / name).read_text("utf-8").split("\n## ")
        return [sorted(re.findall(r"★|\b\d+(?!\d|v)", section)) for section in sections]

    assert by_section("rules.md") == by_section("reglas.md")


@pytest.mark.parametrize("name", ["empezar", "jugar", "noche", "torneos", "historial", "servidor"])
def test_the_spanish_manual_names_buttons_that_exist(name):
    page = " ".join((DOCS / f"{name}.md").read_text("utf-8").split())
    labels = tuple(each["es"] for each in catalogue().values())
    buttons = re.findall(r"\*\*(.+?)\*\*", page)
    assert [name for name in buttons if not any(each.startswith(name) for each in labels)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_no_command_has_a_comment_which_zsh_would_pass_on(page):
    blocks = re.findall(r"```(?:sh|powershell)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    assert [block for block in blocks if "#" in block] == []
