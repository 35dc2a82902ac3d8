"""Rows of clickable buttons, each showing its key."""

from collections.abc import Sequence

from truco_client.draw import palette
from truco_client.draw.canvas import Canvas, Span, width_of
from truco_client.session.gate import Control

_CAPS = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


def cap(key: str) -> str:
    return _CAPS.get(key, key.upper())


def draw_buttons(canvas: Canvas, buttons: Sequence[Control], keys_work: bool) -> None:
    """Centred, in as many rows as they need."""
    gap = 2
    rows: list[list[tuple[str, list[Span], int]]] = [[]]
    for button in buttons:
        spans = _spans(button, keys_work)
        width = sum(width_of(text) for text, _ in spans)
        if rows[-1] and sum(each + gap for *_, each in rows[-1]) + width > canvas.width:
            rows.append([])
        rows[-1].append((button.key, spans, width))
    for y, row in enumerate(rows):
        x = max(canvas.width + gap - sum(width + gap for *_, width in row), 0) // 2
        for key, spans, width in row:
            canvas.spans(x, y, spans)
            canvas.area(x, y, width, 1).on_click(key)
            x += width + gap


def _spans(button: Control, keys_work: bool) -> list[Span]:
    return [
        (f" {cap(button.key)} ", palette.KEY) if keys_work else (" · ", palette.MUTED),
        (f" {button.label}", palette.BOLD),
        (f" ({button.note})" if button.note else "", palette.MUTED),
    ]
