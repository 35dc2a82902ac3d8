"""Keys on show. Each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from truco_client.tui.draw import palette
from truco_client.tui.draw.canvas import Canvas, Span, width_of

_CAPS = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Button(NamedTuple):
    key: str
    label: str
    note: str = ""


def cap(key: str) -> str:
    return _CAPS.get(key, key.upper())


def draw_buttons(canvas: Canvas, buttons: Sequence[Button], quiet: bool = False) -> None:
    """Centred, in as many rows as they need. Quiet ones are for what is always there."""
    gap = 2
    rows: list[list[tuple[str, list[Span], int]]] = [[]]
    for button in buttons:
        spans = _spans(button, quiet)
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


def draw_choice(canvas: Canvas, button: Button, selected: bool) -> None:
    """One row of a list that the arrows move through."""
    canvas.write(0, 0, "►" if selected else "", palette.GOLD)
    canvas.write(2, 0, f" {cap(button.key)} " if len(button.key) == 1 else "", palette.LIST_KEY)
    note_at = canvas.right(0, button.note, palette.PLAIN if selected else palette.MUTED)
    label = canvas.area(6, 0, note_at - 6 - bool(button.note), 1)
    label.write(0, 0, button.label, palette.GOLD if selected else palette.PLAIN)
    canvas.on_click(button.key)


def _spans(button: Button, quiet: bool) -> list[Span]:
    if quiet:
        return [(cap(button.key), palette.BOLD), (f" {button.label}", palette.MUTED)]
    return [
        (f" {cap(button.key)} ", palette.KEY),
        (f" {button.label}", palette.BOLD),
        (f" ({button.note})" if button.note else "", palette.MUTED),
    ]
