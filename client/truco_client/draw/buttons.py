"""Rows of clickable buttons, each showing its key."""

from collections.abc import Sequence

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, width_of
from truco_client.session.gate import Control

_GAP = 2
_CAPS = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "left": "←",
    "right": "→",
    "ctrl+q": "Ctrl+Q",
    "delete": "Del",
    "up": "↑",
    "down": "↓",
}


def cap(key: str) -> str:
    return _CAPS.get(key, key.upper())


def draw_buttons(canvas: Canvas, buttons: Sequence[Control], keys_work: bool) -> None:
    """Centred. If they need more rows than there are, they do without their notes."""
    rows = _in_rows(buttons, canvas.width, keys_work)
    if len(rows) > canvas.height:
        rows = _in_rows([each._replace(note="") for each in buttons], canvas.width, keys_work)
    for y, row in enumerate(rows):
        x = max(canvas.width + _GAP - sum(width + _GAP for *_, width in row), 0) // 2
        for key, spans, width in row:
            canvas.spans(x, y, spans)
            canvas.area(x, y, width, 1).on_click(key)
            x += width + _GAP


def _in_rows(
    buttons: Sequence[Control], room: int, keys_work: bool
) -> list[list[tuple[str, list[Span], int]]]:
    rows: list[list[tuple[str, list[Span], int]]] = [[]]
    for button in buttons:
        spans = _spans(button, keys_work)
        width = sum(width_of(text) for text, _ in spans)
        if rows[-1] and sum(each + _GAP for *_, each in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append((button.id, spans, width))
    return rows


def _spans(button: Control, keys_work: bool) -> list[Span]:
    return [
        (f" {cap(button.key)} ", palette.KEY)
        if keys_work and button.key
        else (" ·", palette.MUTED),
        (f" {button.label}", palette.BOLD),
        (f" ({button.note})" if button.note else "", palette.MUTED),
    ]
