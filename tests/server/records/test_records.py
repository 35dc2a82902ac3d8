import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.positions import MODES, random_match
from tests.support.process import run_server_command
from truco_protocol.actions import ACTIONS
from truco_protocol.cards import DECK
from truco_server.cli import main
from truco_server.records.errors import RecordError
from truco_server.records.header import HEADINGS, format_header
from truco_server.records.lines import format_entry
from truco_server.records.referee import MAX_RECORD_BYTES, decode, referee

DEAL = "deal 7o 6o 4b / 12c 5c 1e"
GOOD = f"players 2\n{DEAL}\n0 real_envido\n1 quiero\n0 play 4b\n"


@pytest.mark.parametrize(
    "data",
    [
        GOOD.upper().encode(),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace("\n", "\r").encode(),
        GOOD.encode("utf-16"),
        GOOD.replace(" ", " \t\u00a0").encode(),
        GOOD.replace("\n", "  # ¡qué año!\n\n").encode("cp1252"),
        GOOD.replace(" / ", "/").replace("_", " ").strip().encode(),
    ],
)
def test_records_are_read_as_people_type_them(data):
    assert referee(decode(data)).match == referee(GOOD).match


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("players 2\ndeal 7o 6o 4b / 7o 5c 1e", 2, "repeated card 7o"),
        ("players 2\n\n# note\ndeal 8o 6o 4b / 12c 5c 1e", 4, "unknown card '8o'"),
        ("players 2\ndeal 7o 6o / 12c 5c 1e", 2, "seat 0 needs 3 cards"),
        (f"players 4\n{DEAL}", 2, "4 seats"),
        ("players 5", 1, "2, 3, 4 or 6"),
        ("players 2\ntarget 41", 2, "target must be 10 to 40, not '41'"),
        ("players 2\nfalta all", 2, "match, leader or buenas"),
        (f"players 2\n{DEAL}\n0 play 9 de oro", 3, "unknown card '9o'"),
        ("players 2\nflor maybe", 2, "yes or no"),
        ("players 2\nplayers 4", 2, "already set on line 1"),
        ("players 2\nformat 2", 2, "format 1"),
        ("players 2\nmuestra 4e", 2, "unknown setting 'muestra'"),
        (f"mano 2\nplayers 2\n{DEAL}", 1, "from 0 to 1"),
        ("score 20 3\ntarget 15\nplayers 2", 1, "below the target"),
        ("players 2\nscore -1 3", 2, "not a number"),
        ("players 2\nscore 3", 2, "two numbers"),
        (f"players 2\n{DEAL}\ntarget 15", 3, "before the first deal"),
        (f"players 2\n{DEAL}\n{DEAL}", 3, "no deal is due"),
        (f"players 2\n{DEAL}\n2 truco", 3, "no seat 2"),
        (f"players 2\n{DEAL}\n0 dance", 3, "unknown action"),
        (f"players 2\n{DEAL}\n0 play", 3, "one card"),
        (f"players 2\n{DEAL}\n1 play 5c", 3, "another seat's turn"),
        (f"players 2\n{DEAL}\n0 mazo\n1 truco", 4, "a deal is due"),
        (f"players 2\n{DEAL}\n0 falta_envido\n1 quiero\n{DEAL}", 5, "the match is over"),
        (f"players 2\n{DEAL}\n2 concede", 3, "no seat 2"),
        (f"players 2\n{DEAL}\n0 concede\n1 concede", 4, "the match is over"),
        (f"players 2\n{DEAL}\n0 concede\n0 truco", 4, "the match is over"),
        (DEAL, 1, "players setting is missing"),
        ("", 1, "players setting is missing"),
        ("Dear diary", 1, "a match record has"),
        ("\x89PNG\0", 1, "not a match record"),
        pytest.param("#" * (MAX_RECORD_BYTES + 1), 1, "larger than", id="huge"),
    ],
)
def test_a_bad_record_gives_the_line_and_the_cause(text, line, cause):
    with pytest.raises(RecordError) as error:
        referee(decode(text.encode()))
    assert error.value.line == line
    assert cause in error.value.message


