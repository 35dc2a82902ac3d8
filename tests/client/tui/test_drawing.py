import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from truco_client.draw import cards, palette
from truco_client.draw.canvas import Canvas, width_of, wrap
from truco_client.draw.matchsticks import draw_matchsticks
from truco_protocol.cards import DECK

WORDS = st.text("ab ñ日🎴\u0301\x1b[", max_size=30)


def lines_of(canvas):
    return ["".join(each.text for each in canvas.segments(y)) for y in range(canvas.height)]


@pytest.mark.parametrize(
    ("ascii_only", "colourless"), [(False, False), (False, True), (True, True)]
)
@pytest.mark.parametrize("size", cards.SIZES)
def test_every_card_can_be_told_from_the_others_without_colour(size, ascii_only, colourless):
    faces = {"\n".join(face_of(card, size, ascii_only, colourless)) for card in DECK}
    assert len(faces) == 40


@pytest.mark.parametrize("size", [cards.GRAND, cards.HUGE, cards.LARGE, cards.MEDIUM])
def test_they_differ_by_their_faces_and_not_by_a_corner(size):
    faces = {tuple(row[1:-1] for row in face_of(card, size)[1:-1]) for card in DECK}
    assert len(faces) >= (40 if size != cards.MEDIUM else 31)  # There, a figure's pip is outside.


def face_of(card, size, ascii_only=False, colourless=True):
    canvas = Canvas.blank(*size, palette.FELT, ascii_only, colourless)
    cards.draw_card(canvas, card)
    return lines_of(canvas)


def sticks_in(rows):
    text = "\n".join(rows).replace("━━━", "━").replace("═══", "═")
    return sum(map(text.count, "┃━╱║═"))


@pytest.mark.parametrize("width", [25, 37])
def test_there_is_a_matchstick_for_each_point_on_its_side_of_the_line(width):
    for points in range(31):
        draw_matchsticks(canvas := Canvas.blank(width, 3, palette.ROOM), points, 15, 30)
        halves = zip(*[line.split("┆") for line in lines_of(canvas)], strict=True)
        assert list(map(sticks_in, halves)) == [min(points, 15), max(points - 15, 0)]


def test_a_match_to_15_is_three_squares_with_the_eighth_stick_marked():
    for points in range(16):
        draw_matchsticks(canvas := Canvas.blank(25, 3, palette.ROOM), points, 8, 15)
        rows = lines_of(canvas)
        squares = [sticks_in([row[x : x + 5] for row in rows]) for x in (0, 6, 12)]
        assert squares == [min(max(points - first, 0), 5) for first in (0, 5, 10)]
        assert rows[1][10] == ("┆" if points < 8 else "║")


@given(st.lists(st.tuples(st.integers(-2, 12), WORDS), max_size=4))
def test_whatever_is_written_a_row_keeps_its_width(writes):
    canvas = Canvas.blank(12, 1, palette.ROOM)
    for x, text in writes:
        canvas.inset(1).write(x, 0, text)
    (line,) = lines_of(canvas)
    assert cell_len(line) == 12
    assert line[0] == line[-1] == " "
    assert "\x1b" not in line


@given(WORDS, st.integers(4, 12))
def test_wrapping_fits_and_loses_no_letter(text, width):
    lines = wrap(text, width, indent=1)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(lines).count("b") == text.count("b")
