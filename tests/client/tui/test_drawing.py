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


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("size", [cards.SMALL, cards.MEDIUM, cards.LARGE, cards.HUGE])
def test_every_card_can_be_told_from_the_others_without_colour(size, ascii_only):
    faces = set()
    for card in DECK:
        canvas = Canvas.blank(*size, palette.FELT, ascii_only)
        cards.draw_card(canvas, card)
        faces.add("\n".join(lines_of(canvas)))
    assert len(faces) == 40


@pytest.mark.parametrize("width", [25, 37])
@pytest.mark.parametrize(("target", "malas"), [(30, 15), (15, 8)])
def test_there_is_a_matchstick_for_each_point_on_its_side_of_the_line(target, malas, width):
    for points in range(target + 1):
        canvas = Canvas.blank(width, 3, palette.ROOM)
        draw_matchsticks(canvas, points, malas, target)
        halves = [
            "\n".join(half)
            for half in zip(*[line.split("┆") for line in lines_of(canvas)], strict=True)
        ]
        sticks = [half.replace("━━━", "━") for half in halves]
        counts = [sum(half.count(stick) for stick in "┃━╱") for half in sticks]
        assert counts == [min(points, malas), max(points - malas, 0)]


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