@pytest.mark.parametrize("settings", MODES, ids=str)
def test_a_written_match_reads_back_the_same(settings):
    steps = list(random_match(settings, seed=3))
    lines = [*format_header(steps[0][0]), *(format_entry(entry) for _, entry, _, _ in steps)]
    assert referee("\n".join(lines)).match == steps[-1][2]


WORDS = st.sampled_from(
    [*ACTIONS, *DECK[:9], *HEADINGS, "deal", "concede", "/", "0", "1", "2", "²", "#", "no"]
)
LINES = st.lists(WORDS | st.text(max_size=4), max_size=5).map(" ".join)
NEAR_RECORDS = st.builds(
    lambda start, lines: "\n".join([start, *lines]).encode(),
    st.sampled_from(["", "players 2", GOOD]),
    st.lists(LINES, max_size=4),
)


@given(st.binary() | NEAR_RECORDS)
def test_any_bytes_are_a_record_or_a_printable_error(data):
    try:
        assert referee(decode(data)).match.rules.players in (2, 4, 6)
    except RecordError as error:
        assert error.line >= 1
        assert error.message.isprintable()


def test_check_prints_a_line_of_json_for_each_file(tmp_path):
    good, bad, missing = (tmp_path / name for name in ("good", "bad", "missing"))
    good.write_text(f"players 2\nscore 22 10\n{DEAL}\n1 truco\n0 envido\n1 no_quiero")
    bad.write_text("players 2\ndeal 1e")
    done = run_server_command("check", "--json", good, bad, missing)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    offers = [["mazo", "no_quiero", "quiero", "retruco"], []]
    assert done.returncode == 1
    assert lines[0] == {"file": str(good), "score": [23, 10], "winner": None, "offers": offers}
    assert [line["error"]["line"] for line in lines[1:]] == [2, 0]


TYPED = """Jugadores: 2
Puntos 24
flor sí
pica-pica no
falta buenas
Reparto el 1 de espada, 6 de oros y 4 de basto / rey de copa, 5 de copa, ancho de basto
0 ¡envído!
1: no quiero.
0 tira el ancho de espada
1 5 de copa
1 truco
0 quiero retruco
1 quiero vale 4
0 me voy al mazo
"""
STORED = """players 2
target 24
flor yes
pica_pica no
falta buenas
deal 1e 6o 4b / 12c 5c 1b
0 envido
1 no_quiero
0 play 1e
1 play 5c
1 truco
0 retruco
1 vale_cuatro
0 mazo
"""


@pytest.mark.parametrize(
    "data",
    [TYPED.encode(), TYPED.upper().encode("cp1252"), unicodedata.normalize("NFD", TYPED).encode()],
)
def test_a_record_is_read_in_the_words_of_the_table(data):
    assert referee(decode(data)) == referee(STORED)


def test_a_header_names_a_houses_own_rules_only_where_they_differ():
    usual = ["format", "players", "target", "flor", "pica_pica"]
    for own in [], ["falta leader", "real_cards yes"]:
        header = format_header(referee("\n".join(["players 2", *own])).match)
        assert ([line.split()[0] for line in header[:5]], header[5:-2]) == (usual, own)


@pytest.mark.parametrize(
    ("locale", "told", "refused"),
    [
        (
            "es_AR.UTF-8",
            "Jugador 0 tira el ancho de espada",
            "línea 2: target tiene que ser 10 a 40",
        ),
        ("en_GB.UTF-8", "Seat 1 plays the 5 de copa", "line 2: target must be 10 to 40"),
    ],
)
def test_check_speaks_the_readers_language(tmp_path, capsys, monkeypatch, locale, told, refused):
    monkeypatch.setenv("LC_ALL", locale)
    (tmp_path / "a").write_text(STORED)
    (tmp_path / "b").write_text("players 2\ntarget 9")
    assert main(["check", str(tmp_path / "a"), str(tmp_path / "b")]) == 1
    story, errors = capsys.readouterr()
    assert told in story and "12 de copa, 5 de copa" in story and refused in errors
