import pytest
from hypothesis import given
from hypothesis import strategies as st

from truco_protocol.names import is_chat, is_name, is_same_person, passes_for, tidied


@pytest.mark.parametrize("name", ["Ñato", "[/x]", "<b>José</b>", "x" * 24, "小明", "a b"])
def test_good_names(name):
    assert is_name(name)


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 25, "a\n", "\x1b[2J", "a\x9b", "a\x7f", "a\u202eb", "a\u200b", "\u3164"]
)
def test_bad_names(name):
    assert not is_name(name)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ana", "ANA"),
        ("Ana", "A n a"),
        ("Ana", "\u0410n\u0430"),
        ("Ana", "Ａｎａ"),
        ("Ana", "Ana\ufe0f"),
        ("Ana", "A\u200dna"),
        ("Ana", "Ana\U000e0067"),
        ("Ana María", "Ana\u00a0María"),
        ("Ñato", "N\u0303ato"),
        ("Lalo", "1al0"),
        ("Iara", "1ara"),
        ("Lara", "\u0406ara"),
        ("NICO", "\u039dICO"),
    ],
)
def test_twins_look_alike(name, twin):
    assert passes_for(name, twin) and passes_for(twin, name)


@pytest.mark.parametrize(
    ("name", "other"), [("Peña", "Pena"), ("Iara", "Lara"), ("Ana", "Ana 2"), ("Leo", "Lea")]
)
def test_others_do_not(name, other):
    assert not (passes_for(name, other) or is_same_person(name, other))


def test_a_forged_name_is_never_its_victim():
    assert is_same_person("PEÑA", "pen\u0303á")
    assert not is_same_person("Ana", "\u0410na")


def test_a_paste_is_tidied_rather_than_refused():
    assert tidied("\u202a+54 11\u202c\r\nche\tdale\u200e\x1b") == "+54 11 che dale"


@given(st.text(st.characters(), max_size=50))
def test_whatever_is_tidied_can_be_said(text):
    assert is_chat("a" + tidied(text))
